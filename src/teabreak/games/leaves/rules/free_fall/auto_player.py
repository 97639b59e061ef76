"""The simulated hand of Free fall."""

from collections import deque

from teabreak.games.leaves.rules.field import Point, whole_point
from teabreak.games.leaves.rules.free_fall.fall import Fall
from teabreak.games.leaves.rules.free_fall.round import Round
from teabreak.games.leaves.rules.hand import EASING, REACTION_TICKS, TOP_SPEED, SimulatedHand
from teabreak.games.leaves.rules.song_round import Move

_ROUNDING = 0.75  # units that rounding to a whole point can add to a move
_URGENCY = 1.2  # units of distance that a leaf is worth for each tick of its age


class AutoPlayer(SimulatedHand[Round]):
    """It goes for whichever leaf is nearest, or has been falling longest."""

    def __init__(self, round: Round) -> None:
        super().__init__(round)
        self._seen: deque[tuple[Fall, ...]] = deque([()] * REACTION_TICKS)
        self._velocity = Point(0, 0)

    def next_move(self) -> Move | None:
        self._seen.append(self._round.falling)
        pointer = self._round.pointer
        target = self._target(self._seen.popleft())
        way = pointer.distance_to(target)
        speed = (TOP_SPEED - _ROUNDING) / max(way, TOP_SPEED)
        wanted = Point((target.x - pointer.x) * speed, (target.y - pointer.y) * speed)
        self._velocity = self._velocity.towards(wanted, EASING)
        to = whole_point(pointer.x + self._velocity.x, pointer.y + self._velocity.y)
        return None if to == self._round.heading_for else Move(to)

    def _target(self, seen: tuple[Fall, ...]) -> Point:
        pointer, then = self._round.pointer, self._round.tick - REACTION_TICKS
        best, least = pointer, float("inf")
        for fall in seen:
            # It feels its own catches at once, but can only guess where the others have got to.
            if fall in self._round.canopy.falling:
                guess = fall.place(then - 1).towards(fall.place(then), 1 + REACTION_TICKS)
                cost = pointer.distance_to(guess) - _URGENCY * (then - fall.first_tick)
                if cost < least:
                    best, least = guess, cost
        return best
