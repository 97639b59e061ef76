"""Where a scene's shapes are, for taps, focus rings and glides. The rules never depend on it."""

import cmath
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from teabreak.kit.drawing import Circle, Group, Line, Polygon, Rect, Scene, Shape, Sprite, Text

LETTER_WIDTH = 0.6  # of the type's size, on average
LINE_HEIGHT = 1.15
THIN_LINE = 1 / 200  # of the scene's width


class Frame(NamedTuple):
    """The rectangle that a shape fills: its centre, its size, and how it is turned."""

    x: float
    y: float
    width: float
    height: float
    turn: float = 0

    def corners(self) -> Iterator[tuple[float, float]]:
        for right, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            corner = complex(right * self.width, down * self.height) * cmath.rect(0.5, self.turn)
            yield self.x + corner.real, self.y + corner.imag


def frame_of(shape: Shape) -> Frame:
    match shape:
        case Sprite():
            return Frame(shape.x, shape.y, shape.size, shape.size, shape.turn)
        case Circle():
            return Frame(shape.x, shape.y, 2 * shape.radius, 2 * shape.radius)
        case Rect():
            return Frame(shape.x, shape.y, shape.width, shape.height, shape.turn)
        case Line():
            length, turn = cmath.polar(complex(shape.x2 - shape.x1, shape.y2 - shape.y1))
            x, y = (shape.x1 + shape.x2) / 2, (shape.y1 + shape.y2) / 2
            return Frame(x, y, length + shape.width, shape.width, turn)
        case Text():
            lines = str(shape.text).split("\n")
            width = LETTER_WIDTH * max(1, *map(letters_in, lines))
            return Frame(
                shape.x, shape.y, shape.size * width, shape.size * LINE_HEIGHT * len(lines)
            )
        case Polygon():
            points = shape.points
        case Group():
            corners = (corner for each in shape.shapes for corner in frame_of(each).corners())
            points = [(shape.x + x, shape.y + y) for x, y in corners]
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*points, strict=True))
    return Frame((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def letters_in(text: str) -> int:
    """A Chinese character or an emoji counts as two."""
    text = text.replace("\N{VARIATION SELECTOR-15}", "")
    return len(text) + sum(east_asian_width(each) == "W" for each in text)


def shapes_at(scene: Scene, x: float, y: float) -> Iterator[int]:
    """The numbers of those that can be pressed, dragged or dropped on here, from front to back."""
    for number, shape in reversed(list(enumerate(scene.shapes))):
        if (shape.move, shape.drag, shape.drop) != (None, None, None) and _covers(shape, x, y):
            yield number


def _covers(shape: Shape, x: float, y: float) -> bool:
    if isinstance(shape, Group):
        return any(_covers(each, x - shape.x, y - shape.y) for each in shape.shapes)
    if isinstance(shape, Polygon):  # A ray from inside crosses an odd number of its sides.
        crossed = (
            (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise([*shape.points, shape.points[0]])
        )
        return sum(crossed) % 2 == 1
    frame = frame_of(shape)
    offset = complex(x - frame.x, y - frame.y) * cmath.rect(1, -frame.turn)
    if isinstance(shape, Circle):
        return abs(offset) <= shape.radius
    return abs(offset.real) <= frame.width / 2 and abs(offset.imag) <= frame.height / 2
