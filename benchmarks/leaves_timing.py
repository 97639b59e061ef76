"""How far from its note a leaf reaches Rhythm's line, in the page and on the real audio clock.

What is being heard is worked out apart from the game's smoothed clock, from the moment for which
the song was scheduled and the output timestamp of its context.
"""

from statistics import median

from playwright.sync_api import Page
from rich.console import Console
from rich.table import Table

from teabreak.games.leaves.rules.field import TICKS_PER_SECOND
from tests.drivers.chromium import own_page
from tests.drivers.scenes.leaves import liveliest_song, mid_play

TARGET_MS = 20
PAUSES = 20

EAVESDROPPER = """
window.heard = (context, began) => {
  const { contextTime, performanceTime } = context.getOutputTimestamp();
  return contextTime + (performance.now() - performanceTime) / 1000 - began;
};
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""

# For each leaf: when its last drawn place would bring it to the line, and when it is seen to land.
NOTE_LANDINGS = """
import js, json
from teabreak.games.leaves.view.rhythm import LINE, RhythmView

arrivals, landings = {}, []

def heard(view):
    player = view.clock._player
    return player and js.heard(player._output.context, player.began)

def falling_rows(view, note, look, now, usual=RhythmView._falling_rows):
    rows = usual(view, note, look, now)
    if note == view._falling[0][0] and (seconds := heard(view)):
        speed = (LINE - view._top) * 60 / view._deal.fall_ticks
        arrivals[note.tick] = seconds + (LINE - rows[-5]) / speed
    return rows

def landed_rows(view, landed, now, usual=RhythmView._landed_rows):
    tick = landed.landing.note.tick
    if tick in arrivals and (seconds := heard(view)):
        landings.append((tick, arrivals.pop(tick), seconds))
    return usual(view, landed, now)

RhythmView._falling_rows, RhythmView._landed_rows = falling_rows, landed_rows
"""
TAKE_LANDINGS = """() => JSON.parse(
  teabreak.python.runPython("taken = json.dumps(landings); landings.clear(); taken"))"""


def summary(page: Page, onsets: dict[int, float]) -> list[str]:
    """What has happened since the last call."""
    landings = page.evaluate(TAKE_LANDINGS)
    arrived = [1000 * (seconds - onsets[tick]) for tick, seconds, _ in landings]
    landed = [1000 * (seconds - onsets[tick]) for tick, _, seconds in landings]
    return [
        *(f"{min(ms):.0f} / {median(ms):.0f} / {max(ms):.0f}" for ms in (arrived, landed)),
        f"{sum(abs(ms) <= TARGET_MS for ms in arrived)} of {len(arrived)}",
    ]


def main() -> None:
    onsets = {
        round(onset.seconds * TICKS_PER_SECOND): onset.seconds for onset in liveliest_song().onsets
    }
    table = Table(
        "Stage",
        "At the line, ms late\nleast / median / most",
        "First frame of the catch, ms late\nleast / median / most",
        f"At the line within {TARGET_MS} ms",
    )
    with own_page(EAVESDROPPER) as page:
        mid_play(page)
        page.evaluate("code => teabreak.python.runPython(code)", NOTE_LANDINGS)
        page.wait_for_timeout(10_000)
        table.add_row("before any pause", *summary(page, onsets))
        for pause in range(PAUSES):
            page.keyboard.press("p")
            page.wait_for_timeout(17 * pause)
            page.keyboard.press("p")
            page.wait_for_timeout(2000)
        table.add_row(f"between {PAUSES} pauses", *summary(page, onsets))
        page.evaluate("hide(true)")
        page.wait_for_timeout(2000)
        page.evaluate("hide(false)")
        page.keyboard.press("p")
        page.wait_for_timeout(10_000)
        table.add_row("after those and a hidden tab", *summary(page, onsets))
    Console(width=120).print(table)


if __name__ == "__main__":
    main()
