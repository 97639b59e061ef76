"""A game's ``keys``, from the keyboard and from swipes."""

from collections.abc import Callable, Mapping
from typing import Any

from teabreak.browser import page
from teabreak.browser.dom import ROOT
from teabreak.browser.events import ARROWS, Event
from teabreak.browser.scope import Scope
from teabreak.kit.game import Game
from teabreak.kit.inputs import Input, Move, Press
from teabreak.shell.play.screen import PlayScreen

SWIPE_PIXELS = 24
_SWIPE = "swipe"  # in place of a key's name

_ARROW_OF = {step: key for key, step in ARROWS.items()}


class Keys:
    """``down`` holds the moves whose keys are down. A swipe is down until the finger lifts."""

    def __init__(
        self,
        scope: Scope,
        screen: PlayScreen[Any],
        game: type[Game],
        play: Callable[[Input], bool],
        on_swipe: Callable[[], object],
    ) -> None:
        self.down: dict[str, Move] = {}
        self._screen = screen
        self._keys = {_as_reported(key): move for key, move in game.keys.items()}
        self._play = play
        self._on_swipe = on_swipe
        self._is_real_time = game.ticks_per_second > 0
        self._swipe_from: tuple[float, float] | None = None
        # The root hears a key before the document does, so the game's keys outrank the HUD's.
        scope.listen(ROOT, "keydown", self._key_down)
        scope.listen(ROOT, "keyup", lambda event: self.down.pop(event.key_place, None))
        scope.listen(page.WINDOW, "blur", lambda event: self.down.clear())
        if has_arrows(game.keys) and not game.follows_pointer:  # A drag cannot mean both.
            scope.listen(screen.stage, "pointerdown", self._finger_down)
            scope.listen(ROOT, "pointermove", self._finger_moved)
            scope.listen(ROOT, "pointerup pointercancel", self._finger_up)

    def _key_down(self, event: Event) -> None:
        key = event.shortcut.removeprefix("Shift+")
        is_for_a_control = key in ("Enter", " ") and event.closest("button, a")
        if key in self._keys and not is_for_a_control and not self._is_elsewhere():
            event.prevent_default()
            if not (event.is_repeat and self._is_real_time):
                self._press(event.key_place, self._keys[key])

    def _is_elsewhere(self) -> bool:
        return self._screen.root.find("dialog[open], .veil") is not None

    def _press(self, source: str, move: Move) -> None:
        self.down[source] = move
        self._play(Press(move))

    def _finger_down(self, event: Event) -> None:
        if event.is_primary:
            self._swipe_from = event.position

    def _finger_moved(self, event: Event) -> None:
        if self._swipe_from is None or not event.is_primary:
            return
        x, y = event.position
        right, down = x - self._swipe_from[0], y - self._swipe_from[1]
        if max(abs(right), abs(down)) < SWIPE_PIXELS:
            return
        sign = 1 if max(right, down, key=abs) > 0 else -1
        move = self._keys.get(_ARROW_OF[(sign, 0) if abs(right) >= abs(down) else (0, sign)])
        # In real time a finger steers on without lifting. Otherwise one swipe is one move.
        self._swipe_from = (x, y) if self._is_real_time else None
        if move is not None and move != self.down.get(_SWIPE):
            self._on_swipe()
            self._press(_SWIPE, move)

    def _finger_up(self, event: Event) -> None:
        self._swipe_from = None
        self.down.pop(_SWIPE, None)


def _as_reported(key: str) -> str:
    return key.lower() if len(key) == 1 else key


def has_arrows(keys: Mapping[str, Move]) -> bool:
    return not keys.keys().isdisjoint(ARROWS)
