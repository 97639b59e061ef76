"""``python -m tools.solver_training OUT``: train the network, and write its weights."""

from collections import deque
from pathlib import Path
from typing import TextIO

import click
import numpy as np
from rich.progress import track

from teabreak.core.dice import Dice
from teabreak.games.same import Board
from teabreak.games.same.rules.dealing import random_board
from teabreak.games.same.solver import bitboards
from teabreak.games.same.solver.features import survey
from teabreak.games.same.solver.network import Network, trained
from tools.solver_training.learner import Learner, untrained
from tools.solver_training.lessons import Lessons, join, play

REMEMBERED_GAMES = 100  # lessons are drawn from this many, since those of one game are so alike
BATCH = 512
REPEATS = 2  # times that a lesson is studied, on average
FRESH_RATE, REFINING_RATE = 1e-3, 1.5e-4


def deal(dice: Dice) -> Board:
    """Mostly the sizes that are played most, and now and then any other."""
    any_size = 5 + dice.below(26), 5 + dice.below(26), 2 + dice.below(8)
    small = 5 + dice.below(12), 5 + dice.below(12), 2 + dice.below(8)
    sizes = [(15, 15, 5), (15, 15, 5), (12, 12, 5), small, small, any_size]
    return random_board(*dice.choice(sizes), dice)


def train(network: Network, games: int, width: int, rate: float, seed: int) -> Network:
    """The rate of learning falls to a tenth as the games go by."""
    dice, random = Dice(seed), np.random.default_rng(seed)
    recent: deque[Lessons] = deque(maxlen=REMEMBERED_GAMES)
    learner = None
    for number in track(range(games), "Playing", transient=True):
        board = deal(dice)
        recent.append(play(board, network, max(1, min(width, width * 225**2 // len(board) ** 2))))
        if len(recent) < REMEMBERED_GAMES // 2:
            continue
        memory = join(list(recent))
        learner = learner or Learner(network, memory.features)
        for _ in range(1 + REPEATS * recent[-1].features.shape[1] // BATCH):
            drawn = random.integers(memory.features.shape[1], size=BATCH)
            batch = Lessons._make(array[:, drawn] for array in memory)
            learner.study(batch, rate * (1 - 0.9 * number / games))
        network = learner.network()
    return network


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--start", type=click.File(), help="Weights to start from.  [default: the solver's]")
@click.option("--games", default=600, show_default=True, help="To play, at a second or two each.")
@click.option("--minutes", type=float, help="About how long to train for, in place of --games.")
@click.option("--width", default=50, show_default=True, help="Of the beam on a 15 × 15 board.")
@click.option("--afresh", is_flag=True, help="Start from random weights, as new features need.")
@click.option("--seed", default=0)
def main(
    out: Path,
    start: TextIO | None,
    games: int,
    minutes: float | None,
    width: int,
    afresh: bool,
    seed: int,
) -> None:
    """Train the SameGame solver's network, and write its weights to OUT."""
    games = round(60 * minutes) if minutes else games
    network = Network.from_json(start.read()) if start else trained()
    if afresh:
        features = survey(bitboards.to_planes([deal(Dice(seed))])).features
        network = untrained(len(features), np.random.default_rng(seed))
        # Many narrow games teach the first lessons faster than a few wide ones.
        network = train(network, games, 2, FRESH_RATE, seed + 1)
    network = train(network, games, width, FRESH_RATE if afresh else REFINING_RATE, seed)
    out.write_text(network.to_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
