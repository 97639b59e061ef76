"""A pond of a Night, as a seed deals it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, sqrt
from typing import NamedTuple

from teabreak.core.dice import Dice
from teabreak.games.chain.rules.field import HEIGHT, WIDTH, Ball
from teabreak.games.chain.rules.night.gifts import BARGAINS, Gift

TOP_SPEED = 100  # units a second
SMALLEST_SHOT = 48  # its radius, where the glows are smaller still
MOST_REED_BEDS = 3  # for which there is always room
CURRENT_WIDTH = 130
CURRENT_SPEED = 2.0  # units a tick


class Plan(NamedTuple):
    """The figures from which a pond is dealt."""

    fireflies: int
    target: int
    glow_radius: int
    reed_beds: int = 0
    has_current: bool = False


class ReedBed(NamedTuple):
    """No firefly bursts inside it, and it stops any glow that flies into it."""

    x: int
    y: int
    radius: int


class Current(NamedTuple):
    """A band of water along the pond, which carries every glow on it."""

    top: int
    bottom: int
    speed: float  # units a tick, to the right


@dataclass(frozen=True)
class Pond:
    number: int
    target: int
    glow_radius: float
    shot_radius: int
    balls: tuple[Ball, ...]
    reeds: tuple[ReedBed, ...] = ()
    current: Current | None = None
    glow_time: float = 1  # times the ticks for which a firefly's round glow is full

    @classmethod
    def deal(cls, seed: int, number: int, plan: Plan) -> "Pond":
        dice = Dice(f"night {seed} pond {number}")
        balls = tuple(Ball.deal(dice, TOP_SPEED) for _firefly in range(plan.fireflies))
        top = 30 + dice.below(HEIGHT - CURRENT_WIDTH - 60)
        current = Current(top, top + CURRENT_WIDTH, dice.choice((-1, 1)) * CURRENT_SPEED)
        return cls(
            number,
            plan.target,
            plan.glow_radius,
            max(plan.glow_radius, SMALLEST_SHOT),
            balls,
            _reed_beds(dice, plan.reed_beds),
            current if plan.has_current else None,
        )

    def with_bargains(self, seed: int, held: Sequence[Gift]) -> "Pond":
        pond, dice = self, Dice(f"night {seed} swarm {self.number}")
        for bargain in (BARGAINS[gift] for gift in held if gift in BARGAINS):
            newcomers = (Ball.deal(dice, TOP_SPEED) for _firefly in range(bargain.fireflies))
            pond = replace(
                pond,
                balls=(*pond.balls, *newcomers),
                target=pond.target + bargain.target,
                glow_radius=pond.glow_radius * bargain.glow_size,
                glow_time=pond.glow_time * bargain.glow_time,
                shot_radius=ceil(pond.shot_radius * bargain.shot_size),
            )
        return pond

    def clearance(self, x: float, y: float) -> float:
        """How far a point is from the nearest wall or reeds."""
        nearest = min(x, y, WIDTH - x, HEIGHT - y)
        for bed_x, bed_y, radius in self.reeds:
            distance = sqrt((x - bed_x) * (x - bed_x) + (y - bed_y) * (y - bed_y)) - radius
            if distance < nearest:
                nearest = distance
        return nearest

    def is_in_reeds(self, x: float, y: float) -> bool:
        for bed_x, bed_y, radius in self.reeds:
            if (x - bed_x) * (x - bed_x) + (y - bed_y) * (y - bed_y) < radius * radius:
                return True
        return False


def _reed_beds(dice: Dice, count: int) -> tuple[ReedBed, ...]:
    """The first is near the middle, where a chain would spread best. Each stands clear."""
    beds: list[ReedBed] = []
    while len(beds) < count:
        across, down = (300, 160) if beds else (25, 20)
        x = WIDTH // 2 - across + dice.below(2 * across + 1)
        y = HEIGHT // 2 - down + dice.below(2 * down + 1)
        radius = 50 + dice.below(21)
        if all((x - at.x) ** 2 + (y - at.y) ** 2 >= (radius + at.radius + 60) ** 2 for at in beds):
            beds.append(ReedBed(x, y, radius))
    return tuple(beds)
