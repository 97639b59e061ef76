"""Keeping time with the sound: a smooth clock, and the delay that a player's taps show."""

from collections.abc import Sequence

from teabreak.games.leaves.rules.field import clamp

_SNAP_SECONDS = 0.08  # further behind the audio than this, the clock jumps to it
_SETTLING_SECONDS = 0.25  # to close most of a smaller gap
_MOST_AHEAD_SECONDS = 0.05  # of stalled audio, before the clock waits for it


MOST_OFFSET_MS = 500
BEAT_SECONDS = 1.2  # over twice the largest offset, so that a tap belongs to one beat only
TAPS_NEEDED = 8

_AGREEMENT_SECONDS = 0.09
_FEWEST_AGREEING = 5


class SmoothClock:
    """It runs with the frames, leans towards the audio, and never runs backwards."""

    def __init__(self, seconds: float = 0.0) -> None:
        self.seconds = seconds
        self._is_held = True

    def hold(self) -> None:
        """Stand still until the audio, which is about to start further back, gets here."""
        self._is_held = True

    def advance(self, frame_seconds: float, heard: float) -> None:
        """A frame went by, and the audio says that it is at ``heard``."""
        expected = self.seconds + frame_seconds
        if self._is_held or heard - expected > _SNAP_SECONDS:
            self._is_held = heard <= self.seconds
            expected = heard
        else:
            expected += (heard - expected) * min(1, frame_seconds / _SETTLING_SECONDS)
            expected = min(expected, heard + _MOST_AHEAD_SECONDS)
        self.seconds = max(self.seconds, expected)


def offset_ms(taps: Sequence[float]) -> int | None:
    """The offset that the taps agree on, or None. They are in seconds from any one beat."""
    groups = [
        [tap + gap for other in taps if abs(gap := _from_beat(other - tap)) <= _AGREEMENT_SECONDS]
        for tap in taps
    ]
    agreeing = max(groups, key=len, default=[])
    if len(agreeing) < _FEWEST_AGREEING:
        return None
    late = _from_beat(sum(agreeing) / len(agreeing))
    return round(clamp(1000 * late, -MOST_OFFSET_MS, MOST_OFFSET_MS))


def _from_beat(seconds: float) -> float:
    return seconds - BEAT_SECONDS * round(seconds / BEAT_SECONDS)
