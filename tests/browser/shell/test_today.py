"""Today on the menu, the calendar and the statistics."""

import json
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.keeping.steps import stored
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, open_route, wait_for_screen
from tests.drivers.scenes import pairs

DAY_MS = 86_400_000
NO_SHARE_SHEET = """delete Navigator.prototype.share;
if (navigator.clipboard) navigator.clipboard.writeText = async (text) => (window.copied = text);"""


def test_a_daily_is_marked_shared_and_painted_before_python_runs(visit, site_url):
    page = visit(size=PHONE, before=NO_SHARE_SHEET)
    expect(page.locator("[data-daily][data-state=new]")).to_have_count(4)
    page.click("[data-daily=pairs]")
    wait_for_screen(page, "pairs")
    pairs.to_the_end(page)
    expect(page.locator("[data-action=again]")).to_have_text("Next: SameGame")
    page.click("[data-action=again]")
    wait_for_screen(page, "same")
    page.keyboard.press("g")
    page.keyboard.press("g")
    page.keyboard.press("Enter")

    open_route(page, "#/")
    page.click("[data-action=share]")
    heading, line, link = page.wait_for_function("() => window.copied").json_value().split("\n")
    assert (heading.startswith("🍵 Teabreak"), "Pairs" in line, link) == (True, True, site_url)
    found = violations(page)

    page.click("[href='#/calendar']")
    expect(page.locator("[data-past-daily=pairs]")).to_have_attribute("data-state", "done")
    found += violations(page)
    open_route(page, "#/statistics?game=pairs")
    expect(page.locator(".plot circle")).to_have_count(1)
    assert found + violations(page) == []

    open_route(page, "#/")
    page.route("**/start.js", lambda request: request.fulfill(content_type="text/javascript"))
    page.reload()
    expect(page.locator("[data-daily=pairs]")).to_have_attribute("data-state", "done")
    expect(page.locator("[data-daily=same]")).to_have_attribute("data-state", "started")
    expect(page.locator("#today .streak")).to_have_attribute("data-streak", "1")


def test_a_past_day_opens_from_the_calendar_and_a_day_to_come_does_not(visit):
    page = visit("#/calendar")
    page.click("[data-action=earlier]")
    last_month = date.today().replace(day=1) - timedelta(1)
    page.click("[data-past-daily=same]")
    expect(page.locator(".same")).to_contain_text(f"{last_month.day} {last_month:%b}")
    open_route(page, f"#/same?daily={date.today() + timedelta(2)}")
    expect(page.get_by_role("alert")).to_contain_text("still to come")


def test_the_day_turns_over_on_screen_and_what_was_shown_counts(visit):
    page = visit(clock=True, before=NO_SHARE_SHEET)
    daily = page.locator("[data-daily=same]")
    first = date.fromisoformat(daily.get_attribute("href").partition("=")[2])
    page.clock.fast_forward(DAY_MS)
    second = first + timedelta(1)
    expect(daily).to_have_attribute("href", f"#/same?daily={second}")

    # As when a device wakes: the date has changed, and no timer has run yet.
    page.clock.set_system_time(page.evaluate(f"Date.now() + {DAY_MS}") / 1000)
    page.dispatch_event("[data-action=share]", "click")
    assert str(second) in page.wait_for_function("() => window.copied").json_value()
    daily.click()
    wait_for_screen(page, "same")
    (saved,) = (json.loads(text)["data"] for text in stored(page, "rounds/").values())
    assert (saved["day"], saved["is_late"]) == (str(second), False)

    open_route(page, "#/calendar")
    chosen = page.locator(".day[aria-pressed=true]")
    expect(chosen).to_have_attribute("data-day", str(first + timedelta(2)))
    page.clock.fast_forward(DAY_MS)
    expect(chosen).to_have_attribute("data-day", str(first + timedelta(3)))
