"""From samples to a ``Song``, natively and in the page's worker alike."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from teabreak.core.codec import from_json
from teabreak.core.fields import Json, as_int
from teabreak.media.songs.beats import accents_in, beats_in
from teabreak.media.songs.detector import onsets_in
from teabreak.media.songs.flux import measure_flux
from teabreak.media.songs.limits import RATE
from teabreak.media.songs.notes import described
from teabreak.media.songs.song import Listing, Song
from teabreak.media.songs.spectrum import Floats, Spectrogram

Report = Callable[[Json], None]

_SILENCE = 4e-6  # the loudest band of a tone at -95 dB: no more than dither or rounding


class SongAnalyser:
    def __init__(self) -> None:
        self._spectrogram = Spectrogram()

    @property
    def seconds(self) -> float:
        return max(self._spectrogram.samples / RATE, 0.001)

    def add(self, block: Floats) -> None:
        """Take the next stretch of sound at ``RATE``, shaped (channels, samples)."""
        self._spectrogram.add(block)

    def analyse(self, listing: Listing) -> Song:
        """The song, with the length of the sound that was added. Silence has no onsets."""
        return self.complete(Song(replace(listing, seconds=self.seconds), ()))

    def complete(self, song: Song) -> Song:
        """Give a song its beats, and describe its onsets. Those that it has stay where they are."""
        bands = self._spectrogram.bands()
        if bands.max(initial=0) < _SILENCE:
            return replace(song, beats=())
        flux = measure_flux(bands)
        onsets = song.onsets or onsets_in(bands, flux)
        return Song(
            song.listing, described(onsets, bands), beats_in(accents_in(bands, flux), onsets)
        )


# The worker's tasks. It is handed one song at a time.
_analyser = SongAnalyser()


def begin(_request: Json, _data: bytes, _report: Report) -> None:
    """Forget any song before. The first call also gets NumPy loaded."""
    global _analyser
    _analyser = SongAnalyser()


def add(channels: Json, samples: bytes, _report: Report) -> None:
    """The next block, as 32-bit floats, one channel after another."""
    _analyser.add(np.frombuffer(samples, np.float32).reshape(as_int(channels, "channels"), -1))


def finish(listing: Json, _data: bytes, _report: Report) -> Json:
    return _analyser.analyse(from_json(Listing, listing)).to_json()


def complete(song: Json, _data: bytes, _report: Report) -> Json:
    """In place of ``finish``, for a song that was stored without beats."""
    return _analyser.complete(Song.from_json(song)).to_json()
