"""The lives of a tree's leaves: hanging, falling, flying home, growing again, or gone."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nsmallest

from teabreak.core import effort
from teabreak.core.dice import Dice
from teabreak.games.leaves.rules.field import START, TICKS_PER_SECOND, Point, clamp
from teabreak.games.leaves.rules.free_fall.deal import Deal
from teabreak.games.leaves.rules.free_fall.fall import Fall
from teabreak.games.leaves.rules.free_fall.tuning import Tuning
from teabreak.games.leaves.rules.tree import Leaf

_SHORTEST_STEP = 130  # units from one falling leaf to the next
_GOALS_TRIED = 4


class LeafPicker:
    """Picks leaves near the last, yet all over the crown in time, so no resting place is good."""

    def __init__(self, leaves: Sequence[Leaf], tuning: Tuning, dice: Dice) -> None:
        self._leaves = leaves
        self._tuning = tuning
        self._dice = dice
        self._place = self._goal = START
        self._last_tick = 0

    def pick(self, grown: Sequence[int], count: int, tick: int) -> list[int]:
        """Up to ``count`` of the grown leaves, close together and within reach of the last."""
        if not grown:
            return []
        seconds = (tick - self._last_tick) / TICKS_PER_SECOND
        step = clamp(self._tuning.stride * seconds, _SHORTEST_STEP, self._tuning.longest_step)
        if self._place.distance_to(self._goal) <= step / 2:
            tried = [self._leaves[self._dice.choice(grown)].home for _ in range(_GOALS_TRIED)]
            self._goal = max(tried, key=lambda home: abs(home.x - self._place.x))
        way = self._place.distance_to(self._goal)
        self._place = self._place.towards(self._goal, step / max(way, step))
        self._last_tick = tick
        return nearest(self._leaves, grown, self._place, count)


def nearest(leaves: Sequence[Leaf], among: Sequence[int], place: Point, count: int) -> list[int]:
    """The numbers of the leaves that hang closest to a place."""
    effort.spend(len(among) * count.bit_length() // 4)
    x, y = place

    def distance_squared(number: int) -> float:
        home_x, home_y = leaves[number].home
        return (home_x - x) * (home_x - x) + (home_y - y) * (home_y - y)

    return nsmallest(count, among, key=distance_squared)


@dataclass(frozen=True)
class Catch:
    """A leaf that the pointer touched, and what it was worth."""

    fall: Fall
    tick: int
    place: Point
    points: int


class Canopy:
    """A leaf that is in none of ``grown``, ``falling`` and ``recovering`` is gone for good."""

    def __init__(self, deal: Deal) -> None:
        self._leaves = deal.tree.leaves
        self._tuning = deal.tuning
        self._dice = Dice(deal.seed)
        self._picker = LeafPicker(self._leaves, deal.tuning, self._dice)
        self.grown = list(range(len(self._leaves)))
        self.falling: list[Fall] = []  # oldest first
        self.recovering: deque[Catch] = deque()  # flying home and then growing, oldest first

    def __len__(self) -> int:
        return len(self.grown) + len(self.falling) + len(self.recovering)

    def let_go(self, count: int, tick: int, shunned: Point | None = None) -> list[Fall]:
        falls = []
        for number in self._picker.pick(self.grown, count, tick):
            self.grown.remove(number)
            leaf, ticks = self._leaves[number], self._tuning.fall_ticks
            falls.append(Fall.begin(number, leaf, tick, ticks, self._dice, shunned))
        self.falling += falls
        return falls

    def catch(self, fall: Fall, tick: int) -> Catch:
        catch = Catch(fall, tick, fall.place(tick), max(1, round(fall.size(tick))))
        self.falling.remove(fall)
        self.recovering.append(catch)
        return catch

    def take_missed(self, tick: int) -> list[Fall]:
        """Remove the leaves that have shrunk to nothing."""
        missed = []
        while self.falling and self.falling[0].first_tick + self.falling[0].ticks <= tick:
            missed.append(self.falling.pop(0))
        return missed

    def regrow(self, tick: int) -> list[int]:
        """Hang up the leaves that are full-grown again."""
        regrown = []
        wait = self._tuning.return_ticks + self._tuning.grow_ticks
        while self.recovering and self.recovering[0].tick + wait <= tick:
            regrown.append(self.recovering.popleft().fall.leaf)
        self.grown += regrown
        return regrown

    def wither(self, count: int, place: Point) -> list[int]:
        """Remove the grown leaves nearest to a place."""
        withered = nearest(self._leaves, self.grown, place, count)
        for number in withered:
            self.grown.remove(number)
        return withered
