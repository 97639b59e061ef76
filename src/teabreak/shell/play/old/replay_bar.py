"""The controls of a replay: pause, a scrubber, steps back and on, and playing on from there."""

from collections.abc import Callable
from typing import Any

from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Cancel, Scope
from teabreak.core.translation import _
from teabreak.engine.replay import Replay
from teabreak.shell.widgets.controls import button, enable, on_slide, relabel

LAST_POSITION_SECONDS = 2  # for which the end stays in view

Action = Callable[[], object]


class ReplayBar:
    """It calls ``on_seek`` when the replay has a new game to lay out, and else ``on_change``."""

    def __init__(
        self,
        scope: Scope,
        replay: Replay[Any],
        *,
        on_change: Action,
        on_seek: Action,
        play_on: Action | None,
        stop: Action,
    ) -> None:
        def round_button(action: str, label: str, icon: str, on_press: Action) -> Element:
            return button(scope, label, on_press, action=action, icon=icon, look="round")

        self._scope = scope
        self._replay = replay
        self._on_change = on_change
        self._on_seek = on_seek
        self._stop = stop
        self._cancel_leaving: Cancel = lambda: None
        self._shown: int | None = None
        self._pause = round_button("replay-pause", _("Pause"), "pause", self._toggle)
        self._back = round_button("back", _("Move before"), "step-back", self._step_back)
        self._next = round_button("step", _("Next move"), "step-forward", self._step_on)
        self._scrubber = el("input.scrubber", type="range", min=0, max=replay.length, value=0)
        self._scrubber.set(aria_label=_("Position"))
        self._play_on = button(scope, _("Play from here"), play_on or stop, action="play-on")
        by_moves = not replay.game.ticks_per_second
        self.controls = [
            self._pause,
            *([self._back, self._scrubber, self._next] if by_moves else [self._scrubber]),
            *([self._play_on] if play_on else []),
            round_button("stop", _("Stop watching"), "x", stop),
        ]
        scope.listen(self._scrubber, "input", lambda event: self.pause())
        # Seeking plays the round again from its start, which for a timed game is too slow to drag.
        on_slide(scope, self._scrubber, self._seek, follows_drag=by_moves)

    def show(self) -> None:
        """Cheap to call on every frame."""
        replay = self._replay
        if self._shown != replay.position:
            self._shown = replay.position
            self._scrubber.value = str(replay.position)
            enable(self._back, replay.position > 0)
            enable(self._next, not replay.is_finished)
            enable(self._play_on, not replay.game.is_over)

    def pause(self) -> None:
        if not self._replay.is_paused:
            self._toggle()

    def finish(self) -> None:
        """The replay has played to its end by itself."""
        self._cancel_leaving = self._scope.after(LAST_POSITION_SECONDS, self._stop)

    def _toggle(self) -> None:
        self._cancel_leaving()
        is_paused = self._replay.is_paused = not self._replay.is_paused
        relabel(self._pause, *((_("Resume"), "play") if is_paused else (_("Pause"), "pause")))
        self._on_change()

    def _step_back(self) -> None:
        self._seek(self._replay.position - 1)

    def _step_on(self) -> None:
        self.pause()
        self._replay.forward(1)
        self._on_change()

    def _seek(self, position: int) -> None:
        self.pause()
        self._replay.seek(position)
        self._on_seek()
