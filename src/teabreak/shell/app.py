"""The page's main program: it follows the address, and opens one screen at a time."""

import asyncio
import gc
import traceback
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module

from teabreak.browser import address_lock, assets, code, history, page
from teabreak.browser.dom import ROOT, Element, el, require
from teabreak.browser.scope import Scope
from teabreak.core.editing import VERSION_FILE
from teabreak.core.offline import SITE_DECKS
from teabreak.core.routes import Route
from teabreak.core.translation import _
from teabreak.engine.documents import SET_ASIDE
from teabreak.engine.migration.documents import OLD_SLOTS
from teabreak.shell import game_code, language, offline, sound, store, today
from teabreak.shell.catalogue import GAMES, IS_GIFT, IS_ONE_GAME, MENU_ADDRESS, CatalogueEntry
from teabreak.shell.pages.menu import MENU, Menu
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button

_IS_EDITING = assets.has(VERSION_FILE)
_HAS_DECKS = assets.has(SITE_DECKS)


@dataclass(frozen=True)
class Destination:
    name: str  # for html[data-screen]
    module: str  # whose SCREEN it is
    game: CatalogueEntry | None = None  # whose code, styles and words it needs
    is_media: bool = False


_LOCKED = Destination("locked", "teabreak.media.photos.view.locked", is_media=True)


def _destinations() -> dict[tuple[str, ...], Destination]:
    table: dict[tuple[str, ...], Destination] = {
        ("settings",): Destination("settings", "teabreak.shell.pages.settings.view"),
        ("calendar",): Destination("calendar", "teabreak.shell.pages.calendar"),
        ("statistics",): Destination("statistics", "teabreak.shell.pages.statistics"),
        ("rounds",): Destination("rounds", "teabreak.shell.pages.round_list"),
    }
    for game in GAMES:
        view = "teabreak.kit.view" if game.is_kit else f"teabreak.games.{game.id}.view"
        table[game.id,] = Destination(game.id, view, game)
        for name in game.pages:
            table[game.id, name] = Destination(name, f"{view}.{name}", game)
        if media := game.media:
            table[game.id, media] = Destination(media, f"teabreak.media.{media}.view", None, True)
    return table


