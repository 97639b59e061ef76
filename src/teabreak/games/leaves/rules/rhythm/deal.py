"""All that is settled before a round of Rhythm starts."""

from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from math import ceil
from typing import Self

from teabreak.core.fields import JsonObject, as_bool, as_int, as_member, invalid
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import FIELD, TICKS_PER_SECOND
from teabreak.games.leaves.rules.packing import pack, unpack
from teabreak.games.leaves.rules.rhythm.chart import LEAF_SIZES, Note, chart
from teabreak.games.leaves.rules.song_round import LONGEST_SONG_SECONDS, SEEDS, ticks_in
from teabreak.media.songs.song import Song

MODE = "rhythm"

MARGIN_TICKS = TICKS_PER_SECOND // 2  # of a passage's round, after its music

_HEART_SIZES = {Difficulty.CALM: 150, Difficulty.NORMAL: 76, Difficulty.HARD: 52}  # units across
_SPARSE_TICKS = 50  # between leaves, on average, from which there is time to aim a smaller heart
_SPARSE_HEART_SIZES = {**_HEART_SIZES, Difficulty.NORMAL: 66, Difficulty.HARD: 42}
_FALL_TICKS = {Difficulty.CALM: 150, Difficulty.NORMAL: 108, Difficulty.HARD: 78}
_SOLID = 0.3  # of a leaf's size, from its middle; beyond that are only its tips

_AT_STAKE = 0.54  # of the leaves. A quarter of the tree is left after missing 40% of them.
_CALM_AT_STAKE = 1.4
_FEWEST_AT_STAKE = 8
_LONGEST_TICKS = LONGEST_SONG_SECONDS * TICKS_PER_SECOND
_MOST_NOTES = 10 * LONGEST_SONG_SECONDS


@dataclass(frozen=True, kw_only=True)
class RhythmDeal:
    """The round runs from ``first_tick`` to ``song_ticks``: the whole song, or a passage."""

    difficulty: Difficulty
    notes: tuple[Note, ...]
    song_ticks: int
    heart_size: int
    at_stake: int  # misses that would strip the tree
    seed: int  # of the tree, which has no bearing on play
    first_tick: int = 0
    is_practice: bool = False
    is_daily: bool = False

    @classmethod
    def fit(cls, song: Song, difficulty: Difficulty, seed: int, variation: str = "") -> Self:
        """A ``variation`` moves the leaves sideways."""
        seconds = song.listing.seconds
        song_ticks = ticks_in(seconds)
        heard = [
            replace(onset, held=min(onset.held, seconds - onset.seconds))
            for onset in song.onsets
            if 0 <= onset.seconds < seconds
        ]
        notes = chart(heard, song.beats or (), difficulty, variation)
        is_sparse = song_ticks > _SPARSE_TICKS * _leaves_in(notes)
        return cls(
            difficulty=difficulty,
            notes=notes,
            song_ticks=song_ticks,
            heart_size=(_SPARSE_HEART_SIZES if is_sparse else _HEART_SIZES)[difficulty],
            at_stake=_at_stake(notes, can_be_lost=difficulty is not Difficulty.CALM),
            seed=seed % SEEDS,
        )

    @property
    def to_catch(self) -> int:
        return len(self.notes)

    @property
    def is_passage(self) -> bool:
        return self.is_practice or self.is_daily

    @property
    def fall_ticks(self) -> int:
        """How long before its note a leaf lets go."""
        return _FALL_TICKS[self.difficulty]

    @property
    def can_be_lost(self) -> bool:
        return self.difficulty is not Difficulty.CALM and not self.is_passage

    def reach(self, note: Note) -> float:
        """How far from the heart's middle this leaf can land and still touch it."""
        return self.heart_size / 2 + _SOLID * note.size

    def passage(self, ticks: range, *, is_daily: bool = False) -> Self:
        """Just the notes in these ticks, to practise or as a day's round. It cannot be lost."""
        notes = tuple(note for note in self.notes if note.tick in ticks)
        return replace(
            self,
            notes=notes,
            first_tick=max(0, ticks.start - 1),
            song_ticks=ticks.stop + MARGIN_TICKS,
            at_stake=_at_stake(notes, can_be_lost=False),
            is_practice=not is_daily,
            is_daily=is_daily,
        )

    def to_json(self) -> JsonObject:
        notes = pairwise([Note(self.first_tick, 0, 0), *self.notes])
        return {
            "mode": MODE,
            "difficulty": self.difficulty.value,
            "notes": pack((note.tick - before.tick, note.x, note.size) for before, note in notes),
            "first_tick": self.first_tick,
            "song_ticks": self.song_ticks,
            "heart_size": self.heart_size,
            "at_stake": self.at_stake,
            "seed": self.seed,
            "practice": self.is_practice,
            **({"daily": True} if self.is_daily else {}),
        }

    @classmethod
    def from_json(cls, fields: JsonObject) -> Self:
        song_ticks = as_int(fields.get("song_ticks"), "song_ticks", 1, _LONGEST_TICKS)
        first_tick = as_int(fields.get("first_tick"), "first_tick", 0, song_ticks - 1)
        columns = [(1, song_ticks), (0, FIELD), (1, 2 * max(LEAF_SIZES))]
        rows = unpack(fields.get("notes"), "notes", columns, _MOST_NOTES)
        ticks = accumulate(wait for wait, _, _ in rows)
        notes = tuple(Note(first_tick + n, *row[1:]) for n, row in zip(ticks, rows, strict=True))
        if notes and notes[-1].tick > song_ticks:
            raise invalid("notes")
        return cls(
            difficulty=as_member(fields.get("difficulty"), "difficulty", Difficulty),
            notes=notes,
            first_tick=first_tick,
            song_ticks=song_ticks,
            heart_size=as_int(fields.get("heart_size"), "heart_size", 1, FIELD),
            at_stake=as_int(fields.get("at_stake"), "at_stake", 1, 2 * _MOST_NOTES),
            seed=as_int(fields.get("seed"), "seed", 0, SEEDS - 1),
            is_practice=as_bool(fields.get("practice"), "practice"),
            is_daily=as_bool(fields.get("daily", False), "daily"),
        )


def _leaves_in(notes: tuple[Note, ...]) -> int:
    return sum(not note.is_petal for note in notes)


def _at_stake(notes: tuple[Note, ...], *, can_be_lost: bool) -> int:
    share = _AT_STAKE if can_be_lost else _CALM_AT_STAKE
    return max(_FEWEST_AT_STAKE, ceil(share * _leaves_in(notes)))
