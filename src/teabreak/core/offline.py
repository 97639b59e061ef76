"""The list of a build's files, which the site writes and the page copies for offline play."""

from dataclasses import dataclass

HASHED_FOLDER = "assets"
OFFLINE_LIST = "offline.json"
SITE_DECKS = "photo-decks.json"
SERVICE_WORKER = "service-worker.js"  # at the site's root, since it serves only what is below it


def digest_of(content: bytes) -> str:
    """The short hash that ``static/js/download.js`` checks each file against."""
    import hashlib  # The menu starts without it.

    return hashlib.sha256(content).hexdigest()[:16]


def hashed_address(name: str, content: bytes) -> str:
    return f"{HASHED_FOLDER}/{digest_of(content)}/{name.rpartition('/')[2]}"


@dataclass(frozen=True)
class OfflineList:
    """Addresses are relative to the site."""

    needed: tuple[tuple[str, int], ...]  # with their sizes in bytes, in the order of copying
    at_first_use: tuple[str, ...]
    is_growing: bool = False  # the server is still preparing songs, so a later list will have more

    @property
    def addresses(self) -> set[str]:
        return {*dict(self.needed), *self.at_first_use}
