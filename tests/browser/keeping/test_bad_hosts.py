"""Hosts and networks that send the wrong bytes or none, and devices short of data or room."""

import json
import os

import pytest
from playwright.sync_api import expect

from teabreak.core.offline import OFFLINE_LIST
from teabreak.site.assemble import assemble
from teabreak.site.publishing import publish
from teabreak.site.server import FOR_EVER
from tests.browser.keeping.hosts import COPIED, static_host, wait_for_copy
from tests.browser.keeping.steps import LONG_BOARD, pop, reload, take_in
from tests.browser.keeping.test_settings import backup_of
from tests.drivers.accessibility import violations
from tests.drivers.chromium import open_route, stat, wait_for_screen

WASM = "pyodide.asm.wasm"
SAVING_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true });"
HIDDEN_QUOTA = """if (navigator.storage)
  navigator.storage.estimate = async () => ({ quota: 1e10, usage: 0 });"""
HALVE_IN_COPY = """async (names) => {
  const copy = await caches.open(`teabreak ${new URL(".", location)}`);
  for (const url of names.map(teabreak.locate)) {
    const whole = await (await copy.match(url)).blob();
    await copy.put(url, new Response(whole.slice(0, whole.size / 2, whole.type)));
  }
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    publish(assemble(), out := tmp_path_factory.mktemp("site"))
    return out


def expect_alert(page, text):
    expect(page.get_by_role("alert")).to_contain_text(text, use_inner_text=True, timeout=60_000)


def names_asked(host):
    return [path.rpartition("/")[2] for path in host.asked]


def with_quota(visit, host, size, **options):
    page = visit(url="about:blank", wait=False, service_worker=True, **options)
    quota = {"origin": host.url.rstrip("/"), "quotaSize": size}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(f"{host.url}#/settings")
    return page


def test_half_a_file_is_fetched_again_and_a_bad_copy_mends_itself(visit, folder):
    with static_host(folder, caching=FOR_EVER) as host:
        halved = (WASM, "pyodide.asm.js", "shell.zip", "chain.zip", "same.css", "win.wav")
        host.faults = {name: ["half"] for name in halved}
        page = visit(LONG_BOARD, url=host.url, service_worker=True)
        wait_for_copy(page)
        assert not any(host.faults.values())
        in_copy = [f"runtime/{WASM}", "runtime/pyodide.asm.js", "code/chain.zip"]
        page.evaluate(HALVE_IN_COPY, in_copy)
        reload(page)
        open_route(page, "#/chain")
        wait_for_copy(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    open_route(page, LONG_BOARD)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "faults", "cause"),
    [
        (WASM, ["page"] * 2, "sent a web page in place"),
        ("shell.zip", ["half"] * 2, "arrived damaged"),
        ("runtime.js", ["half"], "arrived damaged"),
    ],
)
def test_a_start_from_the_wrong_bytes_names_the_cause_and_works_at_the_next_try(
    visit, folder, name, faults, cause
):
    visit.expect_errors("DownloadError|Unexpected|Unterminated|Invalid")
    with static_host(folder, caching=FOR_EVER) as host:
        host.faults[name] = list(faults)
        page = visit(url=host.url, wait=False)
        expect_alert(page, cause)
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
        wait_for_screen(page, "menu")


def test_a_stalled_download_gets_a_message_and_a_retry_and_sound_holds_nothing_up(visit, folder):
    visit.expect_errors("stalled")
    with static_host(folder) as host, static_host(folder) as other:
        other.faults[WASM] = ["stall"]
        starting = visit(url=other.url, wait=False)
        host.faults = {"win.wav": ["stall"], "numpy.zip": ["stall"]}
        page = visit(LONG_BOARD, url=host.url)
        assert page.get_by_role("alert").count() == 0
        page.click("[data-action=hint]")

        expect_alert(starting, "has stopped")
        expect(starting.get_by_role("button", name="Try again")).to_be_visible()
        sound = page.get_by_role("alert").filter(has_text="win.wav")
        sound.get_by_role("button", name="Try again").click()
        expect(page.get_by_text("solver could not")).to_be_visible(timeout=60_000)
        assert names_asked(host).count("numpy.zip") == 1
        page.click("[data-action=hint]")
        page.wait_for_selector("[data-hint]", state="attached")
        assert names_asked(host).count("win.wav") == 2
        expect(sound).to_have_count(0)


def test_a_copy_that_lacks_its_music_plays_even_where_the_host_refuses(visit, folder):
    visit.expect_errors("503|401|CONNECTION_REFUSED")
    with static_host(folder) as host:
        host.faults = {song.name: [503] for song in folder.rglob("*.mp3")}
        page = visit(url=host.url, service_worker=True)
        wait_for_copy(page, "interrupted")

        host.faults[""] = [401]  # The browser must see this itself, to ask for the password.
        page.goto("about:blank")
        page.goto(host.url + "#/settings")
        wait_for_screen(page, "settings")
        assert "/?sign-in" in host.asked
        assert page.url == host.url + "#/settings"

        host.faults[""] = [403]
        reload(page)
    reload(page)
    open_route(page, LONG_BOARD)
    pop(page)
    assert stat(page, "score") > 0


def test_a_browser_that_saves_data_copies_nothing_until_asked(visit, folder):
    with static_host(folder) as host:
        page = visit("#/settings", url=host.url, service_worker=True, before=SAVING_DATA)
        wait_for_copy(page, "asking")
        assert not {"same.zip", "numpy.zip", "canon.mp3"} & set(names_asked(host))
        assert violations(page) == []
        page.get_by_role("button", name="Copy now").click()
        wait_for_copy(page)


@pytest.mark.parametrize("before", ["", HIDDEN_QUOTA], ids=["known", "hidden"])
def test_a_copy_that_does_not_fit_leaves_nothing_behind(visit, folder, before):
    with static_host(folder) as host:
        page = with_quota(visit, host, 15_000_000, before=before)
        wait_for_copy(page, "no-room")
        expect(page.locator(".offline")).to_contain_text("no room")
        assert page.evaluate("caches.keys()") == []
        take_in(page, backup_of({}, {"songs/one": os.urandom(8_000_000)}))


def test_the_copy_gives_way_to_the_players_own_files(visit, folder):
    with static_host(folder) as host:
        (listing,) = folder.rglob(OFFLINE_LIST)
        copy_bytes = sum(size for _address, size in json.loads(listing.read_bytes())["needed"])
        page = with_quota(visit, host, copy_bytes + 10_000_000)
        wait_for_copy(page)
        assert len(page.evaluate(COPIED)) > 100
        take_in(page, backup_of({}, {"songs/one": os.urandom(16_000_000)}))
        wait_for_copy(page, "no-room")
        assert page.evaluate("teabreak.store.fileKeys()") == ["songs/one"]
