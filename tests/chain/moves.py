"""Rounds of each mode, and ways through them, for the tests that every game takes."""

from teabreak import Dice
from teabreak.engine.game import Step
from teabreak.games.chain import EXPERT, JOURNEY, Round
from teabreak.games.chain.rules.night.gifts import Gift
from teabreak.games.chain.rules.night.night import Night
from teabreak.games.chain.rules.puzzle import Puzzle
from tests.drivers.scenes.chain import NIGHT_MOVES, NIGHT_SEED

PUZZLE = Puzzle.of(EXPERT[5], 0)
GOOD_MOVES = {"journey": [(400, 250, 60)], "expert": [PUZZLE.answer], "night": NIGHT_MOVES}


def deal(seed):
    return Night.deal(Dice(seed)) if seed == 2 else Round(JOURNEY[0].deal(Dice(seed)))


def sample(mode):
    if mode == "night":
        return Night(NIGHT_SEED)
    return Round(PUZZLE.layout if mode == "expert" else JOURNEY[4].deal(Dice(1)))


def steps(game, dice, *, is_good):
    """Good play wins a round from ``sample``. Bad play shoots anywhere along the top wall."""
    good_moves = iter(GOOD_MOVES[game.mode])
    while not game.is_over:
        offers, attempt = (game.offers, game.attempt) if game.mode == "night" else ((), game)
        if offers:
            yield Step(0, Gift(next(good_moves)) if is_good else dice.choice(offers))
        elif attempt.shot:
            yield Step(240)
        else:
            x, y, tick = next(good_moves) if is_good else (dice.below(801), 0, dice.below(60))
            yield Step(tick, (x, y))


def play_on(live, dice):
    """Pick a gift, let a chain run on, or wait a moment and shoot."""
    step = next(steps(live.game, dice, is_good=False), Step(0))
    live.advance(step.ticks / live.game.ticks_per_second)
    if step.move:
        live.play(step.move)
