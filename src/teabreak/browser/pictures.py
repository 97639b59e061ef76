"""Decode and shrink pictures off the page's thread. ``static/js/pictures.js`` is the other end."""

import asyncio
from dataclasses import dataclass
from typing import cast

import js

from teabreak.browser import assets
from teabreak.browser.blobs import Blob
from teabreak.browser.bridge import js_object, js_value
from teabreak.browser.dom import el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.browser.worker import Thread, WorkerFailedError

WORKER = "js/pictures.js"
_MAGICK_SCRIPT, _MAGICK_CODE = "magick/magick.js", "magick/magick.wasm"

_HeaderReply = tuple[int, int, int, int, "js.Blob"]


class UndecodableError(ValueError):
    """The picture is damaged, or of a kind that this decoder does not know."""


class MissingDecoderError(LookupError):
    """The site was built without it."""


@dataclass(frozen=True)
class Decoder:
    """The browser's own, or a library that is fetched when it is first used."""

    script: str = ""
    format: str = ""
    target_profile: bytes = b""

    @classmethod
    def magick(cls, format: str, target_profile: bytes) -> "Decoder":
        return cls(_MAGICK_SCRIPT, format, target_profile)


BROWSER = Decoder()
LIBHEIF = Decoder("heic/libheif.js")


@dataclass(frozen=True)
class Header:
    """A picture's size, and the colours that its decoder will leave it in, if not sRGB.

    Only libheif does that. It gives an ICC profile, or the numbers of ITU-T H.273.
    """

    width: int
    height: int
    primaries: int = 0
    transfer: int = 0
    profile: bytes = b""


class Shrinker:
    """Takes one picture at a time. Its thread, and the memory that it took, go with the scope.

    Raises ``UndecodableError``, ``MissingDecoderError`` or ``assets.LoadError``.
    """

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._thread: Thread | None = None
        self._files: dict[str, Blob] = {}
        scope.on_close(self._stop)

    async def header(self, file: Blob, decoder: Decoder) -> Header:
        """No pixels are decoded for this."""
        if decoder is BROWSER:
            return await self._header_in_browser(file)
        reply = await self._ask(file, decoder, task="header")
        width, height, primaries, transfer, profile = cast("_HeaderReply", reply)
        return Header(width, height, primaries, transfer, await Blob(profile).read())

    async def shrink(
        self,
        file: Blob,
        decoder: Decoder,
        scale: float,
        quality: float,
        levels: bytes | None = None,
    ) -> Blob:
        """A JPEG, turned as the decoder turns it, with each level replaced."""
        job: dict[str, object] = {"scale": scale, "quality": quality}
        if levels:
            job["levels"] = Blob.join([levels]).raw
        return Blob(cast("js.Blob", await self._ask(file, decoder, task="shrink", **job)))

    async def cut(self, file: Blob, box: tuple[int, int, int, int], quality: float) -> Blob:
        """A JPEG of the part with this left, top, width and height."""
        job = {"scale": 1, "quality": quality, "box": box}
        return Blob(cast("js.Blob", await self._ask(file, BROWSER, task="shrink", **job)))

    async def _header_in_browser(self, file: Blob) -> Header:
        """A worker can only decode. An image that is never shown reads just the header."""
        scope, loaded = self._scope.child(), asyncio.Event()
        image = el("img", src=scope.address_of(file))
        scope.listen(image, "load error", lambda _event: loaded.set())
        await loaded.wait()
        header = Header(image.node.naturalWidth, image.node.naturalHeight)
        image.set(src=None)  # or it holds the file until it is collected
        scope.close()
        if not header.width:
            raise UndecodableError
        return header

    async def _ask(self, file: Blob, decoder: Decoder, **job: object) -> object:
        reply: asyncio.Future[object] = asyncio.get_event_loop().create_future()

        def receive(event: Event) -> None:
            if not reply.done():
                reply.set_result(event.raw.data if event.kind == "message" else "unavailable")

        if decoder.script:
            job |= await self._parts_of(decoder)
        if self._thread is None:
            self._thread = Thread(await self._checked_address(WORKER))
        stop_listening = self._scope.listen(self._thread.raw, "message error", receive)
        self._thread.raw.postMessage(js_object(file=file.raw, **job), js_value([]))
        try:
            result = await self._thread.wait_for(reply)
        except WorkerFailedError:
            self._stop()
            raise
        finally:
            stop_listening()
        if not isinstance(result, str):
            return result
        if decoder.script or result == "unavailable":
            self._stop()  # a thread remembers a failed import, and a decoder's broken state
        if result == "unavailable":
            raise assets.LoadError(decoder.script or WORKER)
        raise UndecodableError

    async def _parts_of(self, decoder: Decoder) -> dict[str, object]:
        if not assets.has(decoder.script):
            raise MissingDecoderError(decoder.script)
        if decoder is LIBHEIF:
            return {"heic": await self._checked_address(decoder.script)}
        return {
            "magick": await self._checked_address(decoder.script),
            "code": (await self._fetch(_MAGICK_CODE)).raw,
            "format": decoder.format,
            "profile": Blob.join([decoder.target_profile]).raw,
        }

    async def _checked_address(self, name: str) -> str:
        """A thread's own download would not be checked, watched for a stall or kept offline."""
        await self._fetch(name)
        return assets.address(name)

    async def _fetch(self, name: str) -> Blob:
        if name not in self._files:
            self._files[name] = await assets.fetch(name)
        return self._files[name]

    def _stop(self) -> None:
        if self._thread:
            self._thread.raw.terminate()
        self._thread = None
