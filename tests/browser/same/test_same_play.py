"""SameGame by mouse and keys."""

import pytest
from playwright.sync_api import expect

from teabreak.games.same import Board
from tests.drivers.chromium import stat, wait_for_screen
from tests.drivers.scenes.same import ball, shown_board

# Taking the blues first joins the reds; taking the reds on the left first strands one.
BOARD = Board.parse("2234\n1134\n1131")

COME_TO_REST = """() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.getTiming().iterations === 1).map((each) => each.finished))"""

MARBLES_AS_DRAWN = """() => {
  const rows = [...document.querySelectorAll('[role=row]')].map(r => [...r.children].fill('.'));
  const well = document.querySelector('.well').getBoundingClientRect();
  const side = well.height / rows.length;
  for (const marble of document.querySelectorAll('.marble')) {
    const { x, y, width, height } = marble.getBoundingClientRect();
    const place = (offset) => Math.round((offset / side - 0.5) * 10) / 10;
    const row = rows[place(y + height / 2 - well.y)] ?? [];
    row[place(x + width / 2 - well.x)] = marble.className.match(/colour-(.)/)[1];
  }
  return rows.map(row => row.join('')).join('\\n');
}"""


@pytest.fixture
def open_board(visit):
    return lambda **options: visit(f"#/same?id={BOARD.game_id()}&scoring=classic", **options)


def figures(page):
    return [stat(page, name) for name in ("score", "groups", "left")]


def press(page, action):
    page.locator(f"[data-action={action}]").click()


def expect_drawn(page, grid):
    """Once they have stopped moving, the marbles are where the rules have them."""
    expect(page.locator(".popping")).to_have_count(0)
    page.evaluate(COME_TO_REST)
    assert page.evaluate(MARBLES_AS_DRAWN) == grid


def test_clicks_clear_a_board_through_undo_redo_and_a_reload(open_board):
    page = open_board()
    assert figures(page) == [0, 4, 12]
    ball(page, 2, 1).hover()
    expect(page.locator("[aria-selected=true]")).to_have_count(3)
    expect(page.locator(".points")).to_have_text("+75")
    ball(page, 3, 0).click()
    assert figures(page) == [0, 4, 12]

    ball(page, 2, 1).click()
    assert (figures(page), str(shown_board(page))) == ([75, 3, 9], "224.\n114.\n111.")
    assert page.locator("[data-col][data-row]").count() == 9
    ball(page, 0, 0).click()
    expect_drawn(page, "....\n..4.\n224.")
    press(page, "undo")
    press(page, "undo")
    assert figures(page) == [0, 4, 12]
    expect_drawn(page, str(BOARD))
    press(page, "redo")

    page.reload()
    wait_for_screen(page, "same")
    assert figures(page) == [75, 3, 9]
    press(page, "redo")
    ball(page, 0, 0).click()
    ball(page, 0, 0).click()
    expect(page.locator("[data-result=won]")).to_contain_text("All cleared!")
    assert figures(page) == [330, 0, 0]

    page.reload()
    expect(page.locator("[data-result=won] [data-action=challenge]")).to_be_visible()
    press(page, "undo")
    expect(page.locator("[data-result]")).to_have_count(0)
    assert figures(page) == [290, 1, 2]
    press(page, "redo")
    press(page, "again")
    assert figures(page)[::2] == [0, 144]


def test_keys_alone_play_a_round_that_a_screen_reader_can_follow(open_board):
    page = open_board(reduced_motion=True, audio=False)
    focus, news = page.locator(":focus"), page.locator("#announcer")
    expect(page.get_by_role("grid").get_by_role("gridcell")).to_have_count(12)
    page.keyboard.press("ArrowRight")
    expect(focus).to_have_accessible_name("red, group of 4, 120 points")
    page.keyboard.press("End")
    expect(focus).to_have_accessible_name("red")
    page.keyboard.press("ArrowLeft")
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")  # held, so it repeats
    page.keyboard.up("Enter")
    expect(news).to_contain_text("Removed blue, group of 3, 75 points. Score 75, groups 3")
    expect(focus).to_have_accessible_name("red, group of 5, 175 points")
    page.keyboard.press("u")
    assert stat(page, "left") == 12
    for key in "r", " ", "g", "Enter", "Enter":
        page.keyboard.press(key)
    expect(page.locator("[data-result=won]")).to_be_visible()
    expect(focus).to_have_attribute("data-action", "again")
    page.keyboard.press("Enter")
    expect(focus).to_have_role("gridcell")


def test_a_double_click_takes_one_group_and_leaving_at_once_keeps_it(open_board):
    page = open_board(clock=True)
    ball(page, 0, 0).dblclick()
    assert stat(page, "left") == 8
    press(page, "menu")
    page.clock.resume()
    expect(page.locator("[data-game=same]")).to_contain_text("Continue")
    page.go_back()
    wait_for_screen(page, "same")
    assert stat(page, "left") == 8
