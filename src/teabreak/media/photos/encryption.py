"""A site's key, and all of its encryption but AES-GCM itself.

The cipher is the browser's in the page, and ``cryptography``'s on a computer. Both give the same
bytes. A file is its nonce and then the ciphertext of its length, its content and padding.
"""

import hmac
import re
from dataclasses import dataclass

ENCRYPTED_NAME = "encrypted.bin"  # of every such file, so that a voice looks like a picture
KEY_DIGITS = 32
NONCE_BYTES = 12
PADDING_BYTES = 2**15  # A file's exact length would tell which picture it is.
_LENGTH_BYTES = 4

_KEY = re.compile(rf"(?:^|#k=)([0-9a-f]{{{KEY_DIGITS}}})")


@dataclass(frozen=True)
class SiteKey:
    text: str  # hexadecimal, since chat apps cut a link at some punctuation

    @classmethod
    def of_deck(cls, deck_id: str) -> "SiteKey":
        """A deck's id is random, and no site holds it. Its backups and its file keep it."""
        return cls(cls(deck_id)._derive("key").hex()[:KEY_DIGITS])

    @classmethod
    def found_in(cls, text: str) -> "SiteKey | None":
        """In a link, in a message with a link, or by itself."""
        found = _KEY.search(text.strip().lower())
        return cls(found[1]) if found else None

    @property
    def id(self) -> str:
        """What the site says in public, to tell its key from any other."""
        return self._derive("id").hex()[:16]

    @property
    def ending(self) -> str:
        return f"#k={self.text}"

    @property
    def cipher_key(self) -> bytes:
        return self._derive("cipher")

    def nonce_for(self, block: bytes) -> bytes:
        """It follows from the content, so a rebuild changes only the files of changed photos."""
        return hmac.digest(self._derive("nonce"), block, "sha256")[:NONCE_BYTES]

    def _derive(self, purpose: str) -> bytes:
        return hmac.digest(bytes.fromhex(self.text), purpose.encode(), "sha256")


def padded(content: bytes) -> bytes:
    block = len(content).to_bytes(_LENGTH_BYTES) + content
    return block + bytes(-len(block) % PADDING_BYTES)


def unpadded(block: bytes) -> bytes:
    return block[_LENGTH_BYTES : _LENGTH_BYTES + int.from_bytes(block[:_LENGTH_BYTES])]
