"""Routes, sheets, sound and the way out of an error."""

from playwright.sync_api import expect

from tests.browser.keeping.steps import LONG_BOARD, pop
from tests.drivers.chromium import open_route, stat, wait_for_screen

# Notes each audio context and media element, so that a test can see whether they are playing.
WATCH_AUDIO = """
window.heard = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.context = this; }
  createMediaElementSource(node) { return super.createMediaElementSource(window.music = node); }
  createBufferSource() { heard.push(this.state); return super.createBufferSource(); }
};
"""


def test_back_forward_and_a_wrong_address(visit, lights_url):
    page = visit(url=lights_url, audio=False)
    page.locator("[data-game=lights]").press("Enter")
    wait_for_screen(page, "lights")
    assert page.title() == "Lights · Teabreak"
    page.click("[data-action=more]")
    page.click("[data-action=help]")
    expect(page.get_by_role("dialog")).to_contain_text("Put them all out.")

    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-cell]").first).to_be_visible()
    page.click("[data-action=more]")
    page.click("[data-action=help]")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    wait_for_screen(page, "menu")
    expect(page.locator("[data-game=lights]")).to_be_focused()
    page.go_forward()
    wait_for_screen(page, "lights")
    expect(page.locator("[data-cell]")).to_have_count(9)

    page.goto(lights_url + "#/no/such%zz")
    wait_for_screen(page, "menu")
    expect(page.get_by_role("alert")).to_contain_text("nothing at that address")


def test_a_round_that_cannot_be_shown_leaves_a_way_to_a_new_one_and_is_kept(visit, lights_url):
    visit.expect_errors("ZeroDivisionError")
    page = visit("#/lights", url=lights_url)
    page.locator("[data-cell]").first.click()
    sabotage = """from teabreak.kit.view.kit_view import KitView
KitView.draw = lambda view, moment: 1 / (not view.game.inputs)
"""
    page.evaluate("code => void teabreak.python.runPython(code)", sabotage)
    page.locator("[data-cell]").first.click()
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong (ZeroDivisionError)")
    page.locator("[data-action=menu]").click()
    wait_for_screen(page, "menu")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.click("[data-game=lights]")
    wait_for_screen(page, "lights")
    assert stat(page, "score") == 100
    open_route(page, "#/rounds")
    expect(page.locator("[data-round]")).to_have_attribute("data-score", "98")


def test_the_controls_do_nothing_until_the_game_has_loaded(visit):
    held = []
    device = visit.device()
    device.route("**/index.json", lambda route: held.append(route))
    page = visit("#/leaves", device=device, wait=False)
    page.click("[data-action=more]")
    page.keyboard.press("o")
    expect(page.get_by_role("dialog")).to_have_count(0)
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    wait_for_screen(page, "leaves")
    page.click("[data-action=more]")
    page.click("[data-action=timing]")
    expect(page.get_by_role("dialog")).to_contain_text("Sound delay")


def test_music_and_effects_play_from_a_gesture_and_stop_when_muted_or_left(visit):
    page = visit(LONG_BOARD, before=WATCH_AUDIO)
    pop(page)
    page.wait_for_function("() => window.music?.currentTime > 0 && context.state === 'running'")
    assert page.evaluate("heard.length") >= 1

    page.locator("[data-action=mute]").click()
    assert page.evaluate("music.paused")
    page.get_by_role("button", name="Turn sound on").click()
    assert not page.evaluate("music.paused")
    page.locator("[data-action=menu]").click()
    wait_for_screen(page, "menu")
    assert page.evaluate("music.paused")
