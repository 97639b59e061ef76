"""The screen at #/leaves/songs, with real files."""

import base64
import hashlib
import json
import os

import numpy as np
import pytest
from playwright.sync_api import expect

from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.limits import LARGEST_BYTES
from teabreak.site.access import Access
from teabreak.site.assemble import assemble
from teabreak.site.music import MusicFolder
from teabreak.site.server import serving
from tests.drivers.accessibility import violations
from tests.drivers.chromium import INSECURE_HOST, open_route, wait_for_screen
from tests.photos import samples
from tools import sounds
from tools.sounds import beats, plucks, write

SONGS = "#/leaves/songs"

COUNT_DECODINGS = """
window.decodings = 0;
const decode = OfflineAudioContext.prototype.decodeAudioData;
OfflineAudioContext.prototype.decodeAudioData = async function (data) {
  window.decodings++;
  await window.gate;
  return decode.call(this, data);
};"""
NOTE_MARKS = """
window.marked = false;
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (key, value) {
  window.marked ||= key.includes("unfinished");
  setItem.call(this, key, value);
};"""
CUT_EVERY_SONG = """() => teabreak.python.runPython(
  "from teabreak.browser import recordings; recordings._WHOLE_SECONDS = 0")"""
# The real player, from 10 s in, on a context that renders at once. Its timers are run by hand.
PLAY_OFFLINE = """
import js
from teabreak.browser import audio, blobs, recordings, scope, song_player
file, owner = blobs.Blob(js.songFile), scope.Scope()
song = recordings.Sound(owner, file, 34, 48000, await recordings.Track.open(owner, file))
for number in range(3):
    await song.piece(number)
player = song_player.SongPlayer(audio.Output(js.mixer, js.mixer.destination, None), song, 10)
player._queue(1)
player._queue(2)
owner.close()
"""
RENDER = """async ([file, program]) => {
  window.songFile = new Blob([Uint8Array.fromBase64(file)]);
  window.mixer = new OfflineAudioContext(1, 23 * 48000, 48000);
  await teabreak.python.runPythonAsync(program);
  const samples = (await mixer.startRendering()).getChannelData(0), peaks = [];
  for (let at = 24000; at < samples.length - 480; at += 480) {
    peaks.push(Math.max(...samples.subarray(at, at + 480)));
  }
  return peaks;
}"""
END_FIRST_WORKER = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, transfer) {
  postMessage.call(this, message, transfer);
  if (!window.ended && (message.task.endsWith(":add") || message.file)) {
    window.ended = true;
    this.terminate();
  }
};"""
STORED_SONG = "async (id) => (await teabreak.store.file(`song-onsets/${id}`)).text()"
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def add(page, *paths):
    page.set_input_files("input[type=file]", paths)
    wait_for_batch(page)


def wait_for_batch(page):
    page.wait_for_selector(".library .progress", state="hidden")


def titles(page):
    return page.locator("[data-song] strong")


def play_to_the_end(page, title):
    page.get_by_label(f"Play “{title}”").click()
    wait_for_screen(page, "leaves")
    expect(page.locator("main")).to_contain_text(title)
    page.click("[data-action=start]")
    while not page.locator("[data-result]").count():  # A round that nobody steers has no result.
        page.keyboard.press("ArrowLeft", delay=100)
        page.keyboard.press("ArrowRight", delay=100)
    expect(page.get_by_role("alert")).to_have_count(0)


def id_of(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()[:32]


def test_songs_of_every_format_are_heard_in_time_and_bad_files_are_named(visit, tmp_path):
    def made(name, codec, rate, layout, seconds=3, **options):
        wave = plucks(seconds, rate)
        return write(tmp_path / name, wave, codec, rate=rate, layout=layout, **options)

    def holding(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    good = [
        made("a.mp3", "mp3", 44_100, "stereo", tags={"title": "<b>茉莉花</b>", "artist": "Ann"}),
        made("Surround.m4a", "aac", 48_000, "5.1"),
        made("a.flac", "flac", 96_000, "stereo").rename(tmp_path / "Really FLAC.mp3"),
        made("Opus #1? 100%.opus", "libopus", 48_000, "mono"),
        made("Live.webm", "libopus", 48_000, "mono", options={"live": "1"}),
        made("Several blocks.wav", "pcm_s16le", 8000, "stereo", seconds=62),
    ]
    os.truncate(holding("huge.wav", b""), LARGEST_BYTES + 1)
    long_silence = np.zeros(910 * 4000)
    refused_unheard = {
        holding("empty.mp3", b""): "is empty",
        tmp_path / "huge.wav": "is too large",
        sounds.write_long(tmp_path / "long.mp3", 16): "is too long",
        write(tmp_path / "long.flac", long_silence, "flac", rate=4000): "is too long",
        write(tmp_path / "long.mka", long_silence, "flac", rate=4000): "is too long",
        sounds.write_protected(tmp_path / "shop.m4a"): "is copy-protected",
    }
    refused = {
        holding("essay.mp3", b"Dear diary,\n" * 500): "is not an audio file",
        holding("cut.m4a", good[1].read_bytes()[:9000]): "is damaged",
        made("adpcm.wav", "adpcm_ima_wav", 8000, "mono"): "is in a format that this browser cannot",
        made("deep.wav", "pcm_f64le", 8000, "mono"): "is in a format that this browser cannot",
        made("radio.mp2", "mp2", 48_000, "mono"): "is in a format that this browser cannot",
        made("film.mp4", "ac3", 48_000, "stereo"): "is in a format that this browser cannot",
        write(tmp_path / "hush.wav", np.zeros(30_000), "pcm_s16le"): "is silent",
        made("apple.m4a", "alac", 44_100, "stereo"): "is Apple Lossless",
        made("old.aiff", "pcm_s16be", 44_100, "mono"): "is in a format that this browser cannot",
    }

    page = visit(SONGS, before=COUNT_DECODINGS)
    add(page, *refused_unheard)
    assert page.evaluate("decodings") == 0
    add(page, good[0], *refused, *good[1:])

    expect(page.get_by_role("alert")).to_have_count(2)  # one for each batch
    lines = page.locator("#problems").inner_text().splitlines()
    for path, cause in (refused_unheard | refused).items():
        assert any(f"“{path.name}”" in line and cause in line for line in lines), path.name
    expect(titles(page)).to_have_text(
        ["Several blocks", "Live", "Opus #1? 100%", "Really FLAC", "Surround", "<b>茉莉花</b>"]
    )
    expect(page.locator("[data-song] small").first).to_have_text("1:02")
    expect(page.locator("[data-song] small").last).to_have_text("a.mp3")
    assert violations(page) == []
    for path in good:
        song = json.loads(page.evaluate(STORED_SONG, id_of(path)))
        heard = [ms / 1000 for ms, _strength in song["onsets"]]
        assert heard == pytest.approx(beats(round(song["ms"] / 1000)), abs=0.02), path.name


@pytest.mark.parametrize(
    "formats",
    [
        [("mp3", "mp3"), ("m4a", "aac"), ("aac", "aac"), ("wav", "pcm_s16le")],
        [("flac", "flac"), ("opus", "libopus"), ("webm", "libopus")],
    ],
    ids=lambda formats: formats[0][0],
)
def test_a_song_decoded_in_pieces_has_its_notes_where_the_command_finds_them(
    visit, tmp_path, formats
):
    wave = plucks(35, 48_000)
    paths = [write(tmp_path / f"a.{end}", wave, codec, rate=48_000) for end, codec in formats]
    page = visit(SONGS, before=COUNT_DECODINGS)
    page.evaluate(CUT_EVERY_SONG)
    add(page, *paths)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert page.evaluate("decodings") == 3 * len(paths)
    for path in paths:
        song = json.loads(page.evaluate(STORED_SONG, id_of(path)))
        expected = [onset.seconds for onset in Recording(path).song().onsets]
        assert [ms / 1000 for ms, _ in song["onsets"]] == pytest.approx(expected, abs=0.008), path


def test_a_song_played_in_pieces_sounds_unbroken(visit, tmp_path):
    tone = np.sin(np.arange(34 * 44_100) * 2 * np.pi * 220 / 44_100) / 2
    page = visit(SONGS)
    page.evaluate(CUT_EVERY_SONG)
    path = write(tmp_path / "a.mp3", tone, "mp3", rate=44_100, codec_options={"b": "192k"})
    peaks = page.evaluate(RENDER, [base64.b64encode(path.read_bytes()).decode(), PLAY_OFFLINE])
    assert peaks == pytest.approx([peaks[0]] * len(peaks), rel=0.02)
    assert peaks[0] == pytest.approx(0.5, abs=0.03)


def test_titles_are_read_as_typed_and_a_song_is_never_cut_short_in_silence(visit, tmp_path):
    webm = write(
        tmp_path / "1.webm", plucks(2, 48_000), "libopus", rate=48_000, tags={"title": "Été"}
    )
    old = write(tmp_path / "2.mp3", plucks(2), "mp3", options={"id3v2_version": "0"})
    old.write_bytes(old.read_bytes() + b"TAG" + "月亮代表我的心".encode("big5").ljust(125, b"\0"))
    joined = sounds.write_joined(tmp_path / "joined.mp3", 3)
    page = visit(SONGS)
    cut = write(tmp_path / "cut.webm", plucks(6, 48_000), "libopus", rate=48_000)
    cut.write_bytes(cut.read_bytes()[: cut.stat().st_size // 2])
    add(page, webm, old, joined, cut)
    expect(titles(page)).to_have_text(["cut", "joined", "月亮代表我的心", "Été"])
    expect(page.locator(".file-name")).to_have_text(["2.mp3", "1.webm"])
    expect(page.get_by_role("alert")).to_contain_text(
        "“joined.mp3”: 0:03 of 0:06, “cut.webm”: 0:03 of 0:06"
    )


def test_joined_files_are_reported_and_a_whole_song_is_not_whatever_lies_around_it(visit, tmp_path):
    def mp3(seconds, rate=32_000, layout="mono", bits="64k", xing="0"):
        options = {"write_xing": xing, "id3v2_version": "0"}
        sound = {"rate": rate, "layout": layout, "codec_options": {"b": bits}}
        return write(
            tmp_path / "part.mp3", plucks(seconds, rate), "mp3", options=options, **sound
        ).read_bytes()

    picture = np.random.default_rng(1).bytes(2**16)
    tag = b"ID3\3\0\0\0\4\0\0" + picture
    files = {
        "covers.mp3": tag + mp3(3, xing="1") + picture,
        "same rate.mp3": tag + mp3(3) + tag + mp3(4),
        "quiet start.mp3": mp3(3, bits="32k") + mp3(4, bits="256k"),
        "other rate.mp3": tag + mp3(3, xing="1") + tag + mp3(4, 44_100, xing="1"),
        "stereo.mp3": mp3(3) + mp3(5, layout="stereo", bits="192k"),
        "half.mp3": mp3(6, xing="1")[:24_000],
    }
    page = visit(SONGS)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    add(page, *(tmp_path / name for name in files))
    expect(titles(page)).to_have_count(len(files))
    expect(page.get_by_role("alert")).to_contain_text(
        "in part: “other rate.mp3”: 0:03 of 0:07, “stereo.mp3”: 0:03 of 0:08, "
        "“half.mp3”: 0:03 of 0:06. "
    )


def test_a_load_that_killed_the_page_is_not_repeated_unasked(visit):
    mark = "localStorage['teabreak unfinished song canon']"
    page = visit("#/leaves?song=canon", before=COUNT_DECODINGS + NOTE_MARKS)
    page.wait_for_function(f"() => marked && !{mark}")
    page.evaluate(f"{mark} = 1")  # as a crash leaves it
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("stopped this page last time")
    assert not page.evaluate("marked")
    with page.expect_navigation():
        page.click("[role=alert] [data-action=retry]")
    page.wait_for_function(f"() => window.marked && !{mark}")


def test_a_dropped_song_is_kept_once_renamed_deleted_and_played_on_plain_http(visit, tmp_path):
    song = write(tmp_path / "Tune.mp3", plucks(4), "mp3")
    other = write(tmp_path / "Other.mp3", plucks(2), "mp3")
    site = assemble()
    with serving(lambda: site, Access(root="/x/").also_named([INSECURE_HOST])) as url:
        page = visit(SONGS, url=url.replace("127.0.0.1", INSECURE_HOST))
        assert page.evaluate("crypto.subtle") is None
        page.evaluate(DROP, ["Tune.mp3", list(song.read_bytes())])
        add(page, song.rename(tmp_path / "Copy.mp3"), other)
        expect(titles(page)).to_have_text(["Other", "Tune"])
        expect(page.locator(".toast")).to_contain_text("1 was already here.")

        page.get_by_label("Rename “Tune”").click()
        expect(page.locator("dialog input")).to_be_focused()
        page.keyboard.type("Tea for two\n")
        expect(page.get_by_label("Rename “Tea for two”")).to_be_focused()
        page.get_by_label("Delete “Other”").dblclick(delay=60)
        expect(titles(page)).to_have_text(["Tea for two"])
        page.get_by_label("Delete “Tea for two”").click()
        expect(titles(page)).to_have_count(0)
        page.click("[data-action=undo]")
        expect(titles(page)).to_have_text(["Tea for two"])

        page.reload()
        wait_for_screen(page, "songs")
        assert len(page.evaluate("teabreak.store.fileKeys()")) == 4  # the deleted one's wait
        play_to_the_end(page, "Tea for two")

        open_route(page, SONGS)
        page.get_by_label("Rename “Tea for two”").click()
        expect(page.locator("dialog input")).to_be_focused()
        page.keyboard.type("Oolong\n")
        expect(titles(page)).to_have_text(["Oolong"])
        for route in ("#/", "#/statistics?game=leaves", "#/rounds"):
            open_route(page, route)
            expect(page.locator("main")).to_contain_text("Oolong")
            expect(page.locator("main")).not_to_contain_text("Tea for two")
        page.click("[data-round]")
        expect(page.locator("[data-action=kind]")).to_contain_text("Oolong")


def test_a_worker_that_the_browser_ends_costs_one_file_and_the_next_goes_on(visit, tmp_path):
    songs = [write(tmp_path / f"{seconds}.mp3", plucks(seconds), "mp3") for seconds in (2, 3)]
    visit.expect_errors("the worker ended")
    page = visit(SONGS, before=END_FIRST_WORKER)
    add(page, *songs)
    expect(page.get_by_role("alert")).to_contain_text("“2.mp3” was not added. Reading it failed.")
    expect(titles(page)).to_have_text(["3"])

    open_route(page, "#/pairs/photos")
    page.evaluate("ended = false")
    for number in (1, 2, 3):
        (tmp_path / f"{number}.jpg").write_bytes(samples.numbered(number))
    add(page, *tmp_path.glob("*.jpg"))
    expect(page.get_by_role("alert")).to_contain_text(".jpg” was not added. Reading it failed.")
    expect(page.locator("[data-photo]")).to_have_count(2)


def test_songs_are_still_added_while_the_first_is_played_and_refusals_wait(visit, tmp_path):
    songs = [write(tmp_path / f"{seconds}.mp3", plucks(seconds), "mp3") for seconds in (2, 3, 4)]
    (bad := tmp_path / "bad.mp3").write_bytes(b"")
    hold_the_second = "if (window.decodings++ === 1) await new Promise((go) => window.goOn = go);"
    page = visit(SONGS, before=COUNT_DECODINGS.replace("window.decodings++;", hold_the_second))
    page.set_input_files("input[type=file]", [*songs, bad])
    page.wait_for_function("() => window.goOn")
    page.get_by_label("Play “2”").click()
    wait_for_screen(page, "leaves")
    expect(page.locator(".import-strip progress")).to_be_visible()
    page.evaluate("goOn()")
    expect(page.locator(".import-strip")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)
    open_route(page, SONGS)
    expect(titles(page)).to_have_text(["4", "3", "2"])
    expect(page.get_by_role("alert")).to_contain_text("“bad.mp3” was not added")


def test_adding_can_be_cancelled_and_a_missing_numpy_is_explained(visit, tmp_path):
    first = write(tmp_path / "First.mp3", plucks(2), "mp3")
    second = write(tmp_path / "Second.mp3", plucks(3), "mp3")
    page = visit(SONGS, before=COUNT_DECODINGS)

    page.evaluate("() => { window.gate = new Promise((open) => window.openGate = open) }")
    page.set_input_files("input[type=file]", [first, second])
    page.wait_for_function("() => decodings === 1")
    expect(page.locator(".library .progress")).to_contain_text("1 of 2: “First.mp3”")
    page.click("[data-action=cancel]")
    expect(page.locator(".library .progress")).to_be_hidden()
    page.evaluate("openGate()")

    visit.expect_errors("ERR_INTERNET_DISCONNECTED")
    page.context.route("**/numpy.zip", lambda route: route.abort("internetdisconnected"))
    add(page, second)
    expect(page.get_by_role("alert")).to_contain_text("“Second.mp3” was not added")
    expect(page.get_by_role("alert")).to_contain_text("Try again online")

    page.context.unroute("**/numpy.zip")
    add(page, second)
    expect(titles(page)).to_have_text(["Second"])


def test_a_music_folder_is_listed_as_it_gets_ready_and_its_alac_plays(visit, tmp_path):
    write(tmp_path / "a.m4a", plucks(3), "alac", tags={"title": "Lossless"})
    music = MusicFolder(tmp_path)
    with serving(lambda: assemble(music.add_to)) as url:
        page = visit(SONGS, url=url)
        expect(page.locator("main")).to_contain_text("More songs are on the way.")
        game = visit("#/leaves", url=url)
        game.click("[data-action=song]")
        music.start()
        game.locator("[data-pick]", has_text="Lossless").click()
        expect(game.locator("[data-action=song]")).to_contain_text("Lossless")
        expect(page.get_by_text("More songs are on the way.")).to_be_hidden()
        expect(page.locator("main")).to_contain_text("Playable offline: 0 of 1.")
        play_to_the_end(page, "Lossless")
