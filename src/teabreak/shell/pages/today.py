"""Which day it is, its rounds on the menu, and sharing how a day went."""

from collections.abc import Callable
from datetime import date

from teabreak.browser import page
from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.fields import Json, dump_json
from teabreak.core.translation import _
from teabreak.engine.dailies import Dailies
from teabreak.shell import catalogue, store
from teabreak.shell.widgets import notices

LONGEST_WAIT_SECONDS = 10  # between looks at the clock, since timers stop while a device sleeps

_day = page.first_day()
_day_watchers: list[Callable[[], object]] = []


def date_now() -> date:
    """The day that the screen shows. That is the one that counts, until it is turned over."""
    return _day


def turn_over(unless: str | None = None) -> None:
    """Follow the clock, unless the player is opening the daily round that they were shown."""
    global _day
    day = date(*page.today())
    if day != _day and unless != _day.isoformat():
        _day = day
        for action in list(_day_watchers):
            action()


def watch_for_midnight(scope: Scope) -> None:
    def look() -> None:
        turn_over()
        scope.after(min(page.seconds_until_midnight(), LONGEST_WAIT_SECONDS), look)

    scope.listen(page.DOCUMENT, "visibilitychange", lambda event: turn_over())
    look()


def on_new_day(scope: Scope, action: Callable[[], object]) -> None:
    _day_watchers.append(action)
    scope.on_close(lambda: _day_watchers.remove(action))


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
        "states": {game: played.state(game, today).value for game in played.games},
        "streak": played.streak(today),
        "streakLastsUntil": date.fromordinal(last_day).isoformat(),
    }
    page.show_today(dump_json(summary))


async def share(day: date) -> None:
    await store.read_history()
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
