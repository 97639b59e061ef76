"""Stars, totals and open levels follow from the results that are kept."""

from teabreak import Dice
from teabreak.core.scores import Result
from teabreak.games.chain import EXPERT, JOURNEY, LevelMode, Round, Shot
from teabreak.games.chain.level_history import LevelHistory


def test_a_new_player_has_only_the_first_level_of_each_mode():
    history = LevelHistory([])
    assert [history.furthest(mode) for mode in LevelMode] == [JOURNEY[0], EXPERT[0]]
    assert history.total(LevelMode.JOURNEY) == history.total_stars(LevelMode.JOURNEY) == 0


def test_a_win_earns_its_stars_and_opens_the_next_level_of_its_own_mode():
    won = Round.played(JOURNEY[4].deal(Dice(1)), Shot(400, 250, 60)).status
    history = LevelHistory([Result(won.category, won.score, won.details)])
    assert (history.stars(JOURNEY[4]), history.total(LevelMode.JOURNEY)) == (2, 880)
    assert [history.furthest(mode) for mode in LevelMode] == [JOURNEY[5], EXPERT[0]]


def test_the_total_counts_each_level_once_at_its_best():
    history = LevelHistory(
        [
            Result("journey-1", 300, {"stars": 1}),
            Result("journey-1", 200, {"stars": 3}),
            Result("journey-20", 50, {"stars": 2}),
        ]
    )
    assert (history.total(LevelMode.JOURNEY), history.total_stars(LevelMode.JOURNEY)) == (350, 5)
    assert history.furthest(LevelMode.JOURNEY) == JOURNEY[-1]


def test_a_win_with_damaged_details_is_still_a_win():
    for details in ({}, {"stars": "many"}, {"stars": 99}):
        assert LevelHistory([Result("expert-2", 10, details)]).stars(EXPERT[1]) == 1


def win(category):
    return Result(category, 100, outcome="won")


def miss(category):
    return Result(category, 100, outcome="lost", is_ranked=False)


def test_a_miss_or_a_challenge_earns_nothing():
    history = LevelHistory([miss("journey-3"), win("challenge/abc")])
    assert (history.total(LevelMode.JOURNEY), history.furthest(LevelMode.JOURNEY)) == (
        0,
        JOURNEY[0],
    )


def test_the_player_is_after_their_latest_win_or_at_their_latest_miss():
    history = LevelHistory([win("journey-9"), win("journey-2"), miss("expert-4")])
    assert [history.place(), history.place(LevelMode.JOURNEY)] == [EXPERT[3], JOURNEY[2]]
    assert LevelHistory([win("expert-12")]).place() == EXPERT[-1]


def test_the_game_opens_on_a_night_once_three_different_journey_levels_are_won():
    two = [win("journey-1"), win("journey-2"), win("journey-2"), win("expert-1"), miss("journey-3")]
    assert not LevelHistory(two).leads_to_night
    assert LevelHistory([*two, win("journey-3"), miss("journey-4")]).leads_to_night


def test_each_dawn_opens_the_next_moon_but_not_a_daily_or_a_challenge():
    lost = Result("night-2", 900, {"ponds": 6}, outcome="lost")
    history = LevelHistory([win("night"), lost, win("daily/2027-01-04"), win("challenge/abc")])
    assert (history.moon, history.furthest_moon, history.moon_stars(2)) == (2, 2, 2)
    history = LevelHistory([win("night-8"), lost])
    assert (history.moon, history.furthest_moon) == (2, 8)
    history = LevelHistory([lost])  # which an address opened
    assert (history.moon, history.furthest_moon) == (1, 1)


def test_help_is_offered_after_three_misses_in_a_row_at_one_level():
    misses = [miss("expert-1")] * 2
    assert LevelHistory([*misses, win("journey-1"), miss("expert-1")]).is_stuck(EXPERT[0])
    assert not LevelHistory([*misses, win("expert-1"), *misses]).is_stuck(EXPERT[0])
    assert not LevelHistory([*misses, miss("expert-2")]).is_stuck(EXPERT[0])
