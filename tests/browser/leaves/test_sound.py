import pytest
from playwright.sync_api import expect

from tests.drivers.accessibility import violations
from tests.drivers.chromium import open_route

# A real context, on a clock that the test sets, with a twentieth of a second of output latency.
SET_AUDIO_CLOCK = """
window.audioTime = 1;
Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => audioTime });
Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
Object.defineProperty(AudioContext.prototype, "outputLatency", { get: () => 0.05 });
Object.defineProperty(AudioContext.prototype, "baseLatency", { get: () => 0 });
window.ticks = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset) {
  if (offset === undefined) ticks.push(when);
  else window.songBegan = when - offset;
  return start.apply(this, arguments);
};
// The audio clock runs a little fast, so a game that only counted frames would fall behind.
window.runAudio = (seconds) => {
  for (let frame = 0; frame < seconds * 60; frame++) audioTime += 1.02 / 60, crank(1 / 60, 60);
  return audioTime - 0.05 - songBegan;
};
"""


def start_song(game):
    game.start("Calm")
    game.run(0.05)
    while game.progress < 0:  # The song is still being decoded.
        game.run(0.05)


def seconds_behind(game, run_for):
    """The game's place in the twelve-second song, against the sound's, as its bar shows it."""
    heard = game.page.evaluate("runAudio", run_for)
    return heard - 12 * (game.progress + 0.001)  # the middle of the bar's step


def test_the_round_keeps_to_the_sound_through_pauses_and_allows_for_the_set_delay(leaves):
    game = leaves("one-note", audio=True, before=SET_AUDIO_CLOCK)
    page = game.page
    expect(page.locator("[data-action=song]")).to_contain_text("<b>One note</b>")
    start_song(game)
    assert seconds_behind(game, 4) == pytest.approx(0, abs=0.03)
    for _ in range(6):
        page.keyboard.press("p")
        page.evaluate("audioTime += 3.3")
        page.keyboard.press("p")
        assert seconds_behind(game, 1.1) == pytest.approx(0, abs=0.03)

    page.click("[data-action=more]")
    page.click("[data-action=timing]")
    assert not violations(page)
    page.click("[data-action=tap-along]")
    first_beat = page.evaluate("audioTime + 1.2")
    # Python reads the two clocks a moment apart, and here only one of them moves.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })")
    page.evaluate("performance.now = () => 0")
    for beat in range(8):
        page.evaluate("time => { audioTime = time }", first_beat + 1.2 * beat + 0.05 + 0.3)
        page.keyboard.press("Space")
    expect(page.get_by_text("Done.")).to_be_visible()
    expect(page.get_by_label("Sound delay")).to_have_value("300")
    page.click("[data-action=close]")
    page.click("[data-action=start]")
    assert seconds_behind(game, 2) == pytest.approx(0.3, abs=0.03)

    # A device that stops without saying so does not stop the game.
    game.run(12, rate=10)
    assert game.result == "won"


def test_a_song_whose_sound_is_garbled_is_reported_and_plays_in_silence(leaves):
    game = leaves("garbled", audio=True)
    expect(game.page.get_by_role("alert")).to_contain_text("Garbled")
    game.start()
    game.run(9, rate=10)
    assert game.result == "won"

    open_route(game.page, "#/leaves?song=gone")
    expect(game.page.get_by_role("alert").first).to_contain_text("not on this device")
    expect(game.page.locator("[data-action=start]")).to_be_visible()


def test_a_long_list_of_songs_is_searched_and_one_that_cannot_be_read_is_reported(leaves):
    page = leaves("short").page
    page.click("[data-action=song]")
    expect(page.get_by_text("There are more.")).to_be_visible()
    page.get_by_label("Search").fill("nothing like it")
    expect(page.get_by_text("No song matches.")).to_be_visible()
    page.get_by_label("Search").fill("79 éTUDE")
    assert not violations(page)
    page.click("[data-pick]")
    expect(page.get_by_role("alert")).to_contain_text("“Étude 79” could not be loaded.")
    expect(page.locator("[data-action=song]")).to_contain_text("Short")
