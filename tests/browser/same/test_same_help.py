"""Hints, the outlook, the review and challenges."""

import json
from datetime import date

from playwright.sync_api import expect

from teabreak.engine import links
from teabreak.games.same import Board, Deal, daily_deal
from teabreak.games.same.rules.round import play_line
from tests.browser.keeping.steps import stored
from tests.drivers.accessibility import violations
from tests.drivers.chromium import stat, wait_for_screen
from tests.drivers.scenes.same import ball, choose, choose_option, paste, to_the_end

# Once the greens and purples have gone, taking the reds leaves a board that nothing clears.
TRAP = Board.parse("44551122133")
LONG_TRAP = Deal(Board.parse("1122334455667788991"), proof=((2, 0),) * 8 + ((0, 0),))


def challenge_on(deal):
    return links.pack(play_line(deal, deal.proof).record)


def press(page, action):
    page.locator(f"[data-action={action}]").click()


def deal_tiny_board(page):
    choose_option(page, "custom")
    for label, value in {"Width": "4", "Height": "4", "Colours": "3"}.items():
        page.get_by_role("slider", name=label).fill(value)
    assert violations(page) == []
    press(page, "deal")


def test_hints_clear_a_deal_are_marked_as_help_and_aim_as_the_player_chooses(visit):
    page = visit("#/same")
    deal_tiny_board(page)
    for _ in range(8):
        if not stat(page, "left"):
            break
        expect(page.locator("[data-outlook=yes]")).to_be_visible()
        press(page, "hint")
        page.locator("[data-hint]").first.click()
    result = page.locator("[data-result=won]")
    expect(result).to_contain_text("With help")
    score = stat(page, "score")

    press(page, "review")
    page.wait_for_selector("[data-review=done]")
    best = int(page.locator(".chart .top").inner_text().replace(",", ""))
    assert best >= score
    press(page, "watch-solver")
    press(page, "replay-pause")
    assert violations(page) == []
    for _ in range(8):
        if stat(page, "groups"):
            press(page, "step")
    assert stat(page, "score") == best
    press(page, "back")
    expect(page.locator("[aria-selected=true]").first).to_be_attached()
    assert stat(page, "groups")
    page.get_by_role("slider", name="Position").fill("0")
    expect(page.locator("[data-col]")).to_have_count(16)
    press(page, "stop")
    expect(result).to_be_visible()
    assert stat(page, "score") == score

    paste(page, "2211\n3113\n2212")
    hinted = page.locator("[data-hint]")
    press(page, "hint")
    expect(hinted).to_have_count(2)
    choose(page, "options")
    page.get_by_label("Score the most").check()
    page.keyboard.press("Escape")
    press(page, "hint")
    expect(hinted).to_have_count(5)


def test_the_review_names_the_costly_move_and_lets_the_player_try_again_from_it(visit):
    page = visit(f"#/same?id={TRAP.game_id()}&scoring=classic")
    counts = page.locator(".counts li")
    expect(counts).to_have_text(["3", "2", "2", "2", "2"])
    for column in 0, 0, 0, 0, 1:
        ball(page, column, 0).click()
    press(page, "review")
    expect(page.locator("[data-review=done][data-proved]")).to_contain_text(
        "You scored 200. The best possible is 235, and that is proved. "
        "Move 3 made clearing impossible."
    )
    expect(page.locator("[data-mistake][data-move='3'][data-cost='35']")).to_have_count(1)
    expect(page.locator("[data-mistake]")).to_have_count(1)
    assert page.locator("[data-col][data-row]").count() == stat(page, "left")
    assert violations(page) == []
    expect(page.locator(".move-note")).to_contain_text("they could join a group of 3.")
    press(page, "try")
    expect(counts).to_have_text(["3", "2", "2", "0", "0"])
    page.locator("[data-hint]").first.click()
    to_the_end(page)
    expect(page.locator("[data-result=won]")).to_contain_text("This was a try")
    assert stat(page, "score") == 235

    press(page, "replay")
    page.get_by_role("slider", name="Position").fill("1")
    expect(page.locator("[data-col]")).to_have_count(9)
    press(page, "play-on")
    ball(page, 0, 0).click()
    assert (stat(page, "score"), stat(page, "left")) == (80, 7)


