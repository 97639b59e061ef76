"""A song, its onsets and its beats as plain values, and the JSON in which every song is kept.

This module does not need NumPy, so the page and the rules can import it.
"""

import unicodedata
from dataclasses import dataclass
from typing import Annotated

from teabreak.core.codec import Stored, from_json, to_object
from teabreak.core.fields import Json, JsonObject, as_int, as_list, as_object, invalid
from teabreak.core.names import one_line

FORMAT = 1
LONGEST_TITLE = 120  # characters
SITE_SONGS = "music/index.json"  # the name of the list of songs from --music
SITE_SONGS_NOW = "music.json"  # its address as it stands, for a page loaded before it was complete
# Unicode does not part these from their marks. A phone's keyboard types curly quotes.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'"}
)
_LONGEST_MS = 24 * 60 * 60 * 1000
_HIGHEST_PITCH = 127
_MILLISECONDS = Stored(
    read=lambda value, name: as_int(value, name, 1, _LONGEST_MS) / 1000,
    write=lambda seconds: round(seconds * 1000),
    key="ms",
)


@dataclass(frozen=True, order=True)
class Onset:
    """The start of a note or beat. Strength runs from 0 to 1, against the rest of its song."""

    seconds: float
    strength: float
    pitch: float = 0  # as a MIDI note number, or 0 if it is not known
    loudness: float = 0  # of the two seconds around it, up to 1 for the song's loudest
    held: float = 0  # seconds for which its note sounds on, or 0 if it is short or not known


@dataclass(frozen=True)
class Listing:
    """What a list of songs shows. An id names one recording, the same on every device."""

    id: str
    title: str
    seconds: Annotated[float, _MILLISECONDS]
    artist: str = ""
    # It is shown and searched too, in case the tags are wrong or were misread.
    file_name: Annotated[str, Stored(key="file", omit_empty=True)] = ""

    @property
    def other_name(self) -> str:
        """The file's name, unless the title already says the same."""
        return "" if self.file_name.rpartition(".")[0] == self.title else self.file_name

    def matches(self, search: str) -> bool:
        """Whether it has every word, whatever the case and accents."""
        names = _folded(f"{self.title} {self.artist} {self.file_name}")
        return all(word in names for word in _folded(search).split())


@dataclass(frozen=True)
class Song:
    """A listing with its onsets and beats, each in order of time.

    Music with no steady pulse has no beats. A song from release 1 has ``None`` for them, and no
    pitch or loudness, until it is analysed again.
    """

    listing: Listing
    onsets: tuple[Onset, ...]
    beats: tuple[float, ...] | None = None  # in seconds

    def to_json(self) -> JsonObject:
        """Whole numbers throughout. What release 1 lacked is in fields that it passes over."""
        pairs = [[round(each.seconds * 1000), round(each.strength * 1000)] for each in self.onsets]
        fields: JsonObject = {"format": FORMAT, **to_object(self.listing), "onsets": pairs}
        if self.beats is None:
            return fields
        if any(each.held for each in self.onsets):
            fields = {**fields, "held": [round(each.held * 1000) for each in self.onsets]}
        return {
            **fields,
            "pitches": [round(each.pitch) for each in self.onsets],
            "loudness": [round(each.loudness * 100) for each in self.onsets],
            "beats": [round(seconds * 1000) for seconds in self.beats],
        }

    @classmethod
    def from_json(cls, value: Json) -> "Song":
        """Read what ``to_json`` gave. Anything else raises ``DataError``."""
        fields = as_object(value, "song")
        as_int(fields.get("format"), "format", FORMAT, FORMAT)
        onsets = [_read_onset(pair) for pair in as_list(fields.get("onsets"), "onsets")]
        if onsets != sorted(onsets):
            raise invalid("onsets")
        if "beats" not in fields:
            return cls(from_json(Listing, value), tuple(onsets))
        beats = _read_numbers(fields, "beats", _LONGEST_MS)
        if beats != sorted(set(beats)):
            raise invalid("beats")
        pitches = _read_numbers(fields, "pitches", _HIGHEST_PITCH)
        loudness = _read_numbers(fields, "loudness", 100)
        held = _read_numbers({"held": [0] * len(onsets), **fields}, "held", _LONGEST_MS)
        if not len(onsets) == len(pitches) == len(loudness) == len(held):
            raise invalid("onsets")
        described = (
            Onset(onset.seconds, onset.strength, pitch, level / 100, ms / 1000)
            for onset, pitch, level, ms in zip(onsets, pitches, loudness, held, strict=True)
        )
        return cls(from_json(Listing, value), tuple(described), tuple(ms / 1000 for ms in beats))


def tidy_title(text: str) -> str:
    return one_line(text, LONGEST_TITLE)


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _read_onset(value: Json) -> Onset:
    time, strength = as_list(value, "onsets", 2, 2)
    return Onset(
        as_int(time, "onsets", 0, _LONGEST_MS) / 1000, as_int(strength, "onsets", 0, 1000) / 1000
    )


def _read_numbers(fields: JsonObject, name: str, highest: int) -> list[int]:
    return [as_int(each, name, 0, highest) for each in as_list(fields.get(name), name)]
