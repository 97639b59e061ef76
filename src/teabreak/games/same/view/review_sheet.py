"""The review of a finished round: its chart, its costliest moves, and each of them on the board."""

from collections.abc import Callable
from functools import partial

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _
from teabreak.games.same.advice import Outlook
from teabreak.games.same.review import MoveCost, Review
from teabreak.games.same.rules.board import Move
from teabreak.games.same.rules.round import Round, play_line
from teabreak.games.same.view import review_words
from teabreak.games.same.view.adviser import SolverClient
from teabreak.games.same.view.board_view import BoardView
from teabreak.games.same.view.review_chart import Chart
from teabreak.shell.play.screen import PlayScreen
from teabreak.shell.widgets.controls import button, enable
from teabreak.shell.widgets.sheet import Sheet

FIRST_SECONDS = 11
LONGER_SECONDS = 30
MISTAKES_SHOWN = 3
BOARD_CHANGE_SECONDS = 1.5  # at the least, between two moves that the review itself turns to


class ReviewSheet:
    def __init__(
        self,
        screen: PlayScreen[Round],
        review: Review,
        solver: SolverClient,
        try_from: Callable[[Round, Move | None], object],
    ) -> None:
        """``try_from`` is given the round up to the move that is shown, and any better move."""
        self._screen = screen
        self._try_from = try_from
        self._better: Move | None = None
        self._review = review
        self._solver = solver
        self._sheet = sheet = Sheet(screen, _("Review"), wide=True)
        self.scope = scope = sheet.scope
        self._round = Round(review.deal)  # up to the move that is shown
        self._number = len(review.moves)
        self._is_chosen = False  # by the player
        self._turned_at = float("-inf")
        self._board: BoardView | None = None
        self._board_scope = scope.child()
        self._mistakes: list[MoveCost] = []

        self._chart = Chart(scope, len(review.moves), self._choose)
        self._summary = el("p.summary-line")
        self._progress = el("progress", aria_label=_("Thinking…"))
        self._cards = [self._card(place) for place in range(MISTAKES_SHOWN)]
        self._note = el("p.move-note")
        self._tray = el("div.review-board", inert=True)
        self._longer = button(
            scope, _("Think longer"), partial(self._start, LONGER_SECONDS), action="think-longer"
        )
        retry = button(scope, _("Try from here"), self._try, action="try", look="primary")
        watch = button(scope, _("Watch the best"), self._watch, action="watch-solver")
        mistakes = el("div.mistakes", *self._cards)
        findings = el("div.findings", self._chart.element, self._progress, self._summary, mistakes)
        sheet.body.toggle_class("review", True)
        sheet.fill(findings, self._tray, self._note)
        sheet.set_buttons(self._longer, watch, retry)
        self._start(FIRST_SECONDS)

    def _card(self, place: int) -> Element:
        card = el("button", type="button", hidden=True)
        self.scope.listen(card, "click", lambda event: self._choose(self._mistakes[place].number))
        return card

    def _start(self, seconds: float) -> None:
        self._show("thinking")
        self._solver.scope.spawn(self._think(seconds))  # cancelling would restart the worker

    async def _think(self, seconds: float) -> None:
        if not self._solver.is_started:  # A slow start must not use up the time to think.
            await self._solver.start()
        for position, question, done in self._review.questions(seconds, page.now):
            self._progress.set(value=done)
            answer = await self._solver.ask(question)
            if answer:
                self._review.learn(position, question, answer)
            if self.scope.is_closed:
                return
            self._show("thinking" if answer else "failed")
            if answer is None:
                return
        self._show("done")

    def _choose(self, number: int) -> None:
        self._is_chosen = True
        self._show_move(number)

    def _try(self) -> None:
        self._sheet.close()
        self._try_from(self._round, self._better)

    def _watch(self) -> None:
        self._sheet.close()
        best = play_line(self._review.deal, (move.cell for move in self._review.best_line(0)))
        self._screen.watch(best.script, _("The best game found"))

    def _show(self, state: str) -> None:
        review, is_thinking = self._review, state == "thinking"
        self._sheet.body.set(data_review=state, data_proved=review.is_proved)
        enable(self._longer, not (is_thinking or review.is_proved))
        mistakes = review.mistakes()[:MISTAKES_SHOWN]
        if mistakes != self._mistakes:
            self._mistakes = mistakes
            self._show_mistakes()
        lost = review.first_lost()
        self._chart.show(review.curve(), mistakes, lost)
        if state == "failed":
            self._summary.text = _(
                "The solver could not start. Check your connection and try again."
            )
        else:
            self._summary.text = f"{self._best_line(is_thinking)} {self._lost_line(lost)}"
        may_turn = not is_thinking or page.now() - self._turned_at > BOARD_CHANGE_SECONDS
        follows = mistakes and may_turn and not self._is_chosen
        self._show_move(mistakes[0].number if follows else self._number)

    def _show_mistakes(self) -> None:
        for card in self._cards:
            card.set(hidden=True, data_mistake=None, data_move=None, data_cost=None)
        for card, each in zip(self._cards, self._mistakes, strict=False):
            card.set(hidden=None, data_mistake=True, data_move=each.number, data_cost=each.cost)
            name = _("Move {number}").format(number=each.number)
            card.fill(el("span", name), " ", el("strong", f"−{each.cost:,}"))

    def _show_move(self, number: int) -> None:
        """The board before a move, with the group that was taken and any better one."""
        review = self._review
        if self._board is None or number != self._number:
            self._number, self._turned_at = number, page.now()
            self._round = play_line(review.deal, (move.cell for move in review.moves[: number - 1]))
            self._board_scope.close()
            self._board_scope = self.scope.child()
            self._board = BoardView(self._board_scope, self._round, pours=False)
            self._board.grid.element.remove()  # It is only a picture.
            self._board.mark_played(review.moves[number - 1].group)
            self._tray.fill(self._board.element)
        self._chart.point_at(number)
        for card, each in zip(self._cards, self._mistakes, strict=False):
            card.set(aria_pressed=each.number == number)
        cost = review.costs()[number - 1]
        better = self._better = review.best_move(number) if cost.cost else None
        self._board.show_hint(better.group if better else None)
        self._note.text = review_words.move_note(review, cost)

    def _best_line(self, is_thinking: bool) -> str:
        curve = self._review.curve()
        if self._review.is_proved:
            line = _("You scored {score}. The best possible is {best}, and that is proved.")
        elif is_thinking:
            line = _("You scored {score}. The best found so far is {best}.")
        else:
            line = _("You scored {score}. The best found is {best}; more may be possible.")
        return line.format(score=f"{curve[-1]:,}", best=f"{curve[0]:,}")

    def _lost_line(self, lost: int | None) -> str:
        if lost is None:
            return ""
        if lost == 0:
            return _("This board cannot be cleared.")
        if self._review.outlook(lost - 1) is Outlook.YES:
            return _("Move {number} made clearing impossible.").format(number=lost)
        return _("Clearing was impossible by move {number}.").format(number=lost)
