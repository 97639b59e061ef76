"""What the solver shows the player: hints, the outlook and the review."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from teabreak.browser.dom import Element
from teabreak.browser.scope import Scope
from teabreak.core.translation import _, ngettext
from teabreak.games.same.advice import Outlook
from teabreak.games.same.rules.board import Move
from teabreak.games.same.rules.deal import write_line
from teabreak.games.same.rules.round import Round
from teabreak.games.same.view import words
from teabreak.games.same.view.adviser import Adviser
from teabreak.games.same.view.options import HINT_AIM, SHOW_OUTLOOK
from teabreak.games.same.view.outlook_note import OutlookNote
from teabreak.games.same.view.ui import SameUI
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.widgets import notices

if TYPE_CHECKING:
    from teabreak.games.same.review import Review

CLEARING_NOTE = "clearing"  # the best known clearing line, which is saved with the round


class SolverHelp:
    def __init__(
        self,
        ui: SameUI,
        scope: Scope,
        played: Round,
        hint_button: Element,
        point_out: Callable[[Move], object],
    ) -> None:
        self.outlook = OutlookNote()
        self._ui = ui
        self._screen = screen = ui.screen
        self._round = played
        self._point_out = point_out
        self._advice = ui.advice_on(played.deal)
        self._advice.learn_written(screen.noted(CLEARING_NOTE))
        self._adviser = Adviser(scope, ui.solver, played, self._advice, self._show_findings)
        self._review: Review | None = None
        self._options: tuple[object, ...] = ()  # as they were at the last draw
        self._announced = Outlook.YES
        self._is_hint_due = False
        self._hint_button = hint_button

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
        return [Offer("go-back", label.format(moves=moves), "history", self.go_back)]

    @property
    def _moves_back(self) -> int | None:
        """How far back a clear is known to be possible, if it is not known here."""
        moves = self._round.moves
        is_clearable = self._advice.outlook(moves) is Outlook.YES
        return None if is_clearable else self._advice.moves_back_to_clearable(moves)

    def go_back(self) -> None:
        if moves := self._moves_back:
            self._screen.undo(moves)

    def ask_for_hint(self) -> None:
        self._screen.mark_helped()
        self._is_hint_due = True
        self._adviser.ask_for_hint()
        self._show_findings()

    def open_review(self) -> None:
        from teabreak.games.same.review import Review
        from teabreak.games.same.view.review_sheet import ReviewSheet

        self._screen.mark_helped()
        if self._review is None or self._review.moves != self._round.moves:
            self._review = Review(self._advice, self._round.moves)
        sheet = ReviewSheet(self._screen, self._review, self._ui.solver, self._try_from)
        self._adviser.hold(sheet.scope)

    def _try_from(self, played: Round, better: Move | None) -> None:
        self._ui.better_move = better
        self._screen.try_from(played)

    def _show_findings(self) -> None:
        if news := f"{self._show_hint()} {self._show_outlook()}".strip():
            notices.announce(news)
        self._show_hint_button()
        self._screen.note(CLEARING_NOTE, write_line(self._advice.clearing_line(self._round.moves)))

    def _show_hint_button(self) -> None:
        is_busy = self._adviser.wants_hint and self._adviser.is_thinking
        self._hint_button.set(aria_busy=is_busy or None)

    def _show_outlook(self) -> str:
        """Gives words for a screen reader if the outlook has changed."""
        outlook = self._advice.outlook(self._round.moves)
        is_checking = outlook is Outlook.UNKNOWN and self._adviser.is_thinking
        self.outlook.show(outlook, is_checking, self._moves_back)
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
