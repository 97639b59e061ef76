"""What a seed deals: the eight ponds, and the offers between them.

``python -m benchmarks.chain_night`` measures how hard they are.
"""

from dataclasses import dataclass
from typing import NamedTuple

from teabreak.core.dice import Dice
from teabreak.games.chain.rules.field import HEIGHT, WIDTH, Ball
from teabreak.games.chain.rules.night.gifts import PARTNERS, Gift

TOP_SPEED = 100  # units a second
SMALLEST_SHOT = 48  # its radius, where the glows are smaller still
OFFERED = 3
CURRENT_WIDTH = 130
CURRENT_SPEED = 2.0  # units a tick


class Plan(NamedTuple):
    """The figures from which a pond is dealt."""

    fireflies: int
    target: int
    glow_radius: int
    reed_beds: int = 0
    has_current: bool = False


# The glows shrink as the targets climb, so the later ponds are won by gifts.
PLANS = (
    Plan(34, 3, 75),
    Plan(36, 6, 58),
    Plan(40, 8, 47, reed_beds=1),
    Plan(44, 12, 36, has_current=True),
    Plan(48, 16, 31, reed_beds=2),
    Plan(52, 22, 24, reed_beds=1, has_current=True),
    Plan(56, 29, 22, reed_beds=3),
    Plan(60, 39, 17, reed_beds=2, has_current=True),
)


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
    """It is the same whichever gifts are held. They decide only which fireflies are special."""

    number: int
    target: int
    glow_radius: int
    shot_radius: int
    balls: tuple[Ball, ...]
    reeds: tuple[ReedBed, ...] = ()
    current: Current | None = None

    @classmethod
    def deal(cls, seed: int, number: int) -> "Pond":
        dice, plan = Dice(f"night {seed} pond {number}"), PLANS[number - 1]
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

    def is_in_reeds(self, x: float, y: float) -> bool:
        for bed_x, bed_y, radius in self.reeds:  # Each spark asks in each tick, so this is inline.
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


def offers_after(seed: int, number: int) -> tuple[Gift, ...]:
    """The first offers are all kinds that are of use by themselves."""
    gifts = list(PARTNERS if number == 1 else Gift)
    return tuple(Dice(f"night {seed} offers {number}").shuffled(gifts)[:OFFERED])
