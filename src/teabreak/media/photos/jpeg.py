"""The segments of a JPEG file, for what no decoder does.

None removes metadata without encoding the picture again, which a deck's pictures must be spared.
And none tells a file that lacks only its end marker from one that lacks pixels.
"""

import re
from collections.abc import Iterator

from teabreak.media.photos.limits import damaged

START = b"\xff\xd8"
END = b"\xff\xd9"
EXIF_START = b"Exif\0\0"

_EXIF, _PROFILE, _SCAN = 0xE1, 0xE2, 0xDA
_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_METADATA = frozenset(range(0xE0, 0xFF))  # Exif, XMP, profiles, thumbnails and comments

_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_PROGRESSIVE = frozenset({0xC2, 0xCA})
_IN_BROWSERS = frozenset({0xC0, 0xC1, 0xC2})  # the other frames are arithmetic or lossless
_COEFFICIENTS = 64  # of a block
# Data for a decoder that wants more, before and after each restart code that it may wait for.
_FILLER = b"".join(bytes([*range(181, 0, -5), 0xFF, code]) for code in [*range(0xD0, 0xD8)] * 2)
_EXIF_BYTES, _PART_BYTES = 65_527, 65_000  # what fits in a segment, of Exif and of a profile
_MOST_PARTS = 255
# Within a scan, 0xFF before a zero or a restart code is data.
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd7\xff]")


def size(data: bytes) -> tuple[int, int]:
    """Width and height as stored, before any turn that Exif asks for."""
    for marker, span in _segments(data):
        # Without the check for an end, some browsers show a file that is cut short as half grey.
        if marker in _FRAMES and data.rfind(END) >= span.stop:
            frame = data[span]
            return int.from_bytes(frame[7:9]), int.from_bytes(frame[5:7])
    raise damaged()


def stripped(data: bytes) -> bytes:
    """The picture alone, without metadata or anything that follows its end."""
    kept = (data[span] for marker, span in _segments(data) if marker not in _METADATA)
    return b"".join([START, _JFIF, *kept, END])


def is_for_browsers(data: bytes) -> bool:
    frames = (marker for marker, _span in _segments(data) if marker in _FRAMES)
    return next(frames, 0xC0) in _IN_BROWSERS


def with_metadata(data: bytes, exif: bytes = b"", profile: bytes = b"") -> bytes:
    """The same pixels, for a browser to turn as this Exif says and to take out of this profile."""
    segments = [_segment(_EXIF, EXIF_START + exif[:_EXIF_BYTES])] if exif else []
    parts = [profile[at : at + _PART_BYTES] for at in range(0, len(profile), _PART_BYTES)]
    if len(parts) <= _MOST_PARTS:
        segments += [
            _segment(_PROFILE, b"ICC_PROFILE\0" + bytes([number, len(parts)]) + part)
            for number, part in enumerate(parts, 1)
        ]
    return b"".join([START, *segments, memoryview(data)[len(START) :]])


def take_exif_and_xmp(data: bytes) -> tuple[bytes, bytes, bytes]:
    """The file without them, its Exif and its XMP. Firefox misses Exif that comes after XMP."""
    kept, exif, xmp, at = [], b"", b"", 0
    for marker, span in _segments(data):
        if marker in _FRAMES:  # which saves a search through the picture's data
            break
        if marker == _EXIF:
            kept.append(data[at : span.start])
            body, at = data[span][4:], span.stop
            if body.startswith(EXIF_START):
                exif = exif or body.removeprefix(EXIF_START)
            else:
                xmp += body
    return b"".join([*kept, data[at:]]), exif, xmp


def readings(data: bytes) -> list[bytes]:
    """The file up to its end marker or, where it has none, that file ended in two ways.

    Phones leave the marker out before a trailer, and so does a download that was cut short. Only
    a decoder that still lacks pixels reads the filler, so the two look alike if none is missing.
    """
    missing, is_progressive, end = 0, False, 0
    for marker, span in _segments(data):
        head, end = data[span.start : span.start + 20], span.stop
        if marker in _FRAMES and len(head) > 9:
            missing, is_progressive = head[9] * _COEFFICIENTS, marker in _PROGRESSIVE
        elif marker == _SCAN:
            missing -= _coefficients_finished(head, is_progressive)
            if missing <= 0 and not data.startswith(END, end):
                picture = data[:end].rstrip(b"\xff")
                return [picture + END, picture + _FILLER + END]
    return [data[:end] + END]


def _coefficients_finished(scan: bytes, is_progressive: bool) -> int:
    components = int.from_bytes(scan[4:5])
    if len(details := scan[5 + 2 * components :]) < 3:
        raise damaged()
    if not is_progressive:  # Samsung writes zeros for the details
        return components * _COEFFICIENTS
    first, last, bits_left = details[0], details[1], details[2] & 15
    return 0 if bits_left else components * (last - first + 1)


def _segment(marker: int, body: bytes) -> bytes:
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body


def _segments(data: bytes) -> Iterator[tuple[int, slice]]:
    """Each marker with its place, up to the end of the picture. A scan includes its data."""
    if not data.startswith(START):
        raise damaged()
    found = _MARKER.search(data, len(START))
    while found and found[0] != END:
        start, marker = found.start(), found[0][1]
        end = start + 2 + max(2, int.from_bytes(data[start + 2 : start + 4]))
        found = _MARKER.search(data, end)
        if marker == _SCAN:
            end = found.start() if found else len(data)
        yield marker, slice(start, end)
    if not found:
        raise damaged()
