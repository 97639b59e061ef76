"""A website that is one gift. The page's ZIP and ``teabreak build`` both make it here.

The page cannot assemble a site. So each site with Pairs carries a template, which is a site of
Pairs alone with blanks for the title and the deck.
"""

import re
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from teabreak.core.codec import to_json
from teabreak.core.fields import DataError, JsonObject, dump_json
from teabreak.core.offline import OFFLINE_LIST, SITE_DECKS, OfflineList, hashed_address
from teabreak.core.translation import N_, _
from teabreak.media.photos.deck import USUAL_GIFT_STYLE, PhotoDeck
from teabreak.media.photos.deck_file import Part
from teabreak.media.photos.encryption import ENCRYPTED_NAME, SiteKey
from teabreak.media.photos.site_listing import file_name_of, listing_of, site_deck_id

TEMPLATE = "gift-template.json"
WEB_MANIFEST = "app.webmanifest"
BLANK_FILES = (SITE_DECKS, WEB_MANIFEST, OFFLINE_LIST)
BLANK_TITLE = "[the title of the gift]"
BLANK_DECKS_ID = "[the id of the gift]"
BLANK_KEY_ID = "[the id of the key]"
DESCRIPTION = N_("A gift for you")

MOST_FILES_AT_HOSTS = 1000  # itch.io, and Cloudflare Pages by drag and drop

# The page itself says "noindex", which a search engine must be allowed to read.
ROBOTS = b"User-agent: *\nDisallow: /assets/\n"

_WEB_ADDRESS = re.compile(r"(?i)https?://(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?([/?]\S*)?")
_HTML_ESCAPES = {ord(character): f"&#{ord(character)};" for character in "&<>\"'"}


@dataclass(frozen=True)
class Template:
    root_files: tuple[tuple[str, str], ...]  # the page and the service worker, with their texts
    blanks: tuple[str, ...]  # where those texts expect the ``BLANK_FILES``
    web_manifest: JsonObject
    offline: OfflineList  # every other file, which is copied as it is


class GiftSite:
    """Give it each part of the deck in turn, so that a large deck need never be in memory.

    With a key, the caller encrypts each part and the listing.
    """

    def __init__(self, template: Template, deck: PhotoDeck, key: SiteKey | None) -> None:
        self._template = template
        gift = replace(deck, id=site_deck_id(deck.id), way=deck.way or USUAL_GIFT_STYLE)
        self._deck = gift.without_private_name()
        self._key = key
        self._addresses: dict[Part, str] = {}
        self._sizes: dict[str, int] = {}

    def add(self, part: Part, content: bytes) -> str:
        """Give the address at which to publish a picture or a voice."""
        address = self._addresses[part] = hashed_address(file_name_of(part, self._key), content)
        self._sizes[address] = len(content)
        return address

    def listing(self) -> bytes:
        return dump_json([listing_of(self._deck, self._addresses)]).encode()

    def last_files(self, listing: bytes) -> dict[str, bytes]:
        """The files that name the others, by address."""
        template, title, key = self._template, self._deck.heading, self._key
        files: dict[str, bytes] = {}

        def add(name: str, data: bytes) -> tuple[str, int]:
            files[address := hashed_address(name, data)] = data
            return address, len(data)

        own = [
            add(ENCRYPTED_NAME if key else SITE_DECKS, listing),
            add(WEB_MANIFEST, dump_json({**template.web_manifest, "name": title}).encode()),
            *sorted(self._sizes.items()),  # The deck's order would tell pictures from voices.
        ]
        offline = replace(template.offline, needed=(*template.offline.needed, *own))
        add(OFFLINE_LIST, dump_json(to_json(offline)).encode())

        filled = dict(zip(template.blanks, files, strict=True))
        filled[BLANK_DECKS_ID] = key.id if key else self._deck.id
        filled[BLANK_KEY_ID] = key.id if key else ""
        filled[BLANK_TITLE] = title.translate(_HTML_ESCAPES)
        for address, text in template.root_files:
            for blank, value in filled.items():
                text = text.replace(blank, value)
            files[address] = text.encode()
        return {**files, "robots.txt": ROBOTS}


def link_to(address: str, key: SiteKey) -> str:
    """The link that opens the site at this address. Raises ``DataError`` if none would."""
    address = address.strip().partition("#")[0]
    address = address if "://" in address else f"https://{address}"
    if not _WEB_ADDRESS.fullmatch(address):
        raise DataError(_("That is not a website’s address."))
    parts = urlsplit(address)
    if parts.scheme == "http" and parts.hostname not in ("localhost", "127.0.0.1"):
        raise DataError(_("These photos are encrypted, and open only at an https:// address."))
    return address + key.ending
