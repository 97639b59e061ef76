"""Taking in the player's files, and showing how the work on them is going."""

from collections.abc import Callable
from contextlib import suppress

from teabreak.browser import page
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.shell.catalogue import GAMES
from teabreak.shell.widgets.controls import button, icon

TakeFiles = Callable[[list[Blob]], object]

# Teabreak's own files, by the screen that takes them: how they begin, and how their names end.
_OWN_FILES = {
    "settings": (b"\x89Teabreak backup", ".teabackup"),
    "photos": (b"\x89Teabreak deck", ".teadeck"),
}
_ADDRESSES = {"settings": "#/settings"} | {
    game.media: f"#/{game.id}/{game.media}" for game in GAMES if game.media
}

_sent_on: dict[str, list[Blob]] = {}


async def send_on(file: Blob, here: str) -> str | None:
    """Put a backup or deck by for the screen that takes it, and give that screen's address."""
    with suppress(UnreadableError):
        head = await file.slice(0, 32).read()
        for screen, (start, suffix) in _OWN_FILES.items():
            is_its = head.startswith(start) or file.name.endswith(suffix)
            if is_its and screen != here and screen in _ADDRESSES:
                _sent_on.setdefault(screen, []).append(file)
                return _ADDRESSES[screen]
    return None


def files_sent_to(screen: str) -> list[Blob]:
    """Those that ``send_on`` has put by. Each is given out once."""
    return _sent_on.pop(screen, [])


def file_picker(
    scope: Scope, label: str, take: TakeFiles, *, accept: str | None = None, many: bool = True
) -> Element:
    """A button that opens the system's file picker."""
    field = el("input.unseen", type="file", accept=accept, multiple=many)

    def picked(event: Event) -> object:
        files = event.files
        field.value = ""  # so that the same file can be picked again
        return take(files) if files else None

    scope.listen(field, "change", picked)
    return el("label.button.primary", icon("file-up"), el("span", label), field)


def drop_zone(scope: Scope, label: str, hint: str, take: TakeFiles, accept: str | None) -> Element:
    """A file picker that also takes whatever is dropped or pasted anywhere on the page."""
    zone = el("div.drop-zone", file_picker(scope, label, take, accept=accept), el("p", hint))

    def dragged(event: Event) -> None:
        event.prevent_default()
        zone.toggle_class("ready", event.kind == "dragover")

    def received(event: Event) -> object:
        files = event.files
        return take(files) if files else None

    scope.listen(page.DOCUMENT, "dragover dragleave drop", dragged)
    scope.listen(page.DOCUMENT, "drop paste", received)
    return zone


class ProgressBar:
    """A labelled bar, hidden until there is something to show."""

    def __init__(self, scope: Scope, cancel: Callable[[], object] | None = None) -> None:
        self._label = el("span")
        self._bar = el("progress")
        stop = button(scope, _("Cancel"), cancel, action="cancel") if cancel else None
        self.element = el("div.progress", el("label", self._label, self._bar), stop, hidden=True)

    def show(self, label: str, fraction: float | None) -> None:
        """A fraction of None is for work whose length is unknown."""
        self._label.text = label
        self._bar.set(value=fraction)
        self.element.show()

    def hide(self) -> None:
        self.element.show(False)
