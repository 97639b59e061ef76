"""Which notes are heard as held, and so can fall as trails."""

from itertools import cycle

import numpy as np
import pytest

from teabreak.media.songs.limits import RATE
from tools.sounds import bowed, in_a_hall, plucked, song_of

SECONDS = 6
TIME = np.arange(SECONDS * RATE) / RATE


def held_in(wave):
    """A row for each held note: its start and its length."""
    held = [(each.seconds, each.held) for each in song_of([wave[None]]).onsets if each.held]
    return np.reshape(held, (-1, 2))


def from_one_second(wave):
    faded = wave * np.minimum(np.arange(len(wave))[::-1] / (0.03 * RATE), 1)
    return np.pad(faded, (RATE, len(TIME) - RATE - len(wave)))


def organ(pitches, seconds):
    time = TIME[: round(seconds * RATE)]
    hertz = [440 * 2 ** ((pitch - 69) / 12) * stop for pitch in pitches for stop in (1, 2, 4)]
    return sum(np.sin(2 * np.pi * each * time) for each in hertz) * np.minimum(time / 0.02, 1) / 15


def drums(gap, decay):
    """Noise and a falling thud, every so many seconds."""
    since = TIME % gap
    noise = np.random.default_rng(0).normal(size=len(TIME)) * np.exp(-decay * since) / 8
    thud = np.sin(2 * np.pi * (60 * since + 3 * (1 - np.exp(-30 * since)))) * np.exp(-15 * since)
    return (noise + thud / 3) * (gap <= TIME)


def ringing(gap):
    """One note struck over and over, which hardly fades between strokes."""
    return (
        sum(np.sin(2 * np.pi * 440 * k * TIME) * np.exp(-2 * k * (TIME % gap)) for k in range(1, 6))
        / 8
        * (gap <= TIME)
    )


SUSTAINED = {
    "bow": lambda: bowed([62], 1.5),
    "low bow": lambda: bowed([43], 1.5),
    "voice": lambda: bowed([69], 1.5, vibrato=0.7, tremolo=0.2),
    "organ chord": lambda: organ([60, 64, 67], 1.5),
}
ACCOMPANIED = {
    "alone": lambda wave: wave,
    "in a hall": in_a_hall,
    "over drums": lambda wave: wave + drums(0.5, 25),
}
SHORT = {
    "drums": lambda: drums(0.5, 25),
    "cymbals": lambda: drums(1.5, 1),
    "plucks": lambda: plucked(range(1, 5), cycle([60, 67]), SECONDS),
    "plucks in a hall": lambda: in_a_hall(plucked(range(1, 5), cycle([60, 67]), SECONDS)),
    "a slurred run": lambda: from_one_second(bowed([60, 62, 64, 65, 67, 65, 64, 62] * 2, 0.2)),
    "a repeated note": lambda: ringing(0.25),
    "a run over a drone": lambda: (
        from_one_second(organ([55], 3))
        + plucked(np.arange(1, 4, 0.125), cycle([72, 76, 79, 74, 77]), SECONDS) / 2
    ),
}


@pytest.mark.parametrize("setting", ACCOMPANIED)
@pytest.mark.parametrize("sound", SUSTAINED)
def test_a_sustained_note_is_held_for_as_long_as_it_sounds(sound, setting):
    ((start, length),) = held_in(ACCOMPANIED[setting](from_one_second(SUSTAINED[sound]())))
    assert start == pytest.approx(1, abs=0.05)
    assert length == pytest.approx(1.5, abs=0.3 if setting == "in a hall" else 0.1)


def test_each_note_of_a_slow_tune_is_held_until_the_next():
    held = held_in(from_one_second(bowed([64, 65, 69, 67], 1, vibrato=0.3)))
    assert held == pytest.approx(np.array([(1, 1), (2, 1), (3, 1), (4, 1)]), abs=0.1)


@pytest.mark.parametrize("sound", SHORT)
def test_drums_short_notes_and_busy_passages_are_not_held(sound):
    assert held_in(SHORT[sound]()).tolist() == []
