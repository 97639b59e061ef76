"""A board as a grid for the keyboard and screen readers. Tab stops at one cell, the cursor."""

from collections.abc import Callable, Sequence

from teabreak.browser.dom import Element, el
from teabreak.browser.events import ARROWS, Event
from teabreak.browser.scope import Scope

Place = tuple[int, int]  # the column from the left and the row from the top

_FAR = 10_000
_STEPS = {
    **ARROWS,
    "Home": (-_FAR, 0),
    "End": (_FAR, 0),
    "PageUp": (0, -_FAR),
    "PageDown": (0, _FAR),
}


class Grid:
    """``rows`` hold what takes the focus: a ``gridcell``, or a button that is put inside one.

    ``on_press`` hears of Enter and Space. Pointers are the game's affair; ``place_of`` helps.
    """

    def __init__(
        self,
        scope: Scope,
        rows: Sequence[Sequence[Element]],
        label: str,
        *,
        on_press: Callable[[Place], object],
        on_focus: Callable[[Place], object] | None = None,
        takes_arrows: bool = True,
    ) -> None:
        self.cursor: Place = (0, 0)
        self._rows = [list(row) for row in rows]
        self._on_press = on_press
        self._on_focus = on_focus
        self._takes_arrows = takes_arrows
        are_cells = rows[0][0].get("role") == "gridcell"
        self.element = el("div.grid", role="grid", aria_label=label)
        for row in rows:
            for target in () if are_cells else row:
                target.set(tabindex=-1)
            cells = row if are_cells else [el("div", each, role="gridcell") for each in row]
            self.element.append(el("div", *cells, role="row"))
        self.move_cursor(self.cursor)
        scope.listen(self.element, "focusin", self._follow_focus)
        scope.listen(self.element, "keydown", self._press)

    def at(self, place: Place) -> Element:
        return self._rows[place[1]][place[0]]

    def replace(self, place: Place, target: Element) -> None:
        """Put another element inside a cell. It takes over the cursor and the focus."""
        old = self.at(place)
        had_focus = old.has_focus
        target.set(tabindex=old.get("tabindex"))
        old.replace_with(target)
        self._rows[place[1]][place[0]] = target
        if had_focus:
            target.focus()

    def place_of(self, event: Event) -> Place | None:
        """The cell that an event happened in."""
        cell = event.closest("[role=gridcell]")
        row = cell and cell.closest("[role=row]")
        return (cell.index, row.index) if cell and row else None

    def move_cursor(self, place: Place) -> None:
        self.at(self.cursor).set(tabindex=-1)
        self.at(place).set(tabindex=0)
        self.cursor = place

    def focus(self, place: Place | None = None) -> None:
        self.move_cursor(place or self.cursor)
        self.at(self.cursor).focus()

    def _follow_focus(self, event: Event) -> None:
        if place := self.place_of(event):
            self.move_cursor(place)
            if self._on_focus:
                self._on_focus(place)

    def _press(self, event: Event) -> None:
        key = event.shortcut
        if key in ("Enter", " "):
            event.prevent_default()
            if not event.is_repeat:
                self._on_press(self.cursor)
        elif key in _STEPS and self._takes_arrows:
            event.prevent_default()
            (column, row), (right, down) = self.cursor, _STEPS[key]
            row = min(max(row + down, 0), len(self._rows) - 1)
            self.focus((min(max(column + right, 0), len(self._rows[row]) - 1), row))
