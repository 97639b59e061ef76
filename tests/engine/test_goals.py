from datetime import date, timedelta

import pytest

from teabreak.engine.goals import Goals
from teabreak.engine.twists import TWISTS, twist_of


@pytest.mark.parametrize(
    ("marks", "reached", "stars", "aim", "share"),
    [
        ((100, 200, 400), -5, 0, 1, 0),
        ((100, 200, 400), 50, 0, 1, 1 / 6),
        ((100, 200, 400), 300, 2, 3, 5 / 6),
        ((100, 200, 400), 900, 3, 3, 1),
        ((100, 100, 100), 100, 3, 3, 1),
        ((30, 20, 10), 4, 3, 3, 1),
        ((30, 20, 10), 15, 2, 2, 5 / 6),
        ((30, 20, 10), 31, 0, 1, 0),
    ],
)
def test_stars_and_the_next_goal(marks, reached, stars, aim, share):
    goals = Goals(marks, reached, "{goal}")
    assert (goals.stars, goals.aim, goals.share) == (stars, aim, pytest.approx(share))


def test_no_days_set_of_twists_comes_back_within_a_year():
    last_seen = {}
    for day in (date(2026, 1, 1) + timedelta(n) for n in range(3000)):
        twists = tuple(twist_of(game, day) for game in TWISTS)
        assert (day - last_seen.get(twists, date.min)).days > 366
        last_seen[twists] = day
