"""Which day it is, and its rounds on the menu."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import TYPE_CHECKING

from teabreak.browser import page
from teabreak.browser.scope import Scope
from teabreak.core.fields import Json, dump_json
from teabreak.shell import catalogue, store

if TYPE_CHECKING:
    from teabreak.engine.dailies import Dailies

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


def dailies() -> "Dailies":
    from teabreak.engine.dailies import Dailies  # The menu starts sooner without it.

    return Dailies(store.STORE, (game.id for game in catalogue.GAMES if game.has_daily))


def address(game: str, day: date) -> str:
    return f"#/{game}?daily={day.isoformat()}"


def show() -> None:
    """boot.js paints Today, and keeps this so that it can do so before Python next starts."""
    today, played = date_now(), dailies()
    results = played.results_on([today])[today]
    coming = [today + timedelta(days) for days in range(3)]  # No streak outlasts two more days.
    summary: Json = {
        "day": today.isoformat(),
        "states": {game: played.state(game, today).value for game in played.games},
        "stars": {game: result.stars for game, result in results.items()},
        "streaks": {day.isoformat(): played.streak(day) for day in coming},
    }
    page.show_today(dump_json(summary))
