"""A gift, a site of one game and the full Teabreak on one host, which once shared a store."""

import json
from pathlib import Path

from playwright.sync_api import expect

from teabreak.core.codec import to_json
from teabreak.core.fields import dump_json
from teabreak.engine.rounds import Contents, SavedRound
from teabreak.games.pairs.rules.deal import SIZES, Deal
from teabreak.games.pairs.rules.round import Round
from teabreak.media.photos.encryption import SiteKey
from teabreak.site import gift
from teabreak.site.access import Access
from teabreak.site.assemble import assemble, blank_gift
from teabreak.site.files import Site
from teabreak.site.photos.decks import SiteDecks
from teabreak.site.server import serving
from tests.browser.keeping.steps import SMALL_BOARD, plant, stored, take_in
from tests.drivers.chromium import INSECURE_HOST, open_route, wait_for_screen

TESTS = Path(__file__).parents[2]
KEY = SiteKey("5" * 32)


def round_of_format_2(name, deck_id, pictures):
    game = Round(Deal.shuffled(pictures, SIZES[0], seed=1, deck=deck_id))
    game.skip_preview()
    game.flip(0)
    saved = SavedRound(game="pairs", id=name, history=((name, 1),), deal_id=name, is_played=True)
    documents = {saved.key: saved, saved.record_key: Contents(game.record)}
    return {key: dump_json({"format": 2, "data": to_json(each)}) for key, each in documents.items()}


def rounds_in(page):
    return sorted(json.loads(text)["data"]["game"] for text in stored(page, "rounds/").values())


def test_each_takes_its_own_rounds_along_and_erases_only_its_own(visit):
    decks = SiteDecks(TESTS / "photos" / "version-2.teadeck")
    (deck,) = decks.decks
    pictures = [photo.id for photo in deck.photos[:2]]
    sites = {"": assemble(), "mia/": gift.fill(blank_gift(), *decks.sent, KEY)}
    sites["pairs/"] = assemble(only=["pairs"])
    host = Site({at + name: file for at in sites for name, file in sites[at].files.items()})
    with serving(lambda: host, Access().also_named([INSECURE_HOST])) as url:

        def go(address, screen):
            page.goto(url + address)
            wait_for_screen(page, screen)

        page = visit("#/settings", url=url, reduced_motion=True, audio=False)
        take_in(page, (TESTS / "fixtures" / "version-2.teabackup").read_bytes())
        plant(page, round_of_format_2("mias", deck.id, pictures))
        plant(page, round_of_format_2("toms", "7" * 32, pictures))
        photos = stored(page, "file photos/")

        go(f"mia/index.html{KEY.ending}", "greeting")
        assert list(stored(page, "rounds/")) == ["rounds/pairs/mias-mias-1"]
        assert not stored(page, "file ")
        open_route(page, "#/pairs?round=mias")
        page.click("[data-action=start]")
        expect(page.locator("[data-card] img[src^='blob:']")).to_have_count(1)
        open_route(page, "#/settings")
        page.click("[data-action=erase]")
        page.click("[data-action=confirm]")
        expect(page.locator(".toast")).to_contain_text("erased")
        assert not rounds_in(page)
        page.evaluate("location.hash = '#/pairs/child'")
        wait_for_screen(page, "child")  # whose lock holds no other site

        go("pairs/index.html#/rounds", "rounds")
        assert rounds_in(page) == ["pairs"] * 3
        assert stored(page, "file photos/") == photos != {}
        assert not stored(page, "songs/")

        go("#/rounds", "rounds")
        assert stored(page, "file photos/") == photos
        expect(page.locator("[data-round]")).to_have_count(7)
        expect(page.locator("[data-round]:not([href])")).to_have_count(2)
        open_route(page, "#/")
        expect(page.locator(".tile[data-game=same]")).to_contain_text("Continue")
        expect(page.locator(".tile[data-game=pairs]")).not_to_contain_text("Continue")

        page.goto(f"{url.replace('127.0.0.1', INSECURE_HOST)}mia/index.html{KEY.ending}")
        wait_for_screen(page, "locked")
        expect(page.get_by_role("alert")).to_contain_text("only at an https:// address")


def test_a_friends_link_opens_an_encrypted_sites_games_but_not_its_photos(visit):
    decks = SiteDecks(TESTS / "photos" / "version-2.teadeck")
    decks.key = KEY
    site = assemble(decks.add_to)
    with serving(lambda: site, Access()) as url:
        page = visit("#/", url=url, reduced_motion=True, audio=False)
        wait_for_screen(page, "locked")
        open_route(page, SMALL_BOARD)
        wait_for_screen(page, "same")
        open_route(page, "#/pairs")
        expect(page.locator("[data-card]").first).to_be_attached()
        expect(page.locator("[data-card] img[src^='blob:']")).to_have_count(0)
        open_route(page, KEY.ending)
        open_route(page, f"#/pairs/greeting?deck={decks.decks[0].id}")
        expect(page.locator(".cover img[src^='blob:']").first).to_be_attached()
