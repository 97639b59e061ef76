"""Where the field is in the window, and the flat layers that follow it without being repainted."""

from math import exp
from typing import NamedTuple

from teabreak.browser.dom import Box, Element
from teabreak.games.leaves.rules.field import FIELD, Point

FLIGHT_SECONDS = 1.4

_FOLLOW = 0.04  # how far the view moves, against the pointer's height above or below the middle
_FOLLOW_SECONDS = 0.3
_AT_REST = 1e-5  # of the field
_ABOVE_FIELD = 0.42  # the share of an upright room's spare height; the finger has the rest


class Square(NamedTuple):
    """A place for the field, in CSS pixels."""

    left: float
    top: float
    side: float

    @classmethod
    def inside(cls, box: Box, rise: int = 0, grain: float = 1, least: float = 1) -> "Square":
        """A tall field rises above its square, and leaves all spare height to the thumb."""
        left, top, width, height = box
        side = max(1, max(least, min(width, height * FIELD / (FIELD + rise))) // grain) * grain
        above = side * rise / FIELD if rise else (height - side) * _ABOVE_FIELD
        above = min(above, height - side)  # If it is too large, it is the crown that is cut off.
        return cls(left + (width - side) / 2, top + above, side)

    def towards(self, other: "Square", share: float) -> "Square":
        return Square(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


class Camera:
    def __init__(self) -> None:
        self.goal = self._start = self._now = Square(0, 0, 1)
        self.window = self.goal  # the place that the most distant scenery keeps
        self._flown = 1.0
        self._rise = 0.0  # as a share of the field
        self._has_moved = True

    def fly_to(self, goal: Square) -> None:
        self._start, self.goal, self._flown = self._now, goal, 0
        self._has_moved = True

    def cut(self) -> None:
        """Arrive at once."""
        self._now, self._flown = self.goal, 1

    def advance(self, seconds: float, pointer: Point | None) -> bool:
        """Say whether the layers have to follow."""
        has_moved, self._has_moved = self._has_moved or self._flown < 1, False
        if self._flown < 1:
            share = self._flown = min(1, self._flown + seconds / FLIGHT_SECONDS)
            eased = share * share * (3 - 2 * share)
            self._now = self._start.towards(self.goal, eased) if share < 1 else self.goal
        wanted = _FOLLOW * (pointer.y / FIELD - 0.5) if pointer else 0
        self._rise += (wanted - self._rise) * (1 - exp(-seconds / _FOLLOW_SECONDS))
        return has_moved or abs(wanted - self._rise) > _AT_REST

    def view(self, nearness: float) -> Square:
        """Where a layer is. Nearness runs from 0 for the sky to 1 for the tree."""
        left, top, side = self._seen_from(self._now, nearness)
        return Square(left, top - nearness * self._rise * side, side)

    def side_on_arrival(self, nearness: float) -> float:
        return self._seen_from(self.goal, nearness).side

    def to_field(self, x: float, y: float) -> Point:
        """The place in the field that is drawn at this point of the window."""
        left, top, side = self.view(1)
        return Point((x - left) * FIELD / side, (y - top) * FIELD / side)

    def _seen_from(self, field: Square, nearness: float) -> Square:
        """Distant layers move and shrink less, but all stand on the field's lower edge."""
        side = field.side + (self.window.side - field.side) * (1 - nearness) / 2
        left = field.left + (self.window.left - field.left) * (1 - nearness) / 2
        return Square(left, field.top + field.side - side, side)


class Layer:
    """The element is the field's square, and its children are placed around that."""

    def __init__(self, element: Element, nearness: float) -> None:
        self.element = element
        self._nearness = nearness
        self._side = self._density = 1.0
        self._transform = ""

    def lay_out(self, camera: Camera, density: float) -> None:
        """Take the size that the camera is flying to, so as to arrive sharp and unscaled."""
        self._side, self._density = camera.side_on_arrival(self._nearness), density
        self.element.style({"width": f"{self._side}px", "height": f"{self._side}px"})

    def follow(self, camera: Camera) -> None:
        left, top, side = camera.view(self._nearness)
        # On whole pixels a layer is copied and not resampled, which is several times cheaper.
        left, top = (round(edge * self._density) / self._density for edge in (left, top))
        transform = f"translate({left}px,{top}px) scale({side / self._side:.4f})"
        if transform != self._transform:
            self._transform = transform
            self.element.style({"transform": transform})
