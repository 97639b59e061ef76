"""``python -m tools.pictures`` takes the README's pictures again, by playing the games."""

import io
from importlib import import_module

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from buildkit.places import ROOT
from teabreak.shell.catalogue import GAMES
from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.drivers.chromium import DESKTOP, PHONE, chromium, new_device, wait_for_screen

FOLDER = ROOT / "docs" / "pictures"
WIDTH = 1600
GAP = 24
CORNER = 28


def screenshot(browser: Browser, url: str, game: str | None, size: tuple[int, int]) -> Image.Image:
    with new_device(browser, size) as device:
        page = device.new_page()
        page.goto(f"{url}#/{game or ''}")
        wait_for_screen(page)
        if game:
            import_module(f"tests.drivers.scenes.{game}").mid_play(page)
        return Image.open(io.BytesIO(page.screenshot()))


def save_sheet(name: str, shots: list[Image.Image], columns: int) -> None:
    """Lay screenshots out with round corners, on nothing, so that they suit either theme."""
    width, height = shots[0].size
    rows = len(shots) // columns
    sheet = Image.new("RGBA", (columns * (width + GAP) - GAP, rows * (height + GAP) - GAP))
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    for place, shot in enumerate(shots):
        row, column = divmod(place, columns)
        sheet.paste(shot, (column * (width + GAP), row * (height + GAP)), corners)
    sheet.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    sheet.save(FOLDER / f"{name}.webp", quality=86)


def main() -> None:
    games = [game.id for game in GAMES]
    with serving(assemble) as url, chromium() as browser:
        save_sheet("games", [screenshot(browser, url, game, DESKTOP) for game in games], 2)
        save_sheet("phones", [screenshot(browser, url, each, PHONE) for each in (None, *games)], 5)


if __name__ == "__main__":
    main()
