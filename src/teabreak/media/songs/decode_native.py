"""Read audio files with PyAV. Native only: in the page, the browser decodes."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from io import BytesIO
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer

from teabreak.media.songs.analysis import SongAnalyser
from teabreak.media.songs.formats import PROTECTED_CODECS, Format, sound_start
from teabreak.media.songs.labels import read_label
from teabreak.media.songs.limits import (
    RATE,
    Fault,
    SongError,
    check_length,
    check_size,
    is_cut_short,
    is_too_long,
)
from teabreak.media.songs.song import Song
from teabreak.media.songs.spectrum import Floats

_BLOCK_SAMPLES = 2**16
_MP3_RATE = 44_100
_MP3_BITS_A_SECOND = 192_000
_MOST_DAMAGE = 0.1  # the share of packets that may fail before a file counts as broken

# Python 3.11 gets a PyAV before 19, which refuses a tag that is not UTF-8 unless told otherwise.
_IS_OLD_PYAV = int(av.__version__.partition(".")[0]) < 19
_BAD_TAGS_PASS: dict[str, Any] = {"metadata_errors": "surrogateescape"} if _IS_OLD_PYAV else {}


class Recording:
    """An audio file within the limits. It raises only ``SongError`` or ``OSError``."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # These are known once it has been read through.
        self.is_damaged = self.is_joined = False
        self._seconds = 0.0
        check_size(path.stat().st_size)
        with path.open("rb") as contents:
            self._label = read_label(contents)
        if self._label.format is Format.PROTECTED:
            raise SongError(Fault.PROTECTED)
        with self._open() as file:
            stream = file.streams.audio[0]
            self.container, self.codec = file.format.name, stream.codec_context.codec.canonical_name
            if "mp4" in self.container and _is_protected(file):
                raise SongError(Fault.PROTECTED)
            self.has_video = any(not _is_cover(video) for video in file.streams.video)
            # A film's sound may end before its picture does.
            self._stated = 0.0 if self.has_video else self._label.seconds
            if "matroska" in self.container and not self.has_video:
                self._stated = (file.duration or 0) / av.time_base
            tags = _readable(stream.metadata | file.metadata)
            self.listing = self._label.listing(
                path.name, tags.get("title", ""), tags.get("artist", "")
            )
            # With no header to go by, the stated length is a guess from the first bit rate.
            if file.duration is None or is_too_long(file.duration / av.time_base):
                _check_packets(file)

    @property
    def warning(self) -> str:
        """What was missing from it, once it has been read through."""
        if is_cut_short(self._seconds, stated := self._stated):
            return f"The file is damaged: only {self._seconds:.1f} of its {stated:.1f} s are there."
        return "Part of the file cannot be decoded, and is left out." if self.is_damaged else ""

    def frames(self, format: str, layout: str | None, rate: int) -> Iterator[av.AudioFrame]:
        """The sound in a sample format, a channel layout (None for its own) and a rate."""
        samples = 0
        with self._open() as file:
            # Files joined end to end may change their rate or channels on the way.
            for part, (_kind, frames) in enumerate(groupby(self._decode(file), _kind_of)):
                self.is_joined = part > 0
                resampler = av.AudioResampler(format, layout, rate, _BLOCK_SAMPLES)
                for frame in chain(frames, [None]):
                    for block in resampler.resample(frame):
                        samples += block.samples
                        check_length(samples / rate)
                        yield block
        self._seconds = samples / rate
        if not samples:
            raise self._failure()

    def blocks(self) -> Iterator[Floats]:
        """The sound as the detector takes it: blocks shaped (channels, samples), at its rate."""
        for frame in self.frames("flt", None, RATE):
            woven = frame.to_ndarray().reshape(frame.samples, -1)
            yield np.ascontiguousarray(woven.T, np.float32)

    def analyser(self) -> SongAnalyser:
        """One that has been given all of the sound."""
        analyser = SongAnalyser()
        for block in self.blocks():
            analyser.add(block)
        return analyser

    def song(self) -> Song:
        """Analyse all of it."""
        song = self.analyser().analyse(self.listing)
        if not song.onsets:
            raise SongError(Fault.SILENT)
        return song

    def without_tags(self) -> bytes:
        """The frames of an MP3 or bare AAC file. Empty if anything else would come with them."""
        with self._open() as file, self.path.open("rb") as contents:
            packets = [packet for packet in file.demux(file.streams.audio[0]) if packet.size]
            # Before them, a frame that FFmpeg keeps to itself gives the encoder's delay.
            start = contents.seek(sound_start(contents))
            frames = [contents.read((packets[0].pos or start) - start), *map(bytes, packets)]
        return b"".join(frames) if all(frame[:1] in (b"", b"\xff") for frame in frames) else b""

    def as_mp3(self) -> bytes:
        """Its header records the encoder's delay, so the onsets of the original still fit."""
        encoded = BytesIO()
        with av.open(encoded, "w", "mp3", container_options={"id3v2_version": "0"}) as file:
            stream = file.add_stream("mp3", _MP3_RATE, layout="stereo", bit_rate=_MP3_BITS_A_SECOND)
            samples = 0
            for frame in self.frames("s16p", "stereo", _MP3_RATE):
                frame.pts, frame.time_base = samples, Fraction(1, _MP3_RATE)
                samples += frame.samples
                file.mux(stream.encode(frame))
            file.mux(stream.encode(None))
        return encoded.getvalue()

    @contextmanager
    def _open(self) -> Iterator[InputContainer]:
        # A playlist under a song's name must not lead to the network.
        options = {"protocol_whitelist": "file"}
        address = f"file:{self.path}"
        try:
            with av.open(address, container_options=options, **_BAD_TAGS_PASS) as file:
                if not file.streams.audio:
                    raise SongError(Fault.NOT_AUDIO) if file.streams else self._failure()
                if not file.streams.audio[0].codec_context:
                    raise self._failure()
                yield file
        except SongError:
            raise
        except (av.FFmpegError, ValueError) as error:
            raise self._failure() from error

    def _decode(self, file: InputContainer) -> Iterator[av.AudioFrame]:
        """Passes over a damaged packet here and there, as a music player would."""
        packets = failures = 0
        for packet in file.demux(file.streams.audio[0]):
            packets += 1
            try:
                frames = packet.decode()
            except av.FFmpegError:
                failures += 1
            else:
                yield from frames
        self.is_damaged = failures > 0
        if failures > _MOST_DAMAGE * packets:
            raise self._failure()

    def _failure(self) -> SongError:
        return SongError(Fault.NOT_AUDIO if self._label.format is Format.UNKNOWN else Fault.BROKEN)


def _readable(tags: dict[str, str]) -> dict[str, str]:
    """Names in lower case, and bytes that were not UTF-8 marked as such."""
    return {
        name.lower(): text.encode(errors="surrogateescape").decode(errors="replace")
        for name, text in tags.items()
    }


def _check_packets(file: InputContainer) -> None:
    """Add up the true length without decoding."""
    seconds = 0.0
    for packet in file.demux(file.streams.audio[0]):
        if packet.duration and packet.time_base:
            seconds += packet.duration * packet.time_base.numerator / packet.time_base.denominator
            check_length(seconds)


def _is_protected(mp4: InputContainer) -> bool:
    stream = mp4.streams.audio[0]
    is_encrypted = next(mp4.demux(stream)).has_sidedata("encryption_info")
    return is_encrypted or stream.codec_context.codec_tag in PROTECTED_CODECS


def _is_cover(video: av.VideoStream) -> bool:
    return av.stream.Disposition.attached_pic in video.disposition


def _kind_of(frame: av.AudioFrame) -> tuple[str, str, int]:
    return frame.format.name, frame.layout.name, frame.sample_rate
