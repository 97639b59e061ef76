"""The path of a falling leaf. It is a formula, so the view can ask for any moment between ticks."""

from dataclasses import dataclass
from math import copysign, tau

from teabreak.core.dice import Dice
from teabreak.core.trig import sin
from teabreak.games.leaves.rules.field import FIELD, GROUND, TICKS_PER_SECOND, Point, clamp
from teabreak.games.leaves.rules.tree import Leaf

_SINK = (400, 520)  # units over the whole fall, where the ground allows
_DRIFT = 110  # units sideways over the whole fall, at the most
_SHUNNING = 330  # units from a shunned place at which a fall ends, at the least
_SWAY = (26, 50)  # units either way
_SWAY_SECONDS = (1.9, 2.8)  # there and back


@dataclass(frozen=True, eq=False)
class Fall:
    """One leaf on its way down. It stays inside the field all the way."""

    leaf: int  # its number on the tree
    first_tick: int
    ticks: int
    start: Point
    end: Point
    full_size: int
    sway: float
    sway_rate: float  # radians a tick

    @classmethod
    def begin(
        cls,
        number: int,
        leaf: Leaf,
        tick: int,
        ticks: int,
        dice: Dice,
        shunned: Point | None = None,
    ) -> "Fall":
        """It drifts either way, or else away from the ``shunned`` place."""
        x, y = leaf.home
        drift = dice.between(-_DRIFT, _DRIFT)
        if shunned:
            drift = copysign(max(abs(drift), _SHUNNING - abs(x - shunned.x)), x - shunned.x)
        room = max(0, min(x, FIELD - x) - leaf.size / 2)
        sway = min(room, dice.between(*_SWAY))
        edge = sway + leaf.size / 2
        end = Point(
            clamp(x + drift, edge, FIELD - edge),
            min(GROUND, y + dice.between(*_SINK)),
        )
        rate = dice.choice((-1, 1)) * tau / (dice.between(*_SWAY_SECONDS) * TICKS_PER_SECOND)
        return cls(number, tick, ticks, leaf.home, end, leaf.size, sway, rate)

    def place(self, tick: float) -> Point:
        """Where the leaf's middle is."""
        age = tick - self.first_tick
        share = age / self.ticks
        start, end = self.start, self.end
        return Point(
            start.x + (end.x - start.x) * share + self.sway * sin(self.sway_rate * age),
            start.y + (end.y - start.y) * share * (0.7 + 0.3 * share),
        )

    def size(self, tick: float) -> float:
        """How wide the leaf is. It shrinks slowly at first, and to nothing by the end."""
        share = min(1, (tick - self.first_tick) / self.ticks)
        return self.full_size * (1 - share * (0.45 + 0.55 * share * share))
