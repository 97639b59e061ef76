"""Unseen elements over a scene's shapes, by which the keyboard and screen readers reach them."""

from math import dist
from typing import NamedTuple

from teabreak.browser.dom import Element, el
from teabreak.browser.events import ARROWS, Event
from teabreak.browser.scope import Scope
from teabreak.kit.drawing import Group, Scene, Shape, Sprite, Text
from teabreak.kit.geometry import Frame, frame_of
from teabreak.kit.view.board import Controls
from teabreak.kit.view.keys import has_arrows

SIDEWAYS_COST = 3  # An arrow prefers what lies straight ahead to what is merely near.


class _Spot(NamedTuple):
    label: str
    is_button: bool
    frame: Frame


class ShapeButtons:
    """Tab stops at one of them, and the arrows go between them, unless the game takes those."""

    def __init__(self, scope: Scope, controls: Controls) -> None:
        self.element = el("div.shapes")
        self._files = controls.files
        self._has_arrows = not has_arrows(controls.game.keys)
        self._numbers: list[int] = []  # of the shapes
        self._spots: list[_Spot] = []
        self._elements: list[Element] = []
        self._cursor: int | None = None
        scope.listen(self.element, "keydown", self._key)
        scope.listen(self.element, "focusin", self._follow_focus)

    @property
    def has_buttons(self) -> bool:
        return self._cursor is not None

    def draw(self, scene: Scene) -> None:
        had_focus, before = self.element.has_focus, self._spots
        self._numbers = [n for n, each in enumerate(scene.shapes) if each.label or _acts(each)]
        shapes = [scene.shapes[number] for number in self._numbers]
        self._spots = [_Spot(_name(each), _acts(each), frame_of(each)) for each in shapes]
        while len(self._elements) > len(shapes):
            self._elements.pop().remove()
        for place, spot in enumerate(self._spots):
            if place == len(self._elements):
                self._elements.append(el("div", data_shape=True))
                self.element.append(self._elements[-1])
            if [spot] != before[place : place + 1]:
                self._describe(self._elements[place], spot, scene)
        # The cursor stays where it was on the board, whatever has moved.
        was_at = (0, 0) if self._cursor is None else before[self._cursor].frame[:2]
        distances = {place: dist(was_at, frame[:2]) for place, frame in self._buttons().items()}
        self._move_cursor(min(distances, key=distances.__getitem__, default=None), had_focus)

    def shape_of(self, event: Event) -> int | None:
        element = event.closest("[data-shape]")
        return self._numbers[element.index] if element else None

    def element_of(self, number: int) -> Element | None:
        return self._elements[self._numbers.index(number)] if number in self._numbers else None

    def _describe(self, element: Element, spot: _Spot, scene: Scene) -> None:
        x, y, width, height, turn = spot.frame
        shares = x / scene.width, y / scene.height, width / scene.width, height / scene.height
        element.set(
            role="button" if spot.is_button else "img",
            tabindex=(-1 if self._has_arrows else 0) if spot.is_button else None,
            aria_label=self._files.translate(spot.label),
        )
        sides = zip(("left", "top", "width", "height"), shares, strict=True)
        element.style({name: f"{share:.2%}" for name, share in sides} | {"rotate": f"{turn}rad"})

    def _buttons(self) -> dict[int, Frame]:
        return {place: spot.frame for place, spot in enumerate(self._spots) if spot.is_button}

    def _move_cursor(self, place: int | None, takes_focus: bool) -> None:
        if self._has_arrows and self._cursor in self._buttons():
            self._elements[self._cursor or 0].set(tabindex=-1)
        self._cursor = place
        if place is not None:
            self._elements[place].set(tabindex=0)
            if takes_focus:
                self._elements[place].focus()

    def _follow_focus(self, event: Event) -> None:
        if element := event.closest("[data-shape]"):
            self._move_cursor(element.index, takes_focus=False)

    def _key(self, event: Event) -> None:
        element = event.closest("[data-shape]")
        if not (element and self._has_arrows and event.shortcut in ARROWS):
            return
        event.prevent_default()
        here, heading = self._spots[element.index].frame, complex(*ARROWS[event.shortcut])
        costs = {}
        for place, frame in self._buttons().items():
            way = complex(frame.x - here.x, frame.y - here.y) / heading
            # Shapes at one place are gone through in turn, so that each can be reached.
            is_ahead = way.real > 0 if way else (place - element.index) * sum(ARROWS[event.key]) > 0
            if is_ahead:
                costs[place] = way.real + SIDEWAYS_COST * abs(way.imag), abs(place - element.index)
        self._move_cursor(min(costs, key=costs.__getitem__, default=element.index), True)


def _acts(shape: Shape) -> bool:
    return (shape.move, shape.drag, shape.drop) != (None, None, None)


def _name(shape: Shape) -> str:
    """Its label, or else the words on it, or else its move."""
    move = next((each for each in (shape.move, shape.drag, shape.drop) if each is not None), "")
    inside = shape.shapes if isinstance(shape, Group) else [shape]
    words = [str(each.text) for each in inside if isinstance(each, Text)]
    words += [each.picture for each in inside if isinstance(each, Sprite)]
    return shape.label or " ".join(words) or str(move)
