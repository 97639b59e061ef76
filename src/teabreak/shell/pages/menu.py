"""The menu. Its tiles are in index.html already; Python adds what it remembers to them."""

import asyncio
import re

from teabreak.browser import page
from teabreak.browser.dom import Child, el, require
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.engine.results import Results
from teabreak.engine.rounds import Rounds
from teabreak.shell import game_code, sound, store, today
from teabreak.shell.catalogue import GAMES, MENU_ADDRESS, CatalogueEntry
from teabreak.shell.pages import day
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.bests import kind_name
from teabreak.shell.widgets.sheet import ask_text

MENU = require("#menu")
LONGEST_PASTE = 20_000  # characters
LONGEST_STRETCH_SECONDS = 0.05  # of reading, before a tap gets its turn


class Menu(Screen):
    async def open(self) -> None:
        """It takes input before the history is read, so that its start does not slow with that."""
        scope, self.root = self.scope, MENU
        self._drawn = scope.child()
        page.name_screen()
        scope.listen(require("#share"), "click", lambda event: self._share())
        scope.listen(require("#paste"), "click", lambda event: self._paste_link())
        mute = sound.mute_button(scope)
        require("#menu-tools").prepend(mute)
        scope.on_close(mute.remove)
        MENU.set(data_gift=None)
        MENU.show()
        scope.spawn(self._add_history(), at_once=True)

    async def _add_history(self) -> None:
        if link := self.route.query.get("day"):
            _take_day(link)
        await store.read_history()
        for game in GAMES:
            began = page.now()
            _show_badge(game)
            if page.now() - began > LONGEST_STRETCH_SECONDS:
                await asyncio.sleep(LONGEST_STRETCH_SECONDS / 10)
        self._show_today()
        store.on_change(self.scope, self._show_progress)
        today.on_new_day(self.scope, self._show_today)
        await game_code.warm_up(max(GAMES, key=_last_played))

    def _show_progress(self) -> None:
        self._show_today()
        for game in GAMES:
            _show_badge(game)

    def _show_today(self) -> None:
        self._drawn.close()
        self._drawn, now = self.scope.child(), today.date_now()
        today.show()
        is_done = today.dailies().next_game(now) is None
        require("#twists").text = day.tomorrow(now) if is_done else today.twists_text(now)
        require("#friends").fill(day.standings(self._drawn, now, self._show_today))

    async def _share(self) -> None:
        await store.read_history()
        day.share(self, today.date_now())

    async def _paste_link(self) -> None:
        """A link opens in the browser, whose saves an installed app may not share."""
        text = await ask_text(self, _("Paste a link"), _("Link"), "", LONGEST_PASTE, _("Open"))
        if fragment := re.search(r"#[/k][\w./?=&~%+:,-]*", text or "", re.ASCII):
            page.go_to(fragment[0].rstrip(".,"))
        elif text:
            notices.problem(_("That is not a link from Teabreak."))


def _take_day(link: str) -> None:
    page.rewrite_fragment(MENU_ADDRESS)
    try:
        name = day.FRIENDS.take(link)
    except DataError as error:
        notices.problem(str(error))
        return
    if name is None:
        notices.toast(_("That is your own link. Send it to a friend."))
    else:
        notices.announce(_("{name} shared their day.").format(name=name))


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
