"""Chain Reaction, played through real input."""

from playwright.sync_api import Page

from teabreak.core.fields import Json, dump_json
from teabreak.core.record import Record
from teabreak.games.chain.rules.night.night import Night
from tests.drivers.chromium import open_route

# A Night that reaches dawn with every kind of firefly, which makes its last pond the busiest.
# fmt: off
NIGHT_SEED = 235
NIGHT_MOVES: tuple[Json, ...] = (
    [346, 68, 28], "comet", [543, 334, 180], "moth", [483, 347, 239], "lantern",
    [505, 314, 208], "sparkler", [295, 210, 119], "dragonfly", [595, 430, 148], "whirligig",
    [341, 308, 211], "queen", [415, 390, 60],
)
# The same at the top moon.
TOP_MOON_SEED = 25
TOP_MOON_MOVES: tuple[Json, ...] = (
    [380, 310, 450], "comet", [300, 230, 360], "dragonfly", [340, 410, 30], "moth",
    [660, 250, 480], "whirligig", [260, 230, 270], "sparkler", [380, 170, 420], "lantern",
    [480, 330, 450], "queen", [500, 250, 120],
)
# fmt: on

KEEP_ROUND = """
import json
from teabreak.browser.page import fresh_seed
from teabreak.core.record import Record
from teabreak.engine.session import Session
from teabreak.games.chain.listing import LISTING
from teabreak.shell import store
from teabreak.shell import today

game = LISTING.replay(Record.from_json(json.loads({record!r})))
Session(LISTING, store.STORE, today.date_now, fresh_seed).start(game)
"""


def mid_play(page: Page) -> None:
    """Level 20, with the chain under way. It usually has 5 seconds or more still to run."""
    for seed in range(1, 20):  # One shot in four fizzles out.
        open_route(page, f"#/chain?level=20&seed={seed}")
        page.click("[data-field]")
        page.wait_for_function(
            """() => document.querySelector("[data-result]")
                || document.querySelector("[data-stat=burst]").dataset.value >= 20"""
        )
        if not page.query_selector("[data-result]"):
            return
    raise RuntimeError("no shot started a long chain")


def open_night(page: Page, moves: int, *, at_top_moon: bool = False) -> None:
    """Resume one of those Nights after so many of its moves."""
    night = Night(TOP_MOON_SEED, 8) if at_top_moon else Night(NIGHT_SEED)
    inputs = TOP_MOON_MOVES if at_top_moon else NIGHT_MOVES
    record = Record("chain", night.record.setup, inputs[:moves])
    open_route(page, "#/chain")  # which loads the game's code
    open_route(page, "#/")
    code = KEEP_ROUND.format(record=dump_json(record.to_json()))
    page.evaluate("code => teabreak.python.runPython(code)", code)
    open_route(page, "#/chain")


def picking_a_gift(page: Page) -> None:
    """One of the three cards completes a pair."""
    open_night(page, 7)
    page.wait_for_selector("[data-choice]")


def mid_night(page: Page) -> None:
    """The top moon's last pond, with the chain under way."""
    for _try in range(20):
        open_night(page, len(TOP_MOON_MOVES) - 1, at_top_moon=True)
        box = page.locator("[data-field]").bounding_box()
        assert box
        page.mouse.click(box["x"] + 0.25 * box["width"], box["y"] + 0.6 * box["height"])
        page.wait_for_function(
            """() => document.querySelector("[data-result]")
                || document.querySelector("[data-stat=burst]").dataset.value >= 8"""
        )
        if not page.query_selector("[data-result]"):
            return
    raise RuntimeError("no shot started a long chain")


def play_on(page: Page) -> None:
    """Pick a gift if any is offered, or else shoot."""
    page.click("[data-choice]" if page.query_selector("[data-choice]") else "[data-field]")
    page.clock.run_for(100)


def to_the_end(page: Page) -> None:
    """Shoot, and hold to fast-forward."""
    page.hover("[data-field]")
    page.mouse.down()
    page.wait_for_selector("[data-result]")
    page.mouse.up()
