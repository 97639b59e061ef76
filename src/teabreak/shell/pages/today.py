"""Today's rounds on the menu, and sharing how a day went."""

from datetime import date

from teabreak.browser import page
from teabreak.browser.dom import el
from teabreak.core.fields import Json, dump_json
from teabreak.core.translation import _
from teabreak.engine.dailies import Dailies
from teabreak.shell import catalogue, store
from teabreak.shell.widgets import notices


def date_now() -> date:
    return date(*page.today())


def dailies() -> Dailies:
    return Dailies(store.STORE, (game.id for game in catalogue.GAMES if game.has_daily))


def address(game: str, day: date) -> str:
    return f"#/{game}?daily={day.isoformat()}"


def show() -> None:
    """boot.js paints the strip, and keeps this so that it can do so before Python next starts."""
    today, played = date_now(), dailies()
    last_day = today.toordinal() + played.is_in_streak(today)
    summary: Json = {
        "day": today.isoformat(),
        "states": {game: played.progress(game, today).value for game in played.games},
        "streak": played.streak(today),
        "streakLastsUntil": date.fromordinal(last_day).isoformat(),
    }
    page.show_today(dump_json(summary))


async def share(day: date) -> None:
    titles = {game.id: _(game.title) for game in catalogue.GAMES}
    text, site = dailies().share_text(day, titles), page.full_address("")
    if page.can_share() and await page.share_link(text, site):
        return
    text = f"{text}\n{site}"
    if await page.copy_text(text):
        notices.toast(_("Copied. Paste it into any chat."))
    else:
        field = el("textarea.shared", text, rows=6, readonly=True, aria_label=_("Share"))
        notices.problem(_("Copy this text:"), field)
        field.focus()
        field.select_text()
