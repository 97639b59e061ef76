"""The length of a beat, from second to second: the lag at which a song's accents repeat."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from teabreak.media.songs.flux import moving_mean
from teabreak.media.songs.spectrum import FRAME_SECONDS, Floats

STEP = 60  # frames from one estimate to the next: a second

_BPM = np.geomspace(50, 230, 128)  # the tempos that are tried, 1.2% apart
_PERIODS = 60 / _BPM / FRAME_SECONDS
_WINDOW = 600  # frames
_MULTIPLES = (1, 2, 3, 4)  # A true beat repeats at each of these many times its length.
_FFT_SIZE = 1024  # room for the window and the longest lag
_STEPS_PER_BATCH = 64
_TAPER = np.sqrt(np.hanning(_WINDOW))

# Half and twice a tempo often repeat as well as it does, so a walking pace is favoured.
_FAVOURED_BPM, _FAVOURED_OCTAVES = 125, 1.4
_LIKING = np.exp(-0.5 * (np.log2(_BPM / _FAVOURED_BPM) / _FAVOURED_OCTAVES) ** 2)
_HARMONY_WEIGHT = 0.4  # Harmony moves with the beat, and seldom with the notes between.
_CHANGE_COST = 6  # for each octave that the tempo moves


@dataclass(frozen=True)
class Tempo:
    """One value for each ``STEP``, from the first frame on."""

    periods: NDArray[np.float64]  # frames in a beat
    clarity: Floats  # how well the accents repeat at that period, against chance


def tempo_of(struck: Floats, harmony: Floats) -> Tempo:
    """Both are rows of accents."""
    struck, harmony = _evened(struck), _evened(harmony)
    repetition = _repetition(struck)
    path = _best_path((repetition + _HARMONY_WEIGHT * _repetition(harmony)) * _LIKING)
    clarity = repetition[np.arange(len(path)), path] / _chance(struck)
    return Tempo(_PERIODS[path], clarity.astype(np.float32))


def _evened(accents: Floats) -> Floats:
    """So that many soft accents in time count for more than two loud ones that happen to be."""
    roots = np.sqrt(np.maximum(accents, 0))
    return np.array([row - moving_mean(row, _WINDOW // 4) for row in roots])


def _chance(accents: Floats) -> float:
    """How much rows repeat by chance: 1 if they are all alike, and less the more they differ."""
    products = np.einsum("af,bf->ab", accents, accents)
    return float((np.linalg.norm(products) + 1) / (products.trace() + 1))


def _repetition(accents: Floats) -> NDArray[np.float64]:
    """Shaped (steps, periods): the mean autocorrelation at each period's multiples."""
    padded = np.pad(accents, ((0, 0), (_WINDOW // 2, _WINDOW // 2)))
    lags = np.outer(_MULTIPLES, _PERIODS)
    below, share = lags.astype(int), lags % 1
    batches = []
    for first in range(0, accents.shape[1], STEP * _STEPS_PER_BATCH):
        stretch = padded[:, first : first + STEP * (_STEPS_PER_BATCH - 1) + _WINDOW]
        windows = sliding_window_view(stretch, _WINDOW, axis=1)[:, ::STEP]
        spectra = np.fft.rfft(windows * _TAPER, _FFT_SIZE)
        sums = np.fft.irfft((spectra.real**2 + spectra.imag**2).sum(axis=0))
        sums /= sums[:, :1] + 1  # the 1 keeps silence at 0
        batches.append((sums[:, below] * (1 - share) + sums[:, below + 1] * share).mean(axis=1))
    return np.concatenate(batches)


def _best_path(scores: NDArray[np.float64]) -> list[int]:
    """A period for each step, with the highest total less the cost of its changes (Viterbi)."""
    ramp = _CHANGE_COST * np.log2(_BPM)
    totals = scores.copy()
    for before, now in pairwise(totals):
        from_slower = np.maximum.accumulate(before + ramp) - ramp
        from_faster = np.maximum.accumulate((before - ramp)[::-1])[::-1] + ramp
        now += np.maximum(from_slower, from_faster)
    path = [int(totals[-1].argmax())]
    for before in totals[-2::-1]:
        path.append(int((before - np.abs(ramp - ramp[path[-1]])).argmax()))
    return path[::-1]
