"""What format 2 stores, which every later release must open. Never make the file again."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.keeping.steps import stored, take_in
from tests.drivers.chromium import open_route, stat, wait_for_screen

BACKUP = Path(__file__).parents[2] / "fixtures" / "version-2.teabackup"
ROUNDS = [
    ("chain", "unfinished", 1090),  # a Night, at its third gift
    ("same", "unfinished", 40),
    ("leaves", "finished", 0),  # Rhythm, on the player's own song
    ("pairs", "finished", 1640),  # a daily round
    ("same", "finished", 75),
]


def test_everything_in_a_backup_of_version_2_opens(visit):
    page = visit("#/settings", reduced_motion=True)
    take_in(page, BACKUP.read_bytes())

    for game, state, score in ROUNDS:
        open_route(page, "#/rounds")
        expect(page.locator("[data-round]")).to_have_count(len(ROUNDS))
        page.click(f"[data-round][data-game={game}][data-state={state}]")
        wait_for_screen(page, game)
        expect(page.locator("[data-result]")).to_have_count(int(state == "finished"))
        assert stat(page, "score") == score
        expect(page.get_by_role("alert")).to_have_count(0)

    open_route(page, "#/pairs/gift")
    expect(page.get_by_label("Title")).to_have_value("For Nan")
    expect(page.locator("[data-name]").last).to_have_value("小明")
    expect(page.locator("[data-action=hear]:visible")).to_have_count(1)
    assert not stored(page, "damaged/")
