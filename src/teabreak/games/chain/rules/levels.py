"""The levels of both modes. ``python -m benchmarks.chain_curve`` measures how hard they are."""

from dataclasses import dataclass
from enum import Enum

from teabreak.core.dice import Dice
from teabreak.core.translation import N_
from teabreak.games.chain.rules.blast import Swell
from teabreak.games.chain.rules.field import Ball


class LevelMode(Enum):
    """Journey relaxes; Expert is a puzzle with a known answer."""

    JOURNEY = "journey"
    EXPERT = "expert"

    @property
    def levels(self) -> tuple["Level", ...]:
        """Its levels, in order."""
        return JOURNEY if self is LevelMode.JOURNEY else EXPERT


TITLES = {LevelMode.JOURNEY: N_("Journey"), LevelMode.EXPERT: N_("Expert")}


@dataclass(frozen=True)
class Layout:
    """All that a round is played on: a level's figures and the balls that were dealt."""

    mode: LevelMode
    level: int
    goals: tuple[int, ...]  # the balls to burst for one, two and three stars
    swell: Swell
    balls: tuple[Ball, ...]

    @property
    def target(self) -> int:
        """The balls to burst to win."""
        return self.goals[0]


@dataclass(frozen=True)
class Level:
    """The figures from which a level's layouts are dealt."""

    mode: LevelMode
    number: int
    balls: int
    blast_radius: int
    top_speed: int  # units a second
    goals: tuple[int, ...]  # the balls to burst for one, two and three stars

    @property
    def target(self) -> int:
        """The balls to burst to win."""
        return self.goals[0]

    @property
    def category(self) -> str:
        """The name under which its results are kept."""
        return f"{self.mode.value}-{self.number}"

    def deal(self, dice: Dice) -> Layout:
        """Scatter this level's balls at random."""
        balls = tuple(Ball.deal(dice, self.top_speed) for _ball in range(self.balls))
        return Layout(self.mode, self.number, self.goals, Swell(self.blast_radius), balls)


# A crowd of fast balls bursts whole wherever it is hit, and the last few are left to chance. So the
# balls slow down as they grow in number, which keeps the first blast, and the aim, what matters.
# fmt: off
JOURNEY = (
    #                      level balls radius speed  goals
    Level(LevelMode.JOURNEY,  1,   12,   90,   190,  (2, 8, 11)),
    Level(LevelMode.JOURNEY,  2,   15,   82,   178,  (3, 10, 13)),
    Level(LevelMode.JOURNEY,  3,   18,   75,   168,  (4, 12, 16)),
    Level(LevelMode.JOURNEY,  4,   21,   70,   162,  (5, 15, 18)),
    Level(LevelMode.JOURNEY,  5,   25,   65,   152,  (7, 18, 22)),
    Level(LevelMode.JOURNEY,  6,   30,   60,   139,  (9, 21, 26)),
    Level(LevelMode.JOURNEY,  7,   35,   56,   127,  (11, 24, 30)),
    Level(LevelMode.JOURNEY,  8,   40,   52,   119,  (13, 27, 33)),
    Level(LevelMode.JOURNEY,  9,   45,   49,   112,  (15, 30, 37)),
    Level(LevelMode.JOURNEY, 10,   50,   46,   105,  (17, 32, 40)),
    Level(LevelMode.JOURNEY, 11,   55,   44,   100,  (19, 35, 44)),
    Level(LevelMode.JOURNEY, 12,   60,   42,    95,  (21, 38, 47)),
    Level(LevelMode.JOURNEY, 13,   65,   40,    92,  (24, 41, 50)),
    Level(LevelMode.JOURNEY, 14,   70,   38,    89,  (27, 43, 53)),
    Level(LevelMode.JOURNEY, 15,   75,   36,    87,  (30, 47, 57)),
    Level(LevelMode.JOURNEY, 16,   80,   35,    84,  (34, 50, 60)),
    Level(LevelMode.JOURNEY, 17,   85,   33,    83,  (37, 53, 63)),
    Level(LevelMode.JOURNEY, 18,   90,   32,    81,  (40, 55, 67)),
    Level(LevelMode.JOURNEY, 19,   95,   31,    79,  (44, 58, 70)),
    Level(LevelMode.JOURNEY, 20,  100,   30,    77,  (45, 61, 73)),
)

# Slow balls and wide blasts: a chain can be read beforehand, and a near miss ends much the same.
EXPERT = (
    #                     level balls radius speed  goals
    Level(LevelMode.EXPERT,  1,    5,   70,    70,  (1, 2, 3)),
    Level(LevelMode.EXPERT,  2,   10,   68,    70,  (2, 4, 5)),
    Level(LevelMode.EXPERT,  3,   15,   68,    70,  (4, 6, 8)),
    Level(LevelMode.EXPERT,  4,   20,   64,    70,  (6, 9, 12)),
    Level(LevelMode.EXPERT,  5,   25,   66,    70,  (10, 13, 16)),
    Level(LevelMode.EXPERT,  6,   30,   66,    70,  (15, 18, 21)),
    Level(LevelMode.EXPERT,  7,   35,   62,    70,  (18, 22, 25)),
    Level(LevelMode.EXPERT,  8,   40,   56,    70,  (22, 26, 30)),
    Level(LevelMode.EXPERT,  9,   45,   58,    70,  (30, 33, 36)),
    Level(LevelMode.EXPERT, 10,   50,   58,    70,  (37, 40, 42)),
    Level(LevelMode.EXPERT, 11,   55,   63,    70,  (48, 50, 52)),
    Level(LevelMode.EXPERT, 12,   60,   59,    70,  (55, 56, 58)),
)
# fmt: on

LEVELS = {level.category: level for level in JOURNEY + EXPERT}
