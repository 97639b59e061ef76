"""The sheet that sends a link under the player's nickname: a day's results, or a challenge."""

from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.dom import el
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

    sheet = Sheet(screen, title)
    nickname = el("input", type="text", value=NICKNAME.get(), data_nickname=True, dir="auto")
    nickname.set(maxlength=links.LONGEST_NICKNAME, autocomplete="nickname")
    link = el("input", type="text", readonly=True, data_link=True)
    follow_nickname()
    sheet.scope.listen(nickname, "input", lambda event: follow_nickname())
    sheet.scope.listen(link, "focus click", lambda event: link.select_text())
    if page.is_on_loopback():
        note += " " + _("This address only works on this computer. To send it, host the site.")
    sheet.fill(
        el("p.message", message),
        el("label.field.stacked", el("span", _("Your nickname")), nickname),
        el("label.field.stacked", el("span", _("Link")), link),
        el("p.note", note),
    )
    can_share, scope = page.can_share(), sheet.scope
    sheet.set_buttons(
        button(
            scope,
            _("Copy"),
            copy,
            action="copy",
            icon="copy",
            look="plain" if can_share else "primary",
        ),
        button(scope, _("Send"), share, action="send", icon="send", look="primary")
        if can_share
        else None,
    )
    if not NICKNAME.get():
        nickname.focus()
