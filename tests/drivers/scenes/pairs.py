"""Playing Pairs in the page, through real clicks."""

from playwright.sync_api import Locator, Page

from teabreak.games.pairs.rules.deal import SIZES

_READ_FACES = """() => [...document.querySelectorAll('[data-card]')].map(
    card => card.querySelector('img')?.src)"""


def card(page: Page, number: int) -> Locator:
    return page.locator(f'[data-card="{number}"]')


def pairs_showing(page: Page) -> list[list[int]]:
    """The two cards of each picture, read while they all lie face up."""
    places: dict[str, list[int]] = {}
    page.wait_for_selector("[data-card][data-state=up]")
    for number, face in enumerate(page.evaluate(_READ_FACES)):
        places.setdefault(face, []).append(number)
    return list(places.values())


def study(page: Page) -> list[list[int]]:
    """Learn the pairs from the preview, and skip the rest of it."""
    page.wait_for_selector("[data-card]")
    if (start := page.locator("[data-action=start]")).is_visible():
        start.click()
    pairs = pairs_showing(page)
    page.keyboard.press("Enter")
    return pairs


def mid_play(page: Page) -> None:
    """Three pairs on the pile, and a wrong pair showing."""
    pairs = study(page)
    for pair in pairs[-3:]:
        for number in pair:
            card(page, number).click()
    card(page, pairs[1][1]).click()
    page.wait_for_timeout(1300)
    card(page, pairs[2][0]).click()
    page.wait_for_timeout(350)


def to_the_end(page: Page) -> None:
    for pair in study(page):
        for number in pair:
            card(page, number).click()
    page.wait_for_selector("[data-result]")


def play_on(page: Page) -> None:
    """Turn a card, once any preview is skipped. On the computer's turn, it plays instead."""
    if (skip := page.locator("[data-action=skip]")).is_visible():
        skip.click()
    page.clock.run_for(3100)  # A wrong pair turns back.
    # The computer may have taken the last pair, or the clock may have run out.
    for down in page.locator("[data-card][data-state=down]").all()[:1]:
        down.click()


def states(page: Page) -> list[str]:
    found: list[str] = page.evaluate(
        "[...document.querySelectorAll('[data-card]')].map(card => card.dataset.state)"
    )
    return found


def open_options(page: Page) -> None:
    page.locator("[data-action=more]").click()
    page.locator("[data-action=options]").click()


def deal_with(page: Page, *options: str) -> None:
    """Choose these by their labels, under the round's name, and deal."""
    page.locator("[data-action=kind]").click()
    sizes = [str(size) for size in SIZES]
    for option in options:
        if option in sizes:
            page.get_by_role("slider", name="Size").fill(str(sizes.index(option)))
        else:
            page.locator("dialog label", has_text=option).click()
    page.locator("[data-action=deal]").click()
    page.wait_for_selector("[data-card]")
