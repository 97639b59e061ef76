"""A game's ``keys``, from the keyboard and from swipes."""

from collections.abc import Callable, Mapping
from string import ascii_lowercase
from typing import Any

from teabreak.browser.dom import ROOT
from teabreak.browser.events import ARROWS, Event
from teabreak.browser.held_keys import HeldKeys
from teabreak.browser.scope import Scope
from teabreak.kit.game import Game
from teabreak.kit.inputs import Input, Move, Press
from teabreak.shell.play.screen import PlayScreen

SWIPE_PIXELS = 24

_ARROW_OF = {step: key for key, step in ARROWS.items()}


class Keys:
    """A swipe is held until the finger lifts."""

    def __init__(
        self,
        scope: Scope,
        screen: PlayScreen[Any],
        game: type[Game],
        play: Callable[[Input], bool],
        on_swipe: Callable[[], object],
    ) -> None:
        self._screen = screen
        self._keys = {_as_reported(key): move for key, move in game.keys.items()}
        self._play = play
        self._on_swipe = on_swipe
        self._is_real_time = game.ticks_per_second > 0
        self._down = HeldKeys(scope)
        self._played: dict[str, Move] = {}  # by each key's place
        self._is_navigating = False  # The player has put the focus where it is, by the keyboard.
        self._swipe_from: tuple[float, float] | None = None
        self._swiped: Move | None = None
        # The root hears a key before the document does, so the game's keys outrank the HUD's.
        scope.listen(ROOT, "keydown", self._key_down)
        scope.listen(screen.stage, "pointerdown", self._finger_down)
        if has_arrows(game.keys) and not game.follows_pointer:  # A drag cannot mean both.
            scope.listen(screen.stage, "touchmove", self._stop_fling)
            scope.listen(ROOT, "pointermove", self._finger_moved)
            scope.listen(ROOT, "pointerup pointercancel", self._finger_up)

    @property
    def held(self) -> set[Move | None]:
        return {self._swiped, *(self._played[place] for place in self._down)}

    def move_of(self, event: Event) -> Move | None:
        """A letter goes by its key's place where the layout has no Latin one there."""
        key, place = event.shortcut.removeprefix("Shift+"), event.key_place
        if key not in self._keys and key == event.key and key not in set(ascii_lowercase):
            key = place[-1].lower() if place.startswith("Key") else key
        screen = self._screen
        if key not in self._keys or screen.is_watching or screen.root.find("dialog[open], .veil"):
            return None
        if key in ("Enter", " ") and event.closest("button, a, [role=button]"):
            is_on_board = event.closest("[data-cell], [data-button], [data-shape]")
            return self._keys[key] if is_on_board and not self._is_navigating else None
        return self._keys[key]

    def _key_down(self, event: Event) -> None:
        if (move := self.move_of(event)) is None:
            self._is_navigating |= event.key in ("Tab", *ARROWS)
            return
        event.prevent_default()
        self._is_navigating = False
        if not (event.is_repeat and self._is_real_time):
            self._down.add(event.key_place)
            self._played[event.key_place] = move
            self._play(Press(move))

    def _finger_down(self, event: Event) -> None:
        self._is_navigating = False
        if event.is_primary and not (event.is_handled or event.closest(".keypad")):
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
        if move is not None and move != self._swiped:
            self._on_swipe()
            self._swiped = move
            self._play(Press(move))

    def _stop_fling(self, event: Event) -> None:
        if self._swiped is not None:
            event.prevent_default()

    def _finger_up(self, event: Event) -> None:
        self._swipe_from = self._swiped = None


def _as_reported(key: str) -> str:
    return key.lower() if len(key) == 1 else key


def has_arrows(keys: Mapping[str, Move]) -> bool:
    return not keys.keys().isdisjoint(ARROWS)
