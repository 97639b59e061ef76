"""How long the page takes to make an MP3 ready, beside a stock Pyodide start in the same run."""

from collections.abc import Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import Page

from benchmarks.photo_import import page_process
from benchmarks.stock import seconds_until_ready, stock_site
from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.drivers.chromium import chromium, new_device, wait_for_screen
from tools.sounds import plucks, write

RATE = 44_100
MINUTES = (1.5, 4, 15)
REPEATS = 3
WRITE_MS = 1500  # for a deletion to reach the disk before the page is left
PLAYED_SECONDS = 35  # past two joins between its pieces

# From the choice of a file until its row is there, and the longest wait between two frames.
WATCH = """() => {
  window.watch = new Promise((done) => addEventListener("change", () => {
    const start = performance.now();
    let last = start, stall = 0;
    (function frame() {
      const now = performance.now();
      stall = Math.max(stall, now - last);
      last = now;
      if (document.querySelector("[data-song]")) done([(now - start) / 1000, stall]);
      else requestAnimationFrame(frame);
    })();
  }, { capture: true }));
}"""


def make_song(path: Path, minutes: float) -> Path:
    """192 kb/s stereo, with a little hiss, since pure tones are too easy to decode."""
    notes = plucks(30, RATE) + np.random.default_rng(0).normal(0, 0.003, 30 * RATE)
    bare = {"write_xing": "0", "id3v2_version": "0"}
    write(path, notes, "mp3", rate=RATE, layout="stereo", options=bare, codec_options={"b": "192k"})
    part = path.read_bytes()
    path.write_bytes((part * round(minutes * 2))[: round(minutes * 60 * 192_000 / 8)])
    return path


def add_song(page: Page, url: str, song: Path) -> tuple[float, float]:
    """Seconds, the worker's start included, and the longest stall in milliseconds."""
    page.goto("about:blank")
    page.goto(f"{url}#/leaves/songs")
    wait_for_screen(page, "songs")
    if page.query_selector("[data-song]"):
        raise RuntimeError("the last song is still there, so this one cannot be timed")
    page.evaluate(WATCH)
    page.set_input_files("input[type=file]", song)
    seconds, stall = page.evaluate("() => window.watch")
    page.click("[data-song] [data-action=delete]")
    page.wait_for_selector("[data-song]", state="detached")
    page.wait_for_timeout(WRITE_MS)
    return seconds, stall


def added_megabytes(url: str, song: Path) -> tuple[float, float]:
    """How far the page's process grows at its peak while the song is added, and then while it is
    opened and played, in a browser that has done nothing else."""
    with chromium() as browser:
        page = new_device(browser).new_page()
        page.goto(f"{url}#/leaves/songs")
        wait_for_screen(page, "songs")
        before = adding = playing = page_process(page)[1]
        page.set_input_files("input[type=file]", song)
        while page.is_visible(".library .progress"):
            adding = max(adding, page_process(page)[1])
            page.wait_for_timeout(100)
        page.click("[data-song] [data-action=play]")
        page.click("[data-action=start]")
        for _look in range(PLAYED_SECONDS * 2):
            playing = max(playing, page_process(page)[1])
            page.wait_for_timeout(500)
    return adding - before, playing - before


def print_times(url: str, songs: Mapping[float, Path]) -> None:
    with stock_site() as stock_url, chromium() as browser:
        page = new_device(browser).new_page()
        # Each is loaded once first, so that neither is timed on its downloads.
        seconds_until_ready(page, stock_url)
        add_song(page, url, songs[min(songs)])
        print("minutes  seconds  stock start  ratio  longest stall ms")
        for minutes, song in songs.items():
            runs = [
                (*add_song(page, url, song), seconds_until_ready(page, stock_url))
                for _repeat in range(REPEATS)
            ]
            ours, stall, stock = map(median, zip(*runs, strict=True))
            print(f"{minutes:7} {ours:8.2f} {stock:12.2f} {ours / stock:6.2f} {stall:17.0f}")


def main() -> None:
    site = assemble()
    with TemporaryDirectory() as folder, serving(lambda: site) as url:
        songs = {minutes: make_song(Path(folder, f"{minutes}.mp3"), minutes) for minutes in MINUTES}
        print_times(url, songs)
        print("\nminutes  peak MB added: adding  playing")
        for minutes, song in songs.items():
            print("{:7} {:22.0f} {:8.0f}".format(minutes, *added_megabytes(url, song)))


if __name__ == "__main__":
    main()
