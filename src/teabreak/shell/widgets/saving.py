"""Giving the player a file, in whichever way the device allows."""

from contextlib import suppress
from enum import Enum, auto

from teabreak.browser import file_sharing
from teabreak.browser.blobs import Blob
from teabreak.browser.file_sharing import SharedFile, ShareRefusedError
from teabreak.core.translation import _
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.sheet import confirm


class Saved(Enum):
    DOWNLOADED = auto()
    SHARED = auto()
    CANCELLED = auto()


async def save_file(screen: Screen, file: Blob, name: str, text: str = "") -> Saved:
    """Download a file, or use the share sheet where a download would fail.

    A file with a ``text`` is meant for someone else, so it is shared wherever that is possible.
    """
    if text or file_sharing.is_home_screen_app():
        shared = SharedFile(file, name, text)
        if shared.can_share:
            with suppress(ShareRefusedError):
                return Saved.SHARED if await _share(screen, shared, name) else Saved.CANCELLED
    file_sharing.download(screen.scope, file, name)
    return Saved.DOWNLOADED


async def _share(screen: Screen, shared: SharedFile, name: str) -> bool:
    """Sharing needs a recent tap, and making the file may have outlasted the player's last."""
    with suppress(ShareRefusedError):
        return await shared.share()
    message = _("“{name}” is ready to save or send.").format(name=name)
    is_wanted = await confirm(screen, _("Your file"), message, _("Share"), is_dangerous=False)
    return is_wanted and await shared.share()
