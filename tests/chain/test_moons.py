"""The higher moons, their costly gifts, and the daily Night."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from benchmarks.chain_night import has_three_stars
from teabreak.core.fields import DataError
from teabreak.core.record import Record
from teabreak.engine.replay import Replay
from teabreak.engine.twists import twist_of
from teabreak.games.chain import Shot
from teabreak.games.chain.listing import LISTING
from teabreak.games.chain.rules.night.gifts import BARGAINS, KINDS, Gift
from teabreak.games.chain.rules.night.night import Night
from teabreak.games.chain.rules.night.terms import MOONS
from tests.drivers.scenes.chain import TOP_MOON_MOVES, TOP_MOON_SEED

MONDAY = date(2027, 1, 4)
YEAR = [MONDAY + timedelta(days) for days in range(366)]
MISS = Shot(0, 0, 0)


def digest(nights):
    """Of all that these Nights deal, with every gift that changes a pond held."""
    dealt = []
    for night in nights:
        terms, seed, held = night.terms, night.seed, [*night.gifts, Gift.MOTH, *BARGAINS]
        dealt += [night.deal_id, night.goals.marks, [gift.value for gift in night.gifts]]
        for number in range(1, night.ponds + 1):
            pond = terms.pond(seed, number, held)
            dealt += [pond.target, pond.glow_radius, pond.glow_time, pond.shot_radius]
            dealt += [[(ball.x, ball.y, ball.vx, ball.vy) for ball in pond.balls]]
            dealt += [*map(tuple, pond.reeds), tuple(pond.current or ())]
            dealt += [gift.value for gift in terms.offers(seed, number)]
    return sha256(repr(dealt).encode()).hexdigest()[:16]


def test_no_moon_and_no_day_ever_changes():
    """Records hold only a seed, so a change here would spoil kept Nights and friends' links."""
    assert (
        digest(Night(seed, moon) for seed in range(3) for moon in range(1, 9)) == "f76d6f89a43dd1cb"
    )
    assert digest(map(Night.daily, YEAR)) == "f54098496a9d6244"


def test_a_recorded_night_at_the_top_moon_still_plays_the_same():
    record = Record("chain", Night(TOP_MOON_SEED, 8).record.setup, TOP_MOON_MOVES)
    night = LISTING.replay(record)
    assert [tally.burst for tally in night.tallies] == [11, 13, 14, 20, 27, 32, 35, 57]
    assert (night.status.outcome, night.status.stars, night.score) == ("won", 3, 7000)
    assert night.record == record


def test_each_moon_has_its_own_best_and_its_own_deal():
    nights = [LISTING.replay(Night(7, moon).record) for moon in range(1, 9)]
    assert [night.moon for night in nights] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert len({night.status.category for night in nights}) == 8
    assert len({night.deal_id for night in nights}) == 8


@pytest.mark.parametrize("setup", [{"moon": 9}, {"moon": 1}, {}, {"daily": -1}, {"daily": 10**6}])
def test_a_moon_or_a_day_that_does_not_exist_is_refused(setup):
    with pytest.raises(DataError):
        LISTING.replay(Record("chain", {"mode": "night", "rules": 2, "seed": 1, **setup}, ()))


def test_from_the_second_moon_each_new_kind_narrows_the_shot():
    builds = [], [Gift.MOTH], [Gift.MOTH, Gift.MOTH, Gift.HATCH], list(KINDS)
    assert [MOONS[0].pond(1, 8, held).shot_radius for held in builds] == [48] * 4
    assert [MOONS[1].pond(1, 8, held).shot_radius for held in builds] == [48, 44, 44, 16]


def test_one_miss_ends_a_night_at_the_top_moon():
    for moon, outcome in ((7, None), (8, "lost")):
        night = Night(TOP_MOON_SEED, moon)
        night.play_out(MISS)
        assert (night.misses, night.status.outcome) == (1, outcome)


def test_each_costly_gift_gives_and_takes_and_is_not_offered_again():
    terms = MOONS[3]
    plain = terms.pond(1, 6)
    swarm, blaze, ember = (terms.pond(1, 6, [gift]) for gift in BARGAINS)
    assert (swarm.balls[:-14], swarm.target) == (plain.balls, plain.target + 6)
    assert (blaze.glow_radius, blaze.glow_time) == (plain.glow_radius * 1.5, plain.glow_time / 2)
    assert (ember.glow_time, ember.shot_radius) == (plain.glow_time * 1.6, plain.shot_radius / 2)
    assert {gift for seed in range(60) for gift in terms.offers(seed, 3)} == set(Gift)
    later = {gift for seed in range(60) for gift in terms.offers(seed, 3, [Gift.BLAZE])}
    assert later == set(Gift) - {Gift.BLAZE}


def test_a_daily_starts_with_its_twist_and_climbs_through_the_week():
    nights = [Night.daily(day) for day in YEAR]
    assert [night.gifts[0].value for night in nights] == [
        twist_of("chain", day).name for day in YEAR
    ]
    assert len({night.deal_id for night in nights}) == len(YEAR)
    targets = [night.terms.pond(night.seed, 6).target for night in nights[:7]]
    assert targets == sorted(set(targets))


def test_misses_do_not_end_a_daily_and_earn_no_stars():
    night = Night.daily(MONDAY)
    while not night.is_over:
        night.pick(night.offers[0]) if night.offers else night.play_out(MISS)
    assert (len(night.tallies), night.status.outcome, night.status.stars) == (6, "lost", 0)
    assert LISTING.replay(night.record).status == night.status
    replay = Replay(night.script)
    while not replay.is_finished:
        replay.advance(0.23)
    assert replay.game.status == night.status


def test_three_stars_can_be_won_on_the_hardest_day():
    assert has_three_stars(Night.daily(YEAR[6]))
