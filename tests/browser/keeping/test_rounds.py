"""The list of rounds, and rounds across reloads and tabs. tests/engine has the rules for these."""

from playwright.sync_api import expect

from tests.browser.keeping.steps import (
    COUNT_PERSISTING,
    LONG_BOARD,
    SMALL_BOARD,
    finish_board,
    plant,
    pop,
    reload,
    stored,
)
from tests.drivers.chromium import PHONE, open_route, stat, wait_for_screen
from tests.engine.devices import Device, Tab

# On the page's own timer, so that a busy machine cannot stretch the gap.
TAP_TWICE = """async ({ x, y, width, height }) => {
  const target = () => document.elementFromPoint(x + width / 2, y + height / 2);
  const tap = () => target().closest("button")?.click();
  tap();
  await new Promise((resolve) => setTimeout(resolve, 150));
  tap();
}"""


def listed(page):
    return page.locator("[data-round]").evaluate_all(
        "rows => rows.map(({ dataset }) => [dataset.game, dataset.state, +dataset.score])"
    )


def test_each_round_is_listed_and_opens_where_it_was_left(visit):
    page = visit(LONG_BOARD, size=PHONE)
    pop(page)
    finish_board(page, SMALL_BOARD)
    reload(page)
    expect(page.locator("[data-result] [data-action=challenge]")).to_be_visible()

    open_route(page, "#/rounds")
    wait_for_screen(page, "rounds")
    assert listed(page) == [["same", "unfinished", 40], ["same", "finished", 40]]
    page.click("[data-round][data-state=finished]")
    page.wait_for_selector("[data-result]")
    page.click("[data-action=undo]")
    assert stat(page, "left") == 3

    open_route(page, "#/rounds")
    page.locator("[data-action=discard]").first.click()
    expect(page.locator("[data-round]")).to_have_count(1)
    page.click(".toast [data-action=undo]")
    expect(page.locator("[data-round]")).to_have_count(2)
    page.locator("[data-round]").last.click()
    wait_for_screen(page, "same")
    assert stat(page, "left") == 4


def test_a_bin_tapped_twice_sends_one_round_to_recently_deleted(visit):
    page = visit(LONG_BOARD, size=PHONE, before=COUNT_PERSISTING)
    assert page.evaluate("asked") == 0
    pop(page)
    page.wait_for_function("() => asked")
    open_route(page, "#/same?id=8x1c3s2:1,1,1,1,2,2,3,3&scoring=classic")
    pop(page)
    open_route(page, "#/rounds")
    newer, older = listed(page)
    page.evaluate(TAP_TWICE, page.locator("[data-action=discard]").first.bounding_box())
    expect(page.locator("[data-round]")).to_have_count(1)
    assert page.evaluate("asked") == 1

    reload(page)
    assert listed(page) == [older]
    assert len(stored(page, "records/")) == 1
    page.click("[data-action=recently-deleted]")
    expect(page.locator("[data-deleted]")).to_contain_text(["SameGame"])
    page.click("[data-action=restore]")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert listed(page) == [newer, older]
    page.locator("[data-round]").first.click()
    wait_for_screen(page, "same")
    assert stat(page, "left") == 4


def test_long_lists_are_shown_in_parts(visit):
    page, device = visit(), Device()
    for seed in range(50):
        link = Tab(Device()).open(seed=str(seed)).play(1, 1, 1).link()
        Tab(device).open(challenge=link).play(1, 2, 3)
    plant(
        page,
        {
            key.replace("sums", "same"): text.replace("sums", "same")
            for key, text in device.texts.items()
        },
    )
    reload(page)
    for route, rows in (("#/rounds", "[data-round]"), ("#/statistics", ".kind")):
        open_route(page, route)
        expect(page.locator(rows)).to_have_count(40)
        page.click("[data-action=show-more]")
        expect(page.locator(rows)).to_have_count(50)
        expect(page.locator("[data-action=show-more]")).to_have_count(0)


def test_an_older_tab_follows_a_newer_one(visit):
    older = visit(LONG_BOARD)
    pop(older)
    newer = visit("#/same", device=older.context)
    pop(newer)
    expect(older.locator("[data-stat=left]")).to_have_attribute("data-value", "2")
    newer.close()
    open_route(older, "#/rounds")
    assert listed(older) == [["same", "unfinished", 80]]
