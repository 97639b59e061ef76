"""Bytes that someone else's program wrote, as text."""

from collections.abc import Sequence

LIBRARY = "page_tags/chardet.zip"  # which the page must load before it calls ``decode``

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Given more than these, chardet takes short French for Russian, and Chinese for Korean.
_OLDER = ("cp1252", "big5", "gb18030", "cp932")


def decode(data: bytes, older: Sequence[str] = _OLDER) -> str:
    """Read Unicode or one of the ``older`` encodings. What is not text becomes U+FFFD."""
    import chardet

    found = chardet.detect(data, include_encodings=(*_UNICODE, *older), no_match_encoding=older[0])
    return data.decode(found["encoding"] or "utf-8", "replace")
