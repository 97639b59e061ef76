"""An author's game as the engine sees it: a seed, a preset and the inputs so far."""

import pickle
import time
from collections import deque
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, ClassVar, Self, get_args

from teabreak.core import effort
from teabreak.core.dice import Dice
from teabreak.core.fields import JsonObject, as_int, as_text
from teabreak.core.record import Record
from teabreak.core.scores import Outcome
from teabreak.core.translation import N_, _
from teabreak.engine import game as engine
from teabreak.engine.game import Figure, IllegalMoveError, OtherRulesError, Status, Step
from teabreak.engine.goals import Goals
from teabreak.engine.listing import Listing, Mode
from teabreak.kit.digest import agree, digest_of
from teabreak.kit.drawing import Grid, Scene, button_moves, offered_moves
from teabreak.kit.game import Game, Levels, Summary
from teabreak.kit.inputs import (
    POINTER_STEPS,
    Input,
    Move,
    Point,
    Press,
    Release,
    Reply,
    Wait,
    input_from_json,
    input_to_json,
    move_to_json,
)

SEEDS = 2**48
# A round ends at these limits, which bound the size of its record.
MOST_MOVES = 20_000
MOST_REAL_TIME_INPUTS = 200_000
MOST_SECONDS = 3600
MOST_SOUNDS_AT_ONCE = 4


