"""Recently deleted keeps things for 30 days, whatever the clock does, and out of backups."""

import pytest

from teabreak.core.codec import from_json
from teabreak.engine.deleted import Item
from teabreak.engine.documents import wrap
from teabreak.engine.media_keys import without_deleted

DAY = 24 * 3600 * 1000
# As release 2 stored it.
STORED = {
    "id": "1",
    "kind": "song",
    "name": "Tune",
    "deleted": 100 * DAY,
    "documents": {"songs/a": {"title": "Tune"}},
    "files": {"songs/a": "songs/a"},
    "parents": {},
}


@pytest.mark.parametrize(
    ("visits", "is_gone"),
    [
        ([40], False),
        ([40, 40, 40.1, 40.2, 40.3], False),
        ([40, 1800], False),
        ([40, 41, 42, 2, 43], False),
        ([1800, 1801, 1802, 31], False),
        ([*range(30), 70], False),
        ([*range(34)], True),
        ([35, 60, 61, 400], True),
    ],
)
def test_a_wrong_date_destroys_nothing_and_a_month_of_right_ones_does(visits, is_gone):
    item = from_json(Item, STORED)
    for day in visits:
        assert not item.is_expired
        item = item.seen(item.deleted + round(day * DAY))
    assert item.is_expired is is_gone


def test_the_days_left_stay_between_thirty_and_one():
    item = from_json(Item, STORED)
    assert [item.days_left(day * DAY) for day in (50, 100, 110, 129, 500)] == [30, 30, 20, 1, 1]


def test_what_was_deleted_stays_out_of_a_backup():
    kept = {
        "photos/d/p": wrap({"voice": "beef"}),
        "songs/b": wrap({}),
        "damaged/songs/c": "{",
        "setting/muted": wrap(True),
    }
    used = ["photos/d/p", "voices/d/p/beef", "songs/b", "song-onsets/b", "songs/c"]
    unused = ["photos/d/q", "voices/d/q/beef", "voices/d/p/f00d", "songs/a", "song-onsets/a"]
    assert without_deleted({**kept, "deleted/1": wrap(STORED)}, used + unused) == (kept, used)
