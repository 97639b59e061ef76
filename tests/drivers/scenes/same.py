"""Playing SameGame in the page, through real clicks and touches."""

from playwright.sync_api import Locator, Page

from teabreak.games.same import Board
from teabreak.games.same.rules.limits import MOST_MOVES

Point = tuple[float, float]

_READ_ROWS = """() => [...document.querySelectorAll('.cells [role=row]')].map(
    row => [...row.children].map(cell => cell.dataset.colour ?? '.').join(''))"""


def ball(page: Page, column: int, row: int) -> Locator:
    return page.locator(f'[data-col="{column}"][data-row="{row}"]')


def middle(target: Locator) -> Point:
    box = target.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Real touches, of which Playwright itself has only the tap."""

    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)

    def press(self, *points: Point) -> None:
        self._send("touchStart", points)

    def slide(self, *points: Point) -> None:
        self._send("touchMove", points)

    def lift(self) -> None:
        self._send("touchEnd", ())

    def _send(self, kind: str, points: tuple[Point, ...]) -> None:
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def shown_board(page: Page) -> Board:
    """The position on the screen, which must have a ball left."""
    return Board.parse("\n".join(page.evaluate(_READ_ROWS)))


def choose(page: Page, action: str) -> None:
    """Press something in the More sheet."""
    page.locator("[data-action=more]").click()
    page.locator(f"dialog [data-action={action}]").click()


def choose_board(page: Page, kind: str) -> None:
    page.locator("[data-action=kind]").click()
    page.locator(f"dialog [data-action={kind}]").click()


def choose_option(page: Page, action: str) -> None:
    choose(page, "options")
    page.locator(f"dialog [data-action={action}]").click()


def paste(page: Page, text: str) -> None:
    """Import a board. Unlike a new address, this keeps the solver running."""
    choose_option(page, "import")
    page.locator("textarea").fill(text)
    page.locator("[data-action=deal]").click()


def play_on(page: Page) -> None:
    """Take any group."""
    ball(page, *shown_board(page).groups()[0].cells[0]).click()


def mid_play(page: Page) -> None:
    """Take a few small groups, and rest the pointer on the largest."""
    for _ in range(7):
        ball(page, *min(shown_board(page).groups(), key=len).cells[0]).click()
    ball(page, *max(shown_board(page).groups(), key=len).cells[0]).hover()
    page.wait_for_timeout(1100)


def to_the_end(page: Page) -> None:
    """Keys are quicker than clicks: G goes to the next group, and Enter removes it."""
    page.locator('[role=gridcell][tabindex="0"]').focus()
    for _ in range(MOST_MOVES):
        if page.locator("[data-result]").count():
            return
        page.keyboard.press("g")
        page.keyboard.press("Enter")
