"""Giving the player a file, in whichever way the device allows."""

from contextlib import suppress
from enum import Enum, auto

from teabreak.browser import file_sharing, page
from teabreak.browser.blobs import Blob
from teabreak.browser.file_sharing import SharedFile, ShareRefusedError
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, link
from teabreak.shell.widgets.sheet import confirm


class Saved(Enum):
    DOWNLOADED = auto()
    SHARED = auto()
    CANCELLED = auto()
    DOUBTFUL = auto()  # another app's browser was asked to download it, and the player is warned


async def save_file(screen: Screen, file: Blob, name: str, *, to_send: bool = False) -> Saved:
    """Download a file, or use the share sheet if it is for someone else or a download may fail."""
    if to_send or file_sharing.is_home_screen_app() or file_sharing.is_in_app():
        shared = SharedFile(file, name)
        if shared.can_share:
            with suppress(ShareRefusedError):
                is_shared = await _has_recent_tap(screen, name) and await shared.share()
                return Saved.SHARED if is_shared else Saved.CANCELLED
    file_sharing.download(screen.scope, file, name)
    if file_sharing.is_in_app():
        doubt = _("This app’s browser may not have saved “{name}”. Your phone’s own browser can.")
        _offer_browser(screen.scope, doubt.format(name=name))
        return Saved.DOUBTFUL
    return Saved.DOWNLOADED


def warn_if_in_app(scope: Scope) -> None:
    """Call this before the player begins work that could never leave another app's browser."""
    if file_sharing.is_in_app():
        warning = _("This app’s browser may not save or send files. Use your phone’s own browser.")
        _offer_browser(scope, warning)


def _offer_browser(scope: Scope, message: str) -> None:
    async def copy() -> None:
        if await page.copy_text(page.full_address(page.fragment())):
            notices.toast(_("Copied. Paste it into your browser."))
        else:
            notices.toast(_("Choose “Open in browser” in this app’s menu."))

    label, action = _("Open in your browser"), "open-in-browser"
    address = file_sharing.address_that_leaves_app()
    offer = link(label, address, action=action) if address else None
    notices.problem(message, offer or button(scope, label, copy, action=action))


async def _has_recent_tap(screen: Screen, name: str) -> bool:
    """Making the file may have outlasted the player's last tap. If so, ask for another."""
    message = _("“{name}” is ready to save or send.").format(name=name)
    return file_sharing.is_tap_recent() or await confirm(
        screen, _("Your file"), message, _("Share"), is_dangerous=False
    )
