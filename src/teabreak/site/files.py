"""A site as a table of addresses and contents, which can be served or written to a folder."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePosixPath

from teabreak.core.offline import HASHED_FOLDER as HASHED_FOLDER
from teabreak.core.offline import digest_of

Content = bytes | Path

INDEX = "index.html"
MARKER = ".teabreak-build"  # a file in each folder that a site has been written to

# Scripts cannot be inline or evaluated, and nothing may come from another host. The page carries
# this in a meta tag too, for static hosts that send no such header.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; "
    "media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'"
)

# The system's own table of media types is not used, since Windows gets it wrong.
_COMPRESSIBLE = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
_MEDIA_TYPES = _COMPRESSIBLE | {
    ".aac": "audio/aac",
    ".flac": "audio/flac",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".m4a": "audio/mp4",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".png": "image/png",
    ".wav": "audio/wav",
    ".webp": "image/webp",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
}


def read(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def size(content: Content) -> int:
    return len(content) if isinstance(content, bytes) else content.stat().st_size


def digest(content: Content) -> str:
    """A short hash of the bytes."""
    if isinstance(content, bytes):
        return digest_of(content)
    status = content.stat()
    return _file_digest(content, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=8192)
def _file_digest(path: Path, modified: int, size: int) -> str:
    """The time and size are arguments only so that an edit misses the cache."""
    return digest(path.read_bytes())


@dataclass
class Site:
    """Every file of the site. An address is relative, so the site works from any sub-path."""

    files: dict[str, Content] = field(default_factory=dict)  # by address
    addresses: dict[str, str] = field(default_factory=dict)  # by the name that code asks for
    address: str = ""  # where it will be, if that is known
    decks_id: str = ""  # tells a site with photos from another, whatever its address
    key_id: str = ""  # if those are encrypted
    is_growing: bool = False  # songs are still being prepared

    def add(self, name: str, content: Content) -> str:
        """Publish a file at an address that holds its hash, and return that."""
        address = f"{HASHED_FOLDER}/{digest(content)}/{PurePosixPath(name).name}"
        self.files[address] = content
        self.addresses[name] = address
        return address


def media_type(address: str) -> str:
    return _MEDIA_TYPES.get(PurePosixPath(address).suffix.lower(), "application/octet-stream")


def is_compressible(address: str) -> bool:
    return PurePosixPath(address).suffix.lower() in _COMPRESSIBLE


def is_hashed(address: str) -> bool:
    return address.startswith(f"{HASHED_FOLDER}/")
