"""Turn a picture file into a card's picture in the page, as ``convert_native`` does natively."""

import re

from teabreak.browser.blobs import Blob
from teabreak.browser.pictures import (
    BROWSER,
    LIBHEIF,
    Decoder,
    Header,
    MissingDecoderError,
    Shrinker,
    UndecodableError,
)
from teabreak.core.translation import _
from teabreak.media.photos import formats, jpeg, limits, png, profiles, repair
from teabreak.media.photos.orientation import take_orientation
from teabreak.media.photos.profiles import Colours

QUALITY = limits.JPEG_QUALITY / 100
DRAFT_QUALITY = 1.0

_AVIF_COLOURS = re.compile(rb"colr(?:nclx\0(.)\0(.)|prof|rICC)", re.S)
_AVIF_SRGB = b"colrnclx" + bytes([0, profiles.SRGB_PRIMARIES, 0, profiles.SRGB_TRANSFER])


async def convert(original: bytes, name: str, shrinker: Shrinker) -> bytes:
    """A JPEG that is upright, small, in sRGB and without metadata. Raises ``PhotoError``."""
    limits.check_not_raw(name)
    try:
        picture, *others = [await _card(each, name, shrinker) for each in repair.readings(original)]
    except UndecodableError as error:
        raise limits.damaged() from error
    except MissingDecoderError as error:
        message = _("This site cannot read that format in this browser. Save it as a JPEG first.")
        raise limits.PhotoError(message) from error
    if any(other != picture for other in others):
        raise limits.damaged()
    return picture


async def _card(data: bytes, name: str, shrinker: Shrinker) -> bytes:
    format = formats.format_of(data, name)
    formats.check(data, format)
    data, exif = take_orientation(data, format)
    data, colours = _take_named_colours(data, format)
    file = Blob.join([data])
    # To ask the browser would cost every phone photo time and memory.
    known = Header(*jpeg.size(data)) if format == "JPEG" else None

    for decoder in _decoders(data, format):
        try:
            header = known or await shrinker.header(file, decoder)
            limits.check_pixels(header.width, header.height)
            undone = colours or _colours(header)
            quality = DRAFT_QUALITY if exif or undone.profile else QUALITY
            scale = limits.kept_scale(header.width, header.height)
            picture = await shrinker.shrink(file, decoder, scale, quality, undone.levels)
            break
        except UndecodableError:
            continue
    else:
        raise limits.damaged()

    small = jpeg.stripped(await picture.read())
    if exif or undone.profile:  # What the decoder left undone, any browser does for a JPEG.
        draft = Blob.join([jpeg.with_metadata(small, exif, undone.profile or b"")])
        small = jpeg.stripped(await (await shrinker.shrink(draft, BROWSER, 1, QUALITY)).read())
    return small


def _decoders(data: bytes, format: str) -> list[Decoder]:
    """Those to try, in order. Only Safari reads HEIC by itself."""
    if formats.is_for_browsers(data, format):
        return [BROWSER, LIBHEIF] if format == "HEIC" else [BROWSER]
    return [Decoder.magick(format, profiles.profile_for(profiles.SRGB_PRIMARIES))]


def _colours(header: Header) -> Colours:
    if header.profile:
        return Colours(profile=header.profile)
    return profiles.named(header.primaries, header.transfer)


def _take_named_colours(data: bytes, format: str) -> tuple[bytes, Colours | None]:
    """Browsers show HDR dim, or nearly black, so such a file is passed off as sRGB, for our map."""
    if format == "PNG" and (named := png.named_colours(data)):
        kept = [part for part in png.chunks(data) if part[0] not in png.COLOUR_CHUNKS]
        return png.joined(kept), profiles.named(*named)
    # The first colours are the picture's own. Later ones may be those that a gain map leads to.
    if format == "AVIF" and (found := _AVIF_COLOURS.search(data)):
        primaries, transfer = map(int.from_bytes, found.groups(b""))
        if profiles.is_hdr(transfer):
            return data.replace(found[0], _AVIF_SRGB), profiles.named(primaries, transfer)
    return data, None
