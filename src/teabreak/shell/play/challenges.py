"""Sending a finished round to a friend, and what is said of one that a friend sent."""

from collections.abc import Callable
from functools import partial

from teabreak.browser import page
from teabreak.browser.dom import el
from teabreak.core.record import Record
from teabreak.core.translation import _
from teabreak.engine import links
from teabreak.engine.links import Challenge
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button
from teabreak.shell.widgets.sheet import Sheet


def score_to_beat(challenge: Challenge) -> str:
    return _("Score to beat: {score}").format(score=_score(challenge.score, challenge.is_helped))


def verdict(challenge: Challenge | None, score: int) -> str:
    if challenge is None:
        return ""
    if score > challenge.score:
        message = _("You beat your friend’s {score}!")
    elif score == challenge.score:
        message = _("You tied with your friend’s {score}.")
    else:
        message = _("Your friend’s {score} still stands.")
    return message.format(score=_score(challenge.score, challenge.is_helped))


def watch_offer(watch: Callable[[], object]) -> Offer:
    return Offer("watch-friend", _("Friend’s round"), "users", watch)


def send_offer(screen: Screen, record: Record, score: int, *, is_helped: bool) -> Offer:
    show = partial(_show_link, screen, record, score, is_helped)
    return Offer("challenge", _("Challenge"), "send", show)


def _score(score: int, is_helped: bool) -> str:
    return (_("{score} with help") if is_helped else "{score}").format(score=f"{score:,}")


def _show_link(screen: Screen, record: Record, score: int, is_helped: bool) -> None:
    """Show the link as selectable text, with whichever ways to send it this browser has."""
    packed = links.pack(record, is_helped=is_helped)
    if len(packed) > links.LONGEST_LINK:
        notices.problem(_("This round is too long to fit in a link."))
        return
    address = page.full_address(f"#/{record.game}?challenge={packed}")
    invitation = _("I scored {score} in {name}. Can you beat it?")
    invitation = invitation.format(score=_score(score, is_helped), name=page.site_name())
    sheet = Sheet(screen, _("Challenge a friend"))
    field = el("input", type="text", value=address, readonly=True, data_link=True)

    async def copy() -> None:
        if await page.copy_text(address):
            notices.toast(_("Link copied."))
        else:
            field.focus()
            field.select_text()
            notices.toast(_("The link is selected: copy it from there."))

    async def share() -> None:
        if not await page.share_link(invitation, address):
            await copy()

    sheet.scope.listen(field, "focus click", lambda event: field.select_text())
    sheet.fill(
        el("p", _("Your friend gets the same deal and your score to beat, then can watch you.")),
        el("label.field.stacked", el("span", _("Link")), field),
        el("p.note", _("This address only works on this computer. To send it, host the site."))
        if page.is_on_loopback()
        else None,
    )
    sheet.set_buttons(
        button(sheet.scope, _("Share"), share, icon="send") if page.can_share() else None,
        button(sheet.scope, _("Copy link"), copy, action="copy", icon="copy", look="primary"),
    )
