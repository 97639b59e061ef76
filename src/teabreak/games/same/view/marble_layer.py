"""The marbles as they are seen. They move by CSS transitions, which a new move can redirect."""

from collections import Counter
from math import dist, sqrt

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.games.same.rules.board import Board, Move

RIPPLE_SECONDS_A_CELL = 0.035
LONGEST_RIPPLE_SECONDS = 0.2
POP_SECONDS = 0.36  # as in tray.css
FALL_WAIT_SECONDS = 0.06  # after the ripple, so that marbles fall into a gap and not onto a pop
FALL_SECONDS = 0.3  # for one cell, with its bounce; further takes as long as under gravity

_GROWING = ({"opacity": 0, "scale": 0.2}, {"opacity": 1, "scale": 1})


class _Marble:
    def __init__(self, row: int, colour: int) -> None:
        self.shown_row = row
        self.element = el(f"div.marble.colour-{colour}")
        self.element.style({"translate": f"0 {-100 * row}%"})


class _Column:
    def __init__(self, place: int, colours: tuple[int, ...] = ()) -> None:
        self.shown_place = place
        self.marbles = [_Marble(row, colour) for row, colour in enumerate(colours)]
        self.element = el("div.column", *(marble.element for marble in self.marbles))
        self.element.style({"translate": f"{100 * place}%"})


class MarbleLayer:
    """Each column is one element, so that closing a gap moves a few elements and not hundreds."""

    def __init__(self, scope: Scope, board: Board, *, pours: bool) -> None:
        self._scope = scope
        self._columns = [_Column(x, colours) for x, colours in enumerate(board.columns)]
        self.element = el("div.marbles", *(column.element for column in self._columns))
        for x, column in enumerate(self._columns if pours else ()):
            column.element.style({"--order": round(x / board.width, 2)})
            column.element.toggle_class("pouring", True)

    def at(self, column: int, row: int) -> Element:
        return self._columns[column].marbles[row].element

    def pop(self, move: Move) -> None:
        """The group bursts in a ripple from the cell that was picked; the rest fall and slide."""
        reach = max(dist(cell, move.cell) for cell in move.group)
        ripple = min(LONGEST_RIPPLE_SECONDS, reach * RIPPLE_SECONDS_A_CELL)
        spent = []
        for x, y in reversed(move.group.cells):
            marble = self._columns[x].marbles.pop(y).element
            marble.style({"animation-delay": f"{ripple * dist((x, y), move.cell) / reach:.3f}s"})
            marble.toggle_class("popping", True)
            spent.append(marble)
        spent += [column.element for column in self._columns if not column.marbles]
        self._columns = [column for column in self._columns if column.marbles]
        # A timer and not a delay in CSS: setting up dozens of falls would hold up the pop's frame.
        wait = 0 if page.prefers_reduced_motion() else ripple + FALL_WAIT_SECONDS
        self._scope.after(wait, self._settle)
        self._scope.after(ripple + POP_SECONDS, lambda: _remove_all(spent))

    def put_back(self, move: Move) -> None:
        """Undo a pop: the others make room, and the group grows back."""
        taken = Counter(x for x, _y in move.group)
        for x, y in move.group:
            if y == 0 and taken[x] == len(move.before.columns[x]):
                self._columns.insert(x, _Column(x))
                self.element.append(self._columns[x].element)
            column, marble = self._columns[x], _Marble(y, move.group.colour)
            column.marbles.insert(y, marble)
            column.element.append(marble.element)
            if not page.prefers_reduced_motion():
                marble.element.animate(_GROWING, 0.25, delay=0.05, easing="ease-out")
        self._settle()

    def _settle(self) -> None:
        """Send each column and marble to where it now belongs."""
        for x, column in enumerate(self._columns):
            if column.shown_place != x:
                timing = (
                    "0.3s var(--slide) 0.06s" if x < column.shown_place else "0.2s var(--slide)"
                )
                _move(column.element, f"{100 * x}%", timing)
                column.shown_place = x
            for y, marble in enumerate(column.marbles):
                if drop := marble.shown_row - y:
                    seconds = FALL_SECONDS * sqrt(sqrt(abs(drop)))
                    timing = f"{seconds:.2f}s var(--fall)" if drop > 0 else "0.2s var(--slide)"
                    _move(marble.element, f"0 {-100 * y}%", timing)
                    marble.shown_row = y


def _remove_all(elements: list[Element]) -> None:
    for element in elements:
        element.remove()


def _move(element: Element, place: str, timing: str) -> None:
    element.style({"transition": f"translate {timing}", "translate": place})
