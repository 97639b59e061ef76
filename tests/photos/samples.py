"""Picture files of every kind that should all come out as the same four coloured quarters."""

import io
import math
import struct
import wave
import zipfile
import zlib
from functools import cache

import numpy as np
import pillow_heif
from PIL import Image, ImageChops, ImageStat, PngImagePlugin

from teabreak.media.photos.profiles import profile_for

pillow_heif.register_heif_opener()

SIZE = (192, 128)
QUARTERS = [(210, 50, 40), (50, 170, 70), (40, 70, 200), (235, 200, 50)]  # in reading order
WHITE = (255, 255, 255)
GREYS = [(level,) * 3 for level in (30, 100, 160, 230)]
SECRETS = [b"SecretCam", b"Secret Street", b"secret comment"]

# How a camera that is held each way stores an upright scene.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
SRGB_TO_P3 = np.array([[0.8225, 0.1774, 0], [0.0332, 0.9669, 0], [0.0171, 0.0724, 0.9108]])
SRGB_TO_BT2020 = np.array(
    [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]]
)
VIDEO = b"\0\0\0\x18ftypmp42" + np.random.default_rng(0).bytes(30_000)


def quartered(colours=QUARTERS, size=SIZE, mode="RGB"):
    image = Image.new(mode, (2, 2))
    image.putdata(colours)
    return image.resize(size, Image.Resampling.NEAREST)


def saved(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def numbered(number, size=SIZE):
    """A JPEG that differs from that of any other number."""
    return saved(
        quartered([(number % 8 * 32, number // 8 % 8 * 32, 90), *QUARTERS[1:]], size), "JPEG"
    )


def tone(hertz, seconds=1.0, silence=0.0, rate=24_000, volume=0.2):
    """Samples of a note with silence on both sides."""
    note = [volume * math.sin(math.tau * hertz * n / rate) for n in range(round(seconds * rate))]
    quiet = [0.0] * round(silence * rate)
    return quiet + note + quiet


def wav(samples, rate=24_000):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))
    return buffer.getvalue()


def exif(orientation=1):
    tags = Image.Exif()
    tags[0x0112] = orientation
    tags[0x0110] = SECRETS[0].decode()
    tags.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 7.0), 28: SECRETS[1]})
    return tags.tobytes()


def entry(kind, value, tag=0x0112):
    return struct.pack(">HHII", tag, kind, 1, value)


def raw_exif(own, thumbnails=None):
    """Exif of one entry for the picture, and perhaps one for its thumbnail."""
    tables = [b"\0\1" + own + (26 if thumbnails else 0).to_bytes(4)]
    tables += [b"\0\1" + thumbnails + bytes(4)] if thumbnails else []
    return b"Exif\0\0MM\0*\0\0\0\x08" + b"".join(tables)


def with_segment(file, body):
    return file[:2] + b"\xff\xe1" + (len(body) + 2).to_bytes(2) + body + file[2:]


def turned(orientation, format="JPEG", **options):
    stored = quartered().transpose(STORED_AS[orientation]) if orientation > 1 else quartered()
    return saved(stored, format, exif=exif(orientation), **options)


def in_display_p3():
    linear = ((np.array(QUARTERS) / 255 + 0.055) / 1.055) ** 2.4 @ SRGB_TO_P3.T
    encoded = np.rint((1.055 * linear ** (1 / 2.4) - 0.055) * 255).astype(int)
    return quartered([tuple(colour) for colour in encoded.tolist()])


def in_hdr(transfer):
    """The quarters in BT.2020, as PQ (16) or HLG (18), with white at 203 nits."""
    light = ((np.array(QUARTERS) / 255 + 0.055) / 1.055) ** 2.4 @ SRGB_TO_BT2020.T
    if transfer == 16:
        power = (light * 203 / 10_000) ** 0.1593017578125
        signal = ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    else:
        scene = light ** (1 / 1.2) * 0.265
        bright = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)
    return quartered([tuple(colour) for colour in np.rint(signal * 255).astype(int).tolist()])


