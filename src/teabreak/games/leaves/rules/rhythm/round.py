"""A round of Rhythm."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

from teabreak.core.fields import JsonObject, as_int, as_list, invalid
from teabreak.core.record import Record
from teabreak.core.translation import N_
from teabreak.engine.game import IllegalMoveError, Status, Step
from teabreak.engine.goals import Goals
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import FIELD, START, TICKS_PER_SECOND, Point, clamp
from teabreak.games.leaves.rules.packing import pack, unpack
from teabreak.games.leaves.rules.rhythm.chart import Note
from teabreak.games.leaves.rules.rhythm.deal import MODE, RhythmDeal
from teabreak.games.leaves.rules.song_round import (
    GAME,
    NO_SONG,
    Move,
    SongReference,
    SongRound,
    steps_of,
)
from teabreak.media.songs.song import Listing, Onset, Song

LINE_MARGIN = 50  # units at either side that the heart does not enter
COMBO_STEP = 10  # catches in a row for each rise of the multiplier
MOST_MULTIPLIER = 4

_POINTS, _CENTRED_POINTS, _PETAL_POINTS = 50, 100, 50
_CENTRED = 0.4  # of the reach
_WITHERS_BELOW = 0.25
_SAMPLE_TICKS = 6  # Between notes the heart's place is only for watching, so less of it is kept.
_PASSAGE_TICKS = 12 * TICKS_PER_SECOND


class Landing(NamedTuple):
    """What became of a note. A miss has no points."""

    note: Note
    points: int
    is_centred: bool
    combo: int  # after it


def on_line(x: float) -> int:
    """The nearest place where the heart can be."""
    return round(clamp(x, LINE_MARGIN, FIELD - LINE_MARGIN))


class RhythmRound(SongRound):
    """The heart moves along a line. ``landings`` has an entry for each note that has passed."""

    TITLE = N_("Rhythm")
    mode = MODE

    deal: RhythmDeal

    def __init__(self, deal: RhythmDeal, song: SongReference = NO_SONG) -> None:
        super().__init__(song, deal.first_tick)
        self.deal = deal
        self.heart = round(START.x)
        self.landings: list[Landing] = []
        self._notes = {note.tick: note for note in deal.notes}
        self._samples = [self.heart]  # then its place at each of the sampled ticks

    @classmethod
    def new(
        cls,
        onsets: Iterable[Onset],
        seconds: float,
        difficulty: Difficulty = Difficulty.NORMAL,
        *,
        beats: Sequence[float] = (),
        seed: int = 0,
    ) -> Self:
        """The seed shapes only the tree. Without ``beats``, the chart follows the onsets alone."""
        song = Song(Listing("", "", seconds), tuple(sorted(onsets)), tuple(beats))
        return cls(RhythmDeal.fit(song, difficulty, seed))

    @classmethod
    def for_song(cls, song: Song, difficulty: Difficulty, seed: int, *, is_stored: bool) -> Self:
        deal = RhythmDeal.fit(song, difficulty, seed)
        return cls(deal, SongReference.to(song, is_stored=is_stored))

    @classmethod
    def category(cls, song_id: str, difficulty: Difficulty) -> str:
        return f"{song_id}/{difficulty.value}/{MODE}"

    @classmethod
    def replay(cls, record: Record) -> Self:
        """The round as it stood when the record was made. A bad record raises ``DataError``."""
        record.require_game(GAME)
        played = cls(RhythmDeal.from_json(record.setup), SongReference.in_setup(record.setup))
        if not record.inputs:
            return played
        reached, packed = as_list(record.inputs, "inputs", 2, 2)
        last_tick = as_int(reached, "inputs", played.tick + 1, played.deal.song_ticks)
        ticks = played._sampled_ticks(last_tick)
        moves = unpack(packed, "inputs", [(-FIELD, FIELD)], len(ticks))
        places = list(accumulate((move for (move,) in moves), initial=played.heart))[1:]
        if len(places) < len(ticks) or not all(
            abs(x - START.x) <= START.x - LINE_MARGIN for x in places
        ):
            raise invalid("inputs")
        for tick, x in zip(ticks, places, strict=True):
            played.tick, played.heart = tick - 1, x
            played.step()
            if played.is_lost and played.tick < last_tick:
                raise invalid("inputs")
        played.tick = last_tick
        return played

    @property
    def record(self) -> Record:
        """The deal, and the heart's path up to the last step."""
        moves = pack((after - before,) for before, after in pairwise(self._samples))
        has_begun = self.tick > self.deal.first_tick
        return Record(GAME, self._setup, (self.tick, moves) if has_begun else ())

    @cached_property
    def _setup(self) -> JsonObject:
        return {**self.deal.to_json(), **self.song.setup}

    @property
    def status(self) -> Status:
        status = super().status
        if self.deal.is_practice:
            return replace(status, is_ranked=False, label=(*status.label, N_("Practice")))
        if self.deal.is_daily and status.stars == 0:  # It cannot be lost, but this is no win.
            return replace(status, outcome="over")
        return status

    @property
    def goals(self) -> Goals | None:
        return None if self.deal.is_practice else super().goals

    def script(self) -> tuple[Self, Iterable[Step[Move]]]:
        moves = ([Move(Point(x, START.y))] for x in self.path())
        return type(self)(self.deal, self.song), steps_of(moves)

    def passage(self, ticks: range) -> Self:
        """A new round of just these ticks, to practise."""
        return type(self)(self.deal.passage(ticks), self.song)

    def path(self) -> Iterator[int]:
        """The heart's place at each step so far, filled in between those that were kept."""
        ticks = [self.deal.first_tick, *self._sampled_ticks(self.tick)]
        for (start, x), (end, to) in pairwise(zip(ticks, self._samples, strict=True)):
            for passed in range(1, end - start + 1):
                yield x + (to - x) * passed // (end - start)
        yield from [self._samples[-1]] * (self.tick - ticks[-1])

    @property
    def is_steered(self) -> bool:
        return len(set(self._samples)) > 1

    @property
    def multiplier(self) -> int:
        return min(MOST_MULTIPLIER, 1 + self.combo // COMBO_STEP)

    @property
    def life(self) -> float:
        return max(0, 1 - self.missed / self.deal.at_stake)

    @property
    def is_lost(self) -> bool:
        return self.life < _WITHERS_BELOW and self.deal.can_be_lost

    @property
    def is_won(self) -> bool:
        return self.tick >= self.deal.song_ticks and not self.is_lost

    @property
    def is_over(self) -> bool:
        return self.tick >= self.deal.song_ticks or self.is_lost

    @property
    def passed(self) -> int:
        return len(self.landings)

    @property
    def misses(self) -> list[int]:
        """The ticks of the leaves and petals that were missed."""
        return [landing.note.tick for landing in self.landings if not landing.points]

    def worst_passage(self) -> range | None:
        """The ticks of the twelve seconds with the most misses, which stand in its middle."""
        misses = self.misses
        spans = (
            misses[first : bisect_left(misses, tick + _PASSAGE_TICKS)]
            for first, tick in enumerate(misses)
        )
        if not (worst := max(spans, key=len, default=None)):
            return None
        end = min(self.deal.song_ticks, (worst[0] + worst[-1] + _PASSAGE_TICKS) // 2) + 1
        return range(max(self.deal.first_tick, end - _PASSAGE_TICKS - 1), end)

    def steer(self, x: float) -> None:
        """Put the heart at this place on the line, from 50 to 950."""
        self.heart = on_line(x)

    def apply(self, move: Move) -> None:
        """Only the ``x`` of a move counts."""
        if on_line(move.to.x) == self.heart:
            raise IllegalMoveError("the heart is already there")
        self.steer(move.to.x)

    def step(self) -> Landing | None:
        """Play one tick, on which a leaf may land. Once the round is over, nothing happens."""
        if self.is_over:
            return None
        self.tick += 1
        if self._is_sampled(self.tick):
            self._samples.append(self.heart)
        note = self._notes.get(self.tick)
        return note and self._land(note)

    def _land(self, note: Note) -> Landing:
        off_centre = abs(note.x - self.heart) / self.deal.reach(note)
        is_centred, points = off_centre <= _CENTRED, 0
        if note.is_petal:  # It counts for points and the grade, but not for the combo or the tree.
            is_centred = False
            if off_centre <= 1:
                points = self.multiplier * _PETAL_POINTS
                self.score += points
                self.caught += 1
        elif off_centre <= 1:
            points = self.multiplier * (_CENTRED_POINTS if is_centred else _POINTS)
            self._count_catch(points)
        else:
            self._count_miss()
        self.landings.append(Landing(note, points, is_centred, self.combo))
        return self.landings[-1]

    def _is_sampled(self, tick: int) -> bool:
        return tick % _SAMPLE_TICKS == 0 or tick in self._notes

    def _sampled_ticks(self, last_tick: int) -> list[int]:
        return list(filter(self._is_sampled, range(self.deal.first_tick + 1, last_tick + 1)))
