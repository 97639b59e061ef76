"""The screen of a game written against release 1, which tells the shell when to save and finish.

New games use ``teabreak.kit``. These rounds are kept by the engine like any others.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from teabreak.browser import page
from teabreak.browser.scope import Scope
from teabreak.core.fields import DataError, JsonObject
from teabreak.core.names import fingerprint
from teabreak.core.record import Record
from teabreak.core.routes import Route
from teabreak.core.scores import Result
from teabreak.core.translation import _
from teabreak.engine.game import Status
from teabreak.engine.links import Challenge, Played
from teabreak.engine.live_round import LiveRound
from teabreak.engine.results import Results, Standing
from teabreak.engine.rounds import Contents, Rounds, SavedRound, State
from teabreak.shell.play import challenges
from teabreak.shell.play.frame import GameFrame
from teabreak.shell.play.result_panel import Ending
from teabreak.shell.store import STORE
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import link

T = TypeVar("T")


class _Reported:
    """What the engine asks of a game, for one whose rules it is never given."""

    ticks_per_second = 0

    def __init__(self, record: Record, status: Status | None = None) -> None:
        self.record = record
        self.status = status or Status(score=0, is_played=bool(record.inputs))


class Saves:
    def __init__(self, game: str) -> None:
        self.challenge: Challenge | None = None
        self._game = game
        self._rounds = Rounds(STORE, game)
        self._loaded: dict[str, tuple[SavedRound, Contents]] = {}  # by challenge, or ""
        self._live: LiveRound[Any] | None = None

    async def load(self, query: Mapping[str, str]) -> None:
        """Read the rounds that ``resume`` may be asked for, since that cannot wait."""
        chosen = self._rounds.on_branch(query.get("round", ""))
        unfinished = [chosen] if chosen else self._rounds.playable(State.UNFINISHED)
        unfinished += self._rounds.playable(State.NEW)
        for name in {
            "",
            fingerprint(query.get("challenge", "")),
            chosen.challenge if chosen else "",
        }:
            saved = next((each for each in unfinished if each.challenge == name), None)
            if saved and (loaded := await self._rounds.load(saved)):
                self._loaded[name] = loaded

    def link_of(self, branch: str) -> str | None:
        """The challenge that a round from the list of rounds answers."""
        links = (each.link for saved, each in self._loaded.values() if saved.branch == branch)
        return next(links, None) or None

    def begin(self) -> None:
        """Call this for each new round."""
        self._live = None

    def resume(self, restore: Callable[[Record, JsonObject], T]) -> T | None:
        """The unfinished round, rebuilt from its record and notes. ``DataError`` sets it aside."""
        loaded = self._loaded.pop(self.challenge.name if self.challenge else "", None)
        if loaded is None:
            return None
        saved, contents = loaded
        try:
            restored = restore(contents.record, contents.notes)
        except DataError:
            self._rounds.set_aside(saved, contents)
            return None
        self._live = self._open(contents.record, saved)
        return restored

    def keep(self, record: Record, notes: JsonObject | None = None) -> None:
        """Save the round as it stands. Notes are for what the screen knows and the rules do not."""
        live = self._live = self._live or self._open(record)
        if live.game.record != record or not live.saved.when:
            live.game, live.notes = _Reported(record), dict(notes or {})
            live.write()

    def discard(self) -> None:
        if self._live:
            self._rounds.discard(self._live.saved)

    def finish(self, result: Result) -> Standing:
        """Record the round's result and drop its save, since such a screen cannot reopen it."""
        live = self._live = self._live or self._open(Record(self._game, {}))
        status = Status(score=result.score, is_played=True, outcome="over", details=result.details)
        live.game = _Reported(live.game.record, replace(status, category=result.category))
        live.write()
        self.discard()
        return live.standing or Standing(result.score, is_new_best=False)

    def results(self) -> list[Result]:
        """Every finished round of this game, oldest first."""
        return list(Results(STORE, self._game))

    def _open(self, record: Record, saved: SavedRound | None = None) -> LiveRound[Any]:
        branch = f"{page.fresh_seed():012x}"
        saved = saved or SavedRound(
            game=self._game,
            id=branch,
            history=((branch, 0),),
            deal_id=record.deal_id,
            challenge=self.challenge.name if self.challenge else "",
        )
        game: Any = _Reported(record)
        return LiveRound(STORE, game, saved, branch, self.challenge)


class GameScreen(GameFrame):
    def __init__(self, scope: Scope, route: Route) -> None:
        super().__init__(scope, route)
        self.saves = Saves(self.game.id)
        self._watch_friend: Callable[[Record], object] | None = None
        self.hud.button("help", _("How to play"), "circle-question-mark", self.show_help)

    async def prepare(self) -> None:
        await self.saves.load(self.route.query)

    @property
    def challenge(self) -> Challenge | None:
        return self.saves.challenge

    def accept_challenge(
        self, replay: Callable[[Record], Played], watch: Callable[[Record], object] | None = None
    ) -> Challenge | None:
        """The friend's round in this address, if any. Call it before touching ``saves``."""
        query = self.route.query
        packed = query.get("challenge", self.saves.link_of(query.get("round", "")))
        if packed is not None:
            try:
                self.saves.challenge = Challenge.read(packed, replay)
            except DataError as error:
                notices.problem(str(error))
                self.forget_query()
            self._watch_friend = watch
            self.hide_banner()
        return self.challenge

    def leave_challenge(self) -> None:
        """Stop playing the friend's deal, because the player has asked for one of their own."""
        if self.challenge:
            self.saves = Saves(self.game.id)
            self.forget_query()
            self.hide_banner()

    def hide_banner(self) -> None:
        """Take the banner down, or in a challenge put the score to beat back."""
        if self.challenge:
            leave = link(_("Leave the challenge"), self.route.without_query, icon="x", look="round")
            self.show_banner(challenges.score_to_beat(self.challenge), leave)
        else:
            super().hide_banner()

    def show_result(self, ending: Ending) -> None:
        offers = list(ending.offers)
        if (challenge := self.challenge) and (watch := self._watch_friend):
            offers.append(challenges.watch_offer(lambda: watch(challenge.record)))
        if record := ending.shareable:
            offers.append(challenges.send_offer(self, record, ending.score, is_helped=False))
        verdict = challenges.verdict(self.challenge, ending.score)
        super().show_result(replace(ending, offers=offers, verdict=verdict))
