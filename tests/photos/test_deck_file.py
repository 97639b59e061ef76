import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak import DataError
from teabreak.core.codec import from_json, to_object
from teabreak.media.photos import deck_file, voice
from teabreak.media.photos.crop import Crop
from teabreak.media.photos.deck import (
    LONGEST_MESSAGE,
    LONGEST_NAME,
    LONGEST_PHOTO_NAME,
    Photo,
    PhotoDeck,
    PlayStyle,
    edit,
    tidy_name,
    with_later_edits,
)
from teabreak.media.photos.deck_file import SIGNATURE, Checksum, read_head, write_head
from tests.mutations import read_either
from tests.photos import samples

# Written by the first release. Every later one must open it.
VERSION_1 = (Path(__file__).parent / "version-1.teadeck").read_bytes()
VERSION_2 = (Path(__file__).parent / "version-2.teadeck").read_bytes()
LINE, _, PICTURES = VERSION_1.removeprefix(SIGNATURE).partition(b"\n")

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=40),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=2)
    ),
    max_leaves=4,
)


def read(data):
    head = read_head(data, len(data))
    return head.deck, [entry.checked(data[entry.start : entry.end]) for entry in head.entries]


def with_contents(contents):
    return SIGNATURE + json.dumps(contents).encode() + b"\n" + PICTURES


def test_a_deck_from_the_first_release_opens():
    deck, pictures = read(VERSION_1)
    assert deck.name == "外婆家 & friends"
    assert [photo.crop for photo in deck.photos] == [Crop(), Crop(0.25, 1.0, 2.0)]
    assert samples.wrong_with(pictures[0], samples.QUARTERS) is None


def test_a_deck_comes_back_as_it_was_written_but_without_metadata():
    deck, _ = read(VERSION_1)
    pictures = [samples.turned(1), samples.turned(1, comment=b"secret comment") + b"secret comment"]
    written = write_head(deck, [Checksum.of(each) for each in pictures], 1) + b"".join(pictures)
    found, bare = read(written)
    assert found == deck
    assert [samples.wrong_with(each, samples.QUARTERS) for each in bare] == [None, None]


def test_a_file_cut_anywhere_is_refused_as_cut_short():
    for length in range(len(SIGNATURE), len(VERSION_1)):
        with pytest.raises(DataError, match="cut short"):
            read(VERSION_1[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Teabreak deck"),
        (b"PK\3\4 some archive", "not a Teabreak deck"),
        (VERSION_1 + b"more", "damaged"),
        (VERSION_1[:-50] + b"\0" + VERSION_1[-49:], "damaged"),
        (with_contents({**json.loads(LINE), "format": 3}), "newer Teabreak"),
        (with_contents({**json.loads(LINE), "id": "../" * 10 + "ab"}), "“id”"),
        (VERSION_1.replace(b'"width":192', b'"width":191'), "damaged"),
        (SIGNATURE + b"[" * 100_000 + b"\n", "nested"),
    ],
    ids=range(8),
)
def test_a_foreign_or_altered_file_is_refused(data, cause):
    with pytest.raises(DataError, match=cause):
        read(data)


def test_an_oversized_file_is_refused_from_its_head():
    with pytest.raises(DataError, match="larger than 1000 MB"):
        read_head(VERSION_1, 2 * 10**9)


def test_the_largest_deck_can_be_read_back_and_a_larger_one_cannot():
    crop, checksum = Crop(0.1234, 0.1234, 1.234), Checksum(200_000, 2**32 - 1)
    words = {"name": "🙂" * LONGEST_PHOTO_NAME, "voice": "f" * 32}
    photo = edit(Photo.new("", 3072, 3072), 2 * 10**12, crop=crop, **words)
    photos = tuple(replace(photo, id=f"{n:032x}") for n in range(deck_file.MOST_PHOTOS + 1))
    too_large = PhotoDeck("0" * 32, "🙂" * LONGEST_NAME, photos, message="🙂" * LONGEST_MESSAGE)
    largest = replace(too_large, photos=photos[1:])
    head = write_head(largest, [checksum] * 2 * len(largest.photos), 1)
    assert read_head(head, len(head) + checksum.length * 2 * len(largest.photos)).deck == largest
    with pytest.raises(DataError, match="at most 2000"):
        read(write_head(too_large, [], 1))


@settings(max_examples=150)
@given(st.dictionaries(st.integers(0, len(VERSION_1) - 1), st.integers(0, 255), max_size=3))
def test_changed_bytes_never_give_changed_pictures(changes):
    data = bytes(changes.get(place, byte) for place, byte in enumerate(VERSION_1))
    assert read_either(read, data, VERSION_1, DataError)[1] == read(VERSION_1)[1]


@settings(max_examples=150)
@given(st.data(), json_values)
def test_any_value_in_any_field_is_read_or_refused(draws, value):
    contents = json.loads(LINE)
    holder = draws.draw(st.sampled_from([contents, *contents["photos"], *contents["pictures"]]))
    keys = list(holder) if isinstance(holder, dict) else [0, 1]
    holder[draws.draw(st.sampled_from(keys))] = value
    deck, _ = read_either(read, with_contents(contents), VERSION_1, DataError)
    assert from_json(PhotoDeck, to_object(deck)) == deck


def test_a_name_is_one_short_line_that_any_system_can_store():
    assert tidy_name("  Summer\n\t2024\x00\udcff 👨‍👩‍👧 ") == "Summer 2024 👨‍👩‍👧"
    assert len(tidy_name("x" * 1000)) == LONGEST_NAME


def test_a_gift_in_version_2_opens_with_its_names_voice_and_greeting():
    deck, parts = read(VERSION_2)
    assert (deck.title, deck.message, deck.way) == (
        "For <Mia> & 米亞",
        "Happy\nbirthday!",
        PlayStyle.CHILD,
    )
    assert [photo.name for photo in deck.photos] == ["外婆", "Grandpa"]
    assert [photo.voice for photo in deck.photos] == ["", voice.id_of(parts[2])]


@settings(max_examples=150)
@given(st.data(), json_values)
def test_any_value_in_any_field_of_a_gift_is_read_or_refused(draws, value):
    line, _, parts = VERSION_2.removeprefix(SIGNATURE).partition(b"\n")
    contents = json.loads(line)
    holder = draws.draw(st.sampled_from([contents, contents["edited"], *contents["photos"]]))
    holder[draws.draw(st.sampled_from(list(holder)))] = value
    changed = SIGNATURE + json.dumps(contents).encode() + b"\n" + parts
    deck, _ = read_either(read, changed, VERSION_2, DataError)
    assert from_json(PhotoDeck, to_object(deck)) == deck


def test_a_givers_new_name_joins_the_crop_that_was_changed_here_and_an_old_file_undoes_nothing():
    sent = edit(Photo.new("a" * 32, 4, 3), 100, name="Nan")
    ours = edit(sent, 300, crop=Crop(0, 0, 2))
    renamed = edit(sent, 50, name="Granny")  # on a clock that has been put back
    merged = with_later_edits(ours, renamed)
    assert (merged.name, merged.crop) == ("Granny", Crop(0, 0, 2))
    assert with_later_edits(merged, sent) == merged
