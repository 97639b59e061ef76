"""Pairs as the engine plays it."""

from dataclasses import replace

import pytest

from teabreak import DataError
from teabreak.engine.game import IllegalMoveError
from teabreak.engine.replay import Replay
from teabreak.games.pairs import Deal, Opponent, Round, Rules
from teabreak.games.pairs.listing import LISTING
from teabreak.games.pairs.rules.round import Tap
from tests.pairs.moves import sample

DEAL = Deal.parse("a b\nb a")


def against(opponent, *cards, gentle=False):
    game = Round(DEAL, Rules.for_size(DEAL.size, opponent=opponent, gentle=gentle))
    for card in cards:
        game.advance(600)
        game.apply(Tap(card))
    return game


def test_looking_at_the_cards_is_not_playing():
    game = Round(DEAL)
    with pytest.raises(IllegalMoveError):
        game.apply(Tap(0))
    game.apply("skip")
    game.advance(5000)
    assert not game.status.is_played
    with pytest.raises(IllegalMoveError):
        game.apply("skip")
    game.apply(Tap(0))
    assert game.status.is_played


def test_a_round_between_two_friends_is_won_but_never_a_best():
    status = against(Opponent.FRIEND, 0, 3, 1, 2).status
    assert (status.outcome, status.is_ranked) == ("won", False)


@pytest.mark.parametrize(("gentle", "outcome"), [(False, "lost"), (True, "over")])
def test_only_a_gentle_round_cannot_be_lost_to_the_computer(gentle, outcome):
    game = against(Opponent.PERFECT, 0, 1, gentle=gentle)
    game.wait(60_000)
    assert game.status.outcome == outcome


def test_leaving_lets_the_computer_take_the_last_pair_and_no_more():
    game = against(Opponent.PERFECT, 0, 1)
    game.settle()
    assert game.pairs_left == 2
    game.wait(3400)
    game.settle()
    assert game.is_over


def test_a_replay_shows_the_cards_that_the_computer_chose_then():
    game = against(Opponent.FORGETFUL, 0, 1)
    inputs = (*game.record.inputs, [9000, 2], [50, 1], [50, 3], [50, 0])
    recorded = Round.replay(type(game.record)("pairs", game.record.setup, inputs))
    replay = Replay(recorded.script)
    while not replay.is_finished:
        replay.advance(0.1)
    assert replay.game.record == recorded.record
    assert replay.length == 600 + 600 + 3000 + 3 * 50


def test_a_round_on_stored_photos_needs_them_and_cannot_be_sent():
    deal = Deal(DEAL.size, DEAL.cards, "a" * 32)
    game = Round.replay(Round(deal, is_deck_stored=True).record).restart()
    assert (game.status.needs, game.is_shareable) == (f"photo-decks/{deal.deck}", False)
    assert sample("alone").status.needs == ""


@pytest.mark.parametrize("mode", LISTING.modes)
def test_a_record_tells_which_mode_its_round_is_of(mode):
    assert LISTING.replay(sample(mode).record).mode == mode


def test_the_computer_has_a_card_ready_once_it_has_thought_and_a_tap_cannot_take_its_turn():
    game = against(Opponent.PERFECT, 0, 1)
    game.advance(2399)
    assert game.computers_card is None
    game.advance(5000)
    with pytest.raises(IllegalMoveError):
        game.apply(Tap(2))
    game.apply(game.computers_card)
    assert [each.player for each in game.sightings] == [0, 0, 1]


def test_a_third_quick_tap_does_not_spend_the_other_players_card():
    game = against(Opponent.FRIEND, 0, 1)
    game.advance(300)
    with pytest.raises(IllegalMoveError):
        game.apply(Tap(2))
    game.advance(500)
    game.apply(Tap(2))
    assert game.sightings[-1].player == 1


def test_either_friend_may_begin_but_never_the_computer():
    rules = replace(Rules.for_size(DEAL.size, opponent=Opponent.FRIEND), first=1)
    record = Round(DEAL, rules).record
    assert Round.replay(record).turn == 1
    with pytest.raises(DataError, match="first"):
        Round.replay(replace(record, setup={**record.setup, "opponent": "sharp"}))
