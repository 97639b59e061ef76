"""A blast, and how its size changes over its life."""

from dataclasses import dataclass, field

from teabreak.games.chain.rules.field import COLOURS, Ball

POINTS_PER_DEPTH = 10


@dataclass(frozen=True, slots=True)
class Swell:
    """The life of every blast in a round: its full radius, and the ticks that each stage takes."""

    radius: int
    swelling: int = 45
    full: int = 45
    shrinking: int = 30

    @property
    def lifetime(self) -> int:
        """The ticks from a hit until the blast is gone."""
        return self.swelling + self.full + self.shrinking

    def radius_at(self, age: float) -> float:
        """The radius of a blast that is this many ticks old."""
        if not 0 < age < self.lifetime:
            return 0.0
        if age < self.swelling:
            short = 1 - age / self.swelling
        else:
            short = max(age - self.swelling - self.full, 0) / self.shrinking
        return self.radius * (1 - short * short)


@dataclass(frozen=True, slots=True)
class Blast:
    """One link of a chain. The player's shot has depth 0, and neither a ball nor a cause."""

    x: float
    y: float
    born: int  # the tick from which it swells
    depth: int = 0
    ball: Ball | None = None
    cause: "Blast | None" = field(default=None, repr=False, compare=False)

    @property
    def colour(self) -> int:
        """Its ball's. The shot has one of its own."""
        return self.ball.colour if self.ball else COLOURS

    @property
    def points(self) -> int:
        """What it adds to the score."""
        return POINTS_PER_DEPTH * self.depth
