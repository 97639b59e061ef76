"""Asking the solver, in the worker, for hints and for whether the board can still be cleared."""

from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.scope import Cancel, Scope
from teabreak.browser.worker import Worker, WorkerFailedError, WorkerUnavailableError
from teabreak.core import codec
from teabreak.games.same.advice import Advice, Outlook
from teabreak.games.same.rules.board import Board, Move
from teabreak.games.same.rules.round import GAME_ID, Round
from teabreak.games.same.rules.scoring import Aim, Scoring
from teabreak.games.same.solver_messages import TASK, Answer, Question
from teabreak.games.same.view.options import HINT_AIM, SHOW_OUTLOOK

HINT_SECONDS = 1.0
QUICK_SECONDS = 0.25
IDLE_SECONDS = 0.4  # after a move, so that the solver rests during quick play
FIRST_IDLE_SECONDS = 3  # Starting the worker keeps two cores busy, so it waits for a longer pause.


class SolverClient:
    """The worker. Questions outlive their round, because cancelling one would restart it."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.is_started = False
        self._worker = Worker(scope, GAME_ID, numpy=True)

    async def ask(self, question: Question) -> Answer | None:
        """None if the solver cannot run, as when it was never fetched and the network is off."""
        try:
            return codec.from_json(Answer, await self._worker.call(TASK, codec.to_json(question)))
        except WorkerUnavailableError:
            return None
        except WorkerFailedError as error:  # out of memory, say: the game can go on without it
            page.log_error(str(error))
            return None

    async def start(self) -> None:
        """Load Python and NumPy, with a question that takes no time."""
        question = Question(Board.parse("11"), Scoring.CLASSIC, QUICK_SECONDS, (), clear_first=True)
        self.is_started = await self.ask(question) is not None


class Adviser:
    """Follows one round, and calls ``on_finding`` when it has learnt something."""

    def __init__(
        self,
        scope: Scope,
        solver: SolverClient,
        played: Round,
        advice: Advice,
        on_finding: Callable[[], None],
    ) -> None:
        self.wants_hint = False
        self.is_unavailable = False
        self._scope = scope
        self._solver = solver
        self._round = played
        self._advice = advice
        self._on_finding = on_finding
        self._seconds_spent: dict[tuple[Board, Aim], float] = {}
        self._is_held = False
        self._is_asking = False
        self._cancel_wait: Cancel = lambda: None

    @property
    def is_thinking(self) -> bool:
        """Whether more is to come about the position as it stands."""
        return not self.is_unavailable and self._seconds_due() is not None

    @property
    def hint(self) -> Move | None:
        """The move to light, once it has been asked for and thought about."""
        plan = self._advice.plan(self._round.moves, self._aim) if self.wants_hint else []
        return plan[0] if plan and not self.is_thinking else None

    def ask_for_hint(self) -> None:
        self.wants_hint, self.is_unavailable = True, False
        self._wake()

    def follow_board(self) -> None:
        self.wants_hint = False
        if self._round.is_over:
            self._advice.learn(self._round.moves)
        self._cancel_wait()
        is_past_half = 2 * len(self._round.board) < len(self._round.deal.board)
        if self._round.is_over or (is_past_half and not self._solver.is_started):
            wait = 0.0  # The review may soon need the solver.
        else:
            wait = IDLE_SECONDS if self._solver.is_started else FIRST_IDLE_SECONDS
        self._cancel_wait = self._scope.after(wait, self._wake)

    def hold(self, scope: Scope) -> None:
        """Leave the solver to another use for as long as this scope lasts."""

        def release() -> None:
            self._is_held = False
            self._wake()

        self._is_held = True
        scope.on_close(release)

    @property
    def _aim(self) -> Aim:
        return HINT_AIM.get() if self.wants_hint else Aim.CLEARING

    def _wake(self) -> None:
        if not self._is_asking:
            self._is_asking = True
            self._solver.scope.spawn(self._think())

    async def _think(self) -> None:
        while not (self._scope.is_closed or self.is_unavailable or self._is_held):
            if not self._solver.is_started:
                await self._solver.start()
                self.is_unavailable = not self._solver.is_started
            elif seconds := self._seconds_due():
                await self._search(self._round.moves, seconds, self._aim)
            elif earlier := self._halfway_back():
                await self._search(earlier, QUICK_SECONDS, Aim.CLEARING)
            else:
                break
            if not self._scope.is_closed:
                self._on_finding()
        self._is_asking = False

    async def _search(self, moves: tuple[Move, ...], seconds: float, aim: Aim) -> None:
        question = self._advice.question(moves, seconds, aim)
        answer = await self._solver.ask(question)
        self.is_unavailable = answer is None
        if answer:
            self._advice.learn_answer(moves, answer)
            self._seconds_spent[question.board, aim] = seconds

    def _seconds_due(self) -> float | None:
        """The length of the next search that the position on the screen deserves."""
        moves = self._round.moves
        if self.wants_hint:
            efforts = [HINT_SECONDS]
        elif not SHOW_OUTLOOK.get() or self._advice.outlook(moves) is not Outlook.UNKNOWN:
            efforts = []
        elif not moves or self._advice.moves_back_to_clearable(moves) == 1:
            efforts = [QUICK_SECONDS, HINT_SECONDS]  # a clear has only just slipped from sight
        else:
            efforts = [QUICK_SECONDS]  # spare the battery
        spent = self._seconds_spent.get((self._round.board, self._aim), 0)
        return next((seconds for seconds in efforts if seconds > spent), None)

    def _halfway_back(self) -> tuple[Move, ...]:
        """Bisect the moves that were too quick to check, so that going back loses the fewest."""
        moves = self._round.moves
        back = self._advice.moves_back_to_clearable(moves)
        if back is None or self._advice.outlook(moves) is Outlook.YES:
            return ()
        if not (SHOW_OUTLOOK.get() or self._round.is_over):
            return ()
        clearable = len(moves) - back
        later = range(clearable + 1, len(moves))
        searched = (n for n in later if (moves[n].before, Aim.CLEARING) in self._seconds_spent)
        tried = next(searched, len(moves))
        return moves[: (clearable + tried) // 2] if tried - clearable > 1 else ()
