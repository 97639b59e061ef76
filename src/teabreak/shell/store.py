"""The page's one ``Store``, on the browser's database, and the files that are kept beside it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from teabreak.browser import database, page
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.database import StorageError
from teabreak.browser.scope import Scope
from teabreak.core.fields import Json
from teabreak.core.translation import _
from teabreak.engine.documents import RESULTS, ROUNDS, is_from_shared_store
from teabreak.engine.rounds import SavedRound
from teabreak.engine.store import Changes, Store
from teabreak.shell import offline
from teabreak.shell.widgets import notices

_writes = Scope()  # never closed: a write must outlive the screen that made it
_change_watchers: list[Callable[[], object]] = []
_erase_watchers: list[Callable[[], object]] = []
_reading_history: asyncio.Future[None] | None = None


class _BrowserDatabase:
    def __init__(self) -> None:
        self.failure = None if database.is_available() else StorageError(is_full=False)
        self._has_asked_to_persist = False
        self.warning = ""  # the last one shown

    def write(self, changes: Changes, done: Callable[[bool], None]) -> None:
        _writes.spawn(self._see_through(database.commit(changes, {}), done))
        self.ask_to_persist(changes)

    def ask_to_persist(self, changes: Changes, *, has_files: bool = False) -> None:
        """Once a visit, when there is something to keep."""
        if not self._has_asked_to_persist and (has_files or any(map(_holds_play, changes))):
            self._has_asked_to_persist = True
            _writes.spawn(database.ask_to_persist())

    async def read(self, key: str) -> str | None:
        return await database.read_text(key)

    async def read_all(self, *, records: bool) -> dict[str, str]:
        return await database.read_texts(records=records)

    async def _see_through(self, writing: Awaitable[None], done: Callable[[bool], None]) -> None:
        try:
            await writing
        except StorageError as error:
            if error.is_full and await offline.give_way():
                done(False)
                STORE.retry()
                return
            done(False)
            self.note(error)
        else:
            done(True)
            self.note(None)

    def note(self, failure: StorageError | None) -> None:
        """Tell the player when saving stops, and when it works again."""
        before, self.failure = self.failure, failure
        if failure and not before:
            warn_if_unsaved()
        elif before and not failure:
            notices.dismiss(self.warning)
            notices.toast(_("Saving works again, and nothing was lost."))


_database = _BrowserDatabase()
STORE = Store(_database, page.unix_milliseconds, notices.problem)

keys = STORE.keys
read = STORE.read
read_all = STORE.read_all


class _NoDatabase:
    def write(self, changes: Changes, done: Callable[[bool], None]) -> None:
        done(True)

    async def read(self, key: str) -> str | None:
        return None

    async def read_all(self, *, records: bool) -> dict[str, str]:
        return {}


def unsaved_store() -> Store:
    """An empty store, for rounds that are not to be kept."""
    return Store(_NoDatabase(), page.unix_milliseconds, notices.problem)


async def read_history() -> None:
    """The start leaves out what grows with play: rounds, results, help and Recently deleted."""
    global _reading_history
    _reading_history = _reading_history or asyncio.ensure_future(_read_history())
    try:
        await asyncio.shield(_reading_history)
    except StorageError:
        _reading_history = None
        notices.problem(_("Your earlier rounds could not be read. Reload the page to try again."))


async def _read_history() -> None:
    await STORE.refresh()
    await learn_decks()


async def learn_decks() -> None:
    """Find out which deck an earlier release's rounds need, since they may be another site's."""
    if any(map(is_from_shared_store, STORE.texts(keys(f"{ROUNDS}pairs/")).values())):
        from teabreak.engine.migration import shared_store

        await shared_store.learn_decks(STORE)


def write(key: str, data: Json) -> None:
    """Save a document without waiting. ``None`` deletes it."""
    STORE.write({key: data})


async def commit(documents: Mapping[str, Json], files: Mapping[str, Blob | None]) -> None:
    """Save all of these or, raising ``StorageError``, none. ``None`` deletes."""
    texts = STORE.wrapped(documents)
    untouchable = documents.keys() - texts.keys()
    await commit_texts(texts, {key: files[key] for key in files.keys() - untouchable})


async def commit_texts(changes: Changes, files: Mapping[str, Blob | None]) -> None:
    """A write cannot be called back, so this runs to its end even if the caller is cancelled."""

    async def write_and_remember() -> None:
        try:
            await database.commit(changes, files)
        except StorageError as error:
            if not (error.is_full and await offline.give_way()):
                raise
            await database.commit(changes, files)
        STORE.remember(changes)
        STORE.retry()  # A deletion may have made room.
        _database.ask_to_persist(changes, has_files=any(files.values()))

    await asyncio.shield(write_and_remember())


async def file(key: str) -> Blob | None:
    found = await database.read_file(key)
    return found if found and await is_sound(found) else None


async def is_sound(stored: Blob) -> bool:
    """False if the browser has kept a file's key but not its bytes.

    Where an earlier release imported a backup in WebKit, each file is that whole backup.
    """
    from teabreak.engine.backup import SIGNATURE  # which the menu does without

    with suppress(UnreadableError):
        return await stored.slice(0, len(SIGNATURE)).read() not in (b"", SIGNATURE)
    return False


async def erase_everything() -> None:
    """Raises ``StorageError``."""
    await database.erase()
    _forget_everything()


def on_change(scope: Scope, action: Callable[[], object]) -> None:
    """Do this whenever another tab has written something."""
    _change_watchers.append(action)
    scope.on_close(lambda: _change_watchers.remove(action))


def on_erase(scope: Scope, action: Callable[[], object]) -> None:
    """Do this when everything is erased, in this tab or another."""
    _erase_watchers.append(action)
    scope.on_close(lambda: _erase_watchers.remove(action))


async def written() -> None:
    """Wait for the writes so far. The database does what it is asked in order."""
    await asyncio.sleep(0)
    with suppress(StorageError):
        await database.read_text("")


def is_saving() -> bool:
    return _database.failure is None


def warn_if_unsaved() -> None:
    if _database.failure:
        message = _("{reason} You can still play, but nothing is being saved.")
        _database.warning = message.format(reason=explain(_database.failure))
        notices.problem(_database.warning)


def explain(error: StorageError) -> str:
    """Why something was not saved, as a sentence."""
    if error.is_full:
        return _("This browser’s storage is full.")
    if database.is_opening():
        return _("This browser’s storage has not opened yet.")
    return _("This browser does not let Teabreak store anything.")


def _holds_play(key: str) -> bool:
    if key.startswith(ROUNDS):
        saved = STORE.read(key, SavedRound.parse)
        return saved is not None and saved.is_played
    return key.startswith(RESULTS)


async def _catch_up() -> None:
    """The database has opened late. What it held has replaced any change made in ignorance."""
    global _reading_history
    _reading_history = None
    _database.note(None)
    STORE.retry()
    await read_history()
    _take_news({})


def _forget_everything() -> None:
    STORE.forget_everything()
    for action in list(_erase_watchers):
        _writes.guard(action)


def _take_news(changes: Changes) -> None:
    STORE.remember(changes)
    for action in list(_change_watchers):
        _writes.guard(action)


async def _start_afresh() -> None:
    """The browser's own settings have emptied the database. Play goes on, and is saved."""
    await STORE.refresh()
    notices.problem(_("This site’s data was cleared in the browser. What you play now is saved."))


database.watch(
    _writes,
    on_change=_take_news,
    on_open=_catch_up,
    on_erase=_forget_everything,
    on_clear=_start_afresh,
)
