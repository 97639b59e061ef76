"""Packing a gift's website as a ZIP, in the page."""

import asyncio
import time
from collections.abc import Callable
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from teabreak.browser import assets, cipher
from teabreak.browser.blobs import Blob
from teabreak.core.codec import from_json
from teabreak.media.photos import sharing
from teabreak.media.photos.deck import PhotoDeck
from teabreak.media.photos.encryption import SiteKey, padded
from teabreak.media.photos.gift_site import TEMPLATE, GiftSite, Template

DOWNLOADS_AT_ONCE = 6
CHUNK_BYTES = 2**18  # compressed between one frame and the next
READABLE_BY_ALL = 0o100644 << 16  # A web server is seldom the user who unpacked the files.


async def pack(deck: PhotoDeck, on_progress: Callable[[float], object]) -> tuple[Blob, int]:
    """The ZIP and its number of files. Raises ``LoadError`` or ``UnreadableError``."""
    template = from_json(Template, await assets.fetch_json(TEMPLATE))
    deck, parts = await sharing.as_sent(deck)
    key = SiteKey.of_deck(deck.id)
    site = GiftSite(template, deck, key)
    encrypted = {}
    for part, file in parts.items():
        content = await _encrypt(key, await file.read())
        encrypted[site.add(part, content)] = Blob.join([content])
    total = sum(size for _address, size in template.offline.needed)
    total += sum(file.size for file in encrypted.values())
    with _Archive(lambda done: on_progress(min(1, done / total))) as archive:
        addresses = sorted(template.offline.addresses)
        for start in range(0, len(addresses), DOWNLOADS_AT_ONCE):
            batch = addresses[start : start + DOWNLOADS_AT_ONCE]
            files = await asyncio.gather(*map(assets.download, batch))
            for address, file in zip(batch, files, strict=True):
                await archive.add(address, await file.read())
        for address in sorted(encrypted):
            await archive.add(address, await encrypted[address].read())
        for address, content in site.last_files(await _encrypt(key, site.listing())).items():
            await archive.add(address, content)
    return Blob.join(archive.output.blobs, "application/zip"), len(archive.filelist)


async def _encrypt(key: SiteKey, content: bytes) -> bytes:
    nonce = key.nonce_for(block := padded(content))
    return nonce + await cipher.encrypt(key.cipher_key, nonce, block)


class _Output:
    """What is written goes to the browser at once, since Python never gives memory back."""

    def __init__(self) -> None:
        self.blobs: list[Blob] = []

    def write(self, data: bytes) -> int:
        self.blobs.append(Blob.join([data]))
        return len(data)

    def flush(self) -> None:
        pass


class _Archive(ZipFile):
    def __init__(self, on_bytes: Callable[[int], object]) -> None:
        self.output = _Output()
        self._on_bytes = on_bytes
        self._bytes = 0
        super().__init__(cast("IO[bytes]", self.output), "w")

    async def add(self, address: str, content: bytes) -> None:
        # With a fixed date, a host could take a later gift's page for the same one.
        entry = ZipInfo(address, time.localtime()[:6])
        entry.compress_type, entry.external_attr = ZIP_DEFLATED, READABLE_BY_ALL
        with self.open(entry, "w") as file:
            for start in range(0, len(content), CHUNK_BYTES):
                self._bytes += file.write(content[start : start + CHUNK_BYTES])
                self._on_bytes(self._bytes)
                await asyncio.sleep(0)
