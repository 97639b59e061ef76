"""A round of SameGame on the stage, whether it is played or watched."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from teabreak.browser import page
from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.same.rules.board import Move
from teabreak.games.same.rules.round import Round
from teabreak.games.same.view import words
from teabreak.games.same.view.board_input import BoardInput
from teabreak.games.same.view.board_view import BoardView
from teabreak.games.same.view.colour_counts import ColourCounts
from teabreak.games.same.view.lesson import teach
from teabreak.games.same.view.ui import SameUI
from teabreak.games.same.view.zoom import Zoom
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import Moment, View
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import enable

if TYPE_CHECKING:
    from teabreak.games.same.view.solver_help import SolverHelp

UNLIT_SHARE = 0.5  # of the time between two moves of a replay; then the next group is lit
GOALS_WAIT_SECONDS = 0.25  # so that the board is on the screen first
HELP_WAIT_SECONDS = 0.8  # until the marbles have been poured
SLICE_SECONDS = 0.005  # of work on the goals, with as long a rest after it


class RoundView(View[Round]):
    def __init__(self, ui: SameUI, scope: Scope, game: Round) -> None:
        super().__init__(ui, scope, game)
        screen, self._ui = self.screen, ui
        self._board = BoardView(scope, game, pours=not self.is_watched)
        self._zoom = Zoom(scope, self._board)
        self._input = BoardInput(scope, self._board, self._zoom, screen.play)
        self._counts = ColourCounts(game.deal.board)
        self._help: SolverHelp | None = None
        heading, self._notes = el("div.heading", self._counts.element), el("div.notes")
        table = el("div.table", heading, self._board.element, self._notes)
        table.set(inert=self.is_watched or None)
        table.toggle_class("watching", self.is_watched)
        screen.stage.fill(table)
        if self.is_watched:
            return
        self._notes.fill(None if game.can_undo else self._zoom.note)
        self._hint = screen.hud.button(
            scope, "hint", _("Hint"), "lightbulb", lambda: self._load_help().ask_for_hint(), "h"
        )
        screen.on_key("b", lambda: self._load_help().go_back(), scope)
        screen.on_key("z", self._zoom.toggle, scope)
        scope.after(GOALS_WAIT_SECONDS, self._work_on_goals)
        scope.after(HELP_WAIT_SECONDS, self._load_help)
        self._teach()
        better, ui.better_move = ui.better_move, None
        if better and better.before == game.board:
            self._point_out(better)
        if not (game.can_undo or game.can_redo):
            sound.play("start")

    def draw(self, moment: Moment) -> None:
        change = self._board.catch_up()
        self._counts.show(self.game.board)
        if self.is_watched:
            is_due = moment.is_paused or moment.fraction > UNLIT_SHARE
            cell = moment.coming.move if moment.coming and is_due else None
            self._board.light_at(cell, once_settled=moment.is_paused)
            return
        enable(self._hint, not self.game.is_over)
        outlook = self._help.catch_up(has_moved=bool(change)) if self._help else ""
        if change:
            self._input.follow_board()
            self._teach()
            self._zoom.note.remove()
            notices.announce(f"{change} {words.figures(self.game)} {outlook}")

    def offers(self) -> list[Offer]:
        offers = [] if self.is_watched else self._load_help().offers()
        if self._zoom.is_on:
            offers.append(Offer("zoom", _("Zoom out"), "zoom-out", self._zoom.toggle))
        elif self._zoom.is_useful and not (self.game.is_over or self.is_watched):
            offers.append(Offer("zoom", _("Zoom in"), "zoom-in", self._zoom.toggle))
        return [*offers, Offer("restart", _("Restart"), "rotate-ccw", self.screen.restart)]

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        if self._zoom.is_on:
            self._zoom.toggle()
        show_result()
        if is_fresh:
            is_good = self.game.status.stars or not self.game.board.columns
            sound.play("win" if is_good else "lose", delay=0.4)

    def describe(self, ending: Ending) -> Ending:
        review = Offer("review", _("Review"), "chart-line", lambda: self._load_help().open_review())
        restart = Offer("restart", _("Same board"), "rotate-ccw", self.screen.restart)
        return replace(
            ending,
            message=words.balls_left(self.game),
            again_label=_("New board"),
            offers=[review, restart] if self.game.can_undo else [restart],
        )

    def _load_help(self) -> "SolverHelp":
        if self._help is None:
            from teabreak.games.same.view.solver_help import SolverHelp

            self._help = SolverHelp(self._ui, self.scope, self.game, self._hint, self._point_out)
            self._notes.append(self._help.outlook.element)
            self._help.catch_up(has_moved=False)
        return self._help

    def _work_on_goals(self) -> None:
        until = page.now() + SLICE_SECONDS
        while self.game.work_on_goals():
            if page.now() > until:
                self.scope.after(SLICE_SECONDS, self._work_on_goals)
                return
        self.screen.redraw()

    def _teach(self) -> None:
        if self.screen.tip.is_wanted:
            teach(self.screen.tip, self._board, self.game)

    def _point_out(self, move: Move) -> None:
        self._board.show_hint(move.group)
        self._input.suggest(move.cell)
