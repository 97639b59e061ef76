"""Which of a song's notes get a leaf, and which of those a trail of petals."""

from bisect import bisect, bisect_left, insort
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import cycle, pairwise

from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import TICKS_PER_SECOND
from teabreak.media.songs.song import Onset, Song

HARDEST = 5
EQUAL_TICKS = 2  # by which two gaps may differ and still be heard as equal

_ON_TIME_SECONDS = 0.05  # of a beat or a part of one
_LONGEST_BEAT_SECONDS = 2.0  # A longer wait is a break in the pulse.
_PASSAGE_TICKS = 4 * TICKS_PER_SECOND  # over which density is judged
_QUIETEST_DENSITY = 0.5  # against the loudest passage's
_LEAVES_A_STEP = 0.6  # a second, for each step of hardness
_FEWEST_PETALS = 3
_LONGEST_TRAIL_SECONDS = 1.5
_TRAILS_APART_TICKS = 5 * TICKS_PER_SECOND
_EVEN_GAPS = (4, 6, 4, 3)  # in a row, after which each phrase in turn is broken


class Pulse(IntEnum):
    """The coarsest part of the beat that a note falls on."""

    BEAT = 0
    HALF = 1
    RUN = 2
    OFF = 3


# Two thirds is where a swung half-beat falls.
_PARTS = (
    (Pulse.BEAT, (0, 1)),
    (Pulse.HALF, (1 / 2, 2 / 3)),
    (Pulse.RUN, (1 / 4, 1 / 3, 3 / 4)),
)


@dataclass(frozen=True)
class Style:
    finest: Pulse
    gap_ticks: int  # between two leaves, at the least
    leaves_per_second: float  # at the most, in the loudest passage
    petal_ticks: int  # between two petals, which then lie as far apart at any speed of falling


_STYLES = {
    Difficulty.CALM: Style(Pulse.BEAT, gap_ticks=22, leaves_per_second=2, petal_ticks=11),
    Difficulty.NORMAL: Style(Pulse.HALF, gap_ticks=10, leaves_per_second=3.25, petal_ticks=8),
    Difficulty.HARD: Style(Pulse.RUN, gap_ticks=6, leaves_per_second=5.5, petal_ticks=6),
}


def picked(onsets: Sequence[Onset], beats: Sequence[float], difficulty: Difficulty) -> list[Onset]:
    """The notes that get a leaf, in order. Only those that get a trail are still held."""
    style = _STYLES[difficulty]
    kept = _with_trails(_thinned(onsets, beats, style), difficulty)
    if difficulty is not Difficulty.NORMAL:  # Calm is meant to be steady, and Hard has its runs.
        return kept
    spare = [replace(each, held=0) for each in onsets if _pulse(each.seconds, beats) < Pulse.OFF]
    return _phrased(kept, spare, style.gap_ticks)


def hardness(song: Song) -> int:
    """From 1 to ``HARDEST``, by how thickly leaves fall on Normal."""
    rate = len(picked(song.onsets, song.beats or (), Difficulty.NORMAL)) / song.listing.seconds
    return min(HARDEST, max(1, int(rate / _LEAVES_A_STEP)))


def petal_ticks(onset: Onset, difficulty: Difficulty) -> range:
    """They stop a step short of the note's end, where the next leaf is likely to be."""
    step = _STYLES[difficulty].petal_ticks
    count = round(min(onset.held, _LONGEST_TRAIL_SECONDS) * TICKS_PER_SECOND) // step - 1
    first = tick_of(onset) + step
    return range(first, first + step * count * (count >= _FEWEST_PETALS), step)


def tick_of(onset: Onset) -> int:
    return max(1, round(onset.seconds * TICKS_PER_SECOND))


def ranks(values: Sequence[float]) -> list[float]:
    """From 0 for the lowest to 1 for the highest. Equal values share the middle of their range."""
    ordered = sorted(values)
    return [(bisect_left(ordered, n) + bisect(ordered, n)) / (2 * len(ordered)) for n in values]


def near(ordered: Sequence[int], value: int, within: float) -> int:
    return bisect_left(ordered, value + within) - bisect(ordered, value - within)


