"""The built-in songs: each one's MP3, onsets and beats, and the list of them."""

from pathlib import Path

from buildkit.audio import codec
from buildkit.audio.recording import record
from buildkit.audio.score import Score
from buildkit.audio.score_analysis import band_onsets, with_score
from buildkit.places import KIT
from teabreak.core.codec import to_object
from teabreak.core.fields import dump_json
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.song import Listing, Song

_ANALYSIS = (
    "analysis",
    "built_in",
    "decode_native",
    "detector",
    "flux",
    "notes",
    "song",
    "spectrum",
)
INPUTS = [
    "buildkit/audio/*.py",
    "buildkit/scores/*.txt",
    *(f"src/teabreak/media/songs/{module}.py" for module in _ANALYSIS),
]

CREDIT = "Piano: Salamander Grand Piano V3 by Alexander Holm, CC BY 3.0"
NOTICE = f"""\
{CREDIT}

The built-in songs are made from its samples, which were trimmed, filtered, shifted in pitch and
mixed. The compositions are in the public domain.

Samples: https://archive.org/details/SalamanderGrandPianoV3
Licence: https://creativecommons.org/licenses/by/3.0/
"""


def read_score(song_id: str) -> Score:
    return Score.parse((KIT / "scores" / f"{song_id}.txt").read_text(encoding="utf-8"))


def make(out: Path) -> None:
    listings = []
    for song_id, title, composer in BUILT_IN_SONGS:
        score, audio = read_score(song_id), out / f"{song_id}.mp3"
        codec.write_mp3(audio, record(score), title=title, artist=composer, comment=CREDIT)
        analyser = Recording(audio).analyser()
        # A piano piece keeps the onsets heard in it, on which players' Free fall bests rest.
        onsets = band_onsets(score) if score.has_drums else ()
        listing = Listing(song_id, title, analyser.seconds, composer)
        song = with_score(analyser.complete(Song(listing, onsets)), score)
        (out / f"{song_id}.json").write_text(dump_json(song.to_json()), encoding="utf-8")
        listings.append(to_object(song.listing))
    (out / "index.json").write_text(dump_json(listings), encoding="utf-8")
    (out / "licences").mkdir()
    (out / "licences" / "salamander-grand-piano.txt").write_text(NOTICE, encoding="utf-8")
