"""Rounds of Pairs by mouse, finger and keyboard."""

from playwright.sync_api import expect

from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, PHONE_SIDEWAYS, open_route, stat, wait_for_screen
from tests.drivers.scenes.pairs import card, deal_with, open_options, pairs_showing, states, study

HIDE_TAB = """() => {
    Object.defineProperty(document, 'hidden', {value: true, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
}"""
NOTE_SOUNDS = """
from teabreak.shell import sound
heard = []
sound.play = lambda name, **how: heard.append(name)
"""


def up(page):
    return [number for number, state in enumerate(states(page)) if state == "up"]


def middle(page, number):
    box = card(page, number).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def sounds_heard(page):
    return set(page.evaluate("teabreak.python.runPython('\" \".join(heard)')").split())


def test_a_round_is_won_by_mouse_and_the_next_is_lost_to_the_clock(visit):
    page = visit("#/pairs", clock=True)
    page.evaluate("code => teabreak.python.runPython(code)", NOTE_SOUNDS)
    pairs = pairs_showing(page)
    card(page, 0).click()
    page.clock.run_for(7900)
    assert (len(pairs), len(up(page)), stat(page, "seconds")) == (8, 16, 90)
    page.clock.run_for(400)
    assert states(page) == ["down"] * 16
    markup = page.eval_on_selector_all("[data-card]", "cards => cards.map(card => card.innerHTML)")
    assert len(set(markup)) == 1
    assert page.get_by_role("grid").aria_snapshot().count('button "Row') == 16
    expect(page.get_by_role("button", name="face down")).to_have_count(16)

    (first, _), (second, _), (third, twin) = pairs[:3]
    card(page, first).dblclick()
    card(page, second).dblclick()
    page.clock.run_for(1400)
    assert (up(page), stat(page, "moves")) == ([first, second], 1)
    page.clock.run_for(200)
    assert up(page) == []
    for number in first, second, third:
        card(page, number).click()
    assert up(page) == [third]
    card(page, twin).click()
    assert (states(page)[twin], stat(page, "pairs")) == ("matched", 7)
    expect(card(page, twin).locator(".mover")).to_have_css("opacity", "0")

    for pair in pairs[:2] + pairs[3:]:
        for number in pair:
            page.mouse.click(**middle(page, number))
    page.clock.run_for(700)
    result = page.locator("[data-result=won]")
    expect(result.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    assert stat(page, "score") == 800 - 2 * 10 + 89 * 5
    expect(card(page, twin).locator(".mover")).to_have_css("opacity", "1")

    page.locator("[data-action=again]").click()
    pairs_showing(page)
    assert [stat(page, name) for name in ("seconds", "moves", "score")] == [90, 0, 0]
    page.locator("[data-action=skip]").click()
    page.clock.fast_forward(89_000)
    expect(page.locator("[data-stat=seconds]")).to_have_text("0:01")
    page.clock.run_for(1800)
    expect(page.locator("[data-result=lost]")).to_contain_text("8 pairs were left.")
    assert sounds_heard(page) == {"start", "flip", "match", "miss", "win", "lose"}

    page.locator("[data-action=change]").click()
    expect(page.locator("dialog")).to_contain_text("Your bests: 10 moves, 0:01, 1,225 points.")
    page.clock.resume()
    assert violations(page) == []
    page.locator("[data-action=close]").click()
    open_options(page)
    page.locator("dialog [data-action=gallery]").click()
    expect(page.locator(".gallery img")).to_have_count(24)
    assert violations(page) == []


def test_a_gentle_round_is_played_with_many_fingers_and_a_turning_phone(visit):
    page = visit("#/pairs", clock=True, size=PHONE, touch=True, reduced_motion=True)
    deal_with(page, "Treats", "4 × 2", "Take your time")
    pairs = pairs_showing(page)
    expect(page.get_by_role("row")).to_have_count(4)
    box = card(page, 0).bounding_box()
    assert 8 * box["width"] * box["height"] > 0.55 * PHONE[0] * PHONE[1]  # the least of any size
    page.locator("[data-action=skip]").tap()
    expect(page.locator("[data-stat=seconds]")).to_be_hidden()

    screen = page.context.new_cdp_session(page)
    fingers = [{**middle(page, pair[0]), "id": finger} for finger, pair in enumerate(pairs[:3])]
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("[data-stat=moves]")).to_have_text("1")
    (waiting,) = up(page)
    page.clock.fast_forward(3_600_000)

    page.set_viewport_size(dict(zip(("width", "height"), PHONE_SIDEWAYS, strict=True)))
    for number in range(8):
        expect(card(page, number)).to_be_in_viewport(ratio=0.99)
    pairs.sort(key=lambda pair: waiting not in pair)
    for pair in pairs:
        for number in pair:
            card(page, number).tap()
        expect(card(page, pair[0]).locator(".mover")).to_have_css("opacity", "1")
    page.clock.run_for(700)
    expect(page.locator("[data-result=won]")).to_be_visible()
    page.get_by_role("button", name="Try 4 × 3").press("Enter")
    expect(page.locator("[data-card]")).to_have_count(12)


