"""The path of a gift from the menu, with stand-ins for what only a phone has."""

from playwright.sync_api import expect

from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, open_route, wait_for_screen
from tests.drivers.scenes.gift import add_photos, tap
from tests.drivers.scenes.pairs import card
from tests.photos import samples

LONG_MESSAGE = ("Happy birthday, dear Mia! " * 20)[:499] + "."

# As in Safari, a change of the audio session ends a recording, speech needs a tap the first time,
# and every voice is the default.
IPHONE = """
window.taps = 0;
addEventListener("pointerdown", (event) => taps += !event.target.closest("input[type=text]"), true);

window.shared = [];
window.refusals = 0;
navigator.canShare = () => true;
navigator.share = async (data) => {
  if (window.refuses) throw (refusals++, new DOMException("", "NotAllowedError"));
  shared.push(data);
};

window.sessions = [];
window.cutOff = 0;
const tracks = [];
navigator.audioSession = { set type(type) {
  if (type !== sessions.at(-1)) sessions.push(type);
  cutOff += type !== "play-and-record" && tracks.some((track) => track.readyState === "live");
} };
if (isSecureContext) navigator.mediaDevices.getUserMedia = async () => {
  if (sessions.at(-1) !== "play-and-record") throw new DOMException("", "InvalidStateError");
  const context = new AudioContext(), output = context.createMediaStreamDestination();
  const tone = new OscillatorNode(context);
  tone.connect(output);
  tone.start();
  tracks.push(...output.stream.getTracks());
  window.recorded = () => context.currentTime;
  return output.stream;
};

window.spoken = [];
let isUnlocked = false;
window.SpeechSynthesisUtterance = class extends EventTarget {
  constructor(text) { super(); this.text = text; }
};
const voices = ["speech.synthesis.voice.Albert", "eloquence.en-US.Eddy", "voice.compact.Samantha"];
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices.map((name) => (
    { voiceURI: `com.apple.${name}`, lang: "en-US", localService: true, default: true })),
  speak({ text, voice }) {
    isUnlocked ||= ["touchend", "click"].includes(window.event?.type);
    if (isUnlocked && text) spoken.push([text, voice.voiceURI.split(".").pop(), sessions.at(-1)]);
  },
  cancel() {},
} });
"""
BECOME = (
    "(agent) => Object.defineProperty(navigator, 'userAgent', { value: agent, configurable: true })"
)


def record(page, number):
    page.evaluate("window.recorded = undefined")
    row = page.locator(".naming").nth(number)
    row.locator("[data-action=record]").tap()
    page.wait_for_function("() => window.recorded?.() > 1")


def is_in_view(page, selector):
    box, height = page.locator(selector).last.bounding_box(), page.viewport_size["height"]
    return box["y"] + box["height"] <= height


def test_a_gift_is_sent_in_seven_taps_and_has_its_own_tile_on_the_phone_that_gets_it(visit):
    giver = visit("#/", size=PHONE, touch=True, reduced_motion=True, before=IPHONE)
    assert is_in_view(giver, "[data-game].tile")
    assert is_in_view(giver, "[data-action=make-gift]")
    add_photos(giver, [samples.numbered(1), samples.numbered(2)])
    tap(giver, "gift")
    giver.locator("[data-name]").first.tap()
    for words in "Granny", "Tom", "For Mia":  # Enter leads on to the title.
        giver.keyboard.insert_text(words)
        giver.keyboard.press("Enter")
    giver.get_by_label("Message").fill(LONG_MESSAGE)
    giver.get_by_label("A small child").tap()
    record(giver, 0)
    tap(giver, "send-file")  # which ends the recording, and waits for it
    tap(giver, "send-words")
    giver.wait_for_function("() => shared.length === 2")
    assert giver.evaluate("taps") <= 7
    assert giver.evaluate("shared.map(Object.keys)") == [["files"], ["text", "url"]]
    file = bytes(giver.evaluate("async () => [...await shared[0].files[0].bytes()]"))
    assert violations(giver) == []

    address = giver.evaluate("shared[1].url")
    mia = visit("", url=address, size=(360, 640), touch=True, reduced_motion=True, before=IPHONE)
    mia.set_input_files("[type=file]", {"name": "attachment", "mimeType": "", "buffer": file})
    wait_for_screen(mia, "greeting")
    tap(mia, "menu")
    expect(mia.locator("[data-gift]")).to_contain_text("For Mia")
    assert is_in_view(mia, "[data-game].tile")
    assert violations(mia) == []
    tap(mia, "make-gift")
    wait_for_screen(mia, "photos")
    expect(mia.locator(".prints li")).to_have_count(0)  # Her own gift begins empty.
    tap(mia, "menu")
    mia.tap("[data-gift]")
    wait_for_screen(mia, "greeting")
    words, play = (mia.locator(each).bounding_box() for each in (".words", "[data-action=start]"))
    assert words["y"] + words["height"] <= play["y"]
    assert is_in_view(mia, "[data-action=start]")
    assert violations(mia) == []
    tap(mia, "start")
    wait_for_screen(mia, "child")
    assert "playback" not in mia.evaluate("sessions")


