"""The sound effects, as they were built."""

import wave

import numpy as np
import pytest

from buildkit.audio import codec, loudness
from buildkit.audio.effects import effects
from buildkit.audio.wave import RATE, frequencies, peak, samples
from buildkit.places import ASSETS

pytestmark = pytest.mark.build

SOUNDS = ASSETS / "sounds"


def sound(name):
    return codec.read(SOUNDS / f"{name}.wav")[0]


def power_spectrum(name):
    return frequencies(RATE), np.abs(np.fft.rfft(sound(name), RATE)) ** 2


@pytest.mark.parametrize("name", effects())
def test_an_effect_is_prompt_short_soft_and_free_of_clicks(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
    effect = sound(name)
    assert len(effect) < samples(2)
    assert peak(effect[: samples(0.01)]) > peak(effect) - 15
    assert effect[0] == effect[-1] == 0
    assert np.abs(effect[-samples(0.001) :]).max() < 1e-3
    assert peak(effect) < -6
    assert -29.5 < loudness.loudest_moment(effect) < -18.5
    hertz, power = power_spectrum(name)
    assert power[hertz > 6000].sum() < 0.05 * power.sum()


def test_a_bigger_group_pops_louder_and_longer():
    small, medium, large = (sound(f"pop-{size}") for size in ("small", "medium", "large"))
    assert len(small) < len(medium) < len(large)
    quiet, middling, loud = map(loudness.loudest_moment, (small, medium, large))
    assert quiet < middling < loud


def test_the_chain_note_is_c5():
    hertz, power = power_spectrum("note")
    assert hertz[power.argmax()] == pytest.approx(523.25, abs=1)


def test_forty_chain_notes_in_a_second_do_not_clip():
    note = np.stack([sound("note")] * 2)
    scale = [codec.sped_up(note, 2 ** (step / 12))[0] for step in (-5, -3, 0, 2, 4, 7, 9, 12)]
    chain = np.zeros(samples(3), np.float32)
    for count in range(40):
        chime = scale[count % len(scale)]
        chain[samples(count / 40) :][: len(chime)] += chime
    assert peak(chain) < -3


def test_a_catch_has_no_pitch_to_clash_with_the_song():
    hertz, power = power_spectrum("catch")
    strongest = hertz[power.argmax()]
    within_a_semitone = (hertz > strongest / 1.06) & (hertz < strongest * 1.06)
    assert power[within_a_semitone].sum() < 0.25 * power.sum()
