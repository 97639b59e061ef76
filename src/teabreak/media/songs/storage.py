"""The player's songs in the browser's storage.

Each is a small document and two files, its audio and its onsets. The keys hold the hash of the
audio, so a song added twice, or on two devices whose backups are merged, is kept once.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from teabreak.browser import page
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.core.codec import Stored, from_json, to_json
from teabreak.core.edits import Edited, time_after
from teabreak.core.fields import dump_json, invalid
from teabreak.engine.deleted import Item
from teabreak.engine.media_keys import ONSETS, SONGS
from teabreak.media.songs.song import Listing, Song
from teabreak.shell import deleted, store

STRETCHES = 36  # in a song's outline


@dataclass(frozen=True)
class StoredSong:
    listing: Annotated[Listing, Stored(inline=True)]
    added: int  # in Unix milliseconds
    outline: str
    edited: Edited = ()

    def __post_init__(self) -> None:
        if not (self.outline.isdecimal() and len(self.outline) <= STRETCHES):
            raise invalid("outline")


_read = partial(from_json, StoredSong)


def songs() -> list[StoredSong]:
    """Newest first."""
    found = store.read_all(SONGS, _read).values()
    return sorted(found, key=lambda stored: -stored.added)


def find(id: str) -> StoredSong | None:
    return store.read(SONGS + id, _read)


async def is_whole(id: str) -> bool:
    """Whether a song is here with both its files. Adding it again mends one that is not."""
    return bool(find(id) and await store.file(SONGS + id) and await store.file(ONSETS + id))


async def audio_file(id: str) -> Blob:
    return await _file(SONGS + id)


async def song_file(id: str) -> Blob:
    return await _file(ONSETS + id)


async def add(song: Song, audio: Blob) -> None:
    """Store all of it or, raising ``StorageError``, none."""
    id = song.listing.id
    stored = find(id) or StoredSong(song.listing, page.unix_milliseconds(), _outline_of(song))
    files = {SONGS + id: audio, ONSETS + id: _as_file(song)}
    await store.commit({SONGS + id: to_json(stored)}, files)


async def replace_analysis(song: Song) -> None:
    """Raises ``StorageError``."""
    if find(song.listing.id):  # another tab may have deleted it
        await store.commit({}, {ONSETS + song.listing.id: _as_file(song)})


def rename(id: str, title: str) -> None:
    if stored := find(id):  # another tab may have deleted it
        now = time_after(page.unix_milliseconds(), dict(stored.edited).get("title", 0))
        renamed = replace(
            stored, listing=replace(stored.listing, title=title), edited=(("title", now),)
        )
        store.write(SONGS + id, to_json(renamed))


def as_deleted(listing: Listing) -> Item:
    key = SONGS + listing.id
    return deleted.item_of("song", listing.title, [key], {key: key, ONSETS + listing.id: key})


async def _file(key: str) -> Blob:
    if file := await store.file(key):
        return file
    raise UnreadableError(f"{key} is not stored")


def _as_file(song: Song) -> Blob:
    return Blob.join([dump_json(song.to_json()).encode()], "application/json")


def _outline_of(song: Song) -> str:
    """How much happens in each stretch of the song, as a digit from 0 to 9."""
    sums = [0.0] * STRETCHES
    for onset in song.onsets:
        stretch = min(int(onset.seconds / song.listing.seconds * STRETCHES), STRETCHES - 1)
        sums[stretch] += onset.strength**2
    busiest = max(sums) or 1
    return "".join(str(round(9 * each / busiest)) for each in sums)
