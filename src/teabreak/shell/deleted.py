"""Recently deleted in the page: deleting rounds, photos, decks and songs, and restoring them."""

import asyncio
import os
from collections.abc import Awaitable, Collection, Mapping
from contextlib import suppress
from functools import partial

from teabreak.browser import page
from teabreak.browser.database import StorageError
from teabreak.core.codec import from_json, to_json
from teabreak.core.fields import JsonObject
from teabreak.engine.deleted import DELETED, Item
from teabreak.engine.documents import RECORDS
from teabreak.shell import store


def item_of(
    kind: str,
    name: str,
    documents: Collection[str],
    files: Mapping[str, str],
    parents: Collection[str] = (),
) -> Item:
    """What deleting these keys now would take."""
    now = page.unix_milliseconds()
    return Item(os.urandom(8).hex(), kind, name, now, _read(documents), files, _read(parents))


def items() -> list[Item]:
    """Newest first, less any that the player has added again since."""
    waiting = (item for item in _all() if not _is_back(item))
    return sorted(waiting, key=lambda item: -item.deleted)


def delete(item: Item) -> Awaitable[None]:
    """It begins at once, and ends even if the screen is left. Raises ``StorageError``."""
    outdated = [DELETED + each.id for each in _all() if _is_back(each)]
    changes = {**dict.fromkeys([*item.documents, *outdated]), DELETED + item.id: to_json(item)}
    return asyncio.shield(store.commit(changes, {}))


async def restore(item: Item) -> None:
    """Anything that was added again keeps its newer form. Raises ``StorageError``."""
    live = set(store.keys())
    if DELETED + item.id in live:  # or else another tab has restored or emptied it
        documents = {**item.parents, **item.documents}
        missing = {key: data for key, data in documents.items() if key not in live}
        await store.commit({**missing, DELETED + item.id: None}, {})


async def purge(purged: Collection[Item], documents: Collection[str] = ()) -> None:
    """Delete items for good, and these live documents with them. Raises ``StorageError``."""
    ids = {item.id for item in purged}
    owners = set(store.keys()).difference(documents)
    needed = {key for item in _all() if item.id not in ids for key in item.files}
    files = {key for item in purged for key, owner in item.files.items() if owner not in owners}
    keys = [*documents, *(DELETED + id for id in ids)]
    await store.commit(dict.fromkeys(keys), dict.fromkeys(files - needed))


async def purge_expired() -> None:
    now = page.unix_milliseconds()
    seen = [today for item in _all() if (today := item.seen(now)) != item or item.is_expired]
    with suppress(StorageError):  # it is tried again at the next visit
        if waiting := {DELETED + item.id: to_json(item) for item in seen if not item.is_expired}:
            await store.commit(waiting, {})
        if expired := [item for item in seen if item.is_expired]:
            await purge(expired)


def _is_back(item: Item) -> bool:
    return all(key in store.STORE for key in item.documents if not key.startswith(RECORDS))


def _all() -> Collection[Item]:
    return store.read_all(DELETED, partial(from_json, Item)).values()


def _read(keys: Collection[str]) -> JsonObject:
    return {key: data for key in keys if (data := store.read(key, lambda data: data)) is not None}
