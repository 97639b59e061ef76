"""What is saved survives, and what cannot be saved is said."""

import os
import signal
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.keeping.steps import (
    BETTER_BOARD,
    COUNT_PERSISTING,
    LONG_BOARD,
    SMALL_BOARD,
    export,
    finish_board,
    pick,
    plant,
    pop,
    reload,
    scores,
    stored,
)
from tests.drivers.accessibility import violations
from tests.drivers.chromium import installed_chromium, open_route, stat, wait_for_screen
from tests.drivers.scenes import pairs
from tests.photos import samples

FORBID_STORAGE = """for (const name of ["indexedDB", "localStorage", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# The database answers the page's first request only once the test calls ``letOpen()``.
OPEN_LATE = """{
  const allowed = new Promise((resolve) => (window.letOpen = resolve));
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...given) {
    IDBFactory.prototype.open = open;
    const request = open.apply(this, given);
    request.addEventListener("success", (event) => {
      event.stopImmediatePropagation();
      allowed.then(() => request.dispatchEvent(new Event("success")));
    }, { once: true });
    return request;
  };
}"""


def kill(profile):
    """End the browser that holds this profile, with no chance to tidy up."""
    session = profile.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    main = next(process["id"] for process in processes if process["type"] == "browser")
    os.kill(main, getattr(signal, "SIGKILL", signal.SIGTERM))
    with suppress(Error):
        profile.close()


def test_rounds_come_back_after_a_crash_and_after_a_restart(browser, site_url, tmp_path):
    def start(route):
        profile = browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=installed_chromium(), service_workers="block"
        )
        page = profile.pages[0]
        page.goto(site_url + route)
        wait_for_screen(page)
        return page

    page = start("#/pairs")
    first, *rest = pairs.study(page)
    for number in first:
        pairs.card(page, number).click()
    open_route(page, LONG_BOARD)
    pop(page)
    pop(page)
    page.click("[data-action=undo]")
    stored(page)
    kill(page.context)

    page = start("#/same")
    assert (stat(page, "score"), stat(page, "left")) == (40, 4)
    page.click("[data-action=redo]")
    assert stat(page, "left") == 2
    page.context.close()

    page = start("#/same")
    assert stat(page, "left") == 2
    open_route(page, "#/pairs")
    expect(page.locator(".pairs.paused")).to_be_visible()
    page.click("[data-action=start]")
    for number in rest[0]:
        pairs.card(page, number).click()
    matched = [number for number, state in enumerate(pairs.states(page)) if state == "matched"]
    assert matched == sorted(first + rest[0])
    page.context.close()


def test_two_tabs_keep_each_others_results_and_each_is_recorded_once(visit):
    one = visit()
    other = visit(device=one.context)
    finish_board(one, SMALL_BOARD)
    one.click("[data-action=undo]")
    pop(one)
    finish_board(other, BETTER_BOARD)
    open_route(one, "#/settings")
    expect(one.locator(".figures dd").first).to_have_text("2")
    reload(other)
    assert scores(other) == [40, 75]


def test_damage_is_set_aside_and_newer_data_is_left_alone(visit):
    page = visit()
    finish_board(page, SMALL_BOARD)
    open_route(page, "#/")
    newer = '{"format":99,"data":"who knows"}'
    plant(page, {"round/pairs": '{"format":1,"da', "result/same/x": "[]", "rounds/same/y": newer})
    reload(page)
    alerts = page.get_by_role("alert")
    expect(alerts.filter(has_text="set aside")).to_have_count(2)
    expect(alerts.filter(has_text="newer Teabreak")).to_have_count(1)
    expect(page.locator("[data-game=same] .tile-badge")).to_contain_text("Best 40")

    open_route(page, BETTER_BOARD)
    alerts.get_by_role("button").click()
    pop(page)
    open_route(page, "#/settings")
    expect(page.locator(".set-aside li")).to_have_text(["result/same/x", "round/pairs"])
    assert violations(page) == []
    assert stored(page, "rounds/same/y") == {"rounds/same/y": newer}
    assert stored(page, "damaged/round") == {"damaged/round/pairs": '{"format":1,"da'}
    assert scores(page) == [40, 75]
    page.get_by_role("alert").get_by_role("button").click()
    page.click("[data-action=delete-damaged]")
    expect(page.locator(".set-aside")).to_have_count(0)
    assert not stored(page, "damaged/")


def test_with_storage_forbidden_games_play_and_a_backup_can_still_be_made(visit):
    page = visit(before=FORBID_STORAGE)
    expect(page.get_by_role("alert")).to_contain_text("nothing is being saved")
    finish_board(page, SMALL_BOARD)
    open_route(page, "#/settings")
    expect(page.locator(".backups")).to_contain_text("not saving anything")
    backup = export(page)
    assert b"result/same/" in backup
    pick(page, {"mine.teabackup": backup})
    expect(page.get_by_role("alert")).to_contain_text("does not let Teabreak store anything")


def test_storage_that_opens_late_joins_what_was_played_meanwhile(visit):
    page = visit()
    finish_board(page, SMALL_BOARD)
    stored(page)
    page.add_init_script(OPEN_LATE)
    reload(page)
    expect(page.get_by_role("alert")).to_contain_text("has not opened yet")
    finish_board(page, BETTER_BOARD)
    open_route(page, "#/")
    page.evaluate("letOpen()")
    expect(page.locator("#toasts")).to_contain_text("Saving works again")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert scores(page) == [40, 75]
    open_route(page, "#/settings")
    expect(page.locator(".figures dd").first).to_have_text("2")


def test_with_storage_full_games_play_and_are_saved_once_there_is_room(visit, site_url):
    page = visit()
    tools, origin = page.context.new_cdp_session(page), {"origin": site_url.rstrip("/")}
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    open_route(page, SMALL_BOARD)
    expect(page.get_by_role("alert")).to_contain_text("storage is full. You can still play")
    page.click("[data-action=dismiss]")
    pop(page)
    page.wait_for_selector("[data-result]")
    expect(page.get_by_role("alert")).to_contain_text("nothing is being saved")
    assert scores(page) == []

    tools.send("Storage.overrideQuotaForOrigin", origin)
    finish_board(page, BETTER_BOARD)
    assert scores(page) == [40, 75]


def test_lasting_storage_is_asked_for_when_the_player_first_adds_a_file(visit):
    page = visit(SMALL_BOARD, before=COUNT_PERSISTING)
    open_route(page, "#/pairs/photos")
    assert page.evaluate("asked") == 0
    pick(page, {"one.jpg": samples.numbered(1)})
    page.wait_for_selector("[data-photo] img")
    assert page.evaluate("asked") == 1


def test_saving_goes_on_after_the_sites_data_is_cleared(visit, site_url):
    page = visit(LONG_BOARD)
    pop(page)
    stored(page)
    clearing = {"origin": site_url.rstrip("/"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    pop(page)
    expect(page.get_by_role("alert")).to_contain_text("data was cleared")
    reload(page)
    assert stat(page, "left") == 2


def test_erasing_everything_empties_another_tab_too(visit):
    page = visit("#/pairs/photos")
    pick(page, {f"{number}.jpg": samples.numbered(number) for number in (1, 2)})
    expect(page.locator("[data-photo] img")).to_have_count(2)
    deck = next(iter(stored(page, "photo-decks/"))).partition("/")[2]
    open_route(page, f"#/pairs?deck={deck}")
    first, *_rest = pairs.study(page)
    pairs.card(page, first[0]).click()

    settings = visit("#/settings", device=page.context)
    settings.click("[data-action=erase]")
    settings.click("[data-action=confirm]")
    expect(page.locator("#toasts")).to_contain_text("Everything has been erased")
    wait_for_screen(page, "pairs")
    expect(page.locator('img[src^="blob:"]')).to_have_count(0)
    open_route(page, "#/")
    expect(page.locator(".tile-badge:visible")).to_have_count(0)
    assert not any(deck in key + text for key, text in stored(page).items())
