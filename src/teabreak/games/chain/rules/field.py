"""The field, in logical units: its size, its clock, the balls that fly over it, and a shot."""

from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple

from teabreak.core.dice import Dice
from teabreak.engine.game import IllegalMoveError

WIDTH = 800
HEIGHT = 500
TICKS_PER_SECOND = 30

SMALLEST_RADIUS = 3
LARGEST_RADIUS = 10
COLOURS = 6

Point = tuple[float, float]


class Shot(NamedTuple):
    """A point of the field, in whole units, and the tick at which it is hit."""

    x: int
    y: int
    tick: int

    @classmethod
    def nearest(cls, x: float, y: float, tick: int) -> "Shot":
        """The shot at the nearest whole point, which must be in the field."""
        if not (0 <= x <= WIDTH and 0 <= y <= HEIGHT):
            raise IllegalMoveError(f"({x}, {y}) is outside the field, which is {WIDTH} by {HEIGHT}")
        return cls(round(x), round(y), tick)


@dataclass(frozen=True, slots=True)
class Ball:
    """A ball as it is dealt: its place at tick 0, and its velocity in units a second.

    Its place is a formula of time, so it cannot drift or stick in a wall.
    """

    x: int
    y: int
    vx: int
    vy: int
    radius: int
    colour: int = 0

    @classmethod
    def deal(cls, dice: Dice, top_speed: int) -> "Ball":
        """A ball anywhere, heading any way, at a third of ``top_speed`` or more."""
        radius = SMALLEST_RADIUS + dice.below(LARGEST_RADIUS - SMALLEST_RADIUS + 1)
        x = radius + dice.below(WIDTH - 2 * radius + 1)
        y = radius + dice.below(HEIGHT - 2 * radius + 1)
        while True:
            vx = dice.below(2 * top_speed + 1) - top_speed
            vy = dice.below(2 * top_speed + 1) - top_speed
            # Both must be moving, or it would slide along a wall for ever.
            if vx and vy and top_speed / 3 <= sqrt(vx * vx + vy * vy) <= top_speed:
                return cls(x, y, vx, vy, radius, dice.below(COLOURS))

    @property
    def stride(self) -> float:
        """How far it flies in a tick."""
        return sqrt(self.vx * self.vx + self.vy * self.vy) / TICKS_PER_SECOND

    def position(self, tick: float) -> tuple[float, float]:
        """Where it is at any moment: a straight line, folded at the walls."""
        radius, seconds = self.radius, tick / TICKS_PER_SECOND
        across, down = WIDTH - 2 * radius, HEIGHT - 2 * radius
        x = (self.x - radius + self.vx * seconds + across) % (2 * across) - across
        y = (self.y - radius + self.vy * seconds + down) % (2 * down) - down
        return radius + abs(x), radius + abs(y)

    def leg(self, tick: float) -> tuple[float, float, float]:
        """Its velocity at this moment, in units a tick, and the moment of its next bounce."""
        velocity, ticks = [], inf
        for start, speed, size in ((self.x, self.vx, WIDTH), (self.y, self.vy, HEIGHT)):
            room, step = size - 2 * self.radius, speed / TICKS_PER_SECOND
            crossings, flown = divmod(start - self.radius + step * tick, room)
            velocity.append(-step if crossings % 2 else step)
            if step:
                ticks = min(ticks, (room - flown if step > 0 else flown) / abs(step))
        return velocity[0], velocity[1], tick + ticks

    def bounces(self, tick: int) -> list[float]:
        """The moments between this tick and the next at which it meets a wall, in order."""
        moments = []
        for start, speed, size in ((self.x, self.vx, WIDTH), (self.y, self.vy, HEIGHT)):
            if speed:
                room = size - 2 * self.radius
                flown = start - self.radius + speed * tick / TICKS_PER_SECOND
                to_wall = (-flown if speed > 0 else flown) % room
                if (ticks := to_wall / abs(speed) * TICKS_PER_SECOND) < 1:
                    moments.append(tick + ticks)
        return sorted(moments)
