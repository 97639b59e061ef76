"""The built-in songs' notes and beats, and the list of them. They are served beside the MP3s."""

from pathlib import Path

from buildkit.score_notes import song_of
from teabreak.core.codec import to_object
from teabreak.core.fields import dump_json
from teabreak.media.songs.built_in import BUILT_IN_SONGS

INPUTS = [
    "buildkit/audio/*.py",
    "buildkit/score_notes.py",
    "buildkit/scores/*.txt",
    "src/teabreak/media/songs/built_in.py",
    "src/teabreak/media/songs/song.py",
]


def make(out: Path) -> None:
    songs = [song_of(piece.id) for piece in BUILT_IN_SONGS]
    files = {song.listing.id: dump_json(song.to_json()) for song in songs}
    files["index"] = dump_json([to_object(song.listing) for song in songs])
    (out / "songs").mkdir()
    for name, text in files.items():
        (out / "songs" / f"{name}.json").write_text(text, encoding="utf-8")
