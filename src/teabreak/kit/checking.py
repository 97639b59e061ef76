"""Playing a game at random, to find what would break its saves, undo and links."""

import gc
import random
import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from enum import Enum
from types import FrameType, ModuleType, NoneType

from teabreak.core.dice import Dice
from teabreak.core.fields import DataError, dump_json, parse_json
from teabreak.core.record import Record
from teabreak.engine.game import IllegalMoveError
from teabreak.kit.drawing import Scene, offered_moves
from teabreak.kit.game import Game
from teabreak.kit.inputs import POINTER_STEPS, Input, Point, Press, Release, Wait, move_to_json
from teabreak.kit.loading import UnusableGameError, require_usable
from teabreak.kit.round import KitRound, rules_of

_CLOCKS = {
    *("time", "monotonic", "perf_counter", "process_time"),
    *("time_ns", "monotonic_ns", "perf_counter_ns", "process_time_ns"),
    *("localtime", "gmtime", "datetime.now", "datetime.utcnow", "datetime.today", "date.today"),
}
_UNCHANGING = (int, str, bytes, NoneType, Enum, type, ModuleType)
_ADVICE = "Take chance only from the dice, keep all state on self, and set it up in deal()."


class CheckError(AssertionError):
    """The game has a fault. The message says what it is and how to mend it."""


def check(game: type[Game], *, rounds: int = 5, moves: int = 100) -> None:
    """Play ``rounds`` random rounds of each preset, of up to ``moves`` moves each.

    Raises ``CheckError`` if the game uses ``random`` or the clock, changes in ``show``, does not
    replay, leaves the player with no move, or raises an exception. The rounds are the same at
    every run.
    """
    try:
        require_usable(game)
    except UnusableGameError as error:
        raise CheckError(str(error)) from None
    rules = rules_of(game)
    for preset in rules.presets or [""]:
        for number in range(rounds):
            try:
                _check_round(rules, preset, Dice(number), moves)
            except CheckError as fault:
                raise CheckError(f"{game.title} {fault}") from None
            except Exception as error:
                raise CheckError(f"{game.title} raised {type(error).__name__}: {error}") from error


def _check_round(rules: type[KitRound], preset: str, dice: Dice, moves: int) -> None:
    with _forbidding_chance_and_clocks():
        played = rules.deal(dice, preset)
    dealt = _described(played.state)
    for number in range(moves):
        _check_show(played.state, is_watched=number % 10 == 0)  # Watching is slow.
        if played.is_over:
            break
        inputs = dice.shuffled(_possible_inputs(played, dice))
        with _forbidding_chance_and_clocks():
            _play_one_of(played, inputs, dice)

    if change := _difference(dealt, _described(played.restart().state)):
        raise CheckError(
            f"is not deterministic: the same dice dealt a different {change}. {_ADVICE}"
        )
    try:
        again = rules.replay(Record.from_json(parse_json(dump_json(played.record.to_json()))))
    except DataError:
        raise CheckError(
            f"does not replay: a move was refused the second time. {_ADVICE}"
        ) from None
    if change := _difference(_described(played.state), _described(again.state)):
        raise CheckError(f"does not replay: the same moves gave a different {change}. {_ADVICE}")
    if _frozen(played.shown) != _frozen(again.shown):
        raise CheckError(f"does not replay: the same moves showed something else. {_ADVICE}")


def _check_show(state: Game, *, is_watched: bool) -> None:
    before = _described(state)
    with _forbidding_chance_and_clocks() if is_watched else nullcontext():
        shown, figures = state.show(), state.figures()
    if change := _difference(before, _described(state)):
        raise CheckError(f"changes {change} in show() or figures(). Change it in play() or tick().")
    if (shown, figures) != (state.show(), state.figures()):
        raise CheckError("changes in show(): it showed something else when it was asked again.")


def _possible_inputs(played: KitRound, dice: Dice) -> list[Input]:
    if played.awaits_reply:
        return [played.think()]
    place = Point(dice.below(POINTER_STEPS + 1), dice.below(POINTER_STEPS + 1))
    keys, offered = played.GAME.keys.values(), tuple(offered_moves(played.shown))
    move_to_json(offered)
    inputs: list[Input] = [Press(move) for move in keys]
    inputs += [Press(move, place if isinstance(played.shown, Scene) else None) for move in offered]
    if played.ticks_per_second:
        inputs += [*map(Release, keys), place, Wait(1)]
    return inputs


def _play_one_of(played: KitRound, inputs: list[Input], dice: Dice) -> None:
    for given in inputs:
        with suppress(IllegalMoveError):
            played.apply(given)
            break
    else:
        raise CheckError("leaves the player with no move. Set outcome when the round is over.")
    if played.ticks_per_second:
        played.advance(1 + dice.below(1 + played.ticks_per_second // 3))


@contextmanager
def _forbidding_chance_and_clocks() -> Iterator[None]:
    """Watch the calls, since two runs in one second may well read the same time."""
    clocks: list[str] = []

    def watch(frame: FrameType, event: str, called: Callable[..., object]) -> None:
        if event == "c_call" and called.__qualname__ in _CLOCKS:
            clocks.append(called.__qualname__)

    chance, profiler, was_collecting = random.getstate(), sys.getprofile(), gc.isenabled()
    gc.disable()  # A collection runs other libraries' callbacks, and some of those read the clock.
    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(profiler)
        if was_collecting:
            gc.enable()
    if random.getstate() != chance:
        raise CheckError(
            "is not deterministic: it used random. Roll the dice that deal() is given."
        )
    if clocks:
        raise CheckError(
            f"is not deterministic: it read the clock, with {clocks[0]}(). Count moves or ticks."
        )


def _described(state: Game) -> dict[str, object]:
    return {name: _frozen(value, {id(state): state}) for name, value in vars(state).items()}


def _difference(one: Mapping[str, object], other: Mapping[str, object]) -> str | None:
    names = (name for name in {**one, **other} if one.get(name, ...) != other.get(name, ...))
    return next((f"self.{name}" for name in names), None)


def _frozen(value: object, seen: dict[int, object] | None = None) -> object:
    """A copy that is equal to another if both hold the same, even of objects with no ``==``."""
    if isinstance(value, _UNCHANGING):
        return value
    if isinstance(value, float | complex):
        return repr(value)  # NaN is not equal to itself.
    seen = {} if seen is None else seen
    if isinstance(value, tuple):
        return tuple([each if type(each) is int else _frozen(each, seen) for each in value])
    if isinstance(value, set | frozenset):
        return frozenset(_frozen(each, dict(seen)) for each in value)
    if id(value) in seen:
        return ...
    seen[id(value)] = value
    if isinstance(value, Mapping):
        return _frozen(tuple(value.items()), seen)
    if isinstance(value, list | deque):
        return _frozen(tuple(value), seen)
    if callable(value):
        return getattr(value, "__qualname__", None)
    try:
        return _frozen(value.__reduce_ex__(2)[1:3], seen)  # what pickle would keep of it
    except TypeError:
        return type(value)
