"""The website that is one gift, and the template that the page makes it from."""

import base64
import io
import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from PIL import Image

from teabreak.core.codec import from_json
from teabreak.core.fields import DataError
from teabreak.core.offline import OFFLINE_LIST, SITE_DECKS, OfflineList, digest_of
from teabreak.media.photos import deck_file
from teabreak.media.photos.crop import Crop
from teabreak.media.photos.deck import Photo, PhotoDeck, PlayStyle
from teabreak.media.photos.encryption import SiteKey, unpadded
from teabreak.media.photos.gift_site import BLANK_TITLE, TEMPLATE, Template, link_to
from teabreak.site import gift
from teabreak.site.assemble import assemble, blank_gift
from teabreak.site.files import is_hashed, read
from teabreak.site.photos.decks import SiteDecks
from teabreak.site.photos.keys import encrypt

pytestmark = pytest.mark.build

DECK_FILE = Path(__file__).parents[1] / "photos" / "version-2.teadeck"


def gift_titled(title):
    deck, parts = SiteDecks(DECK_FILE).sent
    site = gift.fill(blank_gift(), replace(deck, title=title), parts, None)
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


KEY = SiteKey("0123456789abcdef" * 2)


def decrypt(content):
    return unpadded(AESGCM(KEY.cipher_key).decrypt(content[:12], content[12:], None))


def test_a_key_and_its_files_never_change_since_links_depend_on_them():
    assert SiteKey.of_deck("0" * 32).ending == "#k=052b9167e4d47b886511825838912377"
    assert (KEY.id, digest_of(encrypt(KEY, b"a photo"))) == ("127bfba23aa7075a", "58913a2891f0bbc0")


@pytest.mark.parametrize("is_gift", [True, False])
def test_without_its_key_a_site_tells_nothing_of_its_deck(is_gift):
    decks = SiteDecks(DECK_FILE)
    decks.key, (deck, parts) = KEY, decks.sent
    names = {photo: f"Name no. {place}" for place, photo in enumerate(deck.photos)}
    parts = {replace(p, photo=replace(p.photo, name=names[p.photo])): parts[p] for p in parts}
    photos = tuple(replace(photo, name=name) for photo, name in names.items())
    worded = replace(deck, name="Our own name", title="", message="With love", photos=photos)
    site = gift.fill(blank_gift(), worded, parts, KEY) if is_gift else assemble(decks.add_to)
    plain = assemble().files.keys() | blank_gift().files.keys()
    own = {a: read(c) for a, c in site.files.items() if a not in plain or not is_hashed(a)}
    everything = "".join(own).encode() + b"".join(own.values())

    words = [KEY.text, deck.id, decks.decks[0].id, worded.name, worded.message, "Name no."]
    words += [id for photo in photos for id in (photo.id, photo.voice) if id]
    words += [*map(digest_of, parts.values()), "photo.jpg", "voice.wav"]
    secrets = [word.encode() for word in words]
    secrets += [form[-60:-20] for each in parts.values() for form in (each, base64.b64encode(each))]
    assert [secret for secret in secrets if secret in everything] == []
    encrypted = {a: content for a, content in own.items() if a.endswith("encrypted.bin")}
    assert {len(content) % 2**15 for content in encrypted.values()} == {12 + 16}

    manifest = json.loads(re.search(rb'json">(.*?)</script>', own["index.html"])[1])
    assert manifest["store"] == (f"teabreak gift {KEY.id}" if is_gift else "teabreak")
    (listed,) = json.loads(decrypt(own[manifest["addresses"][SITE_DECKS]]))
    assert [decrypt(own[address]) for address in listed["addresses"]] == list(parts.values())
    assert listed["name"] == ("Photos for you" if is_gift else deck.title)
    offline = json.loads(own[manifest["addresses"][OFFLINE_LIST]])
    assert encrypted.keys() <= dict(offline["needed"]).keys()


def test_an_earlier_releases_file_is_published_as_cropped_and_under_its_title(tmp_path):
    picture = Image.new("RGB", (400, 200), "red")
    picture.paste("blue", (300, 100, 400, 200))
    picture.save(file := io.BytesIO(), "JPEG")
    photos = Photo("a" * 32, 400, 200, Crop(1, 1, 2.5)), Photo.new("b" * 32, 400, 200)
    deck = PhotoDeck("c" * 32, "Surprise", photos, title="For Mia", way=PlayStyle.CHILD)
    head = deck_file.write_head(deck, [deck_file.Checksum.of(file.getvalue())] * 2, 1)
    (tmp_path / "gift").write_bytes(head + file.getvalue() * 2)
    sent, parts = SiteDecks(tmp_path / "gift").sent
    cropped, whole = (Image.open(io.BytesIO(each)) for each in parts.values())
    assert (sent.name, cropped.size, whole.size) == ("For Mia", (80, 80), (400, 200))
    assert cropped.getchannel("R").getextrema()[1] < 30
    assert not any(photo.is_cropped for photo in sent.photos)


@pytest.mark.parametrize(
    ("pasted", "address"),
    [
        (" mia.netlify.app ", "https://mia.netlify.app"),
        ("https://example.org/for/mia/#/pairs", "https://example.org/for/mia/"),
        ("http://127.0.0.1:8000/index.html", "http://127.0.0.1:8000/index.html"),
    ],
)
def test_a_pasted_address_becomes_a_link(pasted, address):
    assert link_to(pasted, KEY) == f"{address}#k={KEY.text}"


@pytest.mark.parametrize("pasted", ["mia", "http://example.org", "file:///site", "a b.org"])
def test_an_address_at_which_the_site_would_not_open_is_refused(pasted):
    with pytest.raises(DataError):
        link_to(pasted, KEY)


@pytest.mark.parametrize(("only", "name"), [(["same"], "teabreak same"), ((), "teabreak")])
def test_a_site_of_one_game_has_a_store_of_its_own(only, name):
    assert f'"store":"{name}"'.encode() in assemble(only=only).files["index.html"]
