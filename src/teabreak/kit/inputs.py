"""What a player can do in a kit game, and how a record holds each."""

from operator import index
from typing import NamedTuple, SupportsIndex, TypeAlias

from teabreak.core.fields import Json, as_int, as_list, as_object, invalid

Move: TypeAlias = int | str | tuple["Move", ...]

POINTER_STEPS = 1000  # across a scene, and down it


class Point(NamedTuple):
    """The pointer has moved to this place, in steps."""

    x: int
    y: int


class Press(NamedTuple):
    """A move, and where a scene was tapped for it."""

    move: Move
    at: Point | None = None


class Reply(NamedTuple):
    """The computer's move."""

    move: Move


class Release(NamedTuple):
    """The key of this move has gone up."""

    move: Move


class Wait(NamedTuple):
    """Time passes. A wait of no ticks is the Start button."""

    ticks: int


Input: TypeAlias = Point | Press | Reply | Release | Wait


def input_to_json(given: Input) -> Json:
    match given:
        case Point():
            return {"at": list(given)}
        case Reply(move):
            return {"reply": move_to_json(move)}
        case Release(move):
            return {"up": move_to_json(move)}
        case Wait(ticks):
            return {"wait": ticks}
    move_json = move_to_json(given.move)
    return move_json if given.at is None else {"tap": move_json, "at": list(given.at)}


def input_from_json(value: Json) -> Input:
    """Raises ``DataError``."""
    if not isinstance(value, dict):
        return Press(_move_from_json(value))
    match sorted(fields := as_object(value, "move")):
        case ["at"]:
            return _point_from_json(fields["at"])
        case ["at", "tap"]:
            return Press(_move_from_json(fields["tap"]), _point_from_json(fields["at"]))
        case ["reply"]:
            return Reply(_move_from_json(fields["reply"]))
        case ["up"]:
            return Release(_move_from_json(fields["up"]))
        case ["wait"]:
            return Wait(as_int(fields["wait"], "wait", 0))
    raise invalid("move")


def move_to_json(move: object) -> Json:
    """Raises ``TypeError`` for what is no move. Named tuples, enums and NumPy's integers pass."""
    if isinstance(move, tuple):
        return [move_to_json(part) for part in move]
    if type(move) is int or isinstance(move, str):
        return move
    if isinstance(move, SupportsIndex):
        return int(index(move))
    raise TypeError(f"a move is an int, a string or a tuple of those, not {move!r}")


def _move_from_json(value: Json) -> Move:
    if isinstance(value, list):
        return tuple(map(_move_from_json, value))
    if isinstance(value, int | str) and not isinstance(value, bool):
        return value
    raise invalid("move")


def _point_from_json(value: Json) -> Point:
    return Point(*(as_int(each, "at", 0, POINTER_STEPS) for each in as_list(value, "at", 2, 2)))
