"""What holds however a round is played, and whatever a record contains."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak.core.fields import DataError
from teabreak.core.record import Record
from teabreak.engine.replay import Replay
from teabreak.games.pairs import CardState, Deal, Flip, Opponent, Phase, Round, Rules
from teabreak.games.pairs.rules.deal import SIZES
from teabreak.games.pairs.rules.decks import PICTURES
from tests.mutations import read_either

WAITS = st.sampled_from([0, 0, 0, 1, 100, 499, 500, 1499, 1500, 4000])
CLICKS = st.lists(st.tuples(WAITS, st.integers(0, 35)), min_size=5, max_size=60)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("abskip", max_size=5),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
VERSION_1 = {
    "game": "pairs",
    "setup": {
        "deck": "animals",
        "pictures": ["fox", "owl"],
        "columns": 2,
        "cards": "abba",
        "gentle": False,
        "opponent": "nobody",
        "preview": 3000,
        "clock": 20000,
        "look": 1500,
        "stars": [2, 4],
    },
    "inputs": [[900, "skip"], [500, 0], [400, 1], [700, 2], [300, 1], [600, 0], [500, 3]],
}


@st.composite
def rounds(draw):
    size = draw(st.sampled_from(SIZES)).turned(upright=draw(st.booleans()))
    opponent = draw(st.just(Opponent.NOBODY) | st.sampled_from(Opponent))
    rules = Rules.for_size(size, gentle=draw(st.booleans()), opponent=opponent)
    game = Round(Deal.shuffled(PICTURES, size, seed=draw(st.integers(0, 999))), rules)
    if draw(st.booleans()):
        game.skip_preview()
    return game


def cards(game, state):
    return [card for card in range(game.deal.size.cards) if game.state(card) is state]


def click(game, wait, card):
    game.wait(wait)
    game.flip(card % game.deal.size.cards)


def seen(game):
    return str(game), game.phase, game.turn, game.piles, game.moves, game.played_ms, game.score


@settings(max_examples=200)
@given(rounds(), CLICKS)
def test_no_clicks_leave_three_cards_up_or_one_stuck(game, clicks):
    for wait, card in clicks:
        click(game, wait, card)
        assert game.phase is Phase.PREVIEW or len(cards(game, CardState.UP)) <= 2
        matched = [game.deal.cards[card] for card in cards(game, CardState.MATCHED)]
        assert sorted(matched) == sorted(2 * [picture for pile in game.piles for picture in pile])
    game.skip_preview()
    game.wait(game.rules.look_ms)
    while game.is_computers_turn:
        game.wait(1000)
    game.wait(game.rules.look_ms)
    if game.is_over:
        return
    waiting = cards(game, CardState.UP)
    assert len(waiting) <= 1
    while not game.is_over:
        first = waiting.pop() if waiting else cards(game, CardState.DOWN)[0]
        game.flip(first)
        picture = game.deal.cards[first]
        (twin,) = (card for card in cards(game, CardState.DOWN) if game.deal.cards[card] == picture)
        assert game.flip(twin) is Flip.MATCH
    assert game.phase is Phase.CLEARED


@given(rounds(), CLICKS, CLICKS, WAITS)
def test_a_round_resumes_exactly_and_goes_on_alike(game, before, after, last_wait):
    for wait, card in before:
        click(game, wait, card)
    game.wait(last_wait)
    resumed = Round.replay(Record.from_json(json.loads(json.dumps(game.record.to_json()))))
    for wait, card in after:
        assert seen(resumed) == seen(game)
        click(game, wait, card)
        click(resumed, wait, card)
    assert resumed.record == game.record


@settings(max_examples=30)
@given(rounds(), CLICKS, st.sampled_from([7, 17, 33]))
def test_the_length_of_a_frame_changes_nothing(game, clicks, frame_ms):
    framed = Round.replay(game.record)
    for wait, card in clicks:
        click(game, wait, card)
        for _ in range(wait // frame_ms):
            framed.wait(frame_ms)
        click(framed, wait % frame_ms, card)
    assert framed.record == game.record


@settings(max_examples=50)
@given(rounds(), CLICKS, st.sampled_from([0, 400_000]))
def test_watching_a_round_ends_where_it_ended(game, clicks, last_wait):
    for wait, card in clicks:
        click(game, wait, card)
    game.wait(last_wait)
    replay = Replay(game.script)
    while not replay.is_finished:
        replay.advance(0.17)
    assert replay.game.record == game.record


def test_a_record_of_the_first_format_still_replays():
    game = Round.replay(Record.from_json(VERSION_1))
    assert (game.phase, game.moves, game.stars, game.score) == (Phase.CLEARED, 3, 2, 275)
    assert game.record.to_json() == VERSION_1


@pytest.mark.parametrize(
    "inputs",
    [
        [[0, 0]],
        [[0, "skip"], [0, "skip"]],
        [[3000, 0], [0, 0]],
        [[3000, 4]],
        [[3000, True]],
        [[-1]],
        [[23_000, 0]],
        [*VERSION_1["inputs"], [5]],
        [[0]] * 50_001,
    ],
)
def test_a_record_of_impossible_play_is_refused(inputs):
    with pytest.raises(DataError, match="inputs"):
        Round.replay(Record("pairs", VERSION_1["setup"], tuple(inputs)))


@pytest.mark.parametrize("field", VERSION_1["setup"])
def test_a_record_that_lacks_a_field_is_refused(field):
    setup = {name: value for name, value in VERSION_1["setup"].items() if name != field}
    with pytest.raises(DataError, match=field):
        Round.replay(Record("pairs", setup))


@settings(max_examples=400)
@given(
    st.dictionaries(st.sampled_from(list(VERSION_1["setup"])), JSON, max_size=1),
    st.lists(JSON | st.sampled_from(VERSION_1["inputs"]), max_size=4),
)
def test_a_garbled_record_is_refused_or_plays(changes, inputs):
    garbled = Record("pairs", VERSION_1["setup"] | changes, tuple(inputs))
    game = read_either(Round.replay, garbled, Record.from_json(VERSION_1), DataError)
    assert seen(Round.replay(game.record)) == seen(game)


def test_the_recorded_round_keeps_its_result():
    recorded = json.loads(Path(__file__).with_name("recorded.json").read_bytes())
    game = Round.replay(Record.from_json(recorded))
    assert (game.moves, game.stars, game.score) == (16, 2, 970)
