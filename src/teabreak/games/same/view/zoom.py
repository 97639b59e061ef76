"""Enlarging a board whose balls are too small for a finger. It then scrolls inside its tray."""

from teabreak.browser import gestures, page
from teabreak.browser.dom import Box, el
from teabreak.browser.gestures import Point
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.same.rules.board import Cell
from teabreak.games.same.view.board_view import BoardView

LARGE_ENOUGH_PIXELS = 44  # a ball of this size needs no zoom; as in style.css
AWKWARD_PIXELS = 32  # below this, a note says that the board zooms
PINCH_RATIO = 1.2


class Zoom:
    def __init__(self, scope: Scope, view: BoardView) -> None:
        self.is_on = False
        self.note = el("p.zoom-note", _("Pinch to zoom"), hidden=True)
        self._view = view
        self._ball_pixels = 0.0
        gestures.on_pinch(scope, view.element, self._pinch)
        scope.watch_size(view.grid.element, self._resized)

    @property
    def is_useful(self) -> bool:
        return self.is_on or self._ball_pixels < LARGE_ENOUGH_PIXELS

    def toggle(self, still: Point | None = None) -> None:
        """The ball at this point stays where it is, or else the one at the cursor."""
        if not self.is_useful:
            return
        grid = self._view.grid
        x, y = still or _middle(grid.at(grid.cursor).box())
        before = grid.element.box()
        self.is_on = not self.is_on
        self._view.element.toggle_class("zoomed", self.is_on)
        after = grid.element.box()
        scale = after.width / before.width
        right = after.left + (x - before.left) * scale - x
        down = after.top + (y - before.top) * scale - y
        gestures.scroll_by(self._view.window, right, down)

    def reveal(self, cell: Cell) -> None:
        """Scroll no further than it takes to show this cell and its neighbours."""
        if self.is_on:
            ball, window = self._view.grid.at(cell).box(), self._view.window.box()
            right = _overhang(ball.left - window.left, ball.width, window.width)
            down = _overhang(ball.top - window.top, ball.height, window.height)
            gestures.scroll_by(self._view.window, right, down)

    def _pinch(self, ratio: float, middle: Point) -> None:
        if ratio < 1 / PINCH_RATIO if self.is_on else ratio > PINCH_RATIO:
            self.toggle(middle)

    def _resized(self, width: float, height: float) -> None:
        self._ball_pixels = width / self._view.board.width
        self.note.show(self._ball_pixels < AWKWARD_PIXELS and page.is_touch_screen())


def _middle(box: Box) -> Point:
    return box.left + box.width / 2, box.top + box.height / 2


def _overhang(start: float, size: float, room: float) -> float:
    return min(start - size, 0) + max(start + 2 * size - room, 0)
