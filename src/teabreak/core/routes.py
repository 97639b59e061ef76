"""Addresses within the page, such as ``#/chain?level=3``."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from teabreak.core.fields import DataError
from teabreak.core.translation import _


@dataclass(frozen=True)
class Route:
    path: tuple[str, ...] = ()
    query: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, fragment: str) -> "Route":
        """Read any fragment at all."""
        path, _, query = fragment.removeprefix("#").partition("?")
        pairs = (pair.partition("=") for pair in query.split("&") if pair)
        return cls(
            tuple(part for part in path.split("/") if part),
            {name: unescape(value) for name, _, value in pairs},
        )

    @property
    def without_query(self) -> str:
        return "#/" + "/".join(self.path)


def number_in(query: Mapping[str, str], name: str, low: int, high: int) -> int | None:
    """A whole number from a query, if it is there. One out of range raises ``DataError``."""
    text = query.get(name)
    if text is None:
        return None
    digits = text.removeprefix("-")
    if digits.isdecimal() and len(digits) < 30 and low <= int(text) <= high:
        return int(text)
    message = _("In this address, “{name}” must be a whole number from {low} to {high}.")
    raise DataError(message.format(name=name, low=low, high=high))


def unescape(text: str) -> str:
    """``urllib`` is not among the modules that the menu starts with, so it is imported on need."""
    if "%" not in text:
        return text
    from urllib.parse import unquote

    return unquote(text)
