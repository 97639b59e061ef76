"""Which pictures are taken, and what they are shrunk to, in the page and natively alike."""

import re
from math import sqrt

from teabreak.core.fields import DataError
from teabreak.core.translation import _

MOST_MEGABYTES = 100
MOST_MEGAPIXELS = 250

# Enough for a large card on a sharp screen, with room to zoom: a phone photo becomes 1024 × 768.
KEPT_PIXELS = 1024 * 768
LONGEST_SIDE = 3072
JPEG_QUALITY = 85
CUT_QUALITY = 92  # A cropped photo is compressed a second time, and then enlarged.

# Formats that the decoders happen to read. They are known by name, since some have no signature.
RARE_SUFFIXES = ("jxl", "jp2", "j2k", "psd", "pbm", "pgm", "pnm", "ppm", "qoi", "pcx", "tga")

_RAW_NAME = re.compile(
    r"\.(3fr|arw|cr[23w]|dcr|dng|erf|iiq|kdc|mos|nef|nrw|orf|pef|raf|rw[2l]|sr[2fw])$", re.I
)


class PhotoError(DataError):
    """A file cannot become a card. The message gives the cause; the caller names the file."""


def not_a_picture() -> PhotoError:
    return PhotoError(_("This is not a JPEG, PNG, HEIC, WebP, AVIF, GIF or TIFF picture."))


def archive() -> PhotoError:
    return PhotoError(_("This is a ZIP archive. Unpack it, and add the pictures inside it."))


def damaged() -> PhotoError:
    return PhotoError(_("The picture is damaged or cut short."))


def is_raw(name: str) -> bool:
    return bool(_RAW_NAME.search(name))


def check_not_raw(name: str) -> None:
    """Most raw files pass for a TIFF, of which a decoder would show the thumbnail."""
    if is_raw(name):
        raise PhotoError(_("This is a camera’s raw file. Export it as a JPEG first."))


def check_file_size(size: int) -> None:
    if size == 0:
        raise PhotoError(_("The file is empty."))
    if size > MOST_MEGABYTES * 1_000_000:
        raise PhotoError(_("The file is larger than {limit} MB.").format(limit=MOST_MEGABYTES))


def check_pixels(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise damaged()
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        message = _("At {width} × {height}, the picture has more than {limit} megapixels.")
        raise PhotoError(message.format(width=width, height=height, limit=MOST_MEGAPIXELS))


def kept_scale(width: int, height: int) -> float:
    """What to multiply both sides by. It is the same whichever way up the picture is."""
    return min(1.0, sqrt(KEPT_PIXELS / (width * height)), LONGEST_SIDE / max(width, height))
