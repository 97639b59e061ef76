"""The player's songs in the browser's storage.

Each is a small document and two files, its audio and its onsets. The keys hold the hash of the
audio, so a song added twice, or on two devices whose backups are merged, is kept once.
"""

from dataclasses import dataclass, replace

from teabreak.browser import page
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.core.edits import edit_times, time_after
from teabreak.core.fields import Json, as_int, as_object, as_text, dump_json, invalid
from teabreak.engine.deleted import Item
from teabreak.engine.media_keys import ONSETS, SONGS
from teabreak.media.songs.song import Listing, Song
from teabreak.shell import deleted, store

STRETCHES = 36  # in a song's outline


@dataclass(frozen=True)
class StoredSong:
    listing: Listing
    added: int  # in Unix milliseconds
    outline: str
    renamed: int = 0  # when, if ever

    def to_json(self) -> Json:
        edited = {"edited": {"title": self.renamed}} if self.renamed else {}
        return {**self.listing.to_json(), "added": self.added, "outline": self.outline, **edited}

    @classmethod
    def from_json(cls, value: Json) -> "StoredSong":
        fields = as_object(value, "song")
        outline = as_text(fields.get("outline"), "outline", STRETCHES)
        if not outline.isdecimal():
            raise invalid("outline")
        added, renamed = as_int(fields.get("added"), "added"), edit_times(fields).get("title", 0)
        return cls(Listing.from_json(value), added, outline, renamed)


def songs() -> list[StoredSong]:
    """Newest first."""
    found = store.read_all(SONGS, StoredSong.from_json).values()
    return sorted(found, key=lambda stored: -stored.added)


def find(id: str) -> StoredSong | None:
    return store.read(SONGS + id, StoredSong.from_json)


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
    await store.commit({SONGS + id: stored.to_json()}, files)


async def replace_analysis(song: Song) -> None:
    """Raises ``StorageError``."""
    if find(song.listing.id):  # another tab may have deleted it
        await store.commit({}, {ONSETS + song.listing.id: _as_file(song)})


def rename(id: str, title: str) -> None:
    if stored := find(id):  # another tab may have deleted it
        now = time_after(page.unix_milliseconds(), stored.renamed)
        renamed = replace(stored, listing=replace(stored.listing, title=title), renamed=now)
        store.write(SONGS + id, renamed.to_json())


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
