"""Dataclasses to and from JSON, checked against the types of their fields."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from teabreak.core.fields import (
    Json,
    JsonObject,
    as_bool,
    as_int,
    as_list,
    as_member,
    as_number,
    as_object,
    as_text,
    invalid,
)

T = TypeVar("T")

_Reader = Callable[[Json, str], Any]

_LONGEST_TEXT = 1_000_000
_PLAIN: dict[object, _Reader] = {
    bool: as_bool,
    int: as_int,
    float: as_number,
    str: lambda value, name: as_text(value, name, _LONGEST_TEXT),
}


@dataclass(frozen=True)
class Stored:
    """Given as ``Annotated[kind, Stored(…)]``, for a field whose JSON is not the usual."""

    read: _Reader | None = None  # is given the JSON and the field's key, and checks it
    write: Callable[[Any], Json] | None = None
    key: str = ""  # in place of the field's name
    omit_empty: bool = False
    inline: bool = False  # a dataclass whose keys stand beside those of its owner


NOT_STORED = Stored()


def whole_number(low: int, high: int) -> Stored:
    return Stored(lambda value, name: as_int(value, name, low, high))


def to_json(value: Any) -> Json:
    """A dataclass as an object with a key for each field. Mappings are taken to be JSON."""
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    if isinstance(value, Enum):
        return cast("Json", value.value)
    if is_dataclass(value):
        return to_object(value)
    return cast("Json", value)


def to_object(instance: Any) -> JsonObject:
    """``to_json`` of a dataclass."""
    written: dict[str, Json] = {}
    for name, form in _forms(instance.__class__).items():
        value = (form.write or to_json)(getattr(instance, name))
        if form.inline:
            written |= cast("JsonObject", value)
        elif value or not form.omit_empty:
            written[form.key or name] = value
    return written


def from_json(kind: type[T], value: Json) -> T:
    """Read what ``to_json`` gave. Anything else raises ``DataError``, which names the field.

    A field with a default may be missing, so adding one needs no migration.
    """
    return cast("T", _reader(cast("Any", kind))(value, kind.__name__.lower()))


@cache
def _forms(kind: Any) -> dict[str, Stored]:
    usual = (Stored(),)
    forms = {each.name: getattr(each.type, "__metadata__", usual)[0] for each in fields(kind)}
    return {name: form for name, form in forms.items() if form is not NOT_STORED}


@cache
def _reader(kind: Any) -> _Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if origin is Annotated:
        return arguments[1].read or _reader(arguments[0])
    if origin is Mapping:
        return _mapping_reader(arguments[1])
    if origin is tuple:
        return _tuple_reader(arguments)
    if origin is Literal:
        return lambda value, name: value if value in arguments else _refuse(name)
    if origin in (Union, UnionType):
        (read,) = (_reader(each) for each in arguments if each is not NoneType)
        return lambda value, name: None if value is None else read(value, name)
    if is_dataclass(kind):
        return _dataclass_reader(kind)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return lambda value, name: as_member(value, name, kind)
    return lambda value, name: value  # any JSON


def _mapping_reader(kind: Any) -> _Reader:
    if kind not in _PLAIN:
        return as_object
    read = _PLAIN[kind]
    return lambda value, name: {
        key: read(item, name) for key, item in as_object(value, name).items()
    }


def _tuple_reader(kinds: tuple[Any, ...]) -> _Reader:
    if kinds[-1] is Ellipsis:
        read = _reader(kinds[0])
        return lambda value, name: tuple(read(item, name) for item in as_list(value, name))
    readers, count = [_reader(kind) for kind in kinds], len(kinds)
    return lambda value, name: tuple(
        read(item, name)
        for read, item in zip(readers, as_list(value, name, count, count), strict=True)
    )


def _dataclass_reader(kind: Any) -> _Reader:
    required = {
        each.name for each in fields(kind) if each.default is each.default_factory is MISSING
    }
    readers = {each.name: _reader(cast("Any", each.type)) for each in fields(kind)}
    forms = _forms(kind)

    def read_fields(value: Json, name: str) -> Any:
        found = as_object(value, name)
        values = {}
        for field, form in forms.items():
            key = form.key or field
            if key in found or field in required:
                values[field] = readers[field](found if form.inline else found.get(key), key)
        return kind(**values)

    return read_fields


def _refuse(name: str) -> None:
    raise invalid(name)
