"""Every deck of photos that Pairs can deal from: the site's, then the player's."""

from contextlib import suppress

from teabreak.browser.assets import LoadError
from teabreak.browser.blobs import Blob
from teabreak.browser.scope import Scope
from teabreak.media.photos import site_decks, storage, voice
from teabreak.media.photos.deck import Photo, PhotoDeck
from teabreak.media.photos.deck_file import Part
from teabreak.shell import deleted

UNLOADABLE = "data:,"  # An image fails on this, as it would on a public picture's own address.


class Library:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._pictures: dict[tuple[str, str], str] = {}  # by the deck's id and the photo's

    async def decks(self) -> list[PhotoDeck]:
        await deleted.purge_expired()
        return [*await site_decks.decks(), *storage.decks()]

    async def address(self, deck: PhotoDeck, photo: Photo) -> str | None:
        """Where the picture is for as long as the scope lasts, or None if it is gone."""
        if deck.is_from_site and not site_decks.IS_ENCRYPTED:
            return site_decks.address_of(deck, Part(photo))
        key = deck.id, photo.id
        if key not in self._pictures and (picture := await _file(deck, Part(photo))):
            self._pictures[key] = self._scope.address_of(picture)
        return self._pictures.get(key, UNLOADABLE if deck.is_from_site else None)

    async def voice(self, deck: PhotoDeck, photo: Photo) -> Blob | None:
        """None if the recording cannot be had."""
        return await _file(deck, Part(photo, is_voice=True))


async def _file(deck: PhotoDeck, part: Part) -> Blob | None:
    if not deck.is_from_site:
        return await storage.file(deck, part)
    with suppress(LoadError):
        content = await site_decks.read(site_decks.address_of(deck, part))
        return Blob.join([content], voice.WAV if part.is_voice else storage.JPEG)
    return None
