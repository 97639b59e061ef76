"""Chain Reaction's script time a frame, rules and drawing, with 100 balls and with 1,000.

It runs in the page and counts the CPU time of the page's thread, so a busy machine matters little.
"""

from playwright.sync_api import Page

from tests.drivers.chromium import own_page

BALLS = (100, 1000)
SEEDS = (1, 2, 3)
MOST_GROWTH = 12

# Level 20, on a pond of its own. Each stage returns how many frames it drew.
STAGES = """
from dataclasses import replace
from teabreak import Dice
from teabreak.browser import page
from teabreak.browser.canvas import Painter
from teabreak.browser.dom import require
from teabreak.browser.scope import Scope
from teabreak.games.chain import JOURNEY, Round
from teabreak.games.chain.view.frame import Flights, LevelFrame
from teabreak.games.chain.view.pond import Pond

pond = Pond(Scope(), await Painter.load(), lambda: None)
require(".stage").append(pond.element)

def deal(balls, seed):
    global attempt, flights, time
    time, flights = 0, Flights()
    attempt = Round(replace(JOURNEY[-1], balls=balls).deal(Dice(seed)))

def one_frame():
    global time
    time += 0.5
    attempt.advance(int(time) - attempt.tick)
    frame = LevelFrame(time - 1)
    frame.scene(attempt, flights)
    pond.paint(frame)

def aiming():
    for frames in range(1, 61):
        one_frame()
    return frames

def chain():
    attempt.shoot(400, 250)
    frames = 0
    while not attempt.is_over:
        one_frame()
        frames += 1
    return frames
"""


def frame_milliseconds(page: Page, balls: int) -> dict[str, float]:
    """The mean time of a frame in each stage of a round."""
    profiler = page.context.new_cdp_session(page)
    profiler.send("Performance.enable")

    def thread_seconds() -> float:
        metrics = profiler.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    seconds = {"aiming": 0.0, "chain": 0.0}
    frames = dict.fromkeys(seconds, 0)
    for seed in SEEDS:
        _run(page, f"deal({balls}, {seed})")
        for stage in seconds:
            start = thread_seconds()
            frames[stage] += _run(page, f"{stage}()")
            seconds[stage] += thread_seconds() - start
    return {stage: 1000 * seconds[stage] / frames[stage] for stage in seconds}


def _run(page: Page, code: str) -> int:
    return int(page.evaluate("code => teabreak.python.runPythonAsync(code)", code) or 0)


def main() -> None:
    with own_page(route="#/chain") as page:
        page.keyboard.press("p")
        _run(page, STAGES)
        few, many = (frame_milliseconds(page, balls) for balls in BALLS)
    print(f"stage   {BALLS[0]} balls  {BALLS[1]} balls  growth (target: at most {MOST_GROWTH})")
    for stage in few:
        growth = many[stage] / few[stage]
        print(f"{stage:6}  {few[stage]:6.2f} ms  {many[stage]:7.2f} ms  {growth:.1f}×")


if __name__ == "__main__":
    main()
