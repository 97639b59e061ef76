"""Rounds and moves on them, for the tests that drive every game."""

from teabreak import Dice
from teabreak.engine.game import Step
from teabreak.games.same import TALL, Recipe, Round


def deal(seed):
    return Round(Recipe(4, 3, 3).deal(Dice(seed)))


def play_on(live, dice):
    if not live.game.is_over:
        live.play(any_move(live.game, dice))


def sample(mode):
    return Round(TALL.deal(Dice(1)))


def steps(game, dice, *, is_good):
    """Good play follows the deal's proof, and so clears the board."""
    while not game.is_over:
        yield Step(0, game.deal.proof[len(game.moves)] if is_good else any_move(game, dice))


def any_move(game, dice):
    return dice.choice(game.board.groups()).cells[0]
