"""Rounds of Pairs and players of them, for tests of the engine and of coming back."""

from teabreak.engine.game import Step
from teabreak.games.pairs import CardState, Deal, Opponent, Phase, Round, Rules, Size
from teabreak.games.pairs.rules.child_level import ChildLevel
from teabreak.games.pairs.rules.decks import ANIMALS
from teabreak.games.pairs.rules.round import SKIP, Tap

OPPONENTS = {"alone": Opponent.NOBODY, "friend": Opponent.FRIEND, "computer": Opponent.SHARP}


def animals(size, seed):
    return Deal.shuffled((each.id for each in ANIMALS.pictures), size, seed=seed, deck=ANIMALS.id)


def deal(seed):
    return Round(animals(Size(2, 2), seed))


def sample(mode):
    if mode == "child":
        level = ChildLevel(len(ANIMALS.pictures), step=2)
        return Round(animals(level.size, 1), level.rules)
    return Round(animals(Size(4, 4), 1), Rules.for_size(Size(4, 4), opponent=OPPONENTS[mode]))


def next_card(game, dice, *, remembers):
    """The twin of the card that is up, if the player remembers it, or else any that is down."""
    cards = game.deal.cards
    down = [card for card in range(len(cards)) if game.state(card) is CardState.DOWN]
    up = [cards[card] for card in range(len(cards)) if game.state(card) is CardState.UP]
    twins = [card for card in down if [cards[card]] == up]
    return dice.choice(twins if twins and remembers else down)


def steps(game, dice, *, is_good):
    while not game.is_over:
        yield Step(1000 if is_good else 4000)
        if game.phase is Phase.PREVIEW:
            yield Step(0, SKIP)
        elif game.is_computers_turn:
            yield Step(0, game.computers_card)
        elif not game.is_over:
            yield Step(0, Tap(next_card(game, dice, remembers=is_good and dice.below(4))))


def play_on(live, dice):
    """Turn one card, which is the twin of the one that is up more often than not."""
    live.play(SKIP)
    live.advance(0.1)
    if not live.game.is_over:
        live.play(Tap(next_card(live.game, dice, remembers=dice.below(3))))
