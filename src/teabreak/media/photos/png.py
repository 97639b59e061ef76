"""The chunks of a PNG file, for what no decoder does.

Pillow refuses a whole picture for one bad note, and ignores ``cICP``. Chromium refuses one that
lacks only its end, while Firefox takes one that lacks half its rows.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from teabreak.media.photos.limits import check_pixels, damaged

START = b"\x89PNG\r\n\x1a\n"
COLOUR_CHUNKS = (b"cICP", b"iCCP", b"sRGB", b"gAMA", b"cHRM", b"mDCV", b"cLLI")

_MOST_CHUNKS = 500_000
_MOST_TEXT_BYTES = 1_000_000  # unpacked; Pillow refuses a whole picture for any more
_BLOCK_BYTES = 2**14
_CHANNELS = {2: 3, 4: 2, 6: 4}  # by colour type; the others have one


def chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The type and contents of each, without optional ones that fail their checksum."""
    at = len(START)
    for _count in range(_MOST_CHUNKS):
        kind, end = data[at + 4 : at + 8], at + 8 + int.from_bytes(data[at : at + 4])
        if len(kind) < 4 or not kind.isalpha():
            return
        body, checksum = data[at + 8 : end], data[end : end + 4]
        if checksum == _checksum(kind, body) or (kind == b"IDAT" and len(checksum) < 4):
            yield kind, body
        elif kind in (b"IHDR", b"PLTE", b"IDAT"):
            raise damaged()
        if kind == b"IEND":
            return
        at = end + 4


def named_colours(data: bytes) -> tuple[int, int] | None:
    """The numbers of its primaries and transfer, which outrank a profile."""
    for kind, body in takewhile(lambda part: part[0] != b"IDAT", chunks(data)):
        if kind == b"cICP" and len(body) >= 2:
            return body[0], body[1]
    return None


def joined(parts: list[tuple[bytes, bytes]]) -> bytes:
    written = (len(body).to_bytes(4) + kind + body + _checksum(kind, body) for kind, body in parts)
    return b"".join([START, *written])


def mended(data: bytes) -> bytes:
    """With an end, and without damaged or outsize notes. Raises ``PhotoError`` if cut short."""
    check_pixels(*_size(data))
    parts = [(kind, body) for kind, body in chunks(data) if text(kind, body) is not None]
    if not parts or parts[-1][0] != b"IEND":
        _check_rows(data, b"".join(body for kind, body in parts if kind == b"IDAT"))
        parts.append((b"IEND", b""))
    return joined(parts)


def text(kind: bytes, body: bytes) -> bytes | None:
    """A chunk's text, unpacked. Empty for other chunks, and None if it cannot be had."""
    rest = body.partition(b"\0")[2] if kind in (b"tEXt", b"zTXt", b"iTXt") else b""
    if kind == b"zTXt":
        packed = rest[1:]
    elif kind == b"iTXt" and rest.startswith(b"\1"):
        packed = rest[2:].split(b"\0", 2)[-1]
    else:
        return rest
    with suppress(zlib.error):
        unpacker = zlib.decompressobj()
        unpacked = unpacker.decompress(packed, _MOST_TEXT_BYTES)
        return unpacked if unpacker.eof else None
    return None


def _check_rows(data: bytes, packed: bytes) -> None:
    if not packed:
        raise damaged()
    (width, height), bits = _size(data), min(16, data[24]) * _CHANNELS.get(data[25], 1)
    missing, unpacker = height * (1 + (width * bits + 7) // 8), zlib.decompressobj()
    with suppress(zlib.error):
        for at in range(0, len(packed), _BLOCK_BYTES):
            missing -= len(unpacker.decompress(packed[at : at + _BLOCK_BYTES]))
            if missing <= 0:
                return
    raise damaged()


def _size(data: bytes) -> tuple[int, int]:
    return int.from_bytes(data[16:20]), int.from_bytes(data[20:24])


def _checksum(kind: bytes, body: bytes) -> bytes:
    return zlib.crc32(body, zlib.crc32(kind)).to_bytes(4)
