"""The player's decks in the browser's storage.

A deck is one small document, and each photo is another with a file under the same key. So two
tabs, or a backup from another device, add to a deck without undoing each other's work.
"""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from teabreak.browser import page
from teabreak.browser.blobs import Blob
from teabreak.core.codec import Stored, from_json, to_object
from teabreak.core.edits import time_after
from teabreak.core.fields import Json, as_object
from teabreak.core.translation import _
from teabreak.engine.deleted import Item
from teabreak.engine.media_keys import DECKS, PHOTOS, VOICES
from teabreak.media.file_ids import ID_LENGTH
from teabreak.media.photos import voice
from teabreak.media.photos.deck import Photo, PhotoDeck, edit, is_id
from teabreak.media.photos.deck_file import MOST_PHOTOS, Part, too_many_photos
from teabreak.shell import deleted, store

JPEG = "image/jpeg"


@dataclass(frozen=True)
class Origin:
    """When a deck or photo was added and, if a deck file brought it, when that was written.

    A deck keeps the time of its latest file.
    """

    added: int
    sent: int | None = None
    # Of a deck: the latest ``sent`` of any file of it, written or opened.
    revision: Annotated[int, Stored(omit_empty=True)] = 0


def new_deck(name: str) -> PhotoDeck:
    """It is stored when it is named or given a photo."""
    return PhotoDeck(os.urandom(ID_LENGTH // 2).hex(), name)


def decks() -> list[PhotoDeck]:
    """Oldest first. Photos whose deck's own document is lost still make a deck."""
    found = sorted(store.read_all(DECKS, _read_deck).items(), key=lambda each: each[1][0].added)
    named = {key.removeprefix(DECKS): stored for key, (_origin, stored) in found}
    ids = dict.fromkeys([*named, *(key.split("/")[1] for key in store.keys(PHOTOS))])
    return [
        replace(named.get(id) or PhotoDeck(id, _("My photos")), id=id, photos=_photos(id))
        for id in ids
        if is_id(id)
    ]


def find(deck_id: str) -> PhotoDeck | None:
    return next((deck for deck in decks() if deck.id == deck_id), None)


def has(deck: PhotoDeck, photo_id: str) -> bool:
    return origin(deck, photo_id) is not None


def origin(deck: PhotoDeck, photo_id: str | None = None) -> Origin | None:
    """Of a photo, or else of the deck itself."""
    if photo_id:
        photo = store.read(_key(deck, photo_id), _read_photo)
        return photo and photo[0]
    stored = store.read(DECKS + deck.id, _read_deck)
    return stored and stored[0]


def is_received(deck: PhotoDeck) -> bool:
    came = origin(deck)
    return came is not None and came.sent is not None


async def file(deck: PhotoDeck, part: Part) -> Blob | None:
    return await store.file(_file_key(deck, part))


def edit_deck(deck: PhotoDeck, **values: Any) -> PhotoDeck:
    """Change these fields alone, since another tab may have changed others."""
    now = _now(deck)
    came, stored = store.read(DECKS + deck.id, _read_deck) or (Origin(now), deck)
    edited = replace(edit(stored, now, **values), id=deck.id, photos=deck.photos)
    store.write(DECKS + deck.id, _deck_document(edited, came))
    return edited


def edit_photo(deck: PhotoDeck, photo: Photo, **values: Any) -> Photo:
    key = _key(deck, photo.id)
    if stored := store.read(key, _read_photo):  # another tab may have deleted it
        came, before = stored
        photo = edit(before, _now(deck), **values)
        if photo != before:
            store.write(key, _document(photo, came))
    return photo


async def set_voice(deck: PhotoDeck, photo: Photo, recording: bytes | None) -> Photo:
    """Give a photo a voice, or with None take it away. Raises ``StorageError``."""
    stored = store.read(_key(deck, photo.id), _read_photo)
    if stored is None:
        return photo
    voice_id = voice.id_of(recording) if recording else ""
    photo = edit(stored[1], _now(deck), voice=voice_id)
    files = {Part(photo, is_voice=True): Blob.join([recording], voice.WAV)} if recording else {}
    await save(deck, [photo], files)
    return photo


async def add(deck: PhotoDeck, pictures: Mapping[Photo, Blob]) -> None:
    await save(deck, pictures, {Part(photo): picture for photo, picture in pictures.items()})


async def save(
    deck: PhotoDeck, photos: Collection[Photo], files: Mapping[Part, Blob], sent: int | None = None
) -> None:
    """Store all of these or none. With a deck file's ``sent``, store the deck's fields too.

    Raises ``StorageError``, or ``DataError`` if the deck is full.
    """
    keys = {_key(deck, photo.id): photo for photo in photos}
    if len({*store.keys(_key(deck, "")), *keys}) > MOST_PHOTOS:
        raise too_many_photos()
    now = page.unix_milliseconds()
    documents: dict[str, Json] = {}
    changed_files: dict[str, Blob | None] = {}
    for place, (key, photo) in enumerate(keys.items()):
        came, before = store.read(key, _read_photo) or (Origin(now + place, sent), photo)
        documents[key] = _document(photo, came)
        if before.voice not in ("", photo.voice):
            changed_files[_file_key(deck, Part(before, is_voice=True))] = None
    came = origin(deck) or Origin(now, sent)
    if sent is not None or origin(deck) is None:
        latest = None if came.sent is None else max(came.sent, sent or 0)
        revision = max(came.revision, sent or 0)
        documents[DECKS + deck.id] = _deck_document(deck, Origin(came.added, latest, revision))
    changed_files |= {_file_key(deck, part): blob for part, blob in files.items()}
    await store.commit(documents, changed_files)


def next_revision(deck: PhotoDeck) -> int:
    """The ``sent`` of a new file of the deck: after its edits, and after every earlier file."""
    edits = [*deck.edited, *(each for photo in deck.photos for each in photo.edited)]
    revision = time_after(_now(deck), 0, *(time for _field, time in edits))
    came, stored = store.read(DECKS + deck.id, _read_deck) or (Origin(revision), deck)
    store.write(DECKS + deck.id, _deck_document(stored, replace(came, revision=revision)))
    return revision


def photo_as_deleted(deck: PhotoDeck, photo: Photo) -> Item:
    key = _key(deck, photo.id)
    files = _files_of(deck, [key])
    return deleted.item_of("photo", deck.name, [key], files, parents=[DECKS + deck.id])


def deck_as_deleted(deck: PhotoDeck) -> Item:
    photos = store.keys(_key(deck, ""))
    return deleted.item_of("deck", deck.name, [DECKS + deck.id, *photos], _files_of(deck, photos))


def deck_id_of(item: Item) -> str | None:
    return next((key.split("/")[1] for key in item.documents), None)


def _now(deck: PhotoDeck) -> int:
    """Whatever the clock says, what is done to a deck comes after its latest file."""
    came = origin(deck) or Origin(0)
    return time_after(page.unix_milliseconds(), came.revision, came.sent or 0)


def _key(deck: PhotoDeck, photo_id: str) -> str:
    return f"{PHOTOS}{deck.id}/{photo_id}"


def _file_key(deck: PhotoDeck, part: Part) -> str:
    """A new recording gets a new key, since a backup never replaces a file."""
    photo = part.photo
    return f"{VOICES}{deck.id}/{photo.id}/{photo.voice}" if part.is_voice else _key(deck, photo.id)


def _files_of(deck: PhotoDeck, keys: Collection[str]) -> dict[str, str]:
    """The files of these photos, each with the key of its photo."""
    files = {key: key for key in keys}
    for key in keys:
        if (stored := store.read(key, _read_photo)) and stored[1].voice:
            files[_file_key(deck, Part(stored[1], is_voice=True))] = key
    return files


def _photos(deck_id: str) -> tuple[Photo, ...]:
    stored = store.read_all(f"{PHOTOS}{deck_id}/", _read_photo).values()
    return tuple(photo for _came, photo in sorted(stored, key=lambda each: each[0].added))


def _document(photo: Photo, came: Origin) -> Json:
    return {**to_object(photo), **to_object(came)}


def _read_photo(value: Json) -> tuple[Origin, Photo]:
    return from_json(Origin, value), from_json(Photo, value)


def _deck_document(deck: PhotoDeck, came: Origin) -> Json:
    """The deck's id is in its key, and its photos are documents of their own."""
    fields = {**to_object(replace(deck, photos=())), **to_object(came), "created": came.added}
    return {name: value for name, value in fields.items() if name not in ("id", "photos", "added")}


def _read_deck(value: Json) -> tuple[Origin, PhotoDeck]:
    stored = as_object(value, "deck")
    fields = {**stored, "id": "0" * ID_LENGTH, "added": stored.get("created")}
    return from_json(Origin, fields), from_json(PhotoDeck, fields)
