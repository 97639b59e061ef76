"""One song's worth of catching leaves."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from teabreak.core import effort
from teabreak.core.fields import JsonObject, invalid
from teabreak.core.record import Record
from teabreak.games.leaves.canopy import Canopy, Catch
from teabreak.games.leaves.deal import Deal
from teabreak.games.leaves.difficulty import Difficulty
from teabreak.games.leaves.fall import Fall
from teabreak.games.leaves.field import START, TICKS_PER_SECOND, Point, whole_point
from teabreak.games.leaves.trail import MOST_MOVES_A_TICK, Move, Trail, read_inputs
from teabreak.media.songs.song import Onset

GAME = "leaves"

_TICK_STEPS = 5  # of effort, for a tick with no leaf in the air
_RUSH_TICKS = (6, 3 * TICKS_PER_SECOND)  # A rush is fast over both, so a dart or a stop catches.
_GRADES = ((1.0, "S"), (0.93, "A"), (0.8, "B"), (0.6, "C"), (0.0, "D"))  # by the share caught


def grade_for(share_caught: float) -> str:
    return next(grade for least, grade in _GRADES if share_caught >= least)


@dataclass
class Events:
    """What happened in one tick, for the view to show and sound."""

    let_go: list[Fall] = field(default_factory=list)
    caught: list[Catch] = field(default_factory=list)
    missed: list[Fall] = field(default_factory=list)
    withered: list[int] = field(default_factory=list)
    regrown: list[int] = field(default_factory=list)


class Round:
    """Steer the pointer, then step: sixty steps make a second of the song.

    ``score``, ``caught``, ``missed``, ``combo`` and ``best_combo`` count as play goes.
    """

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.canopy = Canopy(deal)
        self.tick = 0
        self.pointer = START  # as of the last step
        self.score = self.caught = self.missed = self.combo = self.best_combo = 0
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
    ) -> "Round":
        """A round on a new tree, fitted to a song of this length."""
        return cls(Deal.fit(onsets, seconds, difficulty, seed))

    @classmethod
    def replay(cls, record: Record) -> "Round":
        """The round as it stood when the record was made. A bad record raises ``DataError``."""
        record.require_game(GAME)
        deal = Deal.from_json(record.setup)
        played = cls(deal)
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
        return self.deal.to_json()

    @property
    def seconds(self) -> float:
        """How far into the song the round is."""
        return self.tick / TICKS_PER_SECOND

    @property
    def falling(self) -> tuple[Fall, ...]:
        """The leaves in the air, oldest first."""
        return tuple(self.canopy.falling)

    @property
    def life(self) -> float:
        """The leaves left, as a share of those at the start."""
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
    def share_caught(self) -> float:
        """Of the leaves that were either caught or missed; 1 before there are any."""
        return self.caught / (self.caught + self.missed) if self.missed else 1.0

    @property
    def grade(self) -> str:
        """S for no miss at all, then A to D."""
        return grade_for(self.share_caught)

    @property
    def heading_for(self) -> Point:
        """Where the pointer will be after the next step."""
        return self._moves[-1].to if self._moves else self.pointer

    @property
    def is_steered(self) -> bool:
        """Whether the record holds a move."""
        return bool(self._trail)

    def steer(self, x: float, y: float, *, jump: bool = False) -> None:
        """Move the pointer in a straight line, or ``jump`` without touching what lies between."""
        move = Move(whole_point(x, y), jump)
        if move.to == self.heading_for:
            return
        if len(self._moves) == MOST_MOVES_A_TICK:
            move = Move(move.to, self._moves.pop().jump or jump)
        self._moves.append(move)

    def step(self) -> Events:
        """Play one tick. Once the round is over, nothing happens."""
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
        return events

    def _miss(self, events: Events) -> None:
        events.missed = self.canopy.take_missed(self.tick)
        for fall in events.missed:
            self.missed += 1
            self.combo = 0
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
                self.score += catch.points
                self.caught += 1
                self.combo += 1
                self.best_combo = max(self.best_combo, self.combo)
