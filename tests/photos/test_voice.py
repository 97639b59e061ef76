"""Recordings, as they are kept."""

import io
import math
import random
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


def memo(seconds, *, volume=0.25, room=0.0, words=(2,), taps=(), ring=0.004, offset=0.0):
    """Words of two syllables and one second, in a room's hiss, with taps on the phone."""
    noise = random.Random(1)
    samples = [offset + noise.gauss(0, room) for _ in range(seconds * voice.RATE)]
    for start in words:
        for place, sample in enumerate(tone(220, volume=volume)):
            swell = 0.2 + 0.8 * abs(math.sin(math.tau * place / voice.RATE))
            samples[round(start * voice.RATE) + place] += sample * swell
    for start in taps:
        for place in range(round(10 * ring * voice.RATE)):
            fade = math.exp(-place / voice.RATE / ring)
            samples[round(start * voice.RATE) + place] += noise.uniform(-0.7, 0.7) * fade
    return samples


@pytest.mark.parametrize(
    "kind",
    [
        {"room": 0.004},
        {"room": 0.03},
        {"offset": 0.02},
        {"taps": [7.4]},
        {"taps": [0.013, 7.31, 7.4], "room": 0.003, "ring": 0.02},
        {"volume": 0.06, "taps": [3.7]},
        {"volume": 0.06, "taps": [6], "ring": 0.05, "room": 0.002},
        {"volume": 0.06, "taps": [1.92, 2.75, 3.05]},
    ],
    ids=str,
)
def test_a_memo_of_one_word_gives_the_word_alone_at_full_volume(kind):
    with wave.open(io.BytesIO(voice.from_samples(memo(8, **kind)))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    first_syllable = samples[round(0.3 * voice.RATE) : round(0.5 * voice.RATE)]
    assert len(samples) / voice.RATE == pytest.approx(1.3, abs=0.12)
    assert max(map(abs, first_syllable)) / 2**15 > 0.75
    assert max(map(abs, samples)) / 2**15 == pytest.approx(0.9, abs=0.01)


def test_a_pause_between_words_and_a_very_short_word_are_kept():
    assert heard(voice.from_samples(memo(8, room=0.004, words=(2, 5))))[0] == pytest.approx(4.3)
    assert heard(voice.from_samples(tone(440, 0.06, silence=1))) == pytest.approx((0.36, 0.9), 0.01)


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        (b"#!AMR\n<", "read AMR"),
        (b"\0\0\0\x1cftypM4A ....stsd" + bytes(12) + b"alac", "read Apple Lossless"),
        (b"Dear Granny", "read it as sound"),
    ],
)
def test_a_file_that_the_browser_cannot_read_is_named_with_a_way_round(head, cause):
    assert f"{cause}. Convert it to MP3 or WAV" in str(voice.undecodable(head))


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
