"""The tree's own layer: wood and hanging leaves, painted once and then only patched."""

from collections.abc import Iterable, Sequence
from math import ceil, floor

from teabreak.browser.canvas import Canvas, Painter, path
from teabreak.browser.dom import el
from teabreak.games.leaves.rules.field import FIELD
from teabreak.games.leaves.rules.tree import ROOT, Tree
from teabreak.games.leaves.view import wood
from teabreak.games.leaves.view.art import BLOSSOM
from teabreak.games.leaves.view.looks import Look

MARGIN = 50  # units of canvas around the field, for glows and the heart

_WOOD_SECONDS = 1.5
_LEAFING_SECONDS = (1.15, 2.1)  # when the first and the last leaf begin
_SPROUT_SECONDS = 0.45
_GROWING_SECONDS = _LEAFING_SECONDS[1] + _SPROUT_SECONDS

_MOST_PATCHES = 4  # More cost as much as painting the whole tree.
_LEAF_REACH = 0.56  # of its size from its middle, whichever way it is turned


def fit_to_field(canvas: Canvas, pixels: int, rise: int) -> None:
    """Make the canvas this many pixels wide, and draw on it in the field's units."""
    span = FIELD + 2 * MARGIN
    canvas.resize(span, span + rise, pixels / span)
    canvas.context.translate(MARGIN, MARGIN + rise)