def test_going_back_to_where_the_board_was_lost_is_free_but_a_review_is_help(visit):
    page = visit(f"#/same?id={TRAP.game_id()}")
    page.wait_for_selector("[data-outlook=yes]")  # which takes the worker's start
    for _ in range(4):
        ball(page, 0, 0).click()
    expect(page.locator("[data-outlook=no]")).to_contain_text("but could 2 moves ago")
    assert violations(page) == []
    page.reload()
    wait_for_screen(page, "same")
    press(page, "more")
    press(page, "go-back")
    assert stat(page, "left") == 7
    expect(page.locator("[data-outlook=yes]")).to_be_visible()

    to_the_end(page)
    press(page, "review")
    page.reload()
    wait_for_screen(page, "same")
    expect(page.locator("[data-result]")).not_to_contain_text("With help")
    press(page, "restart")
    to_the_end(page)
    expect(page.locator("[data-result]")).to_contain_text("With help")


def test_without_the_solver_hints_follow_the_proof_or_say_why_not(visit):
    device = visit.device()
    device.route("**/worker*.js", lambda request: request.abort())
    page = visit("#/same", device=device)
    visit.expect_errors("ERR_FAILED|worker")
    press(page, "hint")
    expect(page.locator("[data-hint]").first).to_be_visible()
    page.goto(f"{page.url}?id={TRAP.game_id()}")
    expect(page.locator("[data-outlook=unknown]")).to_be_empty()
    press(page, "hint")
    expect(page.get_by_role("alert")).to_contain_text("The solver could not start.")

    # The proof shows that this could be cleared, until a move that Undo is soon too far from.
    page.goto(f"{page.url.partition('?')[0]}?challenge={challenge_on(LONG_TRAP)}")
    ball(page, 0, 0).click()
    note = page.locator("[data-outlook=no]")
    expect(note).to_have_text("Cannot be cleared, but could 1 move ago")
    for _ in range(5):
        ball(page, 1, 0).dispatch_event("click")
    expect(note).to_be_empty()


def test_a_friend_plays_the_same_board_watches_and_keeps_their_own_round(visit):
    page = visit(f"#/same?id={TRAP.game_id()}&scoring=classic")
    for _ in range(4):
        ball(page, 0, 0).click()
    ball(page, 1, 0).click()
    press(page, "challenge")
    link = page.locator("[data-link]").input_value()
    press(page, "close")
    press(page, "again")
    own_balls = page.locator("[data-col]")
    expect(own_balls).to_have_count(144)

    page.goto(link)
    expect(page.locator(".banner")).to_contain_text("Your friend scored 200")
    for column in 6, 0, 0, 0, 0:
        ball(page, column, 0).click()
    expect(page.locator("[data-result=won]")).to_contain_text("scored 200. You win!")
    press(page, "watch-friend")
    expect(page.locator("[data-stat=score]")).to_have_attribute("data-value", "200")
    expect(page.locator("[data-result=won]")).to_be_visible()
    page.get_by_label("Leave the challenge").click()
    expect(own_balls).to_have_count(144)


def test_a_challenge_on_todays_board_is_the_daily_and_a_try_after_it_changes_nothing(visit):
    deal = daily_deal(date(2030, 1, 1))
    device = visit.device(reduced_motion=True, audio=False)
    device.clock.set_fixed_time("2030-01-01T12:00")
    device.route("**/worker*.js", lambda request: request.abort())  # The proof is advice enough.
    visit.expect_errors("ERR_FAILED|worker")
    page = visit(f"#/same?challenge={challenge_on(deal)}", device=device)
    name = page.locator("[data-action=kind]")
    expect(name).to_have_text("Today")
    to_the_end(page)
    results = stored(page, "result/same/")
    (result,) = (json.loads(text)["data"] for text in results.values())
    assert (result["day"], result["score"]) == ("2030-01-01", stat(page, "score"))

    press(page, "review")
    press(page, "try")
    expect(name).to_have_text("A try")
    to_the_end(page)
    expect(page.locator("[data-result]")).to_contain_text("This was a try, so it does not count")
    press(page, "restart")
    for cell in deal.proof:
        ball(page, *cell).dispatch_event("click")
    expect(page.locator("[data-result=won]")).to_contain_text("This was a try")
    expect(page.locator("[data-result] .standing")).to_have_count(0)
    assert stored(page, "result/same/") == results
