"""A simulated hand, with a person's limits. It shows that rounds are fair, and can be watched."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from teabreak.engine.game import Step
from teabreak.games.leaves.rules.field import FIELD, TICKS_PER_SECOND
from teabreak.games.leaves.rules.song_round import Move, SongRound

R = TypeVar("R", bound=SongRound)

REACTION_TICKS = TICKS_PER_SECOND // 4
TOP_SPEED = FIELD / TICKS_PER_SECOND  # units a tick
EASING = 0.22  # the share of the wanted change of speed that one tick makes


class SimulatedHand(ABC, Generic[R]):
    """It crosses at most one field a second, and acts on what it saw a quarter of a second ago."""

    def __init__(self, round: R) -> None:
        self._round = round

    @abstractmethod
    def next_move(self) -> Move | None:
        """For the next tick, or None to stay. Ask once a tick."""

    def steer(self) -> None:
        """Make the move for the next tick."""
        if move := self.next_move():
            self._round.apply(move)

    def play(self) -> None:
        """Play the round to its end."""
        while not self._round.is_over:
            self.steer()
            self._round.step()

    def script(self) -> tuple[R, Iterator[Step[Move]]]:
        """For a ``Replay``. Each move is chosen as it is due, since a whole song takes too long."""

        def steps() -> Iterator[Step[Move]]:
            while not self._round.is_over:
                yield Step(0, self.next_move())
                yield Step(1)

        return self._round, steps()
