"""The simulated hand of Rhythm."""

from teabreak.core.dice import Dice
from teabreak.games.leaves.rules.field import START, Point, clamp
from teabreak.games.leaves.rules.hand import EASING, REACTION_TICKS, TOP_SPEED, SimulatedHand
from teabreak.games.leaves.rules.rhythm.round import RhythmRound, on_line
from teabreak.games.leaves.rules.song_round import Move

_AIM_ERROR = 25  # units, as a standard deviation: 10 pixels on a phone
_ERROR_BY_DISTANCE = 0.05  # of the way from the last leaf, on top of that
_APPROACH = 0.25  # of the way left that it would like to go in a tick


class RhythmPlayer(SimulatedHand[RhythmRound]):
    """It heads for each leaf in turn, and errs in its aim."""

    def __init__(self, round: RhythmRound, seed: int = 0, *, error: float = 1) -> None:
        """``error`` scales how badly it aims."""
        super().__init__(round)
        self._x = float(round.heart)
        self._speed = 0.0
        self._aims = []
        dice, last = Dice(seed), round.heart
        for note in round.deal.notes:
            spread = error * (_AIM_ERROR + _ERROR_BY_DISTANCE * abs(note.x - last))
            # Three even rolls add up to nearly a normal distribution, with a deviation of 1.
            self._aims.append(note.x + spread * sum(dice.between(-1, 1) for _ in range(3)))
            last = note.x

    def next_move(self) -> Move | None:
        played, number = self._round, len(self._round.landings)
        wanted = 0.0
        if number < len(self._aims):
            let_go = played.deal.notes[number].tick - played.deal.fall_ticks
            if played.tick >= let_go + REACTION_TICKS:
                wanted = clamp(_APPROACH * (self._aims[number] - self._x), -TOP_SPEED, TOP_SPEED)
        self._speed += (wanted - self._speed) * EASING
        self._x += self._speed
        return None if on_line(self._x) == played.heart else Move(Point(self._x, START.y))
