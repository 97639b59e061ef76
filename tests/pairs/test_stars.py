"""Stars in every mode, and the daily round."""

from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from statistics import fmean

import pytest

from benchmarks.daily.pairs import PLAYERS, play
from teabreak.core.dice import Dice
from teabreak.games.pairs import Deal, Opponent, Round, Rules, Size
from teabreak.games.pairs.rules.daily import daily_round
from teabreak.games.pairs.rules.decks import DECKS, PICTURES
from tests.pairs.moves import animals

IN_ORDER = Deal.parse("a a b b\nc c d d\ne e f f\ng g h h")
YEAR = [date(2027, 1, 4) + timedelta(count) for count in range(365)]


def played(rules, *cards):
    game = Round(IN_ORDER, rules)
    game.skip_preview()
    for card in cards:
        game.flip(card)
    return game


@pytest.mark.parametrize("opponent", Opponent)
def test_no_memory_earns_under_half_a_star_even_with_no_clock_and_no_miss_earns_three(opponent):
    rules = Rules.for_size(Size(4, 4), gentle=True, opponent=opponent)
    rounds = (Round(animals(Size(4, 4), seed), rules) for seed in range(20))
    dice = Dice(1)
    assert fmean(play(game, PLAYERS["careless"], dice).status.stars for game in rounds) < 0.5
    assert played(rules, *range(16)).status.stars == 3


@pytest.mark.parametrize(("pairs", "stars"), [(2, 0), (3, 1), (4, 2), (5, 3)])
def test_against_the_computer_the_players_own_pairs_earn_the_stars(pairs, stars):
    game = played(Rules.for_size(IN_ORDER.size, opponent=Opponent.SHARP), *range(2 * pairs), 12, 14)
    for card in range(2 * pairs, 16):
        game.apply(card)
    assert game.status.stars == stars


def test_the_goals_fall_with_misses_and_all_go_when_time_is_up():
    game = played(Rules.for_size(IN_ORDER.size), 0, 2, 4, 6, 0, 2, 4, 6, 0, 2)
    assert (game.goals.marks, game.goals.stars, game.status.stars) == ((32, 20, 12), 2, None)
    game.wait(90_000)
    assert (game.goals.stars, game.status.stars) == (0, 0)


def test_a_stored_round_keeps_the_star_that_it_had_for_any_number_of_moves():
    rules = replace(Rules.for_size(IN_ORDER.size), star_moves=(12, 20))
    game = played(rules, *[0, 2, 4, 6] * 50, *range(16))
    assert Round.replay(game.record).status.stars == 1


def test_every_deck_has_its_day_and_each_can_be_replayed_and_sent():
    rounds = [play(daily_round(day), PLAYERS["strong"], Dice(1)) for day in YEAR[:5]]
    assert {game.deal.deck for game in rounds} == {"mixed", *(deck.id for deck in DECKS[:4])}
    for game in rounds:
        assert game.is_shareable
        assert Round.replay(game.record).status == game.status


def test_a_year_of_daily_rounds_never_changes():
    rounds = [daily_round(day) for day in YEAR]
    assert {picture for game in rounds for picture in game.deal.cards} <= set(PICTURES)
    digest = sha256(" ".join(game.deal_id for game in rounds).encode()).hexdigest()
    assert digest[:16] == "831ea08d34846bfe"
