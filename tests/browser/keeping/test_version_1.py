"""What the first release stored, which every later one must open. Never make the file again."""

from pathlib import Path

from playwright.sync_api import expect

from teabreak.engine.backup import HEADER_BYTES, Index, head_length
from tests.browser.keeping.steps import plant, reload, stored, take_in
from tests.drivers.chromium import open_route, stat
from tests.drivers.scenes import pairs, same

BACKUP = Path(__file__).parents[2] / "fixtures" / "version-1.teabackup"


def test_everything_in_a_backup_of_version_1_opens(visit):
    page = visit("#/settings", locale="zh-TW", reduced_motion=True)

    def open_without_complaint(route):
        open_route(page, route)
        expect(page.get_by_role("alert")).to_have_count(0)

    take_in(page, BACKUP.read_bytes())
    expect(page.get_by_role("slider", name="Music")).to_have_value("35")
    expect(page.locator(".figures dd")).to_have_text(["4", "2", "3", "0", "1"])
    open_without_complaint("#/")
    badges = ["Continue", "Best 690 Journey · 3", "Continue", "Best 118 Two notes · Normal"]
    expect(page.locator(".tile-badge:visible")).to_have_text(badges)

    open_without_complaint("#/same")
    assert (str(same.shown_board(page)), stat(page, "score")) == ("..23\n1121\n3311", 40)
    page.click("[data-action=redo]")
    assert stat(page, "score") == 80

    open_without_complaint("#/chain?mode=journey")
    assert stat(page, "level") == 4
    page.click("[data-action=kind]")
    expect(page.locator("dialog .figures")).to_contain_text("690")

    open_without_complaint("#/pairs")
    page.click("[data-action=start]")
    for number in (1, 14):
        pairs.card(page, number).click()
    matched = [number for number, state in enumerate(pairs.states(page)) if state == "matched"]
    assert matched == [0, 1, 6, 14]
    page.click("[data-action=kind]")
    page.locator("dialog label", has_text="Animals").click()
    expect(page.locator("dialog").get_by_role("img", name="3 of 3 stars")).to_have_count(1)

    open_without_complaint("#/pairs/photos")
    expect(page.locator("[data-photo] img")).to_have_count(3)
    expect(page.locator("[data-photo] img").last).to_have_js_property("naturalWidth", 48)

    open_without_complaint("#/leaves")
    expect(page.locator("[data-action=song]")).to_contain_text("Two notes")
    page.click("[data-action=start]")
    page.wait_for_selector("[data-result]")
    assert not stored(page, "damaged/")


def test_the_rounds_in_a_store_of_version_1_join_the_kept_rounds(visit):
    whole = BACKUP.read_bytes()
    head = whole[: head_length(whole[:HEADER_BYTES], len(whole))]
    page = visit()
    plant(page, Index.from_head(head, len(whole)).documents)
    reload(page)
    open_route(page, "#/rounds")
    expect(page.locator("[data-round][data-game=pairs][data-state=unfinished]")).to_be_visible()
    page.click('[data-round][data-game=same][data-score="40"]')
    expect(page.locator("[data-stat=left]")).to_have_attribute("data-value", "10")
    assert stored(page, "round/") == stored(page, "damaged/") == {}
