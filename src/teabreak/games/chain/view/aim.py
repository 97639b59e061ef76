"""Aiming, shooting and holding to fast-forward, by mouse, finger or keys."""

from collections.abc import Callable
from math import dist, inf

from teabreak.browser import page
from teabreak.browser.events import DIRECTIONS, Event
from teabreak.browser.held_keys import HeldKeys
from teabreak.games.chain.rules.field import HEIGHT, WIDTH
from teabreak.games.chain.view.pond import Pond
from teabreak.shell.screen import Screen

TRIGGERS = (" ", "Enter")
PANELS = ".result, .veil, .gift-choice"  # whose keys are their own

NUDGE = 8  # units for one tap of a key
TOP_SPEED = 480  # units a second, which a held key reaches gradually
SPEED_UP_SECONDS = 0.5
HOLD_SECONDS = 0.25  # longer than any click
OVERSHOOT = 25  # units. A finger that lifts further than this outside the field does not shoot.
DOUBLE_PRESS_SECONDS, DOUBLE_PRESS_PIXELS = 0.5, 24


class Aim:
    """A mouse shoots as it presses, and a finger as it lifts."""

    def __init__(self, screen: Screen, pond: Pond, shoot: Callable[[float, float], object]) -> None:
        self.x, self.y = WIDTH / 2, HEIGHT / 2
        self.is_shown = False
        self._screen = screen
        self._pond = pond
        self._shoot = shoot
        self._finger: int | None = None
        self._holders: set[int] = set()  # pointers
        self._triggers, self._steering = HeldKeys(screen.scope), HeldKeys(screen.scope)
        self._held_seconds = self._steered_seconds = 0.0
        self._press_elsewhere = -inf, (0.0, 0.0)

        listen = screen.scope.listen
        listen(page.DOCUMENT, "pointerdown", self._press)
        listen(pond.field, "pointermove", self._point)
        listen(pond.field, "pointerup pointercancel", self._lift)
        listen(pond.field, "pointerleave", lambda event: self._hide())
        listen(pond.field, "contextmenu", Event.prevent_default)  # which a long press would open
        listen(page.DOCUMENT, "keydown", self._key_down)
        listen(page.WINDOW, "blur", lambda event: self.let_go())

    @property
    def is_dragged(self) -> bool:
        return self._finger is not None

    @property
    def is_held(self) -> bool:
        return self._held_seconds > HOLD_SECONDS

    def let_go(self) -> None:
        """Forget whatever is pressed, since its release may never be heard of."""
        if self.is_dragged:
            self._hide()
        self._finger = None
        self._holders.clear()
        self._triggers.clear()
        self._steering.clear()

    def advance(self, seconds: float) -> None:
        self._held_seconds = self._held_seconds + seconds if self._holders or self._triggers else 0
        self._steered_seconds = self._steered_seconds + seconds if self._steering else 0
        speed = TOP_SPEED * min(1, self._steered_seconds / SPEED_UP_SECONDS)
        for key in self._steering:
            self._steer(key, speed * seconds)

    def _press(self, event: Event) -> None:
        if not event.is_on(self._pond.field):
            self._press_elsewhere = event.seconds, event.position
        elif event.is_primary and not self._is_second_half_of_double_press(event):
            event.capture_pointer(self._pond.field)
            self._holders.add(event.pointer)
            if event.is_touch:
                self._finger = event.pointer
            self._point(event)
            if not event.is_touch:
                self._shoot(self.x, self.y)

    def _is_second_half_of_double_press(self, event: Event) -> bool:
        """The first half pressed a button, such as "Next level", that the pond has replaced."""
        seconds, position = self._press_elsewhere
        is_soon = event.seconds - seconds < DOUBLE_PRESS_SECONDS
        return is_soon and dist(position, event.position) < DOUBLE_PRESS_PIXELS

    def _point(self, event: Event) -> None:
        if not event.is_touch or event.pointer == self._finger:
            x, y = self._pond.to_field(event.position)
            self._place(x, y)
            self.is_shown = dist((x, y), (self.x, self.y)) <= OVERSHOOT

    def _lift(self, event: Event) -> None:
        self._holders.discard(event.pointer)
        if event.pointer == self._finger:
            if event.kind == "pointerup":
                self._point(event)
                if self.is_shown:
                    self._shoot(self.x, self.y)
            self._finger = None
            self._hide()

    def _key_down(self, event: Event) -> None:
        has_modifier = event.shortcut != event.key
        if has_modifier or not self._screen.takes_key(event) or event.closest(PANELS):
            return
        if event.key_place in DIRECTIONS:
            event.prevent_default()
            self._pond.field.focus()
            if not event.is_repeat:
                self._steer(event.key_place, NUDGE)
            self._steering.add(event.key_place)
        elif event.key in TRIGGERS and not event.closest("a, button"):
            event.prevent_default()
            if not event.is_repeat:
                self._triggers.add(event.key_place)
                self._shoot(self.x, self.y)

    def _steer(self, key: str, units: float) -> None:
        right, down = DIRECTIONS[key]
        dx, dy = (down, -right) if self._pond.is_turned else (right, down)
        self._place(self.x + dx * units, self.y + dy * units)
        self.is_shown = True

    def _place(self, x: float, y: float) -> None:
        self.x, self.y = min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT)

    def _hide(self) -> None:
        self.is_shown = False
