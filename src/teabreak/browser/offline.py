"""The service worker, the cache that it answers from, and locks between this site's tabs."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, cast

import js
from pyodide.ffi import JsException, create_proxy

from teabreak.browser.blobs import Blob
from teabreak.browser.bridge import js_object, optional
from teabreak.browser.scope import Scope

if TYPE_CHECKING:
    from js.offline import Cache, Window

_window = cast("Window", js)

HOME = js.location.href.partition("#")[0].partition("?")[0].rpartition("/")[0] + "/"

# Caches and locks belong to the origin, where there may be other sites, so names hold the path.
_OURS = f"teabreak {HOME}"


class RefusedError(OSError):
    """The browser or the network would not do it."""

    def __init__(self, *, is_full: bool = False) -> None:
        super().__init__("storage is full" if is_full else "the request was refused")
        self.is_full = is_full


def is_supported() -> bool:
    try:
        return all(hasattr(js.navigator, name) for name in ("serviceWorker", "locks"))
    except JsException:
        return False  # Where storage is forbidden, even looking may be.


async def serve_through(scope: Scope, script: str) -> bool:
    """Start the service worker and wait until it serves this page. False if it is not allowed."""
    workers = _window.navigator.serviceWorker
    try:
        registration = await workers.register(script)
    except JsException as error:
        if error.name == "TypeError":  # The script did not arrive.
            raise RefusedError from error
        return False
    if registration is None:
        return False
    changed = asyncio.Event()
    scope.listen(workers, "controllerchange", lambda event: changed.set())
    # Until then the page may be served by the worker of a site further up the path.
    while getattr(workers.controller, "scriptURL", None) != HOME + script:
        if active := optional(registration.active):
            active.postMessage("claim")
        await changed.wait()
        changed.clear()
    return True


async def hold_lock(scope: Scope, name: str, *, shared: bool = False) -> None:
    """Wait for a lock, which is then held until the scope or the tab closes."""
    granted, released = asyncio.Event(), asyncio.Event()

    async def hold(lock: object) -> None:
        granted.set()
        await released.wait()

    def ended(request: asyncio.Future[None]) -> None:
        request.exception()  # A browser that refuses locks refuses the cache too.
        granted.set()
        proxy.destroy()

    proxy = create_proxy(hold)
    scope.on_close(released.set)
    mode = js_object(mode="shared" if shared else "exclusive")
    request = _window.navigator.locks.request(f"{_OURS} {name}", mode, proxy)
    asyncio.ensure_future(request).add_done_callback(ended)
    await granted.wait()


async def held_locks() -> set[str]:
    """The names of the locks that this site's tabs hold."""
    with _refusals():
        names = [lock.name for lock in (await _window.navigator.locks.query()).held]
    return {name.removeprefix(f"{_OURS} ") for name in names if name.startswith(f"{_OURS} ")}


async def is_locked(name: str) -> bool | None:
    """Whether anything of this origin holds the lock. None where there are no locks."""
    try:
        return any(lock.name == name for lock in (await _window.navigator.locks.query()).held)
    except (AttributeError, JsException):
        return None


def is_saving_data() -> bool:
    """Whether the player has told the browser to use little data."""
    return getattr(getattr(js.navigator, "connection", None), "saveData", False) is True


async def free_bytes() -> float:
    """How much more this origin may store, as far as the browser will say."""
    if not hasattr(getattr(js.navigator, "storage", None), "estimate"):
        return math.inf
    with _refusals():
        estimate = await js.navigator.storage.estimate()
        return estimate.quota - estimate.usage


async def copied_addresses() -> set[str]:
    """The files that are in the offline copy, by relative address."""
    with suppress(JsException, RefusedError):
        if is_supported() and await _window.caches.has(_OURS):
            return await (await Copy.open()).addresses()
    return set()


def own_page() -> str:
    """This very page's text. Downloading it again might bring that of a later build."""
    return _window.teabreak.source


async def erase_copy() -> bool:
    """False if there was none. Raises ``RefusedError``."""
    with _refusals():
        if not await _window.caches.has(_OURS):
            return False
        # File by file, since a deleted cache keeps its room for as long as anything refers to it.
        copy = await Copy.open()
        await asyncio.gather(*map(copy.delete, {"", *await copy.addresses()}))
        await _window.caches.delete(_OURS)
        return True


class Copy:
    """The site's files on this device, by relative address. Any call may raise ``RefusedError``."""

    def __init__(self, cache: "Cache") -> None:
        self._cache = cache

    @classmethod
    async def open(cls) -> "Copy":
        with _refusals():
            return cls(await _window.caches.open(_OURS))

    async def addresses(self) -> set[str]:
        """Every file but the page."""
        with _refusals():
            return {request.url.removeprefix(HOME) for request in await self._cache.keys()} - {""}

    async def read(self, address: str) -> bytes | None:
        with _refusals():
            response = await self._cache.match(HOME + address, js_object(ignoreVary=True))
            return await Blob(await response.blob()).read() if response else None

    async def download(self, address: str) -> None:
        with _refusals():
            await js.teabreak.download(HOME + address, js_object(isCopying=True))

    async def keep_page(self, text: str) -> None:
        options = js_object(headers={"Content-Type": "text/html; charset=utf-8"})
        with _refusals():
            await self._cache.put(HOME, _window.Response.new(text, options))

    async def delete(self, address: str) -> None:
        with _refusals():
            await self._cache.delete(HOME + address, js_object(ignoreVary=True))


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise RefusedError(is_full=error.name == "QuotaExceededError") from error
