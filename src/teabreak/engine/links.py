"""Challenge links: a finished round packed into text, and read back by replaying it.

A round that is too long for a link sends its deal and its score. If the deal is too long as well,
it sends what to deal it from.
"""

import base64
import unicodedata
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from teabreak.core import codec
from teabreak.core.fields import DataError, JsonObject, as_object, dump_json, invalid, parse_json
from teabreak.core.names import fingerprint
from teabreak.core.record import Record
from teabreak.core.translation import _
from teabreak.engine.game import Game, OtherRulesError

VERSION = "1"
LONGEST_ADDRESS = 2000  # characters, since chats cut long messages
LONGEST_LINK = 16_000  # that is read, which is the longest that any release has made
LARGEST_RECORD = 200_000  # bytes, unpacked
LONGEST_NICKNAME = 16  # characters


@dataclass(frozen=True)
class _Extras:
    """What a link holds beside its record."""

    helped: bool = False
    sender: str = ""
    day: str = ""  # whose deal it is
    score: int | None = None  # in place of the moves
    deal_id: str = ""  # in place of the deal, which is then the day's or the query's
    query: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Challenge:
    """A friend's round. If it has its moves, its score comes from replaying them."""

    link: str
    record: Record | None  # None if the deal must be made from ``day`` or ``query``
    deal_id: str
    score: int
    is_replayed: bool
    is_helped: bool
    sender: str
    day: str
    query: Mapping[str, str]

    @classmethod
    def read(cls, link: str, replay: Callable[[Record], Game[Any]]) -> "Challenge":
        """Raises ``DataError``."""
        fields = _unpack(link)
        extras, record = codec.from_json(_Extras, fields), None
        deal_id, score, is_helped = extras.deal_id, extras.score, extras.helped
        if not deal_id:
            record = Record.from_json(fields)
            try:
                played = replay(record)
            except DataError as error:
                message = _(
                    "This challenge link does not hold a round that can be played. {reason}"
                )
                kind = OtherRulesError if isinstance(error, OtherRulesError) else DataError
                raise kind(message.format(reason=error)) from error
            deal_id = played.deal_id
            if played.is_over:
                status = played.status
                score, is_helped = status.score, is_helped or status.is_helped
            elif score is None:
                raise DataError(_("The round in this challenge link was never finished."))
        if score is None:
            raise invalid("score")
        is_replayed, sender = record is not None and played.is_over, nickname(extras.sender)
        return cls(
            link, record, deal_id, score, is_replayed, is_helped, sender, extras.day, extras.query
        )

    @property
    def name(self) -> str:
        return fingerprint(self.link)


def challenge_link(
    game: Game[Any], room: int, *, is_helped: bool, sender: str, day: str
) -> tuple[str | None, bool]:
    """As much of the round as fits in ``room`` characters, and whether that includes its moves."""
    extras: JsonObject = {"helped": is_helped, "sender": nickname(sender), "day": day}
    if len(whole := pack(record := game.record, **extras)) <= room:
        return whole, True
    extras = {**extras, "score": game.status.score}
    start = game.restart().record if record.digest else record.from_the_start()
    if len(deal := pack(start, **extras)) <= room:
        return deal, False
    if day or game.deal_query:
        query = {} if day else game.deal_query
        return pack(None, **extras, deal_id=game.deal_id, query=query), False
    return None, False


def pack(record: Record | None, **extras: Any) -> str:
    """A version digit, then JSON through zlib, whose checksum shows any change."""
    said = {name: value for name, value in extras.items() if value or name == "score"}
    fields = {**(record.to_json() if record else {}), **said}
    return VERSION + encode(zlib.compress(dump_json(fields).encode(), 9))


def unpack(text: str) -> Record:
    """The record in a link. Raises ``DataError`` if it is cut, altered, too long or too new."""
    return Record.from_json(_unpack(text))


def nickname(text: str) -> str:
    """One short line, without the control characters that could reorder the text around it."""
    kept = (
        each
        for each in " ".join(text.split())
        if unicodedata.category(each) not in ("Cc", "Cf", "Cs") or each == "\u200d"  # joins emoji
    )
    return "".join(kept)[:LONGEST_NICKNAME].strip()


def encode(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def decode(text: str) -> bytes:
    """Raises ``ValueError``."""
    return base64.urlsafe_b64decode(text + "==")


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
        packed = decode(body)
        unpacked = inflater.decompress(packed, LARGEST_RECORD)
    except (ValueError, zlib.error) as error:
        raise broken from error
    if len(unpacked) == LARGEST_RECORD:
        raise too_long
    if version != VERSION or not inflater.eof or inflater.unused_data or encode(packed) != body:
        raise broken
    return as_object(parse_json(unpacked), "record")
