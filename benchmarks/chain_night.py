"""How often simulated players finish a Night, what each gift is worth, and how long ponds take.

``python -m benchmarks.chain_night [--nights N] [--situations N] [--first-seed S]``
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import mean, median

import numpy as np

from benchmarks.chain_curve import by_hand
from teabreak import Dice
from teabreak.core.ticker import Ticker
from teabreak.games.chain import JOURNEY, Round
from teabreak.games.chain.pace import Pace
from teabreak.games.chain.rules.field import HEIGHT, TICKS_PER_SECOND, WIDTH, Shot
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.night.gifts import PARTNERS, Gift, Pair, pairs_in
from teabreak.games.chain.rules.night.night import PONDS, Night
from teabreak.games.chain.rules.night.ponds import Pond, offers_after

FIRST_SEED = 1_000_000  # The rules were tuned on seeds below this.
TRIALS = 12  # ponds in each of the two samples that judge one gift in one situation
PAIR_PONDS = 150
WATCHED_PONDS = 40
FRAME_SECONDS = 1 / 60

SPOTS = np.array([(x, y) for x in range(80, 721, 20) for y in range(70, 431, 20)])
FROM_CENTRE = np.hypot(*(SPOTS - (WIDTH / 2, HEIGHT / 2)).T)
UNITS_WORTH_A_FIREFLY = 150
WATCHED_SECONDS = 8
LEAD_TICKS = 20  # A player judges where a firefly will be this much later.
SPECIAL_WORTH, QUEEN_WORTH = 2.5, 5  # in plain fireflies

Shooter = Callable[[Pond, Sequence[Gift], Dice], Shot]
Picker = Callable[[Sequence[Gift], Sequence[Gift], Dice], Gift]


def blind(pond: Pond, gifts: Sequence[Gift], dice: Dice) -> Shot:
    """The centre, at any moment of the first five seconds."""
    return Shot(WIDTH // 2, HEIGHT // 2, dice.below(5 * TICKS_PER_SECOND))


def aimed(pond: Pond, gifts: Sequence[Gift], dice: Dice) -> Shot:
    """Where most fireflies are heading, special ones above all. It foresees no chain."""
    watched = Attempt(pond, gifts)
    worths = [
        QUEEN_WORTH if firefly.kind is Gift.QUEEN else SPECIAL_WORTH if firefly.kind else 1
        for firefly in watched.flying
    ]
    watched.advance(LEAD_TICKS)
    choices = []
    for _second in range(WATCHED_SECONDS):
        watched.advance(TICKS_PER_SECOND)
        x, y = np.array([(firefly.x, firefly.y) for firefly in watched.flying]).T
        is_near = (SPOTS[:, :1] - x) ** 2 + (SPOTS[:, 1:] - y) ** 2 < (watched.shot_radius + 5) ** 2
        for bed in pond.reeds:
            is_near &= np.hypot(x - bed.x, y - bed.y) > bed.radius
        worth = (is_near * worths).sum(axis=1) - FROM_CENTRE / UNITS_WORTH_A_FIREFLY
        best_x, best_y = SPOTS[worth.argmax()]
        choices.append((worth.max(), Shot(int(best_x), int(best_y), watched.tick - LEAD_TICKS)))
    return by_hand(max(choices)[1], dice)


def at_random(offers: Sequence[Gift], held: Sequence[Gift], dice: Dice) -> Gift:
    return dice.choice(offers)


def thoughtfully(offers: Sequence[Gift], held: Sequence[Gift], dice: Dice) -> Gift:
    """By rules of thumb that the cards suggest: make a pair, and then add to it.

    It plays nothing out, and sees no later offer.
    """
    kinds, pairs = len(set(held) & PARTNERS.keys()), len(pairs_in(held))

    def worth(gift: Gift) -> float:
        if gift in PARTNERS:
            if PARTNERS[gift] in held:
                return 2.5 if gift in held else 3 + held.count(PARTNERS[gift])
            return 0.9 if gift in held else 1.5
        if gift is Gift.FLARE:
            return 0.8 if gift in held else 1
        return 0.3 * kinds + (0.9 if gift is Gift.HATCH else 0.7) * pairs

    return max(offers, key=worth)


PLAYERS: dict[str, tuple[Shooter, Picker]] = {
    "blind, random picks": (blind, at_random),
    "aimed, random picks": (aimed, at_random),
    "aimed, thoughtful picks": (aimed, thoughtfully),
}


def play(seed: int, shooter: Shooter, picker: Picker) -> Night:
    night, dice = Night(seed), Dice(f"player {seed}")
    while not night.is_over:
        if night.offers:
            night.pick(picker(night.offers, night.gifts, dice))
        else:
            night.play_out(shooter(night.pond, night.gifts, dice))
    return night


def measure_players(seeds: range) -> None:
    print(f"{'player':24} first shot wins  chain  passes pond", *range(1, PONDS + 1), sep="    ")
    for name, (shooter, picker) in PLAYERS.items():
        nights = [play(seed, shooter, picker) for seed in seeds]
        first = mean(night.tallies[0].is_won for night in nights)
        ticks = mean(tally.ticks for night in nights for tally in night.tallies)
        passes = (mean(night.passed > pond for night in nights) for pond in range(PONDS))
        print(
            f"{name:24} {first:15.1%}  {ticks / TICKS_PER_SECOND:.1f} s ",
            *(f"{share:6.1%}" for share in passes),
            flush=True,
        )


def burst_with(gifts: Sequence[Gift], number: int, seeds: range) -> float:
    """The mean number that an aimed shot bursts in this pond."""
    bursts = []
    for seed in seeds:
        attempt = Attempt(pond := Pond.deal(seed, number), gifts)
        shot = aimed(pond, gifts, Dice(seed))
        attempt.advance(shot.tick)
        attempt.shoot(shot.x, shot.y)
        attempt.finish()
        bursts.append(attempt.burst)
    return mean(bursts)


def measure_gifts(seeds: range) -> None:
    """A situation is an offer after random picks. The best gift bursts most in the next pond.

    Luck flatters a weak gift, so it also counts the times that a gift is best in both samples.
    """
    offered, best, best_twice = Counter[Gift](), Counter[Gift](), Counter[Gift]()
    for seed in seeds:
        dice, number = Dice(f"situation {seed}"), 1 + seed % (PONDS - 1)
        held = [dice.choice(offers_after(seed, earlier)) for earlier in range(1, number)]
        offers, trials = (
            offers_after(seed, number),
            range(2 * seed * TRIALS, 2 * (seed + 1) * TRIALS),
        )
        first, second = np.array(
            [
                [burst_with([*held, gift], number + 1, sample) for gift in offers]
                for sample in (trials[:TRIALS], trials[TRIALS:])
            ]
        )
        offered.update(offers)
        best[offers[(first + second).argmax()]] += 1
        best_twice[offers[first.argmax()]] += int(first.argmax() == second.argmax())
    print("\ngift       offered  best  best in both samples")
    for gift in filter(offered.get, Gift):
        shares = (f"{counts[gift] / offered[gift]:5.0%}" for counts in (best, best_twice))
        print(f"{gift.value:10} {offered[gift]:7}", *shares, flush=True)


def measure_endings(seeds: range) -> None:
    print("\nmedian seconds from a centre shot to the end: at the rules' pace, and as it is shown")
    for level in (JOURNEY[0], JOURNEY[9], JOURNEY[19]):
        unhurried, shown = [], []
        for seed in seeds:
            attempt, ticker, frames = Round(level.deal(Dice(seed))), Ticker(TICKS_PER_SECOND), 0
            pace = Pace(attempt)
            attempt.shoot(WIDTH / 2, HEIGHT / 2)
            while not attempt.is_over:
                attempt.advance(ticker.advance(FRAME_SECONDS * pace.speed(FRAME_SECONDS)))
                frames += 1
            unhurried.append(attempt.tick / TICKS_PER_SECOND)
            shown.append(frames * FRAME_SECONDS)
        print(f"Journey {level.number:2} {median(unhurried):5.1f} {median(shown):5.1f}", flush=True)


def measure_pairs(seeds: range) -> None:
    plain = burst_with([], 4, seeds)
    print(f"\nmore than the {plain:.1f} burst in pond 4 with no gift: each alone, and together")
    for first, second in (pair.gifts for pair in Pair):
        gains = (
            burst_with(gifts, 4, seeds) - plain for gifts in ([first], [second], [first, second])
        )
        print(f"{first.value:10} {second.value:10}", *(f"{gain:+5.1f}" for gain in gains))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=300)
    parser.add_argument("--situations", type=int, default=140)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    first = options.first_seed
    measure_players(range(first, first + options.nights))
    measure_pairs(range(first, first + PAIR_PONDS))
    measure_endings(range(first, first + WATCHED_PONDS))
    measure_gifts(range(first, first + options.situations))


if __name__ == "__main__":
    main()
