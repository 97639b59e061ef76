from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.same_deals import measure
from teabreak import Dice
from teabreak.core.names import fingerprint
from teabreak.games.same import CLASSIC, SMALL, TOURNAMENT, Recipe, Round, Scoring, daily_deal
from teabreak.games.same.rules.deal import Kind
from teabreak.games.same.rules.round import play_line

MONDAY = date(2027, 1, 4)


def assert_proof_clears(deal):
    played = Round(deal)
    for move in deal.proof:
        played.play(*move)
    assert len(played.board) == 0


@settings(max_examples=60)
@given(st.integers(3, 30), st.integers(3, 30), st.integers(2, 9), st.integers())
def test_every_deal_is_full_and_its_proof_clears_it(width, height, colours, seed):
    deal = Recipe(width, height, colours).deal(Dice(seed))
    assert [len(column) for column in deal.board.columns] == [height] * width
    assert {colour for column in deal.board.columns for colour in column} <= {
        *range(1, colours + 1)
    }
    assert_proof_clears(deal)


@pytest.mark.parametrize("size", [(30, 30, 9), (30, 30, 2), (3, 3, 9), (3, 30, 9), (30, 3, 2)])
def test_the_extreme_sizes_can_be_cleared(size):
    assert_proof_clears(Recipe(*size).deal(Dice(0)))


@pytest.mark.parametrize("recipe", [SMALL, CLASSIC])
def test_clearable_boards_look_like_random_ones(recipe):
    dice = Dice(7)
    dealt = measure([recipe.deal(dice).board for _ in range(80)], recipe.colours)
    chance = Recipe(recipe.width, recipe.height, recipe.colours, clearable=False)
    random = measure([chance.deal(dice).board for _ in range(200)], recipe.colours)
    assert dealt.group_size == pytest.approx(random.group_size, rel=0.06)
    assert dealt.share_grouped == pytest.approx(random.share_grouped, rel=0.06)
    assert max(dealt.row_bias, dealt.column_bias, dealt.colour_bias) < 0.25


def test_a_tournament_board_is_left_to_chance():
    deal = TOURNAMENT.deal(Dice(1))
    assert (len(deal.board), deal.scoring, deal.proof) == (225, Scoring.STANDARD, ())


@pytest.mark.parametrize("size", [(2, 5, 3), (5, 31, 3), (5, 5, 1), (5, 5, 10)])
def test_a_recipe_outside_the_limits_is_refused(size):
    with pytest.raises(ValueError, match="a board has"):
        Recipe(*size)


def test_each_weekday_has_its_twist_on_a_tall_board_that_can_be_cleared():
    week = [daily_deal(MONDAY + timedelta(days)) for days in range(7)]
    counts = [sorted(deal.board.count_colours().values()) for deal in week]
    assert [len(each) for each in counts] == [3, 4, 4, 4, 5, 5, 6]
    assert counts[1][-1] >= 1.5 * counts[1][-2]
    assert counts[4][1] >= 1.5 * counts[4][0]
    assert [deal.scoring.clearing_bonus for deal in week] == [0, 0, 0, 1000, 0, 0, 0]
    for deal in week:
        assert (deal.board.width, deal.board.height) == (8, 12)
        assert_proof_clears(deal)


def test_a_year_of_daily_boards_never_changes():
    year = [Round(daily_deal(MONDAY + timedelta(days))).deal_id for days in range(365)]
    assert (len(set(year)), fingerprint(" ".join(year))) == (365, "313dc568da0e5b4f")


def test_a_daily_round_from_when_the_board_was_a_classic_one_still_replays():
    old = replace(CLASSIC.deal(Dice("same 2026-03-01")), kind=Kind.DAILY, day=date(2026, 3, 1))
    assert str(old.board).splitlines()[::11] == ["455142344514", "144233222523"]
    played = Round.replay(play_line(old, old.proof).record)
    assert (played.deal, played.status.outcome) == (old, "won")
