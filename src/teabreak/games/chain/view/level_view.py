"""A level of the Journey or of Expert on the pond: how it ends, and what may be done next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.chain.level_history import WINS_BEFORE_NIGHT, current_puzzle, level_after
from teabreak.games.chain.rules.field import Shot
from teabreak.games.chain.rules.levels import LevelMode
from teabreak.games.chain.rules.puzzle import answer_to
from teabreak.games.chain.rules.round import Round
from teabreak.games.chain.view import words
from teabreak.games.chain.view.frame import Flights, Frame, LevelFrame
from teabreak.games.chain.view.kinds import current_level
from teabreak.games.chain.view.pond_view import PondView
from teabreak.games.chain.view.ui import ChainUI
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import Moment
from teabreak.shell.widgets import notices


class LevelView(PondView[Round, Round]):
    def __init__(self, ui: ChainUI, scope: Scope, game: Round) -> None:
        super().__init__(ui, scope, game)
        self.is_free_play = self.screen.purpose.is_free_play
        self.cue: Shot | None = None  # the shot that a ring marks
        self._flights = Flights()
        self.begin(game, game.layout.target, game.layout.swell.radius)
        self.screen.hud.button(scope, "retry", _("Retry"), "rotate-ccw", self.retry, "r")
        notices.announce(words.briefing(game.layout))

    def retry(self) -> None:
        self.screen.restart()

    def draw(self, moment: Moment) -> None:
        if (coming := moment.coming) and coming.move:
            x, y = coming.move
            self.cue = Shot(x, y, self.game.tick + coming.ticks)
        super().draw(moment)

    def frame(self, time: float, *, is_turned: bool, is_calm: bool) -> Frame:
        frame = LevelFrame(time, is_turned=is_turned, is_calm=is_calm)
        frame.scene(self.game, self._flights)
        if self.cue and not self.game.shot:
            frame.cue(self.cue, self.game.layout.swell.radius)
        return frame

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        is_last = self.is_free_play and not level_after(self.game.level)
        self.celebrate(is_fresh=is_fresh, is_won=self.game.is_won, is_last=is_last)
        show_result()

    def describe(self, ending: Ending) -> Ending:
        game = self.game
        ending = replace(
            ending,
            title=words.verdict(game),
            figures=words.chain_figures(game),
            again=self.retry,
            again_label=_("Try again"),
        )
        if not game.is_won:
            return replace(
                ending, message=words.shortfall(game.layout.target - game.burst), next_goal=""
            )
        return self._leading_on(ending) if self.is_free_play else ending

    def _leading_on(self, ending: Ending) -> Ending:
        level, history = self.game.level, self.ui.history
        if following := level_after(level):
            return replace(
                ending,
                message=words.next_target(following),
                figures={**ending.figures, _("Total"): f"{history.total(level.mode):,}"},
                again=partial(self.ui.go_to, following),
                again_label=_("Next level"),
            )
        title, message = words.farewell(level.mode)
        return replace(
            ending,
            title=title,
            message=message,
            figures=words.totals(history, level.mode),
            again=partial(self.ui.go_to, current_level(history, LevelMode.EXPERT)),
            again_label=_("Try Expert") if level.mode is LevelMode.JOURNEY else "",
        )


class JourneyView(LevelView):
    def retry(self) -> None:
        """The fireflies are scattered anew, unless the deal is a friend's."""
        self.ui.go_to(self.game.level) if self.is_free_play else self.screen.restart()

    def describe(self, ending: Ending) -> Ending:
        ending, history = super().describe(ending), self.ui.history
        if self.is_free_play and history.journey_wins >= WINS_BEFORE_NIGHT:
            go = partial(self.ui.go_to_moon, history.moon)
            return replace(ending, offers=[Offer("night", _("Night"), "moon-star", go)])
        return ending


class ExpertView(LevelView):
    def __init__(self, ui: ChainUI, scope: Scope, game: Round) -> None:
        super().__init__(ui, scope, game)
        if self.screen.is_deal_helped:
            self.cue = answer_to(game.layout)

    def describe(self, ending: Ending) -> Ending:
        ending = super().describe(ending)
        if self.game.is_won:
            return ending
        if self.cue:
            message = _("Next time, shoot at the star just as the two rings meet.")
            ending = replace(ending, message=message)
        return replace(ending, offers=self.offers())

    def offers(self) -> list[Offer]:
        if self.is_watched or not self.is_free_play:
            return []
        offers = [Offer("new-layout", _("New layout"), "shuffle", self._next_puzzle)]
        if self.ui.history.is_stuck(self.game.level) and (answer := answer_to(self.game.layout)):
            show = partial(self._show_answer, answer)
            offers.insert(0, Offer("show-me", _("Show me"), "lightbulb", show))
        return offers

    def _next_puzzle(self) -> None:
        current = current_puzzle(self.game.level, self.screen.rounds.all()) or 0
        self.screen.start(self.ui.deal(self.game.level, current + 1))

    def _show_answer(self, answer: Shot) -> None:
        """A try that is still to be shot begins again, since the answer's moment may be past."""
        then = None if self.game.shot else self.screen.restart
        self.screen.watch(
            Round.played(self.game.layout, answer).script, _("A shot that wins"), then=then
        )
