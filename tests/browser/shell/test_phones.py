"""What only a phone has, played by stubs: the share sheet, its audio and the wake lock."""

import pytest
from playwright.sync_api import expect

from teabreak.engine.backup import SIGNATURE
from tests.browser.keeping.steps import LONG_BOARD, SMALL_BOARD, finish_board, pop
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, open_route

HOME_SCREEN_APP = """
navigator.standalone = true;
window.shared = [];
window.answers = [];
window.isActive = true;
Object.defineProperty(navigator.userActivation, "isActive", { get: () => isActive });
navigator.canShare = ({ files }) => files.length === 1;
navigator.share = async ({ files }) => {
  if (answers.length) throw new DOMException("", answers.shift());
  shared.push(...files);
};
"""

SOUND_AND_SCREEN = """
window.sessions = [];
navigator.audioSession = { set type(type) { sessions.push(type); } };
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.context = this; sessions.push("opened"); }
};
window.locks = 0;
const request = async () => (locks++, { release: async () => locks-- });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""

AUDIO_THAT_FREEZES = """
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
  get currentTime() { return this.frozenAt ?? super.currentTime; }
  get state() { return this.claimed ?? super.state; }
  createBufferSource() { this.hasPlayed = true; return super.createBufferSource(); }
  createMediaElementSource(element) {
    this.music = element;
    return super.createMediaElementSource(element);
  }
};
"""

IPAD = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"


def test_a_home_screen_app_exports_through_the_share_sheet_on_a_fresh_tap(visit):
    page = visit("#/settings", size=PHONE, before=HOME_SCREEN_APP)
    outcome = page.locator(".backups [role=status]")
    page.evaluate("isActive = false")  # Making the file outlasted the tap.
    page.click("[data-action=export]")
    expect(page.get_by_role("dialog")).to_contain_text("ready to save")
    assert violations(page) == []
    page.click("[data-action=confirm]")
    expect(outcome).to_contain_text("has been exported")
    assert bytes(page.evaluate("async () => [...await shared[0].bytes()]")).startswith(SIGNATURE)

    page.evaluate("isActive = true, answers.push('AbortError')")
    page.locator("[data-action=export]").press("Enter")
    page.wait_for_function("() => !answers.length")
    expect(outcome).to_be_empty()

    page.evaluate("() => { navigator.canShare = () => false }")
    with page.expect_download():
        page.locator("[data-action=export]").press("Enter")


def test_sound_mixes_with_other_apps_and_a_replay_keeps_the_screen_on(visit):
    page = visit(LONG_BOARD, before=SOUND_AND_SCREEN)
    pop(page)
    page.wait_for_function("() => window.context?.state === 'running'")
    page.click("[data-action=mute]")
    page.wait_for_function("() => context.state === 'suspended'")
    finish_board(page, SMALL_BOARD)
    assert page.evaluate("context.state") == "suspended"
    page.click("[data-action=mute]")
    page.wait_for_function("() => context.state === 'running'")
    assert page.evaluate("sessions[0]") == "ambient"
    assert "playback" not in page.evaluate("sessions")

    open_route(page, "#/leaves")
    assert page.evaluate("locks") == 0
    page.click("[data-action=watch]")
    page.wait_for_function("() => locks === 1")
    page.click("[data-action=replay-pause]")
    page.wait_for_function("() => locks === 0")
    page.click("[data-action=replay-pause]")
    page.wait_for_function("() => locks === 1")
    page.click("[data-action=stop]")
    page.wait_for_function("() => locks === 0")

    page.click("[data-action=start]")
    page.wait_for_function("() => sessions.at(-1) === 'playback'")
    page.click("[data-action=mute]")
    page.wait_for_function("() => sessions.at(-1) === 'ambient'")
    page.click("[data-action=mute]")
    page.wait_for_function("() => sessions.at(-1) === 'playback'")
    open_route(page, "#/")
    assert page.evaluate("sessions.at(-1)") == "ambient"


def test_sound_comes_back_at_a_press_after_a_call_has_frozen_or_interrupted_it(visit):
    page = visit(LONG_BOARD, before=AUDIO_THAT_FREEZES)

    def press_until(condition):
        for _press in range(100):
            page.keyboard.press("q")  # which means nothing to a game
            if page.evaluate(condition):
                return
            page.wait_for_timeout(200)
        pytest.fail(condition)

    press_until("contexts.at(-1)?.music?.paused === false")
    for fault in ("frozenAt = 1", "claimed = 'interrupted'"):
        page.evaluate(f"window.broken = contexts.at(-1); broken.{fault}")
        press_until("contexts.at(-1) !== broken && contexts.at(-1).music?.paused === false")
        assert page.evaluate("broken.music.paused")

    page.click("[data-action=mute]")  # Then no effect is played, but the song still is.
    open_route(page, "#/leaves?song=canon&difficulty=calm")
    page.click("[data-action=start]")
    page.wait_for_function("() => contexts.at(-1).hasPlayed")
    page.evaluate("window.broken = contexts.at(-1); broken.frozenAt = broken.currentTime")
    press_until("contexts.at(-1) !== broken && contexts.at(-1).hasPlayed")


def test_the_worker_knows_an_ipad_by_its_touch_points_as_pyodide_asks(visit):
    page = visit(before=IPAD)
    with page.expect_worker() as started:
        open_route(page, LONG_BOARD)
        page.click("[data-action=hint]")
    page.wait_for_selector("[data-hint]", state="attached")
    assert started.value.evaluate("navigator.maxTouchPoints") == 5
