"""The microphone and speech. A browser may lack any of these."""

from collections.abc import Awaitable, Iterable

from js.dom import EventTarget

class MediaStreamTrack:
    def stop(self) -> None: ...

class MediaStream:
    def getTracks(self) -> Iterable[MediaStreamTrack]: ...

class MediaDevices:
    def getUserMedia(self, constraints: object) -> Awaitable[MediaStream]: ...

class MediaRecorder(EventTarget):
    @staticmethod
    def new(stream: MediaStream) -> MediaRecorder: ...
    def start(self) -> None: ...
    def stop(self) -> None: ...

class SpeechVoice:
    voiceURI: str
    lang: str
    default: bool
    localService: bool

class Utterance(EventTarget):
    voice: SpeechVoice
    lang: str
    volume: float
    @staticmethod
    def new(text: str) -> Utterance: ...

class SpeechSynthesis:
    def getVoices(self) -> Iterable[SpeechVoice]: ...
    def speak(self, utterance: Utterance) -> None: ...
    def cancel(self) -> None: ...

class Navigator:
    mediaDevices: MediaDevices

class Window:
    isSecureContext: bool
    navigator: Navigator
    speechSynthesis: SpeechSynthesis
    MediaRecorder: type[MediaRecorder]
    SpeechSynthesisUtterance: type[Utterance]
