"""Today on the menu, friends' days and History."""

import json
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.keeping.steps import stored
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, open_route, wait_for_screen
from tests.drivers.scenes import same

DAY_MS = 86_400_000
NO_SHARE_SHEET = """delete Navigator.prototype.share;
if (navigator.clipboard) navigator.clipboard.writeText = async (text) => (window.copied = text);"""


def share(page, nickname):
    page.click("[data-action=share-day]:visible")
    page.fill("[data-nickname]", nickname)
    link = page.input_value("[data-link]")
    page.click("[data-action=copy]")
    return link


def test_a_day_is_played_shared_and_painted_before_python_runs(visit):
    page = visit(size=PHONE, before=NO_SHARE_SHEET, reduced_motion=True)
    expect(page.locator("[data-daily][data-state=new]")).to_have_count(4)
    expect(page.locator("[data-action=share-day]")).to_be_hidden()
    page.click("[data-action=play-today]")
    wait_for_screen(page, "same")
    same.to_the_end(page)
    stars = page.get_attribute("[data-result]", "data-stars")
    expect(page.locator("[data-action=again]")).to_have_text("Next: Chain Reaction")
    page.click("[data-action=again]")
    wait_for_screen(page, "chain")

    open_route(page, "#/")
    expect(page.locator("[data-daily=same]")).to_have_attribute("data-stars", stars)
    link = share(page, "<i>阿嬤</i>")
    heading, line, copied = page.wait_for_function("() => window.copied").json_value().split("\n")
    assert (heading.startswith("🍵 Teabreak"), "SameGame" in line, copied) == (True, True, link)
    assert len(link.partition("#")[2]) < 300
    found = violations(page)

    # The friend sees it while Python loads, and keeps it even after a tap in that time.
    held, device = [], visit.device(size=PHONE)
    device.route("**/*.wasm", lambda route: held.append(route), times=1)
    friend = visit("", url=link, device=device, wait=False)
    row = friend.locator(f"[data-friend][data-stars='{stars}']")
    expect(row).to_contain_text("<i>阿嬤</i>")
    friend.click("[href='#/calendar']")
    while not held:
        friend.wait_for_timeout(50)
    held[0].continue_()
    wait_for_screen(friend, "calendar")
    open_route(friend, "#/")
    expect(row).to_contain_text(f"{stars} ★ this week")
    found += violations(friend)
    friend.click("[data-friend] [data-action=remove]")
    expect(row).to_have_count(0)
    open_route(friend, "#" + link.partition("#")[2][:-3])
    expect(friend.get_by_role("alert")).to_contain_text("cut short")
    friend.dispatch_event("[data-action=paste-link]", "click")
    friend.get_by_label("Link", exact=True).fill(f"Look! {link}.")
    friend.click("[data-action=confirm]")
    expect(row).to_have_count(1)

    open_route(page, "#/calendar")
    expect(page.locator("[data-past-daily=same]")).to_have_attribute("data-state", "done")
    found += violations(page)
    page.get_by_role("link", name="Bests").click()
    expect(page.locator(".plot circle")).to_have_count(1)
    assert found + violations(page) == []

    open_route(page, "#/")
    page.route("**/start.js", lambda request: request.fulfill(content_type="text/javascript"))
    page.reload()
    expect(page.locator("[data-daily=same]")).to_have_attribute("data-stars", stars)
    assert "chain?daily=" in page.get_attribute("[data-action=play-today]", "href")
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
    page.dispatch_event("[data-action=share-day]", "click")
    expect(page.get_by_role("dialog")).to_contain_text(str(second))
    page.click("[data-action=close]")
    page.clock.run_for(0)
    daily.click()
    wait_for_screen(page, "same")
    (saved,) = (json.loads(text)["data"] for text in stored(page, "rounds/").values())
    assert (saved["day"], saved["is_late"]) == (str(second), False)

    open_route(page, "#/calendar")
    chosen = page.locator(".day[aria-pressed=true]")
    expect(chosen).to_have_attribute("data-day", str(first + timedelta(2)))
    page.clock.fast_forward(DAY_MS)
    expect(chosen).to_have_attribute("data-day", str(first + timedelta(3)))
