"""Find the layouts of Chain Reaction's Expert mode, and rewrite its rules/pool.py with them.

Run ``python -m tools.chain_puzzles`` after a change to the rules or to an Expert level. It takes a
few minutes, and always finds the same pool for the same rules.
"""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from rich.console import Console
from rich.progress import track

from teabreak import Dice
from teabreak.games.chain import EXPERT, Layout, Level, Shot
from teabreak.games.chain.rules import pool
from teabreak.games.chain.rules.field import HEIGHT, TICKS_PER_SECOND, WIDTH
from teabreak.games.chain.rules.puzzle import SLIP_TICKS, SLIP_UNITS, slips, wins

PUZZLES_A_LEVEL = 16
SHOTS_A_LAYOUT = 40
SMALL_SLIPS = 10
MARGIN = 60  # units between an answer and a wall
EARLIEST, LATEST = 2 * TICKS_PER_SECOND, 6 * TICKS_PER_SECOND  # time to look, but no long wait

Entry = tuple[int, int, int, int]

HEADER = '''\
"""Expert's puzzles by level, as (seed, x, y, tick). Made by tools/chain_puzzles.py."""

# fmt: off
POOL = (
'''


def random_shot(dice: Dice, low: Shot, high: Shot) -> Shot:
    return Shot(
        *(start + dice.below(end - start + 1) for start, end in zip(low, high, strict=True))
    )


def is_answer(layout: Layout, shot: Shot, dice: Dice) -> bool:
    """A chain is chaotic, so the extremes of error say too little: try lesser errors too."""
    low = Shot(shot.x - SLIP_UNITS, shot.y - SLIP_UNITS, shot.tick - SLIP_TICKS)
    high = Shot(shot.x + SLIP_UNITS, shot.y + SLIP_UNITS, shot.tick + SLIP_TICKS)
    lesser = [random_shot(dice, low, high) for _slip in range(SMALL_SLIPS)]
    return all(wins(layout, attempt) for attempt in [shot, *slips(shot), *lesser])


def entries(level: Level) -> Iterator[Entry]:
    low, high = Shot(MARGIN, MARGIN, EARLIEST), Shot(WIDTH - MARGIN, HEIGHT - MARGIN, LATEST)
    for seed in count(1000 * level.number):
        dice = Dice(seed)
        layout = level.deal(dice)
        shots = (random_shot(dice, low, high) for _shot in range(SHOTS_A_LAYOUT))
        if answer := next((shot for shot in shots if is_answer(layout, shot, dice)), None):
            yield (seed, *answer)


def main() -> None:
    lines = []
    for level in track(EXPERT, "Searching", console=Console(stderr=True)):
        found = [f"{entry}," for entry in islice(entries(level), PUZZLES_A_LEVEL)]
        rows = [" ".join(found[start : start + 3]) for start in range(0, len(found), 3)]
        lines += [f"    (  # level {level.number}", *(f"        {row}" for row in rows), "    ),"]
    Path(pool.__file__).write_text(HEADER + "\n".join(lines) + "\n)\n# fmt: on\n", encoding="utf-8")


if __name__ == "__main__":
    main()
