"""A Night: its ponds and picks, the spare shot, and its record."""

import pytest

from teabreak import Dice
from teabreak.core.fields import DataError
from teabreak.core.record import Record
from teabreak.engine.game import IllegalMoveError, OtherRulesError
from teabreak.engine.replay import Replay
from teabreak.games.chain import Shot
from teabreak.games.chain.listing import LISTING
from teabreak.games.chain.rules.night.gifts import Gift
from teabreak.games.chain.rules.night.night import TICKS_BEFORE_SPARE, Night
from teabreak.games.chain.rules.night.terms import MOONS
from tests.drivers.scenes.chain import NIGHT_MOVES, NIGHT_SEED
from tests.engine.devices import Device, Tab

SETUP = {"mode": "night", "rules": 1, "seed": NIGHT_SEED}
MISS = [0, 0, 0]


def restored(*moves):
    return LISTING.replay(Record("chain", SETUP, moves))


def test_a_recorded_night_still_plays_the_same():
    """Records hold only a seed. If this fails, the rules have changed for every kept Night."""
    game = restored(*NIGHT_MOVES)
    assert [tally.burst for tally in game.tallies] == [8, 9, 12, 19, 27, 38, 56, 60]
    assert (game.status.outcome, game.score) == ("won", 9240)
    assert game.score == 1000 + sum(tally.score for tally in game.tallies)
    assert (game.status.stars, game.status.category, game.record.setup) == (3, "night", SETUP)
    assert game.deal_id == "bca734e2e1400b65"
    assert game.record.inputs == NIGHT_MOVES


def test_a_seed_gives_the_same_ponds_and_offers_whatever_is_picked():
    for gift in MOONS[0].offers(NIGHT_SEED, 1):
        night = restored(NIGHT_MOVES[0], gift.value)
        assert night.pond == MOONS[0].pond(NIGHT_SEED, 2)
        assert [firefly.kind for firefly in night.attempt.flying if firefly.kind] == [gift] * 4
    assert MOONS[0].pond(1, 2) != MOONS[0].pond(2, 2)
    assert all(len(set(MOONS[0].offers(seed, 1 + seed % 7))) == 3 for seed in range(50))


def test_the_first_miss_gives_the_pond_again_and_scores_nothing():
    night = restored(*NIGHT_MOVES[:4])
    pond, score = night.pond, night.score
    night.shoot(0, 0)
    while not night.attempt.is_over:
        night.advance(1)
    assert (night.is_over, night.offers) == (False, ())
    night.advance(TICKS_BEFORE_SPARE)
    assert (night.pond, night.score, night.attempt.shot, night.attempt.tick) == (
        pond,
        score,
        None,
        0,
    )


def test_a_second_miss_ends_the_night_even_at_a_later_pond():
    game = restored(*NIGHT_MOVES[:4], MISS, *NIGHT_MOVES[4:6], MISS)
    assert (game.status.outcome, game.pond.number) == ("lost", 4)
    assert (game.status.stars, game.goals.reached) == (0, 3)
    with pytest.raises(IllegalMoveError):
        game.apply((400, 250))


def test_only_a_gift_on_offer_can_be_picked_and_only_between_ponds():
    with pytest.raises(IllegalMoveError):
        restored().apply(Gift.COMET)
    game = restored(NIGHT_MOVES[0])
    for move in (Gift.QUEEN, (400, 250)):
        with pytest.raises(IllegalMoveError):
            game.apply(move)
    assert game.record.inputs == NIGHT_MOVES[:1]


@pytest.mark.parametrize("seed", range(6))
def test_a_night_played_in_frames_of_any_length_is_restored_and_replayed_exactly(seed):
    game, dice = Night(seed), Dice(seed)
    while not game.is_over:
        game.advance(dice.below(9))
        if game.offers:
            game.apply(dice.choice(game.offers))
        elif not game.attempt.shot and not dice.below(20):
            target = game.attempt.flying[0]
            game.apply((target.x, target.y))
    assert LISTING.replay(game.record).tallies == game.tallies
    replay = Replay(game.script)
    while not replay.is_finished:
        replay.advance(0.23)
    assert (replay.game.record, replay.game.status) == (game.record, game.status)


def test_a_replay_skips_a_long_wait():
    night = Night(1)
    night.play_out(Shot(400, 250, 2**40))
    assert Replay(night.script).length < 1000


def test_leaving_in_mid_chain_plays_the_chain_out():
    game = restored()
    game.advance(28)
    game.apply((346, 68))
    game.settle()
    assert game.offers
    assert game.status == restored(NIGHT_MOVES[0]).status


@pytest.mark.parametrize(
    "moves",
    [
        ("comet",),
        ([900, 0, 0],),
        (NIGHT_MOVES[0], "queen"),
        (NIGHT_MOVES[0], "wasp"),
        (NIGHT_MOVES[0], MISS),
        (*NIGHT_MOVES[:4], MISS, MISS, MISS),
        (None,),
    ],
)
def test_a_record_that_breaks_the_rules_is_refused(moves):
    with pytest.raises(DataError):
        restored(*moves)


def test_a_night_of_other_rules_is_refused_in_words_and_kept_for_those_rules(monkeypatch):
    device = Device()
    tab = Tab(device, lambda _seed: Night(NIGHT_SEED)).open(LISTING).play((346, 68))
    branch, record = tab.round.saved.branch, tab.round.game.record
    with monkeypatch.context() as patch:
        patch.setattr("teabreak.games.chain.rules.night.night.FIRST_MOON_RULES", 3)
        with pytest.raises(OtherRulesError, match="another version"):
            Tab(device).open(LISTING, round=branch)
    assert Tab(device).open(LISTING, round=branch).round.game.record == record
