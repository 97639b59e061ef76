"""The page's audio output. Where there is none, every function here quietly does nothing."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

import js
from pyodide.ffi import JsException

from teabreak.browser import page
from teabreak.browser.bridge import attempt
from teabreak.browser.scope import Scope

Clip: TypeAlias = "js.AudioBuffer"
SessionKind = Literal["play-and-record", "playback"]  # The first outranks the second.

_DECODING_RATE = 48_000
_VOLUME_GLIDE_SECONDS = 0.02  # A sudden change of gain clicks.
_LONG_EFFECT_SECONDS = 0.5  # A shorter one is over before it could be stopped.
_FROZEN_SECONDS = 1  # A device that is only slow to start takes less.

_session_claims: dict[object, SessionKind] = {}


class UndecodableError(ValueError):
    """The browser cannot read this as audio."""


@dataclass(eq=False)
class Output:
    """The audio context, with one bus for music and one for effects."""

    context: "js.AudioContext"  # quoted, since a browser without sound has no such name
    music: "js.GainNode"
    effects: "js.GainNode"
    is_closed: bool = False
    _reading: tuple[str, float] | None = None  # the context's state and clock
    _reading_since: float = 0
    _long_effects: list[tuple[float, js.AudioBufferSourceNode]] = field(default_factory=list)

    @classmethod
    def open(cls) -> "Output | None":
        if not is_supported():
            return None
        try:
            context = js.AudioContext.new()
        except JsException:
            return None
        music, effects = context.createGain(), context.createGain()
        music.gain.value = effects.gain.value = 0
        music.connect(context.destination)
        # A long chain plays dozens of notes at once.
        effects.connect(context.createDynamicsCompressor()).connect(context.destination)
        return cls(context, music, effects)

    @property
    def is_running(self) -> bool:
        """False until a gesture, and again after an interruption such as a phone call."""
        return self.context.state == "running"

    def is_broken(self) -> bool:
        """Whether it is interrupted, or its clock has stood still since an earlier call.

        After a phone call an iPhone may say that the context runs, though it never will again.
        """
        reading = self.context.state, self.context.currentTime
        if reading != self._reading:
            self._reading, self._reading_since = reading, page.now()
        if self.is_running:
            return page.now() - self._reading_since > _FROZEN_SECONDS
        return self.context.state != "suspended"

    def close(self) -> None:
        self.is_closed = True
        attempt(self.context.close())

    def wake(self) -> None:
        """Call this during a gesture. Resuming in mid-interruption is what freezes the clock."""
        if self.context.state == "suspended":
            attempt(self.context.resume())

    def suspend(self) -> None:
        """Let go of the device's audio, which stops the context's clock too."""
        attempt(self.context.suspend())

    def set_volumes(self, music: float, effects: float) -> None:
        for bus, volume in ((self.music, music), (self.effects, effects)):
            bus.gain.setTargetAtTime(volume, self.context.currentTime, _VOLUME_GLIDE_SECONDS)

    def play_effect(self, clip: Clip, rate: float, volume: float, delay: float) -> None:
        source, gain = self.context.createBufferSource(), self.context.createGain()
        source.buffer = clip
        source.playbackRate.value = rate
        gain.gain.value = volume
        source.connect(gain).connect(self.effects)
        now, seconds = self.context.currentTime, delay + clip.duration / rate
        source.start(now + delay)
        if seconds > _LONG_EFFECT_SECONDS:
            playing = [each for each in self._long_effects if each[0] > now]
            self._long_effects = [*playing, (now + seconds, source)]

    def stop_effects(self) -> None:
        while self._long_effects:
            self._long_effects.pop()[1].stop()


class Stream:
    """Plays a long file on the music bus without decoding it whole."""

    def __init__(self, output: Output, volume: float) -> None:
        self.output = output
        self.element = js.Audio.new()
        gain = output.context.createGain()
        gain.gain.value = volume
        output.context.createMediaElementSource(self.element).connect(gain).connect(output.music)

    def load(self, address: str, *, loops: bool) -> None:
        self.element.loop = loops
        self.element.src = address

    def unload(self) -> None:
        self.element.removeAttribute("src")
        self.element.load()

    def set_playing(self, is_playing: bool) -> None:
        if not is_playing:
            self.element.pause()
        elif self.element.paused:
            attempt(self.element.play())


def set_exclusive(is_exclusive: bool) -> None:
    """On an iPhone, exclusive sound stops other apps' music and ignores the silent switch."""
    _claim_session("game", "playback" if is_exclusive else None)


def hold_session(scope: Scope, kind: SessionKind) -> None:
    """Ask for this kind of audio session until the scope closes."""
    _claim_session(scope, kind)
    scope.on_close(lambda: _claim_session(scope, None))


def _claim_session(owner: object, kind: SessionKind | None) -> None:
    """Only this sets the session's type, since a change during a recording ends the recording."""
    _session_claims.pop(owner, None)
    if kind:
        _session_claims[owner] = kind
    if hasattr(js.navigator, "audioSession"):
        claimed = (each for each in get_args(SessionKind) if each in _session_claims.values())
        js.navigator.audioSession.type = next(claimed, "ambient")


def is_supported() -> bool:
    return all(getattr(js, name, None) for name in ("AudioContext", "OfflineAudioContext"))


async def decode(data: js.ArrayBuffer) -> Clip:
    """Decode a whole file. This needs no gesture, so it can be done while a game loads."""
    try:
        return await js.OfflineAudioContext.new(1, 1, _DECODING_RATE).decodeAudioData(data)
    except JsException as error:
        raise UndecodableError(error.message) from error
