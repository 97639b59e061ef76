"""Looking back over a finished round: the best score in reach at each move, and what each cost.

Position 0 is the deal, and position n is the board after move n.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from teabreak.games.same.advice import Advice, Outlook
from teabreak.games.same.reasons import Reason, find_reason, named_balls, without
from teabreak.games.same.rules.board import Board, Cell, Move
from teabreak.games.same.rules.scoring import Aim
from teabreak.games.same.solver_messages import Answer, Question

FIRST_SECONDS = 0.1  # for each position, in the first pass over them all
CLEARING_SECONDS = 0.3
CLEARING_QUESTIONS = 5
LATER_SHARE = 1 / 25  # of the review's time, for a position's second search


class MoveCost(NamedTuple):
    """How one move compares with the best that is known."""

    number: int  # from 1
    cost: int  # the best final score before it, less the best after it
    is_proved: bool


class Review:
    def __init__(self, advice: Advice, moves: Sequence[Move]) -> None:
        self.deal = advice.deal
        self.moves = moves
        self._advice = advice
        self._boards = [advice.deal.board, *(move.after for move in moves)]
        points = (move.points(advice.deal.scoring) for move in moves)
        self._scores = list(accumulate(points, initial=0))
        self._seconds_spent = [0.0] * len(self._boards)
        self._clearing_tried: set[int] = set()
        advice.learn(moves)

    def curve(self) -> list[int]:
        """The best known final score at each position. It never rises."""
        positions = zip(self._scores, self._boards, strict=True)
        return [score + self._advice.most_points(board) for score, board in positions]

    @property
    def is_proved(self) -> bool:
        return all(map(self._advice.is_solved, self._boards))

    def costs(self) -> list[MoveCost]:
        solved = [self._advice.is_solved(board) for board in self._boards]
        return [
            MoveCost(number, before - after, solved[number - 1] and solved[number])
            for number, (before, after) in enumerate(pairwise(self.curve()), start=1)
        ]

    def mistakes(self) -> list[MoveCost]:
        """The costliest moves first. None is blamed before the solver has looked at its result."""
        found = [each for each in self.costs() if each.cost and self._is_searched(each.number)]
        return sorted(found, key=lambda each: -each.cost)

    def best_move(self, number: int) -> Move:
        """The best known move in the place of this one."""
        return self.best_line(number - 1)[0]

    def best_line(self, position: int) -> list[Move]:
        """The best known way to finish from a position."""
        return self._advice.plan(self.moves[:position], Aim.POINTS)

    def reason(self, number: int) -> Reason | None:
        """Why a move cost points, if the best lines with it and without it show why."""
        taken = [self.moves[number - 1], *self.best_line(number)]
        return find_reason(taken, self.best_line(number - 1), self.deal.scoring)

    def first_lost(self) -> int | None:
        """The first position from which it is proved that the board cannot be cleared."""
        positions = range(len(self._boards))
        first = bisect_left(positions, True, key=lambda n: self.outlook(n) is Outlook.NO)
        return first if first in positions else None

    def outlook(self, position: int) -> Outlook:
        return self._advice.outlook(self.moves[:position])

    def questions(
        self, seconds: float, clock: Callable[[], float]
    ) -> Iterator[tuple[int, Question, float]]:
        """Each position to search, its question, and the share of the work that is done.

        Give each answer to ``learn`` before taking the next. The first pass covers every position
        however long that takes, backwards, so that each search starts from what the last found.
        """
        began = clock()
        waiting = [n for n in reversed(range(len(self._boards))) if not self._is_searched(n)]
        total = max(seconds, 2 * FIRST_SECONDS * len(waiting))

        def ask(position: int, time: float, aim: Aim) -> tuple[int, Question, float]:
            question = self._advice.question(self.moves[:position], time, aim)
            return position, question, min(1, (clock() - began) / total)

        for position in waiting:
            yield ask(position, FIRST_SECONDS, Aim.POINTS)
        for _ in range(CLEARING_QUESTIONS):
            if (doubtful := self._halfway_to_lost()) is not None:
                self._clearing_tried.add(doubtful)
                yield ask(doubtful, CLEARING_SECONDS, Aim.CLEARING)
        while not self.is_proved and (left := began + total - clock()) > FIRST_SECONDS:
            position = self._most_in_doubt()
            wanted = max(LATER_SHARE * total, 2 * self._seconds_spent[position])
            yield ask(position, min(left, wanted), Aim.POINTS)

    def learn(self, position: int, question: Question, answer: Answer) -> None:
        advice, moves = self._advice, self.moves
        advice.learn_answer(moves[:position], answer)
        if not question.clear_first:
            self._seconds_spent[position] += question.seconds
        # A good line often works just as well after the player's move, which is then no mistake.
        for made in range(position + 1, len(moves)):
            board = self._boards[made]
            before = advice.most_points(board)
            plan = advice.plan(moves[: made - 1], Aim.POINTS)
            if plan[0].after != board:
                advice.learn(moves[:made], _same_balls_after(moves[made - 1], plan))
                if advice.most_points(board) == before:
                    break
        advice.learn(moves)

    def _is_searched(self, position: int) -> bool:
        return self._seconds_spent[position] > 0 or self._advice.is_solved(self._boards[position])

    def _most_in_doubt(self) -> int:
        """A cost is too high if the search after that move was too short, so check large ones."""
        costs = [0, *(each.cost for each in self.costs())]
        usual = 1 + sum(costs) / len(costs)
        unsolved = (n for n, board in enumerate(self._boards) if not self._advice.is_solved(board))
        return max(unsolved, key=lambda n: (costs[n] + usual) / self._seconds_spent[n])

    def _halfway_to_lost(self) -> int | None:
        positions = range(self.first_lost() or 0)
        unknown = [n for n in positions if self.outlook(n) is Outlook.UNKNOWN]
        untried = [n for n in unknown if n not in self._clearing_tried]
        return untried[len(untried) // 2] if untried else None


def _same_balls_after(made: Move, plan: Sequence[Move]) -> Iterator[Cell]:
    """A line from after a move that takes the balls that a plan from before it would take."""
    start = named_balls(made.before)
    planned, actual, board = start, without(start, made.group.cells), made.after
    for move in plan:
        wanted = {planned[x][y] for x, y in move.group}
        planned = without(planned, move.group.cells)
        cells = ((x, y) for x, y in board.cells() if actual[x][y] in wanted)
        if group := next(filter(None, (board.group_at(*cell) for cell in cells)), None):
            yield group.cells[0]
            actual, board = without(actual, group.cells), board.remove(group)
    yield from _any_ending(board)


def _any_ending(board: Board) -> Iterator[Cell]:
    while groups := board.groups():
        yield groups[-1].cells[0]
        board = board.remove(groups[-1])