def test_voices_sound_through_the_silent_switch_and_a_refused_share_becomes_a_download(visit):
    page = visit("#/", size=PHONE, touch=True, reduced_motion=True, before=IPHONE)
    add_photos(page, [samples.numbered(number) for number in (1, 2, 3)])
    tap(page, "gift")
    page.locator("[data-name]").last.fill("Tom")
    deck = page.url.rpartition("=")[2]
    record(page, 0)
    record(page, 1)  # while the first goes on
    expect(page.locator("[data-action=hear]:visible")).to_have_count(2, timeout=20_000)
    assert page.evaluate("cutOff") == 0
    page.evaluate("sessions = []")
    tap(page, "hear")
    page.wait_for_function("() => sessions.join().endsWith('playback,ambient')")
    picker = page.locator(".naming [type=file]").last
    assert {".mp3", ".wav", ".qta"} <= set(picker.get_attribute("accept").split(","))

    page.evaluate("window.refuses = true")
    with page.expect_download():
        tap(page, "send-file")
    expect(page.locator(".next-step")).to_contain_text("in your downloads")
    assert page.evaluate("refusals") == 1
    page.evaluate(BECOME, "Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.50")
    tap(page, "send-file")
    expect(page.get_by_role("alert")).to_contain_text("may not have saved")
    page.evaluate(BECOME, "Mozilla/5.0 (iPhone) Mobile/15E148 Safari Line/14.9.0")
    open_route(page, "#/pairs/open")
    way_out = page.get_by_role("link", name="Open in your browser").get_attribute("href")
    assert way_out.endswith("/?openExternalBrowser=1#/pairs/open")

    open_route(page, f"#/pairs/greeting?deck={deck}")
    tap(page, "start")
    wait_for_screen(page, "pairs")
    expect(page.locator("[data-card][data-state=up]")).to_have_count(6)
    page.keyboard.press("Enter")
    expect(page.locator("[data-card][data-state=down]")).to_have_count(6)
    card(page, 0).tap()
    expect(page.locator("[data-card][data-state=up]")).to_have_count(1)
    open_route(page, f"#/pairs/greeting?deck={deck}")
    page.get_by_role("button", name="Continue").tap()
    wait_for_screen(page, "pairs")
    expect(page.locator("[data-card][data-state=up]")).to_have_count(1)

    # The Pairs tile leaves a small child's deck alone, even if it was the last one played.
    tap(page, "kind")
    page.get_by_label("A small child").tap()
    for action in "close", "more", "options", "gallery":
        tap(page, action)
    page.locator(".gallery button").last.tap()
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken") == [["Tom", "Samantha", "playback"]]
    open_route(page, "#/")
    page.tap("[data-game=pairs].tile")
    wait_for_screen(page, "pairs")
    tap(page, "new")
    expect(card(page, 15)).to_be_visible()
    expect(page.locator("[data-card] .photo")).to_have_count(0)
