"""How often careless and aimed shots win each level of Chain Reaction, through the real rules.

``python -m benchmarks.chain_curve [--shots N] [--draw]``
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

import numpy as np

from teabreak import Dice
from teabreak.games.chain import EXPERT, JOURNEY, Layout, Level, Round, Shot
from teabreak.games.chain.rules.field import HEIGHT, TICKS_PER_SECOND, WIDTH
from teabreak.games.chain.rules.puzzle import SLIP_TICKS, SLIP_UNITS, Puzzle, wins

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "pictures" / "chain-curve.svg"

HALF_SECOND = TICKS_PER_SECOND // 2
SPOTS = np.array([(x, y) for x in range(100, 701, 25) for y in range(75, 426, 25)])
FROM_CENTRE = np.hypot(*(SPOTS - (WIDTH / 2, HEIGHT / 2)).T)
UNITS_WORTH_A_BALL = 30  # a chain spreads best from the middle
NEAR_ENOUGH = 15  # units beyond the blast, a ball's own radius included

Player = Callable[[Layout, Dice], Shot]


def careless(layout: Layout, dice: Dice) -> Shot:
    """Any moment of the first 20 seconds, and any point in the central 75% of each axis."""
    x, y = (round(size * dice.between(0.125, 0.875)) for size in (WIDTH, HEIGHT))
    return Shot(x, y, dice.below(20 * TICKS_PER_SECOND))


def aimed(layout: Layout, dice: Dice) -> Shot:
    """Watch for five seconds, and shoot where most balls are heading, favouring the middle.

    It counts only the balls that its own blast would meet, and foresees nothing of the chain.
    """
    ages = range(HALF_SECOND, layout.swell.lifetime, HALF_SECOND)
    moments = range(TICKS_PER_SECOND, 5 * TICKS_PER_SECOND + 1, TICKS_PER_SECOND)
    distances = {}  # by tick: squared, from each spot to each ball
    for tick in {moment + age for moment in moments for age in ages}:
        x, y = np.array([ball.position(tick) for ball in layout.balls]).T
        distances[tick] = (SPOTS[:, :1] - x) ** 2 + (SPOTS[:, 1:] - y) ** 2
    choices = []
    for moment in moments:
        met = [
            distances[moment + age] < (layout.swell.radius_at(age) + NEAR_ENOUGH) ** 2
            for age in ages
        ]
        worth = np.any(met, axis=0).sum(axis=1) - FROM_CENTRE / UNITS_WORTH_A_BALL
        x, y = SPOTS[worth.argmax()]
        choices.append((worth.max(), Shot(int(x), int(y), moment)))
    return by_hand(max(choices)[1], dice)


def by_hand(shot: Shot, dice: Dice) -> Shot:
    """The shot, a little off in place and time."""
    most = (SLIP_UNITS, SLIP_UNITS, SLIP_TICKS)
    return Shot(*(at + dice.below(2 * off + 1) - off for at, off in zip(shot, most, strict=True)))


def intended(level: Level) -> float:
    """The share of careless shots that should win a Journey level."""
    return 0.9 - 0.2 * (level.number - 1) / (len(JOURNEY) - 1)


@dataclass(frozen=True)
class Outcome:
    wins: float
    three_stars: float
    median_burst: float


def play(level: Level, player: Player, shots: int) -> Outcome:
    """A new layout for every shot."""
    dice = Dice(f"{player.__name__} {level.number}")
    bursts = []
    for _shot in range(shots):
        layout = level.deal(dice)
        bursts.append(Round.played(layout, player(layout, dice)).burst)
    won, _two, three = (mean(burst >= goal for burst in bursts) for goal in level.goals)
    return Outcome(won, three, median(bursts))


def measure_journey(shots: int) -> tuple[list[float], list[float]]:
    print("level  balls  target  intended  careless  aimed  median burst  three stars")
    careless_wins, aimed_wins = [], []
    for level in JOURNEY:
        by_luck, by_aim = play(level, careless, shots), play(level, aimed, shots)
        careless_wins.append(by_luck.wins)
        aimed_wins.append(by_aim.wins)
        print(
            f"{level.number:5}  {level.balls:5}  {level.target:6}  {intended(level):8.1%}  "
            f"{by_luck.wins:8.1%}  {by_aim.wins:5.0%}  "
            f"{by_luck.median_burst:5.0f} / {by_aim.median_burst:<4.0f}  "
            f"{by_luck.three_stars:4.0%} / {by_aim.three_stars:.0%}",
            flush=True,
        )
    return careless_wins, aimed_wins


def measure_expert(shots: int) -> None:
    print("level  balls  target  careless  answer by hand")
    for level in EXPERT:
        dice = Dice(f"expert {level.number}")
        puzzles = [Puzzle.of(level, index) for index in range(shots)]
        by_luck = mean(wins(each.layout, careless(each.layout, dice)) for each in puzzles)
        by_answer = mean(wins(each.layout, by_hand(each.answer, dice)) for each in puzzles)
        print(
            f"{level.number:5}  {level.balls:5}  {level.target:6}  {by_luck:8.1%}  "
            f"{by_answer:14.1%}",
            flush=True,
        )


def draw(careless_wins: Sequence[float], aimed_wins: Sequence[float]) -> str:
    """The two curves, over a band of eight points either side of the intended line."""

    def x(level: int) -> int:
        return 60 + 24 * (level - 1)

    def y(share: float) -> float:
        return round(24 + (1 - share) * 400, 1)

    def text(left: float, top: float, words: str, colour: str = "#555", at: str = "middle") -> str:
        return f'<text x="{left}" y="{top}" fill="{colour}" text-anchor="{at}">{words}</text>'

    first, last = JOURNEY[0], JOURNEY[-1]
    corners = ((first, 0.08), (last, 0.08), (last, -0.08), (first, -0.08))
    band = " ".join(f"{x(level.number)},{y(intended(level) + off)}" for level, off in corners)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 270" width="600"'
        ' font-family="sans-serif" font-size="13">',
        "<title>Share of shots that win each Journey level</title>",
        '<rect width="600" height="270" rx="10" fill="#fbf7ef"/>',
        f'<polygon points="{band}" fill="#f5dfc0"/>',
        *(text(x(level), 244, str(level)) for level in (1, 5, 10, 15, 20)),
        text(x(10) + 12, 262, "level"),
    ]
    for percent in range(50, 101, 10):
        parts.append(f'<path d="M{x(1)} {y(percent / 100)}H{x(20)}" stroke="#0002"/>')
        parts.append(text(x(1) - 10, y(percent / 100) + 4, f"{percent}%", at="end"))
    curves = (("careless", careless_wins, "#b4530a"), ("aimed", aimed_wins, "#176f6b"))
    for name, shares, colour in curves:
        points = " ".join(f"{x(level)},{y(share)}" for level, share in enumerate(shares, 1))
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        parts.append(text(x(20) + 10, y(shares[-1]) + 4, name, colour, at="start"))
    return "\n".join([*parts, "</svg>\n"])


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shots", type=int, default=500, help="for each level and kind of shot")
    parser.add_argument("--draw", action="store_true", help=f"rewrite {PICTURE.name}")
    options = parser.parse_args(arguments)
    print("Journey")
    curves = measure_journey(options.shots)
    if options.draw:
        PICTURE.write_text(draw(*curves), encoding="utf-8")
    print("Expert")
    measure_expert(options.shots)


if __name__ == "__main__":
    main(sys.argv[1:])
