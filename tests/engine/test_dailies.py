"""Today's rounds, the streak and the shared text."""

from dataclasses import replace
from datetime import timedelta

from teabreak.engine.dailies import Dailies, DailyState
from tests.engine.devices import TODAY, Device, Sums, Tab


class Totals(Sums):
    id = "totals"

    @property
    def status(self):
        return replace(super().status, picture="🟩🟩⬜")


def daily(device, rules=Sums, days_ago=0):
    return Tab(device, rules).open(rules, daily=(device.today - timedelta(days_ago)).isoformat())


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


def test_any_game_keeps_the_streak_and_a_past_day_does_not_mend_it():
    device = Device()
    for days_ago, rules in ((3, Sums), (1, Totals), (0, Sums)):
        device.today = TODAY - timedelta(days_ago)
        daily(device, rules).play(1, 1, 1)
    daily(device, days_ago=2).play(1, 1, 1)
    assert dailies(device).state("sums", TODAY - timedelta(2)) is DailyState.DONE
    assert [dailies(device).streak(TODAY + timedelta(later)) for later in range(3)] == [2, 2, 0]


def test_a_streak_from_release_1_carries_over_into_the_shared_text():
    old = '{"format":1,"data":{"category":"daily/2030-01-09","score":5,"details":{},"when":0}}'
    device = Device({"result/sums/a": old})
    daily(device, Totals).play(1, 2, 3)
    helped = daily(device)
    helped.round.mark_helped()
    helped.play(9, 9, 9)
    assert dailies(device).share_text(TODAY, {"sums": "Sums", "totals": "Totals"}) == (
        "🍵 Teabreak 2030-01-10 🔥2\n✅ Sums 27 💡\n🟩🟩⬜ Totals 6"
    )
