import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak import DataError, Dice, Record
from teabreak.games.same import (
    TOURNAMENT,
    Board,
    Deal,
    IllegalMoveError,
    Round,
    Scoring,
    Verdict,
    daily_deal,
)

SETUP = {"board": "112/332", "scoring": "standard", "proof": "000000", "kind": "custom"}
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 3)
    | st.floats()
    | st.text("012/.unohd", max_size=8),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)


def state(played):
    return played.deal, played.moves, played.score, played.can_redo, played.hinted


def test_a_stored_record_keeps_its_meaning():
    played = Round.replay(Record("same", SETUP, ("hint", [0, 0], [0, 0], [0, 0], "undo")))
    assert (str(played.board), played.score, played.hinted) == ("2..\n2..", 0, True)
    played.redo()
    assert (played.score, played.verdict) == (1000, Verdict.CLEARED)


def test_undo_after_the_last_move_takes_back_the_bonus_and_the_verdict():
    played = Round(Deal(Board.parse("1111"), Scoring.STANDARD))
    played.play(0, 0)
    assert (played.score, played.is_over) == (1004, True)
    played.undo()
    assert (played.score, played.verdict, len(played.board)) == (0, None, 4)


def test_only_a_different_move_forgets_what_could_be_redone():
    played = Round.replay(Record("same", SETUP, ([0, 0], [0, 0], "undo", "undo")))
    played.play(1, 0)
    assert played.can_redo
    played.play(2, 0)
    assert not played.can_redo


@pytest.mark.parametrize("act", [lambda r: r.play(2, 0), Round.undo, Round.redo])
def test_an_impossible_action_changes_nothing(act):
    played = Round(Deal(Board.parse("112")))
    with pytest.raises(IllegalMoveError):
        act(played)
    assert played.record.inputs == ()


def test_there_are_five_verdicts_by_balls_left():
    verdicts = [Verdict.of(left).name for left in (0, 1, 9, 10, 29, 30, 49, 50, 900)]
    assert verdicts == ["CLEARED", "CLOSE", "CLOSE", "GOOD", "GOOD", "FAIR", "FAIR", "POOR", "POOR"]


@given(st.integers(), st.text("pppurh", max_size=40))
def test_any_play_resumes_exactly_from_its_record(seed, actions):
    dice = Dice(seed)
    played = Round(TOURNAMENT.deal(dice))
    for action in actions:
        if action == "p":
            played.play(*dice.choice(dice.choice(played.board.groups()).cells))
        elif action == "u" and played.can_undo:
            played.undo()
        elif action == "r" and played.can_redo:
            played.redo()
        played.hinted |= action == "h"
    resumed = Round.replay(Record.from_json(json.loads(json.dumps(played.record.to_json()))))
    assert state(resumed) == state(played)
    while played.can_redo:
        assert resumed.redo() == played.redo()


def test_a_daily_round_remembers_its_date_and_proof():
    deal = daily_deal(date(2026, 3, 1))
    assert Round.replay(Round(deal).record).deal == deal


@pytest.mark.parametrize(
    "change",
    [
        {"board": "aab/ccb"},
        {"board": "112/33"},
        {"board": "112/3.2", "proof": ""},
        {"board": "..", "proof": ""},
        {"board": "1" * 31, "proof": ""},
        {"proof": "00"},
        {"proof": "00000000"},
        {"proof": "0z"},
        {"scoring": "s3"},
        {"kind": "daily", "day": "2026-02-30"},
    ],
)
def test_an_altered_setup_is_refused(change):
    with pytest.raises(DataError):
        Round.replay(Record("same", SETUP | change))


@pytest.mark.parametrize("inputs", [["undo"], [[9, 9]], [[0]], [[True, 0]], ["hint"] * 1000])
def test_impossible_inputs_are_refused(inputs):
    with pytest.raises(DataError, match="inputs"):
        Round.replay(Record("same", SETUP, tuple(inputs)))


@given(st.dictionaries(st.sampled_from([*SETUP, "day"]), JSON, max_size=1), st.lists(JSON))
def test_a_garbled_record_gives_a_round_or_a_data_error(change, inputs):
    try:
        played = Round.replay(Record("same", SETUP | change, tuple(inputs)))
    except DataError:
        return
    assert state(Round.replay(played.record)) == state(played)
