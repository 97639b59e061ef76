from datetime import date
from statistics import median

import pytest

from benchmarks.daily.same import play, practised
from teabreak import Dice
from teabreak.games.same import TALL, Board, Deal, Recipe, Round, Scoring, daily_deal
from teabreak.games.same.rules import playouts
from teabreak.games.same.rules.deal import LESSON_SEEDS
from teabreak.games.same.rules.playouts import GoalSearch, goal_search, play_quickly
from teabreak.games.same.rules.round import play_line

DEALS = [
    TALL.deal(Dice(1)),
    Recipe(3, 3, 9).deal(Dice(1)),
    Recipe(6, 5, 3, Scoring.STANDARD).deal(Dice(1)),
    Recipe(30, 30, 3).deal(Dice(1)),
    Deal(Board.parse("1...\n12..\n221."), Scoring.TATHAM_1),
    Deal(Board.parse("112"), Scoring.TATHAM_2),
]


@pytest.mark.parametrize("deal", DEALS)
def test_a_game_that_the_search_played_earns_three_stars_by_the_rules(deal, monkeypatch):
    games = []

    def noted(*arguments):
        games.append(play_quickly(*arguments))
        return games[-1]

    monkeypatch.setattr(playouts, "play_quickly", noted)
    marks = GoalSearch(deal).finish()
    assert list(marks) == sorted(marks)
    for score, line in [*games[:4], max(games)]:
        played = play_line(deal, line)
        assert (played.is_over, played.score) == (True, score)
    assert played.status.stars == 3


def test_a_board_s_goals_never_change():
    deals = [TALL.deal(Dice(1)), daily_deal(date(2027, 1, 4)), daily_deal(date(2027, 1, 7))]
    assert [GoalSearch(deal).finish() for deal in deals] == [
        (2850, 3010, 3680),
        (4270, 5250, 7410),
        (150, 340, 1120),
    ]


def test_play_never_waits_for_the_goals_and_a_round_that_ends_first_gets_the_same():
    deal = TALL.deal(Dice(2))
    goal_search.cache_clear()
    game = play_line(deal, deal.proof[:-1])
    assert game.work_on_goals()
    assert (game.goals, game.status.stars) == (None, None)
    game.play(*deal.proof[-1])
    marks = GoalSearch(deal).finish()
    assert game.status.stars == sum(game.score >= mark for mark in marks)
    assert game.restart().goals.marks == marks


@pytest.mark.parametrize("recipe", LESSON_SEEDS)
def test_saving_a_colour_on_the_first_board_makes_a_large_group_and_earns_a_star(recipe):
    deal, dice = recipe.deal(Dice(LESSON_SEEDS[recipe])), Dice(1)
    games = [play(deal, practised, dice) for _ in range(20)]
    assert median(max(len(move.group) for move in game.moves) for game in games) >= 16
    assert sum(game.status.stars > 0 for game in games) >= 17


def test_a_board_with_no_move_earns_no_star():
    game = Round(Deal(Board.parse("12")))
    assert (game.goals, game.status.stars) == (None, 0)
