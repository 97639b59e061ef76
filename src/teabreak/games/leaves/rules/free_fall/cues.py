"""From a song's onsets to cues: the moments at which leaves let go, and how many."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from teabreak.games.leaves.rules.field import TICKS_PER_SECOND, clamp
from teabreak.games.leaves.rules.free_fall.tuning import Density
from teabreak.media.songs.song import Onset

MOST_AT_ONCE = 3

_PASSAGE_SECONDS = 4.0  # density is judged over this long, so a quiet passage keeps its own best
_CUE_SHARE = 0.85  # of the leaves aimed at; the rest are the extra ones of strong onsets
_REST_SECONDS = 3.0  # a longer gap is a silence, and is owed no leaves
_FEWEST_DOUBLED = (
    0.12  # the share of cues that drop two leaves or more; a third of those drop three
)


class Cue(NamedTuple):
    tick: int
    leaves: int


def cues_for(onsets: Iterable[Onset], density: Density) -> tuple[Cue, ...]:
    """Dense music loses its weaker onsets, and sparse music drops more leaves on each."""
    kept = _strongest(onsets, density)
    if not kept:
        return ()
    gaps = (min(later.seconds - each.seconds, _REST_SECONDS) for each, later in pairwise(kept))
    # Whole ticks, since the sum of floats is not the same in every Python.
    music_seconds = sum(round(gap * TICKS_PER_SECOND) for gap in gaps) / TICKS_PER_SECOND
    extra = density.leaves_per_second * music_seconds / len(kept) - 1
    doubled = clamp(0.75 * extra, _FEWEST_DOUBLED, density.leaves_per_second / 3)
    strengths = sorted(onset.strength for onset in kept)

    def cue(onset: Onset) -> Cue:
        rank = 1 - bisect_left(strengths, onset.strength) / len(kept)  # near 0 for the strongest
        # Rounding down offsets the wait for the next frame, which is always late.
        tick = max(1, int(onset.seconds * TICKS_PER_SECOND))
        return Cue(tick, 1 + (rank <= doubled) + (rank <= doubled / 3))

    return tuple(map(cue, kept))


def _strongest(onsets: Iterable[Onset], density: Density) -> list[Onset]:
    """Onsets get their turn by strength, and stay if there is still room for them."""
    most = round(_CUE_SHARE * density.leaves_per_second * _PASSAGE_SECONDS)
    times: list[float] = []
    kept = []
    for onset in sorted(onsets, key=lambda each: (-each.strength, each.seconds)):
        place = bisect_left(times, onset.seconds)
        near = [*times[max(0, place - most) : place], onset.seconds, *times[place : place + most]]
        if not _crowded(near, 1, density.gap_seconds) and not _crowded(
            near, most, _PASSAGE_SECONDS
        ):
            insort(times, onset.seconds)
            kept.append(onset)
    return sorted(kept)


def _crowded(times: Sequence[float], most: int, seconds: float) -> bool:
    """Whether any span of this many seconds holds more than ``most`` of the times."""
    return any(last - first < seconds for first, last in zip(times, times[most:], strict=False))
