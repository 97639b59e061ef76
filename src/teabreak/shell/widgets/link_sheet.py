"""The sheet that sends a link under the player's nickname: a day's results, or a challenge."""

from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.engine import links
from teabreak.shell import preferences
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button
from teabreak.shell.widgets.sheet import Sheet

NICKNAME = preferences.text("nickname")


def send_link(
    screen: Screen, title: str, message: str, address_from: Callable[[str], str], note: str
) -> None:
    """``address_from`` is given the nickname, as it is typed."""

    def follow_nickname() -> None:
        NICKNAME.set(links.nickname(nickname.value))
        link.value = address_from(NICKNAME.get())

    sheet = Sheet(screen, title)
    nickname = el("input", type="text", value=NICKNAME.get(), data_nickname=True, dir="auto")
    nickname.set(maxlength=links.LONGEST_NICKNAME, autocomplete="nickname")
    link = link_field(sheet.scope)
    follow_nickname()
    sheet.scope.listen(nickname, "input", lambda event: follow_nickname())
    if page.is_on_loopback():
        note += " " + _("This address only works on this computer. To send it, host the site.")
    sheet.fill(
        el("p.message", message),
        el("label.field.stacked", el("span", _("Your nickname")), nickname),
        el("label.field.stacked", el("span", _("Link")), link),
        el("p.note", note),
    )
    sheet.set_buttons(*link_buttons(sheet.scope, message, link))
    if not NICKNAME.get():
        nickname.focus()


def link_field(scope: Scope) -> Element:
    link = el("input", type="text", readonly=True, data_link=True)
    scope.listen(link, "focus click", lambda event: link.select_text())
    return link


def link_buttons(scope: Scope, message: str, link: Element) -> list[Element]:
    """Copy and, where the device has a share sheet, Send."""

    async def copy() -> None:
        if await page.copy_text(f"{message}\n{link.value}"):
            notices.toast(_("Copied. Paste it into any chat."))
        else:
            link.focus()
            link.select_text()
            notices.toast(_("The link is selected: copy it from there."))

    async def share() -> None:
        if not await page.share_link(message, link.value):
            await copy()

    if not page.can_share():
        return [button(scope, _("Copy"), copy, action="copy", icon="copy", look="primary")]
    return [
        button(scope, _("Copy"), copy, action="copy", icon="copy"),
        button(scope, _("Send"), share, action="send", icon="send", look="primary"),
    ]
