"""Plays a record frame by frame, with the engine's own replay, on CPython and on Pyodide alike."""

import hashlib
import json
from collections import deque
from enum import Enum
from importlib import import_module

from teabreak import Record
from teabreak.engine.replay import Replay


def watched(game, rate):
    replay = Replay(game.script)
    while not replay.is_finished:
        replay.advance(1 / rate)
    return replay.game


def exactly(value):
    """Everything inside a value, down to the last bit of each float."""
    if isinstance(value, float):
        return value.hex()
    if value is None or isinstance(value, int | str | bytes | Enum):
        return repr(value)
    if isinstance(value, dict):
        return exactly(list(value.items()))
    if isinstance(value, set | frozenset):
        return exactly(sorted(value))
    if isinstance(value, list | tuple | deque):
        return [exactly(item) for item in value]
    names = getattr(value, "__slots__", None) or sorted(vars(value))
    return [exactly(getattr(value, name)) for name in names]


def endings(record_text):
    record = Record.from_json(json.loads(record_text))
    recorded = import_module(f"teabreak.games.{record.game}").Round.replay(record)
    state = hashlib.sha256(repr(exactly(recorded)).encode()).hexdigest()
    game = import_module(f"teabreak.games.{record.game}.listing").LISTING.replay(record)
    rounds = [recorded, *(watched(game, rate) for rate in (30, 60, 144))]
    # A replay makes the moves, but does not ask for the hints.
    moves = ([given for given in each.record.inputs if given != "hint"] for each in rounds)
    outcomes = [
        [each.is_over, each.status.score if hasattr(each, "status") else each.score, made]
        for each, made in zip(rounds, moves, strict=True)
    ]
    return json.dumps({"state": state, "outcomes": outcomes})
