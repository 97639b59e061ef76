"""Today's rounds and the streak."""

from dataclasses import replace
from datetime import timedelta

import pytest

from teabreak.engine.dailies import Dailies, DailyState
from tests.engine.devices import SUMS, TODAY, Device, Tab

TOTALS = replace(SUMS, id="totals")


def daily(device, listing=SUMS, days_ago=0):
    return Tab(device).open(listing, daily=(device.today - timedelta(days_ago)).isoformat())


def streak_after(days):
    """Each letter is a day up to today: played, or missed."""
    device = Device()
    for days_ago, day in zip(range(len(days) - 1, -1, -1), days, strict=True):
        device.today = TODAY - timedelta(days_ago)
        if day == "p":
            daily(device, TOTALS if days_ago % 2 else SUMS).play(1, 1, 1)
    return dailies(device).streak(TODAY)


def dailies(device):
    return Dailies(Tab(device).store, ["sums", "totals"])


def test_a_daily_is_new_then_started_then_done_and_its_first_finish_counts():
    device = Device()
    tab = daily(device)
    assert dailies(device).state("sums", TODAY) is DailyState.NEW
    tab.play(1)
    assert dailies(device).state("sums", TODAY) is DailyState.STARTED
    tab.play(1, 1).session.restart()
    tab.play(9, 9, 9)
    assert dailies(device).state("sums", TODAY) is DailyState.DONE
    assert dailies(device).result("sums", TODAY).score == 3
    assert dailies(device).next_game(TODAY) == "totals"


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("ppp", 3),
        ("ppp-", 3),
        ("ppp--", 3),
        ("ppp---", 0),
        ("pp-pp", 4),
        ("pp--p", 1),
        ("p-ppppp-p", 6),
        ("p-pppppp-p", 8),
    ],
)
def test_any_game_keeps_the_streak_and_one_missed_day_in_seven_is_forgiven(days, streak):
    assert streak_after(days) == streak


def test_a_past_day_does_not_mend_a_streak():
    device = Device()
    daily(device).play(1, 1, 1)
    daily(device, days_ago=1).play(1, 1, 1)
    assert dailies(device).state("sums", TODAY - timedelta(1)) is DailyState.DONE
    assert dailies(device).streak(TODAY) == 1


def test_a_streak_from_release_1_carries_over():
    old = '{"format":1,"data":{"category":"daily/2030-01-09","score":5,"details":{},"when":0}}'
    device = Device({"result/sums/a": old})
    daily(device, TOTALS).play(1, 2, 3)
    assert dailies(device).streak(TODAY) == 2
