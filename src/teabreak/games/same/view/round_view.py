"""One round on the stage: the player's own, with the solver's advice, or one that is watched."""

from collections.abc import Callable

from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _, ngettext
from teabreak.engine.live_round import LiveRound
from teabreak.engine.replay import Replay
from teabreak.games.same.advice import Advice, Outlook
from teabreak.games.same.board import Move
from teabreak.games.same.deal import write_line
from teabreak.games.same.game import SameGame
from teabreak.games.same.review import Review
from teabreak.games.same.round import Round
from teabreak.games.same.view import words
from teabreak.games.same.view.adviser import Adviser, SolverClient
from teabreak.games.same.view.board_input import BoardInput
from teabreak.games.same.view.board_status import ColourCounts, OutlookNote, SolverScore, caption
from teabreak.games.same.view.board_view import BoardView
from teabreak.games.same.view.options import SHOW_OUTLOOK
from teabreak.games.same.view.review_sheet import ReviewSheet
from teabreak.games.same.view.zoom import Zoom
from teabreak.shell import sound
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.old.view import RoundView
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import enable

UNLIT_SHARE = 0.5  # of the time between two moves of a replay; then the next group is lit


class ReplayView(RoundView):
    def __init__(self, scope: Scope, replay: Replay[SameGame]) -> None:
        self._replay = replay
        self._board = BoardView(scope, replay.game.round, pours=False)
        self.element = el("div.table.watching", self._board.element, inert=True)

    def draw(self, seconds: float) -> None:
        replay = self._replay
        self._board.catch_up()
        cell = (
            replay.coming and replay.coming.move
            if replay.is_paused or replay.fraction > UNLIT_SHARE
            else None
        )
        self._board.light_at(cell, once_settled=replay.is_paused)


class PlayView(RoundView):
    def __init__(
        self,
        scope: Scope,
        screen: RoundScreen[SameGame],
        live: LiveRound[SameGame],
        advice: Advice,
        solver: SolverClient,
        hint_button: Element,
    ) -> None:
        self._screen = screen
        self._live = live
        self._round = played = live.game.round
        self._advice = advice
        self._solver = solver
        self._review: Review | None = None
        self._hint_button = hint_button
        self._adviser = Adviser(scope, solver, played, advice, self._show_findings)
        self._board = BoardView(scope, played, pours=True)
        self.zoom = Zoom(scope, self._board)
        self._input = BoardInput(scope, self._board, self.zoom, screen.play)
        self._note = OutlookNote()
        self._said = Outlook.YES
        self._is_hint_due = False
        self.solver_score = SolverScore(scope, self._watch_solver)
        self._counts = ColourCounts(played.deal.board)
        name = caption(played.deal, None if live.purpose.challenge else screen.session.results)
        heading = el("div.heading", name, self._counts.element)
        notes = el("div.notes", self._note.element, None if played.can_undo else self.zoom.note)
        self.element = el("div.table", heading, self._board.element, notes)
        self.follow_options()

    def draw(self, seconds: float) -> None:
        played = self._round
        if change := self._board.catch_up():
            self._input.follow_board()
            self._adviser.follow_board()
            self._screen.retire_tip()
            self.zoom.note.remove()
            notices.announce(f"{change} {words.figures(played)} {self._show_outlook()}")
        self._counts.show(played.board)
        self._show_hint_button()

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        self.solver_score.show(self._advice.solver_round, self._adviser.is_thinking)
        if self.zoom.is_on:
            self.zoom.toggle()
        show_result()
        if is_fresh:
            sound.play("lose" if self._round.board.columns else "win", delay=0.4)

    @property
    def _moves_back(self) -> int | None:
        """How far back a clear is known to be possible, if it is not known here."""
        moves = self._round.moves
        is_clearable = self._advice.outlook(moves) is Outlook.YES
        return None if is_clearable else self._advice.moves_back_to_clearable(moves)

    def go_back(self) -> None:
        for _move in range(self._moves_back or 0):
            self._live.undo()
        self._screen.refresh()

    def offers(self) -> list[Offer]:
        """For the More sheet."""
        offers = []
        if moves := self._moves_back:
            label = ngettext("Go back {moves} move", "Go back {moves} moves", moves)
            offers.append(Offer("go-back", label.format(moves=moves), "history", self.go_back))
        if self.zoom.is_on:
            offers.append(Offer("zoom", _("Zoom out"), "zoom-out", self.zoom.toggle))
        elif self.zoom.is_useful and not self._round.is_over:
            offers.append(Offer("zoom", _("Zoom in"), "zoom-in", self.zoom.toggle))
        return offers

    def ask_for_hint(self) -> None:
        self._live.mark_helped()
        self._is_hint_due = True
        self._adviser.ask_for_hint()
        self._show_findings()

    def point_out(self, move: Move) -> None:
        self._board.show_hint(move.group)
        self._input.suggest(move.cell)

    def open_review(self) -> None:
        self._live.mark_helped()
        if self._review is None or self._review.moves != self._round.moves:
            self._review = Review(self._advice, self._round.moves)
        sheet = ReviewSheet(self._screen, self._review, self._solver, self._try_from)
        self._adviser.hold(sheet.scope)

    def follow_options(self) -> None:
        self._note.element.show(SHOW_OUTLOOK.get())
        self._adviser.follow_board()
        self._show_outlook()

    def _try_from(self, played: Round, better: Move | None) -> None:
        self._screen.start_from(SameGame(played))
        if better and isinstance(view := self._screen.view, PlayView):
            view.point_out(better)

    def _watch_solver(self, played: Round) -> None:
        self._screen.watch(SameGame(played), _("The solver’s game"))

    def _show_findings(self) -> None:
        if news := f"{self._show_hint()} {self._show_outlook()}".strip():
            notices.announce(news)
        self._show_hint_button()
        self.solver_score.show(self._advice.solver_round, self._adviser.is_thinking)
        self._live.note("clearing", write_line(self._advice.clearing_line(self._round.moves)))

    def _show_hint_button(self) -> None:
        adviser = self._adviser
        enable(self._hint_button, not self._round.is_over)
        self._hint_button.set(aria_busy=(adviser.wants_hint and adviser.is_thinking) or None)

    def _show_outlook(self) -> str:
        """Gives words for a screen reader if the outlook has changed."""
        outlook = self._advice.outlook(self._round.moves)
        is_checking = outlook is Outlook.UNKNOWN and self._adviser.is_thinking
        self._note.show(outlook, is_checking, None if is_checking else self._moves_back)
        if is_checking or outlook is self._said or not SHOW_OUTLOOK.get():
            return ""
        self._said = outlook
        return self._note.element.text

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
        self.point_out(move)
        return words.hint(move, self._round.deal.scoring)
