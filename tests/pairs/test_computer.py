"""The computer opponent plays fair, and its strengths differ."""

from benchmarks.pairs_computer import share_of_pairs
from teabreak.core.dice import Dice
from teabreak.games.pairs import Deal, Flip, Opponent, Round, Rules, Size
from teabreak.games.pairs.rules.cards import Sighting
from teabreak.games.pairs.rules.computer import choose_card


def after_a_miss(deal, opponent=Opponent.PERFECT, thought_ms=0):
    game = Round(deal, Rules.for_size(deal.size, opponent=opponent))
    game.wait(thought_ms)
    game.flip(0)
    game.flip(1)
    return game


def chosen(game):
    return [step[1] for step in game.record.inputs if len(step) == 2]


def test_it_waits_for_the_wrong_pair_and_the_player_cannot_cut_in():
    game = after_a_miss(Deal.parse("a b\nb a"))
    assert game.flip(2) is Flip.IGNORED
    game.wait(2399)
    assert chosen(game) == [0, 1]
    game.wait(10_000)
    assert (game.winner, game.moves, game.score) == (1, 3, 0)


def test_its_choices_do_not_depend_on_cards_that_it_has_not_seen():
    deal = Deal.parse("a b c d\ne f g h\na b c d\ne f g h")
    for seed in range(100):
        game = after_a_miss(deal, thought_ms=seed)
        game.wait(3300)
        shown = chosen(game)[:3]
        hidden = [card for card in range(16) if card not in shown]
        moved = dict(zip(hidden, Dice(seed).shuffled(hidden), strict=True))
        cards = tuple(deal.cards[moved.get(card, card)] for card in range(16))
        other = after_a_miss(Deal(deal.size, cards), thought_ms=seed)
        other.wait(3300)
        assert len(chosen(game)) == 4
        assert chosen(other) == chosen(game)


def test_a_perfect_memory_takes_a_pair_that_it_saw_long_ago():
    sightings = [Sighting(card, "fox", 0, Flip.MISS) for card in (3, 9)]
    sightings += [Sighting(card, f"other {card}", 0, Flip.MISS) for card in (0, 1)] * 50
    first = choose_card(Opponent.PERFECT, sightings, range(16), Dice(1))
    sightings.append(Sighting(first, "fox", 0, Flip.FIRST))
    assert {first, choose_card(Opponent.PERFECT, sightings, range(16), Dice(1))} == {3, 9}


def test_each_strength_takes_clearly_more_pairs_than_the_one_below():
    forgetful, sharp, perfect = (
        share_of_pairs(strength, Opponent.SHARP, Size(6, 4), rounds=60)
        for strength in (Opponent.FORGETFUL, Opponent.SHARP, Opponent.PERFECT)
    )
    assert forgetful + 0.08 < sharp < perfect - 0.08
