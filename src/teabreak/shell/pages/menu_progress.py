"""What the menu remembers: each tile's badge, and the day with its friends."""

import asyncio
import re

from teabreak.browser import page
from teabreak.browser.dom import Child, el, require
from teabreak.core.translation import _
from teabreak.engine.results import Results
from teabreak.engine.rounds import Rounds
from teabreak.shell import game_code, store, today
from teabreak.shell.catalogue import GAMES, CatalogueEntry
from teabreak.shell.pages import day
from teabreak.shell.pages.menu_gifts import show_gifts
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.bests import kind_name
from teabreak.shell.widgets.sheet import ask_text

LONGEST_PASTE = 20_000  # characters
LONGEST_STRETCH_SECONDS = 0.05  # of reading, before a tap gets its turn


async def show_progress(menu: Screen) -> None:
    """Call this once the history has been read."""
    scope, drawn = menu.scope, menu.scope.child()

    def show_today() -> None:
        nonlocal drawn
        drawn.close()
        drawn, now = scope.child(), today.date_now()
        today.show()
        show_gifts(drawn)
        is_done = today.dailies().next_game(now) is None
        require("#twists").text = day.tomorrow(now) if is_done else day.twists_text(now)
        require("#friends").fill(day.standings(drawn, now, show_today))

    def show_all() -> None:
        show_today()
        for game in GAMES:
            _show_badge(game)

    for game in GAMES:
        began = page.now()
        _show_badge(game)
        if page.now() - began > LONGEST_STRETCH_SECONDS:
            await asyncio.sleep(LONGEST_STRETCH_SECONDS / 10)
    show_today()
    store.on_change(scope, show_all)
    today.on_new_day(scope, show_today)
    await game_code.warm_up(max(GAMES, key=_last_played))


async def paste_link(menu: Screen) -> None:
    """A link opens in the browser, whose saves an installed app may not share."""
    text = await ask_text(menu, _("Paste a link"), _("Link"), "", LONGEST_PASTE, _("Open"))
    if fragment := re.search(r"#[/k][\w./?=&~%+:,-]*", text or "", re.ASCII):
        page.go_to(fragment[0].rstrip(".,"))
    elif text:
        notices.problem(_("That is not a link from Teabreak."))


def _last_played(game: CatalogueEntry) -> int:
    return max((saved.when for saved in Rounds(store.STORE, game.id).all()[:1]), default=0)


def _show_badge(game: CatalogueEntry) -> None:
    badge = require(f".tile[data-game='{game.id}'] .tile-badge")
    badge.fill(*_badge(game.id))
    badge.show(bool(badge.text))


def _badge(game: str) -> list[Child]:
    """An offer to continue, or else the best score of the kind of round last played."""
    if Rounds(store.STORE, game).to_continue():
        return [_("Continue")]
    best = Results(store.STORE, game).latest_best()
    if best is None:
        return []
    words = _("{score} with help") if best.is_helped else _("Best {score}")
    return [words.format(score=f"{best.score:,}"), " ", el("small", kind_name(game, best))]