class App:
    def __init__(self) -> None:
        self._scope = Scope()
        self._visit = Scope()
        self._arrival = page.first_fragment()  # It may hold a key, which an early tap would lose.
        self._last_place: str | None = None
        self._game: CatalogueEntry | None = None
        self._screen: Screen | None = None
        self._bar = require("#loading")
        self._holder = require("#screen")

    async def run(self) -> None:
        sound.start(self._scope)
        await language.load()
        await _migrate_rounds()
        store.on_erase(self._scope, self._start_afresh)
        history.watch(self._scope, self._follow_address)
        address_lock.restore()
        if _IS_EDITING:
            from teabreak.shell.editing import reload_after_an_edit

            self._scope.spawn(reload_after_an_edit(self._leave))
        if (arrival := page.first_fragment()) != page.fragment():
            await _take_friends_day(arrival)  # or an early tap on the menu would lose it
        gc.freeze()  # All of this lasts, so the collection at each change of screen can skip it.
        self._visit.spawn(self._open(page.fragment()))

    def crash(self, error: BaseException) -> None:
        """Stop the screen that failed, and offer the way out."""
        page.log_error("".join(traceback.format_exception(error)))
        if isinstance(error, assets.LoadError) and error.is_wrong:
            message = _("The site sent a damaged or wrong file in place of {name}.")
            message = message.format(name=error.name)
        elif isinstance(error, assets.LoadError):
            message = _("{name} could not be loaded. Check your connection and try again.")
            message = message.format(name=error.name)
        else:
            message = _("Something went wrong ({name}). Your saved games are safe.")
            message = message.format(name=type(error).__name__)
        screen = self._screen
        self._leave()
        if screen and not isinstance(error, assets.LoadError):
            screen.note_crash()
        self._bar.show(False)
        MENU.show(False)
        self._holder.fill(
            el(
                "div.crash",
                el("h1.unseen", page.site_name()),
                el("p", message),
                *self._for_the_author(error),
                button(self._visit, _("Try again"), page.reload, action="retry"),
                button(self._visit, _("Menu"), self._go_home, action="menu", look="primary"),
                role="alert",
            )
        )

    def _for_the_author(self, error: BaseException) -> list[Element]:
        if not (_IS_EDITING and self._game and self._game.is_kit):
            return []
        from teabreak.shell.editing import report

        return report(self._visit, error, self._game.id)

    def _go_home(self) -> None:
        page.rewrite_fragment(MENU_ADDRESS)
        self._go_on()

    def _start_afresh(self) -> None:
        """Everything has been erased, so nothing of it may stay on the screen."""
        page.rewrite_fragment(Route.parse(page.fragment()).without_query)
        self._go_on()
        sound.apply_volumes()
        notices.toast(_("Everything has been erased."))

    def _follow_address(self) -> None:
        if not address_lock.restore():
            self._go_on()

    def _go_on(self) -> None:
        notices.clear()
        self._leave()
        self._visit.spawn(self._open(page.fragment()))

    def _leave(self) -> None:
        ROOT.set(data_screen=None)
        visit, self._visit = self._visit, Scope()
        visit.close()
        self._screen = None
        self._holder.fill()
        # A screen and its parts refer to each other. Left alone, Python lets dozens pile up,
        # and the page never gives back memory that it once needed.
        gc.collect()

    async def _open(self, fragment: str) -> None:
        scope, asked_for = self._visit, fragment
        if await _take_friends_day(fragment):
            page.rewrite_fragment(fragment := MENU_ADDRESS)
        is_open = await self._prepare_site(asked_for)
        route = Route() if _HAS_DECKS and fragment.startswith("#k=") else await _parse(fragment)
        today.turn_over(unless=route.query.get("daily"))
        if IS_GIFT and route.path not in _destinations():
            route = Route((GAMES[0].id, "greeting"), route.query)
        elif IS_ONE_GAME and not route.path:
            route = Route((GAMES[0].id,), route.query)
        destination = _destinations().get(route.path) if is_open else _LOCKED
        self._game = destination.game if destination else None
        await language.load(destination.game.id if destination and destination.game else "shell")
        if destination:
            await self._open_screen(scope, route, destination)
        else:
            if route.without_query != MENU_ADDRESS:
                page.rewrite_fragment(MENU_ADDRESS)
                notices.problem(_("There is nothing at that address, so here is the menu."))
            await Menu(scope, route).open()
            if self._last_place:
                (MENU.find(f'[href="#/{self._last_place}"]') or require("#menu h1")).focus()
        self._last_place = route.path[0] if destination and is_open else None
        self._bar.show(False)
        ROOT.set(data_screen=destination.name if destination else "menu")
        today.watch_for_midnight(scope)
        if destination:  # The tab may never come back, and the next start paints from this.
            scope.listen(page.DOCUMENT, "visibilitychange", lambda event: today.show())
        store.STORE.retry()
        store.warn_if_unsaved()
        offline.start()

    async def _prepare_site(self, fragment: str) -> bool:
        """False if it is locked."""
        if not (_HAS_DECKS or IS_ONE_GAME):
            return True
        from teabreak.shell import own_site

        is_open = await own_site.prepare(self._arrival, fragment)
        self._arrival = ""
        await _migrate_rounds()  # which may only now have come into this site's store
        return is_open

    async def _open_screen(self, scope: Scope, route: Route, destination: Destination) -> None:
        self._bar.set(value=0)
        self._bar.show()
        if game := destination.game:
            loading = [*game_code.downloads(game), _load_styles(scope, game.id)]
        else:
            loading = [assets.load_code(code.LIBRARY)]
        if destination.is_media:
            loading += [assets.load_code(code.MEDIA), _load_styles(scope, "media")]
        await self._with_progress([store.read_history(), *loading], until=0.95)
        screen = self._screen = import_module(destination.module).SCREEN(scope, route)
        scope.spawn(sound.load(*screen.sounds))  # Sound never holds up play.
        if not (game and game.is_kit):  # An author's id may be a class that the shell styles.
            screen.root.toggle_class(destination.name, True)
        MENU.show(False)
        self._holder.fill(screen.root)
        page.scroll_to_top()
        await screen.open()
        if not screen.root.has_focus:
            screen.root.focus()

    async def _with_progress(self, jobs: Sequence[Awaitable[None]], until: float) -> None:
        """Do these together, moving the bar on as each one ends."""
        step = (until - self._bar_value) / max(1, len(jobs))

        async def count(job: Awaitable[None]) -> None:
            await job
            self._bar.set(value=self._bar_value + step)

        await asyncio.gather(*map(count, jobs))

    @property
    def _bar_value(self) -> float:
        return float(self._bar.get("value") or 0)


async def _parse(fragment: str) -> Route:
    if "%" in fragment:
        await assets.load_code(code.LIBRARY)  # for urllib
    return Route.parse(fragment)


async def _take_friends_day(fragment: str) -> bool:
    """Keep the days in this address, and say whether it had any."""
    route = await _parse(fragment)
    if route.path or "day" not in route.query:
        return False
    from teabreak.shell.pages import day

    day.take(route.query["day"])
    return True


async def _migrate_rounds() -> None:
    """Only a device that release 1 has saved on loads any game for this."""
    keys = [slot + game.id for slot in OLD_SLOTS for game in GAMES if slot + game.id in store.STORE]
    if not keys:
        return
    from teabreak.engine.migration.rounds import games_to_migrate, migrate

    with suppress(assets.LoadError):  # They stay where they are until the next start.
        games = await game_code.load_rules(games_to_migrate(keys))
        changes = migrate(store.STORE.texts(keys), games)
        store.STORE.write_texts(changes)
        for key in keys:
            if SET_ASIDE + key in changes:
                store.STORE.warn_set_aside(key)


async def _load_styles(scope: Scope, game: str) -> None:
    """A game's style sheet applies only while the game is open, so games cannot clash."""
    name = f"styles/{game}.css"
    await assets.fetch(name)  # The browser would neither check it, nor say that it had stalled.
    sheet = el("link", rel="stylesheet", href=assets.address(name))
    outcomes: asyncio.Queue[str] = asyncio.Queue()
    scope.listen(sheet, "load error", lambda event: outcomes.put_nowait(event.kind))
    scope.on_close(sheet.remove)
    require("head").append(sheet)
    if await outcomes.get() == "error":
        raise assets.LoadError(name)


def start() -> None:
    app = App()
    Scope.on_error = app.crash
    Scope().spawn(app.run())
