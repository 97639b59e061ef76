"""The menu. Its tiles are in index.html already; Python adds what it remembers to them."""

import asyncio

from teabreak.browser import page
from teabreak.browser.dom import Child, el, require
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.engine.results import Results
from teabreak.engine.rounds import Rounds
from teabreak.shell import game_code, sound, store
from teabreak.shell.catalogue import GAMES, CatalogueEntry
from teabreak.shell.pages import today
from teabreak.shell.widgets.bests import kind_name

MENU = require("#menu")
LONGEST_STRETCH_SECONDS = 0.05  # of reading, before a tap gets its turn


def open_menu(scope: Scope, coming_from: str | None) -> None:
    page.name_screen()
    scope.listen(require("#share"), "click", lambda event: today.share(today.date_now()))
    mute = sound.mute_button(scope)
    require("#menu-tools").prepend(mute)
    scope.on_close(mute.remove)
    MENU.set(data_gift=None)
    MENU.show()
    if coming_from:
        (MENU.find(f'[href="#/{coming_from}"]') or require("#menu h1")).focus()
    scope.spawn(_add_history(scope), at_once=True)


async def _add_history(scope: Scope) -> None:
    """The menu takes input meanwhile, so that its start does not slow as the history grows."""
    await store.read_history()
    for game in GAMES:
        began = page.now()
        _show_badge(game)
        if page.now() - began > LONGEST_STRETCH_SECONDS:
            await asyncio.sleep(LONGEST_STRETCH_SECONDS / 10)
    today.show()
    store.on_change(scope, _show_progress)
    today.on_new_day(scope, today.show)
    await game_code.warm_up(max(GAMES, key=_last_played))


def _last_played(game: CatalogueEntry) -> int:
    return max((saved.when for saved in Rounds(store.STORE, game.id).all()[:1]), default=0)


def _show_progress() -> None:
    today.show()
    for game in GAMES:
        _show_badge(game)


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
