"""A way to play any kit game, for the tests that drive every game."""

from contextlib import suppress

from teabreak.kit import Dice, IllegalMoveError
from teabreak.kit.drawing import offered_moves
from teabreak.kit.inputs import Press, Reply

MOST_MOVES = 200
EARLY_MOVES = 3


def records(rules):
    """A round of random moves, early on and at its end. Not every game ends that way."""
    dice = Dice(1)
    game, found = rules.deal(dice, next(iter(rules.presets), None)), []
    for number in range(MOST_MOVES):
        if game.is_over:
            break
        if number <= EARLY_MOVES:
            found = [game.record]
        press = Reply if game.awaits_reply else Press
        for move in dice.shuffled([*game.GAME.keys.values(), *offered_moves(game.shown)]):
            with suppress(IllegalMoveError):
                game.apply(press(move))
                break
        if game.ticks_per_second:
            game.advance(game.ticks_per_second // 2)
    return [*found, game.record]
