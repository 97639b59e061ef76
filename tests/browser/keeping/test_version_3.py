"""What format 3 stores, which every later release must open. Never make the file again."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.keeping.steps import reload, stored, take_in
from tests.drivers.chromium import open_route, stat, wait_for_screen

# A week of dailies with a friend, and all that the backup of version 2 holds.
BACKUP = Path(__file__).parents[2] / "fixtures" / "version-3.teabackup"
LAST_EVENING = "2027-01-10T18:00"
LAST_ROUNDS = [("same", 2200, 0), ("chain", 450, 0), ("pairs", 1790, 3), ("leaves", 4000, 0)]


def test_everything_in_a_backup_of_version_3_opens(visit):
    page = visit("#/settings", reduced_motion=True)
    page.clock.set_fixed_time(LAST_EVENING)
    reload(page)
    take_in(page, BACKUP.read_bytes())

    open_route(page, "#/")
    expect(page.locator("#today .streak")).to_have_attribute("data-streak", "7")
    expect(page.locator("li[data-friend]")).to_contain_text("阿嬤")
    expect(page.locator("li[data-friend]")).to_contain_text("25 ★")

    for game, score, stars in LAST_ROUNDS:
        open_route(page, "#/rounds")
        page.locator(f"[data-round][data-game={game}][data-state=finished]").first.click()
        wait_for_screen(page, game)
        expect(page.locator("[data-result]")).to_have_attribute("data-stars", str(stars))
        assert stat(page, "score") == score

    open_route(page, "#/pairs/gift")
    expect(page.get_by_label("Title")).to_have_value("For Nan")
    expect(page.locator("[data-action=hear]:visible")).to_have_count(1)
    assert len(stored(page, "result/")) == 4 * 7 + 3
    assert not stored(page, "damaged/")
