"""A backup may be well formed and still hold values that no play gives."""

import json

import pytest

from teabreak.core.edits import LATEST
from teabreak.engine.dailies import Dailies
from teabreak.engine.documents import RECORDS, RESULTS, ROUNDS, SET_ASIDE
from tests.engine.devices import TODAY, Device, Tab


def backup_with(prefix, **fields):
    device = Device()
    Tab(device).open(daily=str(TODAY)).play(1, 2, 3)
    (key,) = (key for key in device.texts if key.startswith(prefix))
    document = json.loads(device.texts[key])
    document["data"] |= fields
    return key, device.texts | {key: json.dumps(document)}


def assert_play_goes_on(device):
    tab = Tab(device).open(seed="1").play(9, 9, 9).open(seed="2").play(7)
    later = Tab(device).open()
    assert later.round.game.digits == [7]
    assert later.session.results.best("sums").score == 27
    assert Dailies(later.store, ["sums"]).streak(TODAY) <= 1
    assert tab.warnings == later.warnings == []


@pytest.mark.parametrize(
    ("prefix", "fields"),
    [
        *(
            (prefix, {name: time})
            for prefix in (ROUNDS, RESULTS)
            for name in ("when", "order")
            for time in (2**53, -1)
        ),
        (ROUNDS, {"day": "2030-13-01"}),
        (ROUNDS, {"day": "20300101"}),
        (ROUNDS, {"game": "sums/other"}),
        (RESULTS, {"score": 2**60}),
        (RESULTS, {"details": {"stars": float("nan")}}),
        (RECORDS, {"notes": {"best": float("inf")}}),
    ],
)
def test_a_value_out_of_range_is_set_aside_and_the_rest_is_imported(prefix, fields):
    key, backup = backup_with(prefix, **fields)
    device = Device()
    device.take_in(backup)
    assert key not in device.texts
    assert device.texts[SET_ASIDE + key] == backup[key]
    assert any(each.startswith((ROUNDS, RESULTS)) for each in device.texts)
    assert_play_goes_on(device)


@pytest.mark.parametrize("prefix", [ROUNDS, RESULTS])
def test_the_last_date_in_range_damages_no_later_round(prefix):
    device = Device()
    device.take_in(backup_with(prefix, when=LATEST, order=LATEST)[1])
    assert_play_goes_on(device)
