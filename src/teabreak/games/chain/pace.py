"""How fast a chain is shown. Once a pond's outcome is settled, it ends briskly.

Only the clock is hurried, so no outcome depends on any of this.
"""

from copy import copy

from teabreak.games.chain.rules.field import TICKS_PER_SECOND
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.round import Round

WON_SPEED, WON_GAIN = 3.0, 0.8  # times the speed, and how much of that is gained in a second
SPENT_SPEED, SPENT_GAIN = 4.0, 5.0  # once no other firefly will burst
NIGHT_GAIN = 0.4  # of either gain, since a Night's glows are brief already
QUIET_TICKS = 12  # without a burst, after which it looks ahead for the next
LOOK_AHEAD_SPEED = 6  # It is spread over frames, so that none of them is slow.


class Pace:
    def __init__(self, attempt: Round | Attempt) -> None:
        self._attempt = attempt
        self._ahead: Round | Attempt | None = None  # a copy, run as far as the next burst
        self._speed = 1.0
        self._gain = NIGHT_GAIN if isinstance(attempt, Attempt) else 1

    def speed(self, seconds: float) -> float:
        """The speed for a frame that took this long."""
        if self._attempt.shot is None or self._attempt.is_over:
            return 1
        if self._is_spent(max(1, round(seconds * TICKS_PER_SECOND * LOOK_AHEAD_SPEED))):
            self._speed = min(SPENT_SPEED, self._speed + SPENT_GAIN * self._gain * seconds)
        elif self._attempt.is_won:
            self._speed = min(WON_SPEED, self._speed + WON_GAIN * self._gain * seconds)
        return self._speed

    def _is_spent(self, most_ticks: int) -> bool:
        attempt = self._attempt
        if attempt.tick - attempt.blasts[-1].born < QUIET_TICKS:
            return False
        if self._ahead is None or self._ahead.tick <= attempt.blasts[-1].born:
            self._ahead = copy(attempt)
        for _tick in range(most_ticks):
            if self._ahead.burst > attempt.burst:
                return False
            if self._ahead.is_over:
                return True
            self._ahead.advance()
        return False
