"""The way from one layout of a scene to the next, for the shapes that have keys."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from math import dist, sqrt
from typing import TypeAlias

from teabreak.kit.drawing import Scene, Shape
from teabreak.kit.geometry import frame_of
from teabreak.kit.view.scene_art import ROW, Layout, Look

SHORTEST_SECONDS = 0.12
CROSSING_SECONDS = 0.25  # more, for a glide right across the scene

Row: TypeAlias = Sequence[float]
Seen: TypeAlias = Mapping[Hashable, tuple[Look, Row]]  # by key


class Glide:
    """``seen`` is what was last drawn. It is None for a scene that has only now appeared."""

    def __init__(self, scene: Scene, layout: Layout, seen: Seen | None) -> None:
        self.looks = list(layout.looks)
        self._ends = [layout.rows[at : at + ROW] for at in range(0, len(layout.rows), ROW)]
        self._keys = {n: each.key for n, each in enumerate(scene.shapes) if each.key is not None}
        self._starts: dict[int, Row] = {}
        for number, key in self._keys.items():
            end = self._ends[number]
            start = (
                seen[key][1] if seen and key in seen else _entry(scene.shapes[number], end, seen)
            )
            if list(start[1:]) != end[1:]:
                self._starts[number] = [end[0], *start[1:]]
        self._shape_count = len(self._ends)
        keys = set(self._keys.values())
        for look, row in (each for key, each in (seen or {}).items() if key not in keys):
            self._starts[len(self._ends)] = [len(self.looks), *row[1:]]
            self._ends.append([len(self.looks), *row[1:-1], 0])
            self.looks.append(look)
        ways = (dist(start[1:3], self._ends[n][1:3]) for n, start in self._starts.items())
        share = min(1, max(ways, default=0) / max(scene.width, scene.height))
        self._length = SHORTEST_SECONDS + CROSSING_SECONDS * sqrt(share)
        self._left = self._length if self._starts else 0
        self._carried: dict[int, Row] = {}

    @property
    def is_over(self) -> bool:
        return self._left <= 0

    def advance(self, seconds: float) -> None:
        self._left -= seconds

    def carry(self, numbers: Sequence[int], right: float, down: float) -> None:
        for number in numbers:
            look, x, y, *rest = self._ends[number]
            self._carried[number] = [look, x + right, y + down, *rest]

    def seen(self) -> Seen:
        now = self._now()
        rows = {key: now.get(number, self._ends[number]) for number, key in self._keys.items()}
        return {key: (self.looks[int(row[0])], row) for key, row in rows.items()}

    def rows(self) -> list[float]:
        if self.is_over or self._carried:
            return self._in_order(self._now())
        left = self._share_left
        return [end + way * left for end, way in self._ways]

    @cached_property
    def _ways(self) -> list[tuple[float, float]]:
        """For each number of a frame: where it ends, and how far from there it starts."""
        ends = self._in_order({number: self._ends[number] for number in self._starts})
        return [(b, a - b) for a, b in zip(self._in_order(self._starts), ends, strict=True)]

    @property
    def _share_left(self) -> float:
        return (self._left / self._length) ** 3

    def _in_order(self, away: Mapping[int, Row]) -> list[float]:
        """What glides passes over all else that has a key, and what is carried over everything."""
        top, rows = max(self._keys, default=self._shape_count - 1) + 1, list[float]()
        still = [row for n, row in enumerate(self._ends[:top]) if n not in away]
        gliding = [row for n, row in away.items() if n not in self._carried]
        front = [self._ends[n] for n in range(top, self._shape_count) if n not in away]
        for row in (*still, *gliding, *front, *self._carried.values()):
            rows += row
        return rows

    def _now(self) -> dict[int, Row]:
        """The rows that are away from their places."""
        if self.is_over:
            return self._carried
        left = self._share_left
        gliding: dict[int, Row] = {
            number: [b + (a - b) * left for a, b in zip(start, self._ends[number], strict=True)]
            for number, start in self._starts.items()
        }
        return gliding | self._carried


def _entry(shape: Shape, end: Row, seen: Seen | None) -> Row:
    """A new shape comes from its ``start``, or else pops in."""
    look, x, y, *rest = end
    if shape.start:
        frame = frame_of(shape)
        right, down = getattr(shape, "x", frame.x), getattr(shape, "y", frame.y)
        return [look, x + shape.start[0] - right, y + shape.start[1] - down, *rest]
    return end if seen is None else [look, x, y, 0, 0, *rest[2:]]
