"""A second Python, off the page's thread, for hints and for analysing songs."""

import asyncio
import os
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

import js

from teabreak.browser import assets, code, offline
from teabreak.browser.blobs import Blob
from teabreak.browser.bridge import js_object, js_value
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.fields import Json, dump_json, parse_json

T = TypeVar("T")

_CHECK_SECONDS = 0.5
_STARTING_SECONDS = 15  # for a worker to take its lock
_SILENT_SECONDS = 60  # for an answer, where there are no locks


class WorkerUnavailableError(OSError):
    """The worker could not start or fetch what it needs, as when offline."""


class WorkerFailedError(RuntimeError):
    """The task raised an exception or ran out of memory, or the browser ended the worker."""


class Thread:
    """A JavaScript worker. A browser that ends one does not say so, but does release its locks.

    So its script holds a lock under its own name. On plain http only its silence can tell.
    """

    def __init__(self, address: str) -> None:
        self._name = f"worker {os.urandom(8).hex()}"
        self._has_started = False
        self.raw = js.Worker.new(address, js_object(type="module", name=self._name))

    async def wait_for(self, answer: asyncio.Future[T]) -> T:
        """Raises ``WorkerFailedError`` if the worker has ended."""
        waited = 0.0  # counted and not timed, since a device may sleep
        while not (await asyncio.wait([answer], timeout=_CHECK_SECONDS))[0]:
            waited += _CHECK_SECONDS
            if await self._has_ended(waited) and not answer.done():
                raise WorkerFailedError("the worker ended without an answer")
        return answer.result()

    async def _has_ended(self, waited: float) -> bool:
        is_held = await offline.is_locked(self._name)
        if is_held is None:
            return waited > _SILENT_SECONDS
        self._has_started |= is_held
        return not is_held and (self._has_started or waited > _STARTING_SECONDS)


class Worker:
    """Starts at its first call, with one game's code or media's, and ends with its scope.

    A task is named ``"module:function"``. It is called as ``function(request, data, report)``,
    returns JSON, and may pass JSON to ``report`` as it goes. Module state lasts between calls.
    """

    def __init__(
        self, scope: Scope, game: str, *, numpy: bool = False, libraries: Sequence[str] = ()
    ) -> None:
        self._scope = scope
        self._archives = [code.LIBRARY, code.of_game(game), *([code.NUMPY] if numpy else [])]
        self._archives += libraries
        if assets.is_code_loaded(code.MEDIA) and code.MEDIA not in self._archives:
            self._archives.append(code.MEDIA)  # the game's rules may import it
        self._thread: Thread | None = None
        self._turn = asyncio.Lock()
        self._outages = 0
        scope.on_close(self.stop)

    async def call(
        self,
        task: str,
        request: Json = None,
        *,
        data: js.ArrayBuffer | Blob | None = None,
        on_progress: Callable[[Json], object] = lambda progress: None,
    ) -> Json:
        """Run a task after any earlier ones. ``data`` is handed over, and arrives as bytes.

        A ``Blob`` arrives as an open file instead, of which only what is read is copied.
        Cancelling a call that is under way stops the worker; the next call starts a new one.
        """
        outages_before = self._outages
        async with self._turn:
            if self._outages != outages_before:  # or each call in line would wait out a stall
                raise WorkerUnavailableError("the call before this one could not start it")
            listeners = self._scope.child()
            try:
                thread = self._thread = self._thread or await _start()
                answer = self._send(thread.raw, listeners, task, request, data, on_progress)
                return await thread.wait_for(answer)
            except BaseException as error:
                self._outages += isinstance(error, WorkerUnavailableError)
                self.stop()
                raise
            finally:
                listeners.close()

    def stop(self) -> None:
        """End the worker and free its memory."""
        if self._thread:
            self._thread.raw.terminate()
        self._thread = None

    def _send(
        self,
        thread: js.Worker,
        listeners: Scope,
        task: str,
        request: Json,
        data: js.ArrayBuffer | Blob | None,
        on_progress: Callable[[Json], object],
    ) -> asyncio.Future[Json]:
        answer: asyncio.Future[Json] = asyncio.get_event_loop().create_future()

        def receive(event: Event) -> None:
            if answer.done():
                return
            if event.kind == "error":
                answer.set_exception(WorkerUnavailableError("the worker's script did not load"))
                return
            reply = cast("js.WorkerReply", event.raw.data)
            match reply.kind:
                case "progress":
                    on_progress(parse_json(reply.text))
                case "done":
                    answer.set_result(parse_json(reply.text))
                case "unavailable":
                    answer.set_exception(WorkerUnavailableError(reply.text))
                case _:
                    answer.set_exception(WorkerFailedError(reply.text))

        listeners.listen(thread, "message error", receive)
        needed = [*assets.names("runtime/"), "code/shell.zip", *self._archives]
        message = js_object(
            addresses={name: assets.address(name) for name in needed},
            touchPoints=js.navigator.maxTouchPoints,
            archives=self._archives,
            task=task,
            request=dump_json(request),
            buffer=data.raw if isinstance(data, Blob) else data,
        )
        thread.postMessage(
            message, js_value([] if data is None or isinstance(data, Blob) else [data])
        )
        return answer


async def _start() -> Thread:
    try:
        await assets.fetch("js/worker.js")  # A browser would never say that this had stalled.
    except assets.LoadError as error:
        raise WorkerUnavailableError(str(error)) from error
    return Thread(assets.address("js/worker.js"))
