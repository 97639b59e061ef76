"""The one play screen. It shows whichever round the engine has open, or a replay in its place."""

from collections.abc import Awaitable, Callable
from datetime import date
from importlib import import_module
from typing import Any, Generic

from teabreak.browser import history, page
from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.dice import Dice
from teabreak.core.fields import DataError, Json
from teabreak.core.record import Record
from teabreak.core.routes import Route
from teabreak.core.translation import _
from teabreak.engine.game import G
from teabreak.engine.live_round import LiveRound
from teabreak.engine.purpose import Purpose
from teabreak.engine.replay import Replay, Script
from teabreak.engine.results import Results
from teabreak.engine.rounds import Rounds
from teabreak.engine.session import Session
from teabreak.shell import catalogue, sound, store, today
from teabreak.shell.play import challenges, more
from teabreak.shell.play.frame import Banner, RoundLine, Tip
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.play.hud import Hud
from teabreak.shell.play.pause import Pause
from teabreak.shell.play.replay_bar import ReplayBar
from teabreak.shell.play.result_panel import show_result
from teabreak.shell.play.shown_round import ShownRound
from teabreak.shell.play.view import View
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, enable

Change = Callable[[], Awaitable[object] | None]  # of the session's round


class PlayScreen(Screen, Generic[G]):
    """No game subclasses this. A game's ``SCREEN`` is ``partial(PlayScreen, ItsGameUI)``.

    A view puts its board on ``stage``, and any scenery on ``backdrop``, behind everything.
    """

    def __init__(
        self, make_ui: Callable[["PlayScreen[G]"], GameUI[G]], scope: Scope, route: Route
    ) -> None:
        super().__init__(scope, route)
        self.title = _(catalogue.find(route.path[0]).title)
        self.backdrop = el("div.backdrop")
        self.stage = el("div.stage")
        self.hud = Hud(self, lambda: more.show_more(self))
        self.tip = Tip(route.path[0])
        self.ui = ui = make_ui(self)
        self.sounds = ui.SOUNDS
        kept_in = store.unsaved_store() if ui.IS_BARE else store.STORE
        self._session = Session(ui.listing, kept_in, today.date_now, page.fresh_seed)
        self._line = RoundLine(scope, self.show_kinds)
        self._banner = Banner()
        self._shown: ShownRound[G] | None = None
        self._opened: LiveRound[G] | None = None  # the last, even once the session has closed it
        self._bar: ReplayBar[G] | None = None  # while a replay has the round's place
        self._switching = scope.child()
        self._showing = scope.child()
        self._ending: Scope | None = None
        self._was_over = False  # when it came on the stage, so that its end is no news
        self._branch = ""  # that the tab's history knows of

        page.name_screen(self.title)
        self.root.toggle_class("game", True)
        self.root.append(self.backdrop, el("h1.unseen", self.title))
        if ui.IS_BARE:
            self.root.append(self.stage)
        else:
            above = (self.hud.element, self._line.element, self._banner.element)
            self.root.append(*above, self.stage, self.tip.element)
        if ui.listing.has_undo:
            keys = "r Ctrl+y Ctrl+Shift+z"
            self._undo = self.hud.button(scope, "undo", _("Undo"), "undo-2", self.undo, "u Ctrl+z")
            self._redo = self.hud.button(scope, "redo", _("Redo"), "redo-2", self.redo, keys)
        can_pause = ui.listing.is_timed and not ui.IS_BARE
        self._pause = Pause(self, self._set_paused) if can_pause else None
        if ui.MUSIC:
            sound.Playlist(scope, ui.MUSIC)

    # What a game may ask

    @property
    def view(self) -> View[G] | None:
        return self._shown.view if self._shown else None

    @property
    def is_watching(self) -> bool:
        return self._bar is not None

    @property
    def purpose(self) -> Purpose:
        return self._session.purpose

    @property
    def results(self) -> Results:
        return self._session.results

    @property
    def rounds(self) -> Rounds:
        return self._session.rounds

    @property
    def is_deal_helped(self) -> bool:
        return bool(self._live and self._live.is_deal_helped)

    def noted(self, name: str) -> Json:
        """What ``note`` has kept with the open round."""
        return self._live.notes.get(name) if self._live else None

    def dice(self) -> Dice:
        """Dice for a new deal."""
        return self._session.dice()

    async def would_open(self, link: str) -> bool:
        return await self._session.would_open(link, self.ui)

    # What a game may report

    def play(self, move: Any) -> bool:
        """Make the player's move, and say whether it was allowed."""
        return self._act(lambda live: live.play(move))

    def undo(self, moves: int = 1) -> bool:
        return self._act(lambda live: all(live.undo() for _move in range(moves)))

    def redo(self) -> bool:
        return self._act(LiveRound.redo)

    def mark_helped(self) -> None:
        if self._live:
            self._live.mark_helped()

    def note(self, name: str, value: Json) -> None:
        """Keep something that a view has found out with the open round."""
        if self._live:
            self._live.note(name, value)

    def redraw(self) -> None:
        if self._shown:
            self._shown.draw()

    def show_kinds(self) -> None:
        more.show_kinds(self)

    def focus_play(self) -> None:
        """Give the keyboard to the board: whatever on the stage has ``tabindex="0"``."""
        (self.stage.find('[tabindex="0"]') or self.root).focus()

    # Going from one round to another; ``Session`` says what each means

    def start(self, game: G | None) -> None:
        self._switch(lambda: self._session.start(game))

    def new_round(self) -> None:
        self._switch(self._deal)

    def restart(self) -> None:
        self._switch(self._session.restart)

    def try_from(self, game: G) -> None:
        self._switch(lambda: self._session.try_from(game))

    def practise(self, passage: G) -> None:
        self._switch(lambda: self._session.practise(passage))

    def end_practice(self) -> None:
        self._switch(self._session.end_practice)

    def resume_like(self, is_wanted: Callable[[Record], bool], deal: Callable[[], G]) -> None:
        """Go on with the player's unfinished round of this kind, or else deal one."""

        async def change() -> None:
            if not await self._session.resume_like(is_wanted):
                self._session.start(deal())

        self._switch(change)

    def watch(
        self,
        script: Script[G],
        title: str,
        *,
        length: int | None = None,
        is_help: bool = True,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Show a replay, and ``then`` come back to the round unless something else is given.

        Seeing anyone else play the open deal is help with it.
        """

        def begin() -> None:
            if live := self._live:
                if live.game.ticks_per_second and not live.game.is_over:
                    live.pause()
                if is_help:
                    live.mark_helped()
            self._bar = bar = ReplayBar(
                self._switching,
                Replay(script, length),
                on_change=lambda: self._shown.follow_pause() if self._shown else None,
                on_seek=lambda: self._switching.spawn(self._show()),
                play_on=self.try_from if self.ui.listing.has_undo else None,
                stop=then or (lambda: self._switch(lambda: None)),
            )
            self._banner.show(self._switching, title, *bar.controls)

        self._switch(begin)

    # What the shell does

    async def open(self) -> None:
        await self.ui.load()
        self.scope.on_close(self._session.close)
        self.scope.on_close(self._catch_up)
        self.scope.on_close(sound.stop_effects)
        self.on_interruption(lambda: self._bar.pause() if self._bar else None)
        store.on_change(self.scope, self._follow_other_tab)
        self.scope.listen(page.DOCUMENT, "visibilitychange", lambda event: self._follow_other_tab())
        # A reload comes back to the round that this tab had, whatever the address first opened.
        branch = history.note()
        query = {"round": branch} if self.rounds.on_branch(branch) else self.route.query
        if self.ui.IS_BARE:  # It has no place for a daily, a challenge or a kept round.
            await self._open_and_show(self._deal)
        else:
            await self._open_and_show(lambda: self._session.open(query, self.ui))
            self.hud.set_ready()

    def note_crash(self) -> None:
        """The round may be the cause, so the game's tile must not lead straight back to it."""
        if self._opened:
            self._opened.mark_stuck()

    @property
    def _live(self) -> LiveRound[G] | None:
        """The player's round, unless a replay has its place."""
        return None if self._bar else self._session.round

    async def _deal(self) -> None:
        self._session.close()  # first, since its result may decide what is dealt
        self._session.start(await self.ui.deal_new())

    def _switch(self, change: Change) -> None:
        """Take the view down, let the engine change rounds, and show whatever it then has."""

        async def switch() -> None:
            await self._open_and_show(change)
            if had_focus and not (self._bar or self._ending or self.root.find(".veil")):
                self.focus_play()  # or Space would press the button that began this round

        had_focus = self.root.has_focus and not self.root.find("dialog[open]")
        self._catch_up()
        self._take_down()
        self._switching.close()
        self._switching, self._bar = self.scope.child(), None
        self._switching.spawn(switch(), at_once=True)

    async def _open_and_show(self, change: Change) -> None:
        for attempt in (change, lambda: self._session.open_latest(self.ui), self._deal):
            try:
                if waiting := attempt():
                    await waiting
                await self._show()
                return
            except DataError as error:
                notices.problem(str(error))

    def _take_down(self) -> None:
        self._shown = self._opened = self._ending = None
        self._showing.close()
        self._showing = self.scope.child()
        if self._pause:
            self._pause.allow(False)
            self._pause.show(is_paused=False)

    async def _show(self) -> None:
        self._take_down()
        scope, live = self._showing, self._live
        source = self._bar.replay if self._bar else live
        if not self._bar:
            self._show_challenge()
            self._note_address()
        if source is None:
            self.hud.show({})
            self._line.name("")
            self._line.goals.show(None)
            await self.ui.show_start(scope)
            return
        self._opened = live
        try:
            await self.ui.load_round(source.game)
        except DataError:
            self.note_crash()
            raise
        if scope.is_closed:
            return
        module, name = self.ui.listing.modes[source.game.mode].view.split(":")
        view: View[G] = getattr(import_module(module), name)(self.ui, scope, source.game)
        self._shown = shown = ShownRound(source, view, self._show_state, self._finish_replay)
        self._was_over = source.game.is_over
        self._line.name(self._name_of(source.game))
        is_away = page.is_hidden() or self.root.find("dialog[open]")
        if live and self._pause and not self._was_over:
            self._pause.allow(True)
            if live.is_paused or is_away or view.introduction:
                live.pause()
                self._pause.show(is_paused=True, introduction=view.introduction)
        shown.follow_pause()

    def _name_of(self, game: G) -> str:
        purpose = self.purpose
        if not (purpose.is_counted or purpose.whole):
            return _("A try")
        if purpose.day and not purpose.whole:
            day = date.fromisoformat(purpose.day)
            is_today = day == today.date_now()
            return _("Today") if is_today else page.date_text(day, day="numeric", month="short")
        return self.ui.kind_name(game) or _("Free play")

    def _show_state(self) -> None:
        """Bring the HUD and the result panel up to the round that has just been drawn."""
        view, live = self.view, self._live
        if view is None:
            return
        game = view.game
        self.hud.show(game.figures())
        self._line.goals.show(game.goals)
        if self.ui.listing.has_undo:
            enable(self._undo, live is not None and game.can_undo)
            enable(self._redo, live is not None and game.can_redo)
        if self._bar:
            self._bar.show()
        if live is None:
            return
        if live.saved.branch != self._branch:
            self._note_address()
        if game.is_over and not self._ending:
            self._end(live, view)
        elif self._ending and not game.is_over:
            self._ending.close()
            self._ending, self._was_over = None, False

    def _end(self, live: LiveRound[G], view: View[G]) -> None:
        ending = self._ending = self._showing.child()
        panel = ending.child()

        def show() -> None:
            from teabreak.shell.play.ending import ending_of  # A game opens sooner without it.

            nonlocal panel
            if not ending.is_closed:
                panel.close()
                panel = ending.child()
                show_result(self, panel, ending_of(self, live, view))

        if self._pause:
            self._pause.allow(False)
        view.end(show, is_fresh=not self._was_over)

    def _act(self, action: Callable[[LiveRound[G]], bool]) -> bool:
        return self._shown is not None and self._shown.act(action)

    def _catch_up(self) -> None:
        if self._shown:
            self._shown.catch_up()

    def _set_paused(self, is_paused: bool) -> None:
        self._catch_up()
        live, shown = self._live, self._shown
        if live and shown and self._pause and not live.game.is_over and live.is_paused != is_paused:
            live.pause() if is_paused else live.resume()
            self._pause.show(is_paused=is_paused)
            if not is_paused:
                self.focus_play()
            shown.follow_pause()

    def _finish_replay(self) -> None:
        if self._bar:
            self._bar.finish()

    def _follow_other_tab(self) -> None:
        if (live := self._live) and not page.is_hidden() and live.successor:
            self._switch(self._session.follow)

    def _show_challenge(self) -> None:
        def leave() -> None:
            self._switch(lambda: self._session.open_latest(self.ui, challenges=False))

        if (challenge := self.purpose.challenge) and not self.purpose.whole:
            label = _("Leave the challenge")
            way_out = button(self._showing, label, leave, action="leave", icon="x", look="round")
            self._banner.show(self._showing, challenges.score_to_beat(challenge), way_out)

    def _note_address(self) -> None:
        """A challenge stays in the address, so that it can be taken to another browser."""
        live, challenge = self._session.round, self.purpose.challenge
        self._branch = live.saved.branch if live else ""
        if not self.ui.IS_BARE:
            query = f"?challenge={challenge.link}" if challenge else ""
            page.rewrite_fragment(self.route.without_query + query, self._branch)
