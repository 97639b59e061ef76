import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak.core.fields import DataError, dump_json
from teabreak.core.record import Record
from teabreak.games.leaves import AutoPlayer, Difficulty, Onset, Round
from teabreak.games.leaves.rules.packing import pack, unpack
from tests.mutations import read_either

SONG = [Onset(n / 4, n % 7 / 7) for n in range(1, 16)]

coordinates = st.floats(-200, 1200)
ticks = st.lists(st.tuples(coordinates, coordinates, st.booleans()), max_size=7)


def state(played):
    counts = (played.tick, played.score, played.caught, played.missed, played.best_combo)
    return counts, played.pointer, played.canopy.grown, played.is_over


def through_text(record):
    return Record.from_json(json.loads(dump_json(record.to_json())))


@pytest.fixture(scope="module")
def finished():
    played = Round.new(SONG, 4, seed=9)
    AutoPlayer(played).play()
    return played.record


@settings(max_examples=20)
@given(st.sampled_from(Difficulty), st.lists(st.tuples(ticks, st.integers(1, 60)), max_size=12))
def test_any_play_replays_to_the_same_state(difficulty, play):
    played = Round.new(SONG, 4, difficulty, seed=len(play))
    for moves, wait in play:
        for x, y, jump in moves:
            played.steer(x, y, jump=jump)
        for _ in range(wait):
            played.step()
    again = Round.replay(through_text(played.record))
    assert state(again) == state(played)
    assert again.record == played.record
    assert again.deal == played.deal


def test_a_record_from_the_start_is_the_same_deal_unplayed(finished):
    again = Round.replay(finished.from_the_start())
    assert again.tick == 0
    AutoPlayer(again).play()
    assert again.record == finished


def test_a_pointer_that_never_rests_costs_about_three_letters_a_tick(beat):
    played = Round.new(beat(8, 30), 30, Difficulty.HARD, seed=1)
    AutoPlayer(played).play()
    assert len(dump_json(played.record.inputs)) < 3.2 * played.tick


def test_the_deal_of_a_fifteen_minute_song_is_small(beat):
    assert len(dump_json(Round.new(beat(8, 900), 900, seed=1).record.setup)) < 16_100


def test_a_record_of_the_first_format_still_plays():
    recorded = json.loads(Path(__file__).with_name("recorded.json").read_text())
    played = Round.replay(Record.from_json(recorded))
    assert (played.score, played.caught, played.missed, played.best_combo) == (949, 19, 1, 13)
    assert played.is_won


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("difficulty", "cruel"),
        ("tuning", {}),
        ("branches", "A"),
        ("leaves", ""),
        ("leaves", "é"),
        ("cues", pack([(5, 9)])),
        ("cues", pack([(9999, 1)])),
        ("song_ticks", 10**9),
        ("at_stake", 0),
        ("seed", None),
    ],
)
def test_a_damaged_deal_is_refused(finished, name, value):
    with pytest.raises(DataError):
        Round.replay(Record("leaves", {**finished.setup, name: value}))


@pytest.mark.parametrize(
    "inputs",
    [
        (5,),
        (10**9, ""),
        (5, "g"),
        (5, "gggggA"),
        (5, pack([(0, 600, 0)])),
        (5, pack([(10, 1, 0)])),
        (5, pack([(0, 1, 0)] * 5)),
    ],
)
def test_impossible_moves_are_refused(finished, inputs):
    with pytest.raises(DataError, match="inputs"):
        Round.replay(Record("leaves", finished.setup, inputs))


def test_play_after_the_end_and_another_game_are_refused(finished):
    played, moves = finished.inputs
    with pytest.raises(DataError, match="inputs"):
        Round.replay(Record("leaves", finished.setup, (played + 1, moves)))
    with pytest.raises(DataError, match="game"):
        Round.replay(Record("pairs", finished.setup))


@settings(max_examples=40)
@given(
    st.sampled_from(["leaves", "cues", "branches"]),
    st.integers(0, 60),
    st.text("Ag_4z", max_size=4),
)
def test_altered_text_replays_or_is_refused_and_nothing_else(finished, name, place, letters):
    text = finished.setup[name]
    setup = {**finished.setup, name: text[:place] + letters + text[place + len(letters) :]}
    altered = Record("leaves", setup, finished.inputs)
    assert read_either(Round.replay, altered, finished, DataError).tick == finished.inputs[0]


@given(st.lists(st.lists(st.integers(-500_000, 500_000), min_size=2, max_size=2)))
def test_packed_numbers_come_back(rows):
    assert unpack(pack(rows), "rows", [(-500_000, 500_000)] * 2, len(rows)) == rows
