"""The website that is one gift, and the template that the page makes it from."""

import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

from teabreak.core.codec import from_json
from teabreak.core.offline import OFFLINE_LIST, OfflineList
from teabreak.media.photos.gift_site import BLANK_TITLE, TEMPLATE, Template
from teabreak.site import gift
from teabreak.site.assemble import assemble, blank_gift
from teabreak.site.files import is_hashed, read
from teabreak.site.photos.decks import SiteDecks

pytestmark = pytest.mark.build

DECK_FILE = Path(__file__).parents[1] / "photos" / "version-2.teadeck"


def gift_titled(title):
    deck, parts = SiteDecks(DECK_FILE).sent
    site = gift.fill(blank_gift(), replace(deck, title=title), parts)
    page = site.files["index.html"].decode()
    inline = re.search(r'application/json">(.*?)</script>', page)[1]
    return site, page, json.loads(inline)["addresses"]


@pytest.mark.parametrize("title", ['</title><script>"Mia" & ${name}', "外婆's", BLANK_TITLE * 2])
def test_the_title_stays_text_in_the_page_and_the_manifest(title):
    site, page, addresses = gift_titled(title)
    assert unescape(re.search("<title>([^<]*)</title>", page)[1]) == title
    assert page.count("<script") == 2
    assert json.loads(site.files[addresses["app.webmanifest"]])["name"] == title


def test_a_gift_is_whole_offline_has_no_other_game_and_keeps_search_engines_out():
    site, page, addresses = gift_titled("Mia")
    listing = from_json(OfflineList, json.loads(site.files[addresses[OFFLINE_LIST]]))
    hashed = set(filter(is_hashed, site.files))
    assert {*dict(listing.needed), addresses[OFFLINE_LIST]} == hashed >= set(addresses.values())
    assert any(address.endswith("voice.wav") for address in hashed)
    assert not [name for name in addresses if re.search("same|chain|leaves|gift-", name)]
    assert 'name="robots" content="noindex' in page
    assert b"Disallow: /assets/" in site.files["robots.txt"]


@pytest.mark.parametrize("only", [(), ("pairs",), ("pairs", "same")])
def test_a_site_with_pairs_has_every_file_that_its_template_copies(only):
    site = assemble(only=only)
    template = from_json(Template, json.loads(read(site.files[site.addresses[TEMPLATE]])))
    assert template.offline.addresses <= site.files.keys()
