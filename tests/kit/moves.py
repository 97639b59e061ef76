"""A way to play any kit game, for the tests that drive every game."""

from teabreak.engine.game import IllegalMoveError, Step
from teabreak.kit.drawing import offered_moves
from teabreak.kit.inputs import Press

MOST_MOVES = 300


def steps(game, dice, *, is_good):
    """Of a few moves at random, good play takes one that scores and does not lose."""

    def worth(press):
        tried = game.replay(game.record)
        try:
            tried.apply(press)
        except IllegalMoveError:
            return None
        if game.ticks_per_second:
            tried.advance(game.ticks_per_second // 4)
        outcome = tried.state.outcome
        return (outcome != "lost", outcome == "won", tried.score) if is_good else (bool(outcome),)

    for _move in range(MOST_MOVES):
        moves = dice.shuffled([*game.GAME.keys.values(), *offered_moves(game.shown)])
        rated = [(rating, move) for move in moves[:9] if (rating := worth(Press(move)))]
        if rated:
            yield Step(0, Press(max(rated, key=lambda each: each[0])[1]))
        if game.ticks_per_second:
            yield Step(game.ticks_per_second // 4)
