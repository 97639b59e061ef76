"""The kit's frame rate with 1,000 sprites and with 52 gliding cards, and the wait for an edit."""

import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Page

from benchmarks.frames import SETTLE_MS, TIME_FRAMES, sample
from buildkit.places import ROOT
from tests.drivers.chromium import PHONE, chromium, new_device, wait_for_screen
from tests.drivers.editing import running_teabreak

EDITS = 7
GLIDES = 15
SLOWDOWN = 4

SWARM = """
from teabreak.kit import Game, Scene, Sprite


class Swarm(Game):
    id = "swarm"
    title = "Swarm"
    ticks_per_second = 60

    def deal(self, dice, preset):
        spans = (0, 800), (0, 600), (-3, 3), (-3, 3)
        self.balls = [[dice.between(*span) for span in spans] for _ in range(1000)]

    def tick(self):
        for ball in self.balls:
            ball[0] = (ball[0] + ball[2]) % 800
            ball[1] = (ball[1] + ball[3]) % 600

    def show(self):
        return Scene(800, 600, [Sprite("ball.png", x, y, 20) for x, y, _, _ in self.balls])
"""

# Klondike's own cards, which each press sends to new places.
SHUFFLE = """
class Shuffle(Klondike):
    def play(self, move):
        self.passes += 1

    def show(self):
        places = Dice(self.passes).shuffled(range(52))
        cards = [
            Group(face(card), 55 + 100 * (n % 7), 75 + 115 * (n // 7), key=card, shadow=True)
            for card, n in enumerate(places)
        ]
        return Scene(710, HEIGHT, cards, colour="#22694f")
"""
# Each glide lasts at least 300 ms. Its frames are counted from the end of the move that starts it.
TIME_GLIDES = """async (count) => {
  const frame = () => new Promise(requestAnimationFrame);
  const moves = [];
  let frames = 0, length = 0;
  for (let glide = 0; glide < count; glide++) {
    const pressed = performance.now();
    for (const kind of ["keydown", "keyup"])
      document.body.dispatchEvent(new KeyboardEvent(kind, { key: "d", bubbles: true }));
    moves.push(performance.now() - pressed);
    await frame();
    const first = await frame();
    let now = first;
    for (; now - first < 280; frames++) now = await frame();
    length += now - first;
    await new Promise((done) => setTimeout(done, 300));
  }
  return [(1000 * frames) / length, moves];
}"""


def report_glide(page: Page, folder: Path) -> None:
    source = (ROOT / "examples" / "klondike.py").read_text(encoding="utf-8")
    (game := folder / "shuffle.py").write_text(source + SHUFFLE, encoding="utf-8")
    processor = page.context.new_cdp_session(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    baseline = page.evaluate(TIME_GLIDES, GLIDES)[0]
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    with running_teabreak(game) as (url, _terminal):
        page.goto(f"{url}#/klondike")
        wait_for_screen(page, "klondike")
        page.wait_for_timeout(SETTLE_MS)
        processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        rate, moves = page.evaluate(TIME_GLIDES, GLIDES)
    print(
        f"52 gliding cards, {SLOWDOWN} times slowed: {rate:.1f} frames a second, "
        f"{rate / baseline:.0%} of an empty page's {baseline:.1f}; the move before it takes "
        f"{median(moves):.0f} ms"
    )


def report_frames(page: Page, folder: Path) -> None:
    ball = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(ball).ellipse((0, 0, 63, 63), "tomato")
    ball.save(folder / "ball.png")
    (game := folder / "swarm.py").write_text(SWARM, encoding="utf-8")
    page.evaluate(f"() => {{ {TIME_FRAMES} }}")
    baseline = sample(page)[0]
    page.add_init_script(TIME_FRAMES)
    with running_teabreak(game) as (url, _terminal):
        page.goto(f"{url}#/swarm")
        wait_for_screen(page, "swarm")
        page.click("[data-action=start]")
        page.wait_for_timeout(SETTLE_MS)
        rate, costs = sample(page)
    print(
        f"1,000 sprites: {rate:.1f} frames a second, {rate / baseline:.0%} of an empty page's "
        f"{baseline:.1f}; script {median(costs):.1f} ms, 95th percentile "
        f"{quantiles(costs, n=20)[-1]:.1f} ms"
    )


def report_edits(page: Page, folder: Path) -> None:
    source = (ROOT / "examples" / "lights.py").read_text(encoding="utf-8")
    (game := folder / "lights.py").write_text(source, encoding="utf-8")
    seconds = []
    with running_teabreak(game) as (url, _terminal):
        page.goto(f"{url}#/lights")
        page.locator("[data-cell]").first.click()
        for edit in range(EDITS):
            page.wait_for_timeout(1000 + 30 * edit)  # so that saves fall anywhere between two polls
            start = time.perf_counter()
            game.write_text(source.replace('Cell("', f'Cell("edit{edit}'), encoding="utf-8")
            page.wait_for_function(f"() => document.body?.innerText.includes('edit{edit}')")
            seconds.append(time.perf_counter() - start)
    print(
        f"From a save to the new board: median {median(seconds):.2f} s, most {max(seconds):.2f} s"
    )


def main() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        with new_device(browser, PHONE, density=2) as device:
            report_glide(device.new_page(), Path(folder))
        for report in (report_frames, report_edits):
            with new_device(browser) as device:
                report(device.new_page(), Path(folder))


if __name__ == "__main__":
    main()
