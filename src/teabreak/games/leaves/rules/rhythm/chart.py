"""From a song to a chart: how large each leaf is, where it lands, and how its trail curves."""

from bisect import bisect, bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from teabreak.core.dice import Dice
from teabreak.core.trig import sin
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import FIELD, TICKS_PER_SECOND, clamp
from teabreak.games.leaves.rules.rhythm.picking import near, petal_ticks, picked, ranks, tick_of
from teabreak.media.songs.song import Onset

LEAF_SIZES = (112, 136, 168)  # units across, from a weak note to a strong one
PETAL_SIZE = 70  # No leaf has this size, so a record needs no other mark for a petal.
EDGE = 80  # units at either side in which no leaf lands
KEY_SPEED = 1000  # units a second that a held key makes at least; no chart asks for more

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
_FIRST_TICKS = TICKS_PER_SECOND // 2  # in which the first leaf can be reached from the middle
_TRAIL_SPEED = 0.85  # of the stride, where a trail is steepest
_TRAIL_BEND = (0.25, 0.5)  # radians of its wave to a petal


class Note(NamedTuple):
    """A leaf or a petal, which reaches the line at ``x`` on this tick."""

    tick: int
    x: int
    size: int

    @property
    def is_petal(self) -> bool:
        return self.size == PETAL_SIZE


class Spacing(NamedTuple):
    stride: int  # units a second from one leaf to the next, at the most
    leap: int = 0  # units from one leaf to the next where there is time, so that slow music is hard


_SPACINGS = {
    Difficulty.CALM: Spacing(stride=450),
    Difficulty.NORMAL: Spacing(stride=750),
    Difficulty.HARD: Spacing(stride=KEY_SPEED, leap=440),
}


def chart(
    onsets: Sequence[Onset], beats: Sequence[float], difficulty: Difficulty, variation: str = ""
) -> tuple[Note, ...]:
    """The same arguments always give the same chart. A variation moves leaves only sideways."""
    spacing, kept = _SPACINGS[difficulty], picked(onsets, beats, difficulty)
    if not kept:
        return ()
    dice = Dice(f"{len(onsets)} {difficulty.value} {variation}")
    sizes = [LEAF_SIZES[bisect(_SIZE_RANKS, rank)] for rank in ranks([o.strength for o in kept])]
    notes = [Note(max(0, tick_of(kept[0]) - _FIRST_TICKS), FIELD // 2, 0)]  # the heart's start
    pitch = kept[0].pitch
    for onset, size, wanted in zip(kept, sizes, _by_pitch(kept, dice), strict=True):
        tick = tick_of(onset)
        leaf = Note(tick, _place(tick, wanted, onset.pitch - pitch, notes, spacing), size)
        notes += (leaf, *_trail(leaf, petal_ticks(onset, difficulty), spacing, dice))
        pitch = onset.pitch
    return tuple(notes[1:])


def _place(tick: int, wanted: float, rise: float, before: Sequence[Note], spacing: Spacing) -> int:
    """Near its pitch's place, in reach of the last, and away from where many have been."""
    last = before[-1].x
    reach = spacing.stride * (tick - before[-1].tick) // TICKS_PER_SECOND
    reach -= reach % _PLACE_STEP
    leap = min(spacing.leap, _LEAP_SHARE * reach)
    recent = sorted(note.x for note in before[-_CROWD_NOTES:])
    best, least = last, float("inf")
    tried = range(max(EDGE, last - reach), min(FIELD - EDGE, last + reach) + 1, _PLACE_STEP)
    for x in sorted(tried, key=lambda x: abs(x - wanted)):
        if abs(x - wanted) >= least:
            break
        cost = (
            abs(x - wanted)
            + _WRONG_WAY_COST * bool(rise and rise * (x - last) <= 0)
            + _CROWD_COST * max(0, near(recent, x, _CROWD_UNITS) - _CROWD_ALLOWED)
            + _SHORT_LEAP_COST * max(0, leap - abs(x - last))
        )
        if cost < least:
            best, least = x, cost
    return best


def _trail(leaf: Note, ticks: range, spacing: Spacing, dice: Dice) -> Iterator[Note]:
    """A wave that sets out from its leaf towards the middle."""
    if not ticks:
        return
    bend = dice.between(*_TRAIL_BEND)
    swing = _TRAIL_SPEED * spacing.stride * ticks.step / TICKS_PER_SECOND / bend
    side = 1 if leaf.x < FIELD / 2 else -1
    for number, tick in enumerate(ticks, start=1):
        x = clamp(leaf.x + side * swing * sin(bend * number), EDGE, FIELD - EDGE)
        yield Note(tick, round(x), PETAL_SIZE)


def _by_pitch(onsets: Sequence[Onset], dice: Dice) -> Iterator[float]:
    """Pitch is judged among neighbours, so that a narrow tune still uses the whole line."""
    pitches = [onset.pitch for onset in onsets]
    shift, next_phrase = 0.0, 0
    for number, pitch in enumerate(pitches):
        if number == next_phrase:
            shift = dice.between(-_SHIFT, _SHIFT)
            next_phrase += round(dice.between(*_PHRASE_NOTES))
        around = sorted(pitches[max(0, number - _NEIGHBOURS) : number + _NEIGHBOURS + 1])
        low, high = (find(around, pitch) / len(around) for find in (bisect_left, bisect))
        # A drum's notes spread over the share of the line that is theirs.
        rank = dice.between(low, high) if high - low > _DRUM_SHARE else (low + high) / 2
        yield clamp(FIELD / 2 + _SPREAD * (rank - 0.5) + shift, EDGE, FIELD - EDGE)
