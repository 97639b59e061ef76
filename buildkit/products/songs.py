"""The built-in songs' sound."""

from pathlib import Path

from buildkit.audio import codec
from buildkit.audio.recording import record
from buildkit.audio.score import read_score
from buildkit.licences import add_licence
from teabreak.media.songs.built_in import BUILT_IN_SONGS

INPUTS = ["buildkit/audio/*.py", "buildkit/scores/*.txt", "src/teabreak/media/songs/built_in.py"]

CREDIT = "Piano: Salamander Grand Piano V3 by Alexander Holm, CC BY 3.0"
NOTICE = f"""\
{CREDIT}

The built-in songs are made from its samples, which were trimmed, filtered, shifted in pitch and
mixed. The compositions are in the public domain.

Samples: https://archive.org/details/SalamanderGrandPianoV3
Licence: https://creativecommons.org/licenses/by/3.0/
"""


def make(out: Path) -> None:
    for song_id, title, composer in BUILT_IN_SONGS:
        sound = record(read_score(song_id))
        codec.write_mp3(out / f"{song_id}.mp3", sound, title=title, artist=composer, comment=CREDIT)
    add_licence(out, "salamander-grand-piano", NOTICE)
