"""Child mode's size follows how the child does."""

from statistics import mean

from teabreak.core.dice import Dice
from teabreak.games.pairs import Deal, Opponent
from teabreak.games.pairs.rules.cards import Cards
from teabreak.games.pairs.rules.child_level import ChildLevel
from teabreak.games.pairs.rules.computer import choose_card
from teabreak.games.pairs.rules.decks import PICTURES


def remembering(cards, dice):
    return choose_card(Opponent.PERFECT, cards.sightings, cards.unmatched, dice)


def guessing(cards, dice):
    return dice.choice([card for card in cards.unmatched if cards.can_flip(card)])


def pairs_dealt(level, child, rounds):
    dice, dealt = Dice(1), []
    for seed in range(rounds):
        dealt.append(level.size.pairs)
        cards = Cards(Deal.shuffled(PICTURES, level.size, seed=seed).cards, 1)
        while cards.unmatched and cards.moves < 1000:
            cards.flip(child(cards, dice))
        level = level.after(cards.moves)
    return dealt


def test_a_child_who_remembers_goes_from_two_pairs_to_all_that_the_deck_has():
    assert pairs_dealt(ChildLevel(24), remembering, 10) == [2, 2, 3, 3, 4, 4, 6, 6, 8, 8]
    assert max(pairs_dealt(ChildLevel(5), remembering, 20)) == 4


def test_a_child_who_guesses_comes_back_down_and_stays_with_few_cards():
    dealt = pairs_dealt(ChildLevel(24, step=4), guessing, 200)
    assert dealt[:3] == [8, 6, 4]
    assert mean(dealt[3:]) < 2.6
