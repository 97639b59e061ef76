"""Random boards, and boards that look just as random but can always be cleared.

The usual way to deal a clearable board is to play backwards, pushing groups into an empty tray.
That leaves more and larger groups than chance would. Here a random board is played forwards
instead, and whenever groups run short, one ball is repainted to match its neighbour, as if it had
been dealt that way. By then the balls have fallen and slid, so the two need not have been
neighbours in the deal, whose groups stay just as chance made them.

The daily boards come from this module, so a change to what it deals changes them for everyone.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from teabreak.core.dice import Dice
from teabreak.games.same.rules.board import Board, Cell

Ball: TypeAlias = int  # its place in the deal: column × height + row
Columns: TypeAlias = list[tuple[Ball, ...]]

_LOOKS = 16  # at random balls, before a position counts as a dead end
_LOOKS_BEFORE_REPAINTING = 2
# Only a ball that is lone in the deal, and stays so, is repainted. Where that keeps failing, as on
# a tiny board with many colours, a repaint may make or break one match there, and later two.
_DEAD_ENDS_PER_TRACE = 70
_MOST_DEAD_ENDS = 3 * _DEAD_ENDS_PER_TRACE


def random_board(width: int, height: int, colours: int, dice: Dice) -> Board:
    return _drawn_board(width, height, range(1, colours + 1), dice)


def _drawn_board(width: int, height: int, bag: Sequence[int], dice: Dice) -> Board:
    columns = (tuple(dice.choice(bag) for _ in range(height)) for _ in range(width))
    return Board(tuple(columns), width, height)


def clearable_board(
    width: int, height: int, bag: Sequence[int], dice: Dice
) -> tuple[Board, tuple[Cell, ...]]:
    """A board whose balls are drawn from the bag's colours, and the moves that clear it."""
    while True:
        trial = _TrialGame(_drawn_board(width, height, bag, dice), dice)
        if trial.clear():
            return trial.board(), tuple(step.cell for step in trial.steps)


class _Step(NamedTuple):
    cell: Cell
    before: Columns
    bystanders: list[Ball]  # those that touched the group and stayed


class _TrialGame:
    """A game in which a ball may still change colour, if that spoils no move already made."""

    def __init__(self, board: Board, dice: Dice) -> None:
        self._dice = dice
        self._height = height = board.height
        self._colour = [colour for column in board.columns for colour in column]
        # A ball that stood beside a red group as it went cannot be red: it would have gone too.
        self._barred: list[list[int]] = [[] for _ in self._colour]
        self._dealt = [tuple(range(x * height, (x + 1) * height)) for x in range(board.width)]
        self._columns = self._dealt
        self.steps: list[_Step] = []

    def board(self) -> Board:
        columns = tuple(tuple(self._colour[ball] for ball in column) for column in self._dealt)
        return Board(columns, len(columns), self._height)

    def clear(self) -> bool:
        """Play to the end, going further back at each dead end. False if that does not help."""
        dead_ends = furthest = 0
        while self._columns:
            if cell := self._find_or_make_group(most_traces=dead_ends // _DEAD_ENDS_PER_TRACE):
                self._remove(cell)
                if len(self.steps) > furthest:
                    dead_ends, furthest = 0, len(self.steps)
                continue
            dead_ends += 1
            if dead_ends > _MOST_DEAD_ENDS:
                return False
            for _ in range(min(dead_ends // 2 + 1, len(self.steps))):
                self._take_back()
        return True

    def _find_or_make_group(self, most_traces: int) -> Cell | None:
        """Look at balls at random until one is in a group, or can be repainted into one."""
        columns, colour = self._columns, self._colour
        for look in range(_LOOKS):
            # Favour tall columns: one left standing alone is hard to clear without a trace.
            one, other = self._dice.below(len(columns)), self._dice.below(len(columns))
            column = one if len(columns[one]) >= len(columns[other]) else other
            row = self._dice.below(len(columns[column]))
            ball = columns[column][row]
            around = [colour[columns[x][y]] for x, y in _beside(columns, column, row)]
            if colour[ball] in around:
                return column, row
            for wanted in around if look >= _LOOKS_BEFORE_REPAINTING else ():
                if wanted not in self._barred[ball] and self._traces(ball, wanted) <= most_traces:
                    colour[ball] = wanted
                    return column, row
        return None

    def _traces(self, ball: Ball, wanted: int) -> int:
        """How many matches between neighbours in the deal a repaint would make or break."""
        beside = _beside(self._dealt, *divmod(ball, self._height))
        around = [self._colour[self._dealt[x][y]] for x, y in beside]
        return around.count(wanted) + around.count(self._colour[ball])

    def _remove(self, cell: Cell) -> None:
        columns = self._columns
        colour = self._colour[columns[cell[0]][cell[1]]]
        group, bystanders = [cell], []
        for member in group:  # grows as it is read
            for x, y in _beside(columns, *member):
                if self._colour[columns[x][y]] != colour:
                    bystanders.append(columns[x][y])
                elif (x, y) not in group:
                    group.append((x, y))
        for ball in bystanders:
            self._barred[ball].append(colour)
        self.steps.append(_Step(cell, columns, bystanders))
        after = list(columns)
        for x, y in sorted(group, reverse=True):
            after[x] = after[x][:y] + after[x][y + 1 :]
        self._columns = [column for column in after if column]

    def _take_back(self) -> None:
        step = self.steps.pop()
        self._columns = step.before
        for ball in step.bystanders:
            self._barred[ball].pop()


def _beside(columns: Columns, column: int, row: int) -> list[Cell]:
    cells = []
    if column + 1 < len(columns) and row < len(columns[column + 1]):
        cells.append((column + 1, row))
    if row + 1 < len(columns[column]):
        cells.append((column, row + 1))
    if column and row < len(columns[column - 1]):
        cells.append((column - 1, row))
    if row:
        cells.append((column, row - 1))
    return cells
