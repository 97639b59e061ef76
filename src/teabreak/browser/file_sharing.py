"""The two ways in which a file leaves the page: a download, and the system's share sheet."""

import re
from typing import TYPE_CHECKING, cast

import js
from pyodide.ffi import JsException

from teabreak.browser.blobs import Blob
from teabreak.browser.bridge import js_object, js_value
from teabreak.browser.dom import el
from teabreak.browser.scope import Scope

if TYPE_CHECKING:
    from js.file_sharing import Window

_window = cast("Window", js)

# Chat apps name themselves, and Android marks a view inside any app with "wv".
_IN_APP = re.compile(
    r"; wv\)|MicroMessenger|\bLine/|Instagram|\bFB(AN|AV|_IAB)|\bQQ/|Weibo|KAKAOTALK|Snapchat"
    r"|musical_ly|Bytedance"
)


class ShareRefusedError(OSError):
    """The browser would not open its share sheet. Chrome does so for most types of file."""


def is_home_screen_app() -> bool:
    """Only iOS says so. Downloads fail there, and its storage is apart from Safari's."""
    return getattr(js.navigator, "standalone", False) is True


def is_in_app() -> bool:
    """Whether this is another app's own browser. Those often ignore downloads, and say nothing."""
    return _IN_APP.search(js.navigator.userAgent) is not None


def address_that_leaves_app() -> str | None:
    """Only LINE has a way to hand the page to the device's browser."""
    address, mark, fragment = js.location.href.partition("#")
    leaving = f"{address.partition('?')[0]}?openExternalBrowser=1{mark}{fragment}"
    return leaving if " Line/" in js.navigator.userAgent else None


def is_tap_recent() -> bool:
    """The share sheet opens only within a few seconds of one."""
    return not hasattr(js.navigator, "userActivation") or js.navigator.userActivation.isActive


def download(scope: Scope, file: Blob, name: str) -> None:
    el("a", href=scope.address_of(file), download=name).click()


class SharedFile:
    """It goes without words, since WhatsApp on an iPhone may send those and drop the file."""

    def __init__(self, blob: Blob, name: str) -> None:
        file = _window.File.new(js_value([blob.raw]), name, js_object(type=blob.media_type))
        self._data = js_object(files=[file])

    @property
    def can_share(self) -> bool:
        """Chrome says so of any file, and may then refuse."""
        return hasattr(js.navigator, "canShare") and _window.navigator.canShare(self._data)

    async def share(self) -> bool:
        """False if the player closes the share sheet."""
        try:
            await _window.navigator.share(self._data)
        except JsException as error:
            if error.name != "AbortError":
                raise ShareRefusedError from error
            return False
        return True
