"""How often simulated players reach dawn at each moon, and what aim and the costly gifts are worth.

``python -m benchmarks.chain_night [--nights N] [--first-seed S] [MEASURE ...]``
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from statistics import mean, median

import numpy as np

from benchmarks.chain_curve import by_hand
from teabreak import Dice
from teabreak.core.ticker import Ticker
from teabreak.games.chain import JOURNEY, Round
from teabreak.games.chain.pace import Pace
from teabreak.games.chain.rules.field import HEIGHT, TICKS_PER_SECOND, WIDTH, Shot
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.night.gifts import BARGAINS, KINDS, PARTNERS, Gift, pairs_in
from teabreak.games.chain.rules.night.night import Night
from teabreak.games.chain.rules.night.ponds import Pond
from teabreak.games.chain.rules.night.terms import MOONS, Terms

FIRST_SEED = 1_000_000  # The rules were tuned on seeds below this.
WATCHED_PONDS = 40
FRAME_SECONDS = 1 / 60

ACROSS, DOWN = np.arange(80, 721, 20)[:, None], np.arange(70, 431, 20)[:, None]
SPOTS = np.array([(x, y) for x in ACROSS.flat for y in DOWN.flat])
FROM_CENTRE = np.hypot(*(SPOTS - (WIDTH / 2, HEIGHT / 2)).T)
UNITS_WORTH_A_FIREFLY = 150
WATCHED_SECONDS, SEARCHED_SECONDS = 8, 120
LEAD_TICKS = 20  # A player judges where a firefly will be this much later.
SPECIAL_WORTH, QUEEN_WORTH = 2.5, 5  # in plain fireflies

# A pond's number, and what is held there.
BUILDS = (
    (3, [Gift.MOTH]),
    (8, [Gift.LANTERN, Gift.WHIRLIGIG, Gift.COMET, Gift.MOTH, Gift.LANTERN, Gift.QUEEN]),
    (8, [Gift.MOTH, Gift.SPARKLER, Gift.DRAGONFLY, Gift.COMET, Gift.LANTERN, Gift.QUEEN]),
)

Shooter = Callable[[Pond, Sequence[Gift], Dice], Shot]
Picker = Callable[[Sequence[Gift], Sequence[Gift], Dice], Gift]


def blind(pond: Pond, gifts: Sequence[Gift], dice: Dice) -> Shot:
    """The centre, at any moment of the first five seconds."""
    return Shot(WIDTH // 2, HEIGHT // 2, dice.below(5 * TICKS_PER_SECOND))


def anywhere(pond: Pond, gifts: Sequence[Gift], dice: Dice) -> Shot:
    """A random place in the central 75% of each axis, within five seconds."""
    x, y = (size // 8 + dice.below(size * 3 // 4) for size in (WIDTH, HEIGHT))
    return Shot(x, y, dice.below(5 * TICKS_PER_SECOND))


def promising_shots(pond: Pond, gifts: Sequence[Gift], seconds: int) -> list[Shot]:
    """For each second, where most fireflies are heading, special ones above all. Best first."""
    watched = Attempt(pond, gifts)
    worths = np.array(
        [
            QUEEN_WORTH if firefly.kind is Gift.QUEEN else SPECIAL_WORTH if firefly.kind else 1
            for firefly in watched.flying
        ]
    )
    watched.advance(LEAD_TICKS)
    choices = []
    for _second in range(seconds):
        watched.advance(TICKS_PER_SECOND)
        x, y = np.array([(firefly.x, firefly.y) for firefly in watched.flying]).T
        is_clear = [not pond.is_in_reeds(firefly.x, firefly.y) for firefly in watched.flying]
        squares = ((ACROSS - x) ** 2)[:, None] + (DOWN - y) ** 2
        is_near = squares.reshape(len(SPOTS), -1) < (watched.shot_radius + 5) ** 2
        worth = is_near @ (worths * is_clear) - FROM_CENTRE / UNITS_WORTH_A_FIREFLY
        best_x, best_y = SPOTS[worth.argmax()]
        choices.append((worth.max(), Shot(int(best_x), int(best_y), watched.tick - LEAD_TICKS)))
    return [shot for _worth, shot in sorted(choices, reverse=True)]


def aimed(pond: Pond, gifts: Sequence[Gift], dice: Dice) -> Shot:
    """The most promising shot, with a hand's error. It foresees no chain."""
    return by_hand(promising_shots(pond, gifts, WATCHED_SECONDS)[0], dice)


def looking_ahead(pond: Pond, gifts: Sequence[Gift], dice: Dice) -> Shot:
    """It plays out one promising shot for each second, and takes the first that wins."""
    shots = promising_shots(pond, gifts, WATCHED_SECONDS)
    return next((shot for shot in shots if wins(pond, gifts, shot)), shots[0])


