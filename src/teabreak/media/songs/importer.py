"""Add a song in the page. The browser decodes it in pieces, and the worker analyses them."""

import asyncio
from functools import partial

from teabreak.browser import audio
from teabreak.browser.blobs import Blob
from teabreak.browser.recordings import Sound, Track, seconds_after, stated_seconds
from teabreak.browser.scope import Scope
from teabreak.core.codec import from_json, to_object
from teabreak.core.translation import _
from teabreak.media.imports import Added, Batch, Job, Save, nothing_to_save
from teabreak.media.songs import storage
from teabreak.media.songs.analysis_in_page import ANALYSIS, send_samples
from teabreak.media.songs.formats import PROTECTED_CODECS, Format
from teabreak.media.songs.labels import Label
from teabreak.media.songs.limits import (
    RATE,
    Fault,
    SongError,
    check_length,
    check_size,
    is_cut_short,
    is_too_long,
)
from teabreak.media.songs.song import Song
from teabreak.shell.widgets.controls import clock_text

# What it means that a file of each kind does not decode, where nothing more is known of it.
_FAULTS = {
    Format.COMMON: Fault.UNDECODABLE,
    Format.ALAC: Fault.ALAC,
    Format.UNCOMMON: Fault.UNSUPPORTED,
    Format.UNKNOWN: Fault.NOT_AUDIO,
}


def job_for(file: Blob) -> Job:
    return Job(file, _prepare, runs_alone=True)


async def _prepare(file: Blob, batch: Batch) -> Save:
    check_size(file.size)
    await file.slice(0, 1).read()  # a folder, or a file that has been moved, fails here
    if not audio.is_supported():
        raise SongError(Fault.NO_DECODER)
    scope = batch.scope.child()
    try:
        return await _prepare_within(scope, file, batch)
    finally:
        scope.close()


async def _prepare_within(scope: Scope, file: Blob, batch: Batch) -> Save:
    track, found, _begun = await asyncio.gather(
        Track.open(scope, file),
        batch.worker.call("teabreak.media.songs.labels:read_in_worker", data=file),
        batch.worker.call(f"{ANALYSIS}:begin"),
    )
    label = from_json(Label, found)
    if label.format is Format.PROTECTED or (track and track.codec in PROTECTED_CODECS):
        raise SongError(Fault.PROTECTED)
    unreachable = await seconds_after(scope, file, track) if track and track.is_bare else 0
    stated = await _whole_seconds(scope, file, label, track, unreachable)
    check_length(stated)
    if await storage.is_whole(label.id):
        return partial(nothing_to_save, duplicates=1)

    seconds = track.seconds if track else stated
    check_length(seconds)
    sound = Sound(scope, file, seconds, RATE, track)
    if not await sound.can_decode():
        lacks_codec = track and not track.is_playable and label.format is Format.COMMON
        raise SongError(Fault.UNSUPPORTED if lacks_codec else _FAULTS[label.format])
    stop = seconds if unreachable else 0
    decoded = await send_samples(sound, stop, batch.worker, batch.show_progress)
    listing = label.listing(file.name, *((track.title, track.artist) if track else ()))
    song = Song.from_json(await batch.worker.call(f"{ANALYSIS}:finish", to_object(listing)))
    if not song.onsets:
        raise SongError(Fault.SILENT)
    shortfall = _cut_short(file.name, decoded, stated) if is_cut_short(decoded, stated) else ""
    return partial(_save, song, file, shortfall)


async def _whole_seconds(
    scope: Scope, file: Blob, label: Label, track: Track | None, unreachable: float
) -> float:
    """How long the song should be, which may be more than is there or can be decoded."""
    if track and track.is_bare:
        return max(track.seconds + unreachable, 0 if is_too_long(label.seconds) else label.seconds)
    stated = label.seconds or await stated_seconds(scope, file) or 0
    # A file that was streamed to disk may state no length, or the longest there is.
    if not stated or is_too_long(stated):
        return track.seconds if track else await stated_seconds(scope, file) or stated
    return stated


def _cut_short(name: str, decoded: float, stated: float) -> str:
    return _("“{name}”: {decoded} of {stated}").format(
        name=name, decoded=clock_text(round(decoded)), stated=clock_text(round(stated))
    )


async def _save(song: Song, file: Blob, shortfall: str) -> Added:
    await storage.add(song, file)
    return Added(songs=[song.listing], shortfall=shortfall)
