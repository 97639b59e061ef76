"""What to do with colours that a file names only by numbers, those of ITU-T H.273.

Pillow and libheif at most report the numbers, and neither can make a profile from them.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from math import exp

Xyz = tuple[float, float, float]

SRGB_PRIMARIES, SRGB_TRANSFER = 1, 13

_WHITE: Xyz = (0.9642, 1.0, 0.8249)  # D50, to which every profile's colours are adapted
_SRGB_CURVE = (2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)

# Red, green and blue of sRGB, BT.2020 and Display P3.
_PRIMARIES: dict[int, tuple[Xyz, Xyz, Xyz]] = {
    1: ((0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141)),
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7969)),
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),
}

# White paper in an HDR picture, by ITU-R BT.2408.
_PQ_WHITE_NITS = 203
_HLG_WHITE_LIGHT = 0.265
_KNEE = 0.85  # of white paper: darker light is kept, and the rest is squeezed into what is left

_HEADER_BYTES = 128
_TAG_ENTRY_BYTES = 12


@dataclass(frozen=True)
class Colours:
    """The two steps that bring a picture to sRGB. Either may be needless."""

    levels: bytes | None = None  # first, the new level for each of the 256 in red, green and blue
    profile: bytes | None = None  # then, the ICC profile that the picture is in


def _pq_light(signal: float) -> float:
    root = signal ** (32 / 2523)
    share = max(0, root - 107 / 128) / (2413 / 128 - 2392 / 128 * root)
    return float(10_000 * share ** (8192 / 1305) / _PQ_WHITE_NITS)


def _hlg_light(signal: float) -> float:
    scene = signal**2 / 3 if signal <= 0.5 else (exp((signal - 0.55991) / 0.17883) + 0.28467) / 12
    return float((scene / _HLG_WHITE_LIGHT) ** 1.2)


# By transfer number: the light of a signal from 0 to 1, where white paper gives 1.
_HDR_LIGHT = {16: _pq_light, 18: _hlg_light}


def is_hdr(transfer: int) -> bool:
    return transfer in _HDR_LIGHT


def named(primaries: int, transfer: int) -> Colours:
    """An HDR picture's levels are its tone map, so the page and the command apply the same one."""
    is_wide = primaries in _PRIMARIES and primaries != SRGB_PRIMARIES
    return Colours(
        _levels(lambda signal: _tone_mapped(_HDR_LIGHT[transfer](signal)))
        if is_hdr(transfer)
        else None,
        profile_for(primaries) if is_wide else None,
    )


def with_gamma(gamma: float) -> Colours:
    """For a PNG that states only this. About 2.2 is meant as sRGB."""
    is_srgb = abs(gamma - 2.2) < 0.1 or not 0.1 < gamma < 10
    return Colours(None if is_srgb else _levels(lambda signal: float(signal**gamma)))


def _tone_mapped(light: float) -> float:
    return light if light < _KNEE else 1 - (1 - _KNEE) * exp((_KNEE - light) / (1 - _KNEE))


def _levels(light_of: Callable[[float], float]) -> bytes:
    def in_srgb(light: float) -> float:
        return 12.92 * light if light < 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055

    return bytes(round(255 * in_srgb(light_of(level / 255))) for level in range(256))


def profile_for(primaries: int) -> bytes:
    colours = zip(
        (b"wtpt", b"rXYZ", b"gXYZ", b"bXYZ"), (_WHITE, *_PRIMARIES[primaries]), strict=True
    )
    curve = b"para\0\0\0\0\0\3\0\0" + _fixed(*_SRGB_CURVE)
    tags = {name: b"XYZ \0\0\0\0" + _fixed(*colour) for name, colour in colours}
    tags |= dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve)

    table = struct.pack(">I", len(tags))
    end = _HEADER_BYTES + len(table) + _TAG_ENTRY_BYTES * len(tags)
    for name, body in tags.items():
        table += struct.pack(">4sII", name, end, len(body))
        end += len(body)
    header = struct.pack(">I4xB3x12s12x4s28x12s", end, 4, b"mntrRGB XYZ ", b"acsp", _fixed(*_WHITE))
    return header.ljust(_HEADER_BYTES, b"\0") + table + b"".join(tags.values())


def _fixed(*numbers: float) -> bytes:
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)
