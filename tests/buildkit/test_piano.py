"""The sampled piano, its hall, and the loudness meter."""

import numpy as np
import pytest

from buildkit.audio import loudness, piano, room
from buildkit.audio.performance import Stroke
from buildkit.audio.wave import frequencies, gain, peak, samples, times

pytestmark = pytest.mark.build


def key(pitch, *, decibels=0):
    """One key held for a second, as a phone's one speaker plays it."""
    return piano.play([Stroke(pitch, start=0.5, end=1.5, decibels=decibels)]).mean(axis=0)


def spectrum(sound):
    return frequencies(1 << 18), np.abs(np.fft.rfft(sound, 1 << 18)) ** 2


@pytest.mark.parametrize("pitch", [47, 48, 49, 62, 66, 70, 72, 88])
def test_a_key_sounds_in_tune_and_on_time(pitch):
    sound = key(pitch)
    hertz, power = spectrum(sound)
    wanted = 440 * 2 ** ((pitch - 69) / 12)
    near = (hertz > wanted * 0.75) & (hertz < wanted * 1.4)
    assert abs(1200 * np.log2(hertz[near][power[near].argmax()] / wanted)) < 15  # cents
    assert abs(np.argmax(np.abs(sound) > 0.1 * np.abs(sound).max()) - samples(0.5)) < samples(0.005)


def test_no_key_of_the_middle_octaves_drops_out_on_one_speaker():
    levels = [loudness.loudest_moment(key(pitch)) for pitch in range(60, 85, 3)]
    assert max(levels) - min(levels) < 3


def test_a_soft_stroke_is_darker_as_well_as_quieter():
    def treble_share(sound):
        hertz, power = spectrum(sound)
        return power[hertz > 2000].sum() / power.sum()

    loud, soft = key(60), key(60, decibels=-15)
    assert peak(soft) < peak(loud) - 14
    assert treble_share(soft) < treble_share(loud) / 2


def test_a_released_key_dies_away_without_a_click():
    sound = key(48)
    assert peak(sound[samples(1.5) : samples(1.52)]) > peak(sound[samples(1.48) : samples(1.5)]) - 6
    assert peak(sound[-samples(0.02) :]) < -70


def test_the_hall_answers_a_click_alike_wherever_it_falls():
    tail = samples(room.TAIL_SECONDS)
    across_two_blocks = room.FFT_SIZE - tail - 100
    clicks = np.zeros((2, room.FFT_SIZE), np.float32)
    clicks[:, [0, across_two_blocks]] = 1
    heard = room.reverberate(clicks, -10)
    assert np.abs(heard[:, 1:tail]).max() > 1e-4
    assert np.allclose(heard[:, :tail], heard[:, across_two_blocks:][:, :tail], atol=1e-6)


def test_the_meter_reads_a_stereo_kilohertz_tone_at_its_level_whatever_silence_follows():
    tone = (np.sin(2 * np.pi * 1000 * times(20)) * gain(-23)).astype(np.float32)
    stereo = np.pad(np.stack([tone, tone]), ((0, 0), (0, samples(10))))
    assert loudness.overall(stereo) == pytest.approx(-23, abs=0.1)
