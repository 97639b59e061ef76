"""Turn a picture file into a card's picture: upright, small, sRGB, and without metadata."""

import io
import warnings
from contextlib import suppress

import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps

from teabreak.media.photos import limits, png, profiles, repair
from teabreak.media.photos.profiles import Colours

pillow_heif.register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is lower than ours, which is checked first
warnings.filterwarnings("ignore", module=r"PIL\.")  # odd metadata, which is dropped anyway

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "HEIF", "BMP", "TIFF")
# Other files may happen to start as some of these do.
_RARE_FORMATS = ("JPEG2000", "PSD", "PPM", "QOI", "ICO", "PCX", "TGA")


def convert(data: bytes) -> bytes:
    """A JPEG for the card. Raises ``PhotoError`` if there can be none."""
    limits.check_file_size(len(data))
    picture, *others = map(_card, repair.readings(data))
    if any(other != picture for other in others):
        raise limits.damaged()
    return picture


def cut(picture: bytes, box: tuple[int, int, int, int]) -> bytes:
    """A part of a card's picture. Raises ``PhotoError``."""
    left, top, width, height = box
    try:
        with Image.open(io.BytesIO(picture), formats=["JPEG"]) as whole:
            part = whole.crop((left, top, left + width, top + height))
    except OSError as error:
        raise limits.damaged() from error
    part.save(file := io.BytesIO(), "JPEG", quality=limits.CUT_QUALITY)
    return file.getvalue()


def _card(data: bytes) -> bytes:
    is_recognised = is_picture(data)
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS + _RARE_FORMATS) as original:
            is_recognised = True
            limits.check_pixels(*original.size)
            colours = _colours(original, data)
            small = _shrunk(original)
            orientation = _orientation(original)
    except limits.PhotoError:
        raise
    except Exception as error:  # each decoder has errors of its own
        raise limits.damaged() if is_recognised else limits.not_a_picture() from error
    # This is a new image, so nothing but pixels can reach the file.
    card = Image.new("RGB", small.size, "white")
    alpha = small.getchannel("A") if small.has_transparency_data else None
    card.paste(_in_srgb(small, colours), mask=alpha)
    card.getexif()[ExifTags.Base.Orientation] = orientation  # turned last, when it is small
    ImageOps.exif_transpose(card, in_place=True)
    card.save(file := io.BytesIO(), "JPEG", quality=limits.JPEG_QUALITY, optimize=True)
    return file.getvalue()


def is_picture(head: bytes) -> bool:
    """Whether a file starts as one of the common formats."""
    Image.init()
    return any(
        accepts and accepts(head[:16]) for _open, accepts in map(Image.OPEN.__getitem__, _FORMATS)
    )


def _colours(image: Image.Image, data: bytes) -> Colours:
    if image.format == "PNG" and (named := png.named_colours(data)):
        return profiles.named(*named)
    if embedded := image.info.get("icc_profile"):
        return Colours(profile=embedded)
    info = image.info
    if image.format == "AVIF":  # Pillow does not report the colours that it names by number
        with suppress(ValueError, EOFError, SyntaxError, RuntimeError):
            info = pillow_heif.open_heif(data).info
    if numbers := info.get("nclx_profile"):
        return profiles.named(numbers["color_primaries"], numbers["transfer_characteristics"])
    if (gamma := info.get("gamma")) and "srgb" not in info:
        return profiles.with_gamma(1 / gamma)
    return Colours()


def _shrunk(image: Image.Image) -> Image.Image:
    scale = limits.kept_scale(*image.size)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    if image.format != "HEIF":  # whose draft is a thumbnail, which an editor may have left stale
        image.draft(None, size)  # a JPEG decodes straight to a half, a quarter or an eighth
    return _in_eight_bits(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """As grey, RGB or CMYK, and with any transparency as a channel."""
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        grey = image.convert("I").point(lambda level: level / 257).convert("L")
        grey.info.pop("transparency", None)
        return grey
    if image.mode == "F":  # from 0 to 1
        return image.point(lambda level: level * 255).convert("L")
    is_grey = image.mode in ("1", "L", "LA")
    mode = "CMYK" if image.mode == "CMYK" else "L" if is_grey else "RGB"
    if image.has_transparency_data:
        mode += "A"
    return image if image.mode == mode else image.convert(mode)


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # garbled Exif does not spoil a picture
        return int(image.getexif()[ExifTags.Base.Orientation])
    return 1


def _in_srgb(image: Image.Image, colours: Colours) -> Image.Image:
    image = image.convert(image.mode.removesuffix("A"))
    if colours.levels:
        image = image.point(list(colours.levels) * len(image.getbands()))
    if colours.profile:
        with suppress(ImageCms.PyCMSError):  # as in a browser, an unusable profile is ignored
            source, srgb = io.BytesIO(colours.profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image.convert("RGB")
