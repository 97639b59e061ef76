"""Falling Leaves on a site of short songs, with frames that run only when a test says so."""

import pytest

from teabreak.core.codec import to_object
from teabreak.core.fields import dump_json
from teabreak.media.songs.song import Listing, Onset, Song
from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.browser.frames import HAND_CRANKED_FRAMES, crank, wants_frames
from tests.drivers.chromium import stat
from tests.drivers.scenes.leaves import place_in_field, plucked_notes


def song(id, title, seconds, onsets, beats=()):
    return Song(Listing(id, title, seconds), tuple(onsets), tuple(beats))


HALVES = [n / 2 for n in range(1, 7)]
SONGS = [
    song("short", "Short", 4, (Onset(seconds, seconds / 5) for seconds in HALVES), HALVES),
    song("busy", "Busy", 14, (Onset(n / 5, n % 5 / 5) for n in range(1, 65))),
    song("one-note", "<b>One note</b>", 12, [Onset(0.5, 1)]),
    song("garbled", "Garbled", 1, [Onset(0.2, 1)]),
]
UNREADABLE = [Listing(f"study-{n}", f"Étude {n}", 60) for n in range(80)]

# The middle of whatever is solid on the canvas, within these edges of the window.
FIND_DRAWN = """([top, bottom, left, right]) => {
  const canvas = document.querySelector("[data-field]"), box = canvas.getBoundingClientRect();
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let x = 0, y = 0, count = 0;
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const down = box.top + Math.floor(pixel / canvas.width) * box.height / canvas.height;
    const across = box.left + (pixel % canvas.width) * box.width / canvas.width;
    if (down < top || down > bottom || across < left || across > right) continue;
    if (data[4 * pixel + 3] === 255) x += across, y += down, count++;
  }
  return count ? [x / count, y / count] : null;
}"""


class Game:
    def __init__(self, page):
        self.page = page

    def run(self, seconds, rate=20):
        crank(self.page, seconds, rate)

    def start(self, difficulty=None, press="click"):
        """Press Play, and wait for the camera to be told where to fly."""
        if difficulty:
            self.page.get_by_label(difficulty).check()
        width = self.page.locator("[data-field]").evaluate("canvas => canvas.width")
        if press == "key":
            self.page.keyboard.press("Enter")
        else:
            getattr(self.page, press)("[data-action=start]")
        self.page.wait_for_selector(f"[data-field]:not([width='{width}'])")

    def stat(self, name):
        return stat(self.page, name)

    def place(self, across, down):
        return place_in_field(self.page, across, down)

    def drawn(self, top=0, bottom=10_000, left=0, right=10_000):
        return self.page.evaluate(FIND_DRAWN, [top, bottom, left, right])

    @property
    def result(self):
        panel = self.page.query_selector("[data-result]")
        return panel and panel.get_attribute("data-result")

    @property
    def progress(self):
        return self.page.locator(".leaves-progress").evaluate("bar => bar.position")

    @property
    def is_idle(self):
        return not wants_frames(self.page)


@pytest.fixture(scope="session")
def short_songs_url():
    def add_songs(site):
        listings = [song.listing for song in SONGS] + UNREADABLE
        site.add("songs/index.json", dump_json([to_object(each) for each in listings]).encode())
        for listing in UNREADABLE:
            for kind in ("json", "mp3"):
                site.add(f"songs/{listing.id}.{kind}", b"{")
        for song in SONGS:
            name = f"songs/{song.listing.id}"
            sound = plucked_notes([onset.seconds for onset in song.onsets], song.listing.seconds)
            site.add(f"{name}.json", dump_json(song.to_json()).encode())
            site.add(f"{name}.mp3", b"not sound" if song.listing.id == "garbled" else sound)

    site = assemble(add_songs)
    with serving(lambda: site) as url:
        yield url


@pytest.fixture
def leaves(visit, short_songs_url):
    """``leaves(song, mode, ...)`` opens the title. There is no audio unless it is asked for."""

    def open_title(song, mode="free", *, audio=False, before="", **options):
        route = f"#/leaves?song={song}" + (f"&mode={mode}" if mode else "")
        before = HAND_CRANKED_FRAMES + before
        return Game(visit(route, url=short_songs_url, audio=audio, before=before, **options))

    return open_title
