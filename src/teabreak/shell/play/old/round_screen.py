"""The one game screen. It shows whichever round the engine has open, and passes inputs to it."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, ClassVar, Generic

from teabreak.browser import history, page, wake_lock
from teabreak.browser.scope import Scope
from teabreak.core.fields import DataError
from teabreak.core.routes import Route
from teabreak.core.translation import _
from teabreak.engine.game import G
from teabreak.engine.live_round import LiveRound
from teabreak.engine.replay import Replay
from teabreak.engine.session import Session
from teabreak.shell import catalogue, store
from teabreak.shell.pages import today
from teabreak.shell.play import challenges
from teabreak.shell.play.old.frame import GameFrame
from teabreak.shell.play.old.pause import Pause
from teabreak.shell.play.old.replay_bar import ReplayBar
from teabreak.shell.play.old.view import RoundClock, RoundView
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, enable

UNTIMED_REPLAY_INTERVAL = 0.1  # seconds


class RoundScreen(GameFrame, Generic[G]):
    """A game names its ``RULES`` and defines the methods of the first group below."""

    RULES: Any
    LISTING: Any
    LINK_NAMES: ClassVar[tuple[str, ...]] = ()  # the names in an address that ``deal_linked`` reads

    def __init__(self, scope: Scope, route: Route) -> None:
        super().__init__(scope, route)
        self.session = Session(self.LISTING, store.STORE, today.date_now, page.fresh_seed)
        self.replay: Replay[G] | None = None
        self.view: RoundView | None = None
        self._shown = scope.child()  # the view's scope
        self._watching = scope.child()
        self._awake = scope.child()
        self._switching = scope.child()
        self._clock: RoundClock | None = None
        self._bar: ReplayBar | None = None
        self._ending: Scope | None = None
        self._branch = ""
        self._pause = None
        if self.RULES.has_undo:
            self._undo = self.hud.button(
                self.scope, "undo", _("Undo"), "undo-2", self.undo, "u Ctrl+z"
            )
            keys = "r Ctrl+y Ctrl+Shift+z"
            self._redo = self.hud.button(self.scope, "redo", _("Redo"), "redo-2", self.redo, keys)
        if self.RULES.ticks_per_second:
            self._pause = Pause(
                self, partial(self._set_paused, True), partial(self._set_paused, False)
            )

    # What a game defines

    async def set_up(self) -> None:
        """Once a visit: load what every round needs, and add the game's own buttons."""

    async def deal_new(self) -> G | None:
        """A round of the kind last chosen, or None to have ``show_start`` ask."""
        return self.RULES.deal(self.session.dice(), next(iter(self.RULES.presets.values()), None))

    async def deal_linked(self, query: Mapping[str, str]) -> G | None:
        """The round that an address names. ``DataError`` says why it names none."""
        return None

    async def deal_daily(self, day: date) -> G | None:
        return self.RULES.daily(day)

    async def load(self, game: G) -> None:
        """Fetch what this round needs, such as its song. ``DataError`` says what is missing."""

    @abstractmethod
    def lay_out(self, scope: Scope, game: G) -> RoundView:
        """Put a round on the stage. ``replay`` is set if it is only to be watched."""

    async def show_start(self, scope: Scope) -> None:
        """Fill the stage while no round is open."""

    @abstractmethod
    def describe(self, game: G, ending: Ending) -> Ending:
        """Add the game's own words and offers to what the engine says of a finished round."""

    # What a game may call

    @property
    def live(self) -> LiveRound[G] | None:
        """The player's round, unless a replay has its place."""
        return None if self.replay else self.session.round

    @property
    def fraction(self) -> float:
        """How much of the next tick has passed."""
        source = self.replay or self.session.round
        return source.fraction if source else 0

    def play(self, move: Any) -> bool:
        """Make the player's move, and say whether it was allowed."""
        return self._input(lambda live: live.play(move))

    def undo(self) -> bool:
        return self._input(LiveRound.undo)

    def redo(self) -> bool:
        return self._input(LiveRound.redo)

    def start(self, game: G | None) -> None:
        self._switch(lambda: self.session.start(game))

    def start_from(self, game: G) -> None:
        """Play on from a position that the player has been shown. That counts as help."""
        self._switch(lambda: self.session.try_from(game))

    def new_round(self) -> None:
        async def deal() -> None:
            self.session.close()  # first, since its result may decide what is dealt
            self.session.start(await self.deal_new())

        self._switch(deal)

    def restart(self) -> None:
        self._switch(self.session.restart)

    def open_daily(self) -> None:
        self._switch(lambda: self.session.open({"daily": self.session.today().isoformat()}, self))

    def watch(self, game: G, title: str, *, is_help: bool = True) -> None:
        """Show a replay, then come back. Seeing anyone else play the open deal is help with it."""

        def begin() -> None:
            if live := self.session.round:
                live.pause() if live.game.ticks_per_second and not live.game.is_over else None
                if is_help:
                    live.mark_helped()
            self._watching = scope = self.scope.child()
            self.watched = game
            self.replay = Replay(game.script)
            self._bar = ReplayBar(
                scope,
                self.replay,
                on_change=self._follow_replay,
                on_seek=lambda: self._switching.spawn(self._show()),
                play_on=self._play_on if self.RULES.has_undo else None,
                stop=self.stop_watching,
            )
            self.show_banner(title, *self._bar.controls)
            scope.after(0, self._bar.controls[0].focus)

        self._switch(begin)

    def stop_watching(self) -> None:
        self._switch(lambda: None)

    def refresh(self, seconds: float = 0) -> None:
        """Bring the view, the HUD and the result panel up to the round."""
        source = self.replay or self.session.round
        if self.view and source:
            self.view.draw(seconds)
            self._show_state(source.game, is_fresh=True)

    # What the shell does

    def names_a_deal(self, query: Mapping[str, str]) -> bool:
        return any(name in query for name in self.LINK_NAMES)

    async def open(self) -> None:
        await self.set_up()
        self.scope.on_close(self.session.close)
        self.scope.on_close(self._catch_up)
        self.on_interruption(lambda: self._bar.pause() if self._bar else None)
        store.on_change(self.scope, self._follow_other_tab)
        self.scope.listen(page.DOCUMENT, "visibilitychange", lambda event: self._follow_other_tab())
        # A reload comes back to the round that this tab had, whatever the address first opened.
        branch = history.note()
        query = {"round": branch} if self.session.rounds.on_branch(branch) else self.route.query
        await self._open_and_show(lambda: self.session.open(query, self))
        self.hud.set_ready()

    def _switch(self, change: Callable[[], Awaitable[object] | None]) -> None:
        """Take the view down, let the engine change rounds, and show whatever it then has."""

        async def switch() -> None:
            await self._open_and_show(change)
            if had_focus and not self.replay and not self._ending:
                self.focus_play()  # or Space would press the button that began this round

        had_focus = self.root.has_focus and not self.root.find("dialog[open]")
        self._catch_up()
        self._switching.close()
        self._switching = self.scope.child()
        self._watching.close()
        self.replay = self._bar = None
        self._take_down()
        self._switching.spawn(switch(), at_once=True)

    async def _open_and_show(self, change: Callable[[], Awaitable[object] | None]) -> None:
        async def deal() -> None:
            self.session.start(await self.deal_new())

        for attempt in (change, lambda: self.session.open_latest(self), deal):
            try:
                if waiting := attempt():
                    await waiting
                await self._show()
                return
            except DataError as error:
                notices.problem(str(error))

    def _take_down(self) -> None:
        self._shown.close()
        self._shown = self.scope.child()
        self.view = self._clock = self._ending = None
        self.hide_result()
        if self._pause:
            self._pause.allow(False)

    async def _show(self) -> None:
        self._take_down()
        scope, live, source = self._shown, self.live, self.replay or self.session.round
        if not self.replay:
            self._show_challenge()
            self._note_address()
        if source is None:
            await self.show_start(scope)
            return
        game = source.game
        try:
            await self.load(game)
        except DataError:
            if live:
                live.mark_stuck()
            raise
        if scope.is_closed:
            return
        view = self.view = self.lay_out(scope, game)
        interval = view.interval if game.ticks_per_second else UNTIMED_REPLAY_INTERVAL
        self._clock = RoundClock(scope, interval, self._tick)
        if live and self._pause and not game.is_over:
            self._pause.allow(True)
            if live.is_paused or page.is_hidden() or self.root.find("dialog[open]"):
                self._pause.pause()
        view.draw(0)
        self._show_state(game, is_fresh=False)
        if self.replay:
            self._follow_replay()
        elif game.ticks_per_second and not source.is_paused:
            self._clock.start()

    def _show_state(self, game: G, *, is_fresh: bool) -> None:
        self.hud.show(game.figures())
        live = self.live
        if self.RULES.has_undo:
            enable(self._undo, live is not None and game.can_undo)
            enable(self._redo, live is not None and game.can_redo)
        if self._bar:
            self._bar.show()
        if live is None or self.view is None:
            return
        if live.saved.branch != self._branch:
            self._note_address()
        if game.is_over and not self._ending:
            ending = self._ending = self._shown.child()
            if self._pause:
                self._pause.allow(False)
            self.view.end(
                lambda: None if ending.is_closed else self.show_ending(), is_fresh=is_fresh
            )
        elif self._ending and not game.is_over:
            self._ending.close()
            self._ending = None
            self.hide_result()
            if self._pause:
                self._pause.allow(True)

    def show_ending(self) -> None:
        if (live := self.live) is None:
            return
        game, status = live.game, live.game.status
        ending = Ending(
            outcome=status.outcome or "over",
            title="",
            score=status.score,
            standing=live.standing,
            is_helped=live.is_helped,
            verdict=challenges.verdict(live.purpose.challenge, status.score),
            again=self.new_round,
        )
        ending = self.describe(game, ending)
        if live.saved.day:
            ending = self._in_its_day(ending, date.fromisoformat(live.saved.day))
        offers = list(ending.offers)
        if live.saved.is_played:
            own = partial(self.watch, game, _("Your round"), is_help=False)
            offers.append(Offer("replay", _("Replay"), "eye", own))
        if challenge := live.purpose.challenge:
            theirs = self.RULES.replay(challenge.record)
            offers.append(challenges.watch_offer(partial(self.watch, theirs, _("Your friend"))))
        if game.is_shareable:
            offers.append(
                challenges.send_offer(self, game.record, status.score, is_helped=live.is_helped)
            )
        self.show_result(replace(ending, offers=offers))

    def _in_its_day(self, ending: Ending, day: date) -> Ending:
        """A daily round leads on to the day's next."""
        dailies = today.dailies()
        first = dailies.result(self.game.id, day)
        if first and dailies.is_in_streak(day):
            ending = replace(ending, streak=dailies.streak(self.session.today()))
        if first and first.score != ending.score:
            words = _("Your first finish is the one that counts: {score}.")
            ending = replace(ending, verdict=words.format(score=f"{first.score:,}"))
        if following := dailies.next_game(day) if first else None:
            label = _("Next: {game}").format(game=_(catalogue.find(following).title))
            go_on = partial(page.go_to, today.address(following, day))
            return replace(ending, again=go_on, again_label=label, standing=None)
        if first and len(dailies.games) > 1:
            share = partial(today.share, day)
            return replace(ending, again=share, again_label=_("Share the day"), standing=None)
        return ending

    def _input(self, act: Callable[[LiveRound[G]], bool]) -> bool:
        self._catch_up()
        live = self.live
        if live is None or self.view is None or not act(live):
            return False
        if live.game.saves_each_move or live.game.is_over:  # or else the next frame shows it
            self.refresh()
        if self._clock and live.game.ticks_per_second:
            self._clock.start()
        return True

    def _catch_up(self) -> None:
        if self._clock:
            self._clock.catch_up()

    def _tick(self, seconds: float) -> None:
        source, view, clock = self.replay or self.session.round, self.view, self._clock
        if source and view and clock:
            source.advance(view.elapsed(seconds))
            self.refresh(seconds)
            is_done = self.replay.is_finished if self.replay else source.game.is_over
            if (is_done and view.is_still) or view.is_waiting:
                clock.stop()
                if self._bar:
                    self._bar.finish()

    def _set_paused(self, is_paused: bool) -> None:
        self._catch_up()
        if (live := self.live) and not live.game.is_over:
            live.pause() if is_paused else live.resume()
            self._run_clock(not is_paused)

    def _follow_replay(self) -> None:
        if self.replay:
            self._run_clock(not self.replay.is_paused)
            self._awake.close()
            if not self.replay.is_paused:  # Nobody touches the screen, so a phone would lock.
                self._awake = self._watching.child()
                wake_lock.hold(self._awake)

    def _run_clock(self, is_running: bool) -> None:
        if self.view and self._clock:
            self._clock.start() if is_running else self._clock.stop()
            self.view.set_paused(not is_running)
            self.refresh()

    def _play_on(self) -> None:
        if replay := self.replay:
            self.start_from(replay.game)

    def _follow_other_tab(self) -> None:
        if (live := self.live) and not page.is_hidden() and live.successor:
            self._switch(self.session.follow)

    def _show_challenge(self) -> None:
        def leave() -> None:
            self._switch(lambda: self.session.open_latest(self, challenges=False))

        if (live := self.live) and live.purpose.challenge:
            label = _("Leave the challenge")
            way_out = button(self._shown, label, leave, action="leave", icon="x", look="round")
            self.show_banner(challenges.score_to_beat(live.purpose.challenge), way_out)
        else:
            self.hide_banner()

    def _note_address(self) -> None:
        """A challenge stays in the address, so that it can be taken to another browser."""
        live = self.session.round
        self._branch = live.saved.branch if live else ""
        query = (
            f"?challenge={live.purpose.challenge.link}" if live and live.purpose.challenge else ""
        )
        page.rewrite_fragment(self.route.without_query + query, self._branch)
