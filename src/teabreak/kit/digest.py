"""A short account of where a round stands, by which a record shows that it now leads elsewhere.

It has one mark for the score and outcome, and then one for the value of each attribute. Names are
left out, so an attribute may be renamed, added or removed. Stored records hold these marks, so the
way that they are made must never change.
"""

import re
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Set
from enum import Enum
from numbers import Complex, Integral, Real
from os import PathLike
from types import ModuleType
from typing import Any
from zlib import crc32

from teabreak.kit.game import Game

_MARK = 4  # characters
_DEPTH = 10  # A limit also ends cycles, in a way that does not depend on the order of a set.
_LEFT_OUT = ("score", "outcome", "held", "pointer", "message", "_sounds")
_COLOUR = re.compile(r"#([0-9a-f]{3,4}){1,2}|(rgb|hsl)a?\(.*\)", re.IGNORECASE)


def digest_of(state: Game) -> str:
    values = [
        value
        for name, value in vars(state).items()
        if not (name in _LEFT_OUT or name.startswith("_kit_"))
    ]
    first, *rest = map(_mark, [(int(state.score), state.outcome), *values])
    return first + "".join(sorted(rest))


def agree(old: str, new: str) -> bool:
    """Whether the score and outcome are the same, and no value has been replaced by another."""
    before, after = (Counter(re.findall("." * _MARK, each[_MARK:])) for each in (old, new))
    return old[:_MARK] == new[:_MARK] and (before <= after or after <= before)


def _mark(whole: object) -> str:
    """The same on any Python: unordered things are sorted, and a float's last bits are dropped."""
    known: dict[tuple[int, int, bool], tuple[object, str]] = {}  # It keeps each id in use.
    colours: dict[str, int] = {}  # Only which of them are alike counts.

    def text(value: Any, depth: int, is_ordered: bool) -> str:
        if type(value) is int:
            return hex(value)
        if isinstance(value, Enum):
            return text(value.value, depth, is_ordered)
        if isinstance(value, str):
            if _COLOUR.fullmatch(value):
                return f"#{colours.setdefault(value, len(colours))}" if is_ordered else "#"
            return f"'{value}'"
        if isinstance(value, Integral):
            return hex(int(value))
        if isinstance(value, Real):
            number = round(float(value), 4)
            return hex(int(number)) if number.is_integer() else f"{number:.7g}"
        is_no_data = isinstance(value, Game | ModuleType | PathLike | Iterator) or callable(value)
        if value is None or is_no_data or not depth:
            return "-"
        key = id(value), depth, is_ordered
        if key not in known:
            parts, has_order = _parts(value)
            texts = [text(part, depth - 1, is_ordered and has_order) for part in parts]
            known[key] = value, f"[{_checksum(','.join(texts if has_order else sorted(texts)))}]"
        return known[key][1]

    return _checksum(text(whole, _DEPTH, True))[:_MARK]


def _parts(value: Any) -> tuple[list[object], bool]:
    """What a value holds, and whether the order of those counts."""
    if isinstance(value, list | tuple | deque | bytes | bytearray):
        return list(value), True
    if isinstance(value, Set | Mapping):
        return list(value.items() if isinstance(value, Mapping) else value), False
    if isinstance(value, Complex):
        return [value.real, value.imag], True
    if hasattr(value, "tolist"):  # an array
        return [value.tolist()], True
    slots = (getattr(kind, "__slots__", ()) for kind in type(value).__mro__)
    names = {name for each in slots for name in ([each] if isinstance(each, str) else each)}
    names = {*names, *getattr(value, "__dict__", ())} - {"__dict__", "__weakref__"}
    return [getattr(value, name, None) for name in names], False


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
