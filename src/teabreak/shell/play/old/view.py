"""What a game's screen gives the shell for each round, and the clock that keeps it moving."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.scope import Cancel, FrameLoop, Scope


class RoundView(ABC):
    """Shows one round, whether it is played or watched. It never changes the round itself."""

    interval = 0.0  # seconds between draws while time runs, or 0 for every frame

    @abstractmethod
    def draw(self, seconds: float) -> None:
        """Catch up with the round. It is called after each input, with 0, and as time passes."""

    def elapsed(self, seconds: float) -> float:
        """How much of the round's time this much real time makes: more, say, to fast-forward."""
        return seconds

    def set_paused(self, is_paused: bool) -> None:  # noqa: B027 - most views need not define it
        """Time has stopped or started. A view begins as if time were running."""

    @property
    def is_waiting(self) -> bool:
        """Whether time stands still until the next input, so that no frames are needed."""
        return False

    @property
    def is_still(self) -> bool:
        """Whether a round that is over needs no more drawing."""
        return True

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        """The player's round is over: just now if ``is_fresh``, or else before it was opened."""
        show_result()


class RoundClock:
    """Calls ``tick`` with the seconds that have passed: on each frame, or else by a timer."""

    def __init__(self, scope: Scope, interval: float, tick: Callable[[float], object]) -> None:
        self._scope = scope
        self._interval = interval
        self._tick = tick
        self._frames = FrameLoop(scope, tick)
        self._ticked_at: float | None = None
        self._cancel: Cancel = lambda: None

    def start(self) -> None:
        if not self._interval:
            self._frames.start()
        elif self._ticked_at is None:
            self._ticked_at = page.now()
            self._wait()

    def stop(self) -> None:
        self._frames.stop()
        self._cancel()
        self._ticked_at = None

    def catch_up(self) -> None:
        """Tick now, so that an input between two of a timer's ticks gets its true moment."""
        if self._ticked_at is not None:
            before, self._ticked_at = self._ticked_at, page.now()
            self._tick(self._ticked_at - before)

    def _wait(self) -> None:
        def fire() -> None:
            self._wait()
            self.catch_up()

        self._cancel = self._scope.after(self._interval, fire)
