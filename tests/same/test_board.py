import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak import Dice
from teabreak.games.same import Board, Deal, IllegalMoveError, Round, Scoring
from teabreak.games.same.rules.dealing import random_board


def test_balls_that_touch_only_at_a_corner_are_no_group():
    assert Board.parse("12\n21").groups() == ()


@pytest.mark.parametrize("cell", [(2, 1), (2, 0), (-1, 0), (0, -1), (3, 0), (0, 2)])
def test_a_lone_ball_an_empty_cell_and_the_outside_have_no_group(cell):
    assert Board.parse("11.\n112").group_at(*cell) is None


def test_balls_fall_and_empty_columns_close_to_the_left():
    board = Board.parse("1324\n1225\n1231")
    assert str(board.remove(board.group_at(1, 0))) == "1..4\n1..5\n1331"
    assert str(board.remove(board.group_at(0, 0))) == "324.\n225.\n231."


def test_only_a_whole_group_of_this_board_can_be_removed():
    board = Board.parse("111")
    for group in None, Board.parse("112").group_at(0, 0):
        with pytest.raises(IllegalMoveError):
            board.remove(group)


@pytest.mark.parametrize(
    ("scoring", "two", "ten", "bonus"),
    [("classic", 40, 600, 0), ("standard", 0, 64, 1000), ("s1", 1, 81, 0), ("s2", 0, 64, 0)],
)
def test_points(scoring, two, ten, bonus):
    rule = Scoring(scoring)
    assert (rule.points(2), rule.points(10), rule.clearing_bonus) == (two, ten, bonus)


@given(st.integers(1, 8), st.integers(1, 8), st.integers(2, 5), st.integers())
def test_groups_hold_exactly_the_balls_that_have_a_matching_neighbour(width, height, colours, seed):
    dice = Dice(seed)
    board = random_board(width, height, colours, dice)
    while groups := board.groups():
        matched = [
            (x, y)
            for x, y in board.cells()
            if board.colour_at(x, y)
            in [board.colour_at(*c) for c in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]]
        ]
        assert sorted(cell for group in groups for cell in group) == matched
        group = dice.choice(groups)
        kept = [board.colour_at(*cell) for cell in board.cells() if cell not in group]
        board = board.remove(group)
        assert [colour for column in board.columns for colour in column] == kept
        assert all(board.columns)


def test_the_known_games_replay_to_their_published_scores(shared_data):
    folder = shared_data / "samegame"
    games = [json.loads(line) for line in (folder / "known_games.jsonl").read_text().splitlines()]
    assert len(games) == 40
    for game in games:
        board = Board.parse((folder / "standard" / f"{game['position']:02}.txt").read_bytes())
        played = Round(Deal(board, Scoring.STANDARD))
        for move in game["moves"]:
            played.play(*move)
        assert (played.score, played.is_over) == (game["score"], True)
