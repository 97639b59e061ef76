"""The square field that play happens in, and the ticks that it moves by."""

from math import sqrt
from typing import NamedTuple

FIELD = 1000  # logical units a side; y runs downwards
GROUND = 950  # where the trunk stands
TICKS_PER_SECOND = 60


class Point(NamedTuple):
    x: float
    y: float

    def distance_to(self, other: "Point") -> float:
        across, down = other.x - self.x, other.y - self.y
        return sqrt(across * across + down * down)

    def towards(self, other: "Point", share: float) -> "Point":
        """The point that lies this share of the way to the other."""
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)

    def distance_to_line(self, start: "Point", end: "Point") -> float:
        """How near the straight path from ``start`` to ``end`` comes to this point."""
        across, down = end.x - start.x, end.y - start.y
        if not across and not down:
            return self.distance_to(start)
        along = (self.x - start.x) * across + (self.y - start.y) * down
        share = clamp(along / (across * across + down * down), 0, 1)
        return self.distance_to(start.towards(end, share))


START = Point(FIELD // 2, FIELD // 2)  # of the pointer, and of the search for a leaf to fall


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def whole_point(x: float, y: float) -> Point:
    """The nearest point of the field in whole units, which is all that a record keeps."""
    return Point(round(clamp(x, 0, FIELD)), round(clamp(y, 0, FIELD)))
