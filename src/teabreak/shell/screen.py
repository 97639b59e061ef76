"""What the shell asks of every screen, and the plain page that settings and libraries use."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.routes import Route
from teabreak.core.translation import _
from teabreak.shell.catalogue import MENU_ADDRESS
from teabreak.shell.widgets.controls import link


class Screen(ABC):
    """One address's worth of the page. It is made anew at each visit."""

    sounds: tuple[str, ...] = ()  # effects to load as it opens

    def __init__(self, scope: Scope, route: Route) -> None:
        self.scope = scope
        self.route = route
        self.root = el("div.screen", tabindex=-1)
        self._interruptions: list[Callable[[], object]] = []

    @abstractmethod
    async def open(self) -> None:
        """Fill ``root``, which is already on the page. Input is expected once this returns."""

    def on_key(
        self, shortcuts: str, action: Callable[[], object], scope: Scope | None = None
    ) -> None:
        """Act on keys such as ``"u Ctrl+z"``, unless a sheet is open or text is being typed."""

        def pressed(event: Event) -> object:
            if event.shortcut not in shortcuts.split() or not self.takes_key(event):
                return None
            event.prevent_default()
            return None if event.is_repeat else action()

        (scope or self.scope).listen(page.DOCUMENT, "keydown", pressed)

    def takes_key(self, event: Event) -> bool:
        """Whether a key is meant for the screen itself."""
        is_elsewhere = event.closest("input, textarea, select") or self.root.find("dialog[open]")
        return not (event.is_handled or is_elsewhere)

    def on_interruption(self, action: Callable[[], object]) -> None:
        """Do this when the player's attention leaves: a sheet opens, or the tab is hidden."""
        self._interruptions.append(action)
        self.scope.listen(
            page.DOCUMENT, "visibilitychange", lambda event: action() if page.is_hidden() else None
        )

    def interrupt(self) -> None:
        for action in self._interruptions:
            self.scope.guard(action)

    def note_crash(self) -> None:  # noqa: B027 - most screens need not define it
        """An exception has closed this screen."""


class PageScreen(Screen):
    """A scrolling page with a title and a way back."""

    def lay_out(self, title: str, *content: Element | None, back: str = MENU_ADDRESS) -> None:
        is_menu = back == MENU_ADDRESS
        way_back = link(
            _("Menu") if is_menu else _("Back"),
            back,
            action="menu" if is_menu else "back",
            icon="arrow-left",
            look="round",
        )
        page.name_screen(title)
        self.root.toggle_class("page", True)
        self.header = el("header", way_back, el("h1", title))
        self.root.fill(self.header, *content)
