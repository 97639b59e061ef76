"""WebCrypto."""

from collections.abc import Awaitable

from js.data import ArrayBuffer

class SubtleCrypto:
    def importKey(
        self, form: str, key: object, algorithm: str, extractable: bool, uses: object
    ) -> Awaitable[object]: ...
    def encrypt(self, algorithm: object, key: object, data: object) -> Awaitable[ArrayBuffer]: ...
    def decrypt(self, algorithm: object, key: object, data: object) -> Awaitable[ArrayBuffer]: ...

class Crypto:
    subtle: SubtleCrypto

class Window:
    crypto: Crypto
