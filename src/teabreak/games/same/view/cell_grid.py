"""The unseen grid over the marbles, which takes the pointer, the focus and the screen reader.

Its cells never move, so it is right at once while the marbles beneath are still falling.
"""

from collections.abc import Callable
from itertools import zip_longest

from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.same.marbles import MARBLES
from teabreak.games.same.rules.board import Board, Cell
from teabreak.shell.widgets.grid import Grid


class CellGrid:
    """The shell's grid, with rows counted from the bottom and cells named for their balls."""

    def __init__(self, scope: Scope, board: Board) -> None:
        self.on_press: Callable[[Cell], object] = lambda cell: None
        self.on_focus: Callable[[Cell], object] = lambda cell: None
        self._names = {0: _("empty")} | {colour: _(each.name) for colour, each in MARBLES.items()}
        self._board = Board((), board.width, board.height)
        self._described: Cell | None = None
        rows = [
            [el("div", role="gridcell", aria_label=self._names[0]) for _x in range(board.width)]
            for _y in range(board.height)
        ]
        self._grid = Grid(
            scope,
            rows,
            _("Board"),
            on_press=lambda place: self.on_press(self._flip(place)),
            on_focus=lambda place: self.on_focus(self._flip(place)),
        )
        self.element = self._grid.element
        self.element.set(class_="cells", aria_multiselectable=True)
        self.move_cursor((0, 0))
        self.show(board)

    @property
    def cursor(self) -> Cell:
        return self._flip(self._grid.cursor)

    def at(self, cell: Cell) -> Element:
        return self._grid.at(self._flip(cell))

    def cell_of(self, event: Event) -> Cell | None:
        place = self._grid.place_of(event)
        return self._flip(place) if place else None

    def cell_at(self, position: tuple[float, float]) -> Cell | None:
        """The cell under a point of the window. A finger's events all go to where it came down."""
        box, board = self.element.box(), self._board
        across, down = (position[0] - box.left) / box.width, (position[1] - box.top) / box.height
        is_inside = 0 <= across < 1 and 0 <= down < 1
        return (
            self._flip((int(across * board.width), int(down * board.height))) if is_inside else None
        )

    def move_cursor(self, cell: Cell) -> None:
        self._grid.move_cursor(self._flip(cell))

    def focus(self, cell: Cell) -> None:
        self._grid.focus(self._flip(cell))

    def describe(self, cell: Cell, label: str | None) -> None:
        """One cell at a time may have a fuller label than its colour."""
        if before := self._described:
            self.at(before).set(aria_label=self._names[self._board.colour_at(*before) or 0])
        self._described = cell if label else None
        if label:
            self.at(cell).set(aria_label=label)

    def show(self, board: Board) -> None:
        """Relabel the cells that differ from the last board."""
        self.describe(self.cursor, None)
        columns = zip_longest(self._board.columns, board.columns, fillvalue=())
        for x, (was, now) in enumerate(columns):
            for y, (old, new) in enumerate(zip_longest(was, now, fillvalue=0)):
                if old != new:
                    cell = self.at((x, y))
                    cell.set(aria_label=self._names[new], data_colour=new or None)
                    if not (old and new):
                        cell.set(data_col=x if new else None, data_row=y if new else None)
        self._board = board

    def _flip(self, cell: Cell) -> Cell:
        return cell[0], self._board.height - 1 - cell[1]
