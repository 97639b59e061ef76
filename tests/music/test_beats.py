"""The beats, pitches and loudness that are heard, and how they are kept."""

from dataclasses import replace
from itertools import cycle

import numpy as np
import pytest
from click.testing import CliRunner

from teabreak.cli import teabreak
from teabreak.core.fields import DataError
from teabreak.media.songs import analysis
from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.limits import RATE
from teabreak.media.songs.song import Listing, Onset, Song
from tools.sounds import bowed, in_a_hall, plucked, song_of, write


def heard(wave):
    return song_of([wave[None]])


def groove(beats, seconds):
    """A low note on each beat, and a soft high one between most of them."""
    between = [time for place, time in enumerate((beats[1:] + beats[:-1]) / 2) if place % 4]
    low, high = plucked(beats, cycle([45, 52]), seconds), plucked(between, cycle([76]), seconds)
    return low + high / 3


def chords_between(beats, seconds):
    """Bass and bass drum on each beat, a snare on every other, and louder chords between."""
    time = np.arange(RATE // 5) / RATE
    drum = np.sin(2 * np.pi * (55 * time + 2 * (1 - np.exp(-35 * time)))) * np.exp(-20 * time) / 3
    rattle = np.random.default_rng(0).normal(size=len(time)) * np.exp(-30 * time) / 10
    between = (beats[1:] + beats[:-1]) / 2
    wave = sum(plucked(between, cycle([pitch, pitch + 2]), seconds) for pitch in (60, 64, 67))
    for place, beat in enumerate(beats):
        bass = np.sin(2 * np.pi * (82, 98)[place // 4 % 2] * time) * (time[-1] - time)
        wave[round(beat * RATE) :][: len(time)] += drum + bass + rattle * (place % 2)
    return wave


def random_notes(seconds, seed=0):
    times = np.cumsum(np.random.default_rng(seed).uniform(0.1, 0.9, seconds * 3))
    return plucked(times[times < seconds - 1], cycle([60, 67, 64, 72, 57]), seconds)


@pytest.mark.parametrize("bpm", [84, 100, 123, 160])
def test_a_steady_pulse_is_found_from_its_first_beat_to_its_last(bpm):
    beats = np.arange(2, 14, 60 / bpm)
    assert heard(groove(beats, 18)).beats == pytest.approx(beats, abs=0.02)


@pytest.mark.parametrize("bpm", [92, 108, 126])
def test_the_beat_is_with_the_bass_and_drum_and_not_the_chords_between(bpm):
    beats = np.arange(0.5, 15, 60 / bpm)
    assert heard(chords_between(beats, 16)).beats == pytest.approx(beats, abs=0.02)


@pytest.mark.parametrize(
    "bpm",
    [
        np.linspace(100, 140, 100),
        np.linspace(130, 95, 100),
        115 + 8 * np.sin(np.arange(100) / 8),
    ],
    ids=["faster", "slower", "wandering"],
)
def test_a_tempo_that_drifts_is_followed(bpm):
    beats = np.cumsum(60 / bpm)
    assert heard(groove(beats, beats[-1] + 1)).beats == pytest.approx(beats, abs=0.03)


def test_a_sudden_change_of_tempo_is_followed_within_six_beats():
    beats = np.cumsum([0.6] * 40 + [0.45] * 50)
    found = np.array(heard(groove(beats, 48)).beats)
    assert (np.abs(beats[:, None] - found).min(axis=1) > 0.03).sum() <= 6


def test_the_beat_goes_on_through_a_short_rest_but_not_through_a_long_one():
    beats = np.arange(1, 36, 0.5)
    paused = beats[(beats <= 15) | (beats >= 22)]
    played = paused[(paused <= 8) | (paused >= 10)]
    wave = plucked(played, cycle([45, 52]), 37)
    assert heard(wave).beats == pytest.approx(paused, abs=0.02)


@pytest.mark.parametrize("seed", range(3))
def test_notes_at_random_times_have_no_pulse(seed):
    song = heard(random_notes(45, seed))
    assert len(song.onsets) > 60
    assert song.beats == ()


@pytest.mark.parametrize("seed", range(3))
def test_loose_playing_among_stray_notes_still_has_a_pulse(seed):
    beats = np.arange(1, 29, 0.55)
    beats += np.random.default_rng(seed).normal(0, 0.025, len(beats))
    found = np.array(heard(plucked(beats, cycle([55, 62, 59]), 30) + random_notes(30, seed)).beats)
    assert (np.abs(beats[:, None] - found) < 0.07).any(axis=1).mean() > 0.8


def test_noise_silence_vibrato_and_the_briefest_sounds_have_no_pulse():
    noise = np.random.default_rng(0).normal(size=10 * RATE) / 10
    held = in_a_hall(bowed([69], 8, vibrato=0.5))
    for wave in (noise, np.zeros(RATE), held, noise[:1100], noise[:2000], noise[: RATE // 2]):
        assert heard(wave).beats == ()


def test_a_tune_is_heard_at_its_pitches_over_a_bass():
    tune, times = [72, 74, 76, 77, 79, 84, 79, 67, 69, 71], np.arange(1, 11) / 2
    wave = plucked(times, tune, 6) + plucked(times, cycle([36, 43]), 6) / 2
    assert [onset.pitch for onset in heard(wave).onsets] == tune


def test_loudness_falls_by_a_half_for_20_db():
    passage = plucked(np.arange(1, 12) / 2, cycle([60]), 6)
    onsets = heard(np.concatenate([passage, passage / 10])).onsets
    assert (onsets[5].loudness, onsets[16].loudness) == pytest.approx((1, 0.5), abs=0.03)


def test_a_song_from_release_1_gains_beats_and_keeps_its_listing_and_onsets():
    fresh = heard(groove(np.arange(1, 9, 0.5), 10))
    old = Song(Listing("a", "Old", 9.99), tuple(Onset(n / 2, n / 20) for n in range(2, 18)))
    assert set(old.to_json()) == {"format", "id", "title", "artist", "ms", "onsets"}
    new = Song.from_json(analysis.complete(old.to_json(), b"", print))
    assert (new.listing, new.beats) == (old.listing, fresh.beats)
    assert tuple(replace(onset, pitch=0, loudness=0, held=0) for onset in new.onsets) == old.onsets
    assert all(onset.pitch for onset in new.onsets)


@pytest.mark.parametrize("beats", [(), (0.5, 1.25)])
def test_a_song_keeps_its_beats_as_json(beats):
    song = Song(Listing("a", "T", 2), (Onset(0.5, 1, 60, 0.25),), beats)
    assert Song.from_json(song.to_json()) == song


@pytest.mark.parametrize(
    "damage",
    [{"beats": [2, 1]}, {"beats": [1, 1]}, {"beats": None}, {"pitches": []}, {"loudness": [101]}],
    ids=str,
)
def test_damaged_beats_are_refused(damage):
    song = Song(Listing("a", "T", 2), (Onset(0.5, 1, 60, 0.25),), (0.5,))
    with pytest.raises(DataError):
        Song.from_json(song.to_json() | damage)


def test_the_command_prints_a_time_a_line_or_says_that_there_is_no_pulse(tmp_path):
    def run(wave):
        path = write(tmp_path / "song.flac", wave, "flac")
        return CliRunner().invoke(teabreak, ["beats", str(path)])

    beats = np.arange(1, 9, 0.5)
    steady, free = run(groove(beats, 10)), run(random_notes(45))
    assert list(map(float, steady.stdout.splitlines())) == pytest.approx(beats, abs=0.02)
    assert (steady.exit_code, steady.stderr, free.exit_code, free.stdout) == (0, "", 0, "")
    assert "No steady pulse" in free.stderr


def test_the_labelled_clips_score_at_least_0_84_on_average(shared_data):
    scores = []
    for path in sorted((shared_data / "beats").glob("*.opus")):
        labels = np.loadtxt(path.with_suffix(".beats"), ndmin=2)[:, 0]
        found = np.array(Recording(path).song().beats)
        labels, found = labels[labels >= 5], found[found >= 5]
        matches = (np.abs(labels[:, None] - found) <= 0.07).any(axis=1).sum()
        scores.append(2 * matches / (len(labels) + len(found)))
    assert len(scores) == 50
    assert np.mean(scores) >= 0.84


def test_held_notes_are_kept_and_a_song_stored_without_them_has_none():
    song = Song(Listing("a", "A", 3), (Onset(1, 1, held=0.75), Onset(2, 1)), ())
    stored = song.to_json()
    assert Song.from_json(stored) == song
    del stored["held"]
    assert [onset.held for onset in Song.from_json(stored).onsets] == [0, 0]
