"""Beats in the page: the worker finds what the command does, and older songs catch up."""

import json

import pytest
from playwright.sync_api import expect

from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.song import Song
from tests.browser.keeping.steps import take_in
from tests.browser.keeping.test_version_1 import BACKUP
from tests.browser.songs.test_adding_songs import SONGS, STORED_SONG, add, id_of
from tests.drivers.chromium import open_route
from tools.sounds import plucked, write

AS_RELEASE_1_STORED_IT = """(id) => teabreak.python.runPythonAsync(`
from dataclasses import replace
from teabreak.core.fields import parse_json
from teabreak.media.songs import song, storage
stored = song.Song.from_json(parse_json(await (await storage.song_file("${id}")).read()))
await storage.replace_analysis(replace(stored, beats=None))
`)"""
# Holds the decoder, so that the progress stays in view.
HOLD_DECODING = """() => {
  const decode = OfflineAudioContext.prototype.decodeAudioData;
  const gate = new Promise((open) => (window.letDecode = open));
  OfflineAudioContext.prototype.decodeAudioData = async function (data) {
    await gate;
    return decode.call(this, data);
  };
}"""


def test_the_worker_finds_the_commands_beats_and_an_older_song_gets_them_when_played(
    visit, tmp_path
):
    times = [1 + 0.55 * n - 0.002 * n**2 for n in range(24)]
    path = write(tmp_path / "Faster.wav", plucked(times, [60, 67, 72] * 8, 14), "pcm_s16le")
    page = visit(SONGS)

    def stored():
        return Song.from_json(json.loads(page.evaluate(STORED_SONG, id_of(path))))

    add(page, path)
    added, native = stored(), Recording(path).song()
    assert native.beats == pytest.approx(times, abs=0.03)
    assert (added.beats, added.onsets) == (native.beats, native.onsets)

    page.evaluate(AS_RELEASE_1_STORED_IT, id_of(path))
    assert stored().beats is None
    page.evaluate(HOLD_DECODING)
    open_route(page, f"#/leaves?song={id_of(path)}")
    page.click("[data-action=start]")
    expect(page.get_by_text("Finding the beat…")).to_be_visible()
    page.evaluate("letDecode()")
    page.wait_for_selector("[data-stat=combo]")
    assert stored() == added
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_song_in_a_backup_of_release_1_is_analysed_again_and_keeps_its_onsets(visit):
    two_notes = "82b1ccf2a534d2241156e93bb3bccb8e"
    page = visit("#/settings")
    take_in(page, BACKUP.read_bytes())
    before = json.loads(page.evaluate(STORED_SONG, two_notes))
    open_route(page, f"#/leaves?song={two_notes}&mode=rhythm")
    page.click("[data-action=start]")
    page.wait_for_selector("[data-stat=combo]")
    after = json.loads(page.evaluate(STORED_SONG, two_notes))
    assert (before.get("beats"), after["beats"]) == (None, [])  # two notes make no pulse
    assert after["onsets"] == before["onsets"]
    assert len(after["pitches"]) == 2
    expect(page.get_by_role("alert")).to_have_count(0)
