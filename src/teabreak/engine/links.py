"""Challenge links: a finished round packed into text, and read back by replaying it."""

import base64
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from teabreak.core.fields import DataError, JsonObject, as_object, dump_json, parse_json
from teabreak.core.names import fingerprint
from teabreak.core.record import Record
from teabreak.core.translation import _
from teabreak.engine.game import Game

VERSION = "1"
LONGEST_LINK = 16_000  # characters
LARGEST_RECORD = 200_000  # bytes, unpacked


@dataclass(frozen=True)
class Challenge:
    """A friend's round. Its score comes from replaying it, never from the link's say-so."""

    link: str
    record: Record
    score: int
    is_helped: bool

    @classmethod
    def read(cls, link: str, replay: Callable[[Record], Game[Any]]) -> "Challenge":
        """Raises ``DataError``."""
        fields = _unpack(link)
        record = Record.from_json(fields)
        try:
            played = replay(record)
        except DataError as error:
            message = _("This challenge link does not hold a round that can be played. {reason}")
            raise DataError(message.format(reason=error)) from error
        if not played.is_over:
            raise DataError(_("The round in this challenge link was never finished."))
        status = played.status
        return cls(link, record, status.score, "helped" in fields or status.is_helped)

    @property
    def name(self) -> str:
        return fingerprint(self.link)


def pack(record: Record, *, is_helped: bool = False) -> str:
    """A version digit, then the record's JSON through zlib, whose checksum shows any change."""
    fields = {**record.to_json(), "helped": True} if is_helped else record.to_json()
    return VERSION + _encode(zlib.compress(dump_json(fields).encode(), 9))


def unpack(text: str) -> Record:
    """The record in a link. Raises ``DataError`` if it is cut, altered, too long or too new."""
    return Record.from_json(_unpack(text))


def _unpack(text: str) -> JsonObject:
    too_long = DataError(_("This challenge link is too long to be a real one."))
    broken = DataError(
        _("This challenge link is cut short or altered. Ask your friend to send it again.")
    )
    if len(text) > LONGEST_LINK:
        raise too_long
    version, body = text[:1], text[1:]
    if VERSION < version <= "9":
        raise DataError(_("This challenge link was made by a newer version of Teabreak."))
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(body + "==")
        unpacked = inflater.decompress(packed, LARGEST_RECORD)
    except (ValueError, zlib.error) as error:
        raise broken from error
    if len(unpacked) == LARGEST_RECORD:
        raise too_long
    if version != VERSION or not inflater.eof or inflater.unused_data or _encode(packed) != body:
        raise broken
    return as_object(parse_json(unpacked), "record")


def _encode(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")
