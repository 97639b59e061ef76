"""Pairs as the engine plays it."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from teabreak import DataError
from teabreak.engine.game import IllegalMoveError
from teabreak.engine.replay import Replay
from teabreak.games.pairs import Deal, Opponent, Round, Rules
from teabreak.games.pairs.decks import DECKS
from teabreak.games.pairs.game import Pairs

DEAL = Deal.parse("a b\nb a")


def against(opponent, *cards, gentle=False):
    game = Pairs(Round(DEAL, Rules.for_size(DEAL.size, opponent=opponent, gentle=gentle)))
    for card in cards:
        game.advance(600)
        game.play(card)
    return game


def test_looking_at_the_cards_is_not_playing():
    game = Pairs(Round(DEAL))
    with pytest.raises(IllegalMoveError):
        game.play(0)
    game.play("skip")
    game.advance(5000)
    assert not game.status.is_played
    with pytest.raises(IllegalMoveError):
        game.play("skip")
    game.play(0)
    assert game.status.is_played


def test_a_round_between_two_friends_is_won_but_never_a_best():
    status = against(Opponent.FRIEND, 0, 3, 1, 2).status
    assert (status.outcome, status.is_ranked) == ("won", False)


@pytest.mark.parametrize(("gentle", "outcome"), [(False, "lost"), (True, "over")])
def test_only_a_gentle_round_cannot_be_lost_to_the_computer(gentle, outcome):
    game = against(Opponent.PERFECT, 0, 1, gentle=gentle)
    game.advance(60_000)
    assert game.status.outcome == outcome


def test_leaving_lets_the_computer_take_the_last_pair_and_no_more():
    game = against(Opponent.PERFECT, 0, 1)
    game.settle()
    assert game.round.pairs_left == 2
    game.advance(3400)
    game.settle()
    assert game.is_over


def test_a_replay_shows_the_cards_that_the_computer_chose_then():
    game = against(Opponent.FORGETFUL, 0, 1)
    inputs = (*game.record.inputs, [9000, 2], [50, 1], [50, 3], [50, 0])
    recorded = Pairs.replay(type(game.record)("pairs", game.record.setup, inputs))
    replay = Replay(recorded.script)
    while not replay.is_finished:
        replay.advance(0.1)
    assert replay.game.record == recorded.record
    assert replay.length == 600 + 600 + 3000 + 3 * 50


def test_a_round_on_stored_photos_needs_them_and_cannot_be_sent():
    deal = Deal(DEAL.size, DEAL.cards, "abc")
    game = Pairs.replay(Pairs(Round(deal), is_deck_stored=True).record).restart()
    assert (game.status.needs, game.is_shareable) == ("photo-decks/abc", False)
    assert Pairs(Round(deal)).status.needs == ""


def test_the_daily_takes_each_built_in_deck_in_turn():
    days = [date(2026, 1, 1) + timedelta(number) for number in range(len(DECKS))]
    assert {Pairs.daily(day).round.deal.deck for day in days} == {deck.id for deck in DECKS}
    assert Pairs.daily(days[0]).record == Pairs.daily(days[0]).record
    assert Pairs.daily(days[0]).is_shareable


def test_a_third_quick_tap_does_not_spend_the_other_players_card():
    game = against(Opponent.FRIEND, 0, 1)
    game.advance(300)
    with pytest.raises(IllegalMoveError):
        game.play(2)
    game.advance(500)
    game.play(2)
    assert game.round.sightings[-1].player == 1


def test_either_friend_may_begin_but_never_the_computer():
    rules = replace(Rules.for_size(DEAL.size, opponent=Opponent.FRIEND), first=1)
    record = Pairs(Round(DEAL, rules)).record
    assert Pairs.replay(record).round.turn == 1
    with pytest.raises(DataError, match="first"):
        Pairs.replay(replace(record, setup={**record.setup, "opponent": "sharp"}))


def test_the_shared_picture_shows_how_the_moves_went():
    assert against(Opponent.FRIEND).status.picture == ""
    assert against(Opponent.PERFECT, 0, 3, 1, 2).status.picture == "🟩🟩"
    assert against(Opponent.PERFECT, 0, 1).status.picture == "⬜"
