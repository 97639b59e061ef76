"""A round of SameGame on the stage, whether it is played or watched."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.same.rules.board import Move
from teabreak.games.same.rules.round import Round
from teabreak.games.same.view import words
from teabreak.games.same.view.board_input import BoardInput
from teabreak.games.same.view.board_status import ColourCounts, caption
from teabreak.games.same.view.board_view import BoardView
from teabreak.games.same.view.exchange import open_export
from teabreak.games.same.view.solver_help import SolverHelp
from teabreak.games.same.view.ui import SameUI
from teabreak.games.same.view.zoom import Zoom
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import Moment, View
from teabreak.shell.widgets import notices

UNLIT_SHARE = 0.5  # of the time between two moves of a replay; then the next group is lit


class RoundView(View[Round]):
    def __init__(self, ui: SameUI, scope: Scope, game: Round) -> None:
        super().__init__(ui, scope, game)
        screen = self.screen
        self._board = BoardView(scope, game, pours=not self.is_watched)
        self._zoom = Zoom(scope, self._board)
        self._input = BoardInput(scope, self._board, self._zoom, screen.play)
        self._counts = ColourCounts(game.deal.board)
        self._help: SolverHelp | None = None
        name = caption(game.deal, screen.purpose, screen.results)
        heading, notes = el("div.heading", name, self._counts.element), el("div.notes")
        table = el("div.table", heading, self._board.element, notes, inert=self.is_watched or None)
        table.toggle_class("watching", self.is_watched)
        screen.stage.fill(table)
        if self.is_watched:
            return
        self._help = SolverHelp(ui, scope, game, self._point_out)
        notes.fill(self._help.outlook.element, None if game.can_undo else self._zoom.note)
        screen.on_key("z", self._zoom.toggle, scope)
        if not (game.can_undo or game.can_redo):
            sound.play("start")

    def draw(self, moment: Moment) -> None:
        change = self._board.catch_up()
        self._counts.show(self.game.board)
        if self._help is None:
            is_due = moment.is_paused or moment.fraction > UNLIT_SHARE
            cell = moment.coming.move if moment.coming and is_due else None
            self._board.light_at(cell, once_settled=moment.is_paused)
            return
        outlook = self._help.catch_up(has_moved=bool(change))
        if change:
            self._input.follow_board()
            self.screen.tip.retire()
            self._zoom.note.remove()
            notices.announce(f"{change} {words.figures(self.game)} {outlook}")

    def offers(self) -> list[Offer]:
        offers = self._help.offers() if self._help else []
        if self._zoom.is_on:
            offers.append(Offer("zoom", _("Zoom out"), "zoom-out", self._zoom.toggle))
        elif self._zoom.is_useful and not (self.game.is_over or self.is_watched):
            offers.append(Offer("zoom", _("Zoom in"), "zoom-in", self._zoom.toggle))
        return [
            *offers,
            Offer("restart", _("Restart"), "rotate-ccw", self.screen.restart),
            Offer("export", _("Export"), "download", partial(open_export, self.screen, self.game)),
        ]

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        if self._zoom.is_on:
            self._zoom.toggle()
        show_result()
        if is_fresh:
            sound.play("lose" if self.game.board.columns else "win", delay=0.4)

    def describe(self, ending: Ending) -> Ending:
        ending = replace(
            ending,
            title=words.verdict(self.game),
            message=words.balls_left(self.game),
            again_label=_("New board"),
            offers=[Offer("restart", _("Same board"), "rotate-ccw", self.screen.restart)],
        )
        return self._help.describe(ending) if self._help and self.game.can_undo else ending

    def _point_out(self, move: Move) -> None:
        self._board.show_hint(move.group)
        self._input.suggest(move.cell)
