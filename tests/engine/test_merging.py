"""A backup joins what is on the device."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak.core.fields import dump_json
from teabreak.core.scores import Result
from teabreak.engine.backup import BackupError
from teabreak.engine.documents import unwrap, wrap
from teabreak.engine.merging import Effect, Merge, merge
from teabreak.engine.migration.rounds import migrate
from tests.engine.devices import Device, Sums, Tab

NEWER = '{"format":99}'
GAMES = {"sums": Sums}


def result(score):
    return wrap(Result("classic", score).to_json())


def old_round(id, *digits):
    """As release 1 stored it."""
    data = {"id": id, "record": Sums(1, digits).record.to_json()}
    return {"round/sums": dump_json({"format": 1, "data": data})}


def upgraded(texts):
    return Device({key: text for key, text in migrate(texts, GAMES).items() if text})


def scores(device):
    return sorted(saved.score for saved in device.rounds())


def test_results_are_a_union_and_a_round_that_ended_twice_keeps_its_better_score():
    here = {"result/same/a": result(5), "result/same/b": result(5), "result/same/c": result(5)}
    backup = {"result/same/b": result(9), "result/same/c": result(1), "result/same/d": result(2)}
    changes = merge(here, backup, {}).changes
    assert changes == {"result/same/b": result(9), "result/same/d": result(2)}


def test_the_later_edit_wins_and_the_import_says_so():
    here = {"setting/volume": wrap(10, 5), "setting/name": wrap("Us", 9), "same": wrap(1, 1)}
    backup = {"setting/volume": wrap(70, 6), "setting/name": wrap("We", 8), "same": wrap(1, 2)}
    merged = merge(here, backup, {})
    assert merged.changes == {"setting/volume": wrap(70, 6)}
    assert merged.effects == {Effect.EDIT_TAKEN: 1, Effect.EDIT_LEFT_OUT: 1}


def merged_data(key, here, there):
    merged = merge({key: wrap(here, 5)}, {key: wrap(there, 9)}, {})
    return unwrap(key, merged.changes.get(key, wrap(here))).data, merged.effects


def test_a_later_zoom_there_leaves_the_name_and_voice_that_were_given_here():
    named = {"crop": [0, 0, 1], "name": "Nan", "voice": "v", "edited": {"name": 4, "voice": 5}}
    zoomed = {"crop": [0, 0, 2], "edited": {"crop": 9}}
    both = {**named, "crop": [0, 0, 2], "edited": {"crop": 9, "name": 4, "voice": 5}}
    effects = {Effect.EDIT_TAKEN: 1, Effect.EDIT_LEFT_OUT: 2}
    assert merged_data("photos/d/p", named, zoomed) == (both, effects)
    effects = {Effect.EDIT_TAKEN: 1, Effect.VOICE_ADDED: 1, Effect.EDIT_LEFT_OUT: 1}
    assert merged_data("photos/d/p", zoomed, named) == (both, effects)


def test_a_voice_that_was_deleted_later_goes():
    silenced = {"edited": {"voice": 8}}
    assert (
        merged_data("photos/d/p", {"voice": "v", "edited": {"voice": 5}}, silenced)[0] == silenced
    )


def test_a_deck_joins_its_name_and_message_and_remembers_the_latest_file_sent_from_either():
    here = {"name": "Us", "revision": 3, "edited": {"name": 5}}
    there = {"name": "My photos", "message": "Hi", "revision": 70, "edited": {"message": 9}}
    both = {"name": "Us", "message": "Hi", "revision": 70, "edited": {"name": 5, "message": 9}}
    assert merged_data("photo-decks/d", here, there)[0] == both


def test_a_songs_new_name_outlasts_the_same_song_added_later_elsewhere():
    renamed = {"title": "Tea for two", "edited": {"title": 5}}
    assert merged_data("songs/a", renamed, {"title": "Track 1"})[0] == renamed


def test_the_import_counts_photos_voices_and_songs():
    backup = {"photos/d/p": {"voice": "v"}, "photos/d/q": {}, "songs/a": {}, "photo-decks/d": {}}
    merged = merge({}, {key: wrap(data) for key, data in backup.items()}, {})
    assert merged.effects == {Effect.PHOTO_ADDED: 2, Effect.VOICE_ADDED: 1, Effect.SONG_ADDED: 1}


@pytest.mark.parametrize(
    ("here", "there", "kept", "effect"),
    [
        ((), (2,), [3], Effect.ROUND_TAKEN_FURTHER),
        ((), (2, 3), [6], Effect.ROUND_TAKEN_FURTHER),
        ((2,), (), [3], None),
        ((2, 3), (), [6], None),
        ((2,), (5,), [3, 6], Effect.ROUND_KEPT_BOTH_WAYS),
    ],
)
def test_a_round_played_on_two_devices_loses_no_move(here, there, kept, effect):
    one = Device()
    Tab(one).open().play(1)
    other = Device(one.texts)
    Tab(one).open().play(*here)
    Tab(other).open().play(*there)
    assert one.take_in(other.texts).effects.get(effect) == (effect and 1)
    assert scores(one) == kept


def test_a_glance_here_does_not_keep_the_backups_round_out():
    one, other = Device(), Device()
    Tab(other).open().play(4)
    tab = Tab(one).open()
    assert one.take_in(other.texts).effects == {Effect.ROUND_ADDED: 1}
    tab.hear()
    assert tab.open().round.game.digits == [4]


@pytest.mark.parametrize(
    ("ours", "theirs", "kept"),
    [
        (old_round("a", 1), old_round("b"), [1]),
        (old_round("a", 1), old_round("a", 1), [1]),
        (old_round("a", 1), old_round("a", 1, 2), [3]),
        (old_round("a", 1, 2), old_round("a", 1), [3]),
        (old_round("a", 1, 2), old_round("a", 1, 3), [3, 4]),
        (old_round("a", 1), old_round("b", 1, 2), [1, 3]),
    ],
)
def test_rounds_from_release_1_are_compared_move_by_move(ours, theirs, kept):
    device = upgraded(ours)
    device.take_in(theirs, GAMES)
    assert scores(device) == kept


def test_a_round_finished_since_the_backup_does_not_come_back():
    here = {"result/sums/a": '{"format":1,"data":{"category":"","score":1,"details":{},"when":1}}'}
    assert merge(here, old_round("a", 1), GAMES) == Merge()


def test_data_from_a_newer_version_is_neither_replaced_nor_taken_in():
    assert merge({"result/same/a": NEWER}, {"result/same/a": result(5)}, {}) == Merge()
    with pytest.raises(BackupError, match="newer Teabreak"):
        merge({}, {"setting/muted": wrap(True), "round/same": NEWER}, {})


def test_a_sound_document_beats_a_damaged_one_which_is_set_aside():
    here = {"result/same/a": "{", "result/same/b": result(1)}
    backup = {"result/same/a": result(2), "result/same/b": wrap("nonsense")}
    assert merge(here, backup, {}).changes == {
        "result/same/a": result(2),
        "damaged/result/same/a": "{",
        "damaged/result/same/b": wrap("nonsense"),
    }


def test_a_backup_mends_a_round_whose_record_is_lost():
    device = Device()
    saved = Tab(device).open().play(4).round.saved
    backup = dict(device.texts)
    del device.texts[saved.record_key]
    device.take_in(backup)
    assert Tab(device).open().round.game.digits == [4]


DOCUMENTS = st.dictionaries(
    st.sampled_from(["result/sums/a", "round/sums", "rounds/sums/a", "setting/x", "damaged/x"]),
    st.text(max_size=3)
    | st.integers(0, 3).map(result)
    | st.builds(wrap, st.booleans(), st.integers(0, 2))
    | st.lists(st.integers(0, 12), max_size=3).map(lambda ds: old_round("a", *ds)["round/sums"]),
)


@given(DOCUMENTS, DOCUMENTS)
def test_importing_a_backup_again_changes_nothing(here, backup):
    device = Device(here)
    device.take_in(backup, GAMES)
    once = dict(device.texts)
    device.take_in(backup, GAMES)
    assert device.texts == once
