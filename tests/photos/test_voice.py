"""Recordings, as they are kept."""

import io
import wave
from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak import DataError
from teabreak.media.photos import voice
from tests.mutations import read_either
from tests.photos.samples import tone, wav


def heard(recording):
    with wave.open(io.BytesIO(recording)) as file:
        samples = array("h", file.readframes(file.getnframes()))
        return len(samples) / file.getframerate(), max(samples) / 2**15


def test_a_quiet_word_loses_the_silence_around_it_and_is_brought_up():
    assert heard(voice.from_samples(tone(440, silence=3))) == pytest.approx((1.3, 0.9), abs=0.01)


@pytest.mark.parametrize("seconds", [4.9, 5, 5.1])
def test_five_seconds_fit(seconds):
    recording = voice.from_samples(tone(440, seconds, silence=1))
    assert heard(recording)[0] == pytest.approx(5, abs=0.01)
    assert voice.stripped(recording) == recording


@pytest.mark.parametrize(
    ("samples", "cause"),
    [([], "no sound"), (tone(440, volume=0.001), "no sound"), (tone(440, 5.3), "up to 5 seconds")],
    ids=range(3),
)
def test_silence_and_a_speech_are_refused(samples, cause):
    with pytest.raises(DataError, match=cause):
        voice.from_samples(samples)


def test_tags_from_another_program_are_dropped():
    plain = wav(tone(440, 0.1))
    assert voice.stripped(plain + b"LIST\6\0\0\0secret") == plain


@given(st.dictionaries(st.integers(0, 47), st.integers(0, 255), max_size=3), st.integers(0, 200))
def test_a_damaged_recording_is_read_or_refused(changes, length):
    sound = wav([0.5] * 50)
    data = bytes(changes.get(place, byte) for place, byte in enumerate(sound))
    assert read_either(voice.stripped, data[:length], sound, DataError).startswith(b"RIFF")
