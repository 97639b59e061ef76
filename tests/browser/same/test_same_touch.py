"""SameGame on a phone."""

from playwright.sync_api import expect

from teabreak.games.same import Board, Scoring
from tests.drivers.chromium import PHONE, PHONE_SIDEWAYS, stat
from tests.drivers.scenes.same import Fingers, ball, choose, middle, shown_board

BOARD = Board.parse("2234\n1134\n1131")


def test_a_new_player_learns_to_save_a_colour_on_a_tall_board_and_can_zoom_a_larger_one(
    visit,
):
    page = visit("#/same", size=PHONE, touch=True, reduced_motion=True, audio=False)
    board = page.get_by_role("grid").bounding_box()
    assert ball(page, 0, 0).bounding_box()["width"] >= 44
    assert board["width"] * board["height"] >= 0.6 * PHONE[0] * PHONE[1]
    expect(page.locator(".game button:visible")).to_have_count(4 + 2)  # and Mute and the name

    tip, saved = page.locator(".tip"), shown_board(page).commonest_colour()
    expect(tip).to_contain_text("Tap a group of any colour but")
    while others := [each for each in shown_board(page).groups() if each.colour != saved]:
        ball(page, *others[0].cells[0]).dispatch_event("click")
    largest = max(shown_board(page).groups(), key=len)
    expect(tip).to_contain_text(f"Now take your green group of {len(largest)}!")
    expect(page.locator(".worth")).to_have_text(f"+{Scoring.CLASSIC.points(len(largest)):,}")
    ball(page, *largest.cells[0]).tap()
    expect(tip).to_be_hidden()

    page.locator("[data-action=kind]").tap()
    page.locator("[data-action=tournament]").dblclick()
    assert stat(page, "left") == 225
    expect(page.get_by_text("Pinch to zoom")).to_be_visible()
    fingers, (x, y) = Fingers(page), middle(ball(page, 7, 7))
    fingers.press((x - 20, y), (x + 20, y))
    fingers.slide((x - 60, y), (x + 60, y))
    fingers.lift()
    assert ball(page, 7, 7).bounding_box()["width"] == 44
    assert abs(middle(ball(page, 7, 7))[0] - x) < 2

    fingers.press((x, y))
    for step in range(1, 6):
        fingers.slide((x + 20 * step, y))
    fingers.lift()
    assert middle(ball(page, 7, 7))[0] > x + 20
    assert stat(page, "left") == 225

    page.keyboard.press("o")  # A tap might only stop the scrolling.
    page.locator("[data-action=zoom]").click()
    assert ball(page, 7, 7).bounding_box()["width"] < 30
    group = shown_board(page).groups()[0]
    page.keyboard.press("z")
    ball(page, *group.cells[0]).tap()
    assert stat(page, "left") == 225 - len(group)


def test_pressing_shows_a_group_and_lifting_removes_it_unless_two_taps_are_chosen(visit):
    page = visit(f"#/same?id={BOARD.game_id()}&scoring=classic", size=PHONE, touch=True)
    fingers, lit = Fingers(page), page.locator("[aria-selected=true]")
    fingers.press(middle(ball(page, 2, 0)))
    expect(lit).to_have_count(3)
    fingers.slide((200, 120))
    expect(lit).to_have_count(0)
    fingers.lift()
    fingers.press(middle(ball(page, 2, 0)))
    fingers.slide(middle(ball(page, 0, 0)))
    expect(page.locator(".points")).to_have_text("+120")
    assert stat(page, "left") == 12
    fingers.lift()
    expect(page.locator("[data-col]")).to_have_count(8)
    ball(page, 3, 2).tap()
    assert stat(page, "left") == 6

    choose(page, "options")
    page.get_by_label("One tap removes a group").tap()
    page.locator("[data-action=close]").tap()
    ball(page, 0, 0).tap()
    ball(page, 2, 0).tap()
    expect(lit).to_have_count(3)
    page.set_viewport_size({"width": PHONE_SIDEWAYS[0], "height": PHONE_SIDEWAYS[1]})
    ball(page, 2, 2).tap()
    assert stat(page, "left") == 3


def test_one_tap_too_many_on_the_last_group_presses_nothing(visit):
    page = visit("#/same?id=2x9:" + ",".join(["1"] * 18), size=(375, 553), touch=True)
    page.evaluate(
        """() => new MutationObserver((changes, observer) => {
          const { x, y } = document.querySelector("[data-action=again]").getBoundingClientRect();
          window.underFinger = document.elementFromPoint(x + 100, y + 20).closest("button");
          observer.disconnect();
        }).observe(document.querySelector(".game"), { childList: true })"""
    )
    ball(page, 0, 0).tap()
    expect(page.locator("[data-result=won]")).to_be_visible()
    assert page.evaluate("underFinger") is None
