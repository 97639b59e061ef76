"""The decks that this site carries, and the key that opens them if they are encrypted."""

from teabreak.browser import assets, cipher, page
from teabreak.core.fields import as_list, parse_json
from teabreak.core.offline import SITE_DECKS
from teabreak.core.translation import _
from teabreak.engine.media_keys import DECKS
from teabreak.media.photos.deck import PhotoDeck
from teabreak.media.photos.deck_file import Part
from teabreak.media.photos.encryption import NONCE_BYTES, SiteKey, unpadded
from teabreak.media.photos.site_listing import read_listing
from teabreak.shell import preferences, store
from teabreak.shell.widgets import notices

IS_ENCRYPTED = bool(page.key_id())

_KEPT_KEY = preferences.text(f"site-key/{page.key_id()}")
_key: SiteKey | None = None  # It lasts for the visit, even where nothing can be stored.
_decks: dict[str, tuple[PhotoDeck, dict[Part, str]]] = {}  # by id, with their files' addresses


def unlock(*texts: str) -> bool:
    """Look for the key in these and on the device, and say whether the decks can be read."""
    global _key
    for text in (*texts, _KEPT_KEY.get()):
        if (key := SiteKey.found_in(text)) and key.id == page.key_id():
            _key = key
            _KEPT_KEY.set(key.text)
    return _is_readable()


def _is_readable() -> bool:
    return not IS_ENCRYPTED or (_key is not None and cipher.is_available())


def link_ending() -> str:
    """What another browser needs after the site's address."""
    return _key.ending if _key else ""


async def decks() -> list[PhotoDeck]:
    """None, with a message, if their list cannot be loaded. The next call tries again."""
    if assets.has(SITE_DECKS) and _is_readable() and not _decks:
        try:
            listing = parse_json(await read(assets.address(SITE_DECKS)))
        except assets.LoadError:
            notices.problem(_("This site’s photos could not be loaded."))
            return []
        for deck, addresses in map(read_listing, as_list(listing, "decks")):
            _decks[deck.id] = deck, addresses
            store.STORE.carried.add(DECKS + deck.id)
    return [deck for deck, _addresses in _decks.values()]


def address_of(deck: PhotoDeck, part: Part) -> str:
    return _decks[deck.id][1][part]


async def read(address: str) -> bytes:
    """Raises ``LoadError``."""
    data = await (await assets.download(address)).read()
    if _key is None:
        return data
    return unpadded(await cipher.decrypt(_key.cipher_key, data[:NONCE_BYTES], data[NONCE_BYTES:]))
