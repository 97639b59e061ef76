from datetime import date

from teabreak import Dice
from teabreak.games.same import SMALL, Board, Deal, Recipe, Round, Scoring, daily_deal

DAY = date(2026, 3, 1)


def test_the_stored_names_of_categories_never_change():
    deals = [
        SMALL.deal(Dice(1)),
        Recipe(9, 7, 4, Scoring.STANDARD).deal(Dice(1)),
        Deal(Board.parse("112\n332")),
    ]
    assert [Round(deal).status.category for deal in deals] == [
        "small",
        "custom/9×7×4/standard",
        "board/f293c16b/classic",
    ]


def test_a_days_board_competes_only_with_itself_unless_it_is_played_as_the_daily():
    deal = daily_deal(DAY)
    assert Round(deal).status.category == Round(Deal(deal.board)).status.category


def test_a_round_that_release_1_marked_as_hinted_is_still_helped():
    played = Round(daily_deal(DAY))
    played.hinted = True
    assert Round.replay(played.record).status.is_helped


def test_a_round_stays_begun_when_every_move_is_taken_back():
    game = Round(Deal(Board.parse("112\n332")))
    assert not game.status.is_played
    game.play(0, 0)
    game.undo()
    assert (game.status.is_played, game.score) == (True, 0)


def test_help_with_the_daily_board_counts_when_that_board_is_imported():
    deal = daily_deal(DAY)
    assert Round(deal).deal_id == Round(Deal(deal.board)).deal_id
    assert Round(deal).deal_id != Round(Deal(deal.board, Scoring.STANDARD)).deal_id
