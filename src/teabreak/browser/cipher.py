"""The browser's AES-GCM."""

from typing import TYPE_CHECKING, cast

import js

from teabreak.browser.bridge import js_object, js_value

if TYPE_CHECKING:
    from js.cipher import Window

_crypto = cast("Window", js).crypto


def is_available() -> bool:
    """It is not at a plain-http address."""
    return hasattr(_crypto, "subtle")


async def encrypt(key: bytes, nonce: bytes, data: bytes) -> bytes:
    return await _run("encrypt", key, nonce, data)


async def decrypt(key: bytes, nonce: bytes, data: bytes) -> bytes:
    return await _run("decrypt", key, nonce, data)


async def _run(use: str, key: bytes, nonce: bytes, data: bytes) -> bytes:
    subtle = _crypto.subtle
    secret = await subtle.importKey("raw", js_value(key), "AES-GCM", False, js_value([use]))
    run = subtle.encrypt if use == "encrypt" else subtle.decrypt
    return (await run(js_object(name="AES-GCM", iv=nonce), secret, js_value(data))).to_bytes()
