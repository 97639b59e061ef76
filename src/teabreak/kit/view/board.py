"""What a grid and a scene share: how their parts are pressed, dragged, picked up and painted."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import ceil, dist, inf
from typing import NamedTuple, TypeAlias

from teabreak.browser.canvas import is_light
from teabreak.browser.dom import ROOT, Element
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.kit.drawing import THEME_COLOURS, Colour, Grid, Part, Scene, css_colour, parts_of
from teabreak.kit.game import Game
from teabreak.kit.inputs import Input, Move, Press
from teabreak.kit.view.files import GameFiles
from teabreak.shell.widgets import notices

Position: TypeAlias = tuple[float, float]  # in the window, in CSS pixels

LONG_PRESS_SECONDS = 0.35
DRAG_PIXELS = 8  # A press that moves less is still a tap.


class Controls(NamedTuple):
    """What a board needs of its view."""

    game: type[Game]
    files: GameFiles
    play: Callable[[Input], bool]
    is_games_key: Callable[[Event], bool]  # whether ``keys`` takes this press


class Board(ABC):
    """A part is known by its number: its place in ``parts``."""

    def __init__(
        self, scope: Scope, shown: Grid | Scene, controls: Controls, element: Element
    ) -> None:
        self.element = element
        self.scope = scope
        self.controls = controls
        self.parts: Sequence[Part] = parts_of(shown)
        self.paints = False
        self._picked: int | None = None  # by the first of two taps
        self._carried: int | None = None
        self._is_spent = False  # this touch has done its work, so its click is no tap
        self._pressed_at = -inf
        self._touch = scope.child()  # lasts while a pointer is down
        scope.listen(element, "pointerdown", self._pointer_down)
        scope.listen(element, "touchmove", self._touch_move)
        scope.listen(element, "click", self._click)
        scope.listen(element, "contextmenu", self._right_click)
        scope.listen(element, "keydown", self._key)

    @abstractmethod
    def fits(self, shown: Grid | Scene) -> bool:
        """Whether ``draw`` can show it."""

    @abstractmethod
    def draw(self, shown: Grid | Scene) -> None:
        """It begins with ``use_parts``."""

    @abstractmethod
    def part_of(self, event: Event) -> int | None:
        """The part that a key or pointer is on."""

    @abstractmethod
    def part_under(self, position: Position) -> int | None:
        """The part that a drag has reached."""

    @abstractmethod
    def press(self, number: int | None, event: Event) -> None:
        """Play this part's move, if it has one."""

    @abstractmethod
    def carry(self, number: int, right: float, down: float) -> None:
        """Show the part this many pixels from its place."""

    @abstractmethod
    def put_down(self) -> None:
        """The carried part goes back, unless the next ``draw`` has another place for it."""

    @abstractmethod
    def element_of(self, number: int) -> Element | None:
        """What takes the focus for a part."""

    def presses_at_once(self) -> bool:
        """Whether a tap counts as the finger comes down, rather than as it lifts."""
        return self.paints

    def use_parts(self, shown: Grid | Scene) -> None:
        """What was picked up or is being carried is let go if it is no longer there."""
        parts = parts_of(shown)

        def is_gone(number: int | None) -> bool:
            return number is not None and (
                number >= len(parts) or parts[number].drag != self.parts[number].drag
            )

        if is_gone(self._picked):
            self._pick(None)
        if is_gone(self._carried):
            self.cancel_tap()
        self.parts = parts

    def cancel_tap(self) -> None:
        self._is_spent = True
        self._touch.close()

    def _pointer_down(self, event: Event) -> None:
        if self._carried is None:
            self._touch.close()
            self._is_spent, self._pressed_at = False, event.seconds
        if not event.is_primary:
            return
        number = self.part_of(event)
        can_drag = number is not None and self.parts[number].drag is not None
        has_second = number is not None and self._second_move(number) is not None
        if can_drag or self.paints:
            event.prevent_default()  # It is no swipe.
        if can_drag or has_second or self.paints:
            self._follow(number, event, can_drag=can_drag)
        if self.presses_at_once() and not (can_drag or has_second):
            self._is_spent = True
            self._tap(number, event)

    def _touch_move(self, event: Event) -> None:
        """Chrome would take a quick drag for a fling, and spend the next tap on stopping it."""
        if self._is_spent:
            event.prevent_default()

    def _follow(self, number: int | None, down: Event, *, can_drag: bool) -> None:
        touch = self._touch = self.scope.child()
        start = last = down.position
        has_moved, painted = False, set[int | None]()
        holding = touch.child()

        def hold() -> None:
            if not self._is_spent:
                self._is_spent = self._press_second(number)

        def move(event: Event) -> None:
            nonlocal has_moved, last
            position = x, y = event.position
            if event.pointer != down.pointer or not (
                has_moved or dist(start, position) > DRAG_PIXELS
            ):
                return
            has_moved = True
            holding.close()
            if can_drag and number is not None:
                self._carry(number, x - start[0], y - start[1])
            elif self.paints:
                painted.update([number] if self._is_spent else [])
                self._press_along(last, event, painted)
            last = position

        def lift(event: Event) -> None:
            if event.pointer != down.pointer:
                return
            carried, is_lifted = self._carried, event.kind == "pointerup"
            target = None if carried is None else self.part_under(event.position)
            is_long = event.seconds - down.seconds > LONG_PRESS_SECONDS
            touch.close()
            if is_lifted and carried is not None:
                self._drop(carried, target)
            elif is_lifted and is_long and not has_moved:
                hold()

        # A mouse often rests before it drags, so its long press counts only as it lifts.
        if down.is_touch and not can_drag and self._second_move(number) is not None:
            holding.after(LONG_PRESS_SECONDS, hold)
        touch.listen(ROOT, "pointermove", move)
        touch.listen(ROOT, "pointerup pointercancel", lift)
        touch.on_close(self._stop_carrying)

    def _carry(self, number: int, right: float, down: float) -> None:
        self._pick(None)
        self._carried, self._is_spent = number, True
        self.carry(number, right, down)

    def _stop_carrying(self) -> None:
        if self._carried is not None:
            self._carried = None
            self.put_down()

    def _press_along(self, start: Position, event: Event, painted: set[int | None]) -> None:
        """A quick finger is heard of only every few cells, so the way between is followed."""
        (x, y), (end_x, end_y) = start, event.position
        steps = ceil(dist(start, event.position) / DRAG_PIXELS) or 1
        self._is_spent = True
        for share in (step / steps for step in range(steps + 1)):
            number = self.part_under((x + share * (end_x - x), y + share * (end_y - y)))
            if number not in painted and not self.scope.is_closed:
                painted.add(number)
                self.press(number, event)

    def _click(self, event: Event) -> None:
        """A screen reader's click may come with no pointer before it."""
        is_by_pointer = event.clicks > 0 or event.seconds - self._pressed_at < LONG_PRESS_SECONDS
        is_spent, self._is_spent = self._is_spent and is_by_pointer, False
        if not is_spent:
            self._tap(self.part_of(event), event)

    def _right_click(self, event: Event) -> None:
        """Android sends this for a long press too, and iOS does not."""
        event.prevent_default()
        if not self._is_spent and self._press_second(self.part_of(event)):
            self._is_spent = True

    def _key(self, event: Event) -> None:
        key = event.shortcut
        if key == "Escape":
            self._pick(None)
        elif key.removeprefix("Shift+") in ("Enter", " ") and not self.controls.is_games_key(event):
            event.prevent_default()
            if not event.is_repeat:
                number = self.part_of(event)
                self._press_second(number) if "Shift" in key else self._tap(number, event)

    def _tap(self, number: int | None, event: Event) -> None:
        picked = self._picked
        self._pick(None)
        if picked is not None and (number == picked or self._drop(picked, self.drop_for(event))):
            return
        part = None if number is None else self.parts[number]
        if part and part.move is None and part.drag is not None:
            self._pick(number)
        elif picked is None or part is None or part.drop is None:
            self.press(number, event)

    def drop_for(self, event: Event) -> int | None:
        """Where the second of two taps puts what the first picked up."""
        return self.part_of(event)

    def _drop(self, number: int, target: int | None) -> bool:
        if target is None or target == number:
            return False
        drag, drop = self.parts[number].drag, self.parts[target].drop
        return drag is not None and drop is not None and self.controls.play(Press((drag, drop)))

    def _second_move(self, number: int | None) -> Move | None:
        return None if number is None else getattr(self.parts[number], "second_move", None)

    def _press_second(self, number: int | None) -> bool:
        """Where a tap plays a move, this is the way to pick a part up."""
        if (move := self._second_move(number)) is not None:
            self.controls.play(Press(move))
        elif number is not None and self.parts[number].drag is not None and self._picked is None:
            self._pick(number)
        else:
            return False
        return True

    def _pick(self, number: int | None) -> None:
        before, self._picked = self._picked, number
        for each in {before, number}:
            if each is not None and (element := self.element_of(each)):
                element.set(aria_pressed=each == number or None)
        if number is not None:
            notices.announce(_("Picked up. Choose where to put it."))


def text_colour_on(colour: Colour) -> str:
    """One that can be read on it, or nothing where the theme's ink can."""
    if not colour or colour in ("paper", "surface", "line"):
        return ""
    if colour in THEME_COLOURS:
        return "var(--paper)"
    return "#1d160e" if is_light(css_colour(colour)) else "white"


def css(colour: Colour) -> str:
    return f"var(--{colour})" if colour in THEME_COLOURS else css_colour(colour)
