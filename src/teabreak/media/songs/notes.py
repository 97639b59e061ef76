"""What a chart wants to know of each onset: its pitch, its length, and how loud its passage is."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from teabreak.media.songs.flux import moving_mean
from teabreak.media.songs.song import Onset
from teabreak.media.songs.spectrum import BAND_HZ, FRAME_SECONDS, Floats

_PITCHES = np.arange(43, 97)  # G2 to C7, as MIDI numbers
_BEFORE, _AFTER = 3, 3  # frames from an onset to the sounds that are compared
_STILL_RINGING = 0.8  # the share of the earlier sound that is taken away
_HARMONICS = (1, 0.5, 0.33, 0.25)
_TUNE_PITCH, _TUNE_SPREAD = 76, 22  # semitones: of two notes, the tune is the one nearer here

_TUNE_BANDS = slice(*np.searchsorted(BAND_HZ, (170, 2500)))  # over the bass and under the cymbals
_VIBRATO_FRAMES = 10  # a whole cycle
_VIBRATO_BANDS = 2  # each way: a semitone
_NEIGHBOURS = 6  # bands each way
_OVER_NEIGHBOURS = 2  # A note stands this far above their mean, and noise does not.
_RIVAL = 0.5  # A partial with this share of another's magnitude is heard beside it.
_FADED = 0.4  # of its first magnitude
_STRUCK_AGAIN = 1.3  # times what was left of it
_SHORTEST_HELD, _LONGEST_HELD = 30, 240  # frames
_BUSY_ONSETS_A_SECOND = 5

_PASSAGE_REACH = 60  # frames each way: a second
_LOUDNESS_RANGE_DB = 40


def described(onsets: Sequence[Onset], bands: Floats) -> tuple[Onset, ...]:
    """The same onsets, with pitch, loudness and length. The bands must not be silent."""
    frames = np.array([round(onset.seconds / FRAME_SECONDS) for onset in onsets], int)
    frames = frames.clip(0, len(bands) - 1)
    pitches, loudness = _pitches(bands, frames).tolist(), _loudness(bands)[frames].tolist()
    held = _held_frames(bands, frames)
    return tuple(
        Onset(onset.seconds, onset.strength, pitch, round(level, 2), round(n * FRAME_SECONDS, 3))
        for onset, pitch, level, n in zip(onsets, pitches, loudness, held, strict=True)
    )


def _pitches(bands: Floats, frames: NDArray[np.intp]) -> NDArray[np.intp]:
    """The note whose harmonics gain the most at each of the frames."""
    after = bands[np.minimum(frames + _AFTER, len(bands) - 1)]
    gain = np.maximum(after - _STILL_RINGING * bands[np.maximum(frames - _BEFORE, 0)], 0)
    hertz = 440 * 2 ** ((_PITCHES - 69) / 12)
    salience = sum(
        weight * gain[:, np.abs(BAND_HZ - number * hertz[:, None]).argmin(axis=1)]
        for number, weight in enumerate(_HARMONICS, start=1)
    )
    liking = np.exp(-0.5 * ((_PITCHES - _TUNE_PITCH) / _TUNE_SPREAD) ** 2)
    pitches: NDArray[np.intp] = _PITCHES[np.argmax(salience * liking, axis=1)]
    return pitches


def _held_frames(bands: Floats, frames: NDArray[np.intp]) -> list[int]:
    """How long each onset's strongest new partial leads the music, or 0 if that is not long.

    It sounds on through drums and a soft accompaniment, but not through the tune's next note.
    """
    steps = np.arange(2, 2 + _VIBRATO_FRAMES)  # Nearer frames hear both sides of the onset.
    before, after = _mean_at(bands, frames, -steps), _mean_at(bands, frames, steps)
    gain = (after - before)[:, _TUNE_BANDS]
    gains, partials = gain.max(axis=1), gain.argmax(axis=1) + _TUNE_BANDS.start
    neighbours = partials[:, None] + np.arange(-_NEIGHBOURS, _NEIGHBOURS + 1)
    around = np.take_along_axis(after, neighbours, axis=1)
    peaks = around[:, _NEIGHBOURS]
    is_clear = peaks > _OVER_NEIGHBOURS * around.mean(axis=1)
    is_leading = gains > _RIVAL * after[:, _TUNE_BANDS].max(axis=1)
    held, free_from = [0] * len(frames), 0
    for number in np.flatnonzero(is_clear & is_leading):
        start, partial = frames[number], partials[number]
        if start < free_from:
            continue
        near = slice(partial - _VIBRATO_BANDS, partial + _VIBRATO_BANDS + 1)
        later = slice(*frames.searchsorted([start + _VIBRATO_FRAMES, start + _LONGEST_HELD]))
        others = frames[later] - start
        length = min(others[gains[later] > _RIVAL * peaks[number]], default=_LONGEST_HELD)
        if length >= _SHORTEST_HELD:
            held[number] = _sounding_frames(bands[start : start + length, near].max(axis=1), others)
            free_from = start + held[number] - _VIBRATO_FRAMES
    return held


def _mean_at(bands: Floats, frames: NDArray[np.intp], steps: NDArray[np.intp]) -> Floats:
    """For each frame, the mean of the bands at these steps from it."""
    total = sum(bands.take(frames + step, axis=0, mode="clip") for step in steps)
    return np.asarray(total / len(steps), np.float32)


def _sounding_frames(partial: Floats, others: NDArray[np.intp]) -> int:
    """Until it fades or is struck again, or 0 if that is soon or the other onsets are many."""
    if len(partial) < _SHORTEST_HELD:
        return 0
    is_over = moving_mean(partial, _VIBRATO_FRAMES // 2) < _FADED * partial[:_VIBRATO_FRAMES].max()
    others = others[others < len(partial) - _AFTER]
    is_over[others] |= partial[others + _AFTER] > _STRUCK_AGAIN * partial[others - _BEFORE]
    is_over[:_VIBRATO_FRAMES] = False  # It may still be swelling.
    length = int(np.append(is_over, True).argmax())
    is_busy = (others < length).sum() > _BUSY_ONSETS_A_SECOND * length * FRAME_SECONDS
    return 0 if is_busy or length < _SHORTEST_HELD else length


def _loudness(bands: Floats) -> Floats:
    """From 1 for the song's loudest passage down to 0, evenly in decibels."""
    power = moving_mean(np.einsum("fb,fb->f", bands, bands), _PASSAGE_REACH)
    decibels = 10 * np.log10(np.maximum(power / power.max(), 10 ** (-_LOUDNESS_RANGE_DB / 10)))
    loudness: Floats = np.abs(1 + decibels / _LOUDNESS_RANGE_DB)
    return loudness
