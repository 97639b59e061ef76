"""A finger on the board: pressing shows a group, lifting removes it, and sliding off cancels."""

from collections.abc import Callable

from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.games.same.rules.board import Cell, Group
from teabreak.games.same.view import words
from teabreak.games.same.view.board_view import BoardView
from teabreak.games.same.view.options import ONE_TAP
from teabreak.shell import sound
from teabreak.shell.widgets import notices

# The second half of a double click or tap would take marbles that have not yet been seen to land.
DOUBLE_CLICK_SECONDS = 0.25


class TouchInput:
    def __init__(self, scope: Scope, view: BoardView, take: Callable[[Cell], object]) -> None:
        self._view = view
        self._take = take
        self._finger: int | None = None
        self._selected: Group | None = None  # by the first of two taps
        self._last_lift: tuple[Cell | None, float] = None, 0
        grid = view.grid.element
        scope.listen(grid, "pointerdown", self._press)
        scope.listen(grid, "pointermove", self._slide)
        scope.listen(grid, "pointerup", self._lift)
        scope.listen(grid, "pointercancel", lambda event: self._cancel())  # it scrolls instead

    def _press(self, event: Event) -> None:
        if not event.is_touch:
            return
        cell = self._view.grid.cell_at(event.position)
        last_cell, lifted_at = self._last_lift
        is_slip = cell == last_cell and event.seconds - lifted_at < DOUBLE_CLICK_SECONDS
        if not event.is_primary:  # a pinch
            self._cancel()
        elif not (is_slip and ONE_TAP.get()):
            self._finger, self._selected = event.pointer, self._view.lit
            self._view.light_at(cell)

    def _slide(self, event: Event) -> None:
        if event.pointer == self._finger:
            self._view.light_at(self._view.grid.cell_at(event.position))

    def _lift(self, event: Event) -> None:
        if event.pointer != self._finger:
            return
        view = self._view
        cell = view.grid.cell_at(event.position)
        self._finger, self._last_lift = None, (cell, event.seconds)
        view.light_at(cell)
        if cell is None:
            return
        view.grid.move_cursor(cell)
        if view.lit is None or view.lit == self._selected or ONE_TAP.get():
            self._take(cell)
        else:
            sound.play("select")
            notices.announce(words.group(view.lit, view.scoring))

    def _cancel(self) -> None:
        if self._finger is not None:
            self._finger = None
            self._view.light_at(None)
