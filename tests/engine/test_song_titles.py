"""A renamed song goes by its new name in rounds and results that were stored under the old."""

import pytest

from teabreak.engine.documents import wrap
from teabreak.engine.media_keys import with_song_title
from tests.engine.devices import Device, Tab


@pytest.mark.parametrize(
    ("song", "stored", "shown"),
    [
        ("a", ("Track 1", "Rhythm", "Hard"), ("Tea", "Rhythm", "Hard")),
        ("a", ("Track 1", "Rhythm", "Calm", "Practice"), ("Tea", "Rhythm", "Calm", "Practice")),
        ("a", ("Free fall", "Hard"), ("Tea", "Free fall", "Hard")),
        ("a", ("Normal",), ("Tea", "Normal")),
        ("canon", ("Canon in D", "Rhythm", "Hard"), ("Canon in D", "Rhythm", "Hard")),
    ],
)
def test_a_label_names_its_song_as_it_is_called_now(song, stored, shown):
    store = Tab(Device({"songs/a": wrap({"title": "Tea"})})).store
    assert with_song_title(store, stored, song) == shown
