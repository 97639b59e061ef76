"""The built-in songs, as they were built."""

import json

import numpy as np
import pytest

from buildkit.audio import codec, loudness
from buildkit.audio.performance import perform
from buildkit.audio.score import Instrument, pitch_of, read_score
from buildkit.audio.wave import RATE, peak, samples
from buildkit.places import ASSETS
from teabreak.core.codec import from_json
from teabreak.media.songs.built_in import BAND_SONGS, BUILT_IN_SONGS
from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.song import Listing, Song

pytestmark = pytest.mark.build

SONGS, NOTES = ASSETS / "songs", ASSETS / "song_notes" / "songs"
KEYS = {
    "ode-to-joy": "D",
    "mountain-king": "B minor",
    "turkish-march": "A",
    "canon": "D",
    "jasmine": "F",
    "prelude": "C",
    "gymnopedie": "D",
    "maple-leaf": "Ab",
}

each_song = pytest.mark.parametrize("song_id", KEYS)


def built_song(song_id):
    return Song.from_json(json.loads((NOTES / f"{song_id}.json").read_text()))


def test_the_songs_are_listed_by_name_in_a_small_download_with_the_piano_credited():
    listings = [from_json(Listing, each) for each in json.loads((NOTES / "index.json").read_text())]
    assert [(song.id, song.title, song.artist) for song in listings] == list(BUILT_IN_SONGS)
    assert {piece.id for piece in BUILT_IN_SONGS} == KEYS.keys()
    assert sum(path.stat().st_size for path in SONGS.glob("*.mp3")) < 11e6
    assert "Alexander Holm, CC BY 3.0" in next(SONGS.glob("licences/*.txt")).read_text()


@each_song
def test_a_song_is_as_loud_as_the_others_never_clips_and_ends_in_silence(song_id):
    sound = codec.read(SONGS / f"{song_id}.mp3")
    assert 60 <= sound.shape[1] / RATE <= 150
    seconds = built_song(song_id).listing.seconds
    assert 0 <= sound.shape[1] / RATE - seconds < 2
    assert np.abs(sound[:, samples(seconds - 0.05) :]).max() < 0.01
    assert -21 < loudness.overall(sound) < -20
    assert peak(sound) < -1
    assert np.abs(sound[:, : samples(0.3)]).max() < 1e-3
    assert np.abs(sound[:, -samples(0.3) :]).max() < 1e-3


@each_song
def test_a_song_ends_on_its_home_chord(song_id):
    score = read_score(song_id)
    notes = [each for each in score.notes() if score.instruments[each.voice] != Instrument.DRUMS]
    name, _, minor = KEYS[song_id].partition(" ")
    home = pitch_of(f"{name}4")
    chord = [(note.pitch - home) % 12 for note in notes if note.start == notes[-1].start]
    assert set(chord) == {0, 3 if minor else 4, 7}
    assert chord[0] == chord[-1] == 0


@each_song
def test_leaves_let_go_on_the_notes_that_are_played(song_id):
    played = np.unique([stroke.start for stroke in perform(read_score(song_id))])
    found = np.array([onset.seconds for onset in built_song(song_id).onsets])
    is_close = np.abs(played[:, np.newaxis] - found) < 0.03
    assert is_close.any(axis=0).mean() > 0.95
    assert is_close.any(axis=1).mean() > 0.8


def test_pitches_are_the_scores_and_a_band_follows_its_tune():
    prelude = [onset.pitch for onset in built_song("prelude").onsets]
    assert prelude[:5] == [pitch_of(name) for name in ("C4", "E4", "G4", "C5", "E5")]
    tune = [onset.pitch for onset in built_song("ode-to-joy").onsets if onset.strength > 0.5]
    assert tune[:5] == [pitch_of(f"{name}5") for name in ("F#", "F#", "G", "A", "A")]


def test_a_note_is_held_for_as_long_as_it_is_written():
    held = [
        round(onset.held, 2) for onset in built_song("ode-to-joy").onsets if onset.strength > 0.5
    ]
    assert held[11:15] == [0.5, 0.75, 0.25, 1]


@pytest.mark.parametrize("piece", BAND_SONGS, ids=lambda piece: piece.id)
def test_the_tracker_hears_the_beats_that_a_bands_score_gives(piece):
    written = np.array(built_song(piece.id).beats)
    heard = np.array(Recording(SONGS / f"{piece.id}.mp3").song().beats)
    is_close = np.abs(written[:, np.newaxis] - heard) < 0.04
    assert is_close.any(axis=0).mean() > 0.95
    assert is_close.any(axis=1).mean() > 0.95
