"""How thickly leaves fall at each difficulty, and the figures that a round is played by."""

from dataclasses import asdict, dataclass

from teabreak.core.fields import JsonObject, as_int
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import FIELD, TICKS_PER_SECOND


@dataclass(frozen=True)
class Density:
    """How a song's onsets are thinned."""

    gap_seconds: float  # between two cues, at the least
    leaves_per_second: float  # aimed at, while there is music


@dataclass(frozen=True)
class Tuning:
    """Every figure that an outcome depends on and that may change. Records carry their own."""

    fall_ticks: int
    stride: int  # units a second by which the next leaf to fall may lie from the last
    longest_step: int = 300  # units between them, however long the wait
    withers_below: int = 25  # per cent of the leaves
    reach: int = 40  # units around the pointer
    rest_ticks: int = 3 * TICKS_PER_SECOND  # before the wind shuns a still pointer; 0 for never
    return_ticks: int = TICKS_PER_SECOND
    grow_ticks: int = 4 * TICKS_PER_SECOND
    rush_speed: int = 0  # units a second; kept above it, the pointer catches nothing. 0 for never

    def to_json(self) -> JsonObject:
        return {name: n for name, n in asdict(self).items() if n or name != "rush_speed"}

    @classmethod
    def from_json(cls, fields: JsonObject) -> "Tuning":
        def figure(name: str, low: int, high: int) -> int:
            return as_int(fields.get(name), name, low, high)

        longest = 10 * TICKS_PER_SECOND
        return cls(
            fall_ticks=figure("fall_ticks", 1, longest),
            stride=figure("stride", 0, 10 * FIELD),
            longest_step=figure("longest_step", 1, FIELD),
            withers_below=figure("withers_below", 0, 100),
            reach=figure("reach", 0, FIELD),
            rest_ticks=figure("rest_ticks", 0, longest),
            return_ticks=figure("return_ticks", 1, longest),
            grow_ticks=figure("grow_ticks", 1, longest),
            rush_speed=as_int(fields.get("rush_speed", 0), "rush_speed", 0, 10 * FIELD),
        )


DENSITIES = {
    Difficulty.CALM: Density(gap_seconds=0.6, leaves_per_second=1.2),
    Difficulty.NORMAL: Density(gap_seconds=0.33, leaves_per_second=2.2),
    Difficulty.HARD: Density(gap_seconds=0.16, leaves_per_second=4.5),
}
TUNINGS = {
    Difficulty.CALM: Tuning(
        fall_ticks=6 * TICKS_PER_SECOND, stride=300, withers_below=0, rest_ticks=0
    ),
    Difficulty.NORMAL: Tuning(fall_ticks=5 * TICKS_PER_SECOND, stride=550, rush_speed=340),
    Difficulty.HARD: Tuning(
        fall_ticks=9 * TICKS_PER_SECOND // 4,
        stride=1800,
        longest_step=520,
        reach=34,
        rush_speed=1000,
    ),
}
