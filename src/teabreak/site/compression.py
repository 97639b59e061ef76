"""Brotli and gzip forms of the site's files."""

import gzip
from pathlib import Path
from urllib.request import parse_http_list

import brotli

from teabreak.site.caches import Cache
from teabreak.site.files import Content, digest, read

ENCODINGS = ("br", "gzip")  # best first; browsers offer only gzip to a plain-http LAN address
SMALL_BYTES = 32_000  # quicker to compress again than to keep
LARGE_BYTES = 2_000_000  # a high quality would hold up the first visit


def best_encoding(accept_encoding: str) -> str | None:
    """The best encoding that a request's header offers outright, as browsers do, with no weight."""
    allowed = parse_http_list(accept_encoding)
    return next((encoding for encoding in ENCODINGS if encoding in allowed), None)


def compressed(content: Content, encoding: str) -> bytes:
    if encoding == "br" and (ready := precompressed(content)):
        return ready.read_bytes()
    data = read(content)
    if len(data) < SMALL_BYTES:
        return _compress(data, encoding)
    cache, key = Cache("compressed"), f"{digest(content)}.{encoding}"
    if (packed := cache.get(key)) is None:
        packed = _compress(data, encoding)
        cache.put(key, packed)
        cache.drop_unused()
    return packed


def precompressed(content: Content) -> Path | None:
    """The package build leaves ``NAME.br``, at Brotli's slowest quality, beside its large files."""
    if isinstance(content, bytes):
        return None
    sibling = content.with_name(f"{content.name}.br")
    return sibling if sibling.is_file() else None


def _compress(data: bytes, encoding: str) -> bytes:
    if encoding == "gzip":
        return gzip.compress(data, compresslevel=6, mtime=0)
    packed: bytes = brotli.compress(data, quality=9 if len(data) < LARGE_BYTES else 5)
    return packed
