"""Every deck of photos that Pairs can deal from: the site's, then the player's."""

from contextlib import suppress

from teabreak.browser import assets
from teabreak.browser.blobs import Blob
from teabreak.browser.scope import Scope
from teabreak.core.fields import as_list
from teabreak.core.translation import _
from teabreak.media.photos import storage
from teabreak.media.photos.deck import Photo, PhotoDeck
from teabreak.media.photos.deck_file import Part
from teabreak.media.photos.site_listing import SITE_DECKS, read_listing
from teabreak.shell import deleted
from teabreak.shell.widgets import notices


class Library:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._pictures: dict[tuple[str, str], str] = {}  # by the deck's id and the photo's
        self._site_voices: dict[tuple[str, str], str] = {}

    async def decks(self) -> list[PhotoDeck]:
        await deleted.purge_expired()
        return [*await self._site_decks(), *storage.decks()]

    async def address(self, deck: PhotoDeck, photo: Photo) -> str | None:
        """Where the picture is for as long as the scope lasts, or None if it is gone."""
        key = deck.id, photo.id
        if key not in self._pictures and (picture := await storage.file(deck, Part(photo))):
            self._pictures[key] = self._scope.address_of(picture)
        return self._pictures.get(key)

    async def voice(self, deck: PhotoDeck, photo: Photo) -> Blob | None:
        """None if the recording cannot be had."""
        if not deck.is_from_site:
            return await storage.file(deck, Part(photo, is_voice=True))
        with suppress(assets.LoadError):
            return await assets.download(self._site_voices[deck.id, photo.id])
        return None

    async def _site_decks(self) -> list[PhotoDeck]:
        try:
            listing = await assets.fetch_json(SITE_DECKS) if assets.has(SITE_DECKS) else []
        except assets.LoadError:
            notices.problem(_("This site’s photos could not be loaded."))
            return []
        decks = []
        for deck, addresses in map(read_listing, as_list(listing, "decks")):
            decks.append(deck)
            for part, address in addresses.items():
                table = self._site_voices if part.is_voice else self._pictures
                table[deck.id, part.photo.id] = address
        return decks
