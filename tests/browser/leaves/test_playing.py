import pytest
from playwright.sync_api import expect

from tests.drivers.chromium import PHONE, PHONE_SIDEWAYS, open_route, wait_for_screen

LEAD_IN = 2.7  # seconds at the most, for the tree to grow and the camera to fly in

NOTE_FIGURES = """() => new MutationObserver(() => {
  const figures = [...document.querySelectorAll("[data-stat]")].map((each) => +each.dataset.value);
  if (figures.length) window.lastFigures = figures;
}).observe(document.querySelector(".stats"), { subtree: true, attributes: true })"""


def sweep_to_the_end(game, move, seconds=0.4):
    """This would be a rush on Normal, so it is for Calm."""
    for across in (0.02, 0.98) * 30:
        if game.result:
            return
        move(*game.place(across, 0.56))
        game.run(seconds)


def test_a_mouse_saves_the_tree_and_then_lets_it_wither(leaves):
    game = leaves("short")
    page = game.page
    game.start("Calm")
    expect(page.locator("[data-action=start]")).to_have_count(0)
    sweep_to_the_end(game, page.mouse.move)
    assert (game.result, game.progress) == ("won", 1)
    score = game.stat("score")
    assert score > 0
    expect(page.locator("[data-action=kind]")).to_have_text("Short · Calm")
    for words in ("Caught", "Best combo", "Grade"):
        expect(page.locator("[data-result]")).to_contain_text(words)
    game.run(6, rate=5)
    assert game.is_idle

    open_route(page, "#/leaves?song=short")
    expect(page.locator("[data-action=song]")).to_contain_text(f"Best{score:.0f}")
    page.get_by_label("Hard").check()
    expect(page.locator("[data-action=song]")).not_to_contain_text("Best")
    page.click("[data-action=song]")
    page.click("[data-pick=busy]")
    page.wait_for_selector("[data-chosen=busy]")
    game.start()
    page.mouse.move(5, 715)
    game.run(12, rate=10)
    assert game.result == "lost"
    assert game.stat("life") < 25
    assert 0.35 < game.progress < 0.65

    page.dblclick("[data-action=again]")
    game.run(0.1)
    assert (game.result, game.stat("life"), game.stat("score")) == (None, 100, 0)


def test_the_heart_catches_a_leaf_where_it_is_drawn_even_after_a_resize(leaves):
    game = leaves("one-note")
    page = game.page
    game.start("Calm")
    page.mouse.move(640, 700)
    game.run(LEAD_IN + 1.2)
    page.set_viewport_size({"width": 700, "height": 900})
    page.wait_for_function("document.querySelector('[data-field]').width > 740", polling=50)
    x, y = game.place(0.5, 0.98)
    page.mouse.move(x, y)
    game.run(0.3)
    assert game.drawn(top=y - 40) == pytest.approx([x, y], abs=4)
    x, y = game.drawn(bottom=y - 40)
    page.mouse.move(x, y + 75)
    game.run(0.05)
    assert game.stat("score") == 0
    page.mouse.move(x, y + 35)
    game.run(0.05)
    assert 35 < game.stat("score") < 70
    assert game.stat("combo") == 1


def test_one_finger_steers_the_heart_above_it_and_nothing_scrolls(leaves):
    game = leaves("short", size=PHONE, touch=True)
    page = game.page
    screen = page.context.new_cdp_session(page)

    def touch(kind, *fingers):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    game.start("Calm", press="tap")
    game.run(2)
    x, y = game.place(0.3, 0.95)
    touch("touchStart", (x, y))
    touch("touchStart", (x, y), (350, 700))
    touch("touchMove", (x, y), (300, 600))
    game.run(0.3)
    assert game.drawn(top=y - 100) == pytest.approx([x, y - 64], abs=4)
    touch("touchEnd")
    touch("touchStart", (x, y))
    sweep_to_the_end(game, lambda x, y: touch("touchMove", (x, y + 64)))
    touch("touchEnd")
    assert game.result == "won"
    assert game.stat("score") > 0
    assert page.evaluate("[scrollX, scrollY, document.querySelector('.game').scrollTop]") == [0] * 3

    page.set_viewport_size(dict(zip(("width", "height"), PHONE_SIDEWAYS, strict=True)))
    page.tap("[data-action=kind]")
    page.get_by_label("Hard").tap()
    page.tap("[data-pick=busy]")
    expect(page.locator("[data-action=kind]")).to_have_text("Busy · Hard")
    touch("touchStart", (120, 385))
    game.run(12, rate=10)
    assert game.result == "lost"


