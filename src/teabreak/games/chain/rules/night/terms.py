"""The terms on which a Night is played: those of each moon, and those of each day.

A record holds only a seed and a moon, so none of these figures may change once it is released.
``python -m benchmarks.chain_night`` measures the moons.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from teabreak.core.dice import Dice
from teabreak.engine.twists import twist_of
from teabreak.games.chain.rules.night.gifts import BARGAINS, FREE_GIFTS, KINDS, PARTNERS, Gift
from teabreak.games.chain.rules.night.ponds import MOST_REED_BEDS, Plan, Pond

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


@dataclass(frozen=True)
class Terms:
    """The defaults are the first moon's."""

    plans: tuple[Plan, ...] = PLANS
    marks: tuple[int, int, int] = (4, 6, 8)  # the ponds to win for each star
    first_gifts: tuple[Gift, ...] = ()
    gifts: tuple[Gift, ...] = FREE_GIFTS
    offered: int = 3
    spare_shots: int = 1
    narrowing: float = 0  # units off the shot's radius for each kind that is held
    extra_reed_beds: int = 0
    glow_size: float = 1
    glow_time: float = 1
    target_scale: float = 1

    def pond(self, seed: int, number: int, held: Sequence[Gift] = ()) -> Pond:
        plan = self.plans[number - 1]
        plan = plan._replace(
            target=round(plan.target * self.target_scale),
            reed_beds=min(plan.reed_beds + self.extra_reed_beds, MOST_REED_BEDS),
        )
        pond = Pond.deal(seed, number, plan)
        pond = replace(
            pond,
            glow_radius=pond.glow_radius * self.glow_size,
            glow_time=self.glow_time,
            shot_radius=pond.shot_radius - round(self.narrowing * len(KINDS.keys() & held)),
        )
        return pond.with_bargains(seed, held)

    def offers(self, seed: int, number: int, held: Sequence[Gift] = ()) -> tuple[Gift, ...]:
        """Those after this pond. The first are all kinds that are of use by themselves."""
        dice = Dice(f"night {seed} offers {number}")
        gifts = dice.shuffled(PARTNERS if number == 1 else self.gifts)
        taken = BARGAINS.keys() & held
        return tuple(gift for gift in gifts if gift not in taken)[: self.offered]


def _moons() -> tuple[Terms, ...]:
    """Each keeps the rules of those before it."""
    first = Terms()
    second = replace(first, narrowing=4.5, gifts=(*first.gifts, Gift.SWARM))
    third = replace(second, extra_reed_beds=1, gifts=(*second.gifts, Gift.BLAZE))
    fourth = replace(third, glow_time=0.85, gifts=(*third.gifts, Gift.EMBER))
    fifth = replace(fourth, target_scale=1.1)
    sixth = replace(fifth, offered=2)
    seventh = replace(sixth, glow_size=0.9)
    eighth = replace(seventh, spare_shots=0)
    return first, second, third, fourth, fifth, sixth, seventh, eighth


MOONS = _moons()

# The daily Nights come round again after about four years, so that three stars could be found in
# every one: see benchmarks/daily/chain.py. It is a whole number of weeks, and of rounds of twists.
DAILY_SEEDS = 7 * 9 * 24
DAILY_PLANS = (
    Plan(36, 8, 52),
    Plan(40, 12, 43, reed_beds=1),
    Plan(44, 18, 35, has_current=True),
    Plan(48, 24, 30, reed_beds=2),
    Plan(52, 31, 24, reed_beds=1, has_current=True),
    Plan(56, 37, 20, reed_beds=2),
)
DAILY_MARKS = 3, 5, 6
WEEK = (0.75, 0.85, 0.9, 1.0, 1.05, 1.1, 1.2)  # times each target, from Monday to Sunday


def daily_seed(day: date) -> int:
    return (day.toordinal() - 1) % DAILY_SEEDS


def daily_terms(seed: int) -> Terms:
    day = date.fromordinal(seed + 1)  # the first that had this seed
    gifts = [Gift(twist_of("chain", day).name)]
    if gifts[0] not in PARTNERS:  # It is of little use alone.
        gifts.append(Dice(f"night {seed} first kind").choice(list(PARTNERS)))
    return Terms(
        DAILY_PLANS,
        DAILY_MARKS,
        first_gifts=tuple(gifts),
        spare_shots=0,
        target_scale=WEEK[day.weekday()],
    )