def hdr_files():
    numbers = {"color_primaries": 9, "save_nclx_profile": True, "quality": -1, "chroma": 444}
    avif = saved(in_hdr(16), "AVIF", quality=100, subsampling="4:4:4")
    return {
        "pq.heic": saved(
            in_hdr(16), "HEIF", transfer_characteristics=16, matrix_coefficients=0, **numbers
        ),
        "hlg.heic": saved(
            in_hdr(18), "HEIF", transfer_characteristics=18, matrix_coefficients=9, **numbers
        ),
        "pq.avif": avif.replace(b"nclx\0\1\0\x0d", b"nclx\0\x09\0\x10"),
        "pq.png": with_chunk(saved(in_hdr(16), "PNG"), chunk(b"cICP", bytes([9, 16, 0, 1]))),
    }


def turned_by_xmp(orientation, format, **options):
    xmp = f'<x:xmpmeta><rdf:Description tiff:Orientation="{orientation}"/></x:xmpmeta>'
    (notes := PngImagePlugin.PngInfo()).add_itxt("XML:com.adobe.xmp", xmp, zip=True)
    stored = quartered().transpose(STORED_AS[orientation])
    return saved(stored, format, xmp=xmp.encode(), pnginfo=notes, **options)


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def with_chunk(file, extra):
    return file[:33] + extra + file[33:]


def png(width, height, depth, colour_type, rows):
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def sixteen_bit_png(image):
    rows = (np.asarray(image).astype(np.uint16) * 257).astype(">u2")
    return png(*image.size, 16, 0 if image.mode == "L" else 2, [row.tobytes() for row in rows])


