"""Chain Reaction by mouse, finger and keys. Each round must end just as it does natively."""

import pytest
from playwright.sync_api import expect

from teabreak import Dice
from teabreak.games.chain import JOURNEY, Round, Shot
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, PHONE_SIDEWAYS, wait_for_screen

NOTE_RATES = """{
    window.rates = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
        rates.push(this.playbackRate.value);
        start.apply(this, times);
    };
}"""


def natively(level, seed, *shot):
    attempt = Round.played(JOURNEY[level - 1].deal(Dice(seed)), Shot(*shot))
    return [attempt.burst, attempt.score]


def test_a_click_wins_a_level_and_the_next_is_remembered(open_pond):
    pond = open_pond("#/chain?level=5&seed=1", before=NOTE_RATES)
    page = pond.page
    assert pond.stats("level burst target") == [5, 0, 7]
    pond.wait(2)
    pond.click(400, 250)
    pond.wait(1)
    pond.click(100, 100)  # There is no second shot.
    expect(page.locator(".pond.lit")).to_have_count(0)
    pond.play_out()
    assert pond.stats("burst score") == [18, 880]
    expect(pond.result).to_have_attribute("data-result", "won")
    expect(pond.result).to_contain_text("Next level: burst 9 of 30.")
    expect(pond.result.get_by_role("img")).to_have_accessible_name("2 of 3 stars")
    expect(pond.result).to_have_attribute("data-stars", "2")
    expect(page.locator("[data-goals]")).to_have_attribute("data-goals", "7,18,22")
    expect(page.locator(".pond.lit")).to_have_count(1)
    assert pond.is_idle
    _shot, *notes = page.evaluate("rates")
    assert notes[:6] == pytest.approx([2 ** (step / 12) for step in (-12, -10, -8, -5, -3, 0)])

    page.dblclick("[data-action=again]", position={"x": 30, "y": 20})
    pond.play_out()  # The second click fell on the pond, and must not have been a shot.
    assert pond.stats("level burst") == [6, 0]
    expect(pond.result).to_have_count(0)

    page.reload()
    wait_for_screen(page)
    assert pond.stats("level") == [6]
    pond.press("kind")
    expect(page.locator(".level-map .figures")).to_contain_text("880")
    expect(page.locator("[data-level='5']")).to_have_accessible_name("Level 5 2 of 3 stars")
    expect(page.locator("[data-level='7']")).to_be_disabled()
    assert violations(page) == []
    page.click("[data-level='2']")
    assert pond.stats("level target") == [2, 3]
    expect(page.locator(".veil")).to_have_count(0)
    expect(page.locator("[data-field]")).to_be_focused()


def test_keys_alone_aim_shoot_pause_hurry_and_try_again_after_a_loss(open_pond):
    pond = open_pond("#/chain?level=1&seed=6", reduced_motion=True, audio=False)
    keys = pond.page.keyboard
    for key in ("ArrowLeft", "a", "ArrowUp"):
        keys.press(key)
    keys.press("p")
    pond.wait(5)
    assert pond.is_idle
    keys.press("Space")  # This presses "Resume", and is no shot.
    keys.down("Space")
    pond.wait(1.5)  # The four seconds of a lone blast, hurried
    expect(pond.result).to_have_attribute("data-result", "lost")
    assert pond.stats("burst score") == natively(1, 6, 384, 242, 0)
    pond.wait(2)
    assert pond.is_bright_at(384, 242)
    assert not pond.is_bright_at(400, 250)

    keys.down("Space")  # Still held, so it repeats.
    keys.up("Space")
    expect(pond.result).to_contain_text("You needed 2 more fireflies.")
    keys.press("Enter")
    expect(pond.result).to_have_count(0)
    expect(pond.page.locator("[data-field]")).to_be_focused()
    keys.down("ArrowRight")
    pond.wait(2)
    keys.up("ArrowRight")
    keys.press("Enter")
    pond.wait(1)
    assert pond.is_bright_at(795, 242)


def test_a_finger_shoots_where_it_lifts_and_turning_the_phone_keeps_the_round(open_pond):
    pond = open_pond("#/chain?level=5&seed=2", size=PHONE, touch=True, density=2)
    page = pond.page
    screen = page.context.new_cdp_session(page)

    def touch(kind, *pixels):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(pixels)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    box = page.locator("[data-field]").bounding_box()
    assert box["height"] / box["width"] == pytest.approx(1.6, abs=0.001)
    touch("Start", pond.pixel(400, 250))
    touch("Move", pond.pixel(-60, 250))  # Lifting well outside the pond calls the shot off.
    touch("End")
    touch("Start", pond.pixel(100, 100))
    touch("Start", pond.pixel(100, 100), pond.pixel(700, 400))  # A second finger does nothing.
    pond.wait(1)
    touch("Move", pond.pixel(480, 200), pond.pixel(700, 400))
    touch("End")
    pond.wait(1)
    assert pond.is_bright_at(480, 200)

    upright_pixels = page.get_attribute("canvas", "width")
    page.set_viewport_size(dict(zip(("width", "height"), PHONE_SIDEWAYS, strict=True)))
    page.wait_for_selector(f"canvas:not([width='{upright_pixels}'])")
    assert pond.is_bright_at(480, 200)
    pond.play_out()
    assert pond.stats("burst score") == natively(5, 2, 480, 200, 30)

    page.tap("[data-action=again]")
    page.touchscreen.tap(*pond.pixel(150, 400))
    pond.wait(1)
    assert pond.is_bright_at(150, 400)


def test_the_same_shot_ends_the_same_at_any_frame_rate(open_pond):
    pond = open_pond("#/rounds")
    for frames_a_second in (30, 60, 144):
        pond.open("#/chain?level=2&seed=7")
        pond.wait(0.5, frames_a_second)
        pond.wait(1 / 60, 60)  # into the middle of the tick, where rounding cannot matter
        pond.click(400, 250)
        while not pond.result.count():
            pond.wait(2, frames_a_second)
        assert pond.stats("burst score") == natively(2, 7, 400, 250, 15)


def test_a_win_is_kept_if_it_is_left_still_glowing_and_the_last_ending_after_a_reload(open_pond):
    pond = open_pond("#/chain?level=5&seed=1")
    pond.wait(2)
    pond.click(400, 250)
    pond.wait(3)
    pond.press("kind")
    pond.page.click("[data-level='1']")
    pond.press("kind")
    expect(pond.page.locator("[data-level='5']")).to_have_accessible_name("Level 5 2 of 3 stars")

    pond.open("#/chain?level=20&seed=5")
    page = pond.page
    pond.click(400, 250)
    pond.play_out()
    expect(page.locator(".swarm")).to_have_count(1)
    page.reload()
    wait_for_screen(page, "chain")
    assert pond.stats("burst score") == natively(20, 5, 400, 250, 0)
    expect(pond.result).to_contain_text("Journey complete")

    pond.press("again")
    expect(page.locator(".stats")).to_contain_text("Expert")
    assert pond.stats("level target") == [1, 1]

    page.evaluate("location.hash = '#/chain?level=21'")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 20")
