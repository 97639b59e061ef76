"""The beat tracker: its accuracy on labelled music, cross-validated, and what it adds in time.

The folder holds clips named ``<genre>_<number>``, each with a ``.beats`` file whose lines start
with a time in seconds.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import click
import mir_eval
import numpy as np

from buildkit.places import ASSETS, ROOT
from teabreak.core.fields import parse_json
from teabreak.media.songs.analysis import SongAnalyser
from teabreak.media.songs.beats import Tuning, accents_in, beats_in
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.detector import onsets_in
from teabreak.media.songs.flux import measure_flux
from teabreak.media.songs.limits import RATE
from teabreak.media.songs.song import Listing, Onset, Song
from teabreak.media.songs.spectrum import Floats, Spectrogram

CLIPS = ROOT.parent / "shared" / "data" / "beats"
TUNINGS = [
    Tuning(*values)
    for values in product((95, 110, 125, 140, 155), (0.8, 1.1, 1.4, 1.7), (100, 400), (0, 2))
]
TIMED_SECONDS = 240
REPEATS = 9


@dataclass(frozen=True)
class Clip:
    """What no tuning changes is worked out once."""

    genre: str
    accents: Floats
    onsets: Sequence[Onset]
    labels: Sequence[float]

    @classmethod
    def read(cls, path: Path) -> "Clip":
        bands = bands_of(Recording(path).blocks())
        flux = measure_flux(bands)
        labels = np.loadtxt(path.with_suffix(".beats"), ndmin=2)[:, 0].tolist()
        genre = path.stem.partition("_")[0]
        return cls(genre, accents_in(bands, flux), onsets_in(bands, flux), labels)

    def score(self, tuning: Tuning) -> float:
        return f_measure(self.labels, beats_in(self.accents, self.onsets, tuning))


def bands_of(blocks: Iterable[Floats]) -> Floats:
    spectrogram = Spectrogram()
    for block in blocks:
        spectrogram.add(block)
    return spectrogram.bands()


def f_measure(labels: Sequence[float], found: Sequence[float]) -> float:
    """At ±70 ms, less the first five seconds."""
    trimmed = (mir_eval.beat.trim_beats(np.array(times)) for times in (labels, found))
    return float(mir_eval.beat.f_measure(*trimmed))


def accuracy(folder: Path) -> None:
    """Each genre is also scored with the tuning that does best on all the other genres."""
    clips = [Clip.read(path) for path in sorted(folder.glob("*.opus"))]
    genres = np.array([clip.genre for clip in clips])
    shipped = np.array([clip.score(Tuning()) for clip in clips])
    table = np.array([[clip.score(tuning) for clip in clips] for tuning in TUNINGS])
    held_out = np.zeros(len(clips))
    print(f"{'F':<16}{'as tuned':>10}{'held out':>10}")
    for genre in np.unique(genres):
        own = genres == genre
        held_out[own] = table[table[:, ~own].mean(axis=1).argmax(), own]
        print(f"{genre:<16}{shipped[own].mean():10.3f}{held_out[own].mean():10.3f}")
    print(f"{'mean':<16}{shipped.mean():10.3f}{held_out.mean():10.3f}")
    print(f"{'standard error':<26}{held_out.std(ddof=1) / np.sqrt(len(clips)):10.3f}")
    means = table.mean(axis=1)
    print(f"The {len(means)} tunings get {means.min():.3f} to {means.max():.3f}.")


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
    print(
        f"{whole:.3f} with beats, pitch and loudness, which is {whole / alone:.2f} times as long."
    )


def seconds_of(work: Callable[[], None]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), default=CLIPS)
def main(folder: Path) -> None:
    if folder.is_dir():
        accuracy(folder)
    else:
        print(f"There are no labelled clips in {folder}, so accuracy is not measured.")
    built_in_songs()
    speed()


if __name__ == "__main__":
    main()
