"""The built songs' levels, and how well their detected onsets match the notes that were played."""

import mir_eval
import numpy as np

from buildkit.audio import codec, loudness
from buildkit.audio.performance import perform
from buildkit.audio.score import read_score
from buildkit.audio.wave import Curve, peak
from buildkit.places import ASSETS
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.decode_native import Recording

TOLERANCE_SECONDS = 0.05


def played_times(song_id: str) -> Curve:
    """When notes start. A chord counts once; each note of a spread chord counts."""
    return np.unique([stroke.start for stroke in perform(read_score(song_id))])


def main() -> None:
    print("song        seconds    MB   LUFS  peak dB  played  found      F  median error ms")
    for piece in BUILT_IN_SONGS:
        path = ASSETS / "songs" / f"{piece.id}.mp3"
        sound = codec.read(path)
        song = Recording(path).song()
        played = played_times(piece.id)
        found = np.array([onset.seconds for onset in song.onsets])
        f_measure, _, _ = mir_eval.onset.f_measure(played, found, window=TOLERANCE_SECONDS)
        pairs = mir_eval.util.match_events(played, found, TOLERANCE_SECONDS)
        error = np.median([found[heard] - played[note] for note, heard in pairs])
        print(
            f"{piece.id:<11} {song.listing.seconds:7.0f} {path.stat().st_size / 1e6:5.2f}"
            f" {loudness.overall(sound):6.1f} {peak(sound):8.1f} {len(played):7} {len(found):6}"
            f" {f_measure:6.3f} {error * 1000:+16.0f}"
        )


if __name__ == "__main__":
    main()