def test_the_keyboard_alone_plays_and_each_card_is_announced(visit):
    page = visit("#/pairs", clock=True, reduced_motion=True, audio=False)
    name = card(page, 0).get_attribute("aria-label").removeprefix("Row 1, column 1: ")
    pairs = pairs_showing(page)
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert states(page) == ["down"] * 16

    row = 0
    for turn, number in enumerate(number for pair in pairs for number in pair):
        rows = number // 4 - row
        row += rows
        down = ["ArrowDown"] * rows + ["ArrowUp"] * -rows
        for key in ["Home", *down, *["ArrowRight"] * (number % 4)]:
            page.keyboard.press(key)
        page.keyboard.press("Space" if turn % 2 else "Enter")
        if turn == 1:
            expect(page.locator("#announcer")).to_contain_text(f"{name}. A pair! 7 to go.")
    page.clock.run_for(700)
    expect(page.locator("[data-result=won] [data-action=again]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(card(page, 0)).to_have_attribute("data-state", "up")
    expect(card(page, 0)).to_be_focused()


def test_a_pause_is_no_time_to_study_and_a_round_comes_back_exactly(visit):
    page = visit("#/pairs", clock=True, reduced_motion=True)
    pairs = pairs_showing(page)
    page.clock.run_for(3000)
    page.evaluate(HIDE_TAB)
    page.clock.fast_forward(60_000)
    assert (up(page), page.locator("[data-card] img").count()) == ([], 0)
    page.locator("[data-action=start]").click()
    expect(page.get_by_role("timer")).to_have_text("5")
    assert study(page) == pairs

    for number in *pairs[0], pairs[1][0]:
        card(page, number).click()
    page.clock.run_for(12_300)
    before = states(page)
    page.reload()
    wait_for_screen(page, "pairs")
    page.clock.fast_forward(60_000)
    assert (up(page), stat(page, "seconds"), stat(page, "moves")) == ([], 78, 1)
    page.locator("[data-action=start]").click()
    assert states(page) == before

    card(page, pairs[1][1]).click()
    page.locator("[data-action=menu]").click()
    expect(page.locator("[data-game=pairs] .tile-badge")).to_have_text("Continue")
    page.go_back()
    expect(page.locator("[data-state=matched]")).to_have_count(4)
    expect(page.locator(".pile img")).to_have_count(2)


def test_two_players_take_turns_and_so_does_the_computer(visit):
    page = visit("#/pairs", clock=True, reduced_motion=True)
    turn = page.locator(".player[aria-current]")

    def miss():
        """Any two cards of four may be a pair, so deal until the first two are not."""
        for _ in range(40):
            card(page, 0).click()
            card(page, 1).click()
            if up(page):
                return
            page.keyboard.press("n")
            expect(page.locator("[data-state=down]")).to_have_count(4)

    deal_with(page, "2 × 2", "Two players")
    expect(turn).to_contain_text("Player 1")
    page.keyboard.press("n")
    expect(turn).to_contain_text("Player 2")
    miss()
    winner = turn.locator("strong").inner_text()
    card(page, 2).click()  # a third quick tap, by the player who has just missed
    assert up(page) == [0, 1]
    page.clock.run_for(900)
    seen = {card(page, number).locator("img").get_attribute("src"): number for number in (0, 1)}
    for number in 2, 3:
        card(page, number).click()
        card(page, seen[card(page, number).locator("img").get_attribute("src")]).click()
    page.clock.run_for(700)
    expect(page.locator("[data-result=won]")).to_contain_text(f"{winner} wins!")

    deal_with(page, "Me and the computer", "Perfect")
    miss()
    card(page, 2).click()
    assert up(page) == [0, 1]
    expect(turn).to_contain_text("Computer")
    page.clock.run_for(6000)
    expect(page.locator("[data-result=lost]")).to_contain_text("The computer wins")

    deal_with(page, "Two players")
    page.clock.resume()
    assert violations(page) == []


def test_a_friend_gets_the_same_deal_and_can_watch_and_keeps_their_own_round(visit):
    page = visit("#/pairs", clock=True, reduced_motion=True)
    deal_with(page, "2 × 2")
    pairs = study(page)
    for number in pairs[0] + pairs[1]:
        page.clock.run_for(1000)
        card(page, number).click()
    page.clock.run_for(700)
    page.locator("[data-action=challenge]").click()
    link = page.locator("[data-link]").input_value()
    page.locator("[data-action=close]").click()
    deal_with(page, "4 × 3")
    for number in study(page)[0]:
        card(page, number).click()
    own_round = states(page)

    page.goto(link)
    expect(page.locator(".banner")).to_contain_text("Your friend scored 280")
    wait_for_screen(page, "pairs")
    expect(page.locator(".veil")).to_contain_text("Ready?")
    page.clock.run_for(60_000)
    assert (states(page), page.locator("[data-card] img").count()) == (["down"] * 4, 0)
    assert study(page) == pairs
    for number in pairs[0] + pairs[1]:
        card(page, number).click()
    page.clock.run_for(700)
    expect(page.locator("[data-result=won]")).to_contain_text("scored 280. You win!")

    page.locator("[data-action=watch-friend]").click()
    page.wait_for_selector("[data-card]")
    card(page, pairs[1][0]).click()
    page.clock.run_for(1100)
    assert up(page) == [pairs[0][0]]
    page.clock.run_for(3000)
    assert stat(page, "score") == 280
    page.clock.run_for(2000)
    expect(page.locator("[data-result=won]")).to_contain_text("300")

    page.get_by_role("button", name="Leave the challenge").click()
    page.locator("[data-action=start]").click()
    assert states(page) == own_round


def test_a_new_round_leaves_a_played_one_but_not_a_glance_and_a_reload_keeps_a_result(visit):
    page = visit("#/pairs", clock=True, reduced_motion=True, audio=False)
    study(page)
    page.clock.run_for(5000)
    page.locator("[data-action=menu]").click()
    wait_for_screen(page, "menu")
    expect(page.locator("[data-game=pairs]")).not_to_contain_text("Continue")

    open_route(page, "#/pairs?deck=animals")
    for number in study(page)[0]:
        card(page, number).click()
    left = states(page)
    deal_with(page, "2 × 2")
    for pair in study(page):
        for number in pair:
            card(page, number).click()
    page.clock.run_for(700)
    page.reload()
    expect(page.locator("[data-result=won] [data-action=challenge]")).to_be_visible()

    page.locator("[data-action=menu]").click()
    page.locator("a[data-game=pairs]").click()
    page.locator("[data-action=start]").click()
    assert states(page) == left
