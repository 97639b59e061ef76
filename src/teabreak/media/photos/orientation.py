"""Bring a picture's orientation to the one place where every browser obeys it: a JPEG's Exif.

Only some browsers read a PNG's Exif or a WebP's, and none reads XMP, all of which Pillow does.
"""

import re
import struct
from contextlib import suppress

from teabreak.media.photos import jpeg, png

# Exif's orientation, in both byte orders: as the standard writes it, and as a 32-bit number.
_STANDARD = re.compile(b"\x01\x12\0\3\0\0\0\1|\x12\x01\3\0\1\0\0\0")
_WIDE = re.compile(b"(?:\x01\x12\0\4\0\0\0\1\0\0\0|\x12\x01\4\0\1\0\0\0)([\1-\x08])")
_IN_XMP = re.compile(rb'tiff:Orientation(?:="|>)([2-8])')
_ORIENTATION_TAG, _SHORT = 0x0112, 3
_FIRST_WEBP_CHUNK = 12


def take_orientation(data: bytes, format: str) -> tuple[bytes, bytes]:
    """The file for a decoder, and Exif for any turn that the decoder will leave undone."""
    match format:
        case "JPEG":
            data, exif, xmp = jpeg.take_exif_and_xmp(data)
            return jpeg.with_metadata(data, exif=_standard_exif(exif, xmp)), b""
        case "PNG":
            data, exif, xmp = _take_from_png(data)
        case "WEBP":
            data, exif, xmp = _take_from_webp(data)
        case "TIFF" if _IN_XMP.search(data) and not (_STANDARD.search(data) or _WIDE.search(data)):
            exif, xmp = b"", data  # ImageMagick obeys only the TIFF's own tag
        case _:
            return data, b""
    return data, _standard_exif(exif.removeprefix(jpeg.EXIF_START), xmp)


def _standard_exif(exif: bytes, xmp: bytes) -> bytes:
    if _STANDARD.search(exif):
        return exif
    if found := _WIDE.search(exif):
        number = ord(found[1])
    elif found := _IN_XMP.search(xmp):
        number = int(found[1])
    else:
        return b""
    return b"MM\0*" + struct.pack(">IHHHIH6x", 8, 1, _ORIENTATION_TAG, _SHORT, 1, number)


def _take_from_png(data: bytes) -> tuple[bytes, bytes, bytes]:
    kept, exif, xmp = [], b"", b""
    for kind, body in png.chunks(data):
        if kind == b"eXIf":
            exif = body
        elif not (text := png.text(kind, body)):
            kept.append((kind, body))
        elif body.startswith(b"XML:com.adobe.xmp\0"):
            xmp = text
        elif body.startswith(b"Raw profile type exif\0"):  # in hexadecimal, by ImageMagick
            with suppress(ValueError):
                exif = exif or bytes.fromhex(text.split(b"\n", 3)[-1].decode())
    return png.joined(kept), exif, xmp


def _take_from_webp(data: bytes) -> tuple[bytes, bytes, bytes]:
    start, exif, xmp = _FIRST_WEBP_CHUNK, b"", b""
    while (kind := data[start : start + 4]).strip().isalnum():
        length = int.from_bytes(data[start + 4 : start + 8], "little")
        body, end = start + 8, start + 8 + length
        if kind == b"EXIF" and not exif:
            exif = data[body:end]
            # Blanked rather than cut out, so that the file's own length stays right.
            data = data[:body] + bytes(len(exif)) + data[end:]
        elif kind == b"XMP ":
            xmp = data[body:end]
        start = end + length % 2
    return data, exif, xmp
