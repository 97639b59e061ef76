"""Decode an audio file a piece at a time, since a whole one takes 23 MB a minute.

Each piece is cut out as a small file and given to ``decodeAudioData``, which every browser has,
even on plain http. The samples stay on JavaScript's side.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from math import ceil, isfinite, isinf
from typing import TYPE_CHECKING, cast

import js
from pyodide.ffi import JsException

from teabreak.browser import assets
from teabreak.browser.blobs import Blob
from teabreak.browser.dom import el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope

if TYPE_CHECKING:
    from js.recordings import Cutter, CutterModule, DecodedAudio, Float32Array, MediaElement
else:
    from js import Float32Array

PIECE_SECONDS = 15
# A decoder needs some packets to settle, and neighbouring pieces fade into each other.
_OVERLAP_SECONDS = 0.6
_MOST_TRIMMED_SECONDS = 0.3  # of a piece's start, by a decoder; any more is lost to damage
_KEPT_PIECES = 3
_SEARCH_BYTES = 4096  # that the demuxer looks through for a first frame
_MOST_SEARCHES = 100
_SHORTEST_PART_SECONDS = 0.5  # anything less may be a picture that happens to look like frames
_DAY_SECONDS = 24 * 3600
_PATIENCE_SECONDS = 3  # A hidden tab may put off loading media until it is shown.

# A file within both of these is one piece, and needs no demuxer.
_WHOLE_SECONDS = 150
_WHOLE_BYTES = 8_000_000


class Track:
    """The sound of a file whose container is known."""

    def __init__(self, cutter: "Cutter", seconds: float, title: str, artist: str) -> None:
        self.cutter = cutter
        self.seconds = seconds
        self.title, self.artist = title, artist
        self.is_playable = cutter.isPlayable  # the browser says that it has the codec
        self.is_bare = cutter.isBare  # MP3 or AAC frames, in no container
        self.codec = cutter.codec  # as its container names it

    @classmethod
    async def open(cls, scope: Scope, file: Blob) -> "Track | None":
        """None if the container is unknown or damaged. Raises ``assets.LoadError``."""
        library, module = await asyncio.gather(
            assets.load_script("demuxer/mediabunny.js"), assets.load_script("js/recordings.js")
        )
        with suppress(JsException):
            cutter = await cast("CutterModule", module).open(library, file.raw)
            scope.on_close(cutter.close)
            title, artist = await cutter.tag("title"), await cutter.tag("artist")
            return cls(cutter, await cutter.length(), title, artist)
        return None


async def seconds_after(scope: Scope, file: Blob, track: Track) -> float:
    """The sound that follows a bare track, where another file was joined on or much is damaged.

    The demuxer and browsers stop there without a word, so it is given what is left of the file.
    """
    seconds = 0.0
    with suppress(JsException):
        extent = await track.cutter.extent()
        position, endings = extent.size, {extent.ending}  # Tags put its true end further on.
        step = max(_SEARCH_BYTES, (file.size - position) // _MOST_SEARCHES)
        for _search in range(2 * _MOST_SEARCHES):
            if position >= file.size:
                break
            part = await Track.open(scope, file.slice(position, file.size))
            if not (part and part.is_bare):
                position += step
                continue
            extent = await part.cutter.extent()
            if extent.ending not in endings and part.seconds > _SHORTEST_PART_SECONDS:
                seconds += part.seconds
            endings.add(extent.ending)
            position += extent.size or step
    return seconds


@dataclass(frozen=True)
class Piece:
    audio: "DecodedAudio"
    start: float  # the time in the song of its first sample

    @property
    def end(self) -> float:
        return self.start + self.audio.duration

    def copy(self, first: int, count: int) -> js.ArrayBuffer:
        """Samples counted from the song's start, as 32-bit floats, one channel after another."""
        offset = first - round(self.start * self.audio.sampleRate)
        block = Float32Array.new(self.audio.numberOfChannels * count)
        for channel in range(self.audio.numberOfChannels):
            place = block.subarray(channel * count + max(0, -offset), (channel + 1) * count)
            self.audio.copyFromChannel(place, channel, max(0, offset))
        return block.buffer


