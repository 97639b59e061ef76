"""The server's half of the edit loop. ``shell.editing`` is the page's."""

from collections.abc import Callable, Sequence

from teabreak.core.editing import ERROR_ADDRESS, VERSION_ADDRESS, VERSION_FILE
from teabreak.site.files import Site, digest
from teabreak.site.kit.own_game import OwnGame
from teabreak.site.kit.watching import OwnGames
from teabreak.site.server import Endpoints


def add_version(games: Sequence[OwnGame], site: Site) -> None:
    """A page that has this file reloads once the server gives another version."""
    if games:
        site.add(VERSION_FILE, _version(games).encode())


def endpoints(games: OwnGames, say: Callable[[str], object]) -> Endpoints:
    def show_error(traceback: str) -> str:
        say(traceback)
        return ""

    return {VERSION_ADDRESS: lambda _body: _version(games.latest), ERROR_ADDRESS: show_error}


def _version(games: Sequence[OwnGame]) -> str:
    return digest(" ".join(game.stamp for game in games).encode())
