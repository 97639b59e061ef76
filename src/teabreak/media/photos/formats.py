"""What the page must know of a picture before it gives it to a decoder."""

import re

from teabreak.media.photos import jpeg, limits, png

# A decoder could tell these apart, but a file that is no picture must not fetch 15 MB to be told.
_STARTS = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": re.escape(png.START),
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM.{13}\0\0\0",
    "ICO": rb"\0\0\x01\0[^\0]\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(....){0,15}avi[fs]",
    "HEIC": rb"....ftyp(....){0,15}(hei[cxms]|hev[cx]|mif1|msf1)",
}
_GIF_EXTENSION, _GIF_FRAME = b"!,"
_ICO_ENTRY_BYTES = 16
_BMP_HEADER_BYTES = 54  # by which a whole file may overstate its length


def format_of(data: bytes, file_name: str) -> str:
    """Under ImageMagick's name for it. Raises ``PhotoError`` for a file that is no picture."""
    for format, start in _STARTS.items():
        if re.match(start, data, re.S):
            return format
    if (suffix := file_name.rpartition(".")[2].lower()) in limits.RARE_SUFFIXES:
        return suffix.upper()
    raise limits.not_a_picture()


def is_for_browsers(data: bytes, format: str) -> bool:
    return jpeg.is_for_browsers(data) if format == "JPEG" else format in _STARTS.keys() - {"TIFF"}


def check(data: bytes, format: str) -> None:
    """Refuse what browsers do not explain. Raises ``PhotoError``.

    Firefox and WebKit show a file that is cut short as a partly blank picture, with no error.
    Chromium gives no size for a picture that is far past our limit.
    """
    match format:
        case "GIF":
            limits.check_pixels(_little(data[6:8]), _little(data[8:10]))
            _check_first_gif_frame(data)
        case "WEBP" if len(data) < _little(data[4:8]):
            raise limits.damaged()
        case "BMP" if len(data) < _little(data[2:6]) - _BMP_HEADER_BYTES:
            raise limits.damaged()
        case "ICO":
            last = data[_ICO_ENTRY_BYTES * data[4] - 2 :][:8]  # its last picture's length and place
            if len(data) < _little(last[:4]) + _little(last[4:]):
                raise limits.damaged()


def _check_first_gif_frame(data: bytes) -> None:
    def colour_table(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    def after_blocks(at: int) -> int:
        while data[at]:
            at += data[at] + 1
        return at + 1

    try:
        at = 13 + colour_table(data[10])
        while data[at] == _GIF_EXTENSION:
            at = after_blocks(at + 2)
        if data[at] == _GIF_FRAME:
            after_blocks(at + 11 + colour_table(data[at + 9]))
    except IndexError as error:
        raise limits.damaged() from error


def _little(data: bytes) -> int:
    return int.from_bytes(data, "little")
