"""From a song to a chart: which notes get a leaf, how large it is and where it lands."""

from bisect import bisect, bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from teabreak.core.dice import Dice
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import FIELD, TICKS_PER_SECOND, clamp
from teabreak.media.songs.song import Onset

LEAF_SIZES = (112, 136, 168)  # units across, from a weak note to a strong one
EDGE = 80  # units at either side in which no leaf lands
KEY_SPEED = 1000  # units a second that a held key makes at least; no chart asks for more

_ON_TIME_SECONDS = 0.05  # of a beat or a part of one
_LONGEST_BEAT_SECONDS = 2.0  # A longer wait is a break in the pulse.
_PASSAGE_TICKS = 4 * TICKS_PER_SECOND  # over which density is judged
_QUIETEST_DENSITY = 0.5  # against the loudest passage's
_SIZE_RANKS = (0.5, 0.85)  # among the chart's strengths, from which a leaf is the next size up
_NEIGHBOURS = 24  # notes on either side, among which a pitch is high or low
_PHRASE_NOTES = (5, 9)  # that share one shift to the side
_SHIFT = 150  # units either way, so that a figure that repeats does not fall in the same places
_SPREAD = 1150  # units from the lowest pitch to the highest; any less, and leaves crowd the middle
_PLACE_STEP = 10  # units between the places that are tried
_DRUM_SHARE = 0.45  # of the notes; a pitch with more than this is no tune
# A place costs its distance from the pitch's own, and these.
_WRONG_WAY_COST = 250
_CROWD_COST = 90  # for each leaf too many of the last few that has landed near it
_CROWD_NOTES, _CROWD_UNITS, _CROWD_ALLOWED = 16, 110, 4
_SHORT_LEAP_COST = 1.5  # for each unit
_LEAP_SHARE = 0.4  # of the way that there is time for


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


class Note(NamedTuple):
    """A leaf, which reaches the line at ``x`` on this tick."""

    tick: int
    x: int
    size: int


@dataclass(frozen=True)
class Style:
    finest: Pulse
    gap_ticks: int  # between two leaves, at the least
    leaves_per_second: float  # at the most, in the loudest passage
    stride: int  # units a second from one leaf to the next, at the most
    leap: int = 0  # units from one leaf to the next where there is time, so that slow music is hard


_STYLES = {
    Difficulty.CALM: Style(Pulse.BEAT, gap_ticks=22, leaves_per_second=2, stride=450),
    Difficulty.NORMAL: Style(Pulse.HALF, gap_ticks=11, leaves_per_second=3.25, stride=750),
    Difficulty.HARD: Style(
        Pulse.RUN, gap_ticks=6, leaves_per_second=5.5, stride=KEY_SPEED, leap=440
    ),
}


def chart(
    onsets: Sequence[Onset], beats: Sequence[float], difficulty: Difficulty, variation: str = ""
) -> tuple[Note, ...]:
    """The same arguments always give the same chart. A variation moves leaves only sideways."""
    style = _STYLES[difficulty]
    kept = _thinned(onsets, beats, style)
    dice = Dice(f"{len(onsets)} {difficulty.value} {variation}")
    sizes = (LEAF_SIZES[bisect(_SIZE_RANKS, rank)] for rank in _ranks([o.strength for o in kept]))
    return tuple(map(Note, map(_tick, kept), _places(kept, style, dice), sizes))


def _tick(onset: Onset) -> int:
    return max(1, round(onset.seconds * TICKS_PER_SECOND))


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [_rank(value, ordered) for value in values]


def _rank(value: float, ordered: Sequence[float]) -> float:
    """From 0 for the lowest to 1 for the highest. Equal values share the middle of their range."""
    return (bisect_left(ordered, value) + bisect(ordered, value)) / (2 * len(ordered))


def _thinned(onsets: Sequence[Onset], beats: Sequence[float], style: Style) -> list[Onset]:
    """Notes get their turn by importance, and stay if their passage still has room."""
    loudness = dict(zip(onsets, _ranks([onset.loudness for onset in onsets]), strict=True))
    ticks: list[int] = []
    kept = []
    for onset in _by_importance(onsets, beats, style.finest):
        tick = _tick(onset)
        share = _QUIETEST_DENSITY + (1 - _QUIETEST_DENSITY) * loudness[onset]
        room = share * style.leaves_per_second * _PASSAGE_TICKS / TICKS_PER_SECOND
        if (
            not _near(ticks, tick, style.gap_ticks)
            and _near(ticks, tick, _PASSAGE_TICKS / 2) < room
        ):
            insort(ticks, tick)
            kept.append(onset)
    return sorted(kept, key=_tick)


def _near(ordered: Sequence[int], value: int, within: float) -> int:
    return bisect_left(ordered, value + within) - bisect(ordered, value - within)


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


def _places(onsets: Sequence[Onset], style: Style, dice: Dice) -> list[int]:
    """Each is near its pitch's place, in reach of the last, and away from where many have been."""
    places: list[int] = []
    for number, (onset, wanted) in enumerate(zip(onsets, _by_pitch(onsets, dice), strict=True)):
        before = onsets[number - 1] if number else replace(onset, seconds=0)
        last = places[-1] if places else FIELD // 2
        reach = style.stride * (_tick(onset) - _tick(before)) // TICKS_PER_SECOND
        reach -= reach % _PLACE_STEP
        rise = onset.pitch - before.pitch
        tried = range(max(EDGE, last - reach), min(FIELD - EDGE, last + reach) + 1, _PLACE_STEP)
        leap = min(style.leap, _LEAP_SHARE * reach)
        recent = sorted(places[-_CROWD_NOTES:])
        costs = {
            x: abs(x - wanted)
            + _WRONG_WAY_COST * bool(rise and rise * (x - last) <= 0)
            + _CROWD_COST * max(0, _near(recent, x, _CROWD_UNITS) - _CROWD_ALLOWED)
            + _SHORT_LEAP_COST * max(0, leap - abs(x - last))
            for x in tried
        }
        places.append(min(tried, key=costs.__getitem__))
    return places


def _by_pitch(onsets: Sequence[Onset], dice: Dice) -> Iterator[float]:
    """Pitch is judged among neighbours, so that a narrow tune still uses the whole line."""
    pitches = [onset.pitch for onset in onsets]
    shift, next_phrase = 0.0, 0
    for number, pitch in enumerate(pitches):
        if number == next_phrase:
            shift = dice.between(-_SHIFT, _SHIFT)
            next_phrase += round(dice.between(*_PHRASE_NOTES))
        near = sorted(pitches[max(0, number - _NEIGHBOURS) : number + _NEIGHBOURS + 1])
        low, high = bisect_left(near, pitch) / len(near), bisect(near, pitch) / len(near)
        # A drum's notes spread over the share of the line that is theirs.
        rank = dice.between(low, high) if high - low > _DRUM_SHARE else (low + high) / 2
        yield clamp(FIELD / 2 + _SPREAD * (rank - 0.5) + shift, EDGE, FIELD - EDGE)