def _thinned(onsets: Sequence[Onset], beats: Sequence[float], style: Style) -> list[Onset]:
    """Notes get their turn by importance, and stay if their passage still has room."""
    loudness = dict(zip(onsets, ranks([onset.loudness for onset in onsets]), strict=True))
    ticks: list[int] = []
    kept = []
    for onset in _by_importance(onsets, beats, style.finest):
        tick = tick_of(onset)
        share = _QUIETEST_DENSITY + (1 - _QUIETEST_DENSITY) * loudness[onset]
        room = share * style.leaves_per_second * _PASSAGE_TICKS / TICKS_PER_SECOND
        if not near(ticks, tick, style.gap_ticks) and near(ticks, tick, _PASSAGE_TICKS / 2) < room:
            insort(ticks, tick)
            kept.append(onset)
    return sorted(kept, key=tick_of)


def _with_trails(onsets: Sequence[Onset], difficulty: Difficulty) -> list[Onset]:
    """The longest notes get trails, some way apart. No leaf lands while one does."""
    heads: list[int] = []
    for onset in sorted(onsets, key=lambda each: (-round(each.held, 1), -each.strength)):
        if petal_ticks(onset, difficulty) and not near(heads, tick_of(onset), _TRAILS_APART_TICKS):
            insort(heads, tick_of(onset))
    kept, free_from = [], 0
    for onset in onsets:
        if tick_of(onset) in heads:
            kept.append(onset)
            free_from = petal_ticks(onset, difficulty).stop - EQUAL_TICKS
        elif tick_of(onset) >= free_from:
            kept.append(replace(onset, held=0))
    return kept


def _phrased(onsets: Sequence[Onset], spare: Sequence[Onset], gap_ticks: int) -> list[Onset]:
    """Break each even run: by turns with a rest on its weakest note, and with an added note."""
    kept: list[Onset] = []
    phrases = enumerate(cycle(_EVEN_GAPS))
    number, gaps = next(phrases)
    for onset in onsets:
        kept.append(onset)
        run = kept[-gaps - 1 :]
        if len(run) <= gaps or not _is_even(run):
            continue
        if number % 2 and (upbeat := _upbeat(run, spare, gap_ticks)):
            insort(kept, upbeat)
        else:
            kept.remove(min(run[1:-1], key=lambda each: each.strength))
        number, gaps = next(phrases)
    return kept


def _is_even(run: Sequence[Onset]) -> bool:
    gaps = [after - before for before, after in pairwise(map(tick_of, run))]
    return max(gaps) - min(gaps) <= EQUAL_TICKS and not any(onset.held for onset in run[:-1])


def _upbeat(run: Sequence[Onset], spare: Sequence[Onset], gap_ticks: int) -> Onset | None:
    """A note that has room just before the run's accent."""
    before, accent = max(pairwise(run), key=lambda pair: pair[1].strength)
    first = bisect_left(spare, tick_of(before) + gap_ticks, key=tick_of)
    last = bisect(spare, tick_of(accent) - gap_ticks, key=tick_of)
    return spare[last - 1] if first < last else None


def _by_importance(onsets: Sequence[Onset], beats: Sequence[float], finest: Pulse) -> list[Onset]:
    """Beats come first. The notes between two beats come together, so that runs stay whole."""
    groups: dict[tuple[bool, float], list[Onset]] = defaultdict(list)
    for onset in onsets:
        pulse = _pulse(onset.seconds, beats)
        if pulse is Pulse.BEAT:
            groups[False, onset.seconds].append(onset)
        elif pulse <= finest:
            groups[True, bisect(beats, onset.seconds)].append(onset)
    turns = sorted(groups, key=lambda key: (key[0], -max(each.strength for each in groups[key])))
    return [
        onset
        for key in turns
        for onset in sorted(groups[key], key=lambda each: _pulse(each.seconds, beats))
    ]


def _pulse(seconds: float, beats: Sequence[float]) -> Pulse:
    """Where the music has no pulse, every onset stands for a beat."""
    after = bisect(beats, seconds)
    if not 0 < after < len(beats) or beats[after] - beats[after - 1] > _LONGEST_BEAT_SECONDS:
        return Pulse.BEAT
    start, length = beats[after - 1], beats[after] - beats[after - 1]
    for pulse, parts in _PARTS:
        if any(abs(start + part * length - seconds) <= _ON_TIME_SECONDS for part in parts):
            return pulse
    return Pulse.OFF
