"""Turns a score into what its players do: when each note is struck, how hard, and for how long."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

import numpy as np

from buildkit.audio.score import DYNAMICS_DB, Instrument, Note, Score
from buildkit.audio.wave import Curve

LEAD_IN_SECONDS = 0.5
STEPS_A_BEAT = 8  # of the tempo curve
BREATH_STRETCH = 0.14  # how much longer a beat has grown by the end of a phrase
RIT_STRETCH = 0.22  # how much longer a beat grows in each bar of a ritardando
FASTER = 1.011  # how many times the tempo grows in each bar so marked
ROLL_SECONDS = 0.07  # between the notes of a spread chord

PHRASE_SWELL_DB = 2.0
DOWNBEAT_DB, BEAT_DB, OFFBEAT_DB = 0.8, 0.0, -1.0
UNDER_TOP_NOTE_DB = -3.0  # a chord's highest note sings over the rest
UNEVEN_DB = 0.6
UNEVEN_SECONDS = 0.003


@dataclass(frozen=True)
class Stroke:
    pitch: int
    start: float  # seconds
    end: float  # when the damper falls
    decibels: float  # 0 is forte
    voice: int = 0
    instrument: Instrument = Instrument.PIANO


def perform(score: Score) -> list[Stroke]:
    """The piece's strokes in order, the same every time."""
    hand = random.Random(0)
    clock = _clock(score)
    dynamics, swells = _dynamics(score), _swells(score)

    def seconds(beat: float) -> float:
        return _at(clock, beat * STEPS_A_BEAT)

    strokes = []
    for beat, group in groupby(score.notes(), key=lambda note: note.start):
        chord = list(group)
        bars = float(beat / score.beats)
        start = seconds(float(beat)) + hand.uniform(-UNEVEN_SECONDS, UNEVEN_SECONDS)
        level = _at(dynamics, bars) + _at(swells, bars) + _accent(beat, score.beats)
        is_rolled = bars.is_integer() and "roll" in score.bars[int(bars)].marks
        for place, note in enumerate(chord):
            instrument = score.instruments[note.voice]
            is_under = any(other.voice == note.voice for other in chord[place + 1 :])
            voicing = score.balance[note.voice]
            if is_under and instrument is Instrument.PIANO:
                voicing += UNDER_TOP_NOTE_DB
            strokes.append(
                Stroke(
                    note.pitch,
                    start=start + (place * ROLL_SECONDS if is_rolled else 0),
                    end=seconds(_damped_at(note, score)),
                    decibels=level + voicing + hand.uniform(-UNEVEN_DB, UNEVEN_DB),
                    voice=note.voice,
                    instrument=instrument,
                )
            )
    return _one_string_a_key(strokes)


def beat_times(score: Score) -> list[float]:
    """When each beat falls in the performance, from its first note to its last."""
    notes = score.notes()
    beats = _clock(score)[::STEPS_A_BEAT].tolist()
    return list(beats[math.ceil(notes[0].start) : math.floor(notes[-1].start) + 1])


def times_of(notes: Sequence[Note], score: Score) -> Iterator[tuple[float, float]]:
    """When each note starts and ends as it is written, in seconds."""
    clock = _clock(score)
    for note in notes:
        start, end = (float(beat * STEPS_A_BEAT) for beat in (note.start, note.start + note.length))
        yield _at(clock, start), _at(clock, end)


def _at(curve: Curve, place: float) -> float:
    return float(np.interp(place, np.arange(len(curve)), curve))


def _clock(score: Score) -> Curve:
    """The time in seconds at each step of the tempo curve."""
    through_bar = np.linspace(0, 1, score.beats * STEPS_A_BEAT)
    stretches = []
    slowed, speed = 0.0, 1.0
    for bar in score.bars:
        if "rit" in bar.marks:
            stretch = 1 + slowed + RIT_STRETCH * through_bar
            slowed += RIT_STRETCH
        else:
            stretch = 1 + ("breath" in bar.marks) * BREATH_STRETCH * through_bar**2
            slowed = 0.0
        growth = FASTER if "faster" in bar.marks else 1
        stretches.append(stretch / (speed * growth**through_bar))
        speed *= growth
    steps = np.concatenate(stretches) * 60 / score.tempo / STEPS_A_BEAT
    return np.cumsum(np.concatenate([[LEAD_IN_SECONDS], steps]))


def _dynamics(score: Score) -> Curve:
    """The level at each bar line. A hairpin leads evenly to the next dynamic."""
    levels: list[float] = []
    level = DYNAMICS_DB["mf"]
    hairpin = None
    for number, bar in enumerate(score.bars):
        for mark in bar.marks & DYNAMICS_DB.keys():
            if hairpin is not None:
                levels[hairpin:] = np.linspace(level, DYNAMICS_DB[mark], number - hairpin, False)
            level, hairpin = DYNAMICS_DB[mark], None
        if bar.marks & {"<", ">"}:
            hairpin = number
        levels.append(level)
    return np.array(levels)


def _swells(score: Score) -> Curve:
    """At each bar line, the arch of loudness that a phrase makes between two breaths."""
    ends = [number for number, bar in enumerate(score.bars, 1) if "breath" in bar.marks]
    lengths = np.diff([0, *ends, len(score.bars)])
    through_phrase = np.concatenate([np.linspace(0, 1, bars, False) for bars in lengths] + [[0]])
    return np.asarray(PHRASE_SWELL_DB * (np.sin(np.pi * through_phrase) - 1))


def _accent(beat: Fraction, beats_a_bar: int) -> float:
    if beat % beats_a_bar == 0:
        return DOWNBEAT_DB
    return BEAT_DB if beat.denominator == 1 else OFFBEAT_DB


def _damped_at(note: Note, score: Score) -> float:
    """The beat at which both the key and the pedal have let the note go."""
    key_up = float(note.start + note.length * score.touch)
    if not score.pedal or "dry" in score.bars[math.ceil(key_up / score.beats) - 1].marks:
        return key_up
    return float(math.ceil(key_up / score.pedal) * score.pedal)


def _one_string_a_key(strokes: list[Stroke]) -> list[Stroke]:
    """Two voices on one key strike it once, and a key struck again stops its earlier sound."""
    played: list[Stroke] = []
    latest: dict[tuple[Instrument, int], int] = {}  # by key, a place in `played`
    for stroke in sorted(strokes, key=lambda stroke: (stroke.start, -stroke.decibels)):
        key = stroke.instrument, stroke.pitch
        if (place := latest.get(key)) is not None:
            earlier = played[place]
            if earlier.start == stroke.start:
                played[place] = replace(earlier, end=max(earlier.end, stroke.end))
                continue
            if earlier.end > stroke.start:
                played[place] = replace(earlier, end=stroke.start)
                stroke = replace(stroke, end=max(earlier.end, stroke.end))
        latest[key] = len(played)
        played.append(stroke)
    return played
