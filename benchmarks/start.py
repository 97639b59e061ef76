"""How soon the menu takes input, and how much a first visit downloads before then."""

from statistics import median

from playwright.sync_api import Browser

from benchmarks.stock import seconds_until_ready, stock_site
from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.drivers.chromium import chromium, new_device

VISITS = 9

NOTE_READY = """
new MutationObserver(() => (window.readyMs ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""

FIRST_VISIT = """() => {
  const early = performance.getEntries().filter((e) => e.transferSize && e.startTime < readyMs);
  const runtime = early.filter((entry) => /pyodide|library|shell\\.zip/.test(entry.name));
  return [
    early.reduce((sum, entry) => sum + entry.transferSize, 0),
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    Math.min(...runtime.map((entry) => entry.responseStart)),
  ];
}"""


def measure(browser: Browser, url: str, stock_url: str) -> None:
    device = new_device(browser, service_worker=True)
    device.add_init_script(NOTE_READY)
    page = device.new_page()
    seconds_until_ready(page, url)
    size, painted, runtime_arrives = page.evaluate(FIRST_VISIT)
    print(f"First visit: {size / 1e6:.2f} MB before the menu takes input")
    print(f"  menu painted at {painted:.0f} ms, the runtime's first byte at {runtime_arrives:.0f}")

    page.wait_for_selector("html[data-offline=ready]")
    seconds_until_ready(page, stock_url)
    # In turns, so that a change in the machine's load touches both alike.
    turns = [[seconds_until_ready(page, each) for each in (url, stock_url)] for _ in range(VISITS)]
    ours, stock = (median(times) for times in zip(*turns, strict=True))
    print(
        f"Repeat visit, median of {VISITS}: {ours:.2f} s, stock {stock:.2f} s, {ours / stock:.2f} ×"
    )


def main() -> None:
    with serving(assemble) as url, stock_site() as stock_url, chromium() as browser:
        measure(browser, url, stock_url)


if __name__ == "__main__":
    main()
