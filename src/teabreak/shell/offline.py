"""Copying the site onto the device, behind the game, so that it plays with no network.

Every file but the page has its content's hash in its address, so all builds share one copy and
never clash. A new build's page goes in last, once all that it names is there: that is the moment at
which it replaces the old. Each open tab holds a lock that names its build's offline list, and a
file is deleted when no such list has it. The whole copy gives way to the player's own data.
"""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache

from teabreak.browser import assets, offline, page
from teabreak.browser.dom import ROOT
from teabreak.browser.offline import Copy, RefusedError
from teabreak.browser.scope import Scope
from teabreak.core.codec import from_json
from teabreak.core.fields import DataError, parse_json
from teabreak.core.offline import HASHED_FOLDER, OFFLINE_LIST, SERVICE_WORKER, OfflineList

HEAD_START_SECONDS = 1  # for whatever the player opens first
RETRY_SECONDS = 60
GROWTH_SECONDS = 5  # between looks at a site that is still gaining songs
DOWNLOADS_AT_ONCE = 3  # Browsers allow six to a host; the rest are left for the game.
ROOM_LEFT_BYTES = 5_000_000  # for saves
UNASKED_BYTES = 200_000  # the most that is copied without asking, where data is to be saved

_LIST_ADDRESS = re.compile(rf"{HASHED_FOLDER}/\w+/{OFFLINE_LIST}")
_USING = "using "  # then the address of an offline list


class Stage(Enum):
    """The values are those of ``html[data-offline]``."""

    UNAVAILABLE = "unavailable"
    ASKING = "asking"
    COPYING = "copying"
    INTERRUPTED = "interrupted"
    NO_ROOM = "no-room"
    READY = "ready"


@dataclass(frozen=True)
class Status:
    stage: Stage
    fraction: float = 0  # of the bytes, while copying
    missing_bytes: int = 0  # while asking


_status = Status(Stage.COPYING)
_watchers: list[Callable[[Status], object]] = []
_is_allowed = False
_has_work = asyncio.Event()


@cache
def start() -> None:
    """Call this once a screen takes input. Later calls do nothing."""
    scope = Scope()
    scope.spawn(_keep_trying(scope))


def watch(scope: Scope, show: Callable[[Status], object]) -> None:
    """Give the status now, and whenever it changes."""
    _watchers.append(show)
    scope.on_close(lambda: _watchers.remove(show))
    show(_status)


def copy_now() -> None:
    """The player asks for the copy, so it is made even where data is to be saved."""
    global _is_allowed
    _is_allowed = True
    _has_work.set()


async def give_way() -> bool:
    """Storage is full, so delete the copy. False if there was none."""
    with suppress(RefusedError):
        if offline.is_supported() and await offline.erase_copy():
            _report(Status(Stage.NO_ROOM))
            return True
    return False


def _report(status: Status) -> None:
    global _status
    _status = status
    ROOT.set(data_offline=status.stage.value)
    for show in _watchers:
        show(status)


async def _keep_trying(scope: Scope) -> None:
    if not offline.is_supported():
        _report(Status(Stage.UNAVAILABLE))
        return
    await offline.hold_lock(scope, _USING + _list_of(offline.own_page()), shared=True)
    await asyncio.sleep(HEAD_START_SECONDS)
    while _status.stage not in (Stage.UNAVAILABLE, Stage.NO_ROOM):
        _has_work.clear()
        attempt = scope.child()
        try:
            _report(await _copy_site(attempt))
        except (OSError, DataError) as error:
            is_full = isinstance(error, RefusedError) and error.is_full
            if is_full:
                await give_way()
            _report(Status(Stage.NO_ROOM if is_full else Stage.INTERRUPTED))
        attempt.close()
        waiting = scope.child()
        if _status.stage is Stage.INTERRUPTED:
            waiting.after(RETRY_SECONDS, _has_work.set)
            waiting.listen(page.WINDOW, "online", lambda event: _has_work.set())
        await _has_work.wait()
        waiting.close()


async def _copy_site(scope: Scope) -> Status:
    if not await offline.serve_through(scope, SERVICE_WORKER):
        return Status(Stage.UNAVAILABLE)
    await offline.hold_lock(scope, "copying")  # or one tab might delete what another just copied
    copy, page_text = await Copy.open(), offline.own_page()
    kept_page = await copy.read("")
    if kept_page is None:
        await copy.keep_page(page_text)  # A part of the first copy is better than none.
    # What another build kept is checked against its hash, and downloaded only if it is wrong.
    is_inherited = kept_page not in (None, page_text.encode())
    while True:
        await copy.download(_list_of(page_text))
        listed = await _offline_list(copy, _list_of(page_text))
        present = await copy.addresses()
        missing = {address: size for address, size in listed.needed if address not in present}
        missing_bytes = sum(missing.values())
        if missing and missing_bytes + ROOM_LEFT_BYTES > await offline.free_bytes():
            raise RefusedError(is_full=True)
        if missing_bytes > UNASKED_BYTES and offline.is_saving_data() and not _is_allowed:
            return Status(Stage.ASKING, missing_bytes=missing_bytes)
        await _download(copy, dict(listed.needed) if is_inherited else missing)
        is_inherited = False
        await copy.keep_page(page_text)
        if not listed.is_growing:
            await _delete_unused(copy, present, _list_of(page_text))
            return Status(Stage.READY)
        await asyncio.sleep(GROWTH_SECONDS)
        page_text = (await (await assets.download(offline.HOME)).read()).decode(errors="replace")


def _list_of(page_text: str) -> str:
    """The address of a page's offline list."""
    if found := _LIST_ADDRESS.search(page_text):
        return found[0]
    raise RefusedError


async def _download(copy: Copy, sizes: Mapping[str, int]) -> None:
    waiting = iter(sizes.items())
    total_bytes, done_bytes = sum(sizes.values()), 0

    async def download_next() -> None:
        nonlocal done_bytes
        for address, size in waiting:
            _report(Status(Stage.COPYING, done_bytes / max(1, total_bytes)))
            await copy.download(address)
            done_bytes += size

    downloads = [download_next() for _each in range(DOWNLOADS_AT_ONCE)]
    for failure in await asyncio.gather(*downloads, return_exceptions=True):
        if failure:
            raise failure


async def _delete_unused(copy: Copy, present: set[str], own_list: str) -> None:
    locks = await offline.held_locks()
    lists = {own_list, *(name.removeprefix(_USING) for name in locks if name.startswith(_USING))}
    unused = present - lists
    for address in lists & present:
        with suppress(DataError):  # A tab of an earlier release has a list of another form.
            unused -= (await _offline_list(copy, address)).addresses
    for address in unused:
        await copy.delete(address)


async def _offline_list(copy: Copy, address: str) -> OfflineList:
    return from_json(OfflineList, parse_json(await copy.read(address) or b""))
