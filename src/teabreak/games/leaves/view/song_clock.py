"""The clock that drives a round: the song as it is heard, or plain time where there is no sound."""

from teabreak.browser.audio import Output
from teabreak.browser.recordings import Sound
from teabreak.browser.song_player import SongPlayer, context_time
from teabreak.games.leaves.timing import SmoothClock
from teabreak.games.leaves.view.options import OFFSET_MS
from teabreak.shell import sound

_RUN_UP_SECONDS = 0.7  # of music heard again after a pause, while the hand finds its place
_SLOW_FRAME_SECONDS = 1 / 30
_STALL_SECONDS = 0.5  # An audio device that is stuck for this long must not freeze the game.


class SongClock:
    """Sound may come and go at any time. It joins in wherever the clock has got to."""

    def __init__(self, seconds: float, passage: tuple[float, float] | None = None) -> None:
        self._passage = passage
        self._clock = SmoothClock(seconds)
        self._heard = seconds
        self._output: Output | None = None
        self._player: SongPlayer | None = None
        self._can_sound = False
        self._offset = 0.0
        self._device_time = self._stalled_seconds = 0.0
        self.sound_delay = 0.0  # seconds from playing an effect to hearing it

    def advance(self, seconds: float) -> float:
        """A frame went by. Gives the time in the song."""
        self._heard += seconds
        if self._output is None or self._output.is_closed:
            self.silence()
            self._output = sound.output()
        self._can_sound = self._output is not None and self._is_sounding(self._output, seconds)
        if not self._can_sound:
            self.silence()
        elif self._player:
            self._heard = self._player.position - self._offset
            self.sound_delay = self._device_time - self._player.began - self._heard
        # A frame stays on the screen until the next, so it shows the middle of that time.
        self._clock.advance(seconds, self._heard + min(seconds, _SLOW_FRAME_SECONDS) / 2)
        return self._clock.seconds

    def play(self, clip: Sound | None) -> None:
        """Have the song heard from where the clock is, if it is not yet and now can be."""
        if clip and self._output and self._can_sound and not self._player:
            self._offset = OFFSET_MS.get() / 1000
            self._player = SongPlayer(self._output, clip, self._heard + self._offset)
            if self._passage:
                self._player.keep_to(*self._passage)
            self._clock.hold()

    def pause(self) -> None:
        self.silence()
        self._heard = self._clock.seconds - _RUN_UP_SECONDS
        self._clock.hold()

    def silence(self, fade_seconds: float = 0) -> None:
        if self._player:
            self._player.stop(fade_seconds)
            self._player = None

    def _is_sounding(self, output: Output, seconds: float) -> bool:
        before, self._device_time = self._device_time, context_time(output)
        self._stalled_seconds = (
            self._stalled_seconds + seconds if before == self._device_time else 0
        )
        return output.is_running and self._stalled_seconds < _STALL_SECONDS
