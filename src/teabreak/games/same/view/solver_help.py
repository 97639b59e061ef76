"""What the solver shows the player: hints, the outlook, its own score and the review."""

from collections.abc import Callable
from dataclasses import replace

from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _, ngettext
from teabreak.games.same.advice import Outlook
from teabreak.games.same.review import Review
from teabreak.games.same.rules.board import Move
from teabreak.games.same.rules.deal import write_line
from teabreak.games.same.rules.round import Round
from teabreak.games.same.view import words
from teabreak.games.same.view.adviser import Adviser
from teabreak.games.same.view.board_status import OutlookNote, SolverScore
from teabreak.games.same.view.options import HINT_AIM, SHOW_OUTLOOK
from teabreak.games.same.view.review_sheet import ReviewSheet
from teabreak.games.same.view.ui import SameUI
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import enable

CLEARING_NOTE = "clearing"  # the best known clearing line, which is saved with the round


class SolverHelp:
    def __init__(
        self, ui: SameUI, scope: Scope, played: Round, point_out: Callable[[Move], object]
    ) -> None:
        self.outlook = OutlookNote()
        self._ui = ui
        self._screen = screen = ui.screen
        self._round = played
        self._point_out = point_out
        self._advice = ui.advice_on(played.deal)
        self._advice.learn_written(screen.noted(CLEARING_NOTE))
        self._adviser = Adviser(scope, ui.solver, played, self._advice, self._show_findings)
        self._solver_score = SolverScore(scope, self._watch_solver)
        self._review: Review | None = None
        self._options: tuple[object, ...] = ()  # as they were at the last draw
        self._announced = Outlook.YES
        self._is_hint_due = False
        self._hint = screen.hud.button(scope, "hint", _("Hint"), "lightbulb", self._ask, "h")
        screen.on_key("b", self._go_back, scope)
        better, ui.better_move = ui.better_move, None
        if better and better.before == played.board:
            point_out(better)

    def catch_up(self, *, has_moved: bool) -> str:
        """Follow the board and the options. Gives any news for a screen reader."""
        before, self._options = self._options, (SHOW_OUTLOOK.get(), HINT_AIM.get())
        if has_moved or self._options != before:
            self._adviser.follow_board()
            self.outlook.element.show(SHOW_OUTLOOK.get())
        self._show_hint_button()
        return self._show_outlook()

    def offers(self) -> list[Offer]:
        if not (moves := self._moves_back):
            return []
        label = ngettext("Go back {moves} move", "Go back {moves} moves", moves)
        return [Offer("go-back", label.format(moves=moves), "history", self._go_back)]

    def describe(self, ending: Ending) -> Ending:
        self._solver_score.show(self._advice.solver_round, self._adviser.is_thinking)
        review = Offer("review", _("Review"), "chart-line", self._open_review)
        extra = el("div.extra", self._solver_score.element)
        return replace(ending, extra=extra, offers=[review, *ending.offers])

    @property
    def _moves_back(self) -> int | None:
        """How far back a clear is known to be possible, if it is not known here."""
        moves = self._round.moves
        is_clearable = self._advice.outlook(moves) is Outlook.YES
        return None if is_clearable else self._advice.moves_back_to_clearable(moves)

    def _go_back(self) -> None:
        if moves := self._moves_back:
            self._screen.undo(moves)

    def _ask(self) -> None:
        self._screen.mark_helped()
        self._is_hint_due = True
        self._adviser.ask_for_hint()
        self._show_findings()

    def _open_review(self) -> None:
        self._screen.mark_helped()
        if self._review is None or self._review.moves != self._round.moves:
            self._review = Review(self._advice, self._round.moves)
        sheet = ReviewSheet(self._screen, self._review, self._ui.solver, self._try_from)
        self._adviser.hold(sheet.scope)

    def _try_from(self, played: Round, better: Move | None) -> None:
        self._ui.better_move = better
        self._screen.try_from(played)

    def _watch_solver(self, played: Round) -> None:
        self._screen.watch(played.script, _("The solver’s game"))

    def _show_findings(self) -> None:
        if news := f"{self._show_hint()} {self._show_outlook()}".strip():
            notices.announce(news)
        self._show_hint_button()
        self._solver_score.show(self._advice.solver_round, self._adviser.is_thinking)
        self._screen.note(CLEARING_NOTE, write_line(self._advice.clearing_line(self._round.moves)))

    def _show_hint_button(self) -> None:
        enable(self._hint, not self._round.is_over)
        self._hint.set(aria_busy=(self._adviser.wants_hint and self._adviser.is_thinking) or None)

    def _show_outlook(self) -> str:
        """Gives words for a screen reader if the outlook has changed."""
        outlook = self._advice.outlook(self._round.moves)
        is_checking = outlook is Outlook.UNKNOWN and self._adviser.is_thinking
        self.outlook.show(outlook, is_checking, None if is_checking else self._moves_back)
        if is_checking or outlook is self._announced or not SHOW_OUTLOOK.get():
            return ""
        self._announced = outlook
        return self.outlook.element.text

    def _show_hint(self) -> str:
        """Gives words for a screen reader if a hint has just been lit."""
        if not (self._is_hint_due and self._adviser.wants_hint) or self._adviser.is_thinking:
            return ""
        self._is_hint_due = False
        move = self._adviser.hint
        if move is None:
            notices.problem(_("The solver could not start. Check your connection and try again."))
            return ""
        sound.play("hint")
        self._point_out(move)
        return words.hint(move, self._round.deal.scoring)
