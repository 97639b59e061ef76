"""A round of Free fall."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from teabreak.core import effort
from teabreak.core.fields import JsonObject, invalid
from teabreak.core.record import Record
from teabreak.core.translation import N_
from teabreak.engine.game import IllegalMoveError, Step
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import START, TICKS_PER_SECOND, Point, whole_point
from teabreak.games.leaves.rules.free_fall.canopy import Canopy, Catch
from teabreak.games.leaves.rules.free_fall.deal import Deal
from teabreak.games.leaves.rules.free_fall.fall import Fall
from teabreak.games.leaves.rules.free_fall.trail import MOST_MOVES_A_TICK, Trail, read_inputs
from teabreak.games.leaves.rules.song_round import (
    GAME,
    NO_SONG,
    Move,
    SongReference,
    SongRound,
    steps_of,
)
from teabreak.media.songs.song import Onset, Song

_TICK_STEPS = 5  # of effort, for a tick with no leaf in the air
_RUSH_TICKS = (6, 3 * TICKS_PER_SECOND)  # A rush is fast over both, so a dart or a stop catches.


@dataclass
class Events:
    """What happened in one tick, for the view to show and sound."""

    let_go: list[Fall] = field(default_factory=list)
    caught: list[Catch] = field(default_factory=list)
    missed: list[Fall] = field(default_factory=list)
    withered: list[int] = field(default_factory=list)
    regrown: list[int] = field(default_factory=list)


_NOTHING = Events()


class Round(SongRound):
    """The heart catches whatever it touches. ``events`` lists the ticks that had any."""

    TITLE = N_("Free fall")
    mode = "free"

    deal: Deal

    def __init__(self, deal: Deal, song: SongReference = NO_SONG) -> None:
        super().__init__(song, tick=0)
        self.deal = deal
        self.canopy = Canopy(deal)
        self.events: list[Events] = []
        self.pointer = START  # as of the last step
        self.is_lost = False
        self.is_rushing = False  # so it catches nothing
        self._travelled = deque([0] * (max(_RUSH_TICKS) + 1), max(_RUSH_TICKS) + 1)  # by each tick
        self._cues = dict(deal.cues)
        self._moves: list[Move] = []  # since the last step
        self._trail = Trail()

    @classmethod
    def new(
        cls,
        onsets: Iterable[Onset],
        seconds: float,
        difficulty: Difficulty = Difficulty.NORMAL,
        *,
        seed: int,
    ) -> Self:
        """A round on a new tree, fitted to a song of this length."""
        return cls(Deal.fit(onsets, seconds, difficulty, seed))

    @classmethod
    def for_song(cls, song: Song, difficulty: Difficulty, seed: int, *, is_stored: bool) -> Self:
        deal = Deal.fit(song.onsets, song.listing.seconds, difficulty, seed)
        return cls(deal, SongReference.to(song, is_stored=is_stored))

    @classmethod
    def category(cls, song_id: str, difficulty: Difficulty) -> str:
        return f"{song_id}/{difficulty.value}"

    @classmethod
    def replay(cls, record: Record) -> Self:
        """The round as it stood when the record was made. A bad record raises ``DataError``."""
        record.require_game(GAME)
        deal = Deal.from_json(record.setup)
        played = cls(deal, SongReference.in_setup(record.setup))
        for moves in read_inputs(record.inputs, deal.song_ticks + deal.tuning.fall_ticks):
            if played.is_over:
                raise invalid("inputs")
            effort.spend(_TICK_STEPS + len(played.canopy.falling) * (2 + len(moves)))
            played._moves = moves
            played.step()
        return played

    @property
    def record(self) -> Record:
        """The deal, and the pointer's path up to the last step."""
        return Record(GAME, self._setup, self._trail.to_inputs(self.tick))

    @cached_property
    def _setup(self) -> JsonObject:
        return {**self.deal.to_json(), **self.song.setup}

    def script(self) -> tuple[Self, Iterable[Step[Move]]]:
        moves = read_inputs(self.record.inputs, self.tick)
        return type(self)(self.deal, self.song), steps_of(moves)

    @property
    def falling(self) -> tuple[Fall, ...]:
        """The leaves in the air, oldest first."""
        return tuple(self.canopy.falling)

    @property
    def life(self) -> float:
        return len(self.canopy) / len(self.deal.tree.leaves)

    @property
    def is_won(self) -> bool:
        """The tree outlasted the song, and the last leaf is out of the air."""
        return not self.is_lost and self.tick >= self.deal.song_ticks and not self.canopy.falling

    @property
    def is_over(self) -> bool:
        """Whether the round is won or lost."""
        return self.is_lost or self.is_won

    @property
    def passed(self) -> int:
        return self.caught + self.missed

    @property
    def heading_for(self) -> Point:
        """Where the pointer will be after the next step."""
        return self._moves[-1].to if self._moves else self.pointer

    @property
    def is_steered(self) -> bool:
        return bool(self._trail)

    def steer(self, x: float, y: float, *, jump: bool = False) -> None:
        """Move the pointer in a straight line, or ``jump`` without touching what lies between."""
        move = Move(whole_point(x, y), jump)
        if move.to == self.heading_for:
            return
        if len(self._moves) == MOST_MOVES_A_TICK:
            move = Move(move.to, self._moves.pop().jump or jump)
        self._moves.append(move)

    def apply(self, move: Move) -> None:
        if whole_point(*move.to) == self.heading_for:
            raise IllegalMoveError("the heart is already there")
        self.steer(*move.to, jump=move.jump)

    def step(self) -> Events:
        events = Events()
        if self.is_over:
            return events
        for move in self._moves:
            self._trail.add(self.tick, move)
        self.tick += 1
        events.regrown = self.canopy.regrow(self.tick)
        self._miss(events)
        self._catch(events)
        if self.tick in self._cues:
            # Or a pointer left under the crown would catch a third of the leaves by itself.
            is_resting = 0 < self.deal.tuning.rest_ticks <= self.tick - self._trail.last_tick
            shunned = self.pointer if is_resting else None
            events.let_go = self.canopy.let_go(self._cues[self.tick], self.tick, shunned)
        if events != _NOTHING:
            self.events.append(events)
        return events

    def _miss(self, events: Events) -> None:
        events.missed = self.canopy.take_missed(self.tick)
        for fall in events.missed:
            self._count_miss()
            # A short song has fewer leaves at stake than the tree has, so a miss takes its spray.
            at_start = len(self.deal.tree.leaves)
            left = at_start - at_start * self.missed // self.deal.at_stake
            events.withered += self.canopy.wither(len(self.canopy) - left, fall.start)
            if self.tick < self.deal.song_ticks:
                self.is_lost = 100 * len(self.canopy) < self.deal.tuning.withers_below * at_start

    def _catch(self, events: Events) -> None:
        path = []
        for move in self._moves or [Move(self.pointer, jump=False)]:
            path.append((move.to if move.jump else self.pointer, move.to))
            self.pointer = move.to
        self._moves = []
        if limit := self.deal.tuning.rush_speed:
            so_far = self._travelled
            so_far.append(so_far[-1] + sum(round(start.distance_to(end)) for start, end in path))
            self.is_rushing = all(
                (so_far[-1] - so_far[-1 - ticks]) * TICKS_PER_SECOND > limit * ticks
                for ticks in _RUSH_TICKS
            )
        for fall in () if self.is_rushing else self.falling:
            place = fall.place(self.tick)
            reach = self.deal.tuning.reach + fall.size(self.tick) / 2
            if any(place.distance_to_line(start, end) <= reach for start, end in path):
                catch = self.canopy.catch(fall, self.tick)
                events.caught.append(catch)
                self._count_catch(catch.points)
