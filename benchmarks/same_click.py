"""How long a SameGame click takes to reach the screen, on the largest preset and board."""

from statistics import median

from playwright.sync_api import Page

from teabreak import Dice
from tests.drivers.chromium import open_route, own_page
from tests.drivers.scenes.same import ball, shown_board

CLICKS = 20
PRESS_MS = 60  # as long as a finger holds the button
FRAME_MS = 1000 / 60
RUNS = 3  # each in a new browser
BOARDS = ((15, 5, False), (30, 9, False), (15, 5, True))  # side, colours, and whether to wait

# From the release, which makes a click, to the end of the first frame drawn with a ball gone.
TIME_CLICKS = """
window.delays = [];
const balls = () => document.querySelectorAll("[data-col]").length;
addEventListener("pointerup", ({ timeStamp }) => {
  const before = balls();
  requestAnimationFrame(function look() {
    if (balls() === before) return requestAnimationFrame(look);
    const drawn = new MessageChannel();
    drawn.port1.onmessage = () => delays.push(performance.now() - timeStamp);
    drawn.port2.postMessage(null);
  });
}, true);
"""


def delays(page: Page, side: int, colours: int, *, starts_solver: bool = False) -> list[float]:
    dice = Dice(side)
    cells = ",".join(str(1 + dice.below(colours)) for _ in range(side * side))
    open_route(page, f"#/same?id={side}x{side}c{colours}s2:{cells}")
    page.wait_for_timeout(1500)
    if starts_solver:  # It waits for a pause in play. From then on it searches after each click.
        page.wait_for_selector("[data-outlook]:not([aria-busy])", state="attached")
    for _ in range(CLICKS):
        # The lowest group, which makes the most balls fall.
        cells_of = (cell for group in shown_board(page).groups() for cell in group.cells)
        ball(page, *min(cells_of, key=lambda cell: cell[1])).hover()
        page.wait_for_timeout(200)
        page.mouse.down()
        page.wait_for_timeout(PRESS_MS)
        page.mouse.up()
        page.wait_for_timeout(800)
    return list(page.evaluate("delays.splice(0)"))


def main() -> None:
    found: dict[tuple[int, int, bool], list[float]] = {board: [] for board in BOARDS}
    for _run in range(RUNS):
        with own_page(TIME_CLICKS) as page:
            for (side, colours, starts_solver), times in found.items():
                times += delays(page, side, colours, starts_solver=starts_solver)
    for (side, _colours, starts_solver), times in found.items():
        solver = " with the solver running" if starts_solver else ""
        print(
            f"{side} × {side}{solver}, {len(times)} clicks: median {median(times):.0f} ms, "
            f"worst {max(times):.0f} ms, {sum(t <= 2 * FRAME_MS for t in times)} in two frames"
        )


if __name__ == "__main__":
    main()
