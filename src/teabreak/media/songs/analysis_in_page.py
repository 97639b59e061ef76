"""The page's side of an analysis: the browser decodes, and the worker is sent the samples."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from teabreak.browser.database import StorageError
from teabreak.browser.recordings import Sound, Track, needs_cutting
from teabreak.browser.scope import Scope
from teabreak.browser.worker import Worker, WorkerFailedError
from teabreak.media.songs import storage
from teabreak.media.songs.limits import RATE, Fault, SongError, check_length
from teabreak.media.songs.song import Song

ANALYSIS = "teabreak.media.songs.analysis"  # the module of the worker's tasks
_BLOCK_SAMPLES = 2**20  # of all channels together

OnProgress = Callable[[float], object]  # is given the share that is done, from 0 to 1


async def send_samples(
    sound: Sound, stop_seconds: float, worker: Worker, on_progress: OnProgress
) -> float:
    """Give the seconds that could be decoded. A stop of 0 means the end of the sound."""
    sent = decoded = 0  # samples; what is lost in the middle is sent as silence
    for number in range(sound.piece_count):
        on_progress(number / sound.piece_count)
        piece = await sound.piece(number)
        if number + 1 < sound.piece_count:
            sound.piece(number + 1)  # decoded while the worker is busy with this one
        if piece is None:
            continue
        seconds = min(piece.end, (number + 1) * sound.piece_seconds, stop_seconds or piece.end)
        check_length(seconds)
        end, channels = round(seconds * RATE), piece.audio.numberOfChannels
        decoded += max(0, end - number * sound.piece_seconds * RATE)
        while sent < end:
            count = min(end - sent, _BLOCK_SAMPLES // channels)
            await worker.call(f"{ANALYSIS}:add", channels, data=piece.copy(sent, count))
            sent += count
    return decoded / RATE


def needs_beats(song: Song) -> bool:
    """Whether release 1 stored it. The build and ``--music`` analyse their songs afresh."""
    return song.beats is None and storage.find(song.listing.id) is not None


async def with_beats(scope: Scope, song: Song, on_progress: OnProgress) -> Song:
    """The same onsets with their pitches, and the beats. Raises ``OSError`` or ``DataError``."""
    if not needs_beats(song):
        return song
    on_progress(0)
    working = scope.child()
    try:
        song = await _analysed(working, song, on_progress)
    except WorkerFailedError as error:  # out of memory, most likely
        raise OSError(str(error)) from error
    finally:
        working.close()
    with suppress(StorageError):  # A full device can still play it, and analyses it again.
        await storage.replace_analysis(song)
    return song


async def _analysed(scope: Scope, song: Song, on_progress: OnProgress) -> Song:
    file, seconds = await storage.audio_file(song.listing.id), song.listing.seconds
    track = await Track.open(scope, file) if needs_cutting(file, seconds) else None
    sound = Sound(scope, file, seconds, RATE, track)
    worker = Worker(scope, "media", numpy=True)
    can_decode, _begun = await asyncio.gather(sound.can_decode(), worker.call(f"{ANALYSIS}:begin"))
    if not can_decode:
        raise SongError(Fault.UNDECODABLE)
    await send_samples(sound, seconds, worker, on_progress)
    return Song.from_json(await worker.call(f"{ANALYSIS}:complete", song.to_json()))
