"""The menu's tiles for the gifts that were received. Each leads to its greeting.

The code for photos is not loaded at the menu, so this reads the few fields that it needs itself.
"""

from contextlib import suppress

from teabreak.browser.database import StorageError
from teabreak.browser.dom import Element, el, require
from teabreak.browser.scope import Scope
from teabreak.core.fields import Json, as_int, as_object, as_text
from teabreak.core.translation import _
from teabreak.engine.media_keys import DECKS, PHOTOS
from teabreak.shell import store
from teabreak.shell.catalogue import GAMES
from teabreak.shell.widgets.controls import icon

FEWEST_PHOTOS = 2  # for a round
_NEVER_SENT = -1


def show_gifts(scope: Scope) -> None:
    """The one that was sent last comes first."""
    has_photos = any(game.media == "photos" for game in GAMES)
    decks = store.read_all(DECKS, _when_sent_and_title) if has_photos else {}
    tiles = []
    for key, (sent, title) in sorted(decks.items(), key=lambda each: -each[1][0]):
        deck_id = key.removeprefix(DECKS)
        photos = sorted(store.keys(f"{PHOTOS}{deck_id}/"))
        if sent != _NEVER_SENT and len(photos) >= FEWEST_PHOTOS:
            tiles.append(_tile(scope, deck_id, title, photos[0]))
    holder = require("#gifts")
    holder.fill(*tiles)
    holder.show(bool(tiles))


def _when_sent_and_title(value: Json) -> tuple[int, str]:
    deck = as_object(value, "deck")
    sent = _NEVER_SENT if deck.get("sent") is None else as_int(deck["sent"], "sent")
    return sent, as_text(deck.get("title") or deck.get("name"), "name")


def _tile(scope: Scope, deck_id: str, title: str, photo_key: str) -> Element:
    async def show_photo() -> None:
        with suppress(StorageError):
            if photo := await store.file(photo_key):
                image.set(src=scope.address_of(photo))

    image = el("img", alt="")
    scope.spawn(show_photo())
    words = el("span.tile-words", el("strong", title, dir="auto"), el("span", _("A gift for you")))
    address = f"#/pairs/greeting?deck={deck_id}"
    return el("li", el("a.tile", image, words, icon("gift"), href=address, data_gift=deck_id))
