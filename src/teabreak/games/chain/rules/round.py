"""One attempt at a layout: wait, shoot once, and let the chain play out."""

from collections.abc import Mapping, Sequence
from copy import copy

from teabreak.core.record import Record
from teabreak.core.translation import N_
from teabreak.engine.game import Figure, IllegalMoveError, Status, Step
from teabreak.engine.goals import Goals
from teabreak.games.chain.rules import notation
from teabreak.games.chain.rules.blast import Blast
from teabreak.games.chain.rules.chain import Chain
from teabreak.games.chain.rules.field import Ball, Point, Shot
from teabreak.games.chain.rules.levels import TITLES, Layout, Level, LevelMode
from teabreak.games.chain.rules.pond_game import PondGame, hud_figures, steps_to


class Round(PondGame[Point]):
    """A layout, a clock that counts ticks from 0, and at most one shot."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.shot: Shot | None = None
        self._waited = 0
        self._chain: Chain | None = None

    @classmethod
    def replay(cls, record: Record) -> "Round":
        """The round that a record holds, played to its end if it has a shot.

        Raises ``DataError`` if the record is not a valid one of this game.
        """
        layout, shot = notation.read(record)
        return cls(layout) if shot is None else cls.played(layout, shot)

    @classmethod
    def played(cls, layout: Layout, shot: Shot) -> "Round":
        """The finished round that this shot gives."""
        round_ = cls(layout)
        round_.advance(shot.tick)
        round_.shoot(shot.x, shot.y)
        round_.finish()
        return round_

    def advance(self, ticks: int = 1) -> None:
        """Let time pass. The balls that are left fly on after the round is over."""
        if ticks < 0:
            raise ValueError("time cannot run backwards")
        while ticks and self._chain and self._chain.alight:
            self._chain.step()
            ticks -= 1
        self._waited += ticks  # With no blast alight, nothing can happen.

    def shoot(self, x: float, y: float) -> None:
        """Make the one blast, now, at the nearest whole point to (x, y)."""
        if self.shot is not None:
            raise IllegalMoveError("the round's one shot has been fired")
        shot = self.shot = Shot.nearest(x, y, self.tick)
        self._chain = Chain(self.layout.balls, self.layout.swell, Blast(shot.x, shot.y, shot.tick))
        self._waited = 0

    def apply(self, move: Point) -> None:
        """Shoot at this point."""
        self.shoot(*move)

    def finish(self) -> None:
        """Let the chain play out."""
        if self.shot is None:
            raise ValueError("there is no chain until the shot is fired")
        while not self.is_over:
            self.advance()

    def settle(self) -> None:
        """Let the chain play out, if there is one."""
        if self.shot:
            self.finish()

    @property
    def mode(self) -> str:
        """``journey`` or ``expert``."""
        return self.layout.mode.value

    @property
    def level(self) -> Level:
        """The level that the layout was dealt for."""
        return self.layout.mode.levels[self.layout.level - 1]

    @property
    def tick(self) -> int:
        """The time since the deal."""
        return self._waited + (self._chain.tick if self._chain else 0)

    @property
    def flying(self) -> Sequence[Ball]:
        """The balls that have not burst."""
        return self._chain.flying if self._chain else self.layout.balls

    @property
    def blasts(self) -> Sequence[Blast]:
        """Every blast so far, alight or gone, in order from the shot."""
        return self._chain.blasts if self._chain else ()

    @property
    def burst(self) -> int:
        """How many balls have burst."""
        return len(self.layout.balls) - len(self.flying)

    @property
    def score(self) -> int:
        """Ten points a ball, times its depth in the chain."""
        return self._chain.score if self._chain else 0

    @property
    def stars(self) -> int:
        """How many of the three goals are met."""
        return self.goals.stars

    @property
    def goals(self) -> Goals:
        """The balls to burst for each star."""
        one, two, three = self.layout.goals
        return Goals((one, two, three), self.burst, N_("Burst {goal}"))

    @property
    def is_won(self) -> bool:
        """Whether the target is met, which may be before the chain ends."""
        return self.burst >= self.layout.target

    @property
    def is_over(self) -> bool:
        """Whether the shot is fired and the last blast is gone."""
        return self._chain is not None and not self._chain.alight

    @property
    def record(self) -> Record:
        """The layout and the shot, from which ``replay`` makes this round again."""
        return notation.write(self.layout, self.shot)

    @property
    def status(self) -> Status:
        """How it stands. Only a win can be a best."""
        return Status(
            score=self.score,
            is_played=self.shot is not None,
            outcome=("won" if self.is_won else "lost") if self.is_over else None,
            category=self.level.category,
            is_ranked=self.is_won,
            label=(TITLES[self.layout.mode], str(self.layout.level)),
            stars=self.stars if self.is_over else None,
            details={"stars": self.stars, "burst": self.burst},
        )

    def figures(self) -> Mapping[str, Figure]:
        """The level, the balls burst, the target and the score."""
        layout = self.layout
        name = N_("Level") if layout.mode is LevelMode.JOURNEY else TITLES[layout.mode]
        return hud_figures(Figure(name, layout.level), self.burst, layout.target, self.score)

    def script(self) -> tuple["Round", list[Step[Point]]]:
        """A new round on this layout, and the steps to the shot and on to the last blast."""
        if self.shot is None:
            return Round(self.layout), []
        end = min(self.tick, self.blasts[-1].born + self.layout.swell.lifetime)
        return Round(self.layout), [*steps_to(self.shot), Step(end - self.shot.tick)]

    def __copy__(self) -> "Round":
        """A round that goes on by itself from this moment."""
        other = Round(self.layout)
        other.shot, other._waited, other._chain = self.shot, self._waited, copy(self._chain)
        return other

    def __repr__(self) -> str:
        layout = self.layout
        return (
            f"<Round of {layout.mode.value} level {layout.level} at tick {self.tick}: "
            f"{self.burst} of {len(layout.balls)} burst, target {layout.target}>"
        )
