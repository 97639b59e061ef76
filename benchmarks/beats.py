"""The beat tracker: its accuracy on labelled music, and what it adds in time.

The folder holds clips named ``<genre>_<number>``, each with a ``.beats`` file whose lines start
with a time in seconds. Every third clip is held out: design on the others, and pass ``--held-out``
only when the design is finished.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click
import mir_eval
import numpy as np

from buildkit.places import ASSETS, ROOT
from teabreak.core.fields import parse_json
from teabreak.media.songs.analysis import SongAnalyser
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.detector import onsets_in
from teabreak.media.songs.flux import measure_flux
from teabreak.media.songs.limits import RATE
from teabreak.media.songs.song import Listing, Song
from teabreak.media.songs.spectrum import Floats, Spectrogram

CLIPS = ROOT.parent / "shared" / "data" / "beats"
TIMED_SECONDS = 240
REPEATS = 9


def bands_of(blocks: Iterable[Floats]) -> Floats:
    spectrogram = Spectrogram()
    for block in blocks:
        spectrogram.add(block)
    return spectrogram.bands()


def f_measure(labels: Sequence[float], found: Sequence[float]) -> float:
    """At ±70 ms, less the first five seconds."""
    trimmed = (mir_eval.beat.trim_beats(np.array(times)) for times in (labels, found))
    return float(mir_eval.beat.f_measure(*trimmed))


def accuracy(name: str, clips: Sequence[Path]) -> None:
    songs = [Recording(path).song() for path in clips]
    labels = [np.loadtxt(path.with_suffix(".beats"), ndmin=2)[:, 0].tolist() for path in clips]
    scores = np.array(
        [f_measure(own, song.beats or ()) for own, song in zip(labels, songs, strict=True)]
    )
    error = scores.std(ddof=1) / np.sqrt(len(scores))
    print(f"{len(clips)} clips {name}: mean F {scores.mean():.3f}, standard error {error:.3f}.")
    print(f"  Clips with no beats: {sum(not song.beats for song in songs)}.")
    held = [sum(onset.held > 0 for onset in song.onsets) for song in songs]
    print(f"  Held notes in a clip: {min(held)} to {max(held)}, median {np.median(held):g}.")


def built_in_songs() -> None:
    """Their beats and pitches come from their scores, so they serve as labels."""
    print(f"\n{'Heard, against the score':<26}{'F':>6}{'right way':>11}")
    for piece in BUILT_IN_SONGS:
        path = ASSETS / "songs" / f"{piece.id}.mp3"
        written = Song.from_json(parse_json(path.with_suffix(".json").read_bytes()))
        heard = Recording(path).analyser().complete(written)
        steps, guesses = (
            np.sign(np.diff([onset.pitch for onset in song.onsets])) for song in (written, heard)
        )
        f = f_measure(written.beats or (), heard.beats or ())
        print(f"{piece.id:<26}{f:6.3f}{np.mean((steps == guesses)[steps != 0]):11.0%}")


def speed() -> None:
    band = np.concatenate(list(Recording(ASSETS / "songs" / "ode-to-joy.mp3").blocks()), axis=1)
    blocks = np.array_split(np.tile(band, 3)[:, : TIMED_SECONDS * RATE], TIMED_SECONDS // 3, axis=1)

    def onsets_alone() -> None:
        bands = bands_of(blocks)
        onsets_in(bands, measure_flux(bands))

    def everything() -> None:
        analyser = SongAnalyser()
        for block in blocks:
            analyser.add(block)
        analyser.analyse(Listing("", "", 1))

    runs = [[seconds_of(onsets_alone), seconds_of(everything)] for _repeat in range(REPEATS)]
    alone, whole = np.min(runs, axis=0)
    print(f"\nProcessor seconds for {TIMED_SECONDS} s of stereo: {alone:.3f} for onsets alone,")
    print(f"{whole:.3f} for the whole analysis, which is {whole / alone:.2f} times as long.")


def seconds_of(work: Callable[[], None]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), default=CLIPS)
@click.option("--held-out", is_flag=True, help="Also score the clips that are kept out of design.")
def main(folder: Path, *, held_out: bool) -> None:
    if clips := sorted(folder.glob("*.opus")):
        kept_out = clips[1::3]  # one or two of each genre's five
        accuracy("for design", [path for path in clips if path not in kept_out])
        if held_out:
            accuracy("held out", kept_out)
    else:
        print(f"There are no labelled clips in {folder}, so accuracy is not measured.")
    built_in_songs()
    speed()


if __name__ == "__main__":
    main()
