"""A pond whose frames come only when a test asks for them, so that every shot is exact."""

import pytest

from tests.browser.frames import HAND_CRANKED_FRAMES, crank, wants_frames
from tests.drivers.chromium import open_route, stat

# The bright pixels of the canvas in a small square, given by shares of its width and height.
LIGHT_AROUND = """([right, down]) => {
    const canvas = document.querySelector("[data-field]");
    const square = [right * canvas.width - 3, down * canvas.height - 3, 7, 7];
    const { data } = canvas.getContext("2d").getImageData(...square);
    return data.filter((value, index) => index % 4 == 3 && value > 60).length;
}"""


class Pond:
    def __init__(self, page):
        self.page = page
        self.result = page.locator("[data-result]")

    def open(self, route):
        open_route(self.page, "#/rounds")
        open_route(self.page, route)

    def wait(self, seconds, frames_a_second=4):
        crank(self.page, seconds, frames_a_second)

    def play_out(self):
        self.wait(45)

    def press(self, action):
        self.page.click(f"[data-action={action}]")

    def stats(self, names):
        return [stat(self.page, name) for name in names.split()]

    def pixel(self, x, y):
        """Where a point of the field is in the window."""
        box = self.page.locator("[data-field]").bounding_box()
        right, down = self._shares(x, y)
        return box["x"] + right * box["width"], box["y"] + down * box["height"]

    def click(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))

    def is_bright_at(self, x, y):
        return self.page.evaluate(LIGHT_AROUND, self._shares(x, y)) > 0

    @property
    def is_idle(self):
        return not wants_frames(self.page)

    def _shares(self, x, y):
        size = self.page.viewport_size
        return [1 - y / 500, x / 800] if size["height"] > size["width"] else [x / 800, y / 500]


@pytest.fixture
def open_pond(visit):
    def open_at(route, before="", **options):
        return Pond(visit(route, before=HAND_CRANKED_FRAMES + before, **options))

    return open_at
