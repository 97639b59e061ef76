"""Import a phone's worth of photos: time, how smooth the page stays, and memory along the way."""

import io
import os
import subprocess
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PIL import ExifTags, Image
from playwright.sync_api import Page

from teabreak.site.photos.decks import SiteDecks
from tests.drivers.chromium import own_page

PHOTOS = 200
STEP = 25
SIZE = (4032, 3024)
SIDEWAYS = 6
IDLE_MS = 5000

WATCH_FRAMES = """() => {
  window.gaps = [];
  let last = performance.now();
  const frame = (now) => { gaps.push(now - last); last = now; requestAnimationFrame(frame); };
  requestAnimationFrame(frame);
}"""
PYTHON_MEGABYTES = "teabreak.python._module.HEAPU8.length / 1e6"


def write_photos(folder: Path) -> list[Path]:
    """Soft shapes with a sensor's grain, stored sideways. A few last bytes make each one differ."""
    random = np.random.default_rng(0)
    shapes = Image.fromarray(random.integers(40, 215, (90, 120, 3), dtype=np.uint8)).resize(SIZE)
    grain = random.integers(0, 18, (*SIZE[::-1], 1), dtype=np.uint8)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = SIDEWAYS
    photo = Image.fromarray(np.asarray(shapes) // 8 * 7 + grain)
    photo.save(file := io.BytesIO(), "JPEG", quality=92, exif=exif)
    paths = [folder / f"{number}.jpg" for number in range(PHOTOS)]
    for path in paths:
        path.write_bytes(file.getvalue() + path.name.encode())
    return paths


def page_process(page: Page) -> tuple[float, float]:
    """CPU seconds and resident megabytes of the page and its workers. It needs a Unix ``ps``."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (each for each in processes if each["type"] == "renderer")
    busiest = max(renderers, key=lambda each: each["cpuTime"])
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(busiest["id"])])
    return busiest["cpuTime"], int(kibibytes) * 1024 / 1e6


def frame_gaps(page: Page) -> str:
    """The times between frames since the last call."""
    median, most, worst = np.percentile(page.evaluate("gaps.splice(0)"), [50, 95, 100])
    return f"median {median:.0f} ms, 95% {most:.0f} ms, worst {worst:.0f} ms"


def in_the_page(paths: list[Path]) -> None:
    with own_page(route="#/pairs/photos") as page:
        page.evaluate(WATCH_FRAMES)
        page.wait_for_timeout(IDLE_MS)
        print(f"between frames, idle: {frame_gaps(page)}")
        print(f"{'photos':>6} {'seconds':>8} {'CPU s':>6} {'page MB':>8} {'Python MB':>10}")
        start, (cpu_at_start, _) = time.perf_counter(), page_process(page)
        for count in range(0, len(paths) + 1, STEP):
            if count:
                page.locator("[data-photo]").nth(count - 1).wait_for(timeout=600_000)
            cpu, megabytes = page_process(page)
            print(
                f"{count:6} {time.perf_counter() - start:8.1f} {cpu - cpu_at_start:6.1f}"
                f" {megabytes:8.0f} {page.evaluate(PYTHON_MEGABYTES):10.0f}"
            )
            if not count:
                page.locator("input[type=file]").set_input_files(paths)
        print(f"between frames, importing: {frame_gaps(page)}")


def from_the_command_line(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, XDG_CACHE_HOME=cache):
        for run in ("first run", "cached"):
            start, cpu_at_start = time.perf_counter(), time.process_time()
            SiteDecks(folder)
            seconds, cpu = time.perf_counter() - start, time.process_time() - cpu_at_start
            print(f"--photos, {run}: {seconds:.2f} s, {cpu:.2f} s of CPU")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = write_photos(Path(folder))
        print(
            f"{PHOTOS} JPEGs of {SIZE[0]} × {SIZE[1]}, {paths[0].stat().st_size / 1e6:.1f} MB each"
        )
        in_the_page(paths)
        from_the_command_line(Path(folder))


if __name__ == "__main__":
    main()
