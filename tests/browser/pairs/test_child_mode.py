"""Child mode, played as a small child plays."""

from playwright.sync_api import expect

from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, wait_for_screen
from tests.drivers.scenes.pairs import card, deal_with, states

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
# A face that is down is not in the page, so a test that wants no misses must ask Python.
PAIRS = """
import gc
from teabreak.games.pairs.view.child import ChildUI
(ui,) = (each for each in gc.get_objects() if isinstance(each, ChildUI))
" ".join(ui.screen.view.game.deal.cards)
"""
SPEECH = """window.spoken = [];
window.SpeechSynthesisUtterance = class extends EventTarget {};
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [true, false].map((far) => (
    { voiceURI: "", lang: "en", localService: !far, default: far })),
  speak: ({ voice, volume }) => volume && spoken.push(voice.localService),
  cancel() {},
} });"""


class Hand:
    def __init__(self, page):
        self._screen = page.context.new_cdp_session(page)
        self._down = {}

    def press(self, element, radius=10):
        box = element.bounding_box()
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        finger = max(self._down, default=0) + 1
        self._down[finger] = {**place, "id": finger, "radiusX": radius, "radiusY": radius}
        self._send("touchStart", self._down.values())
        return finger

    def lift(self, *fingers):
        self._send("touchEnd", [self._down.pop(finger) for finger in fingers])

    def _send(self, kind, points):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def win(page):
    pictures = page.evaluate("code => teabreak.python.runPython(code)", PAIRS).split()
    for picture in dict.fromkeys(pictures):
        for number in (place for place, each in enumerate(pictures) if each == picture):
            card(page, number).tap()
        for _ in range(20):
            page.clock.run_for(2100)
            if not page.locator(".slides").count():
                break
            page.locator("[data-action=go-on]").tap()
    page.clock.run_for(100)
    expect(page.locator("[data-state=matched]")).to_have_count(0)


def test_a_child_plays_with_a_whole_hand_and_only_a_grown_up_can_leave(visit):
    phone = {"size": PHONE, "touch": True, "reduced_motion": True, "audio": False}
    page = visit("#/pairs", clock=True, before=SPEECH, **phone)
    deal_with(page, "A small child")
    wait_for_screen(page, "child")
    expect(page.locator("#screen :is(a, button):visible")).to_have_count(4 + 1)  # and the lock
    expect(page.locator("[data-stat]")).to_have_count(0)
    for size in (4, 6):
        win(page)
        expect(page.locator("[data-card]")).to_have_count(size)
    assert set(page.evaluate("spoken")) == {True}  # only ever by the voice that is on the device

    hand = Hand(page)
    palm = hand.press(card(page, 5), radius=70)
    hand.lift(*(hand.press(card(page, number)) for number in (0, 1, 2)))
    hand.lift(palm)
    assert states(page).count("up") == 1
    assert states(page)[5] == "down"

    address = page.url
    for _ in range(5):
        page.evaluate("history.back()")
        page.wait_for_timeout(150)
    page.reload()
    wait_for_screen(page, "child")
    assert page.url == address

    hand, lock = Hand(page), page.locator("[data-action=unlock]")
    for is_right in (False, True):
        lock.tap()
        page.clock.run_for(2000)
        expect(page.locator(".keypad")).to_have_count(0)
        finger = hand.press(lock)
        page.clock.run_for(1600)
        hand.lift(finger)
        wanted = page.locator(".keypad strong").inner_text().split(" · ")
        if is_right:
            page.clock.resume()
            assert violations(page) == []
        for word in wanted if is_right else wanted[1:2]:
            page.locator(".keypad button").nth(NUMBERS.index(word)).tap()
    wait_for_screen(page, "pairs")
