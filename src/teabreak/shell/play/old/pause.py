"""Pausing a timed round: on request, when a sheet opens, and when the tab is hidden."""

from collections.abc import Callable

from teabreak.browser.dom import el
from teabreak.core.translation import _
from teabreak.shell.play.old.frame import GameFrame
from teabreak.shell.widgets.controls import button, enable, relabel


class Pause:
    """Adds the pause button and its keys. It does nothing until ``allow(True)``."""

    def __init__(
        self, screen: GameFrame, on_pause: Callable[[], object], on_resume: Callable[[], object]
    ) -> None:
        self.is_paused = False
        self._is_allowed = False
        self._screen = screen
        self._on_pause = on_pause
        self._on_resume = on_resume
        self._button = screen.hud.button(
            screen.scope, "pause", _("Pause"), "pause", self._toggle, "p Escape"
        )
        self._resume = button(
            screen.scope, _("Resume"), self.resume, action="start", icon="play", look="primary"
        )
        self._heading = el("h2")
        self._veil = el("div.veil", self._heading, self._resume)
        screen.on_interruption(self.pause)
        self.allow(False)

    def allow(self, is_allowed: bool) -> None:
        """Say whether a round is running. This also lifts any pause, without ``on_resume``."""
        self._is_allowed = is_allowed
        enable(self._button, is_allowed)
        self._show(is_paused=False)

    def introduce(self, name: str) -> None:
        """The round has not begun, so this pause shows its name and says Play."""
        self._heading.text = name
        for each in (self._resume, self._button):
            relabel(each, _("Play"), "play")

    def pause(self) -> None:
        if self._is_allowed and not self.is_paused:
            self._show(is_paused=True)
            self._on_pause()

    def resume(self) -> None:
        if self.is_paused:
            self._show(is_paused=False)
            self._screen.focus_play()
            self._screen.scope.guard(self._on_resume)

    def _toggle(self) -> None:
        if self.is_paused:
            self.resume()
        else:
            self.pause()

    def _show(self, *, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._screen.root.toggle_class("paused", is_paused)
        self._screen.stage.set(inert=is_paused)
        relabel(self._button, *((_("Resume"), "play") if is_paused else (_("Pause"), "pause")))
        if is_paused:
            self._screen.root.append(self._veil)
            self._resume.focus()
        else:
            self._veil.remove()
            self._heading.text = _("Paused")
            relabel(self._resume, _("Resume"), "play")
