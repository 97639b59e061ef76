"""The games on the menu. A built-in game is a folder in ``teabreak/games`` and a line here."""

import sys
from dataclasses import dataclass

from teabreak.core.codec import from_json
from teabreak.core.translation import N_

TAGLINE = N_("Small games for a few quiet minutes")

# The names of other screens and of parts of the site, which no game can have as its id.
RESERVED_IDS = (
    *("calendar", "menu", "rounds", "settings", "statistics"),
    *("child", "gift", "greeting", "locked", "open", "photos", "songs"),
    *("kit", "media", "shell"),
)


@dataclass(frozen=True)
class CatalogueEntry:
    """A game's screen is the ``SCREEN`` of ``teabreak.games.<id>.view``.

    Each of its other pages, at ``#/<id>/<page>``, is that of ``teabreak.games.<id>.view.<page>``.
    A game that uses ``media``, "photos" or "songs", has that screen at ``#/<id>/<media>``.
    """

    id: str
    title: str
    blurb: str
    pages: tuple[str, ...] = ()
    media: str | None = None
    has_daily: bool = False
    is_kit: bool = False  # It came by ``--game``, and its screen is the kit's.
    is_gift: bool = False  # the whole site is a gift, and opens on this game's greeting
    # How the names of the build's products that it uses begin. ``--only`` leaves out the others.
    uses: tuple[str, ...] = ("",)


GAMES = (
    CatalogueEntry(
        "same",
        N_("SameGame"),
        N_("Clear groups of coloured balls."),
        has_daily=True,
        uses=(
            "sounds/",
            "page_numpy/",
            "page_tags/chardet",
            "songs/prelude.",
            "songs/gymnopedie.",
            "songs/jasmine.",
        ),
    ),
    CatalogueEntry(
        "chain",
        N_("Chain Reaction"),
        N_("One tap sets them all off."),
        has_daily=True,
        uses=("sounds/", "songs/gymnopedie.", "songs/jasmine.", "songs/prelude."),
    ),
    CatalogueEntry(
        "pairs",
        N_("Pairs"),
        N_("A memory game, with your photos if you like."),
        pages=("child", "gift", "greeting", "open"),
        media="photos",
        has_daily=True,
        uses=(
            "sounds/",
            "pictures/",
            "page_qr/",
            "songs/jasmine.",
            "songs/prelude.",
            "songs/canon.",
        ),
    ),
    CatalogueEntry(
        "leaves",
        N_("Falling Leaves"),
        N_("Catch leaves in time with any song."),
        media="songs",
        has_daily=True,
        uses=("sounds/", "songs/", "page_numpy/", "page_tags/", "demuxer/"),
    ),
)

if sys.platform == "emscripten":  # A site may have other games than these, and its page lists them.
    from teabreak.browser import assets

    GAMES = from_json(tuple[CatalogueEntry, ...], assets.listed_games())

# A site of one game is that game: it has its name, and opens on it.
IS_ONE_GAME = len(GAMES) == 1
IS_GIFT = GAMES[0].is_gift  # Its greeting takes the place of the menu.
MENU_ADDRESS = "#/menu" if IS_ONE_GAME and not IS_GIFT else "#/"


def find(game_id: str) -> CatalogueEntry:
    return next(game for game in GAMES if game.id == game_id)
