"""Why a move cost points, worked out from two lines of play that start on the same board."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from teabreak.games.same.rules.board import Board, Cell, Move
from teabreak.games.same.rules.scoring import Scoring

Balls: TypeAlias = list[list[Cell]]  # a board's columns, with each ball named by where it began


class Cause(Enum):
    STRANDED = auto()  # It left one ball of its colour, where the better line clears the board.
    BONUS = auto()  # Only the better line clears the board.
    EARLY = auto()  # In the better line all its balls are part of a larger group.
    SPLIT = auto()  # It broke up a group that the better line keeps whole.
    GATHERS = auto()  # The better line makes a larger group of some colour.


class Reason(NamedTuple):
    cause: Cause
    colour: int
    larger: int = 0  # balls in the better line's largest group of that colour


def find_reason(taken: Sequence[Move], better: Sequence[Move], scoring: Scoring) -> Reason | None:
    """Both lines run to the end. A reason must account for half of their difference, or more."""
    made = taken[0]
    cost = _points(better, scoring) - _points(taken, scoring)
    if cost <= 0:
        return None
    loses_clear = taken[-1].after.columns and not better[-1].after.columns
    if loses_clear and 2 * scoring.clearing_bonus >= cost:
        is_stranded = made.after.count_colours()[made.group.colour] == 1
        return Reason(Cause.STRANDED if is_stranded else Cause.BONUS, made.group.colour)

    theirs, ours = _largest_groups(better), _largest_groups(taken)

    def gain(colour: int) -> int:
        """The lesser of what its largest group gains, and what the colour gains in all."""
        smaller = scoring.points(len(ours[colour])) if colour in ours else 0
        in_all = _points(better, scoring, colour) - _points(taken, scoring, colour)
        return min(scoring.points(len(theirs[colour])) - smaller, in_all)

    colour = max(theirs, key=gain)
    if 2 * gain(colour) < cost:
        return None
    if theirs[colour].issuperset(made.group):
        cause = Cause.EARLY
    else:
        cause = Cause.SPLIT if _splits(made, theirs[colour]) else Cause.GATHERS
    return Reason(cause, colour, len(theirs[colour]))


def named_balls(board: Board) -> Balls:
    return [[(x, y) for y in range(len(column))] for x, column in enumerate(board.columns)]


def without(balls: Balls, cells: Sequence[Cell]) -> Balls:
    """The cells must be in sorted order, as a group's are."""
    columns = list(balls)
    for x, y in reversed(cells):
        columns[x] = columns[x][:y] + columns[x][y + 1 :]
    return [column for column in columns if column]


def _points(line: Sequence[Move], scoring: Scoring, colour: int | None = None) -> int:
    if colour is None:
        return sum(move.points(scoring) for move in line)
    return sum(scoring.points(len(move.group)) for move in line if move.group.colour == colour)


def _largest_groups(line: Sequence[Move]) -> dict[int, set[Cell]]:
    """For each colour, the balls of the largest group that a line takes."""
    balls = named_balls(line[0].before)
    largest: dict[int, set[Cell]] = {}
    for move in line:
        if len(move.group) > len(largest.get(move.group.colour, ())):
            largest[move.group.colour] = {balls[x][y] for x, y in move.group}
        balls = without(balls, move.group.cells)
    return largest


def _splits(made: Move, wanted: set[Cell]) -> bool:
    """Whether a move parts some group of the wanted balls."""
    balls = without(named_balls(made.before), made.group.cells)
    after = [{balls[x][y] for x, y in group} for group in made.after.groups()]
    before = (group for group in made.before.groups() if wanted.issuperset(group))
    return any(not any(each.issuperset(group) for each in after) for group in before)
