"""The branches as curved, tapering strokes, in the order in which they grow."""

from dataclasses import dataclass
from math import exp

from teabreak.browser.canvas import Context, path
from teabreak.games.leaves.rules.field import GROUND, Point
from teabreak.games.leaves.rules.tree import LEVELS, ROOT, Branch, Tree

_BARK = "#1f1226"  # the ground's colour too, so that the roots run into it
_RIM = "#d9764f"
_TRUNK_WIDTH = 56  # units
_TAPER = 0.615  # a level's width, against the one before
_PIECES = (48, 16, 10, 7, 5, 4, 3, 3)  # to a branch of each level
_ROOTS = "M-150 20Q-30 4-14-50H14Q30 4 150 20Z"


@dataclass(frozen=True)
class Stroke:
    """One short piece of every branch of a level."""

    due: float  # from 0 to 1, as the tree grows
    svg_path: str
    width: float


def strokes(tree: Tree) -> list[Stroke]:
    controls = _controls(tree)
    # A longer trunk is a stouter one.
    stoutness = max(1, (ROOT.y - min((b.end.y for b in tree.branches), default=0)) / GROUND) ** 0.8
    result = []
    for level, pieces in enumerate(_PIECES):
        curves = [
            [_along(branch, control, n / pieces) for n in range(pieces + 1)]
            for branch, control in zip(tree.branches, controls, strict=True)
            if branch.level == level
        ]
        for n in range(pieces):
            height = level + (n + 0.5) / pieces
            width = stoutness * _TRUNK_WIDTH * _TAPER**height + 34 * exp(-9 * height)
            svg_path = "".join(f"M{points[n]}L{points[n + 1]}" for points in curves)
            result.append(Stroke(height / LEVELS, svg_path, width))
    return result


def draw_roots(context: Context) -> None:
    context.translate(*ROOT)
    context.fillStyle = _BARK
    context.fill(path(_ROOTS))
    context.translate(-ROOT.x, -ROOT.y)


def draw_stroke(context: Context, stroke: Stroke) -> None:
    """Dark bark, with the low sun catching its right edge."""
    shape = path(stroke.svg_path)
    context.lineCap, context.lineWidth, context.strokeStyle = "round", stroke.width, _BARK
    context.stroke(shape)
    if stroke.due > 0.012:  # Any lower, the light would show against the ground.
        context.save()
        context.globalCompositeOperation, context.strokeStyle = "destination-over", _RIM
        context.translate(min(2.2, 0.16 * stroke.width), 0)
        context.stroke(shape)
        context.restore()


def _controls(tree: Tree) -> list[Point]:
    """A control point for each branch, such that it sets off the way its parent was heading."""
    came_from = {ROOT: Point(ROOT.x, ROOT.y + 1)}
    controls = []
    for branch in tree.branches:
        start, end = branch.start, branch.end
        behind = came_from.get(start, start)
        ahead = behind.towards(start, 1 + start.distance_to(end) / (behind.distance_to(start) or 1))
        x, y = start.towards(end.towards(ahead, 0.75), 0.45)
        bend = branch.bend / 100
        controls.append(Point(x - bend * (end.y - start.y), y + bend * (end.x - start.x)))
        came_from[end] = controls[-1]
    return controls


def _along(branch: Branch, control: Point, share: float) -> str:
    x, y = branch.start.towards(control, share).towards(control.towards(branch.end, share), share)
    return f"{x:.1f} {y:.1f}"
