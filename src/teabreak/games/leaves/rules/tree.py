"""A fractal tree: forking branches, and the places on its twigs where leaves hang."""

from dataclasses import dataclass
from math import radians

from teabreak.core.dice import Dice
from teabreak.core.fields import JsonObject, invalid
from teabreak.core.trig import cos, sin
from teabreak.games.leaves.rules.field import FIELD, GROUND, Point, whole_point
from teabreak.games.leaves.rules.packing import pack, unpack

LEVELS = 8
ROOT = Point(FIELD // 2, GROUND)
USUAL_LEAVES = 560
MOST_LEAVES = 5000

_SHORTENING = (0.66, 0.84)  # a child's length, against its parent's
_FORK_DEGREES = (20, 40)
_UPWARD_PULL = 0.88  # the share of a branch's lean that its children keep
_INNER_SHOOT_CHANCE = 0.6  # of a short third branch at a low fork, which fills the crown's middle
_CROWN_SIDE = 75  # units kept clear beside and above the twigs
_LEAF_SCATTER = 30  # units from its twig
_LEAF_SIZES = (58, 74)  # units across
_LEAFY_LEVELS = 4  # the outermost
_MOST_BRANCHES = 2000


@dataclass(frozen=True)
class Branch:
    """The trunk is at level 0. ``bend`` is how far the middle bows, in hundredths of the length."""

    start: Point
    end: Point
    level: int
    bend: int


@dataclass(frozen=True)
class Leaf:
    """Where a leaf hangs, and how wide it is when grown."""

    home: Point
    size: int


@dataclass(frozen=True)
class Tree:
    """Each branch is followed by all that grows from it."""

    branches: tuple[Branch, ...]
    leaves: tuple[Leaf, ...]

    @classmethod
    def grow(cls, seed: int, leaves: int = USUAL_LEAVES) -> "Tree":
        """A seed gives the same branches, and the same first leaves, however many are asked for."""
        dice = Dice(seed)
        branches = _fitted(_fork(dice, Point(0, 0), dice.between(-0.07, 0.07), 1.0, 0))
        twigs = dice.shuffled(each for each in branches if each.level >= LEVELS - _LEAFY_LEVELS)
        # Taking the twigs in turn leaves none of them bare.
        return cls(branches, tuple(_leaf(dice, twigs[n % len(twigs)]) for n in range(leaves)))

    def to_json(self) -> JsonObject:
        return {
            "branches": pack((*b.start, *b.end, b.level, b.bend) for b in self.branches),
            "leaves": pack((*leaf.home, leaf.size) for leaf in self.leaves),
        }

    @classmethod
    def from_json(cls, fields: JsonObject) -> "Tree":
        inside = (0, FIELD)
        columns = [inside] * 4 + [(0, LEVELS - 1), (-100, 100)]
        rows = unpack(fields.get("branches"), "branches", columns, _MOST_BRANCHES)
        branches = [Branch(Point(*row[:2]), Point(*row[2:4]), *row[4:]) for row in rows]
        leaves = unpack(fields.get("leaves"), "leaves", [inside, inside, (1, 100)], MOST_LEAVES)
        if not leaves:
            raise invalid("leaves")
        return cls(tuple(branches), tuple(Leaf(Point(x, y), size) for x, y, size in leaves))


def _fork(dice: Dice, start: Point, lean: float, length: float, level: int) -> list[Branch]:
    """A branch and all that grows from it. ``lean`` is in radians from upright."""
    end = Point(start.x + length * sin(lean), start.y - length * cos(lean))
    branches = [Branch(start, end, level, dice.below(29) - 14)]
    if level + 1 == LEVELS:
        return branches
    lean *= _UPWARD_PULL
    for side in (-1, 1):
        turn = side * radians(dice.between(*_FORK_DEGREES))
        branches += _fork(dice, end, lean + turn, length * dice.between(*_SHORTENING), level + 1)
    if 1 <= level <= 3 and dice.between(0, 1) < _INNER_SHOOT_CHANCE:
        turn = dice.choice((-1, 1)) * radians(dice.between(45, 70))
        branches += _fork(dice, end, lean + turn, length * 0.42, level + 3)
    return branches


def _fitted(branches: list[Branch]) -> tuple[Branch, ...]:
    """The branches stretched so that the crown fills the field from side to side."""
    left = min(each.end.x for each in branches)
    right = max(each.end.x for each in branches)
    top = min(each.end.y for each in branches)
    room = FIELD / 2 - _CROWN_SIDE

    def placed(point: Point) -> Point:
        x = ROOT.x + room * point.x / (right if point.x > 0 else -left)
        return whole_point(x, ROOT.y - (ROOT.y - _CROWN_SIDE) * point.y / top)

    return tuple(Branch(placed(b.start), placed(b.end), b.level, b.bend) for b in branches)


def _leaf(dice: Dice, twig: Branch) -> Leaf:
    stalk = twig.start.towards(twig.end, dice.between(0.4, 1))
    x, y = (each + dice.between(-_LEAF_SCATTER, _LEAF_SCATTER) for each in stalk)
    return Leaf(whole_point(x, y), round(dice.between(*_LEAF_SIZES)))
