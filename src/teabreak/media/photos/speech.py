"""Finding the speech in a recording, among the room's noise and the taps of a finger."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

FRAME = 480  # samples, which is 20 ms of a voice

TAP_RATIO = 3  # A tap rises by this factor within 40 ms, and falls by it within 80 ms.
TAP_DECAY = 0.8  # Its ringing loses at least this much from each frame to the next.
ROOM_RATIO = 2  # Speech is this much louder than the room,
QUIETEST_SHARE = 0.04  # and has at least this share of its own loudest level,
SURE_SHARE = 0.4  # while whatever has this share is speech, however loud the room.
LONGEST_PAUSE = 20  # frames; a quiet sound that lies further from the rest is left out


class Speech(NamedTuple):
    start: int  # the first sample
    end: int
    peak: float  # without the taps


def find(samples: Sequence[float]) -> Speech:
    """A sound that never changes is taken whole. There must be at least one sample."""
    frames = [samples[start : start + FRAME] for start in range(0, len(samples), FRAME)]
    levels = [_level(frame) for frame in frames]
    room = sorted(levels)[len(levels) // 10]
    taps = _taps(levels)
    steady = _smoothed([0 if place in taps else level for place, level in enumerate(levels)])
    if not max(steady) > max(ROOM_RATIO * room, QUIETEST_SHARE**2 * max(levels)):
        taps, steady = set(), levels  # There is nothing else, so they may be very short words.
    sure = SURE_SHARE * max(steady)
    audible = max(QUIETEST_SHARE * max(steady), min(ROOM_RATIO * room, sure))
    stretches: list[list[int]] = []
    for place in (place for place, level in enumerate(steady) if level >= audible):
        if not stretches or place - stretches[-1][-1] > LONGEST_PAUSE:
            stretches.append([])
        stretches[-1].append(place)
    clear = min(sure, max(sure / 2, ROOM_RATIO * audible))
    clear_ones = [each for each in stretches if max(steady[place] for place in each) >= clear]
    spoken = [place for each in clear_ones for place in each]
    peak = max((max(map(abs, frames[place])) for place in spoken if place not in taps), default=1)
    return Speech(spoken[0] * FRAME, min(len(samples), (spoken[-1] + 1) * FRAME), peak)


def _level(frame: Sequence[float]) -> float:
    """The root mean square, less the constant offset that some microphones have."""
    return sqrt(max(0, hypot(*frame) ** 2 / len(frame) - (sum(frame) / len(frame)) ** 2))


def _taps(levels: Sequence[float]) -> set[int]:
    def at(place: int) -> float:
        return levels[place] if 0 <= place < len(levels) else 0

    taps: set[int] = set()
    for place, level in enumerate(levels):
        ends = [end for end in range(place + 1, place + 5) if at(end) * TAP_RATIO < level]
        if ends and at(place - 2) * TAP_RATIO < level:
            end = ends[0]
            while at(end + 1) < at(end) * TAP_DECAY:
                end += 1
            taps.update(range(place - 1, end + 1))
    return taps


def _smoothed(levels: Sequence[float]) -> list[float]:
    """The median of each five, in which a crackle does not show."""
    padded = [0, 0, *levels, 0, 0]
    return [sorted(padded[place : place + 5])[2] for place in range(len(levels))]
