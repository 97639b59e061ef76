"""What stands beside the cards: the preview's countdown, and each player's pile."""

from collections.abc import Callable
from math import ceil

from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _, ngettext
from teabreak.games.pairs.rules.settings import SECOND_MS
from teabreak.games.pairs.view.faces import Face
from teabreak.shell.widgets.controls import button

TILTS_DEGREES = (-5, 4, -2, 8, -9, 2, 6)


class Countdown:
    def __init__(self, scope: Scope, on_skip: Callable[[], object]) -> None:
        self._seconds = el("span")
        self._ring = el("circle.left", cx=20, cy=20, r=18, pathLength=1)
        self._is_showing: bool | None = None
        dial = el("svg", el("circle", cx=20, cy=20, r=18), self._ring, viewBox="0 0 40 40")
        dial.set(aria_hidden=True)
        self.skip = button(
            scope, _("Skip"), on_skip, action="skip", icon="skip-forward", look="primary"
        )
        timer = el("div.dial", dial, self._seconds, role="timer")
        self.element = el("div.countdown", el("strong", _("Remember!")), timer, self.skip)

    def show(self, left_ms: int, whole_ms: int) -> None:
        if left_ms:
            self._seconds.text = str(ceil(left_ms / SECOND_MS))
            self._ring.style({"stroke-dashoffset": 1 - left_ms / whole_ms})
        if self._is_showing != bool(left_ms):
            self._is_showing = bool(left_ms)
            self.element.show(self._is_showing)


class PlayerPanel:
    """A player's pile, their name and whether it is their turn."""

    def __init__(self, name: str) -> None:
        self._count = 0
        self._tally = el("span.tally")
        self.pile = el("div.pile")
        self.element = el(
            "div.player", self.pile, el("p", el("strong", name) if name else None, " ", self._tally)
        )
        self._show_count()

    @property
    def top_tilt_degrees(self) -> int:
        return TILTS_DEGREES[self._count % len(TILTS_DEGREES)]

    def add(self, face: Face) -> Element:
        self._count += 1
        top = face.draw(has_caption=False)
        top.style({"rotate": f"{self.top_tilt_degrees}deg"})
        self.pile.append(top)
        self._show_count()
        return top

    def show_turn(self, has_turn: bool) -> None:
        self.element.set(aria_current=has_turn or None)

    def _show_count(self) -> None:
        text = ngettext("{count} pair", "{count} pairs", self._count)
        self._tally.text = text.format(count=self._count)
