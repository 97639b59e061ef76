"""What the player has chosen, and the sheet that sets how late the sound is."""

from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.audio import Output
from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.browser.song_player import context_time, heard_time
from teabreak.core.translation import _
from teabreak.engine.results import Results
from teabreak.games.leaves.listing import LISTING
from teabreak.games.leaves.rules.difficulty import DIFFICULTY_NAMES, Difficulty
from teabreak.games.leaves.rules.free_fall.round import Round
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.games.leaves.rules.song_round import SongRound
from teabreak.games.leaves.timing import BEAT_SECONDS, MOST_OFFSET_MS, TAPS_NEEDED, offset_ms
from teabreak.shell import preferences, sound
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.controls import choice, slider
from teabreak.shell.widgets.sheet import Sheet

SONG = preferences.text("leaves/song")
MODE = preferences.text("leaves/mode")  # empty until the player chooses
DIFFICULTY = preferences.member("leaves/difficulty", Difficulty.NORMAL)
OFFSET_MS = preferences.number("leaves/offset-ms", 0, -MOST_OFFSET_MS, MOST_OFFSET_MS)


_STEP_MS = 5
_NOTICE_SECONDS = 0.3  # Each tick is scheduled this far ahead, since timers are not exact.


def chosen_rules(results: Results) -> type[SongRound]:
    """A new player starts with Rhythm. One who began with Free fall finds it, and their bests."""
    if mode := LISTING.modes.get(MODE.get()):
        return mode.rules
    first = next(iter(results), None)
    return Round if first and not first.round else RhythmRound


def mode_and_difficulty(
    scope: Scope, results: Results, on_change: Callable[[], object]
) -> list[Element]:
    def choose_mode(mode: str) -> None:
        MODE.set(mode)
        on_change()

    def choose_difficulty(difficulty: Difficulty) -> None:
        DIFFICULTY.set(difficulty)
        on_change()

    modes = {name: _(mode.title) for name, mode in LISTING.modes.items()}
    difficulties = {difficulty: _(name) for difficulty, name in DIFFICULTY_NAMES.items()}
    return [
        choice(scope, _("Mode"), modes, chosen_rules(results).mode, choose_mode),
        choice(scope, _("Difficulty"), difficulties, DIFFICULTY.get(), choose_difficulty),
    ]


class TimingSheet(Sheet):
    """Nothing on it moves with the beat: a player would tap to that and not to the sound."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, _("Timing"))
        sound.lead(self.scope)
        self._beat = self.scope.child()
        self._first_beat: float | None = None  # on the audio context's clock
        self._taps: list[float] = []
        self._pad = el("button.leaves-pad", type="button", data_action="tap-along")
        self._status = el("p.leaves-status", role="status")
        self._slider = el("div")
        self.fill(
            el("p", _("Do the leaves run ahead of the music? Wireless sound is often late.")),
            self._pad,
            self._status,
            self._slider,
        )
        self._stop("")
        self.scope.listen(self._pad, "pointerdown keydown", self._tap)
        self.scope.listen(self._pad, "click", self._start)

    def _start(self, event: Event) -> None:
        # The press that gave the last tap ends in a click too.
        if self._taps or self._first_beat is not None:
            return
        output = sound.output()
        if output is None or sound.MUTED.get() or not sound.EFFECTS_VOLUME.get():
            self._status.text = _("This needs sound. Turn it on, and the effects too.")
            return
        self._beat = self.scope.child()
        self._first_beat = context_time(output) + BEAT_SECONDS
        self._status.text = _("Tap here on every tick that you hear.")
        self._pad.text = f"0 / {TAPS_NEEDED}"
        self._schedule(output, self._first_beat)

    def _schedule(self, output: Output, beat: float) -> None:
        wait = beat - context_time(output)
        if wait > 2 * _NOTICE_SECONDS:
            self._beat.after(wait - _NOTICE_SECONDS, lambda: self._schedule(output, beat))
            return
        if wait > 0:
            sound.play("tick", delay=wait)
        self._schedule(output, beat + BEAT_SECONDS)

    def _tap(self, event: Event) -> None:
        if event.kind == "keydown" and (event.key not in (" ", "Enter") or event.is_repeat):
            return
        output = sound.output()
        if self._first_beat is None or output is None:
            self._taps.clear()
            return
        self._taps.append(heard_time(output) - (page.now() - event.seconds) - self._first_beat)
        self._pad.text = f"{len(self._taps)} / {TAPS_NEEDED}"
        if len(self._taps) == TAPS_NEEDED:
            offset = offset_ms(self._taps)
            if offset is None:
                self._stop(_("Those taps were too uneven to tell. Try again."))
            else:
                OFFSET_MS.set(_STEP_MS * round(offset / _STEP_MS))
                self._stop(_("Done. The leaves now keep time with what you hear."))

    def _stop(self, status: str) -> None:
        self._beat.close()
        self._first_beat = None
        self._pad.text = _("Tap along to set it")
        self._status.text = status
        offsets = range(-MOST_OFFSET_MS, MOST_OFFSET_MS + 1, _STEP_MS)
        self._slider.fill(
            slider(self.scope, _("Sound delay"), OFFSET_MS.get(), offsets, OFFSET_MS.set, _in_ms)
        )


def _in_ms(offset: int) -> str:
    return _("{number} ms").format(number=f"{offset:+}" if offset else 0)
