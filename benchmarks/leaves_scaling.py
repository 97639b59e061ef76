"""Free fall's time a frame on Hard, as it is and with ten times the leaves.

The real screen plays the real song, with ten times the leaves on the tree and at every cue. Each
frame counts as a sixtieth of a second and time is the CPU time of the page's thread, so a busy
machine matters little.
"""

from tests.drivers.chromium import own_page

MOST_GROWTH = 12
WARM_UP_FRAMES = 480
FRAMES = 600
ROUTE = "#/leaves?song=maple-leaf&mode=free&difficulty=hard"

# There is no audio, so the song follows the frames. The pointer sweeps from side to side.
STEADY_FRAMES = """
delete window.AudioContext;
let frames = 0;
const realFrame = requestAnimationFrame;
window.requestAnimationFrame = (draw) => realFrame(() => draw(frames * 1000 / 60));
window.sweep = async (count) => {
  for (const last = frames + count; frames < last; frames++) {
    const place = { clientX: 640 + 280 * Math.sin(frames / 25), clientY: 400, bubbles: true };
    document.querySelector("[data-field]").dispatchEvent(new PointerEvent("pointermove", place));
    await new Promise(realFrame);
  }
};
"""

MORE_LEAVES = """
from dataclasses import replace
from teabreak.games.leaves.rules.free_fall.cues import Cue
from teabreak.games.leaves.rules.free_fall.deal import Deal
from teabreak.games.leaves.rules.tree import Tree

def fit(onsets, seconds, difficulty, seed, usual=Deal.fit):
    deal = usual(onsets, seconds, difficulty, 1)
    return replace(
        deal,
        tree=Tree.grow(1, {times} * len(deal.tree.leaves)),
        cues=tuple(Cue(cue.tick, {times} * cue.leaves) for cue in deal.cues),
        at_stake={times} * deal.at_stake,
    )

Deal.fit = fit
"""

MEASURES = {"ScriptDuration": "script", "ThreadTime": "script, layout and painting"}


def frame_milliseconds(times: int) -> dict[str, float]:
    with own_page(STEADY_FRAMES, route=ROUTE) as page:
        page.evaluate("code => teabreak.python.runPython(code)", MORE_LEAVES.format(times=times))
        page.click("[data-action=start]")
        profiler = page.context.new_cdp_session(page)
        profiler.send("Performance.enable", {"timeDomain": "threadTicks"})

        def seconds_after(frames: int) -> dict[str, float]:
            page.evaluate("frames => sweep(frames)", frames)
            metrics = profiler.send("Performance.getMetrics")["metrics"]
            return {each["name"]: each["value"] for each in metrics}

        before, after = seconds_after(WARM_UP_FRAMES), seconds_after(FRAMES)
    return {name: 1000 * (after[name] - before[name]) / FRAMES for name in MEASURES}


def main() -> None:
    usual, tenfold = frame_milliseconds(1), frame_milliseconds(10)
    print(f"{'mean a frame':28}     usual   tenfold  growth (target: at most {MOST_GROWTH})")
    for name, label in MEASURES.items():
        growth = tenfold[name] / usual[name]
        print(f"{label:28}  {usual[name]:5.2f} ms  {tenfold[name]:5.2f} ms  {growth:.1f}×")


if __name__ == "__main__":
    main()
