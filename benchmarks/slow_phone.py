"""Opening a game, and frames in the busiest scenes, on a phone's screen with the CPU slowed."""

from collections.abc import Callable
from statistics import median

from playwright.sync_api import BrowserContext, Page

from benchmarks.frames import SAMPLE_MS, TIME_FRAMES, sample
from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.drivers.chromium import PHONE, chromium, new_device, open_route, wait_for_screen
from tests.drivers.scenes import chain, leaves

SLOWDOWN = 4
VISITS = 5
LOOK_MS = (0, 2000)  # at the menu, before the tap

NOTE_TIMES = """
window.times = {};
new MutationObserver(() => (times[document.documentElement.dataset.screen] = performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-screen"] });
addEventListener("click", (event) => (times.tap = event.timeStamp), true);
"""

# The address, the way to the scene, and how many milliseconds it is sure to last.
SCENES: dict[str, tuple[str, Callable[[Page], None], int]] = {
    "Chain Reaction, level 20": ("#/chain", chain.mid_play, SAMPLE_MS),
    "Chain Reaction, the top moon’s last pond": ("#/chain", chain.mid_night, 3000),
    "Falling Leaves, Rhythm on Hard with trails": ("#/leaves", leaves.mid_trails, SAMPLE_MS),
}


def slow_page(device: BrowserContext) -> Page:
    page = device.new_page()
    device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def time_opening(page: Page, url: str, look_ms: int) -> tuple[float, float]:
    """Seconds until the menu takes input, and from a tap there until SameGame does."""
    page.goto("about:blank")
    page.goto(url)
    wait_for_screen(page, "menu")
    page.wait_for_timeout(look_ms)
    page.click(".tile[data-game=same]")
    wait_for_screen(page, "same")
    times = page.evaluate("times")
    return times["menu"] / 1000, (times["same"] - times["tap"]) / 1000


def main() -> None:
    with serving(assemble) as url, chromium() as browser:
        device = new_device(browser, PHONE, service_worker=True)
        device.add_init_script(NOTE_TIMES + TIME_FRAMES)
        first = device.new_page()
        first.goto(url)
        first.wait_for_selector("html[data-offline=ready]")
        first.close()

        page = slow_page(device)
        for look_ms in LOOK_MS:
            visits = [time_opening(page, url, look_ms) for _ in range(VISITS)]
            menu, game = (median(times) for times in zip(*visits, strict=True))
            print(
                f"SameGame, {look_ms / 1000:.0f} s after the menu: {game:.2f} s, "
                f"against the menu's {menu:.2f} s: {game / menu:.2f} ×"
            )

        open_route(page, "#/")
        empty = slow_page(device)
        empty.evaluate(f"() => {{ {TIME_FRAMES} }}")
        baseline = sample(empty)[0]
        empty.close()
        for name, (route, play, milliseconds) in SCENES.items():
            open_route(page, route)
            play(page)
            rate = sample(page, milliseconds)[0]
            if page.query_selector("[data-result]"):
                raise RuntimeError(f"the round of {name} ended during the sample")
            print(f"{name}: {rate:.1f} frames a second, {rate / baseline:.2f} × an empty page's")


if __name__ == "__main__":
    main()
