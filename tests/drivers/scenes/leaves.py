"""Falling Leaves, played through real input."""

import io
import math
import wave
from array import array
from collections.abc import Sequence

from playwright.sync_api import Page

from buildkit.score_notes import song_of
from teabreak.games.leaves import Difficulty, RhythmRound
from teabreak.media.songs.song import Song
from tests.drivers.chromium import open_route, stat

_RATE = 22_050
_LIVELIEST = "maple-leaf"

# Moves the pointer to each leaf in turn. The song's time is read from its progress bar.
_FOLLOW_CHART = """([notes, songTicks]) => {
  const bar = document.querySelector(".leaves-progress");
  const backdrop = document.querySelector(".backdrop");
  let step = 0, began = Infinity, box, x = 500;
  const timer = setInterval(() => {
    if (!bar.isConnected) return clearInterval(timer);
    if (bar.position > step) {
      step = bar.position;
      began = performance.now() - (step * songTicks * 1000) / 60;
      box = document.querySelector("[data-field]").getBoundingClientRect();
    }
    const next = notes.find(([tick]) => tick > (performance.now() - began) * 0.06);
    if (!box || !next) return;
    x += 0.7 * (next[1] - x);
    const clientX = box.left + (box.width / 1.1) * (0.05 + x / 1000);
    backdrop.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX }));
  }, 16);
}"""


def liveliest_song() -> Song:
    return song_of(_LIVELIEST)


def mid_play(page: Page, song_id: str = _LIVELIEST) -> None:
    """Rhythm on Hard, with a pointer that goes on catching."""
    deal = RhythmRound.for_song(song_of(song_id), Difficulty.HARD, 0, is_stored=False).deal
    open_route(page, f"#/leaves?song={song_id}&mode=rhythm&difficulty=hard")
    page.click("[data-action=start]")
    page.wait_for_selector(".leaves-progress", state="attached")
    page.evaluate(_FOLLOW_CHART, [[list(note) for note in deal.notes], deal.song_ticks])
    score = "document.querySelector('[data-stat=score]').dataset.value"
    page.wait_for_function(f"() => {score} > 6000")


def mid_trails(page: Page) -> None:
    """The song with the most leaves and petals a second."""
    mid_play(page, "prelude")


def mid_free_fall(page: Page) -> None:
    """The liveliest song on Hard. Left alone, it has about 50 seconds still to run."""
    open_route(page, f"#/leaves?song={_LIVELIEST}&mode=free&difficulty=hard")
    page.click("[data-action=start]")
    side = 0.3
    while stat(page, "score") < 600:
        side = 1 - side
        page.mouse.move(*place_in_field(page, side, 0.5), steps=8)
        page.wait_for_timeout(600)


def to_the_end(page: Page) -> None:
    """Add a song of one second, and wave at its leaves."""
    open_route(page, "#/leaves/songs")
    if not page.query_selector("[data-song]"):
        content = plucked_notes((0.2, 0.7), seconds=1.2)
        page.set_input_files(
            "input[type=file]",
            {"name": "Two notes.wav", "mimeType": "audio/wav", "buffer": content},
        )
    song = page.locator("[data-song]").first.get_attribute("data-song")
    open_route(page, f"#/leaves?song={song}")
    page.click("[data-action=start]")
    side = 0.05
    while not page.query_selector("[data-result]"):
        side = 1 - side
        page.mouse.move(*place_in_field(page, side, 0.45), steps=4)
        page.wait_for_timeout(100)


def place_in_field(page: Page, across: float, down: float) -> tuple[float, float]:
    """A point of the window, from shares of the square at the foot of the field."""
    box = page.locator("canvas[data-field]").bounding_box()
    assert box
    side = box["width"] / 1.1  # The canvas overlaps the field by a twentieth.
    return box["x"] + side * (0.05 + across), box["y"] + box["height"] - side * (1.05 - down)


def plucked_notes(starts: Sequence[float], seconds: float) -> bytes:
    """A WAV file."""
    samples = array("h", bytes(2 * int(seconds * _RATE)))
    for start in starts:
        first = int(start * _RATE)
        for n in range(min(_RATE // 4, len(samples) - first)):
            samples[first + n] = int(15_000 * math.exp(-n / 900) * math.sin(n * 0.15))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes(samples.tobytes())
    return file.getvalue()


def play_on(page: Page) -> None:
    """Steer a little, on a page whose clock stands still. A round may have a lead-in to pass."""
    page.mouse.move(*place_in_field(page, 0.2, 0.5))
    for _frame in range(16):
        page.clock.fast_forward(250)
