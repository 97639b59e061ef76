"""Playing a game at random, to find what would break its saves, undo and links."""

import gc
import inspect
import random
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import chdir, contextmanager, nullcontext, suppress
from dataclasses import replace
from enum import Enum
from itertools import product
from traceback import walk_stack, walk_tb
from types import FrameType, ModuleType, NoneType
from typing import Any

from teabreak.core.dice import Dice
from teabreak.core.fields import DataError, dump_json, parse_json
from teabreak.core.record import Record
from teabreak.engine.game import IllegalMoveError
from teabreak.kit.about import folded
from teabreak.kit.drawing import Scene, button_moves, offered_moves
from teabreak.kit.game import Game
from teabreak.kit.inputs import POINTER_STEPS, Input, Point, Press, Release, Wait, move_to_json
from teabreak.kit.loading import UnusableGameError, folder_of, modules_in, require_usable
from teabreak.kit.mistakes import Fault, Names, place_of, place_of_method
from teabreak.kit.round import KitRound, rules_of

CLOCKS = {
    *("time", "monotonic", "perf_counter", "process_time"),
    *("time_ns", "monotonic_ns", "perf_counter_ns", "process_time_ns"),
    *("localtime", "gmtime", "datetime.now", "datetime.utcnow", "datetime.today", "date.today"),
}
_FORBIDDEN = {*CLOCKS, "Random.random", "Random.getrandbits", "urandom", "sin", "cos"}
_SHARED_RANDOM = random.random.__self__  # type: ignore[attr-defined]
_LIBRARIES = {*sys.stdlib_module_names, "teabreak", "numpy"}
_UNCHANGING = (int, str, bytes, NoneType, Enum, type, ModuleType)
_DEPTH = 16  # Squares that know their neighbours would otherwise lead on past Python's limit.
_ADVICE = "Take chance only from the dice, keep all state on self, and set it up in deal()."


class CheckError(AssertionError):
    """The game has a fault. The message says what it is and how to mend it."""


def check(game: type[Game], *, rounds: int = 5, moves: int = 100) -> None:
    """Play ``rounds`` random rounds of each preset, of up to ``moves`` moves each.

    Raises ``CheckError`` if the game uses ``random``, the clock or ``math.sin``, changes in
    ``show``, does not replay, leaves the player with no move, raises an exception, or has a wrong
    colour, key, file or score. The rounds are the same at every run.
    """
    try:
        require_usable(game)
    except UnusableGameError as error:
        raise CheckError(str(error)) from None
    folder = folder_of(game)

    def has_file(name: str) -> bool:
        found = [folder]
        for part in folded(name).split("/"):
            inside = (each for parent in found if parent.is_dir() for each in parent.iterdir())
            found = [each for each in inside if folded(each.name) == part]
        return bool(found) or "." not in name  # Only the command knows the built-in sounds.

    with chdir(folder):
        for fault in Checker(game, has_file).faults(rounds, moves):
            raise CheckError(fault.told(game.title)) from fault.cause


