"""Does skill show in Falling Leaves? Blind, human and perfect players, simulated on many songs.

Run as ``python -m benchmarks.leaves_skill [rhythm | free] [AUDIO ...]``. With no files named, it
adds the beat clips of the evaluation data to the built-in songs, where that is present.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from math import pi, sin
from pathlib import Path
from statistics import correlation, fmean

import numpy as np

from buildkit.score_notes import song_of
from teabreak.core.dice import Dice
from teabreak.games.leaves import AutoPlayer, Difficulty, RhythmPlayer, RhythmRound, Round
from teabreak.games.leaves.listing import LISTING
from teabreak.games.leaves.rules.field import FIELD, TICKS_PER_SECOND, clamp
from teabreak.games.leaves.rules.rhythm.chart import KEY_SPEED
from teabreak.games.leaves.rules.rhythm.picking import EQUAL_TICKS
from teabreak.games.leaves.rules.song_round import SEEDS
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.song import Song

CLIPS = Path(__file__).resolve().parents[2] / "shared" / "data" / "beats"
WIPES_A_SECOND = (0.05, 5)
HANDS = 10  # rounds of each chart, each with other errors

Path1D = Callable[[int], float]  # the heart's place across the field at each tick


def songs(files: Sequence[Path]) -> Iterator[Song]:
    """The built-in songs, and then these."""
    yield from (song_of(piece.id) for piece in BUILT_IN_SONGS)
    for path in files:
        yield Recording(path).song()


def wipe(half_width: float, seconds: float, *, is_even: bool = True) -> Path1D:
    """There and back in this many seconds: at an even speed, or slowing for each turn."""

    def place(tick: int) -> float:
        turns = tick / TICKS_PER_SECOND / seconds
        swing = 4 * abs(turns % 1 - 0.5) - 1 if is_even else sin(2 * pi * turns)
        return FIELD / 2 + half_width * swing

    return place


def caught_blind(dealt: RhythmRound) -> float:
    """The most of the whole chart that any resting place or wipe catches, picked with hindsight.

    The wipes' speeds lie so close together that one keeps step with any figure that repeats.
    """
    deal = dealt.deal
    seconds = np.array([note.tick / TICKS_PER_SECOND for note in deal.notes], np.float32)
    places = np.array([note.x - FIELD / 2 for note in deal.notes], np.float32)
    reaches = np.array([deal.reach(note) for note in deal.notes], np.float32)

    def most(hearts: np.ndarray) -> float:
        return float((abs(hearts - places) <= reaches).mean(axis=1).max())

    best = most(np.arange(-450, 451, 10)[:, None])
    rates = np.arange(*WIPES_A_SECOND, TICKS_PER_SECOND / deal.song_ticks / 6, dtype=np.float32)
    for phase in range(8):
        turns = (np.outer(rates, seconds) + phase / 8) % 1
        for swing in (np.sin(2 * pi * turns), 4 * abs(turns - 0.5) - 1):
            best = max(best, *(most(width * swing) for width in (150, 250, 350, 450)))
    return best


def caught_by_hand(dealt: RhythmRound, seed: int) -> float:
    played = RhythmRound(dealt.deal)
    RhythmPlayer(played, seed).play()
    return played.share_caught


def caught_by_keys(dealt: RhythmRound) -> float:
    played, step = RhythmRound(dealt.deal), KEY_SPEED // TICKS_PER_SECOND
    while not played.is_over:
        for note in played.deal.notes[len(played.landings) :][:1]:
            played.steer(played.heart + clamp(note.x - played.heart, -step, step))
        played.step()
    return played.share_caught


def equal_gaps(dealt: RhythmRound) -> float:
    """The share of the gaps between leaves that have the commonest length."""
    gaps = [b.tick - a.tick for a, b in pairwise(n for n in dealt.deal.notes if not n.is_petal)]
    return max(fmean(abs(gap - usual) <= EQUAL_TICKS for gap in gaps) for usual in set(gaps))


def pitch_and_place(song: Song, dealt: RhythmRound) -> float:
    pitches = {round(onset.seconds * TICKS_PER_SECOND): onset.pitch for onset in song.onsets}
    leaves = [note for note in dealt.deal.notes if not note.is_petal]
    pairs = [(pitches[note.tick], note.x) for note in leaves if pitches.get(note.tick)]
    return correlation(*zip(*pairs, strict=True))


def spread(values: Sequence[float], form: str = ".0%") -> str:
    return " / ".join(format(value, form) for value in (min(values), fmean(values), max(values)))


def report_rhythm(all_songs: Sequence[Song], difficulty: Difficulty) -> None:
    rounds = [RhythmRound.for_song(song, difficulty, 0, is_stored=False) for song in all_songs]
    rates = [len(each.deal.notes) * TICKS_PER_SECOND / each.deal.song_ticks for each in rounds]
    blind = list(map(caught_blind, rounds))
    hand = [fmean(caught_by_hand(each, seed) for seed in range(HANDS)) for each in rounds]
    print(f"Rhythm, {difficulty.value}")
    print(f"  equal gaps, built in {spread(list(map(equal_gaps, rounds[: len(BUILT_IN_SONGS)])))}")
    print(f"  notes a second      {spread(rates, '.1f')}")
    print(f"  pitch against place {spread(list(map(pitch_and_place, all_songs, rounds)), '.2f')}")
    print(f"  best blind player   {spread(blind)}; {sum(share >= 0.5 for share in blind)} get half")
    print(f"  hand                {spread(hand)}")
    print(f"  perfect, by keys    {spread(list(map(caught_by_keys, rounds)))}", flush=True)


def free_round(song: Song, difficulty: Difficulty) -> Round:
    return Round.for_song(song, difficulty, Dice(song.listing.id).below(SEEDS), is_stored=False)


def report_free_fall(all_songs: Sequence[Song], difficulty: Difficulty) -> None:
    """The wipes that do best are those just slower than a rush, and those that slow to turn."""
    blind, hand = [], []
    for song in all_songs:
        dealt, shares = free_round(song, difficulty), []
        speeds = [share * dealt.deal.tuning.rush_speed for share in (0.95, 1.4, 4)]
        for speed, width, height in product(speeds, (250, 380), (400, 520)):
            played = Round(dealt.deal)
            path = wipe(width, 4 * width / speed, is_even=speed == speeds[0])
            while not played.is_over:
                played.steer(path(played.tick), height)
                played.step()
            shares.append(played.caught / played.passed)
        blind.append(max(shares))
        AutoPlayer(dealt).play()
        hand.append(dealt.share_caught)
    print(f"Free fall, {difficulty.value}")
    print(f"  best blind player   {spread(blind)}")
    print(f"  hand                {spread(hand)}", flush=True)


def main() -> None:
    modes = [mode for mode in LISTING.modes if mode in sys.argv[1:2]]
    files = [Path(name) for name in sys.argv[1 + len(modes) :]] or sorted(CLIPS.glob("*.opus"))
    all_songs = list(songs(files))
    print(f"Least / mean / most, over {len(all_songs)} songs")
    for mode, difficulty in product(modes or LISTING.modes, Difficulty):
        if mode == RhythmRound.mode:
            report_rhythm(all_songs, difficulty)
        elif difficulty is not Difficulty.CALM:
            report_free_fall(all_songs, difficulty)


if __name__ == "__main__":
    main()
