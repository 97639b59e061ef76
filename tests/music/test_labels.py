"""What the page learns of a file before decoding it, and the form in which songs are kept."""

from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak.core.fields import DataError, parse_json
from teabreak.media.songs.formats import Format
from teabreak.media.songs.labels import read_label
from teabreak.media.songs.song import Listing, Onset, Song
from tools import sounds
from tools.sounds import plucks, write

FORMAT_1 = '{"format":1,"id":"a","title":"T","artist":"","ms":2500,"onsets":[[0,5],[1250,1000]]}'


@pytest.mark.parametrize(
    ("name", "codec", "rate", "format", "title"),
    [
        ("a.mp3", "mp3", 44_100, Format.COMMON, "Tagged"),
        ("a.mp3", "mp3", 8000, Format.COMMON, "Tagged"),
        ("a.aac", "aac", 32_000, Format.COMMON, "name"),
        ("a.m4a", "aac", 44_100, Format.COMMON, "Tagged"),
        ("a.m4a", "alac", 44_100, Format.ALAC, "Tagged"),
        ("a.flac", "flac", 22_050, Format.COMMON, "Tagged"),
        ("a.opus", "libopus", 48_000, Format.COMMON, "Tagged"),
        ("a.wav", "pcm_s24le", 8000, Format.COMMON, "Tagged"),
        ("a.wav", "pcm_f64le", 8000, Format.UNCOMMON, "Tagged"),
        ("a.wav", "adpcm_ima_wav", 8000, Format.UNCOMMON, "Tagged"),
        ("a.aiff", "pcm_s16be", 8000, Format.UNCOMMON, "Tagged"),
    ],
)
def test_kind_title_and_length_are_read_from_the_bytes(tmp_path, name, codec, rate, format, title):
    path = write(tmp_path / name, plucks(2, rate), codec, rate=rate, tags={"title": "Tagged"})
    with path.open("rb") as file:
        label = read_label(file)
        assert (label.format, label.listing("name.wrong").title) == (format, title)
    assert label.seconds == (0 if name == "a.aac" else pytest.approx(2, abs=0.25))


def test_an_mp3_that_states_no_length_is_not_guessed_at(tmp_path):
    with sounds.write_misleading(tmp_path / "a.mp3").open("rb") as file:
        assert read_label(file).seconds == 0
    with sounds.write_long(tmp_path / "b.mp3", 16).open("rb") as file:
        assert read_label(file).seconds == 0


@given(
    st.sampled_from([b"", b"ID3\4", b"\xff\xfb", b"\xff\xf1", b"fLaC", b"OggS", b"\0\0\0\10ftyp"]),
    st.binary(max_size=200),
)
def test_any_bytes_at_all_get_a_kind_and_a_title(start, rest):
    label = read_label(BytesIO(start + rest))
    assert label.format in Format
    assert label.listing("name.mp3").title


def with_id3(encoding, declared, title, artist=""):
    frames = b""
    for name, text in ((b"TIT2", title), (b"TPE1", artist)):
        body = bytes([declared]) + text.encode(encoding)
        frames += name + len(body).to_bytes(4) + b"\0\0" + body
    size = bytes([0, 0, len(frames) >> 7, len(frames) & 127])
    return BytesIO(b"ID3\3\0\0" + size + frames + bytes(200))


@pytest.mark.parametrize(
    ("encoding", "declared", "title", "artist"),
    [
        ("utf-16", 1, "Déjà été là", "Zoë"),
        ("utf-8", 3, "CafÃ© ²è¸è", ""),  # believed, however odd
        ("latin-1", 0, "Déjà été là", ""),
        ("cp1252", 0, "Don’t Spill the Tea", "Tester"),
        ("utf-8", 0, "Café de la forêt", "Zoë"),
        ("big5", 0, "月光", "小王"),
        ("gbk", 0, "晴天", "周杰伦"),
        ("cp932", 0, "上を向いて歩こう", ""),
        ("gbk", 0, "茶歌 (Live Version)", "DJ 小王 feat. Tea"),
    ],
)
def test_a_title_reads_as_it_was_typed(encoding, declared, title, artist):
    label = read_label(with_id3(encoding, declared, title, artist))
    assert (label.title, label.artist) == (title, artist)


def test_a_first_version_id3_tag_is_decoded_too():
    tag = b"TAG" + "月亮代表我的心".encode("big5").ljust(125, b"\0")
    assert read_label(BytesIO(b"\xff\xfb\x90\0" + bytes(2000) + tag)).title == "月亮代表我的心"


@pytest.mark.parametrize("id3_first", [True, False])
def test_a_wav_goes_by_its_id3_tag_where_its_own_has_question_marks(tmp_path, id3_first):
    wav = write(tmp_path / "a.wav", plucks(1), "pcm_s16le", tags={"title": "???"}).read_bytes()
    tag = with_id3("utf-16", 1, "下午茶").read()
    tag += b"\0" * (len(tag) % 2)
    chunk = b"id3 " + len(tag).to_bytes(4, "little") + tag
    place = wav.index(b"LIST") if id3_first else len(wav)
    assert read_label(BytesIO(wav[:place] + chunk + wav[place:])).title == "下午茶"


@pytest.mark.parametrize(
    ("tag", "name", "title"),
    [
        (" Two\nlines\0", "a.mp3", "Two lines"),
        ("  ", "Op. 27 No. 2.flac", "Op. 27 No. 2"),
        ("", "no extension", "no extension"),
        ("", ".mp3", ".mp3"),
        ("x" * 999, "a.mp3", "x" * 120),
    ],
)
def test_a_title_is_one_short_line_and_never_empty(tag, name, title):
    assert read_label(with_id3("utf-8", 3, tag)).listing(name).title == title


def test_search_ignores_case_and_accents_and_finds_the_files_name():
    listing = Listing("a", "Gymnopédie No. 1", 1, "Søren", "月光 don’t.mp3")
    for search in ("gymnopedie", "GYMNOPÉDIE soren", "gymnope\u0301die", "月光", "don't", ""):
        assert listing.matches(search), search
    assert not listing.matches("gymnopedie 2")


def test_a_song_of_format_1_opens_and_is_written_back_the_same():
    song = Song.from_json(parse_json(FORMAT_1))
    assert song == Song(Listing("a", "T", 2.5), (Onset(0, 0.005), Onset(1.25, 1)))
    assert song.to_json() == parse_json(FORMAT_1)


@pytest.mark.parametrize(
    ("old", "new"),
    [(":1,", ":2,"), ("2500", "0"), ("[0,", "[2000,"), ("1000]", "1001]"), (",5", "")],
)
def test_a_damaged_or_newer_song_is_refused(old, new):
    with pytest.raises(DataError):
        Song.from_json(parse_json(FORMAT_1.replace(old, new)))