class KitRound(engine.Game[Input]):
    """``rules_of`` makes the subclass for a game. ``state`` is the author's own object."""

    id: ClassVar[str]
    presets: ClassVar[Mapping[str, str]]
    GAME: ClassVar[type[Game]]
    # An exception in the author's code as it replays a record: a player is told that the round
    # does not fit, and can go on to another, while the author needs to see the exception.
    HIDES_FAULTS: ClassVar[bool]

    def __init__(self, seed: int, preset: str) -> None:
        self.seed = seed
        self.preset = preset  # its name
        self.inputs: list[Input] = []
        self.sounds: deque[str] = deque(maxlen=MOST_SOUNDS_AT_ONCE)  # the latest
        self.sounds_asked = 0  # so far, so that a view can tell which are new
        self.refusal = ""  # why the game refused the last move, in its own words
        self._undone: list[list[Input]] = []  # what each undo took back
        self._shown: Grid | Scene | None = None
        self._size: tuple[float, float] | None = None  # of the scene, for the pointer
        self._tapped_sizes: dict[int, tuple[float, float] | None] = {}  # so that undo draws nothing
        self._rebuild()

    @classmethod
    def deal(cls, dice: Dice, preset: str | None) -> Self:
        return cls(dice.below(SEEDS), preset or "")

    @classmethod
    def replay(cls, record: Record) -> Self:
        record.require_game(cls.id)
        version = as_int(record.setup.get("version"), "version")
        preset = as_text(record.setup.get("preset"), "preset")
        if version != cls.GAME.version:
            message = _("That round is from version {old} of this game. This is version {new}.")
            raise OtherRulesError(message.format(old=version, new=cls.GAME.version))
        misfit = _misfit()
        if preset not in (cls.presets or [""]) or len(record.inputs) > cls._most_inputs():
            raise misfit
        seed = as_int(record.setup.get("seed"), "seed", 0, SEEDS)
        inputs = [input_from_json(each) for each in record.inputs]
        if sum(each.ticks for each in inputs if isinstance(each, Wait)) > cls._most_ticks():
            raise misfit
        try:
            played = cls(seed, preset)
            for given in inputs:
                effort.check_time(time.perf_counter)
                played._take(played._as_offered(given))
        except effort.TooCostlyError:
            raise
        except Exception as error:
            if cls.HIDES_FAULTS or isinstance(error, IllegalMoveError):
                raise misfit from error
            raise
        if record.digest and not agree(record.digest, digest_of(played.state)):
            raise misfit
        return played

    def confirm(self, score: int, outcome: Outcome | None) -> None:
        """This is all that tells of a change in a record that has no digest."""
        if (self.score, self.status.outcome) != (score, outcome):
            raise _misfit()

    @classmethod
    def daily_preset(cls, day: date) -> str:
        """The first, unless they are levels, which take turns."""
        names = list(cls.presets) or [""]
        return names[day.toordinal() % len(names) if isinstance(cls.GAME.presets, Levels) else 0]

    @classmethod
    def category_of(cls, preset: str) -> str:
        """Each version of the rules has its own bests."""
        version = cls.GAME.version
        return preset if version == 1 else f"{preset} v{version}".strip()

    @property
    def record(self) -> Record:
        setup: JsonObject = {
            "version": self.GAME.version,
            "preset": self.preset,
            "seed": self.seed,
        }
        digest = "" if self._is_midway else digest_of(self.state)
        return Record(self.id, setup, tuple(map(input_to_json, self.inputs)), digest)

    @property
    def status(self) -> Status:
        has_moved = any(not isinstance(given, Wait | Reply) for given in self.inputs)
        summary = self.summary
        label = (self.preset,) if self.preset else ()
        return Status(
            score=self.score,
            is_played=has_moved or self.can_redo,
            outcome=(self.state.outcome or "over") if self.is_over else None,
            category=self.category_of(self.preset),
            label=(N_("Level"), *label) if isinstance(self.GAME.presets, Levels) else label,
            is_ranked=summary.is_ranked and not self._is_score_void,
            is_lower_better=self.GAME.lower_is_better is True,
            stars=self._stars,
            picture=summary.share,
        )

    @property
    def goals(self) -> Goals | None:
        marks = self.state._kit_goals
        if marks is None or self._is_score_void or self.summary.stars is not None:
            return None
        label = _(self.score_label).replace("{", "{{").replace("}", "}}")
        sign = "≤ " if self.GAME.lower_is_better else ""
        return Goals(marks, self.score, f"{label} {sign}{{goal}}")

    @property
    def _stars(self) -> int | None:
        """A game that gives neither stars nor goals has none: its round is only ticked off."""
        if self.summary.stars is not None or not (self.state._kit_goals and self.is_over):
            return self.summary.stars
        return goals.stars if (goals := self.goals) else 0

    @property
    def is_shareable(self) -> bool:
        return not self._is_score_void

    @property
    def _is_score_void(self) -> bool:
        """Few moves are no feat in a round that was lost, or cut short."""
        is_given_up = self.is_over and self.state.outcome in ("lost", None)
        return self.GAME.lower_is_better is True and is_given_up

    @property
    def summary(self) -> Summary:
        return self.state._kit_summary if self.state.outcome else Summary()

    @property
    def score_label(self) -> str:
        """An older game may have a method of this name."""
        label = self.GAME.score_label
        return label if isinstance(label, str) else N_("Score")

    @property
    def score(self) -> int:
        return int(self.state.score)

    @property
    def is_over(self) -> bool:
        is_at_limit = (
            len(self.inputs) >= self._most_inputs() or 0 < self._most_ticks() <= self.ticks
        )
        return self.state.outcome is not None or is_at_limit

    @property
    def is_waiting(self) -> bool:
        """Time does not run until the player's first input."""
        return self.ticks_per_second > 0 and not (self.inputs or self.is_over)

    @property
    def resumes_paused(self) -> bool:
        return self.ticks_per_second > 0 and not self.is_waiting

    @property
    def shown(self) -> Grid | Scene:
        """The same object for as long as the round does not change."""
        if self._shown is None:
            shown = self.state.show()
            if not isinstance(shown, Grid | Scene):
                raise TypeError(f"show() must return a Grid or a Scene, not {shown!r}")
            self._shown = shown
        return self._shown

    def figures(self) -> Mapping[str, Figure]:
        figures = {"score": Figure(self.score_label, self.score)}
        for label, value in self.state.figures().items():
            figure = Figure(label, 0, value) if isinstance(value, str) else Figure(label, value)
            figures[label.lower().replace(" ", "-")] = figure
        return figures

    def apply(self, move: Input) -> None:
        self.refusal = ""
        if isinstance(move, Press) and self.awaits_reply:
            raise IllegalMoveError("it is the computer's turn")
        given = self._as_offered(move)
        pointer = self.state.pointer
        before = self._pickled() if isinstance(given, Press | Reply) else None
        try:
            self._take(given)
        except IllegalMoveError as error:
            self.state.pointer = pointer
            self._go_back_to(before)
            self.refusal = str(error)
            raise
        self._undone.clear()

    @property
    def awaits_reply(self) -> bool:
        return not self.is_over and self.shown.reply is not None

    def think(self) -> Reply:
        """Ask the game for the computer's move. Whatever it changes as it thinks is put back."""
        before, reply = self._pickled(), self.shown.reply
        if reply is None:
            raise IllegalMoveError("it is the player's turn")
        move = reply()
        self._go_back_to(before)
        try:
            return Reply(self._offered(move))
        except IllegalMoveError:
            raise ValueError(f"reply returned {move!r}, which show() does not offer") from None

    def advance(self, ticks: int) -> None:
        if not (self.is_waiting or self.is_over):
            self._take(Wait(ticks))

    def script(self) -> tuple[Self, Sequence[Step[Input]]]:
        steps: list[Step[Input]] = [Step(0, Wait(0))] if self.ticks_per_second else []
        steps += [
            Step(each.ticks) if isinstance(each, Wait) else Step(0, each) for each in self.inputs
        ]
        return self.restart(), steps

    def restart(self) -> Self:
        return type(self)(self.seed, self.preset)

    @property
    def can_undo(self) -> bool:
        return self.has_undo and bool(self._undo_points)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalMoveError("there is nothing to undo")
        point = self._undo_points[-1]
        self._undone.append(self.inputs[point:])
        del self.inputs[point:]
        self._rebuild()

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMoveError("there is nothing to redo")
        for given in self._undone.pop():
            self._take(given)

    def _as_offered(self, given: Input) -> Input:
        """The input with the game's own object for its move, or else ``IllegalMoveError``."""
        if self.is_over:
            raise IllegalMoveError("the round is over")
        match given:
            case Press(move, at) if at is None or isinstance(self.shown, Scene):
                return Press(self._offered(move), at)
            case Reply(move) if self.awaits_reply:
                return Reply(self._offered(move))
            case Release(move) if move in self.state.held:
                return given
            case Point() if self.GAME.follows_pointer and self.resumes_paused:
                return given
            case Wait() if self.ticks_per_second:
                return given
        raise IllegalMoveError(f"the game does not take {given}")

    def _offered(self, move: Move) -> Move:
        for each in self.GAME.keys.values():  # first, since they need no drawing
            if each == move:
                return each
        for each in offered_moves(self.shown):
            if each == move:
                return each
        raise IllegalMoveError(f"the game does not offer {move!r}")

    def _take(self, given: Input) -> None:
        """Apply an input and record it. Waits in a row are joined, and so are pointer moves."""
        if isinstance(given, Press | Reply):
            move_to_json(given.move)  # so that a move which no record can hold is never played
        before = self.ticks
        self._tapped_sizes.pop(len(self.inputs), None)
        self._apply(given, len(self.inputs))
        last = self.inputs[-1] if self.inputs else None
        if isinstance(given, Wait):
            given = Wait(self.ticks - before + (last.ticks if isinstance(last, Wait) else 0))
        if isinstance(given, Wait | Point) and type(last) is type(given):
            self.inputs.pop()
        self.inputs.append(given)

    def _apply(self, given: Input, number: int) -> None:
        state, self._is_midway = self.state, True  # and it stays so if the game's code fails
        match given:
            case Press(move, at):
                if at is not None:
                    self._size = self._tapped_sizes.get(number)
                    self._point_at(at)
                    self._tapped_sizes[number] = self._size
                is_held = at is None and self._can_be_held(move)
                state.play(move)
                if is_held:
                    state.held |= {move}
                if not state._kit_skips_undo:
                    self._undo_points.append(number)
            case Reply(move):
                state.play(move)
            case Release(move):
                state.held -= {move}
            case Point():
                self._point_at(given)
            case Wait(ticks):
                end = min(self.ticks + ticks, self._most_ticks())
                while self.ticks < end and state.outcome is None:
                    effort.check_time(time.perf_counter)
                    state.tick()
                    self.ticks += 1
        self._read_state()

    def _can_be_held(self, move: Move) -> bool:
        return self.ticks_per_second > 0 and (
            move in self.GAME.keys.values() or move in button_moves(self.shown)
        )

    def _point_at(self, point: Point) -> None:
        """The size is remembered, since a scene drawn for each movement would slow a replay."""
        if self._size is None and isinstance(scene := self.shown, Scene):
            self._size = scene.width, scene.height
        if self._size:
            width, height = self._size
            self.state.pointer = width * point.x / POINTER_STEPS, height * point.y / POINTER_STEPS

    def _read_state(self) -> None:
        state, self._shown, self._is_midway = self.state, None, False
        if (outcome := state.outcome) is not None and outcome not in get_args(Outcome):
            state.outcome = None  # or it would be saved
            raise ValueError(f'outcome must be "won", "lost" or "over", not {outcome!r}')
        self.sounds.extend(state._sounds)
        self.sounds_asked += len(state._sounds)
        state._sounds, state._kit_skips_undo = (), False

    def _rebuild(self) -> None:
        """Deal again and apply the inputs, which are known to be allowed."""
        self.state, sounds_asked = self.GAME(), self.sounds_asked
        self.ticks = 0
        self._size = None
        self._undo_points: list[int] = []  # how many inputs each undo would leave
        self.state.pointer = self.state.pointer  # its own, so that putting it back changes nothing
        self.state.deal(Dice(self.seed), self.GAME.presets.get(self.preset))
        self._read_state()
        for number, given in enumerate(self.inputs):
            self._apply(given, number)
        self.sounds_asked = sounds_asked

    def _go_back_to(self, pickled: bytes | None) -> None:
        """Most games have changed nothing, and then need no replay."""
        self._is_midway = False
        if pickled is None or pickled != self._pickled():
            self._rebuild()

    def _pickled(self) -> bytes | None:
        """Only ever compared. A copy would not do to go back to: its sets may change order."""
        try:
            return pickle.dumps(vars(self.state))
        except (pickle.PickleError, TypeError, AttributeError, RecursionError):
            return None

    @classmethod
    def _most_inputs(cls) -> int:
        return MOST_REAL_TIME_INPUTS if cls.ticks_per_second else MOST_MOVES

    @classmethod
    def _most_ticks(cls) -> int:
        return MOST_SECONDS * cls.ticks_per_second


def _misfit() -> OtherRulesError:
    return OtherRulesError(
        _("This game has changed since that round was played. Its result, if any, still stands.")
    )


def rules_of(game: type[Game], *, hides_faults: bool = False) -> type[KitRound]:
    """The engine's presets are the names of the author's."""
    attributes: dict[str, Any] = {
        "GAME": game,
        "HIDES_FAULTS": hides_faults,
        "id": game.id,
        "presets": {name: name for name in game.presets},
        "has_undo": game.has_undo and not game.ticks_per_second,
        "ticks_per_second": game.ticks_per_second,
        "saves_each_move": not game.ticks_per_second,
    }
    return type(f"{game.__name__}Round", (KitRound,), attributes)


def listing_of(rules: type[KitRound]) -> Listing[KitRound]:
    return Listing(
        rules.id, {"": Mode(rules.GAME.title, rules, "teabreak.kit.view.kit_view:KitView")}
    )
