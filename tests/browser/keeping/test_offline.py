"""Offline play and updates. Here "offline" always means that the server has stopped."""

import re
import socket

import pytest
from playwright.sync_api import expect

from teabreak.shell.catalogue import GAMES
from teabreak.site.assemble import assemble
from teabreak.site.photos.decks import SiteDecks
from teabreak.site.publishing import publish
from teabreak.site.server import serving
from tests.browser.keeping.hosts import COPIED, static_host, wait_for_copy
from tests.browser.keeping.steps import LONG_BOARD, pick, reload
from tests.drivers.chromium import open_route, stat, wait_for_screen
from tests.drivers.scenes import chain, leaves, pairs
from tests.photos import samples

GAME_CODE = {f"code/{game.id}.zip" for game in GAMES}
FETCH = "async name => new TextDecoder().decode(await teabreak.download(teabreak.locate(name)))"
# Transferring a buffer empties it, as decodeAudioData does.
KEEP_WHILE_DECODING = """async () => {
  const address = teabreak.locate("version.txt");
  const copy = await caches.open((await caches.keys())[0]);
  await copy.delete(address, { ignoreVary: true });
  (await teabreak.download(address)).transfer();
  for (let look = 0; look < 600; look++) {
    const kept = await copy.match(address, { ignoreVary: true });
    if (kept) return kept.text();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}"""
EMPTY_IN_COPY = """async (name) =>
  (await caches.open((await caches.keys())[0])).put(teabreak.locate(name), new Response(""))"""


def version(number, is_growing=False):
    """A small site, one of whose files differs from version to version."""

    def change(site):
        site.is_growing = is_growing
        for name in list(site.addresses):
            if name.startswith(("page_", "pictures/", "songs/", "sounds/")) or name in GAME_CODE:
                site.files.pop(site.addresses.pop(name), None)
        site.add("version.txt", f"version {number}".encode())

    return assemble(change)


@pytest.fixture
def family_photos(tmp_path):
    for number in range(8):
        (tmp_path / f"{number}.jpg").write_bytes(samples.numbered(number))
    return SiteDecks(tmp_path)


def test_after_one_visit_everything_plays_offline_and_so_do_photos_added_to_the_next_run(
    visit, family_photos
):
    listener = socket.create_server(("127.0.0.1", 0))
    address = listener.getsockname()
    with serving(assemble, listener=listener) as url:
        page = visit(url=url, service_worker=True)
        wait_for_copy(page)
    with serving(lambda: assemble(family_photos.add_to), listener=socket.create_server(address)):
        page.close()
        page = visit("#/pairs", url=url, device=page.context)
        expect(page.locator("[data-card] img").first).to_have_attribute("src", re.compile("photo"))
        wait_for_copy(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.close()

    page = visit("#/pairs/photos", url=url, device=page.context)
    wait_for_copy(page)
    open_route(page, LONG_BOARD)  # It comes with no solution, so a hint takes the worker and NumPy.
    page.click("[data-action=hint]")
    page.wait_for_selector("[data-hint]", state="attached")
    open_route(page, "#/pairs")
    page.keyboard.press("n")
    pairs.to_the_end(page)
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    open_route(page, "#/chain")
    chain.to_the_end(page)
    open_route(page, "#/leaves")
    page.click("[data-action=start]")
    page.wait_for_selector("[data-action=pause]")
    assert stat(page, "life") > 0
    open_route(page, "#/leaves/songs")
    pick(page, {"Two notes.wav": leaves.plucked_notes((0.2, 0.7), seconds=1.2)})
    page.wait_for_selector("[data-song]")
    expect(page.get_by_role("alert")).to_have_count(0)
    open_route(page, "#/settings")
    page.get_by_label("繁體中文").check()
    expect(page.locator(".offline")).to_contain_text("準備好了")


def test_a_new_build_replaces_the_old_whole_and_never_under_an_open_page(visit, tmp_path):
    visit.expect_errors("404")
    first, second, third = map(version, (1, 2, 3))
    publish(first, tmp_path)
    with static_host(tmp_path) as host:
        url = host.url
        old = visit(url=url, service_worker=True)
        wait_for_copy(old)

        publish(second, tmp_path)
        (tmp_path / second.addresses["version.txt"]).unlink()  # an upload that is under way
        new = visit(url=url, device=old.context)
        wait_for_copy(new, "interrupted")
    reload(new)
    assert new.evaluate(FETCH, "version.txt") == "version 1"

    publish(third, tmp_path)
    with static_host(tmp_path, host.port) as host:
        reload(new)
        wait_for_copy(new)
        changed = {f"/{third.addresses[name]}" for name in ("version.txt", "offline.json")}
        assert set(host.asked) - {"/service-worker.js"} == {"/", *changed}
        assert old.evaluate(FETCH, "version.txt") == "version 1"
        decoder = new.evaluate(FETCH, "heic/libheif.js")
        old.close()
    reload(new)
    wait_for_copy(new)
    assert new.evaluate(FETCH, "version.txt") == "version 3"
    assert new.evaluate(FETCH, "heic/libheif.js") == decoder
    # ImageMagick is copied only once it has been needed.
    hashed = {url + address for address in third.addresses.values() if "/magick." not in address}
    assert set(new.evaluate(COPIED)) == {url, *hashed}


def test_a_sound_is_kept_whole_though_decoded_and_a_new_build_mends_an_empty_one(visit):
    sites = [version(1)]
    with serving(lambda: sites[-1]) as url:
        page = visit(url=url, service_worker=True)
        wait_for_copy(page)
        assert page.evaluate(KEEP_WHILE_DECODING) == "version 1"
        page.evaluate(EMPTY_IN_COPY, "licences.txt")
        sites.append(version(2))
        reload(page)
        wait_for_copy(page)
    assert "Pyodide" in page.evaluate(FETCH, "licences.txt")


def test_the_copy_follows_a_site_that_is_still_gaining_songs(visit):
    early, late = version(1, is_growing=True), version(2)
    sites = [early]
    with serving(lambda: sites[-1]) as url:
        page = visit(url=url, service_worker=True)
        wait_for_copy(page, "copying")
        sites.append(late)
        wait_for_copy(page)
    reload(page)
    assert page.evaluate(FETCH, "version.txt") == "version 2"


def test_two_sites_of_one_origin_keep_their_own_copies(visit, tmp_path):
    publish(version(1), tmp_path)
    publish(version(2), tmp_path / "family")
    with static_host(tmp_path) as host:
        url = host.url
        page = visit(url=url, service_worker=True)
        wait_for_copy(page)
        page.goto(f"{url}family/index.html?from=a-friend")
        wait_for_copy(page)
        with page.expect_navigation():  # A hard reload goes round the service worker.
            page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
        wait_for_copy(page)
    for path, number in (("", 1), ("family/", 2)):
        page.goto(url + path)
        wait_for_screen(page)
        wait_for_copy(page)
        assert page.evaluate(FETCH, "version.txt") == f"version {number}"
