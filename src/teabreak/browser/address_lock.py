"""Holding a tab at one address, so that neither Back nor a reload leaves it."""

from contextlib import suppress
from typing import TYPE_CHECKING, cast

import js
from pyodide.ffi import JsException

from teabreak.browser import history, page
from teabreak.browser.bridge import optional
from teabreak.browser.offline import HOME
from teabreak.browser.scope import Scope

if TYPE_CHECKING:
    from js.address_lock import Window

# A tab keeps this as it goes from one site of a host to another.
_KEY = f"{js.teabreak.manifest.store}.locked-address {HOME}"
# Entries added to the history, for Back to land on. Each is noted with its own number.
_SPARE_ENTRIES = ("lock 1", "lock 2", "lock 3")

_window = cast("Window", js.window)


def _remembered() -> str | None:
    with suppress(JsException):  # A browser may forbid storage.
        return optional(_window.sessionStorage.getItem(_KEY))
    return None


_address = _remembered()


def restore() -> bool:
    """Put the locked address back, and say whether there is one."""
    if _address:
        page.rewrite_fragment(_address, history.note())
    return bool(_address)


class AddressLock:
    """Holds the present address until ``leave``, or until the scope closes."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        _remember(page.fragment())
        scope.on_close(lambda: _remember(None))
        for note in _SPARE_ENTRIES[_depth() :]:
            history.push(note)
        # Going forward adds no entry. Browsers skip entries that a page adds in answer to Back.
        self._stop_resisting = scope.listen(
            page.WINDOW, "popstate", lambda event: _window.history.forward()
        )

    def leave(self, fragment: str) -> None:
        """Open another address in this one's place, so that Back does not return here."""

        def replace() -> None:
            _remember(None)
            js.location.replace(fragment)

        self._stop_resisting()
        if depth := _depth():
            self._scope.listen(page.WINDOW, "popstate", lambda event: self._scope.after(0, replace))
            _window.history.go(-depth)
        else:
            replace()


def _depth() -> int:
    note = history.note()
    return _SPARE_ENTRIES.index(note) + 1 if note in _SPARE_ENTRIES else 0


def _remember(address: str | None) -> None:
    global _address
    _address = address
    with suppress(JsException):
        if address:
            _window.sessionStorage.setItem(_KEY, address)
        else:
            _window.sessionStorage.removeItem(_KEY)
