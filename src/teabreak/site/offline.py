"""Which of the site's files a browser copies, so that it plays offline."""

import json
from collections.abc import Iterable

from teabreak.core.codec import to_json
from teabreak.core.offline import OFFLINE_LIST, SERVICE_WORKER, OfflineList
from teabreak.media.photos.encryption import ENCRYPTED_NAME
from teabreak.site.files import Site, media_type, size
from teabreak.site.sources import STATIC

# A larger --photos or --music library is not put on a visitor's device unasked.
MOST_PHOTO_BYTES = 500_000_000
MOST_MUSIC_BYTES = 50_000_000

# Large decoders that few players need.
AT_FIRST_USE = ("heic/", "magick/")


def add_offline_copying(site: Site) -> None:
    """List every file added so far for the page to copy, and add the worker that serves them."""
    named = {address: name for name, address in site.addresses.items()}
    needed = _sizes(
        site, (each for each, name in named.items() if not name.startswith(AT_FIRST_USE))
    )

    # A library has an index of its own, so its files have no names here.
    unnamed = [address for address in site.files if address not in named]
    photos = {address for address in unnamed if address.endswith((".jpg", ENCRYPTED_NAME))}
    music = set(unnamed) - photos
    for library, most_bytes in ((photos, MOST_PHOTO_BYTES), (music, MOST_MUSIC_BYTES)):
        sizes = _sizes(site, sorted(library))
        if sum(sizes.values()) <= most_bytes:
            needed |= sizes

    in_order = sorted(needed.items(), key=lambda file: _turn(file[0], named.get(file[0], "")))
    others = sorted(site.files.keys() - needed.keys())
    listing = OfflineList(tuple(in_order), tuple(others), site.is_growing)
    site.add(OFFLINE_LIST, json.dumps(to_json(listing)).encode())
    site.files[SERVICE_WORKER] = STATIC / SERVICE_WORKER


def _turn(address: str, name: str) -> int:
    """Games first and music last, so that a copy that is cut short is still of use."""
    if name.startswith("sounds/") or media_type(address).startswith("image/"):
        return 2
    if media_type(address).startswith("audio/") or not name:
        return 4
    if name.startswith(("code/", "styles/", "words/", "runtime/library")):
        return 0
    return 1 if name.startswith(("runtime/", "js/")) or name.endswith(".json") else 3


def _sizes(site: Site, addresses: Iterable[str]) -> dict[str, int]:
    sizes = {}
    for address in addresses:
        try:
            sizes[address] = size(site.files[address])
        except OSError:
            continue  # A song was taken out of its folder while the server ran.
    return sizes
