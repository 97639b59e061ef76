import base64
import string
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak import DataError, Record
from teabreak.core.routes import Route
from teabreak.engine import links
from tests.mutations import read_either

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=10,
)
records = st.builds(
    Record, st.text(), st.dictionaries(st.text(), values, max_size=3), st.tuples(values, values)
)

RECORD = Record("same", {"board": "112/332"}, ([0, 0], [1, 0]))
LINK = links.pack(RECORD)


def link_to(content):
    return "1" + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


@given(records)
def test_a_record_comes_back_from_its_link(record):
    assert links.unpack(Route.parse(f"#/x?c={links.pack(record)}").query["c"]) == record


def test_a_link_of_version_1_still_opens():
    link = "1eNqrVkpPzE1VslIqBlE6SsWpJaUFSlbVSkn5iUUpQHFDQyN9Y"
    link += "2MjpVodpcy8gtKSYiWr6GgDHYNYnWhDIBlbCwCj-BOt"
    assert links.unpack(link) == RECORD


def test_a_link_cut_anywhere_is_refused():
    for length in range(len(LINK)):
        with pytest.raises(DataError, match="cut short or altered"):
            links.unpack(LINK[:length])


def test_no_changed_character_gives_another_round():
    for place in range(len(LINK)):
        for letter in string.ascii_letters + string.digits + "-_ .é":
            changed = LINK[:place] + letter + LINK[place + 1 :]
            assert read_either(links.unpack, changed, LINK, DataError) == RECORD


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("1" + "A" * 20_000, "too long"),
        (link_to(b" " * 5_000_000), "too long"),
        (link_to(b"[" * 100_000), "nested more than 32"),
        (link_to(b"[]"), "record"),
        ("2" + LINK[1:], "newer version"),
    ],
    ids=["long", "bomb", "deep", "foreign", "newer"],
)
def test_a_bad_link_names_its_fault(link, cause):
    with pytest.raises(DataError, match=cause):
        links.unpack(link)


@given(st.text() | st.binary().map(link_to))
def test_noise_is_refused_in_words(text):
    with pytest.raises(DataError):
        links.unpack(text)


@pytest.mark.parametrize(
    ("fragment", "route"),
    [
        ("", Route()),
        ("#/", Route()),
        ("#/pairs/photos/", Route(("pairs", "photos"))),
        ("#/same?id=2x1%3A1%2C1&x", Route(("same",), {"id": "2x1:1,1", "x": ""})),
        ("#/leaves?song=%E8%8C%89%", Route(("leaves",), {"song": "茉%"})),
    ],
)
def test_addresses_are_read_as_browsers_write_them(fragment, route):
    assert Route.parse(fragment) == route