@cache
def good_files():
    """By name: the file, and the quarters that it should come out as."""
    plain, p3, profile = quartered(), in_display_p3(), profile_for(12)
    clear = quartered([(0, 0, 0, 0), *[(*colour, 255) for colour in QUARTERS[1:]]], mode="RGBA")
    on_white = [WHITE, *QUARTERS[1:]]
    nclx = {"color_primaries": 12, "transfer_characteristics": 13, "matrix_coefficients": 6}
    sideways = plain.transpose(STORED_AS[6])
    (camera_only := Image.Exif())[0x0110] = SECRETS[0].decode()
    deep_grey = Image.fromarray(np.asarray(quartered(GREYS).convert("L")).astype(np.uint16) * 257)
    same = {
        **{f"orientation-{number}.jpg": turned(number) for number in range(1, 9)},
        "progressive.jpg": turned(6, progressive=True, comment=SECRETS[2]),
        "cmyk.jpg": saved(plain.convert("CMYK"), "JPEG"),
        "motion-photo.jpg": turned(3) + b"\0\0\0\x18ftypmp42" + SECRETS[2],
        "panorama.jpg": turned(1)[:-2] + b"\0\0\1\2Panorama_Shot_Info SEFT",
        "no-end.jpg": turned(6)[:-2],
        "no-end-progressive.jpg": turned(1, progressive=True)[:-2],
        "no-end-restarts.jpg": turned(1, restart_marker_blocks=2)[:-1],
        "no-end-then-video.jpg": turned(1)[:-2] + VIDEO + b"SEFT",
        "no-end-then-picture.jpg": turned(1)[:-2] + numbered(1),
        "no-end.png": saved(plain, "PNG")[:-12],
        "bad-note.png": with_chunk(saved(plain, "PNG"), chunk(b"tEXt", b"a\0b")[:-4] + bytes(4)),
        "long-note.png": with_chunk(
            saved(plain, "PNG"), chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(2_000_000)))
        ),
        "linear.png": with_chunk(
            saved(
                plain.point(lambda level: round(255 * ((level / 255 + 0.055) / 1.055) ** 2.4)),
                "PNG",
            ),
            chunk(b"gAMA", (100_000).to_bytes(4)),
        ),
        "xmp.jpg": turned_by_xmp(6, "JPEG"),
        "xmp-beside-exif.jpg": turned_by_xmp(8, "JPEG", exif=camera_only.tobytes()),
        "xmp-outranked.jpg": turned(3, xmp=b'<x tiff:Orientation="6"/>'),
        "xmp-before-exif.jpg": with_segment(turned(6), b"http://ns.adobe.com/xap/1.0/\0<x/>"),
        "wide-orientation.jpg": saved(sideways, "JPEG", exif=raw_exif(entry(4, 6))),
        "stale-thumbnail.jpg": saved(
            plain, "JPEG", exif=raw_exif(entry(3, 2 << 16, tag=0x0128), entry(3, 6 << 16))
        ),
        "xmp.tif": saved(sideways, "TIFF", tiffinfo={700: b'<x tiff:Orientation="6"/>'}),
        "no-end.gif": saved(plain, "GIF")[:-1],
        "xmp.png": turned_by_xmp(5, "PNG"),
        "xmp.webp": turned_by_xmp(7, "WEBP"),
        "scan.tif": saved(plain, "TIFF", compression="tiff_lzw"),
        "jpeg.tif": saved(plain.convert("YCbCr"), "TIFF", compression="jpeg"),
        "turned.tif": turned(6, "TIFF"),
        "big.tif": saved(plain.rotate(180), "TIFF", big_tiff=True, tiffinfo={0x0112: 3}),
        "pages.tif": saved(plain, "TIFF", save_all=True, append_images=[plain.rotate(180)]),
        "cmyk.tif": saved(plain.convert("CMYK"), "TIFF", compression="tiff_adobe_deflate"),
        "p3.tif": saved(p3, "TIFF", icc_profile=profile),
        "garbled-profile.tif": saved(plain, "TIFF", icc_profile=b"not a profile"),
        **{f"rare.{name}": saved(plain, name) for name in ("PPM", "QOI", "PCX", "TGA")},
        "rare.jp2": saved(plain, "JPEG2000"),
        "icon.ico": saved(plain, "ICO", sizes=[SIZE]),
        "live.livp": zipped({"IMG.HEIC.mov": VIDEO, "IMG.HEIC.heic": turned(6, "HEIF")}),
        "live-jpeg.livp": zipped({"IMG.JPG.jpeg": turned(8), "IMG.JPG.mov": VIDEO}),
        **hdr_files(),
        "two-pictures.jpg": saved(plain, "MPO", save_all=True, append_images=[plain.rotate(180)]),
        "garbled-exif.jpg": saved(plain, "JPEG", exif=b"Exif\0\0MM\0*\xff\xff\xff\xff"),
        "garbled-profile.jpg": saved(plain, "JPEG", icc_profile=b"not a profile"),
        "p3.jpg": saved(p3, "JPEG", icc_profile=profile),
        "p3.png": saved(p3, "PNG", icc_profile=profile),
        "p3.heic": saved(p3, "HEIF", icc_profile=profile),
        "p3-by-number.heic": saved(p3, "HEIF", save_nclx_profile=True, **nclx),
        "p3-tiled.heic": saved(p3, "HEIF", icc_profile=profile, tile_size=64),
        "p3-turned.webp": saved(p3.rotate(180), "WEBP", icc_profile=profile, exif=exif(3)),
        "turned.heic": turned(6, "HEIF"),
        "mirrored.heic": turned(5, "HEIF"),
        "gain-map.avif": saved(plain, "AVIF") + b"\0\0\0\x14freecolrnclx\0\x09\0\x10",
        "turned.avif": turned(8, "AVIF"),
        "turned.png": turned(6, "PNG"),
        "turned.webp": turned(6, "WEBP"),
        "lossy.webp": saved(plain, "WEBP"),
        "lossless.webp": saved(plain, "WEBP", lossless=True),
        "16-bit.png": sixteen_bit_png(plain),
        "animated.gif": saved(plain, "GIF", save_all=True, append_images=[plain.rotate(180)]),
        "bitmap.bmp": saved(plain, "BMP"),
        "really-a-png.jpg": saved(plain, "PNG"),
        "really-heic.jpg": saved(plain, "HEIF"),
        "no extension": saved(plain, "JPEG", quality=93),
    }
    return {name: (data, QUARTERS) for name, data in same.items()} | {
        "transparent.png": (saved(clear, "PNG"), on_white),
        "transparent.gif": (saved(clear, "GIF"), on_white),
        "transparent.webp": (saved(clear, "WEBP"), on_white),
        "transparent.heic": (saved(clear, "HEIF"), on_white),
        "transparent.tif": (saved(clear, "TIFF"), on_white),
        "16-bit-grey.tif": (saved(deep_grey, "TIFF"), GREYS),
        "grey.jpg": (saved(quartered(GREYS).convert("L"), "JPEG"), GREYS),
        "16-bit-grey.png": (sixteen_bit_png(quartered(GREYS).convert("L")), GREYS),
    }


