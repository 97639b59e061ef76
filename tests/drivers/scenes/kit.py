"""Playing the kit's examples in the page."""

from collections.abc import Iterable
from itertools import product

from playwright.sync_api import Locator, Page


def cells(page: Page) -> Locator:
    return page.locator("[data-cell]")


def lit_lamps(page: Page) -> set[int]:
    labels = cells(page).evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
    return {place for place, label in enumerate(labels) if label == "lit"}


def lights_solution(page: Page) -> list[int]:
    """The lamps to press on a board of three by three."""
    lit = lit_lamps(page)
    for choices in product((False, True), repeat=9):
        presses = [place for place in range(9) if choices[place]]
        if lit == {lamp for lamp in range(9) if sum(_flips(each, lamp) for each in presses) % 2}:
            return presses
    raise AssertionError("every pattern can be put out")


def _flips(press: int, lamp: int) -> bool:
    return abs(press // 3 - lamp // 3) + abs(press % 3 - lamp % 3) <= 1


def swipe(page: Page, right: int, down: int) -> None:
    """A finger's stroke from the middle of the screen."""
    size = page.viewport_size or {"width": 0, "height": 0}
    x, y = size["width"] / 2, size["height"] / 2
    stroke(page, *((x + right * share, y + down * share) for share in (0, 0.5, 1)))


def middle_of(target: Locator) -> tuple[float, float]:
    box = target.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stroke(page: Page, *places: tuple[float, float]) -> None:
    """A finger comes down at the first place, goes through the rest, and lifts."""
    touch = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(places):
        kind = "touchMove" if number else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def long_press(page: Page, target: Locator) -> None:
    """A finger that stays on a cell until the cell's label changes."""
    (x, y), label = middle_of(target), target.get_attribute("aria-label")
    point = {"x": x, "y": y}
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    changed = "([cell, label]) => cell.ariaLabel !== label"
    page.wait_for_function(changed, arg=[target.element_handle(), label])
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def play_on(page: Page, keys: Iterable[str]) -> None:
    """Press a blank cell and each key, and wait for any reply, on a page whose clock is stopped."""
    blank = page.locator("button[data-cell]:empty")
    if blank.count():
        blank.last.click()
    for key in keys:
        page.keyboard.press(key)
    page.clock.run_for(500)
