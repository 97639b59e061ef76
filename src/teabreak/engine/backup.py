"""The backup file: a header, an index in JSON that holds every document, then files end to end.

Nothing is packed, so a backup is as large as what it holds, and a file in it is read or written as
a plain slice, however large. Every byte is under a checksum or must have one exact value.
"""

import struct
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass

from teabreak.core.fields import (
    DataError,
    Json,
    as_int,
    as_list,
    as_object,
    as_text,
    dump_json,
    parse_json,
)
from teabreak.core.translation import _

SUFFIX = ".teabackup"
VERSION = 1
# The first byte stops mail programs from taking the file for text and changing its line ends.
SIGNATURE = b"\x89Teabreak backup\n"

MOST_GIGABYTES = 8
MOST_INDEX_MEGABYTES = 250

_HEADER = struct.Struct(f">{len(SIGNATURE)}sIII")  # then version, index's length, index's CRC-32
HEADER_BYTES = _HEADER.size


class BackupError(DataError):
    """A backup cannot be made or used. The message gives the cause; the caller names the file."""


@dataclass(frozen=True)
class Attachment:
    """What the index says of a stored file, such as a photo."""

    key: str
    media_type: str
    length: int
    crc32: int


@dataclass(frozen=True)
class Index:
    documents: Mapping[str, str]  # each exactly as it was stored
    attachments: Sequence[Attachment]  # in the order of their bytes

    @property
    def attached_bytes(self) -> int:
        return sum(attachment.length for attachment in self.attachments)

    def to_head(self) -> bytes:
        """All that comes before the attachments. Raises ``BackupError`` if it is over a limit."""
        files = [astuple(attachment) for attachment in self.attachments]
        index = dump_json({"documents": self.documents, "files": files}).encode()
        _check_limits(len(index), HEADER_BYTES + len(index) + self.attached_bytes)
        return _HEADER.pack(SIGNATURE, VERSION, len(index), zlib.crc32(index)) + index

    @classmethod
    def from_head(cls, head: bytes, file_size: int) -> "Index":
        """Read a file's first ``head_length`` bytes. Raises ``BackupError``."""
        text = head[HEADER_BYTES:]
        if head[:HEADER_BYTES] != _HEADER.pack(SIGNATURE, VERSION, len(text), zlib.crc32(text)):
            raise altered()
        try:
            index = _parse_index(text)
        except DataError as error:
            raise BackupError(f"{altered()} {error}") from error
        whole_size = len(head) + index.attached_bytes
        _check_limits(len(text), whole_size)
        if file_size != whole_size:
            raise _cut_short() if file_size < whole_size else altered()
        return index


def head_length(header: bytes, file_size: int) -> int:
    """Where the index ends, from a file's first ``HEADER_BYTES``. Raises ``BackupError``."""
    if not header or not SIGNATURE.startswith(header[: len(SIGNATURE)]):
        raise BackupError(_("It is not a Teabreak backup."))
    if len(header) < HEADER_BYTES:
        raise _cut_short()
    _signature, version, index_length, _crc32 = _HEADER.unpack(header)
    if version > VERSION:
        raise too_new()
    _check_limits(index_length, file_size)
    length: int = HEADER_BYTES + index_length
    if length > file_size:
        raise _cut_short()
    return length


def altered() -> BackupError:
    return BackupError(_("It is damaged, or has been altered."))


def too_new() -> BackupError:
    return BackupError(_("It comes from a newer Teabreak. Update this one first."))


def _cut_short() -> BackupError:
    return BackupError(_("It is cut short. Copy or download it again."))


def _check_limits(index_length: int, whole_size: int) -> None:
    if whole_size > MOST_GIGABYTES * 10**9:
        message = _("It is too large: a backup holds at most {limit} GB.")
        raise BackupError(message.format(limit=MOST_GIGABYTES))
    if index_length > MOST_INDEX_MEGABYTES * 10**6:
        message = _("It is too large: a backup holds at most {limit} MB of saves and results.")
        raise BackupError(message.format(limit=MOST_INDEX_MEGABYTES))


def _parse_index(text: bytes) -> Index:
    fields = as_object(parse_json(text), "index")
    documents = as_object(fields.get("documents"), "documents")
    return Index(
        {key: as_text(document, key, longest=len(text)) for key, document in documents.items()},
        tuple(map(_parse_attachment, as_list(fields.get("files"), "files"))),
    )


def _parse_attachment(value: Json) -> Attachment:
    key, media_type, length, crc32 = as_list(value, "file", 4, 4)
    return Attachment(
        as_text(key, "key"),
        as_text(media_type, "type"),
        as_int(length, "length", low=0),
        as_int(crc32, "crc32"),
    )