class Crown:
    def __init__(self, painter: Painter) -> None:
        self.canvas = Canvas(el("canvas", aria_hidden=True))
        self._painter = painter
        self._wood = Canvas()  # kept apart, to show again where a leaf has gone
        self._strokes: list[wood.Stroke] = []
        self._strokes_drawn = 0
        self._looks: list[Look] = []
        self._hanging: dict[int, Look] = {}  # in the order painted
        self._sprouting: dict[int, float] = {}  # the age at which each begins
        self._age = 0.0  # seconds
        self._blossoms: list[Look] = []
        self._rise = 0

    def plant(self, tree: Tree, looks: list[Look], hanging: Iterable[int]) -> None:
        """Show a grown tree, with these leaves on it."""
        self._strokes = wood.strokes(tree)
        self._strokes_drawn = len(self._strokes)
        self._looks, self._sprouting, self._blossoms = looks, {}, []
        self._hanging = {number: looks[number] for number in sorted(hanging)}
        self._age = _GROWING_SECONDS
        self._repaint()

    def sow(self, tree: Tree, looks: list[Look]) -> None:
        """Start a tree from the ground."""
        self._strokes, self._strokes_drawn = wood.strokes(tree), 0
        self._looks, self._hanging, self._blossoms = looks, {}, []
        self._age = 0
        first, last = _LEAFING_SECONDS
        ways = [leaf.home.distance_to(ROOT) / FIELD for leaf in tree.leaves]
        self._sprouting = {
            number: first + (last - first) * min(1, 0.7 * way**2 + 0.4 * number / len(ways))
            for number, way in enumerate(ways)
        }
        self._repaint()

    def refill(self) -> None:
        """Let every missing leaf sprout now."""
        self.blossom(0)
        for number in range(len(self._looks)):
            if number not in self._hanging:
                self._sprouting.setdefault(number, self._age)

    def blossom(self, count: int) -> list[Look]:
        """Have this many blossoms open. Those that close are returned."""
        closed, self._blossoms = self._blossoms[count:], self._blossoms[:count]
        if len(closed) > _MOST_PATCHES:
            self._patch_all()
        else:
            for look in closed:
                self._patch_around([look])
        for look in self._looks[len(self._blossoms) : count]:
            self._blossoms.append(look._replace(hanging_sprite=BLOSSOM))
            self._paint(self._blossoms[-1].row())
        return closed

    def reshape(self, tree: Tree, looks: list[Look]) -> None:
        """The same tree has another height. ``resize`` must follow."""
        self._strokes, self._looks = wood.strokes(tree), looks
        self._hanging = {number: looks[number] for number in self._hanging}
        count = len(self._blossoms)
        self._blossoms = [look._replace(hanging_sprite=BLOSSOM) for look in looks[:count]]

    def resize(self, pixels: int, rise: int) -> None:
        self._rise = rise
        fit_to_field(self._wood, pixels, rise)
        fit_to_field(self.canvas, pixels, rise)
        self._repaint()

    @property
    def seconds_to_grow(self) -> float:
        return max(0, _GROWING_SECONDS - self._age)

    def grow(self, seconds: float) -> list[float]:
        """Let time pass. The leaves still sprouting come back as rows for the painter."""
        if not self._sprouting:
            return []
        self._age += seconds
        due = sum(stroke.due * _WOOD_SECONDS <= self._age for stroke in self._strokes)
        if due > self._strokes_drawn:
            for stroke in self._strokes[self._strokes_drawn : due]:
                wood.draw_stroke(self._wood.context, stroke)
            self._strokes_drawn = due
            self._patch_all()
        rows: list[float] = []
        grown = []
        for number, begins in self._sprouting.items():
            share = (self._age - begins) / _SPROUT_SECONDS
            if share >= 0.999:
                grown.append(number)
            elif share > 0:
                rows += self._looks[number].row(share * (2 - share))
        self.hang(grown)
        return rows

    def finish_growing(self) -> None:
        self.grow(_GROWING_SECONDS)

    def hang(self, numbers: Iterable[int]) -> None:
        rows: list[float] = []
        for number in numbers:
            self._sprouting.pop(number, None)
            self._hanging[number] = self._looks[number]
            rows += self._looks[number].row()
        self._paint(rows)

    def pluck(self, numbers: Iterable[int]) -> None:
        """Take away leaves that hang close together."""
        gone = []
        for number in numbers:
            self._sprouting.pop(number, None)
            if number in self._hanging:
                gone.append(self._hanging.pop(number))
        if gone:
            self._patch_around(gone)

    def _paint(self, rows: Sequence[float]) -> None:
        """There are no sprites before the first ``resize``, which paints everything."""
        if self._wood.width:
            self._painter.paint(self.canvas, rows)

    def _repaint(self) -> None:
        self._wood.clear()
        wood.draw_roots(self._wood.context)
        for stroke in self._strokes[: self._strokes_drawn]:
            wood.draw_stroke(self._wood.context, stroke)
        self._patch_all()

    def _patch_around(self, looks: Sequence[Look]) -> None:
        reach = _LEAF_REACH * max(look.size for look in looks)
        xs, ys = [look.x for look in looks], [look.y for look in looks]
        self._patch(min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach)

    def _patch_all(self) -> None:
        self._patch(-MARGIN, -MARGIN - self._rise, FIELD + MARGIN, FIELD + MARGIN)

    def _patch(self, left: float, top: float, right: float, bottom: float) -> None:
        """Paint a box afresh. Its edges fall on whole pixels, or they would leave seams."""
        if not self._wood.width:
            return
        context, density = self.canvas.context, self.canvas.width / (FIELD + 2 * MARGIN)
        above = MARGIN + self._rise
        x, y = floor((left + MARGIN) * density), floor((top + above) * density)
        width, height = ceil((right + MARGIN) * density) - x, ceil((bottom + above) * density) - y
        context.save()
        context.resetTransform()
        context.clip(path(f"M{x} {y}h{width}v{height}h{-width}Z"))
        context.clearRect(x, y, width, height)
        context.drawImage(self._wood.node, 0, 0)
        context.setTransform(density, 0, 0, density, MARGIN * density, above * density)
        rows: list[float] = []
        near = 38  # units; no leaf reaches further
        left, top, right, bottom = left - near, top - near, right + near, bottom + near
        for look in (*self._hanging.values(), *self._blossoms):
            if left < look.x < right and top < look.y < bottom:
                rows += look.row()
        self._paint(rows)
        context.restore()