def vast_tiff():
    data = saved(Image.new("1", (77, 77)), "TIFF")
    return data.replace(b"\1\0\0\0M\0", b"\1\0\0\0" + (20_000).to_bytes(2, "little"))


@cache
def bad_files():
    """By name: the file, and words from the message that it should get."""
    noise = Image.effect_noise(SIZE, 60).convert("RGB")
    halves = {
        f"half.{format.lower()}": (data := saved(noise, format))[: len(data) // 2]
        for format in ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "HEIF", "TIFF", "BMP")
    }
    halves |= {
        "half-progressive.jpg": saved(noise, "JPEG", progressive=True)[:-3000],
        "half-then-video.jpg": halves["half.jpeg"] + VIDEO + b"SEFT",
        "last-rows-missing.jpg": saved(noise, "JPEG")[:-200],
        "half.livp": zipped({"a.jpg": numbered(1), "a.mov": VIDEO})[:9000],
    }
    return {name: (data, "damaged or cut short") for name, data in halves.items()} | {
        "album.zip": (zipped({"1.jpg": numbered(1), "2.jpg": numbered(2)}), "Unpack it"),
        "empty.jpg": (b"", "empty"),
        "<b>letter.jpg": (b"Dear Grandma,", "not a JPEG"),
        "film.heic": (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "not a JPEG"),
        "vast.jpg": (
            numbered(1).replace(b"\x08\0\x80\0\xc0", b"\x08" + b"\xee" * 4),
            "250 megapixels",
        ),
        "vast.gif": (b"GIF89a" + b"\xee" * 4 + saved(noise, "GIF")[10:], "250 megapixels"),
        "vast.tif": (vast_tiff(), "250 megapixels"),
        "vast.png": (png(20_000, 20_000, 8, 2, []), "250 megapixels"),
    }


def wrong_with(picture, colours, name=""):
    """What keeps a JPEG from being these quarters, upright and bare, or None."""
    image = Image.open(io.BytesIO(picture))
    found = (
        [image.getpixel((x, y)) for y in (32, 96) for x in (48, 112)] if image.size == SIZE else []
    )
    tolerance = 12 if name.startswith("pq.") else 7  # one level of PQ is four of sRGB
    if not found or np.abs(np.subtract(found, colours)).max() > tolerance:
        return f"{image.size} with quarters {found}"
    if any(not key.startswith("jfif") for key in image.info) or any(s in picture for s in SECRETS):
        return f"metadata {list(image.info)}"
    return None


def difference(first, second):
    """The mean difference of two pictures, in levels out of 255, whatever their sizes."""
    first, second = (Image.open(io.BytesIO(each)).resize((64, 64)) for each in (first, second))
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)
