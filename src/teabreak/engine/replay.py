"""A round played again to be watched: the player's own, a friend's or a computer's."""

from collections.abc import Callable, Iterable
from typing import Any, Generic

from teabreak.core.ticker import Ticker
from teabreak.engine.game import G, Step

MOVE_SECONDS = 0.9  # in a game where time does not pass

Script = Callable[[], tuple[G, Iterable[Step[Any]]]]  # such as a round's ``script`` method


class Replay(Generic[G]):
    """``position`` runs from 0 to ``length``: in ticks, or in moves for a game that has none.

    Each step is asked for only once the one before has been played. So a computer can choose its
    moves as it is watched, and then ``length`` must be given.
    """

    def __init__(self, script: Script[G], length: int | None = None) -> None:
        self.is_paused = False
        self._script = script
        self.seek(0)
        self.length = sum(map(self._duration, script()[1])) if length is None else length

    @property
    def fraction(self) -> float:
        """How much of the next tick has passed, or of the wait for the next move."""
        return self._ticker.fraction

    @property
    def is_finished(self) -> bool:
        return self._step is None

    @property
    def coming(self) -> Step[Any] | None:
        """The next move, with the ticks that are left before it."""
        return self._step and Step(max(0, self._step.ticks - self._waited), self._step.move)

    def advance(self, seconds: float) -> None:
        if not self.is_paused:
            is_timed = self.game.ticks_per_second > 0
            self.forward(self._ticker.advance(seconds if is_timed else seconds / MOVE_SECONDS))

    def seek(self, position: int) -> None:
        """Go to any position. ``game`` is then a new object."""
        self.game, steps = self._script()
        self._steps = iter(steps)
        self._step = next(self._steps, None)
        self._ticker = Ticker(self.game.ticks_per_second or 1)
        self.position = self._waited = 0
        self.forward(position)

    def forward(self, distance: int) -> None:
        while step := self._step:
            wait = min(distance, self._duration(step) - self._waited)
            self._pass(step.ticks if step.is_skipped else wait)
            self.position += wait
            self._waited += wait
            distance -= wait
            if self._waited < self._duration(step):
                return
            if step.move is not None:
                self.game.apply(step.move)
            self._step, self._waited = next(self._steps, None), 0
        if self.game.is_over:
            self._pass(distance)

    def _duration(self, step: Step[Any]) -> int:
        if step.is_skipped:
            return 0
        return step.ticks if self.game.ticks_per_second else 1

    def _pass(self, ticks: int) -> None:
        if ticks and self.game.ticks_per_second:
            self.game.advance(ticks)
