"""The browser's database: JSON texts and files by key. ``shell.store`` gives them meaning."""

import json
from collections.abc import Awaitable, Callable, Mapping

import js
from pyodide.ffi import JsException

from teabreak.browser.blobs import Blob
from teabreak.browser.bridge import js_value, optional, succeeds
from teabreak.browser.scope import Scope

_allowed = optional(js.teabreak.store)
_store = None if _allowed and _allowed.isLate else _allowed  # once it has opened


class StorageError(OSError):
    """Nothing could be written: storage is full or forbidden."""

    def __init__(self, *, is_full: bool) -> None:
        super().__init__("storage is full" if is_full else "storage is forbidden")
        self.is_full = is_full


def is_available() -> bool:
    return _store is not None


def is_opening() -> bool:
    return _store is not _allowed


def watch(
    scope: Scope,
    *,
    on_change: Callable[[dict[str, str | None]], object],
    on_open: Callable[[], object],
    on_erase: Callable[[], object],
    on_clear: Callable[[], object],
) -> None:
    """Give the texts that the start needs now, and from then on what other tabs change.

    Another tab may also erase everything, and the browser's own settings may clear it. A
    database that opens late gives its texts then, and ``on_open`` follows.
    """
    if store := _allowed:

        def pass_on_news(*_event: object) -> None:
            global _store
            for news in json.loads(store.takeNews()):
                if isinstance(news, list):
                    on_change(dict(news))
                elif news == "opened":
                    _store = store
                    scope.guard(on_open)
                else:
                    scope.guard(on_erase if news == "erased" else on_clear)

        scope.listen(store.news, "news", pass_on_news)
        pass_on_news()


async def read_text(key: str) -> str | None:
    try:
        return await _store.text(key) if _store else None
    except JsException as error:
        raise StorageError(is_full=False) from error


async def read_texts(*, records: bool) -> dict[str, str]:
    try:
        return dict(json.loads(await _store.texts(records))) if _store else {}
    except JsException as error:
        raise StorageError(is_full=False) from error


async def erase() -> None:
    if _store:
        await _outcome(_store.erase())


def commit(texts: Mapping[str, str | None], files: Mapping[str, Blob | None]) -> Awaitable[None]:
    """Write all of it or none; ``None`` deletes. It begins at once, in case the page is closing."""
    pairs = js_value([[key, blob and blob.raw] for key, blob in files.items()])
    return _outcome(_store.commit(json.dumps(list(texts.items())), pairs) if _store else None)


async def _outcome(writing: Awaitable[None] | None) -> None:
    if writing is None:
        raise StorageError(is_full=False)
    try:
        await writing
    except JsException as error:
        raise StorageError(is_full=error.name == "QuotaExceededError") from error


async def read_file(key: str) -> Blob | None:
    try:
        raw = await _store.file(key) if _store else None
    except JsException:
        return None
    return Blob(raw) if raw else None


async def file_keys() -> list[str]:
    try:
        return list(await _store.fileKeys()) if _store else []
    except JsException as error:
        raise StorageError(is_full=False) from error


def is_newly_separate() -> bool:
    """Whether this site has a database of its own, and has yet to look in the full Teabreak's."""
    return _store is not None and _store.isNewlySeparate()


def note_separate() -> None:
    if _store:
        _store.noteSeparate()


async def read_shared() -> tuple[dict[str, str], dict[str, Blob]]:
    """The texts and files of the full Teabreak's database."""
    try:
        texts, files = await _store.shared() if _store else ("[]", [])
    except JsException as error:
        raise StorageError(is_full=False) from error
    return dict(json.loads(texts)), {key: Blob(raw) for key, raw in files}


async def ask_to_persist() -> None:
    """Ask the browser not to clear this site's storage when it wants room."""
    if hasattr(js.navigator, "storage") and hasattr(js.navigator.storage, "persist"):
        await succeeds(js.navigator.storage.persist())
