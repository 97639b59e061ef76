"""Between the store and a backup file. Files stay with the browser, and pass by in small pieces."""

import asyncio
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from teabreak.browser import database
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.engine import backup
from teabreak.engine.backup import Attachment, BackupError, Index
from teabreak.engine.media_keys import without_deleted
from teabreak.engine.merging import Merge, merge
from teabreak.engine.migration.rounds import games_to_migrate
from teabreak.shell import game_code, store

PIECE_BYTES = 4_000_000
BATCH_BYTES = 50_000_000  # The browser holds all the files of one write in memory.
READS_AT_ONCE = 8  # With thousands of photos, most of the time would go in waiting.

OnProgress = Callable[[float], object]


@dataclass(frozen=True)
class Packed:
    file: Blob
    lost_files: int  # which the browser could no longer read


@dataclass(frozen=True)
class Unpacked:
    documents: dict[str, str]
    files: dict[str, Blob]  # only those that this device lacks, or has lost


async def pack(on_progress: OnProgress) -> Packed:
    """All but what was deleted. Raises ``BackupError`` if it is too much, or ``StorageError``."""
    documents, keys = without_deleted(await store.STORE.everything(), await database.file_keys())
    found = await asyncio.gather(*map(store.file, keys))
    files = {key: file for key, file in zip(keys, found, strict=True) if file}
    checksums = await _checksums(files, on_progress)
    attachments = [
        Attachment(key, file.media_type, file.size, checksums[key])
        for key, file in files.items()
        if key in checksums
    ]
    parts = [files[attachment.key] for attachment in attachments]
    whole = Blob.join([Index(documents, attachments).to_head(), *parts], "application/octet-stream")
    return Packed(whole, lost_files=len(keys) - len(attachments))


async def unpack(file: Blob, on_progress: OnProgress) -> Unpacked:
    """Check all of a backup. Raises ``BackupError``, ``StorageError`` or ``UnreadableError``."""
    start = backup.head_length(await file.slice(0, backup.HEADER_BYTES).read(), file.size)
    index = Index.from_head(await file.slice(0, start).read(), file.size)
    files = {}
    for attachment in index.attachments:
        files[attachment.key] = file.slice(start, start + attachment.length, attachment.media_type)
        start += attachment.length
    checksums = await _checksums(files, on_progress)
    if len(checksums) < len(files):
        raise UnreadableError(file.name)
    if any(checksums[each.key] != each.crc32 for each in index.attachments):
        raise backup.altered()
    here = [key for key in await database.file_keys() if key in files]
    for key, sound in zip(here, await asyncio.gather(*map(store.file, here)), strict=True):
        if sound:
            del files[key]
    return Unpacked(dict(index.documents), files)


async def take_in(unpacked: Unpacked) -> Merge:
    """Store all that is new or, raising ``BackupError`` or an ``OSError``, nothing."""
    # A write cannot be called back, so this runs to its end even if the caller is cancelled.
    return await asyncio.shield(_take_in(unpacked))


async def _take_in(unpacked: Unpacked) -> Merge:
    games = await game_code.load_rules(games_to_migrate(unpacked.documents))
    *early, last = _batches(unpacked.files)
    before = set(await database.file_keys())
    try:
        for batch in early:  # Nothing refers to these until the documents follow.
            await store.commit_texts({}, batch)
        merged = merge(await store.STORE.everything(), unpacked.documents, games)
        await store.commit_texts(merged.changes, last)
    except (BackupError, OSError):
        if added := [key for batch in early for key in batch if key not in before]:
            await store.commit_texts({}, dict.fromkeys(added))
        raise
    return merged


def _batches(files: Mapping[str, Blob]) -> list[dict[str, Blob]]:
    """At least one."""
    batches: list[dict[str, Blob]] = [{}]
    size = 0
    for key, file in files.items():
        if size >= BATCH_BYTES:
            batches.append({})
            size = 0
        batches[-1][key] = file
        size += file.size
    return batches


async def _checksums(files: Mapping[str, Blob], on_progress: OnProgress) -> dict[str, int]:
    """The CRC-32 of each file that can be read."""
    checksums = {}
    waiting = iter(files.items())
    total_bytes, done_bytes = sum(file.size for file in files.values()), 0

    async def take_turns() -> None:
        nonlocal done_bytes
        for key, file in waiting:
            with suppress(UnreadableError):
                crc32 = 0
                for start in range(0, file.size, PIECE_BYTES):
                    piece = file.slice(start, start + PIECE_BYTES)
                    crc32 = zlib.crc32(await piece.read(), crc32)
                    done_bytes += piece.size
                    on_progress(round(done_bytes / total_bytes, 2))
                checksums[key] = crc32

    await asyncio.gather(*(take_turns() for _lane in range(READS_AT_ONCE)))
    return checksums
