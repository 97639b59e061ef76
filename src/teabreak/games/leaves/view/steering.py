"""Mouse, finger and keys, turned into the heart's moves."""

from collections import deque
from collections.abc import Iterator
from math import hypot
from typing import Any, NamedTuple

from teabreak.browser import page
from teabreak.browser.events import DIRECTIONS, Event
from teabreak.browser.held_keys import HeldKeys
from teabreak.browser.scope import Scope
from teabreak.games.leaves.rules.field import FIELD, Point, clamp
from teabreak.games.leaves.rules.rhythm.chart import KEY_SPEED
from teabreak.games.leaves.rules.rhythm.round import LINE_MARGIN
from teabreak.games.leaves.rules.song_round import Move
from teabreak.games.leaves.view.camera import Camera
from teabreak.shell.play.screen import PlayScreen

ABOVE_FINGER = 64  # CSS pixels
_BARS = ".backdrop, .hud, .round-line, .banner"


class Controls(NamedTuple):
    """How the heart moves in a mode. The keys' speeds are in units a second."""

    first_speed: float
    held_speed: float
    run_up_seconds: float
    has_height: bool
    margin: int = 0  # units at either side


FREE_CONTROLS = Controls(450, 1150, run_up_seconds=0.2, has_height=True)
# A tap is slow enough to aim with, and any longer press averages more than a chart asks for.
LINE_CONTROLS = Controls(
    0.7 * KEY_SPEED, 1.3 * KEY_SPEED, run_up_seconds=0.1, has_height=False, margin=LINE_MARGIN
)


class Steering:
    """Events only note what happened. ``moves`` reads them once a frame."""

    def __init__(
        self,
        screen: PlayScreen[Any],
        scope: Scope,
        camera: Camera,
        heart: Point,
        controls: Controls,
    ) -> None:
        self.heart = heart
        self._screen = screen
        self._camera = camera
        self._controls = controls
        self._path: deque[Point] = deque(maxlen=16)  # in the window, since the last frame
        self._resting: list[Point] = []  # where that ended, unless the keys have taken over
        self._is_jump = True
        self._finger: int | None = None
        self._held = HeldKeys(scope)
        self._tapped: set[str] = set()  # since the last frame, even if let go again
        self._held_seconds = 0.0
        scope.listen(screen.root, "pointerdown pointermove", self._point)
        scope.listen(screen.root, "pointerup pointercancel pointerleave", self._lift)
        # Chrome would take a quick slide for a fling, and spend the next tap on stopping it.
        scope.listen(screen.backdrop, "contextmenu touchmove", Event.prevent_default)
        scope.listen(page.DOCUMENT, "keydown", self._press)

    def forget_path(self) -> None:
        """Whatever the pointer did during a pause catches nothing."""
        while len(self._path) > 1:
            self._path.popleft()
        self._is_jump = True

    def moves(self, seconds: float) -> Iterator[Move]:
        # A pointer at rest is read again too, since the camera may have moved the field under it.
        for x, y in self._path or self._resting:
            yield from self._move(self._camera.to_field(x, y), jump=self._is_jump)
            self._resting, self._is_jump = [Point(x, y)], False
        self._path.clear()
        keys = self._held | self._tapped
        if seconds:  # a loop's first frame has no length, so a tap waits for the next
            self._tapped.clear()
        across, down = (clamp(sum(DIRECTIONS[key][n] for key in keys), -1, 1) for n in (0, 1))
        down *= self._controls.has_height
        self._held_seconds = self._held_seconds + seconds if across or down else 0
        if across or down:
            slow, fast, run_up_seconds, *_ = self._controls
            speed = slow + (fast - slow) * min(1, self._held_seconds / run_up_seconds)
            way = speed * seconds / hypot(across, down)
            to = Point(self.heart.x + across * way, self.heart.y + down * way)
            yield from self._move(to, jump=False)

    def _move(self, place: Point, *, jump: bool) -> Iterator[Move]:
        margin = self._controls.margin
        place = Point(clamp(place.x, margin, FIELD - margin), clamp(place.y, 0, FIELD))
        if place != self.heart:
            self.heart = place
            yield Move(place, jump)

    def _point(self, event: Event) -> None:
        x, y = event.position
        if event.is_touch:
            # One finger steers until it lifts. On a button it must move first, or it is a tap.
            places = _BARS if event.kind == "pointermove" else ".backdrop"
            if self._finger is None and event.closest(places):
                self._finger = event.pointer
                self._let_go()
            if event.pointer != self._finger:
                return
            y -= ABOVE_FINGER
        self._path.append(Point(x, y))

    def _lift(self, event: Event) -> None:
        if event.pointer == self._finger:
            self._finger = None
        elif event.kind == "pointerleave" and not event.is_touch:
            self._is_jump = True

    def _press(self, event: Event) -> None:
        is_plain = event.shortcut.removeprefix("Shift+") == event.key
        if event.key_place in DIRECTIONS and is_plain and self._screen.takes_key(event):
            event.prevent_default()
            self._held.add(event.key_place)
            self._tapped.add(event.key_place)
            self._let_go()

    def _let_go(self) -> None:
        """The pointer's next place does not follow from its last."""
        self._path.clear()
        self._resting, self._is_jump = [], True
