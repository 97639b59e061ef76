"""Loading a game's Python, which is not part of the start."""

import asyncio
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from teabreak.browser import assets, code, offline
from teabreak.shell.catalogue import GAMES, CatalogueEntry

if TYPE_CHECKING:
    from teabreak.engine.migration.rounds import Games

SHARED_BY_GAMES = ("teabreak.engine.session", "teabreak.shell.play.screen")
PAUSE_SECONDS = 0.005


def downloads(game: CatalogueEntry) -> list[Awaitable[None]]:
    if game.is_kit:
        archives = [code.KIT, code.of_kit_game(game.id)]
        archives += [code.NUMPY] if code.NUMPY.startswith(game.uses) else []
    else:
        archives = [code.of_game(game.id), *([code.MEDIA] if game.media else [])]
    return [assets.load_code(name) for name in (code.LIBRARY, *archives)]


async def warm_up(game: CatalogueEntry) -> None:
    """Load a game ahead of its being asked for, a part at a time so that a tap never waits long."""
    if offline.is_saving_data():
        return
    package = "teabreak.kit" if game.is_kit else f"teabreak.games.{game.id}"
    parts = [*SHARED_BY_GAMES, package, f"{package}.view"]
    with suppress(Exception):  # Whatever is wrong will be said if the game is opened.
        await asyncio.gather(*downloads(game))
        for module in parts:
            await asyncio.sleep(PAUSE_SECONDS)
            import_module(module)


async def load_rules(ids: Iterable[str]) -> "Games":
    """The listings of those of these games that this site has. Raises ``LoadError``."""
    rules = {}
    for game in (game for game in GAMES if game.id in set(ids) and not game.is_kit):
        await asyncio.gather(*downloads(game))
        rules[game.id] = import_module(f"teabreak.games.{game.id}.listing").LISTING
    return rules
