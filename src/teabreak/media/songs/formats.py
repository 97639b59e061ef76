"""What kind of audio a file is, from its bytes: a decoder's error never says."""

import re
from enum import Enum, auto
from typing import BinaryIO

_ASF_ENCRYPTION = (
    bytes.fromhex("fbb3112223bdd211b4b700a0c955fc6e"),
    bytes.fromhex("14e68a292226174cb935dae07ee9289c"),
)
_AUDIBLE = bytes.fromhex("57907536")
_NETEASE = b"CTENFDAM"
_MATROSKA = b"\x1aE\xdf\xa3"
# tinytag knows none of these. The last six are MPEG video, AC-3, DTS and MPEG layer 2.
_UNCOMMON_STARTS = (
    *(b"caff", b"MAC ", b"wvpk", b"TTA1", b"MPCK", b"MP+", b"DSD ", b"FRM8", b".snd", b"#!AMR"),
    *(b"FLV\1", b".RMF", b"riff", b"\0\0\1\xba", b"\x0b\x77", b"\x7f\xfe\x80\x01"),
    *(b"\xff\xf5", b"\xff\xfc", b"\xff\xfd"),
)
_MP4_PICTURES = (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypavif")
_UTF_16 = b"\xff\xfe"
_PLAIN_WAV = ('audio/wav; codecs="1"', 'audio/wav; codecs="3"')  # whole numbers, and floats
# A container's signature, or the first frame of an MP3 with a count of the rest.
_STATED_LENGTH = re.compile(
    rb"^(fLaC|OggS|RIFF|FORM|....ftyp)|VBRI|(Xing|Info)\0\0\0[\3\7\17](?!\0{4})", re.S
)

PROTECTED_CODECS = ("drms", "enca", "aavd")  # of MP4: iTunes, common encryption, Audible


class Format(Enum):
    COMMON = auto()  # MP3, AAC, FLAC, Ogg, WAV, MP4 or WebM
    ALAC = auto()
    UNCOMMON = auto()  # WMA, AIFF and others that few browsers decode
    PROTECTED = auto()
    UNKNOWN = auto()


def sound_start(file: BinaryIO) -> int:
    """Where the ID3 tags at the start of a file end."""
    position = file.seek(0)
    while (header := file.read(10)).startswith(b"ID3"):
        size = sum(byte << 7 * place for place, byte in enumerate(header[:5:-1]))
        position = file.seek(position + 10 + size)
    return position


def states_length(file: BinaryIO) -> bool:
    """Of any other file the libraries give a guess, which can be out by a factor of ten."""
    file.seek(sound_start(file))
    return bool(_STATED_LENGTH.search(file.read(64)))


def format_of(head: bytes, media_type: str, bit_depth: int) -> Format:
    """From the file's start and what tinytag makes of it. A demuxer finds a protected MP4."""
    if head.startswith(_NETEASE) or head.startswith(_AUDIBLE, 4):
        return Format.PROTECTED
    if any(mark in head for mark in _ASF_ENCRYPTION):
        return Format.PROTECTED
    if head.startswith(_MP4_PICTURES, 4) or head.startswith(_UTF_16):
        return Format.UNKNOWN
    if head.startswith(_UNCOMMON_STARTS) or head.startswith(b"AVI ", 8):
        return Format.UNCOMMON
    if media_type.startswith(("audio/aiff", "application/vnd.ms-asf")):
        return Format.UNCOMMON
    if media_type.startswith("audio/wav"):
        return Format.COMMON if media_type in _PLAIN_WAV and bit_depth <= 32 else Format.UNCOMMON
    if "alac" in media_type:
        return Format.ALAC
    return Format.COMMON if media_type or head.startswith(_MATROSKA) else Format.UNKNOWN
