"""A game's pictures without their metadata. Their pixels, colours and way up stay as they are."""

import io
import re
from base64 import b64decode, b64encode

from PIL import ExifTags, Image, ImageOps

from teabreak.media.photos import convert_native, jpeg, png

_PNG_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"acTL", b"fcTL", b"fdAT")
_WEBP_CHUNKS = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP")
_WEBP_METADATA_FLAGS = 0b1100
_SVG_NOTES = re.compile(
    rb"<!--.*?-->|<metadata\b[^>]*/>|<metadata\b.*?</metadata>"
    rb"""|\s(sodipodi:(docname|docbase|absref)|inkscape:export-filename)=("[^"]*"|'[^']*')""",
    re.DOTALL,
)
_EMBEDDED = re.compile(rb"(data:image/(?:png|jpe?g|webp|gif);base64,)([^\"')]+)")


def without_metadata(name: str, data: bytes) -> bytes:
    """Raises ``ValueError`` if it is no picture."""
    if name.lower().endswith(".svg"):
        return _EMBEDDED.sub(_embedded, _SVG_NOTES.sub(b"", data))
    try:
        if not convert_native.is_picture(data):
            raise ValueError("an unknown format")
        with Image.open(io.BytesIO(data)) as image:
            return _stripped(image, data)
    except Exception as error:  # Each decoder has errors of its own.
        raise ValueError(f"{name} is not a picture that can be read.") from error


def _embedded(match: re.Match[bytes]) -> bytes:
    data = b64decode(re.sub(rb"&#\w+;", b"", match[2]))
    return match[1] + b64encode(without_metadata("A picture in an SVG file", data))


def _stripped(image: Image.Image, data: bytes) -> bytes:
    exif = Image.Exif()
    if (turn := image.getexif().get(ExifTags.Base.Orientation, 1)) != 1:
        exif[ExifTags.Base.Orientation] = turn
    kept = exif.tobytes().removeprefix(jpeg.EXIF_START) if exif else b""
    profile = image.info.get("icc_profile") or b""
    match image.format:
        case "JPEG" | "MPO" if image.mode != "CMYK" and image.info.get("adobe_transform") != 0:
            return jpeg.with_metadata(jpeg.stripped(data), kept, profile)
        case "PNG":
            chunks = [c for c in png.chunks(data) if c[0] in (*_PNG_CHUNKS, *png.COLOUR_CHUNKS)]
            return png.joined([chunks[0], *[(b"eXIf", kept)] * bool(kept), *chunks[1:]])
        case "WEBP" if not kept:
            return _webp(data)
        case "GIF":
            return _gif(data)
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    plain = Image.frombytes("RGBA", upright.size, upright.tobytes())
    plain.save(file := io.BytesIO(), "PNG")  # Browsers go by the contents, not the name.
    return file.getvalue()


def _webp(data: bytes) -> bytes:
    body, start = bytearray(b"WEBP"), 12
    while start + 8 <= len(data):
        length = int.from_bytes(data[start + 4 : start + 8], "little")
        chunk = data[start : start + 8 + length + length % 2]
        body += chunk if chunk[:4] in _WEBP_CHUNKS else b""
        start += len(chunk)
    if body[4:8] == b"VP8X":
        body[12] &= ~_WEBP_METADATA_FLAGS
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def _gif(data: bytes) -> bytes:
    """Its frames, their timing and how they loop."""

    def palette(flags: int) -> int:
        return 3 << (flags & 7) + 1 if flags & 0x80 else 0

    start = 13 + palette(data[10])
    kept = [data[:start]]
    while data[start : start + 1] in (b",", b"!"):
        end = start + (11 + palette(data[start + 9]) if data[start] == ord(",") else 2)
        while data[end]:
            end += 1 + data[end]
        if (block := data[start : end + 1]).startswith((b",", b"!\xf9", b"!\xff\x0bNETSCAPE")):
            kept.append(block)
        start = end + 1
    return b"".join([*kept, b";"])
