"""A round on the stage, live or replayed: its inputs, then its time, then its drawing."""

from collections.abc import Callable
from typing import Generic

from teabreak.browser import page
from teabreak.browser.scope import Cancel, FrameLoop, Scope
from teabreak.engine.game import G
from teabreak.engine.live_round import LiveRound
from teabreak.engine.replay import Replay
from teabreak.shell.play.view import Moment, View

UNTIMED_REPLAY_INTERVAL = 0.1  # seconds


class ShownRound(Generic[G]):
    """It calls ``on_draw`` after each draw, and ``on_rest`` when its clock stops by itself."""

    def __init__(
        self,
        source: LiveRound[G] | Replay[G],
        view: View[G],
        on_draw: Callable[[], object],
        on_rest: Callable[[], object],
    ) -> None:
        self.view = view
        self._source = source
        self._live = source if isinstance(source, LiveRound) else None
        self._replay = source if isinstance(source, Replay) else None
        self._on_draw = on_draw
        self._on_rest = on_rest
        interval = view.interval if source.game.ticks_per_second else UNTIMED_REPLAY_INTERVAL
        self._clock = _Clock(view.scope, interval, self._tick)

    def act(self, action: Callable[[LiveRound[G]], bool]) -> bool:
        """Do something to the player's round, and say whether the rules allowed it."""
        self.catch_up()
        live = self._live
        if live is None or not action(live):
            return False
        if live.game.saves_each_move or live.game.is_over:  # or else the next frame shows it
            self.draw()
        if live.game.ticks_per_second:
            self._clock.start()
        return True

    def follow_pause(self) -> None:
        """Start or stop the clock, as the round now wants, and draw."""
        needs_clock = self._replay or self._source.game.ticks_per_second
        self._clock.start() if needs_clock and not self._source.is_paused else self._clock.stop()
        self.draw()

    def catch_up(self) -> None:
        """Tick now, so that what happens between two of a timer's ticks gets its true moment."""
        self._clock.catch_up()

    def draw(self, seconds: float = 0) -> None:
        source, coming = self._source, self._replay.coming if self._replay else None
        self.view.draw(Moment(seconds, source.fraction, source.is_paused, coming))
        self._on_draw()

    def _tick(self, seconds: float) -> None:
        source, view = self._source, self.view
        if self._live and not source.game.is_over:
            for move in view.inputs(seconds):
                self._live.play(move)
        source.advance(view.elapsed(seconds))
        self.draw(seconds)
        is_done = self._replay.is_finished if self._replay else source.game.is_over
        if (is_done and view.is_still) or view.is_waiting:
            self._clock.stop()
            self._on_rest()


class _Clock:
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
        if self._ticked_at is not None:
            before, self._ticked_at = self._ticked_at, page.now()
            self._tick(self._ticked_at - before)

    def _wait(self) -> None:
        def fire() -> None:
            self._wait()
            self.catch_up()

        self._cancel = self._scope.after(self._interval, fire)
