"""Messages, buttons, replies, drags, levels and sound, by finger, mouse and keys."""

import wave

import pytest
from playwright.sync_api import expect

from teabreak.site.assemble import assemble
from teabreak.site.kit.watching import OwnGames
from teabreak.site.server import serving
from tests.browser.kit.test_kit_games import state
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, open_route, stat, wait_for_screen
from tests.drivers.scenes.kit import cells, middle_of, stroke
from tests.kit.games import EXAMPLES

TOYS = """
from teabreak.kit import *

class Toys(Game):
    id, title = "toys", "Toys"
    presets = {name: name for name in ("press", "paint", "drag", "shapes")}
    keys = {"Enter": "enter", "w": "w"}

    def deal(self, dice, kind):
        self.kind, self.seen, self.at = kind, [], 0

    def play(self, move):
        if move == "no":
            raise IllegalMoveError("Not <b>that</b>")
        self.seen.append(move)
        if isinstance(move, tuple):
            self.at = move[1]

    def show(self):
        piece = {"key": "piece", "drag": "piece", "colour": (200, 30, 30), "label": "piece"}
        if self.kind == "shapes":
            spots = [Circle(x + 0.5, 0.5, 0.45, outline="ink", drop=x) for x in range(4)]
            x = self.at + 0.5
            wedge = Polygon([(x - 0.4, 0.8), (x + 0.4, 0.8), (x, 0.1)], **piece)
            return Scene(4, 2, [*spots, wedge, Text("a\\nb", 2, 1.5, 0.3), Sprite("x", 1, 1.5, 1)])
        row = [Cell(move=x, second_move=f"second {x}") for x in range(4)]
        if self.kind == "paint":
            row = [Cell(move=x) for x in range(4)]
        if self.kind == "drag":
            row = [Cell("a\\nb", **piece) if x == self.at else Cell(drop=x) for x in range(4)]
        buttons = [[Button("No", move="no"), Button("Switch", move="yes", on=bool(self.seen))]]
        return Grid([row], paints=self.kind == "paint", buttons=buttons, message=self.kind)
"""
PAD = """
from teabreak.kit import *

class Pad(Game):
    id, title, ticks_per_second = "pad", "Pad", 10

    def play(self, move):
        self.play_sound("long.wav")

    def tick(self):
        self.score += "go" in self.held

    def show(self):
        return Scene(1, 1, [], buttons=[[Button("Go", move="go")]], music="long.wav")
"""
LISTEN = """
window.sounding = new Set();
const { start, stop } = AudioBufferSourceNode.prototype, { play } = HTMLMediaElement.prototype;
Object.assign(AudioBufferSourceNode.prototype, {
  start(...given) { if (this.buffer.duration > 20) sounding.add(this); start.apply(this, given); },
  stop(...given) { sounding.delete(this); stop.apply(this, given); },
});
HTMLMediaElement.prototype.play = function () { window.music = this; return play.call(this); };
window.glides = 0;
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, timing) {
  glides += "translate" in frames[0];
  return animate.call(this, frames, timing);
};
"""
RUSSIAN_W = {"key": "ц", "code": "KeyW", "bubbles": True}
SOLUTION = ("up", "left", "up", "right", "up", "right", "down")  # of the first level


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for name, source in (("toys", TOYS), ("pad", PAD)):
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    with wave.open(str(folder / "long.wav"), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 8000 * 30)
    examples = (EXAMPLES / f"{name}.py" for name in ("connect_four", "klondike", "sokoban"))
    site = assemble(own=OwnGames([*folder.glob("*.py"), *examples], pytest.fail).now())
    with serving(lambda: site) as address:
        yield address


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def drag_slowly(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.clock.run_for(600)
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def test_cells_shapes_and_buttons_answer_to_finger_mouse_and_keys(visit, url):
    page = visit("#/toys?preset=press", url=url, size=PHONE, touch=True, clock=True, before=LISTEN)
    places = [middle_of(cell) for cell in cells(page).all()]
    cells(page).nth(1).click()
    press(page, "Enter", "ArrowRight", "Enter")
    page.dispatch_event("body", "keydown", RUSSIAN_W)
    drag_slowly(page, places[0], places[3])
    assert state(page, "state.seen") == "[1, 'enter', 2, 'w']"
    page.tap("[data-button]")
    expect(page.locator("[data-message]")).to_have_text("Not <b>that</b>")
    page.get_by_role("button", name="Switch", pressed=True).tap()
    expect(page.locator("[data-message]")).to_have_text("press")

    open_route(page, "#/toys?preset=paint")
    stroke(page, places[0], places[2], places[1])
    drag_slowly(page, places[3], places[2])
    assert state(page, "state.seen") == "[0, 1, 2, 3, 2]"

    for kind in ("drag", "shapes"):
        open_route(page, f"#/toys?preset={kind}")
        spots = cells(page) if kind == "drag" else page.locator("[data-shape]")
        places = [middle_of(spot) for spot in spots.all()]
        stroke(page, places[0], places[1], places[2])
        page.clock.run_for(500)
        drag_slowly(page, places[2], places[3])
        page.clock.run_for(500)
        page.emulate_media(reduced_motion="reduce")
        glides = page.evaluate("glides")
        for place in (3, 1):
            page.mouse.click(*places[place])
        page.get_by_role("button", name="piece").focus()
        press(page, " ")
        expect(page.get_by_role("button", name="piece", pressed=True)).to_be_attached()
        press(page, "ArrowLeft", " ")
        assert state(page, "[to for piece, to in state.seen]") == "[2, 3, 1, 0]"
        assert page.evaluate("glides") == glides > 0
        page.emulate_media(reduced_motion="no-preference")

    open_route(page, "#/pad")
    page.hover("[data-button]")
    page.mouse.down()
    page.clock.run_for(550)
    page.mouse.up()
    page.clock.run_for(1000)
    assert stat(page, "score") == 5
    for is_playing, action in ((True, "pause"), (False, "start"), (True, "menu")):
        wait_until(page, f"window.music?.loop && music.paused !== {str(is_playing).lower()}")
        page.click(f"[data-action={action}]")
    wait_for_screen(page, "menu")
    assert page.evaluate("[music.paused, sounding.size]") == [True, 0]


def wait_until(page, condition):
    """Playwright's own wait needs the page's clock."""
    for _attempt in range(300):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    raise AssertionError(condition)


def test_the_computer_replies_a_run_of_cards_is_dragged_and_a_win_offers_the_next_level(visit, url):
    page = visit("#/connect-four?seed=1", url=url, size=PHONE, touch=True)
    page.touchscreen.tap(*middle_of(page.get_by_role("button", name="Column 1")))
    expect(page.locator("[data-shape][aria-label*=Yellow]")).to_be_attached()
    expect(page.locator("[data-message]")).to_have_text("Your turn")
    assert violations(page) == []
    page.click("[data-action=undo]")
    assert state(page, "state.discs") == "[]"

    open_route(page, "#/klondike?seed=1")
    for card, onto in (("2 of clubs", "3 of hearts"), ("3 of hearts", "4 of spades")):
        (x, y), end = (middle_of(page.get_by_role("button", name=each)) for each in (card, onto))
        stroke(page, (x, y - 20), (x - 20, y), end)
    assert state(page, "state.piles[1][1:]") == "[3, 15, 27]"

    open_route(page, "#/sokoban")
    for way in SOLUTION:
        page.get_by_role("button", name=way, exact=True).tap()
    expect(page.locator("[data-result=won][data-stars='3']")).to_contain_text("All in place")
    page.get_by_role("button", name="Next level").click()
    expect(page.locator("[data-action=kind]")).to_have_text("Level 2")
    page.click("[data-action=kind]")
    expect(page.locator("[data-done]")).to_have_count(1)
    assert violations(page) == []
