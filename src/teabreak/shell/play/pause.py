"""Pausing a timed round: on request, when a sheet opens, and when the tab is hidden."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from teabreak.browser.dom import el
from teabreak.core.translation import _
from teabreak.shell.widgets.controls import button, enable, relabel

if TYPE_CHECKING:
    from teabreak.shell.play.screen import PlayScreen


class Pause:
    """The pause button, its keys and the veil. The round itself knows whether it is paused."""

    def __init__(self, screen: "PlayScreen[Any]", set_paused: Callable[[bool], object]) -> None:
        self._screen = screen
        self._is_paused = False
        self._button = screen.hud.button(
            screen.scope,
            "pause",
            _("Pause"),
            "pause",
            lambda: set_paused(not self._is_paused),
            "p Escape",
        )
        self._resume = button(
            screen.scope, _("Resume"), lambda: set_paused(False), action="start", look="primary"
        )
        self._heading = el("h2")
        self._veil = el("div.veil", self._heading, self._resume)
        screen.on_interruption(lambda: set_paused(True))

    def allow(self, is_allowed: bool) -> None:
        """Say whether a round is running."""
        enable(self._button, is_allowed)

    def show(self, *, is_paused: bool, introduction: str = "") -> None:
        """A round that has not begun shows its ``introduction``, and says Play."""
        self._is_paused = is_paused
        self._screen.root.toggle_class("paused", is_paused)
        self._screen.stage.set(inert=is_paused)
        if is_paused:
            self._heading.text = introduction or _("Paused")
            for each in (self._resume, self._button):
                relabel(each, _("Play") if introduction else _("Resume"), "play")
            self._screen.root.append(self._veil)
            self._resume.focus()
        else:
            relabel(self._button, _("Pause"), "pause")
            self._veil.remove()
