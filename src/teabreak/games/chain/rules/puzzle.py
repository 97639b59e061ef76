"""Expert's layouts, each with a shot that is known to win even from an unsteady hand."""

from dataclasses import dataclass
from itertools import product

from teabreak.core.dice import Dice
from teabreak.games.chain.rules.field import Shot
from teabreak.games.chain.rules.levels import EXPERT, Layout, Level, LevelMode
from teabreak.games.chain.rules.pool import POOL
from teabreak.games.chain.rules.round import Round

PUZZLES_A_LEVEL = len(POOL[0])
SLIP_UNITS = 6  # along each axis
SLIP_TICKS = 3


@dataclass(frozen=True)
class Puzzle:
    """A layout and one answer to it."""

    layout: Layout
    answer: Shot

    @classmethod
    def of(cls, level: Level, index: int) -> "Puzzle":
        """One of an Expert level's puzzles. Counting goes round, so any index will do."""
        entries = POOL[level.number - 1]
        seed, *answer = entries[index % len(entries)]
        return cls(level.deal(Dice(seed)), Shot(*answer))


def slips(shot: Shot) -> list[Shot]:
    """The shot with the most error that an answer must bear, in place and time at once."""
    return [
        Shot(shot.x + x * SLIP_UNITS, shot.y + y * SLIP_UNITS, shot.tick + ticks * SLIP_TICKS)
        for x, y, ticks in product((-1, 1), repeat=3)
    ]


def wins(layout: Layout, shot: Shot) -> bool:
    """Whether the shot meets the target, without playing out the rest of the chain."""
    attempt = Round(layout)
    attempt.advance(shot.tick)
    attempt.shoot(shot.x, shot.y)
    while not (attempt.is_won or attempt.is_over):
        attempt.advance(10)
    return attempt.is_won


def answer_to(layout: Layout) -> Shot | None:
    """The known winning shot, if this layout is one of Expert's."""
    if layout.mode is not LevelMode.EXPERT:
        return None
    level = EXPERT[layout.level - 1]
    puzzles = (Puzzle.of(level, index) for index in range(PUZZLES_A_LEVEL))
    return next((puzzle.answer for puzzle in puzzles if puzzle.layout == layout), None)
