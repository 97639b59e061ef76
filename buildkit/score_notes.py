"""What the analysis would guess of a recording, read from its score.

Nothing is taken from the sound, so that neither the detector nor the encoder can alter a daily.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from math import log10, sqrt

from buildkit.audio.performance import Stroke, beat_times, perform, times_of
from buildkit.audio.piano import RELEASE_SECONDS
from buildkit.audio.room import TAIL_SECONDS
from buildkit.audio.score import Drum, Instrument, Score, read_score
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.song import Listing, Onset, Song

LEAST_STRENGTH = 0.2
TUNE_STRENGTH, BEAT_STRENGTH, BAR_STRENGTH, CRASH_STRENGTH = 0.35, 0.1, 0.15, 0.2
TOGETHER_SECONDS = 0.02
PASSAGE_SECONDS = 1  # each way, over which loudness is judged
LOUDNESS_RANGE_DB = 40


@cache
def song_of(song_id: str) -> Song:
    """A built-in song. A chord is one onset, and a hi-hat alone is none."""
    score, piece = read_score(song_id), next(each for each in BUILT_IN_SONGS if each.id == song_id)
    played, beats = perform(score), beat_times(score)
    strokes = [stroke for stroke in played if not _is_drum(stroke, Drum.HAT, Drum.OPEN)]
    chords = {start: list(chord) for start, chord in groupby(strokes, lambda each: each.start)}
    starts = list(chords)
    powers = [sum(10 ** (stroke.decibels / 10) for stroke in chord) for chord in chords.values()]
    if score.has_drums:
        strengths = [_band_strength(chord, beats, score.beats) for chord in chords.values()]
    else:
        strengths = [sqrt(power / max(powers)) for power in powers]
    onsets = map(
        Onset,
        starts,
        strengths,
        _pitches(list(chords.values()), is_band=score.has_drums),
        _loudness(starts, powers),
        _held(starts, score),
    )
    seconds = max(stroke.end for stroke in played) + RELEASE_SECONDS + TAIL_SECONDS
    listing = Listing(song_id, piece.title, seconds, piece.composer)
    return Song.from_json(Song(listing, tuple(onsets), tuple(beats)).to_json())  # as it is rounded


def _band_strength(chord: Sequence[Stroke], beats: Sequence[float], beats_a_bar: int) -> float:
    """The tune's notes are the strongest."""
    on = [n for n, beat in enumerate(beats) if abs(beat - chord[0].start) < TOGETHER_SECONDS]
    return (
        LEAST_STRENGTH
        + TUNE_STRENGTH * any(stroke.voice == 0 for stroke in chord)
        + BEAT_STRENGTH * bool(on)
        + BAR_STRENGTH * any(number % beats_a_bar == 0 for number in on)
        + CRASH_STRENGTH * any(_is_drum(stroke, Drum.CRASH) for stroke in chord)
    )


def _pitches(chords: Sequence[Sequence[Stroke]], *, is_band: bool) -> list[int]:
    """Each chord's top note.

    In a band only the tune counts, or its accompaniment would pull every other leaf to the left.
    """
    tops = [
        max((stroke.pitch for stroke in chord if stroke.voice == 0 or not is_band), default=0)
        for chord in chords
    ]
    latest = next(filter(None, tops))
    return [latest := top or latest for top in tops]


def _loudness(starts: Sequence[float], powers: Sequence[float]) -> list[float]:
    around = [
        sum(powers[bisect(starts, at - PASSAGE_SECONDS) : bisect(starts, at + PASSAGE_SECONDS)])
        for at in starts
    ]
    return [max(0, 1 + 10 * log10(power / max(around)) / LOUDNESS_RANGE_DB) for power in around]


def _held(starts: Sequence[float], score: Score) -> list[float]:
    """The written length of the tune's note or, where the tune rests, of the piano's longest."""
    held = [0.0] * len(starts)
    notes = [note for note in score.notes() if score.instruments[note.voice] is Instrument.PIANO]
    notes.sort(key=lambda note: (note.start, note.voice))
    tune_until = 0.0
    for note, (start, end) in zip(notes, times_of(notes, score), strict=True):
        if note.voice == 0 or start >= tune_until:
            number = bisect(starts, start - TOGETHER_SECONDS)
            held[number] = max(held[number], end - start)
        if note.voice == 0:
            tune_until = end
    return held


def _is_drum(stroke: Stroke, *drums: Drum) -> bool:
    return stroke.instrument is Instrument.DRUMS and stroke.pitch in drums
