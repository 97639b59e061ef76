"""Playing a song piece by piece, and telling which moment of it is reaching the ear."""

from collections import deque

import js

from teabreak.browser.audio import Output
from teabreak.browser.recordings import Piece, Sound

_NOTICE_SECONDS = 0.1  # A start is exact only if the audio thread hears of it ahead of time.
_FADE_SECONDS = 0.08  # A sudden start or stop clicks.
_PASSAGE_FADES = (2.5, 0.15)  # seconds before a passage starts, and before it ends
_TIME_CONSTANTS = 5  # to a fade, after which less than a hundredth is left


def context_time(output: Output) -> float:
    """The clock that sounds are scheduled by."""
    return output.context.currentTime


def heard_time(output: Output) -> float:
    """The moment on that clock which is leaving the speakers now."""
    context = output.context
    latency: float = getattr(context, "outputLatency", 0) + getattr(context, "baseLatency", 0)
    return context.currentTime - latency


class SongPlayer:
    """One unbroken run of a song. Each is timed from its own samples, so pauses cannot drift."""

    def __init__(self, output: Output, song: Sound, seconds: float) -> None:
        """Play from this far in. A negative figure waits that long first."""
        self._output, self._song = output, song
        self._scope = song.scope.child()
        self._fader = output.context.createGain()
        self._fader.connect(output.music)
        self._sources: deque[js.AudioBufferSourceNode] = deque(maxlen=3)
        self._start = context_time(output) + _NOTICE_SECONDS
        self.began = self._start - seconds  # the song's own start, on the context's clock
        self._queue(max(0, int(seconds // song.piece_seconds)))

    @property
    def position(self) -> float:
        """Seconds into the song. It moves in steps, and also runs before and after the song."""
        return heard_time(self._output) - self.began

    def keep_to(self, start: float, end: float) -> None:
        """Play only this passage. It is timed by the sound, which may be ahead of the picture."""
        (rise, fall), gain = _PASSAGE_FADES, self._fader.gain
        gain.setValueAtTime(0, 0)
        for seconds, level in ((start - rise, 0), (start, 1), (end - fall, 1), (end, 0)):
            gain.linearRampToValueAtTime(level, max(0, self.began + seconds))

    def stop(self, fade_seconds: float) -> None:
        self._scope.close()
        fade_seconds = max(fade_seconds, _FADE_SECONDS)
        now = context_time(self._output)
        self._fader.gain.setTargetAtTime(0, now, fade_seconds / _TIME_CONSTANTS)
        for source in self._sources:
            source.stop(now + fade_seconds)

    def _queue(self, number: int) -> None:
        """Each piece is decoded while the one before it plays."""
        if number >= self._song.piece_count:
            return
        decoding = self._song.piece(number)
        if decoding.done():
            self._schedule(number, decoding.result())
        else:
            decoding.add_done_callback(lambda done: self._schedule(number, done.result()))
        wait = number * self._song.piece_seconds - self.position
        self._scope.after(max(0, wait), lambda: self._queue(number + 1))

    def _schedule(self, number: int, piece: Piece | None) -> None:
        if piece is None or self._scope.is_closed:
            return
        context = self._output.context
        due = self.began + number * self._song.piece_seconds
        # A piece that is ready late joins in where the song has got to.
        start = max(due, self._start, context.currentTime + _NOTICE_SECONDS / 2)
        end = due + self._song.piece_seconds
        if start >= end:
            return
        source, gain = context.createBufferSource(), context.createGain()
        source.buffer = piece.audio
        source.connect(gain).connect(self._fader)
        if start > self.began:
            gain.gain.setValueAtTime(0, start)
            gain.gain.linearRampToValueAtTime(1, start + _FADE_SECONDS)
        start = max(start, self.began + piece.start)
        source.start(start, max(0, start - self.began - piece.start))
        if number + 1 < self._song.piece_count:
            # The next piece holds the same samples as it fades in, so the two add up to the song.
            gain.gain.setValueAtTime(1, end)
            gain.gain.linearRampToValueAtTime(0, end + _FADE_SECONDS)
        self._sources.append(source)
