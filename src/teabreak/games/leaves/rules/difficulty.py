"""The three difficulties, which both modes have."""

from enum import Enum

from teabreak.core.translation import N_


class Difficulty(Enum):
    """Calm cannot be lost. Hard drops more leaves, further apart, and they fall faster."""

    CALM = "calm"
    NORMAL = "normal"
    HARD = "hard"


DIFFICULTY_NAMES = {
    Difficulty.CALM: N_("Calm"),
    Difficulty.NORMAL: N_("Normal"),
    Difficulty.HARD: N_("Hard"),
}
