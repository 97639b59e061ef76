"""One shot, the chain that follows, and the record of both."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak import DataError, Dice, Record
from teabreak.games.chain import JOURNEY, Layout, LevelMode, Round, Shot
from teabreak.games.chain.rules.blast import Swell
from teabreak.games.chain.rules.field import Ball

# Three balls in a row, each within reach of the last, and one far away.
ROW = Layout(
    LevelMode.JOURNEY,
    1,
    (2, 3, 4),
    Swell(40),
    tuple(Ball(x, 100, 0, 0, 5) for x in (220, 140, 180, 700)),
)
SMALL = """{"game": "chain", "inputs": [[300, 200, 45]], "setup": {
    "mode": "expert", "level": 1, "goals": [1, 2, 3], "blast": [70, 45, 45, 30],
    "balls": [[100, 100, 60, 30, 5, 0], [500, 300, -40, -25, 9, 3], [700, 50, 20, 50, 3, 5]]}}"""


def test_a_ball_scores_ten_times_its_depth_and_knows_what_burst_it():
    attempt = Round.played(ROW, Shot(100, 100, 0))
    links = [(blast.cause.x, blast.x, blast.points) for blast in attempt.blasts[1:]]
    assert links == [(100, 140, 10), (140, 180, 20), (180, 220, 30)]
    assert (attempt.burst, attempt.score, attempt.stars, attempt.is_won) == (3, 60, 2, True)


def test_the_chain_plays_out_after_the_target_is_met():
    attempt = Round(ROW)
    attempt.shoot(100, 100)
    while not attempt.is_won:
        attempt.advance()
    assert (attempt.burst, attempt.is_over) == (2, False)
    attempt.finish()
    assert (attempt.burst, attempt.is_over) == (3, True)


def test_a_shot_at_nothing_loses_after_one_blast():
    attempt = Round.played(ROW, Shot(400, 400, 10))
    assert (attempt.tick, attempt.score, attempt.stars, attempt.is_won) == (130, 0, 0, False)


def test_there_is_one_shot_and_it_lands_in_the_field():
    attempt = Round(ROW)
    with pytest.raises(ValueError, match="no chain"):
        attempt.finish()
    with pytest.raises(ValueError, match="backwards"):
        attempt.advance(-1)
    for x in (801, float("nan")):
        with pytest.raises(ValueError, match="outside the field"):
            attempt.shoot(x, 0)
    attempt.shoot(800, 500)
    with pytest.raises(ValueError, match="one shot"):
        attempt.shoot(1, 1)


def test_the_order_of_the_balls_does_not_change_the_outcome():
    layout, shot = JOURNEY[9].deal(Dice(3)), Shot(400, 250, 30)
    forwards = Round.played(layout, shot)
    backwards = Round.played(replace(layout, balls=layout.balls[::-1]), shot)
    assert forwards.burst > 10
    assert set(forwards.blasts) == set(backwards.blasts)


@settings(max_examples=15)
@given(
    st.sampled_from(JOURNEY),
    st.integers(),
    st.builds(Shot, st.integers(0, 800), st.integers(0, 500), st.integers(0, 2**40)),
)
def test_a_record_replays_to_the_same_chain_however_long_the_wait(level, seed, shot):
    attempt = Round.played(level.deal(Dice(seed)), shot)
    record = Record.from_json(json.loads(json.dumps(attempt.record.to_json())))
    again = Round.replay(record)
    assert (again.layout, again.blasts, again.is_over) == (attempt.layout, attempt.blasts, True)
    fresh = Round.replay(record.from_the_start())
    assert (fresh.layout, fresh.tick, fresh.is_over) == (attempt.layout, 0, False)


def test_a_stored_record_keeps_its_outcome():
    stored = json.loads(Path(__file__).with_name("recorded.json").read_text())
    attempt = Round.replay(Record.from_json(stored))
    assert (attempt.burst, attempt.score, attempt.tick) == (18, 880, 744)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("mode", "easy"),
        ("level", 13),
        ("goals", [3, 2, 1]),
        ("goals", [1, 2, 4]),
        ("blast", [70, 45, 10**9, 30]),
        ("blast", [70, 0, 45, 30]),
        ("balls", []),
        ("balls", [[100, 100, 1, 1, 5, 0]] * 151),
        ("balls", [[2, 100, 1, 1, 5, 0]] * 3),
        ("balls", [[100, 100, 9000, 1, 5, 0]] * 3),
        ("inputs", [[1, 1, 1], [2, 2, 2]]),
        ("inputs", [[1, 1, -1]]),
        ("inputs", [[801, 1, 1]]),
        ("game", "pairs"),
    ],
)
def test_an_impossible_record_is_refused_by_name(name, value):
    fields = json.loads(SMALL)
    (fields if name in fields else fields["setup"])[name] = value
    with pytest.raises(DataError, match=name):
        Round.replay(Record.from_json(fields))


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 900) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=6),
)


@settings(max_examples=60)
@given(st.sampled_from(["mode", "level", "goals", "blast", "balls"]), junk)
def test_a_garbled_record_is_refused_or_played_but_never_crashes(name, value):
    record = Record.from_json(json.loads(SMALL))
    for garbled in (
        replace(record, setup={**record.setup, name: value}),
        replace(record, inputs=(value,)),
    ):
        try:
            attempt = Round.replay(garbled)
        except DataError:
            continue
        assert attempt.is_over
