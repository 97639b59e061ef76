"""``--music``: what a folder tree gives the site."""

import hashlib
import json
import shutil
import threading

import pytest

from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.song import SITE_SONGS, Song
from teabreak.site import music as folder
from teabreak.site.files import Site, read
from teabreak.site.music import MusicFolder
from tools import sounds
from tools.sounds import beats, plucks, write


@pytest.fixture
def music(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    root = tmp_path / "Music"
    tags = {"title": "茉莉花", "artist": "Ann"}
    write(root / "1.mp3", plucks(2, 44_100), "mp3", rate=44_100, tags=tags)
    write(root / "Album" / "2.m4a", plucks(3), "alac", tags={"title": "Lossless"})
    return root


def published(songs):
    site = Site()
    songs.add_to(site)
    return site, json.loads(read(site.files[site.addresses[SITE_SONGS]]))


def prepared(root, **options):
    songs = MusicFolder(root, **options)
    songs.prepare()
    site, index = published(songs)
    return site, {song["title"]: song for song in index["songs"]}


def test_titles_come_from_tags_or_else_from_file_names(music):
    write(music / "Album" / "10 Untagged.flac", plucks(1), "flac")
    write(
        music / "Album" / "3.opus", plucks(1, 48_000), "libopus", rate=48_000, tags={"TITLE": "O"}
    )
    write(music / "月亮.webm", plucks(1, 48_000), "libopus", rate=48_000, tags={"title": "Été"})
    not_utf_8 = write(music / "Café.flac", plucks(1.5), "flac", tags={"title": "Caf?!"})
    not_utf_8.write_bytes(not_utf_8.read_bytes().replace(b"Caf?!", b"Caf\xe9!"))
    _site, songs = prepared(music)
    assert list(songs) == ["茉莉花", "Café", "Été", "Lossless", "O", "10 Untagged"]
    assert (songs["茉莉花"]["artist"], songs["茉莉花"]["ms"]) == ("Ann", 2000)
    assert songs["Été"]["file"] == "月亮.webm"


def test_what_browsers_play_goes_as_it_is_and_the_rest_is_converted_in_time(music, tmp_path):
    write(music / "Apple.aiff", plucks(3), "pcm_s16be", layout="5.1")
    write(
        music / "Windows.wma", plucks(3, 44_100), "wmav2", rate=44_100, codec_options={"b": "96k"}
    )
    write(music / "Ogg.opus", plucks(3, 48_000), "libopus", rate=48_000)
    site, songs = prepared(music)
    original = (music / "1.mp3").read_bytes()
    assert read(site.files[songs["茉莉花"]["audio"]]) == original
    assert songs["茉莉花"]["id"] == hashlib.sha256(original).hexdigest()[:32]
    for title in ("Lossless", "Apple", "Windows", "Ogg"):
        (tmp_path / "played").write_bytes(read(site.files[songs[title]["audio"]]))
        played = Recording(tmp_path / "played")
        stored = Song.from_json(json.loads(read(site.files[songs[title]["song"]])))
        assert played.codec == "mp3"
        assert len(stored.onsets) == len(beats(3))
        assert [onset.seconds for onset in played.song().onsets] == pytest.approx(
            [onset.seconds for onset in stored.onsets], abs=0.01
        )


def test_a_build_publishes_small_files_without_tags_and_in_time(music, tmp_path):
    tags = {"comment": "bought by ann@example.org"}
    for name, codec in (("MP3.mp3", "mp3"), ("FLAC.flac", "flac"), ("WAV.wav", "pcm_s16le")):
        write(music / name, plucks(3, 44_100), codec, rate=44_100, tags=tags)
    with (music / "MP3.mp3").open("ab") as file:
        file.write(b"TAG" + b"example.org".rjust(120, b"\0").ljust(125, b"\0"))
    site, songs = prepared(music, for_build=True)
    assert read(site.files[songs["MP3"]["audio"]]) in (music / "MP3.mp3").read_bytes()
    for title in ("MP3", "FLAC", "WAV"):
        (tmp_path / "played").write_bytes(audio := read(site.files[songs[title]["audio"]]))
        played = Recording(tmp_path / "played")
        assert (played.codec, b"example.org" in audio) == ("mp3", False)
        times = [onset.seconds for onset in played.song().onsets]
        assert times == pytest.approx(beats(3), abs=0.015)


def test_joined_files_are_converted_whole_and_a_damaged_one_is_reported(music, tmp_path, capsys):
    sounds.write_joined(music / "Joined.mp3", 3)
    cut = write(music / "Cut\x1b[2J.flac", plucks(6), "flac")
    cut.write_bytes(cut.read_bytes()[: cut.stat().st_size // 2])
    site, songs = prepared(music)
    (tmp_path / "played").write_bytes(read(site.files[songs["Joined"]["audio"]]))
    played = Recording(tmp_path / "played")
    assert (played.song().listing.seconds, played.is_joined) == (pytest.approx(6, abs=0.3), False)
    report = capsys.readouterr().err
    assert "Cut\ufffd[2J.flac: The file is damaged: only" in report
    assert report.count("damaged") == 1


def test_a_bad_file_is_reported_clutter_is_not_and_a_copy_counts_once(music, capsys):
    (music / "0 [red]broken.mp3").write_bytes(b"ID3" + bytes(4000))
    for clutter in ("cover.JPG", ".DS_Store", "._1.mp3", "Album/playlist.m3u"):
        (music / clutter).write_bytes(b"clutter")
    shutil.copy(music / "1.mp3", music / "Album" / "copy.mp3")
    songs = MusicFolder(music)
    songs.prepare()
    assert [song["title"] for song in published(songs)[1]["songs"]] == ["茉莉花", "Lossless"]
    report = capsys.readouterr().err
    assert report.count("Skipped") == 1
    assert "0 [red]broken.mp3: The file is broken" in report
    assert "2 songs from" in report


def test_only_what_has_changed_is_heard_again(music, tmp_path, monkeypatch):
    _site, first = prepared(music)
    heard, make_track = [], folder.make_track
    monkeypatch.setattr(
        folder, "make_track", lambda path, *rest: heard.append(path.name) or make_track(path, *rest)
    )
    assert (prepared(music)[1], heard) == (first, [])

    write(music / "1.mp3", plucks(1), "mp3", tags={"title": "Edited"})
    assert (list(prepared(music)[1]), heard) == (["Edited", "Lossless"], ["1.mp3"])

    next((tmp_path / "cache").rglob("*.audio")).unlink()
    assert (prepared(music)[1]["Lossless"], heard) == (first["Lossless"], ["1.mp3", "2.m4a"])


def test_songs_are_served_where_no_cache_can_be_written(music, tmp_path):
    (tmp_path / "cache").write_text("in the way")
    site, songs = prepared(music)
    assert len(read(site.files[songs["Lossless"]["audio"]])) > 10_000


def test_serving_does_not_wait_and_each_load_has_the_songs_that_are_ready(music, monkeypatch):
    at_second, go_on, make_track = threading.Event(), threading.Event(), folder.make_track

    def slow(path, *rest):
        if path.name == "2.m4a":
            at_second.set()
            go_on.wait(30)
        return make_track(path, *rest)

    monkeypatch.setattr(folder, "make_track", slow)
    songs = MusicFolder(music)
    songs.start()
    assert at_second.wait(30)
    index = published(songs)[1]
    assert (len(index["songs"]), index["complete"]) == (1, False)
    go_on.set()
    songs.stop()
    assert len(published(songs)[1]["songs"]) == 2
