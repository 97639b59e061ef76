"""How a tree and its leaves look. None of this bears on play."""

from math import atan2, pi, sin
from typing import NamedTuple

from teabreak.core.dice import Dice
from teabreak.games.leaves.rules.field import FIELD, Point, clamp
from teabreak.games.leaves.rules.tree import ROOT, USUAL_LEAVES, Branch, Leaf, Tree
from teabreak.games.leaves.view.art import KINDS, Light, leaf_sprite

_HANGING_SIZE = 0.72  # against the same leaf as it lets go
_DUSK = (Light.SHADE, Light.DUSK, Light.AIR)
_NIGHT = (Light.NIGHT, Light.MOON, Light.LANTERN)
_CROWN_TOP, _CROWN_DEPTH = 60, 600  # units, as a tree grows
_RAISED_WIDTH, _RAISED_LEAVES = (
    1.12,
    1.22,
)  # so that a tall tree's crown is as full as a short one's


class Look(NamedTuple):
    hanging_sprite: int
    airborne_sprite: int
    x: float
    y: float
    size: float
    turn: float

    def row(self, growth: float = 1) -> tuple[float, ...]:
        """For the painter."""
        size = self.size * growth
        return self.hanging_sprite, self.x, self.y, size, size, self.turn, 1


def looks_of(tree: Tree, seed: int, *, is_night: bool) -> list[Look]:
    """Colours drift in patches from red to gold, and leaves point away from the trunk."""
    dice = Dice(seed)
    across, down = dice.between(0, 2 * pi), dice.between(0, 2 * pi)
    # A long song's tree has more leaves, and smaller ones keep it from turning solid.
    scale = _HANGING_SIZE * (USUAL_LEAVES / len(tree.leaves)) ** 0.25
    scale *= _RAISED_LEAVES if is_night else 1
    behind, in_front, airborne = _NIGHT if is_night else _DUSK
    looks = []
    for number, leaf in enumerate(tree.leaves):
        x, y = leaf.home
        patch = 0.2 * sin(x / 95 + across) + 0.16 * sin(y / 70 + x / 210 + down)
        gold = 0.26 + 0.36 * x / FIELD + patch + dice.between(-0.2, 0.2)
        kind = int(clamp(gold * len(KINDS), 0, len(KINDS) - 1))
        light = behind if number % USUAL_LEAVES < 0.4 * USUAL_LEAVES else in_front
        turn = 1.5 * atan2(x - FIELD / 2, 0.6 * FIELD - y) + dice.between(-1, 1)
        sprites = leaf_sprite(kind, light), leaf_sprite(kind, airborne)
        looks.append(Look(*sprites, x, y, leaf.size * scale, turn))
    return looks


def raised(tree: Tree, rise: int) -> Tree:
    """The tree for a field that is this much taller: a wider crown, on a long trunk and limbs."""
    depth = 0.33 * FIELD + 0.45 * rise

    def lifted(point: Point) -> Point:
        x = ROOT.x + _RAISED_WIDTH * (point.x - ROOT.x)
        return Point(x, (point.y - _CROWN_TOP) * depth / _CROWN_DEPTH - rise)

    def moved(point: Point) -> Point:
        if point == tree.branches[0].end:
            return ROOT.towards(lifted(point), 0.5)
        return point if point == ROOT else lifted(point)

    branches = (
        Branch(moved(each.start), moved(each.end), each.level, 2 * each.bend // 3)
        for each in tree.branches
    )
    return Tree(tuple(branches), tuple(Leaf(lifted(each.home), each.size) for each in tree.leaves))
