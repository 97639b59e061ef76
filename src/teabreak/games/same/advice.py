"""What is known about the positions of a deal: the best plans from each, and which are lost.

Lines come from the deal's proof, the solver and the player. Each is played through the rules
before it is believed, and a position keeps its plan until a better one turns up.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from teabreak.core.fields import DataError, Json
from teabreak.engine.game import IllegalMoveError
from teabreak.games.same.rules.board import Board, Cell, Move, play_through
from teabreak.games.same.rules.deal import Deal, read_line
from teabreak.games.same.rules.scoring import Aim
from teabreak.games.same.solver_messages import Answer, Question


class Outlook(Enum):
    """Whether the board can still be cleared."""

    YES = "yes"  # a line is known
    NO = "no"  # proved
    UNKNOWN = "unknown"


class Prospect(NamedTuple):
    """Where a plan ends. Clearing the board ranks first, and points second."""

    clears: bool
    points: int


class Advice:
    """Methods that take ``moves`` speak of the position to which those lead from the deal."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self._plans: dict[Aim, dict[Board, tuple[Move, Prospect]]] = {aim: {} for aim in Aim}
        self._lost: set[Board] = set()
        self._solved: set[Board] = set()  # no line from these scores more than their plan
        if deal.proof:
            self.learn((), deal.proof)

    def learn(self, moves: Sequence[Move], line: Iterable[Cell] = ()) -> None:
        """Take in a line to the end of the game, which is also a plan for each earlier position."""
        game = [*moves, *play_through(self._board(moves), line)]
        for aim, plans in self._plans.items():
            clears = aim is Aim.CLEARING and not self._board(game).columns
            prospect = Prospect(clears, points=0)
            for move in reversed(game):
                offer = Prospect(prospect.clears, prospect.points + move.points(self.deal.scoring))
                held = plans.get(move.before)
                if held is None or offer > held[1]:
                    held = plans[move.before] = move, offer
                prospect = held[1]

    def learn_written(self, line: Json) -> None:
        """Take in a stored line from the deal. A damaged one is no loss: it can be found again."""
        with suppress(DataError, IllegalMoveError):
            self.learn((), read_line(line, "line"))

    def learn_lost(self, moves: Sequence[Move]) -> None:
        """Take in the solver's proof that nothing clears the board from here."""
        self._lost.add(self._board(moves))

    def question(self, moves: Sequence[Move], seconds: float, aim: Aim) -> Question:
        """A request to the solver to beat the plan from here."""
        known = tuple(move.cell for move in self.plan(moves, aim))
        return Question(self._board(moves), self.deal.scoring, seconds, known, aim is Aim.CLEARING)

    def learn_answer(self, moves: Sequence[Move], answer: Answer) -> None:
        self.learn(moves, answer.line)
        if answer.is_lost:
            self.learn_lost(moves)
        if answer.has_most_points:
            self._solved.add(self._board(moves))

    def plan(self, moves: Sequence[Move], aim: Aim = Aim.CLEARING) -> list[Move]:
        """The best known way to finish, which is empty if none is known."""
        board, plan = self._board(moves), []
        while held := self._plans[aim].get(board):
            plan.append(held[0])
            board = held[0].after
        return plan

    def most_points(self, board: Board) -> int:
        """The most that any known line scores from this position on."""
        held = self._plans[Aim.POINTS].get(board)
        return held[1].points if held else 0

    def is_solved(self, board: Board) -> bool:
        """Whether ``most_points`` is proved to be the most possible."""
        return board in self._solved or not board.groups()

    def outlook(self, moves: Sequence[Move]) -> Outlook:
        board = self._board(moves)
        if self._is_clearable(board):
            return Outlook.YES
        is_lost = 1 in board.count_colours().values() or not board.groups() or board in self._lost
        if is_lost or (self._lost and any(move.before in self._lost for move in moves)):
            return Outlook.NO
        return Outlook.UNKNOWN

    def moves_back_to_clearable(self, moves: Sequence[Move]) -> int | None:
        """How many undos lead to the last earlier position that is known to be clearable."""
        backwards = enumerate(reversed(moves), start=1)
        return next((count for count, move in backwards if self._is_clearable(move.before)), None)

    def clearing_line(self, moves: Sequence[Move]) -> list[Cell]:
        """The clearing line that stays with these moves longest, from the deal on, if any."""
        for count in reversed(range(len(moves) + 1)):
            if self._is_clearable(self._board(moves[:count])):
                return [move.cell for move in [*moves[:count], *self.plan(moves[:count])]]
        return []

    def _is_clearable(self, board: Board) -> bool:
        held = self._plans[Aim.CLEARING].get(board)
        return held[1].clears if held else not board.columns

    def _board(self, moves: Sequence[Move]) -> Board:
        return moves[-1].after if moves else self.deal.board
