"""The microphone, playing a recording, and the device's own speech."""

import asyncio
import re
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, cast

import js
from pyodide.ffi import JsException

from teabreak.browser import audio, page, recordings
from teabreak.browser.audio import Clip, Output
from teabreak.browser.blobs import Blob
from teabreak.browser.bridge import js_object
from teabreak.browser.scope import Scope

if TYPE_CHECKING:
    from js.voices import MediaStream, SpeechVoice, Utterance, Window

_window = cast("Window", js.window)

# Apple's joke and robot voices come first in its lists, and Safari calls each of them the default.
_ODD_VOICES = re.compile(
    r"eloquence|\b(Albert|(Bad|Good) ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred"
    r"|Grand[mp]a|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley"
    r"|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)


class Fault(Enum):
    INSECURE = auto()  # a plain http address has no microphone
    REFUSED = auto()
    MISSING = auto()
    UNUSABLE = auto()


class MicrophoneError(OSError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


_FAULTS = {
    "NotAllowedError": Fault.REFUSED,
    "SecurityError": Fault.REFUSED,
    "NotFoundError": Fault.MISSING,
}


async def record(scope: Scope, until: asyncio.Event, on_start: Callable[[], object]) -> Blob:
    """Record in the browser's own format. The microphone is on until the scope closes."""
    stream = await _open_microphone(scope)
    parts: list[Blob] = []
    stopped = asyncio.Event()

    def note_stop(event: object) -> None:  # It stops by itself if the microphone is taken away.
        until.set()
        stopped.set()

    try:
        recorder = _window.MediaRecorder.new(stream)
        scope.listen(
            recorder,
            "dataavailable",
            lambda event: parts.append(Blob(cast("js.Blob", event.raw.data))),
        )
        scope.listen(recorder, "start", lambda event: on_start())
        scope.listen(recorder, "stop error", note_stop)
        recorder.start()
        await until.wait()
        recorder.stop()
    except JsException as error:
        raise MicrophoneError(Fault.UNUSABLE) from error
    await stopped.wait()
    return Blob.join(parts)


async def _open_microphone(scope: Scope) -> "MediaStream":
    if not _window.isSecureContext:
        raise MicrophoneError(Fault.INSECURE)
    if not (hasattr(_window.navigator, "mediaDevices") and hasattr(_window, "MediaRecorder")):
        raise MicrophoneError(Fault.UNUSABLE)
    audio.hold_session(scope, "play-and-record")  # Safari records in no other kind.
    try:
        stream = await _window.navigator.mediaDevices.getUserMedia(js_object(audio=True))
    except JsException as error:
        raise MicrophoneError(_FAULTS.get(error.name, Fault.UNUSABLE)) from error
    for track in stream.getTracks():
        scope.on_close(track.stop)
    return stream


async def samples_of(file: Blob, rate: int, most_seconds: float) -> Sequence[float] | None:
    """The start of a sound file as one channel, or None if the browser cannot read it."""
    whole = await recordings.decode_whole(file, rate)
    if whole is None:
        return None
    length, count = (
        min(whole.audio.length, round(rate * most_seconds)),
        whole.audio.numberOfChannels,
    )
    block = array("f", whole.copy(0, length).to_bytes())
    channels = (block[each * length : (each + 1) * length] for each in range(count))
    return array("f", (sum(frame) / count for frame in zip(*channels, strict=True)))


def play(scope: Scope, output: Output, clip: Clip) -> None:
    """Play among the effects, until the clip ends or the scope closes."""
    source = output.context.createBufferSource()
    source.buffer = clip
    source.connect(output.effects)
    source.start()
    scope.on_close(source.disconnect)


def unlock_speech(scope: Scope) -> None:
    """An iPhone says nothing outside a tap until it has spoken inside one."""

    def say_nothing(event: object) -> None:
        stop()
        _utter("", next(iter(_local_voices()), None), 0)

    if hasattr(_window, "speechSynthesis"):
        _local_voices()  # so that they are listed by the first match
        stop = scope.listen(page.DOCUMENT, "touchend click keydown", say_nothing)


def speak(scope: Scope, text: str, language: str, volume: float) -> None:
    """Say it if the device has a voice of its own for the language. Others send it to a server."""

    def rank(voice: "SpeechVoice") -> tuple[bool, ...]:
        spoken, is_odd = _language_of(voice), _ODD_VOICES.search(voice.voiceURI)
        return not is_odd, spoken == wanted, spoken == js.navigator.language.lower(), voice.default

    wanted = language.lower()
    if voices := [each for each in _local_voices() if _language_of(each)[:2] == wanted[:2]]:
        speaking = scope.child()
        audio.hold_session(speaking, "playback")
        utterance = _utter(text, max(voices, key=rank), volume)
        speaking.listen(utterance, "end error", lambda event: speaking.close())
        scope.on_close(lambda: _window.speechSynthesis.cancel())


def _utter(text: str, voice: "SpeechVoice | None", volume: float) -> "Utterance":
    utterance = _window.SpeechSynthesisUtterance.new(text)
    utterance.volume = volume
    if voice:
        utterance.voice, utterance.lang = voice, voice.lang
    _window.speechSynthesis.speak(utterance)
    return utterance


def _local_voices() -> "list[SpeechVoice]":
    """Some browsers list none until a moment after they are first asked."""
    with suppress(AttributeError, JsException):
        return [each for each in _window.speechSynthesis.getVoices() if each.localService]
    return []


def _language_of(voice: "SpeechVoice") -> str:
    return voice.lang.lower().replace("_", "-")
