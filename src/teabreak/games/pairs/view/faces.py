"""The decks on offer, built in or of photos, and the faces that their pictures give to cards."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from unicodedata import east_asian_width

from teabreak.browser import assets, voices
from teabreak.browser.blobs import Blob
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.pairs.rules.deal import Deal
from teabreak.games.pairs.rules.decks import DECKS, PICTURES
from teabreak.media.photos.deck import Photo, PhotoDeck
from teabreak.media.photos.library import Library
from teabreak.shell.catalogue import IS_GIFT
from teabreak.shell.widgets import notices


@dataclass(frozen=True)
class Face:
    name: str
    address: str | None  # without a picture, the name stands in for it
    photo: Photo | None = None
    tint: str = ""  # behind a drawing
    voice: Callable[[], Awaitable[Blob | None]] | None = None

    @property
    def is_named(self) -> bool:
        """Whether the name is more than a photo's number."""
        return self.photo is None or bool(self.photo.name)

    def draw(self, *, has_caption: bool = True) -> Element:
        """A white-edged print. Whatever holds it gives a screen reader the name."""
        picture = el("span.picture", self._image(self.photo.crop.style if self.photo else {}))
        picture.style({"background": self.tint})
        caption = (
            el("span.caption", el("bdi", self.name)) if has_caption and self.is_named else None
        )
        face = el(
            "span.face.photo" if self.photo else "span.face", picture, caption, aria_hidden=True
        )
        face.style({"--letters": _width_in_letters(self.name)})
        return face

    def draw_whole(self) -> Element:
        caption = el("figcaption" if self.is_named else "figcaption.unseen", el("bdi", self.name))
        photo = self.photo
        style = photo.crop.style if photo and photo.is_cropped else {}
        figure = el("figure", el("div", self._image(style)), caption)
        figure.style({"--aspect": photo.aspect if photo and not style else 1})
        return figure

    def _image(self, style: Mapping[str, str]) -> Element:
        if self.address is None:
            return el("span", self.name)
        image = el("img", src=self.address, alt="", draggable="false")
        image.style(style)
        return image


@dataclass(frozen=True)
class DeckOnOffer:
    id: str
    name: str
    pictures: Sequence[str]
    photos: PhotoDeck | None = None

    @property
    def is_from_site(self) -> bool:
        return self.photos is not None and self.photos.is_from_site


class Decks:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._library = Library(scope)
        voices.unlock_speech(scope)
        self._photos: dict[str, DeckOnOffer] = {}
        self._built_in = [
            DeckOnOffer(deck.id, _(deck.name), [picture.id for picture in deck.pictures])
            for deck in DECKS
        ]

    async def refresh(self) -> None:
        """Look for photos again, since another tab may have changed them."""
        self._photos = {
            deck.id: DeckOnOffer(deck.id, deck.name, [photo.id for photo in deck.photos], deck)
            for deck in await self._library.decks()
        }

    @property
    def playable(self) -> list[DeckOnOffer]:
        """The site's photos, the player's, and then, unless the site is a gift, those built in."""
        photos = [deck for deck in self._photos.values() if deck.photos and deck.photos.is_playable]
        return photos if IS_GIFT and photos else [*photos, *self._built_in]

    @property
    def default(self) -> DeckOnOffer:
        return next((deck for deck in self.playable if deck.is_from_site), self._built_in[0])

    def find(self, deck_id: str) -> DeckOnOffer | None:
        return next((deck for deck in self.playable if deck.id == deck_id), None)

    async def face(self, deck_id: str, picture: str) -> Face | None:
        """None if the picture is gone."""
        if picture in PICTURES:
            return _built_in_face(picture)
        deck = self._photos.get(deck_id)
        if deck is None or deck.photos is None or picture not in deck.pictures:
            return None
        place = deck.pictures.index(picture)
        photo = deck.photos.photos[place]
        address = await self._library.address(deck.photos, photo)
        name = photo.name or _("Photo {number}").format(number=place + 1)
        voice = partial(self._library.voice, deck.photos, photo) if photo.voice else None
        return Face(name, address, photo, voice=voice) if address else None

    async def load(self, deal: Deal, on_progress: Callable[[float], object]) -> dict[str, Face]:
        """Every face of a deal, ready to show. A built-in picture stands in for one that is not."""
        spares = (picture for picture in PICTURES if picture not in deal.cards)
        faces: dict[str, Face] = {}
        failed: list[str] = []

        async def load_one(picture: str, spare: str) -> None:
            face = await self.face(deal.deck, picture)
            if face is None:
                notices.toast(_("A picture of this round is gone, so another stands in for it."))
            elif not await _loads(self._scope, face):
                failed.append(face.name)
                face = None
            if face is None:
                face = _built_in_face(spare)
                face = face if await _loads(self._scope, face) else replace(face, address=None)
            faces[picture] = face
            on_progress(len(faces) / deal.size.pairs)

        await asyncio.gather(*map(load_one, deal.pictures, spares))
        if failed:
            message = _("These pictures could not be loaded, and are left out: {names}")
            notices.problem(message.format(names=", ".join(sorted(failed))))
        return faces


def _built_in_face(picture: str) -> Face:
    address = assets.address(f"pictures/{picture}.svg")
    return Face(_(PICTURES[picture].name), address, tint=PICTURES[picture].tint)


def _width_in_letters(name: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in name)


async def _loads(scope: Scope, face: Face) -> bool:
    outcomes: asyncio.Queue[str] = asyncio.Queue()
    probe = el("img", src=face.address)
    stop = scope.listen(probe, "load error", lambda event: outcomes.put_nowait(event.kind))
    try:
        return await outcomes.get() == "load"
    finally:
        stop()
