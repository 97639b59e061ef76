"""The player's mouse and keys on the board. A finger is passed on to ``TouchInput``."""

from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.games.same.rules.board import Cell
from teabreak.games.same.view import words
from teabreak.games.same.view.board_view import BoardView
from teabreak.games.same.view.touch_input import DOUBLE_CLICK_SECONDS, TouchInput
from teabreak.games.same.view.zoom import Zoom


class BoardInput:
    def __init__(
        self, scope: Scope, view: BoardView, zoom: Zoom, play: Callable[[Cell], object]
    ) -> None:
        self._view = view
        self._zoom = zoom
        self._grid = grid = view.grid
        self._play = play
        self._hovered: Cell | None = None
        self._is_touching = False
        self._uses_keys = False
        self._played_at = float("-inf")
        grid.on_press, grid.on_focus = self._take, self._focus
        scope.listen(grid.element, "pointerdown pointermove", self._point)
        scope.listen(grid.element, "pointerleave", self._leave)
        scope.listen(grid.element, "click", self._click)
        scope.listen(grid.element, "keydown", self._press)
        scope.listen(grid.element, "focusout", self._blur)
        TouchInput(scope, view, self._take)

    def follow_board(self) -> None:
        """The marbles have moved under a still pointer or cursor."""
        if self._uses_keys and self._grid.element.has_focus:
            self._go_to(self._nearest_ball(self._grid.cursor))
        elif self._hovered:
            self._view.light_at(self._hovered, once_settled=True)

    def suggest(self, cell: Cell) -> None:
        """Have the cursor wait here, so that a hint is one key press from being taken."""
        if self._uses_keys and self._grid.element.has_focus:
            self._go_to(cell)
        else:
            self._grid.move_cursor(cell)
            self._zoom.reveal(cell)

    def _go_to(self, cell: Cell) -> None:
        self._grid.focus(cell)
        self._show_cursor(cell)

    def _show_cursor(self, cell: Cell) -> None:
        self._uses_keys, self._hovered = True, None
        self._zoom.reveal(cell)
        self._view.light_at(cell)
        group = self._view.lit
        self._grid.describe(cell, words.group(group, self._view.scoring) if group else None)

    def _point(self, event: Event) -> None:
        self._uses_keys = False
        self._is_touching = event.is_touch
        cell = None if event.is_touch else self._grid.cell_of(event)
        if cell != self._hovered:
            self._hovered = cell
            self._view.light_at(cell)

    def _leave(self, event: Event) -> None:
        if not event.is_touch and not self._uses_keys:
            self._hovered = None
            self._view.light_at(None)

    def _click(self, event: Event) -> None:
        if self._is_touching and event.clicks:  # The finger's lift has played it already.
            return
        is_slip = event.clicks > 1 and event.seconds - self._played_at < DOUBLE_CLICK_SECONDS
        if (cell := self._grid.cell_of(event)) and not is_slip:
            self._grid.move_cursor(cell)
            self._take(cell)

    def _take(self, cell: Cell) -> None:
        if self._play(cell):
            self._played_at = page.now()
        else:
            self._view.light_at(None)
            self._view.nudge(cell)

    def _focus(self, cell: Cell) -> None:
        if self._grid.at(cell).closest(":focus-visible[role=gridcell]"):
            self._show_cursor(cell)

    def _blur(self, event: Event) -> None:
        if self._uses_keys:
            self._view.light_at(None)

    def _press(self, event: Event) -> None:
        if (key := event.shortcut) in ("g", "Shift+g"):
            event.prevent_default()
            self._go_to_next_group(1 if key == "g" else -1)
        elif key != "Tab":
            self._show_cursor(self._grid.cursor)

    def _go_to_next_group(self, step: int) -> None:
        firsts = [group.cells[0] for group in self._view.board.groups()][::step]
        here = self._view.lit.cells[0] if self._view.lit else self._grid.cursor
        beyond = [cell for cell in firsts if (cell > here if step > 0 else cell < here)]
        if firsts:
            self._go_to((beyond or firsts)[0])

    def _nearest_ball(self, cell: Cell) -> Cell:
        columns = self._view.board.columns or ((0,),)
        column = min(cell[0], len(columns) - 1)
        return column, min(cell[1], len(columns[column]) - 1)