def test_keys_alone_play_a_round_and_with_reduced_motion_the_camera_keeps_still(leaves):
    game = leaves("short", reduced_motion=True)
    keyboard = game.page.keyboard

    def hold(key, seconds):
        keyboard.down(key)
        game.run(seconds)
        keyboard.up(key)

    game.page.get_by_label("Calm").check()  # where a held key is no rush
    game.page.focus("[data-action=start]")
    game.start(press="key")
    field = game.place(0, 0)
    way = 0.18 * (game.place(1, 0)[0] - field[0])
    for key, (across, down) in {
        "a": (-1, 0),
        "w": (0, -1),
        "ArrowRight": (1, 0),
        "s": (0, 1),
    }.items():
        game.run(0.05)
        x, y = game.drawn()
        hold(key, 0.2)
        assert game.drawn() == pytest.approx([x + way * across, y + way * down], abs=15)
    x, y = game.drawn()
    keyboard.press("ArrowLeft")  # a tap between two frames counts too
    game.run(0.05)
    assert game.drawn()[0] < x - 10
    assert game.place(0, 0) == field
    for key in ("ArrowLeft", "d") * 15:
        if game.result:
            break
        hold(key, 0.85)
    assert game.result == "won"
    assert game.stat("score") > 0

    open_route(game.page, "#/leaves?song=short")
    for key, focus in [
        ("Shift+Tab", "label:has-text('Calm') input"),
        ("ArrowRight", "label:has-text('Normal') input"),
        ("ArrowRight", "label:has-text('Hard') input"),
        ("Shift+Tab", "label:has-text('Free fall') input"),
        ("Shift+Tab", "[data-action=song]"),
        ("Enter", "[data-pick=short]"),
        ("Tab", "[data-pick=busy]"),
        ("Enter", ".leaves-title:has([data-chosen=busy]) [data-action=start]"),
    ]:
        keyboard.press(key)
        expect(game.page.locator(focus)).to_be_focused()
    keyboard.press("Enter")
    hold("ArrowDown", 1)
    game.run(11, rate=10)
    assert game.result == "lost"
    expect(game.page.locator("[data-action=kind]")).to_contain_text("Busy · Hard")


def test_a_pause_holds_the_round_and_it_comes_back_paused_after_a_reload(leaves):
    game = leaves("busy")
    page = game.page
    game.start("Calm")
    for across in (0.05, 0.95) * 6:
        page.mouse.move(*game.place(across, 0.4))
        game.run(0.6)
    page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    expect(page.get_by_text("Paused")).to_be_visible()
    assert game.is_idle
    before = game.stat("score"), game.stat("life"), game.progress
    assert before[0] > 0

    page.click("[data-action=menu]")
    expect(page.locator("[data-game=leaves]")).to_contain_text("Continue")
    page.click("[data-game=leaves]")
    wait_for_screen(page, "leaves")
    page.reload()
    wait_for_screen(page, "leaves")
    assert (game.stat("score"), game.stat("life"), game.progress) == before
    assert game.is_idle
    page.click("[data-action=start]")
    page.mouse.move(5, 715)
    game.run(18, rate=5)
    assert game.result == "won"


@pytest.mark.parametrize("mode", ["free", "rhythm"])
def test_watching_ends_alike_at_any_frame_rate_and_sets_no_best(leaves, mode):
    game = leaves("short", mode)
    page = game.page
    page.get_by_label("Hard").check()
    page.evaluate(NOTE_FIGURES)
    endings = set()
    for rate in (30, 60, 144):
        page.click("[data-action=watch]")
        expect(page.get_by_text("Watching")).to_be_visible()
        game.run(14, rate)
        page.wait_for_selector("[data-action=start]")
        endings.add(tuple(page.evaluate("lastFigures")))
    ((score, _, _),) = endings
    assert score > 200
    expect(page.locator("[data-action=song]")).not_to_contain_text("Best")


def test_playing_another_song_keeps_the_paused_round(leaves):
    game = leaves("busy")
    page = game.page
    game.start("Calm")
    for across in (0.05, 0.95) * 5:
        page.mouse.move(*game.place(across, 0.4))
        game.run(0.6)
    page.keyboard.press("p")
    score = game.stat("score")
    assert score > 0

    open_route(page, "#/leaves?song=short")
    game.start("Calm")
    sweep_to_the_end(game, page.mouse.move)
    page.reload()
    wait_for_screen(page, "leaves")
    assert game.result == "won"
    open_route(page, "#/")
    open_route(page, "#/leaves")
    expect(page.get_by_text("Paused")).to_be_visible()
    assert game.stat("score") == score
