"""The slim strip of figures and buttons beside a game."""

from collections.abc import Callable, Mapping

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import FrameLoop, Scope
from teabreak.core.translation import _
from teabreak.engine.game import Figure
from teabreak.shell import sound
from teabreak.shell.catalogue import MENU_ADDRESS
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.controls import button, is_enabled, link

COUNT_UP_SECONDS = 0.35


class Stat:
    """One figure. Its ``data-value`` changes at once, while its text may count up."""

    def __init__(self, scope: Scope, name: str, *, counts_up: bool) -> None:
        self._label = el("dt")
        self._figure = el("dd", data_stat=name)
        self.element = el("div.stat", self._label, self._figure)
        self._counter = FrameLoop(scope, self._count) if counts_up else None
        self._last: tuple[float, str | None] | None = None
        self._shown = self._goal = self._speed = 0.0

    def show(self, value: float, text: str | None = None) -> None:
        """Cheap to call on every frame: it touches the page only when something has changed."""
        if self._last == (value, text):
            return
        is_rise = self._last is not None and value > self._shown
        self._last = value, text
        self._goal = value
        self._figure.set(data_value=value)
        if self._counter and is_rise and text is None and not page.prefers_reduced_motion():
            self._speed = (value - self._shown) / COUNT_UP_SECONDS
            self._counter.start()
        else:
            self._settle(text)

    def relabel(self, label: str) -> None:
        self._label.text = label

    def _count(self, seconds: float) -> None:
        self._shown += self._speed * seconds
        if self._shown < self._goal:
            self._figure.text = f"{int(self._shown):,}"
        else:
            self._settle(None)

    def _settle(self, text: str | None) -> None:
        if self._counter:
            self._counter.stop()
        self._shown = self._goal
        self._figure.text = f"{self._goal:,}" if text is None else text


class Hud:
    """A game adds its buttons. The way home, More and mute are given."""

    def __init__(self, screen: Screen, show_more: Callable[[], object]) -> None:
        self.keys: dict[str, str] = {}  # what the buttons' keys do
        self._screen = screen
        self._is_ready = False
        self._figures: Mapping[str, Figure] = {}
        self._stats: dict[str, Stat] = {}
        self._stat_list = el("dl.stats")
        self._actions = el("div.actions")
        more = self._button(screen.scope, "more", _("More"), "ellipsis", show_more, "o")
        self._toolbar = el("div.toolbar", self._actions, more, aria_busy=True)
        self.element = el(
            "div.hud",
            link(_("Menu"), MENU_ADDRESS, action="menu", icon="house", look="round"),
            self._stat_list,
            self._toolbar,
            sound.mute_button(screen.scope),
        )

    def set_ready(self) -> None:
        """Until now the buttons did nothing, since the game had not loaded."""
        self._is_ready = True
        self._toolbar.set(aria_busy=None)

    def show(self, figures: Mapping[str, Figure]) -> None:
        """Show these figures and no others. It is cheap to call on every frame."""
        before, self._figures = self._figures, figures
        if figures == before:
            return
        if figures.keys() != before.keys():
            for name in figures.keys() - self._stats.keys():
                self._stats[name] = Stat(self._screen.scope, name, counts_up=name == "score")
            self._stat_list.fill(*(self._stats[name].element for name in figures))
        for name, figure in figures.items():
            stat, old = self._stats[name], before.get(name)
            stat.show(figure.value, figure.text)
            if old is None or (old.label, old.is_urgent) != (figure.label, figure.is_urgent):
                stat.relabel(_(figure.label))
                stat.element.toggle_class("urgent", figure.is_urgent)

    def button(
        self,
        scope: Scope,
        action: str,
        label: str,
        icon: str,
        on_press: Callable[[], object],
        keys: str = "",
    ) -> Element:
        """A button with a short label, and the keys that press it. A phone has room for three."""
        control = self._button(scope, action, label, icon, on_press, keys)
        self._actions.append(control)
        scope.on_close(control.remove)
        return control

    def _button(
        self,
        scope: Scope,
        action: str,
        label: str,
        icon: str,
        on_press: Callable[[], object],
        keys: str,
    ) -> Element:
        def press() -> object:
            return on_press() if self._is_ready and is_enabled(control) else None

        control = button(scope, label, press, action=action, icon=icon, look="tool")
        if keys:
            name = keys.split()[0].capitalize()
            self._screen.on_key(keys, press, scope)
            self.keys[name] = label
            scope.on_close(lambda: self.keys.pop(name, None))
        return control