class Checker:
    """``twin`` is the same game from another import, as at a player's next visit."""

    def __init__(
        self,
        game: type[Game],
        has_file: Callable[[str], bool],
        twin: type[Game] | None = None,
        has_time: Callable[[], bool] = lambda: True,
    ) -> None:
        self._game, self._twin, self._has_time = game, twin, has_time
        self._rules = rules_of(game)
        self._names = Names(game, modules_in(game), has_file)

    def faults(self, rounds: int = 5, moves: int = 100) -> Iterator[Fault]:
        """The same fault may come more than once."""
        yield from self._names.in_source()
        for number, preset in product(range(rounds), self._rules.presets or [""]):
            self._has_started = False
            try:
                yield from self._in_round(preset, Dice(number), moves)
            except Exception as error:
                is_lacking = isinstance(error, OSError | ImportError | UnicodeError)
                is_lacking |= type(error) is LookupError  # an encoding
                frames = reversed(list(walk_tb(error.__traceback__)))
                text = f"raised {type(error).__name__}: {error}"
                yield Fault(
                    text, _authors_place(frames), is_lacking or not self._has_started, error
                )
            if not self._has_time():
                return

    def _in_round(self, preset: str, dice: Dice, moves: int) -> Iterator[Fault]:
        with watching() as calls:
            played = self._rules.deal(dice, preset)
        yield from calls
        dealt = _described(played.state)
        for number in range(moves):
            yield from self._in_show(played.state, is_watched=number % 10 == 0)  # Watching is slow.
            yield from self._names.in_play(played.shown, played.sounds)
            self._has_started = True
            if played.is_over or (number and not self._has_time()):
                break
            inputs = dice.shuffled(_possible_inputs(played, dice))
            was_whole = played.state.score == played.score
            with watching() as calls:
                has_moved = _play_one_of(played, inputs, dice)
            yield from calls
            if was_whole and played.state.score != played.score:
                text = f"has a score of {played.state.score!r}, which is not a whole number."
                yield Fault(text, _place_of_broken_score(played))
            if not has_moved:
                yield Fault("leaves the player with no move. Set outcome when the round is over.")
                break
        yield from self._in_replay(played, dealt)

    def _in_show(self, state: Game, *, is_watched: bool) -> Iterator[Fault]:
        before, place = _described(state), place_of_method(self._game, "show")
        with watching() if is_watched else nullcontext(list[Fault]()) as calls:
            first = state.show(), state.figures()
        yield from calls
        if change := _difference(before, _described(state)):
            text = f"changes {change} in show() or figures(). Change it in play() or tick()."
            yield Fault(text, place, is_grave=True)
        elif first != (again := (state.show(), state.figures())) and _frozen(first) != _frozen(
            again
        ):
            yield Fault(
                "changes in show(): it showed something else when it was asked again.", place
            )

    def _in_replay(self, played: KitRound, dealt: Mapping[str, object]) -> Iterator[Fault]:
        def grave(text: str, method: str) -> Fault:
            return Fault(f"{text}. {_ADVICE}", place_of_method(self._game, method), is_grave=True)

        if change := _difference(dealt, _described(played.restart().state)):
            yield grave(f"is not deterministic: the same dice dealt a different {change}", "deal")
            return
        record = Record.from_json(parse_json(dump_json(played.record.to_json())))
        try:
            again = self._rules.replay(replace(record, digest=""))
        except DataError:
            yield grave("does not replay: a move was refused the second time", "play")
            return
        if change := _difference(_described(played.state), _described(again.state)):
            yield grave(f"does not replay: the same moves gave a different {change}", "play")
            return
        if _frozen(played.shown) != _frozen(again.shown):
            yield Fault(f"does not replay: the same moves showed something else. {_ADVICE}")
        if self._twin:
            try:
                rules_of(self._twin).replay(record)
            except DataError:
                yield grave(
                    "is not deterministic: it differs each time that it is imported", "deal"
                )


def _possible_inputs(played: KitRound, dice: Dice) -> list[Input]:
    if played.awaits_reply:
        return [played.think()]  # It is recorded, so it may use chance and the clock.
    shown = played.shown
    place = Point(dice.below(POINTER_STEPS + 1), dice.below(POINTER_STEPS + 1))
    pressed, offered = (
        [*played.GAME.keys.values(), *button_moves(shown)],
        tuple(offered_moves(shown)),
    )
    move_to_json(offered)
    at = place if isinstance(shown, Scene) else None
    inputs: list[Input] = [Press(move) for move in pressed]
    inputs += [Press(move, at) for move in offered if move not in pressed]
    if played.ticks_per_second:
        inputs += [*map(Release, pressed), place, Wait(1)]
    return inputs


