"""Made-up music whose onsets are known, and audio files of it, for tests and benchmarks."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import cycle
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from teabreak.core.codec import to_object
from teabreak.media.songs import analysis
from teabreak.media.songs.limits import RATE
from teabreak.media.songs.song import Listing, Onset, Song

Wave = NDArray[np.float64]

_SCALE = (0, 4, 7, 2, 9, 5, 12, 11)  # semitones


def beats(seconds: float) -> list[float]:
    """An uneven rhythm, so that being a whole beat out would show."""
    times = np.cumsum(np.resize([0.5, 0.25, 0.375, 0.625, 0.3], int(seconds * 3)))
    return [float(time) for time in times if time < seconds - 0.3]


def plucks(seconds: float, rate: int = RATE) -> Wave:
    """A plucked note on each of the ``beats``."""
    return plucked(beats(seconds), cycle(57 + step for step in _SCALE), seconds, rate)


def plucked(
    starts: Iterable[float], pitches: Iterable[int], seconds: float, rate: int = RATE
) -> Wave:
    """A note at each of the times, at the next of the MIDI pitches."""
    wave = np.zeros(round((seconds + 1) * rate))
    for start, pitch in zip(starts, pitches, strict=False):
        wave[round(start * rate) :][:rate] += _pluck(pitch, rate)
    return wave[: round(seconds * rate)]


@cache
def _pluck(pitch: int, rate: int) -> Wave:
    time = np.arange(rate) / rate
    fade = np.exp(-8 * time) * np.minimum(time / 0.002, 1)
    turn = 2 * np.pi * 220 * 2 ** ((pitch - 57) / 12) * time
    return np.asarray(sum(np.sin(k * turn) / k for k in range(1, 8)) * fade / 5)


def bowed(
    pitches: Sequence[float], note_seconds: float, *, vibrato: float = 0, tremolo: float = 0
) -> Wave:
    """One unbroken tone that slurs through MIDI pitches. Vibrato is in semitones each way."""
    slur = np.hanning(RATE // 25)
    steps = np.repeat(pitches, round(note_seconds * RATE))
    held = np.pad(steps, (len(slur) // 2, len(slur) // 2 - 1), "edge")
    pitch = np.convolve(held, slur / slur.sum(), "valid")
    time = np.arange(len(pitch)) / RATE
    wobble = np.sin(2 * np.pi * 5.8 * time)
    phase = 2 * np.pi * np.cumsum(440 * 2 ** ((pitch + vibrato * wobble - 69) / 12)) / RATE
    tone = sum(np.sin(k * phase) / k for k in range(1, 9))
    return np.asarray(tone * (1 + tremolo * wobble) * np.minimum(time / 0.05, 1) / 5)


def in_a_hall(wave: Wave, decay_seconds: float = 1.8) -> Wave:
    """With as much reverberation as direct sound."""
    time = np.arange(round(decay_seconds * RATE)) / RATE
    echoes = np.random.default_rng(0).normal(size=len(time)) * 1000 ** (-time / decay_seconds)
    echoes /= np.sqrt(np.sum(echoes**2))
    echoes[0] = 1
    size = 1 << (len(wave) + len(echoes)).bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echoes, size))[: len(wave)]


def onsets_of(blocks: Iterable[NDArray[np.floating]]) -> tuple[Onset, ...]:
    return song_of(blocks).onsets


def song_of(blocks: Iterable[NDArray[np.floating]]) -> Song:
    """Hand blocks shaped (channels, samples) to the worker's tasks, just as the page does."""
    analysis.begin(None, b"", print)
    for block in blocks:
        analysis.add(len(block), block.astype(np.float32, copy=False).tobytes(), print)
    return Song.from_json(analysis.finish(to_object(Listing("", "", 1)), b"", print))


def write(
    path: Path,
    wave: Wave,
    codec: str,
    *,
    rate: int = RATE,
    layout: str = "mono",
    container: str | None = None,
    tags: Mapping[str, str] | None = None,
    options: Mapping[str, str] | None = None,
    codec_options: Mapping[str, str] | None = None,
) -> Path:
    """Encode one wave, made at ``rate``, into every channel of a layout.

    PyAV 19 writes an MP3 below 32 kHz about 24 ms late, so a test of timing wants a higher rate.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(path, "w", container, container_options=dict(options or {})) as file:
        file.metadata.update(tags or {})
        stream = file.add_stream(codec, rate, dict(codec_options or {}), layout=layout)
        assert isinstance(stream, av.AudioStream)
        for first in range(0, len(wave), rate):
            woven = np.repeat(wave[first : first + rate], av.AudioLayout(layout).nb_channels)
            frame = av.AudioFrame.from_ndarray(woven.astype(np.float32)[None], "flt", layout)
            frame.sample_rate, frame.pts = rate, first
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return path


def write_protected(path: Path) -> Path:
    """An M4A under the common encryption of the streaming shops."""
    key = "00" * 16
    scheme = {"encryption_scheme": "cenc-aes-ctr", "encryption_key": key, "encryption_kid": key}
    return write(path, plucks(2), "aac", container="mp4", options=scheme)


def write_long(path: Path, minutes: float) -> Path:
    """A small MP3 that states no length: ten seconds of notes, over and over."""
    bare = {"write_xing": "0", "id3v2_version": "0"}
    write(path, plucks(10, 8000), "mp3", rate=8000, container="mp3", options=bare)
    path.write_bytes(path.read_bytes() * round(minutes * 6))
    return path


def write_joined(path: Path, seconds_each: float) -> Path:
    """Two MP3s of different sample rates, end to end."""
    bare = {"write_xing": "0", "id3v2_version": "0"}
    parts = [
        write(path, plucks(seconds_each, rate), "mp3", rate=rate, options=bare).read_bytes()
        for rate in (32_000, 44_100)
    ]
    path.write_bytes(b"".join(parts))
    return path


def write_misleading(path: Path) -> Path:
    """Four minutes of MP3 whose first bit rate, if it held, would make more than half an hour."""
    bare = {"write_xing": "0", "id3v2_version": "0"}
    parts = [
        write(path, plucks(8), "mp3", options=bare, codec_options={"b": bits}).read_bytes()
        for bits in ("16k", "160k")
    ]
    path.write_bytes(parts[0] * 4 + parts[1] * 26)
    return path
