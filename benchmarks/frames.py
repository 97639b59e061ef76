"""Frame rate and script time in the busiest scenes, and frame callbacks while idle."""

from statistics import quantiles

from playwright.sync_api import Page

from tests.drivers.chromium import open_route, own_page
from tests.drivers.scenes import chain, leaves, pairs, same

SAMPLE_MS = 5000
SETTLE_MS = 2000

# Adds up the time of the page's own frame callbacks, frame by frame.
TIME_FRAMES = """
const request = requestAnimationFrame.bind(window);
let costs = new Map();
window.requestAnimationFrame = (callback) => request((frame) => {
  const start = performance.now();
  callback(frame);
  costs.set(frame, (costs.get(frame) ?? 0) + performance.now() - start);
});
window.sample = (milliseconds) => new Promise((done) => request((first) => {
  costs = new Map();
  let frames = 0;
  request(function count(now) {
    frames += 1;
    if (now - first < milliseconds) request(count);
    else done([(1000 * frames) / (now - first), [...costs.values()]]);
  });
}));
"""


def sample(page: Page, milliseconds: int = SAMPLE_MS) -> tuple[float, list[float]]:
    """Frames a second, and the milliseconds of script in each frame that ran any."""
    rate, costs = page.evaluate(f"sample({milliseconds})")
    return rate, costs


def report_idle(page: Page, name: str) -> None:
    page.wait_for_timeout(SETTLE_MS)
    print(f"{name:24} {len(sample(page, SETTLE_MS)[1])} frame callbacks while idle")


def main() -> None:
    with own_page(TIME_FRAMES) as page:
        empty = page.context.new_page()
        empty.evaluate(f"() => {{ {TIME_FRAMES} }}")
        baseline = sample(empty)[0]
        empty.close()
        print(f"{'empty page':24} {baseline:.1f} frames a second")
        for game, route, play in (
            ("chain", "#/chain", chain.mid_play),
            ("leaves, Rhythm", "#/leaves", leaves.mid_play),
            ("leaves, Free fall", "#/leaves", leaves.mid_free_fall),
        ):
            open_route(page, route)
            play(page)
            rate, costs = sample(page)
            if page.query_selector("[data-result]"):
                raise RuntimeError(f"the round of {game} ended during the sample")
            slow = quantiles(costs, n=20)[-1]
            print(
                f"{game:24} {rate:.1f} frames a second ({rate / baseline:.0%}); script, 95th "
                f"percentile, {slow:.1f} ms ({slow * baseline / 1000:.2f} of a frame)"
            )
            page.click("[data-action=pause]")
            report_idle(page, f"{game}, paused")
        open_route(page, "#/pairs")
        pairs.mid_play(page)
        page.click("[data-action=pause]")
        report_idle(page, "pairs, paused")
        open_route(page, "#/same")
        same.mid_play(page)
        report_idle(page, "same")
        open_route(page, "#/")
        report_idle(page, "menu")


if __name__ == "__main__":
    main()
