"""One deck as one file: a signature, a line of JSON, then its pictures and voices end to end.

The JSON gives each part's length and checksum, so a deck of any size is read and written a part at
a time. Version 2 keeps the container of version 1, so an older Teabreak can say why it refuses.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass

from teabreak.core.codec import from_json, to_object
from teabreak.core.fields import DataError, Json, as_int, as_list, as_object, dump_json, parse_json
from teabreak.core.translation import _
from teabreak.media.photos import jpeg, voice
from teabreak.media.photos.deck import Photo, PhotoDeck

SUFFIX = ".teadeck"
FORMAT = 2
# The first byte stops mail programs from taking the file for text and changing its line ends.
SIGNATURE = b"\x89Teabreak deck\n"

MOST_PHOTOS = 2000
MOST_MEGABYTES = 1000
LARGEST_PICTURE_BYTES = 4_000_000
HEAD_BYTES = 2_500_000  # the signature and the JSON always fit in this


@dataclass(frozen=True)
class Checksum:
    """What the JSON says of a picture's or a voice's bytes."""

    length: int
    crc32: int

    @classmethod
    def of(cls, part: bytes) -> "Checksum":
        return cls(len(part), zlib.crc32(part))


@dataclass(frozen=True)
class Part:
    """A photo's picture, or its voice."""

    photo: Photo
    is_voice: bool = False


@dataclass(frozen=True)
class Entry:
    """Where in the file a part is."""

    part: Part
    start: int
    checksum: Checksum

    @property
    def end(self) -> int:
        return self.start + self.checksum.length

    def checked(self, stored: bytes) -> bytes:
        """Check the bytes found there, and drop any metadata that another program put in."""
        if Checksum.of(stored) != self.checksum:
            raise _damaged()
        if self.part.is_voice:
            return voice.stripped(stored)
        if jpeg.size(stored) != (self.part.photo.width, self.part.photo.height):
            raise _damaged()
        return jpeg.stripped(stored)


@dataclass(frozen=True)
class Head:
    deck: PhotoDeck
    sent: int  # when it was written, in Unix milliseconds; version 1 does not say
    entries: Sequence[Entry]


def parts_of(deck: PhotoDeck) -> Iterator[Part]:
    """In the order of a file: every picture, then every voice."""
    yield from (Part(photo) for photo in deck.photos)
    yield from (Part(photo, is_voice=True) for photo in deck.photos if photo.voice)


def is_deck_file(head: bytes) -> bool:
    return head.startswith(SIGNATURE)


def write_head(deck: PhotoDeck, checksums: Sequence[Checksum], sent: int) -> bytes:
    """Everything that comes before the parts, which follow in the order of ``parts_of``."""
    listed, count = [astuple(checksum) for checksum in checksums], len(deck.photos)
    contents = {"format": FORMAT, **to_object(deck), "sent": sent}
    line = dump_json({**contents, "pictures": listed[:count], "voices": listed[count:]})
    return SIGNATURE + line.encode() + b"\n"


def read_head(head: bytes, file_size: int) -> Head:
    """Read a file's first ``HEAD_BYTES``. Raises ``DataError`` unless it is a whole deck."""
    if not is_deck_file(head):
        raise DataError(_("This is not a Teabreak deck file."))
    if file_size > MOST_MEGABYTES * 1_000_000:
        raise DataError(_("The file is larger than {limit} MB.").format(limit=MOST_MEGABYTES))
    line, newline, _pictures = head[len(SIGNATURE) : HEAD_BYTES].partition(b"\n")
    if not newline:
        raise _cut_short() if file_size <= HEAD_BYTES else _damaged()
    contents = as_object(parse_json(line), "deck")
    if as_int(contents.get("format"), "format", low=1) > FORMAT:
        raise DataError(_("This deck was made by a newer Teabreak. Update this one to open it."))
    deck = from_json(PhotoDeck, contents)
    count = len(deck.photos)
    if count > MOST_PHOTOS:
        raise too_many_photos()

    entries = []
    end = len(SIGNATURE) + len(line) + len(newline)
    parts = list(parts_of(deck))
    pictures = as_list(contents.get("pictures"), "pictures", count, count)
    voices = as_list(contents.get("voices", []), "voices", len(parts) - count, len(parts) - count)
    for part, listed in zip(parts, [*pictures, *voices], strict=True):
        entries.append(Entry(part, end, _as_checksum(listed, part)))
        end = entries[-1].end
    if end != file_size:
        raise _cut_short() if end > file_size else _damaged()
    return Head(deck, as_int(contents.get("sent", 0), "sent", 0), entries)


def _as_checksum(value: Json, part: Part) -> Checksum:
    name = "voices" if part.is_voice else "pictures"
    largest = voice.LARGEST_BYTES if part.is_voice else LARGEST_PICTURE_BYTES
    length, crc32 = as_list(value, name, 2, 2)
    return Checksum(as_int(length, name, 1, largest), as_int(crc32, name))


def too_many_photos() -> DataError:
    return DataError(_("A deck holds at most {limit} photos.").format(limit=MOST_PHOTOS))


def _cut_short() -> DataError:
    return DataError(_("The deck file is cut short. Ask for it to be sent again."))


def _damaged() -> DataError:
    return DataError(_("The deck file is damaged."))
