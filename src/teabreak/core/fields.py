"""Checked reading of JSON that came from outside: saves, links, decks and backups."""

import json
import re
from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import accumulate
from math import isfinite
from typing import TypeAlias, TypeVar

from teabreak.core.translation import _

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"
JsonObject: TypeAlias = Mapping[str, Json]

E = TypeVar("E", bound=Enum)

LARGEST = 2**53  # the last whole number that JavaScript holds exactly
DEEPEST_NESTING = 32  # of lists and objects

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"[\]{}]+', re.DOTALL)


class DataError(ValueError):
    """Stored or shared data is not what it should be. The message says how."""


def invalid(name: str) -> DataError:
    """The error for a field that is missing or holds an impossible value."""
    return DataError(_("“{name}” is missing or not valid.").format(name=name))


def _finite(text: str) -> float:
    """Python would read NaN and 1e999, which could never be written again."""
    if not isfinite(number := float(text)):
        raise ValueError(text)
    return number


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


def parse_json(text: str | bytes) -> Json:
    try:
        text = text if isinstance(text, str) else text.decode()
        is_too_deep = _is_too_deep(text)
        value: Json = None if is_too_deep else _DECODER.decode(text)
    except ValueError as error:
        raise DataError(_("The data is cut short or garbled.")) from error
    if is_too_deep:
        message = _("The data is nested more than {limit} levels deep.")
        raise DataError(message.format(limit=DEEPEST_NESTING))
    return value


def _is_too_deep(text: str) -> bool:
    """In the page, a parser that runs out of stack kills Python and raises nothing."""
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return False
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    return (
        max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > DEEPEST_NESTING
    )


def dump_json(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def as_int(value: Json, name: str, low: int = -LARGEST, high: int = LARGEST) -> int:
    if type(value) is not int or not low <= value <= high:
        raise invalid(name)
    return value


def as_number(value: Json, name: str, low: float = -LARGEST, high: float = LARGEST) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise invalid(name)
    return float(value)


def as_bool(value: Json, name: str) -> bool:
    if not isinstance(value, bool):
        raise invalid(name)
    return value


def as_text(value: Json, name: str, longest: int = 10_000) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise invalid(name)
    return value


def as_list(value: Json, name: str, shortest: int = 0, longest: int = LARGEST) -> Sequence[Json]:
    if not isinstance(value, list | tuple) or not shortest <= len(value) <= longest:
        raise invalid(name)
    return value


def as_object(value: Json, name: str) -> JsonObject:
    if not isinstance(value, dict):
        raise invalid(name)
    return value


def as_member(value: Json, name: str, choices: type[E]) -> E:
    """The member of an enum that has this value."""
    for member in choices:
        if type(member.value) is type(value) and member.value == value:
            return member
    raise invalid(name)