def _play_one_of(played: KitRound, inputs: list[Input], dice: Dice) -> bool:
    for given in inputs:
        with suppress(IllegalMoveError):
            played.apply(given)
            break
    else:
        return False
    if played.ticks_per_second:
        played.advance(1 + dice.below(1 + played.ticks_per_second // 3))
    return True


def _place_of_broken_score(played: KitRound) -> str:
    """Play the round again, to see which line does it."""
    places = []

    def set_attribute(state: Game, name: str, value: Any) -> None:
        if name == "score" and value != int(value):
            places.append(_authors_place(walk_stack(inspect.currentframe())))
        object.__setattr__(state, name, value)

    with suppress(DataError):
        watched = type("Watched", (played.GAME,), {"__setattr__": set_attribute})
        rules_of(watched).replay(played.record)
    return places[0] if places else ""


@contextmanager
def watching(forbidden: set[str] = _FORBIDDEN) -> Iterator[list[Fault]]:
    """Collect the forbidden calls, since two runs in one second may well read the same time."""
    faults: dict[str, Fault] = {}

    def watch(frame: FrameType, event: str, called: Any) -> None:
        if event == "c_call" and (name := called.__qualname__) in forbidden and name not in faults:
            is_seeded = name.startswith("Random.") and called.__self__ is not _SHARED_RANDOM
            frames = list(walk_stack(frame))
            if not is_seeded and (place := _authors_place(frames)):
                is_drawing = any(each.f_code.co_name in ("show", "figures") for each, _ in frames)
                if not (is_drawing and name in ("sin", "cos")):
                    faults[name] = Fault(_about_call(name), place, is_grave=not is_drawing)

    found: list[Fault] = []
    profiler, was_collecting = sys.getprofile(), gc.isenabled()
    gc.disable()  # A collection runs other libraries' callbacks, and some of those read the clock.
    sys.setprofile(watch)
    try:
        yield found
    finally:
        sys.setprofile(profiler)
        if was_collecting:
            gc.enable()
    found += faults.values()


def _about_call(name: str) -> str:
    if name in CLOCKS:
        return f"is not deterministic: it read the clock, with {name}(). Count moves or ticks."
    if name in ("sin", "cos"):
        return f"uses math.{name}, which can differ between devices. Use the kit's {name}."
    return "is not deterministic: it used random. Roll the dice that deal() is given."


def _authors_place(frames: Iterable[tuple[FrameType, int]]) -> str:
    """The author's line that is nearest to a call, unless a library made it for its own ends."""
    for frame, line in frames:
        module = getattr(frame.f_globals.get("__spec__"), "name", "__main__")
        package = module.partition(".")[0]
        if package in ("importlib", "logging") or frame.f_code.co_name == "_in_round":
            break
        if package not in _LIBRARIES:
            return place_of(frame.f_code.co_filename, line)
    return ""


def _described(state: Game) -> dict[str, object]:
    return {name: _frozen(value, state) for name, value in vars(state).items()}


def _difference(one: Mapping[str, object], other: Mapping[str, object]) -> str | None:
    names = (name for name in {**one, **other} if one.get(name, ...) != other.get(name, ...))
    return next((f"self.{name}" for name in names), None)


def _frozen(whole: object, owner: Game | None = None) -> object:
    """A summary that is equal to another if both hold the same, even of objects with no ``==``."""
    known: dict[tuple[int, int], tuple[object, int]] = {}  # It keeps each id in use.

    def summary(value: object, depth: int) -> object:
        if isinstance(value, _UNCHANGING):
            return value
        if isinstance(value, float | complex):
            return repr(value)  # NaN is not equal to itself.
        if value is owner or not depth:
            return ...
        if (key := (id(value), depth)) not in known:
            known[key] = value, hash(repr(contents(value, depth - 1)))
        return known[key][1]

    def contents(value: object, depth: int) -> object:
        if isinstance(value, tuple | list | deque):
            return [each if type(each) is int else summary(each, depth) for each in value]
        if isinstance(value, set | frozenset):
            return sorted(repr(summary(each, depth)) for each in value)
        if isinstance(value, Mapping):
            return contents([*value.keys(), *value.values()], depth)
        if callable(value):
            return getattr(value, "__qualname__", None)
        try:
            kept = value.__reduce_ex__(2)[1:3]  # what pickle would keep of it
        except TypeError:
            return type(value)
        return [
            contents(each, depth) if isinstance(each, dict) else summary(each, depth)
            for each in kept
        ]

    return summary(whole, _DEPTH)
