"""A position: columns of coloured balls, the groups that they form, and moves.

``notation`` is imported only where it is used, so that a game opens without it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple, TypeAlias

from teabreak.core.translation import _
from teabreak.engine.game import IllegalMoveError
from teabreak.games.same.rules.limits import BoardError
from teabreak.games.same.rules.scoring import Scoring

Cell: TypeAlias = tuple[int, int]  # column from the left and row from the bottom, both from 0


@dataclass(frozen=True)
class Group:
    """Two or more balls of one colour, joined side to side. Its cells are in sorted order."""

    colour: int
    cells: tuple[Cell, ...]

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)


@dataclass(frozen=True, repr=False)
class Board:
    """Balls at rest in a tray of ``width`` × ``height`` cells. The tray never shrinks.

    ``columns`` runs from the left and has no empty column. Each holds colours, 1 to 9, from the
    bottom. ``len(board)`` is the number of balls.
    """

    columns: tuple[tuple[int, ...], ...]
    width: int
    height: int

    @staticmethod
    def parse(text: str | bytes) -> "Board":
        """Read a grid, top row first, or a Tatham game ID or save file. Raises ``BoardError``."""
        return read_board(text)[0]

    @staticmethod
    def from_rows(rows: list[list[int]]) -> "Board":
        """The reverse of ``rows``. Any ball above a gap falls."""
        columns = (tuple(filter(None, column)) for column in zip(*reversed(rows), strict=True))
        return Board(tuple(filter(None, columns)), len(rows[0]), len(rows))

    def colour_at(self, column: int, row: int) -> int | None:
        """The colour of the ball in this cell, if there is one."""
        if 0 <= column < len(self.columns) and 0 <= row < len(self.columns[column]):
            return self.columns[column][row]
        return None

    def cells(self) -> list[Cell]:
        """Where the balls are, a column at a time."""
        return [(x, y) for x, column in enumerate(self.columns) for y in range(len(column))]

    def count_colours(self) -> Counter[int]:
        """How many balls there are of each colour."""
        return Counter(chain.from_iterable(self.columns))

    def commonest_colour(self) -> int:
        """The colour with the most balls, which is the one to save. There must be a ball."""
        return self.count_colours().most_common(1)[0][0]

    def group_at(self, column: int, row: int) -> Group | None:
        """The group that this cell is part of. An empty cell or a lone ball has none."""
        colour = self.colour_at(column, row)
        if colour is None:
            return None
        cells = self._flood((column, row), set())
        return Group(colour, tuple(sorted(cells))) if len(cells) > 1 else None

    def groups(self) -> tuple[Group, ...]:
        """Every group, in the order of their first cells."""
        return self._groups

    def remove(self, group: Group | None) -> "Board":
        """The board once the group has gone, balls have fallen and empty columns have closed."""
        if not group or self.group_at(*group.cells[0]) != group:
            raise IllegalMoveError("that is not a group on this board")
        columns = list(self.columns)
        for column, row in reversed(group.cells):
            columns[column] = columns[column][:row] + columns[column][row + 1 :]
        return Board(tuple(filter(None, columns)), self.width, self.height)

    def rows(self) -> list[list[int]]:
        """The whole tray with the top row first, and 0 for an empty cell."""
        return [
            [self.colour_at(column, row) or 0 for column in range(self.width)]
            for row in reversed(range(self.height))
        ]

    def game_id(self, scoring: Scoring = Scoring.TATHAM_2) -> str:
        """The Tatham game ID. His game has only ``s1`` and ``s2``, so others are written ``s2``."""
        from teabreak.games.same.rules import notation

        return notation.write_game_id(self.rows(), scoring)

    def __len__(self) -> int:
        return sum(map(len, self.columns))

    def __str__(self) -> str:
        return "\n".join("".join(str(cell or ".") for cell in row) for row in self.rows())

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"

    @cached_property
    def _groups(self) -> tuple[Group, ...]:
        seen: set[Cell] = set()
        return tuple(
            Group(self.columns[cell[0]][cell[1]], tuple(sorted(cells)))
            for cell in self.cells()
            if cell not in seen and len(cells := self._flood(cell, seen)) > 1
        )

    def _flood(self, start: Cell, seen: set[Cell]) -> list[Cell]:
        """The cells joined to ``start`` by its colour. They are added to ``seen``."""
        columns, width = self.columns, len(self.columns)
        colour = columns[start[0]][start[1]]
        seen.add(start)
        found = [start]
        for column, row in found:  # grows as it is read
            for x, y in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
                is_ball = 0 <= x < width and 0 <= y < len(columns[x])
                if is_ball and columns[x][y] == colour and (x, y) not in seen:
                    seen.add((x, y))
                    found.append((x, y))
        return found


@dataclass(frozen=True)
class Move:
    """The removal of a group, which the player picked by one of its cells."""

    before: Board
    cell: Cell
    group: Group
    after: Board

    def points(self, scoring: Scoring) -> int:
        """What the move scores, with the bonus if it empties the board."""
        bonus = 0 if self.after.columns else scoring.clearing_bonus
        return scoring.points(len(self.group)) + bonus


class WrittenBoard(NamedTuple):
    """A board of a text. A game ID also names a scoring, and a save file may hold moves."""

    dealt: Board
    scoring: Scoring | None
    moves: tuple[Move, ...]
    line: int

    @property
    def position(self) -> Board:
        """Where a saved game stands. One that is over gives its deal instead."""
        return self.moves[-1].after if self.moves and self.moves[-1].after.groups() else self.dealt


def read_boards(text: str | bytes) -> list[WrittenBoard]:
    """Every board of a text. There is at least one, or it raises ``BoardError``."""
    from teabreak.games.same.rules import notation

    boards = []
    for entry in notation.read(text):
        board = Board.from_rows(entry.rows)
        try:
            moves = tuple(play_through(board, entry.moves))
        except IllegalMoveError as error:
            raise BoardError(_("The moves in this save file do not fit its board.")) from error
        boards.append(WrittenBoard(board, entry.scoring, moves, entry.line))
    return boards


def read_board(text: str | bytes) -> tuple[Board, Scoring | None]:
    """The one board of a text, and the scoring if the text names one."""
    first, *others = read_boards(text)
    if others:
        message = _("Line {line} starts a second board. Give one board at a time.")
        raise BoardError(message.format(line=others[0].line))
    return first.position, first.scoring


def play_through(board: Board, line: Iterable[Cell]) -> Iterator[Move]:
    """Each move of a line in turn. One that names no group raises ``IllegalMoveError``."""
    for cell in line:
        group = board.group_at(*cell)
        if group is None:
            raise IllegalMoveError(f"there is no group at column {cell[0]}, row {cell[1]}")
        move = Move(board, cell, group, board.remove(group))
        yield move
        board = move.after
