"""How a site lists the decks that it carries. The command and the page both write this."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace

from teabreak.core.codec import from_json, to_object
from teabreak.core.fields import Json, JsonObject, as_list, as_object, as_text
from teabreak.media.file_ids import ID_LENGTH
from teabreak.media.photos.deck import PhotoDeck
from teabreak.media.photos.deck_file import Part, parts_of
from teabreak.media.photos.encryption import ENCRYPTED_NAME, SiteKey


def site_deck_id(origin: str) -> str:
    """Never a stored deck's own id, since its maker may visit the site on the same device."""
    return hashlib.sha256(origin.encode()).hexdigest()[:ID_LENGTH]


def file_name_of(part: Part, key: SiteKey | None) -> str:
    if key:
        return ENCRYPTED_NAME
    return "voice.wav" if part.is_voice else "photo.jpg"


def listing_of(deck: PhotoDeck, addresses: Mapping[Part, str]) -> JsonObject:
    """When the deck was edited is nobody else's business."""
    photos = tuple(replace(photo, edited=()) for photo in deck.photos)
    listed = to_object(replace(deck, photos=photos, edited=()))
    return {**listed, "addresses": [addresses[part] for part in parts_of(deck)]}


def read_listing(value: Json) -> tuple[PhotoDeck, dict[Part, str]]:
    deck = replace(from_json(PhotoDeck, value), is_from_site=True)
    addresses = as_list(as_object(value, "deck").get("addresses"), "addresses")
    listed = zip(parts_of(deck), addresses, strict=True)
    return deck, {part: as_text(address, "addresses") for part, address in listed}
