"""Reading the samples of decoded audio, and ``static/js/recordings.js``."""

from collections.abc import Awaitable

from js.audio import AudioBuffer
from js.data import ArrayBuffer, Blob
from js.dom import EventTarget

class DecodedAudio(AudioBuffer):
    length: int
    numberOfChannels: int
    sampleRate: int
    def getChannelData(self, channel: int) -> Float32Array: ...
    def copyFromChannel(self, into: Float32Array, channel: int, start: int) -> None: ...

class Float32Array:
    buffer: ArrayBuffer
    @staticmethod
    def new(length: int) -> Float32Array: ...
    def subarray(self, start: int, end: int) -> Float32Array: ...

class Cut:
    data: ArrayBuffer
    start: float
    end: float

class Extent:
    size: int
    ending: str

class Cutter:
    codec: str
    isBare: bool
    isPlayable: bool
    def extent(self) -> Awaitable[Extent]: ...
    def cut(self, start: float, end: float) -> Awaitable[Cut]: ...
    def length(self) -> Awaitable[float]: ...
    def tag(self, name: str) -> Awaitable[str]: ...
    def close(self) -> None: ...

class CutterModule:
    def open(self, library: object, file: Blob) -> Awaitable[Cutter]: ...

class MediaElement(EventTarget):
    duration: float
    currentTime: float
    def load(self) -> None: ...
