"""Find the beats: a chain of strong accents, a beat's length apart (after Ellis, 2007)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from teabreak.media.songs.flux import Flux, moving_mean, usual_magnitude
from teabreak.media.songs.song import Onset
from teabreak.media.songs.spectrum import BAND_HZ, FRAME_SECONDS, Floats
from teabreak.media.songs.tempo import STEP, Tempo, tempo_of

_REGISTERS = np.searchsorted(BAND_HZ, (0, 170, 340, 950, 3000))  # each one's first band
_LAG = 2  # frames between a sound and what it is compared with
_HARMONY_REACH = 12  # frames each way, over which the notes that sound are compared
_MEAN_REACH = 30  # frames each way against which an accent stands out
_FAINTEST = 0.1  # of the liveliest register; any fainter is noise, and is not turned up further
_FRAMES_PER_BATCH = 512

# Chords count in three registers and in the flux, so the outer two, for bass and drums, weigh more.
_WEIGHTS = (3, 1, 1, 1, 3, 2)
_TIGHTNESS = 400  # the cost of a beat that is longer or shorter than the tempo says
_SHORTEST, _LONGEST = 0.7, 1.4  # of the expected length, for any one beat
_EARLY_SECONDS = 0.008  # by which an accent's peak comes before its beat

_LEAST_CLARITY = 0.065  # over a whole song: the most that notes at random times reach
_SHORT_SECONDS = 30  # In a song that is shorter, they reach more.
_LEAST_CLARITY_NEARBY = 0.04
_CLARITY_REACH = 8  # seconds each way
_FEWEST_BEATS = 4
_ON_A_NOTE_SECONDS = 0.07
_LONGEST_REST_SECONDS = 3


def accents_in(bands: Floats, flux: Flux) -> Floats:
    """How strongly each frame is marked, in rows with a mean of 0 and a spread of up to 1.

    Five are registers, from the bass drum to the cymbals. The flux and the change of harmony
    follow. A bass drum and a snare that take turns repeat every two beats, which one sum would
    hide. Loud sounds count for more here than in the flux, as they do to a foot.
    """
    scale = 1 / usual_magnitude(bands)[:, None]
    reach, rises, changes = _HARMONY_REACH, [], []
    for first in range(0, len(bands), _FRAMES_PER_BATCH):
        stop = min(first + _FRAMES_PER_BATCH, len(bands))
        span = np.arange(first - reach, stop + reach).clip(0, len(bands) - 1)
        level = np.log(1 + bands[span] * scale[span])
        rise = np.maximum(level[reach:-reach] - level[reach - _LAG : -reach - _LAG], 0)
        rises.append(np.add.reduceat(rise, _REGISTERS, axis=1))
        sums = level[:, : _REGISTERS[-1]].cumsum(axis=0)
        stretches = sums[reach:] - sums[:-reach]
        changes.append(np.maximum(stretches[reach:] - stretches[:-reach], 0).sum(axis=1))
    rows = (*np.concatenate(rises).T, flux.total, np.concatenate(changes))
    accents = np.array([_smoothed(row) for row in rows])
    spread = accents.std(axis=1, keepdims=True)
    registers = spread[: len(_REGISTERS)]
    registers[:] = registers.clip(_FAINTEST * registers.max())
    accents /= spread + 1e-6
    return accents


def _smoothed(rises: Floats) -> Floats:
    """Spread over the neighbouring frames, so that a beat between two frames still lines up."""
    padded = np.pad(rises - moving_mean(rises, _MEAN_REACH), 1)
    smoothed: Floats = (padded[:-2] + 2 * padded[1:-1] + padded[2:]) / 4
    return smoothed


def beats_in(accents: Floats, onsets: Sequence[Onset]) -> tuple[float, ...]:
    """Times in seconds. There are none where the music has no steady pulse."""
    struck, harmony = accents[:-1], accents[-1:]
    tempo = tempo_of(struck, harmony)
    accent = np.average(struck, axis=0, weights=_WEIGHTS)
    frames = _chain(accent / (accent.std() + 1e-6), tempo.periods)
    times = frames * FRAME_SECONDS + _EARLY_SECONDS
    is_kept = _is_steady(tempo)[frames // STEP] & _is_among(onsets, times)
    return tuple(times[is_kept].round(3).tolist()) if is_kept.sum() >= _FEWEST_BEATS else ()


def _chain(accent: Floats, periods: NDArray[np.float64]) -> NDArray[np.intp]:
    """The frames whose accents add up to the most, less a cost for each uneven step."""
    margin = round(periods.max() * _LONGEST)
    totals = np.zeros(margin + len(accent))
    steps = np.zeros(len(accent), int)
    first = 0
    while first < len(accent):
        period = float(periods[first // STEP])
        lags = np.arange(round(period * _SHORTEST), round(period * _LONGEST) + 1)
        # Frames closer than the shortest step cannot follow each other, so they go together.
        frames = np.arange(first, min(first + lags[0], len(accent)))
        choices = totals[margin + frames[:, None] - lags] - _TIGHTNESS * np.log(lags / period) ** 2
        totals[margin + frames] = accent[frames] + choices.max(axis=1)
        steps[frames] = lags[choices.argmax(axis=1)]
        first += len(frames)
    ending = totals[margin:][-round(periods[-1]) :]
    chain = [len(accent) - len(ending) + int(ending.argmax())]
    while chain[-1] >= steps[chain[-1]]:
        chain.append(chain[-1] - steps[chain[-1]])
    return np.array(chain[::-1])


def _is_steady(tempo: Tempo) -> NDArray[np.bool_]:
    """For each second, whether the accents repeat more than they would by chance."""
    nearby = moving_mean(tempo.clarity, _CLARITY_REACH)
    least = _LEAST_CLARITY * max(1, _SHORT_SECONDS / len(tempo.clarity)) ** 0.5
    return np.asarray((nearby > _LEAST_CLARITY_NEARBY) & (tempo.clarity.mean() > least))


def _is_among(onsets: Sequence[Onset], times: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Which times are on a note or between two that are close: not in a rest or a held note."""
    starts = np.array([-np.inf, *(onset.seconds for onset in onsets), np.inf])
    before = starts[np.searchsorted(starts, times + _ON_A_NOTE_SECONDS) - 1]
    after = starts[np.searchsorted(starts, times - _ON_A_NOTE_SECONDS)]
    return np.asarray(after - before < _LONGEST_REST_SECONDS)
