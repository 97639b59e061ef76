"""Encrypting on a computer, and where a built site's key is kept between builds."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

import platformdirs
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from teabreak.media.photos.encryption import KEY_DIGITS, SiteKey, padded
from teabreak.site.caches import write_whole
from teabreak.site.files import INDEX, digest
from teabreak.site.publishing import PublishError


def encrypt(key: SiteKey | None, content: bytes) -> bytes:
    """A public site has no key."""
    if key is None:
        return content
    nonce = key.nonce_for(block := padded(content))
    return nonce + AESGCM(key.cipher_key).encrypt(nonce, block, None)


def key_for(out: Path, source: Path, deck_id: str | None, given: SiteKey | None) -> SiteKey:
    """That of the site which is being replaced, or else that of the deck file or the folder."""
    folder_name = f"folder-{digest(ascii(source.resolve()).encode())}"
    own = SiteKey.of_deck(deck_id) if deck_id else _kept(folder_name)
    key = given or own or SiteKey(secrets.token_hex(KEY_DIGITS // 2))
    if not given and (earlier := _key_id_in(out)) not in (None, key.id):
        if (kept := _kept(f"site-{earlier}")) is None:
            raise PublishError(
                f"This computer does not have the key of the site in {out}. To keep its links "
                "working, give one of them with --key. For a new key, name a new folder."
            )
        key = kept
    write_whole(_folder() / f"site-{key.id}", key.text.encode())
    if not deck_id and (given or not own):
        write_whole(_folder() / folder_name, key.text.encode())
    return key


def _folder() -> Path:
    return platformdirs.user_data_path("teabreak", appauthor=False) / "keys"


def _kept(name: str) -> SiteKey | None:
    with suppress(FileNotFoundError):
        return SiteKey.found_in((_folder() / name).read_text("latin-1"))
    return None


def _key_id_in(out: Path) -> str | None:
    with suppress(FileNotFoundError):
        if found := re.search(rb'"keyId":"(\w+)"', (out / INDEX).read_bytes()):
            return found[1].decode()
    return None
