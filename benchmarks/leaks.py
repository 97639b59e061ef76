"""Whether opening and leaving a game leaves anything behind."""

from playwright.sync_api import Page

from teabreak.shell.catalogue import GAMES
from tests.drivers.chromium import own_page

WARM_UP_VISITS = 5
VISITS = 50

IN_PYTHON = """() => {
  const { python } = teabreak;
  const objects = python.runPython("import gc; gc.collect(); len(gc.get_objects())");
  return [python._module.pyproxy_alloc_map.size, objects, python._module.HEAP8.length];
}"""


def census(page: Page) -> dict[str, float]:
    page.wait_for_timeout(500)
    page.evaluate(IN_PYTHON)  # Python lets go first, so that JavaScript can.
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(100)
    metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    proxies, objects, wasm_bytes = page.evaluate(IN_PYTHON)
    return {
        "proxies": proxies,
        "listeners": metrics["JSEventListeners"],
        "DOM nodes": metrics["Nodes"],
        "Python objects": objects,
        "wasm MB": round(wasm_bytes / 1e6, 1),
        "JS heap MB": round(metrics["JSHeapUsedSize"] / 1e6, 1),
    }


def come_and_go(page: Page, game: str, times: int) -> None:
    # All in the page, since Playwright's handles to elements would themselves keep them alive.
    page.evaluate(
        """async ([game, times]) => {
          for (let visit = 0; visit < 2 * times; visit++) {
            const screen = visit % 2 ? "menu" : game;
            location.hash = visit % 2 ? "#/" : `#/${game}`;
            do await new Promise(requestAnimationFrame);
            while (document.documentElement.dataset.screen !== screen);
            await new Promise(requestAnimationFrame);
          }
        }""",
        [game, times],
    )


def main() -> None:
    with own_page() as page:
        page.mouse.click(1, 1)  # a gesture, so that the music plays too
        page.evaluate("teabreak.python._module.enable_pyproxy_allocation_tracing()")
        print(f"Before and after {VISITS} visits")
        for game in GAMES:
            come_and_go(page, game.id, WARM_UP_VISITS)
            before = census(page)
            come_and_go(page, game.id, VISITS)
            after = census(page)
            changes = (f"{name} {before[name]:g} → {after[name]:g}" for name in before)
            print(f"{game.id:7}", ", ".join(changes))


if __name__ == "__main__":
    main()