class Sound:
    """Piece n holds the song from n × ``piece_seconds``, and a little to either side."""

    def __init__(
        self, scope: Scope, file: Blob, seconds: float, rate: int, track: Track | None
    ) -> None:
        """Without a track, it is decoded whole."""
        self.scope = scope
        self._file, self._rate = file, rate
        self._track = track if needs_cutting(file, seconds) else None
        self._seconds = seconds
        self._pieces: dict[int, asyncio.Future[Piece | None]] = {}
        scope.on_close(self._pieces.clear)

    @property
    def piece_seconds(self) -> int:
        return PIECE_SECONDS if self._track else _DAY_SECONDS

    @property
    def piece_count(self) -> int:
        return max(1, ceil(self._seconds / self.piece_seconds))

    async def can_decode(self) -> bool:
        """Decode the first piece. A browser that refuses it may yet take the file whole."""
        if self._track and await self.piece(0) is None:
            self._track = None
            self._pieces.clear()
        return await self.piece(0) is not None

    def piece(self, number: int) -> asyncio.Future[Piece | None]:
        """None if it cannot be decoded. The last few are kept, so that a pause costs nothing."""
        piece = self._pieces.pop(number, None) or asyncio.ensure_future(self._decode(number))
        self._pieces[number] = piece
        if len(self._pieces) > _KEPT_PIECES:
            del self._pieces[next(iter(self._pieces))]
        return asyncio.shield(piece)

    async def _decode(self, number: int) -> Piece | None:
        with suppress(JsException, OSError):
            if self._track is None:
                return await decode_whole(self._file, self._rate)
            start = number * PIECE_SECONDS
            cut = await self._track.cutter.cut(
                start - _OVERLAP_SECONDS, start + PIECE_SECONDS + _OVERLAP_SECONDS
            )
            audio = await _decoded(cut.data, self._rate)
            # Decoders differ in what they trim from a start, so a piece is placed by its end.
            placed = cut.end - audio.duration
            return Piece(audio, placed if placed < cut.start + _MOST_TRIMMED_SECONDS else cut.start)
        return None


async def decode_whole(file: Blob, rate: int) -> Piece | None:
    """None if the browser cannot."""
    with suppress(JsException):
        return Piece(await _decoded(await file.buffer(), rate), 0)
    return None


async def _decoded(data: js.ArrayBuffer, rate: int) -> "DecodedAudio":
    audio = cast("DecodedAudio", await js.OfflineAudioContext.new(1, 1, rate).decodeAudioData(data))
    # Until it is asked for the samples, Chromium's collector takes them to weigh nothing, and lets
    # hundreds of megabytes of finished pieces pile up.
    for channel in range(audio.numberOfChannels):
        audio.getChannelData(channel)
    return audio


def needs_cutting(file: Blob, seconds: float) -> bool:
    return seconds > _WHOLE_SECONDS or file.size > _WHOLE_BYTES


async def stated_seconds(owner: Scope, file: Blob) -> float | None:
    """The length that the browser's player finds without decoding, if it finds one."""
    scope, player, settled = owner.child(), el("audio", preload="metadata"), asyncio.Event()
    media = cast("MediaElement", player.node)

    def changed(event: Event) -> None:
        if event.kind != "error" and isinf(media.duration):
            media.currentTime = _DAY_SECONDS  # A live recording has no length until sought through.
        else:
            settled.set()

    scope.listen(player, "durationchange error", changed)
    player.set(src=scope.address_of(file))
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(settled.wait(), _PATIENCE_SECONDS)
        return media.duration if isfinite(media.duration) else None
    finally:
        player.set(src=None)
        media.load()
        scope.close()