def wins(pond: Pond, gifts: Sequence[Gift], shot: Shot) -> bool:
    attempt = Attempt(pond, gifts)
    attempt.advance(shot.tick)
    attempt.shoot(shot.x, shot.y)
    while not (attempt.is_won or attempt.is_over):
        attempt.advance(10)
    return attempt.is_won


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
        if gift is Gift.BLAZE:
            return 1.6 if len(held) < 3 and Gift.LANTERN not in held else 0.5
        if gift is Gift.SWARM:
            return 1.2 if len(held) > 4 else 0.3
        if gift is Gift.EMBER:
            return 1.6
        return 0.3 * kinds + (0.9 if gift is Gift.HATCH else 0.7) * pairs

    return max(offers, key=worth)


def play(night: Night, shooter: Shooter, picker: Picker) -> Night:
    dice = Dice(f"player {night.seed}")
    while not night.is_over:
        if night.offers:
            night.pick(picker(night.offers, night.gifts, dice))
        else:
            night.play_out(shooter(night.pond, night.gifts, dice))
    return night


def has_three_stars(night: Night, picks: tuple[Gift, ...] = ()) -> bool:
    """Whether a search of shots and picks finds a way to win every pond."""
    number, held = len(picks) + 1, [*night.terms.first_gifts, *picks]
    pond = night.terms.pond(night.seed, number, held)
    watches = (promising_shots(pond, held, each) for each in (WATCHED_SECONDS, SEARCHED_SECONDS))
    if not any(wins(pond, held, shot) for shots in watches for shot in shots):
        return False
    if number == night.ponds:
        return True
    offers = night.terms.offers(night.seed, number, held)
    gifts = dict.fromkeys((thoughtfully(offers, held, Dice(0)), *offers))
    return any(has_three_stars(night, (*picks, gift)) for gift in gifts)


def measure_search(seeds: range) -> None:
    found = sum(has_three_stars(Night(seed, len(MOONS))) for seed in seeds)
    print(f"a search finds a way to dawn at the top moon in {found} of {len(seeds)}", flush=True)


def measure_dawns(name: str, shooter: Shooter, picker: Picker, first: int, seeds: range) -> None:
    for moon in range(first, len(MOONS) + 1):
        nights = [play(Night(seed, moon), shooter, picker) for seed in seeds]
        dawns, stars = (
            sum(each.is_won for each in nights),
            mean(each.goals.stars for each in nights),
        )
        print(f"{name}, moon {moon}: {dawns} dawns in {len(seeds)}, {stars:.2f} stars", flush=True)


def share_won(
    terms: Terms, number: int, gifts: Sequence[Gift], shooter: Shooter, seeds: range
) -> str:
    ponds = ((terms.pond(seed, number, gifts), Dice(seed)) for seed in seeds)
    return f"{mean(wins(pond, gifts, shooter(pond, gifts, dice)) for pond, dice in ponds):4.0%}"


def measure_last_pond(seeds: range) -> None:
    print("the last pond with all three pairs and the queen, at each moon")
    for shooter in (anywhere, aimed):
        shares = (
            share_won(terms, len(terms.plans), list(KINDS), shooter, seeds) for terms in MOONS
        )
        print(f"{shooter.__name__:8}", *shares, flush=True)


def measure_bargains(seeds: range) -> None:
    print("aimed wins at moon 4, with nothing more and with", *(gift.value for gift in BARGAINS))
    for number, held in BUILDS:
        builds = (held, *([*held, gift] for gift in BARGAINS))
        shares = (share_won(MOONS[3], number, gifts, aimed, seeds) for gifts in builds)
        print(*shares, f"in pond {number} with", *(gift.value for gift in held), flush=True)


def measure_endings(seeds: range) -> None:
    print("median seconds from a centre shot to the end: at the rules' pace, and as it is shown")
    for level in (JOURNEY[0], JOURNEY[9], JOURNEY[19]):
        unhurried, shown = [], []
        for seed in seeds[:WATCHED_PONDS]:
            attempt, ticker, frames = Round(level.deal(Dice(seed))), Ticker(TICKS_PER_SECOND), 0
            pace = Pace(attempt)
            attempt.shoot(WIDTH / 2, HEIGHT / 2)
            while not attempt.is_over:
                attempt.advance(ticker.advance(FRAME_SECONDS * pace.speed(FRAME_SECONDS)))
                frames += 1
            unhurried.append(attempt.tick / TICKS_PER_SECOND)
            shown.append(frames * FRAME_SECONDS)
        print(f"Journey {level.number:2} {median(unhurried):5.1f} {median(shown):5.1f}", flush=True)


MEASURES: dict[str, Callable[[range], None]] = {
    "aimed": partial(measure_dawns, "aimed, thoughtful picks", aimed, thoughtfully, 1),
    "blind": partial(measure_dawns, "blind, random picks", blind, at_random, 1),
    "ahead": partial(measure_dawns, "looking ahead", looking_ahead, thoughtfully, len(MOONS)),
    "search": measure_search,
    "last-pond": measure_last_pond,
    "bargains": measure_bargains,
    "endings": measure_endings,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}")
    parser.add_argument("--nights", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    for name in options.measures or MEASURES:
        MEASURES[name](range(options.first_seed, options.first_seed + options.nights))


if __name__ == "__main__":
    main()
