"""Valid files, damaged at random: each reader gives a result or its own error.

Checksums are made right again, so that the damage reaches the parsers behind them.
"""

import json
import struct
import zlib
from importlib import import_module
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak.core.codec import from_json, to_object
from teabreak.core.fields import DataError
from teabreak.engine import backup
from teabreak.engine.merging import merge
from teabreak.media.photos import deck_file, jpeg
from teabreak.media.photos.convert_native import convert
from teabreak.media.photos.deck import PhotoDeck
from teabreak.media.photos.limits import PhotoError
from teabreak.media.songs.labels import read_label
from tests.mutations import mutations, read_either
from tests.photos import samples
from tools.sounds import plucks, write

TESTS = Path(__file__).parent
DECKS = [(TESTS / "photos" / f"version-{number}.teadeck").read_bytes() for number in (1, 2)]
BACKUP = (TESTS / "fixtures" / "version-1.teabackup").read_bytes()
INDEX_END = backup.head_length(BACKUP[: backup.HEADER_BYTES], len(BACKUP))
DOCUMENTS = backup.Index.from_head(BACKUP[:INDEX_END], len(BACKUP)).documents
GAMES = {
    game: import_module(f"teabreak.games.{game}.listing").LISTING
    for game in ("same", "chain", "pairs", "leaves")
}


@settings(max_examples=300)
@given(st.sampled_from(DECKS), st.data())
def test_a_deck_with_a_damaged_head(sound, draws):
    def read(data):
        head = deck_file.read_head(data, len(data))
        for entry in head.entries:
            entry.checked(data[entry.start : entry.end])
        return head.deck

    deck = read_either(read, draws.draw(mutations(sound, sound.index(b"}\n"))), sound, DataError)
    assert from_json(PhotoDeck, to_object(deck)) == deck


@settings(max_examples=200)
@given(mutations(samples.turned(6), within=800))
def test_a_damaged_picture_in_a_deck(data):
    def sizes(picture):
        return jpeg.size(jpeg.stripped(picture)), jpeg.size(picture)

    stripped, whole = read_either(sizes, data, samples.turned(6), PhotoError)
    assert stripped == whole


@settings(max_examples=200)
@given(mutations(BACKUP[backup.HEADER_BYTES : INDEX_END]))
def test_a_backup_with_a_damaged_index(text):
    head = backup.SIGNATURE + struct.pack(">III", 1, len(text), zlib.crc32(text)) + text

    def read(head):
        return backup.Index.from_head(head, len(head) + len(BACKUP) - INDEX_END)

    index = read_either(read, head, BACKUP[:INDEX_END], backup.BackupError)
    assert index.attached_bytes == len(BACKUP) - INDEX_END


@settings(max_examples=200)
@given(st.data())
def test_a_backup_with_a_damaged_document_still_gives_the_others(draws):
    key = draws.draw(st.sampled_from(sorted(DOCUMENTS)))
    text = draws.draw(mutations(DOCUMENTS[key].encode())).decode(errors="replace")
    sound = {"setting/unharmed": '{"format":1,"data":true}'}
    try:
        assert merge({}, {key: text, **sound}, GAMES).changes.items() >= sound.items()
    except backup.BackupError:  # only if it now claims to be from a newer version
        assert json.loads(text)["format"] > json.loads(DOCUMENTS[key])["format"]


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=200)
@given(st.data())
def test_a_picture_with_a_damaged_header(draws):
    name = draws.draw(st.sampled_from(sorted(samples.good_files())))
    sound = samples.good_files()[name][0]
    converted = read_either(convert, draws.draw(mutations(sound, 300)), sound, PhotoError)
    assert min(jpeg.size(converted)) > 0


@pytest.fixture(scope="module")
def songs(tmp_path_factory):
    folder, tags = tmp_path_factory.mktemp("songs"), {"title": "Été", "artist": "小王"}
    codecs = {"mp3": "mp3", "m4a": "aac", "flac": "flac", "wav": "pcm_s16le", "opus": "libopus"}
    return [
        write(folder / f"a.{end}", plucks(1, 8000), codec, rate=8000, tags=tags).read_bytes()
        for end, codec in codecs.items()
    ]


@settings(max_examples=300)
@given(draws=st.data())
def test_a_song_with_a_damaged_header(songs, draws):
    song = songs[draws.draw(st.integers(0, len(songs) - 1))]
    label = read_label(BytesIO(draws.draw(mutations(song, None if b"ftyp" in song[:8] else 300))))
    assert label.listing("name.mp3").title
    assert label.seconds >= 0
