"""Chain Reaction as the engine sees it: a round is one level, or a whole Night."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import date
from math import inf
from types import MappingProxyType
from typing import Self

from teabreak.core.dice import Dice
from teabreak.core.record import Record
from teabreak.core.translation import N_
from teabreak.engine.game import Figure, Game, IllegalMoveError, Status, Step
from teabreak.games.chain.field import TICKS_PER_SECOND
from teabreak.games.chain.levels import LEVELS, Level, Mode
from teabreak.games.chain.night.gifts import Gift
from teabreak.games.chain.night.night import NIGHT, PONDS, TICKS_BEFORE_SPARE, Night
from teabreak.games.chain.puzzle import PUZZLES_A_LEVEL, Puzzle
from teabreak.games.chain.round import Round

LEAD_IN_TICKS = 2 * TICKS_PER_SECOND  # that a replay shows before a shot
PICK_TICKS = 3 * TICKS_PER_SECOND  # that a replay takes over a gift
NIGHT_SEEDS = 10**9
MODE_NAMES = {Mode.JOURNEY: N_("Journey"), Mode.EXPERT: N_("Expert")}


@dataclass(frozen=True)
class Skip:
    """A replay's jump over the time that the player spent waiting for a shot."""

    ticks: int


Move = tuple[float, float] | Gift | Skip  # The first is the point of a shot.


class ChainGame(Game[Move]):
    """It deals and restores both kinds of round."""

    id = "chain"
    presets = MappingProxyType({**LEVELS, NIGHT: NIGHT})
    ticks_per_second = TICKS_PER_SECOND
    autosave_seconds = inf  # A record holds only shots and picks, so time adds nothing to it.

    @classmethod
    def deal(cls, dice: Dice, preset: Level | str) -> "ChainGame":
        if not isinstance(preset, Level):
            return NightGame(Night(dice.below(NIGHT_SEEDS)))
        if preset.mode is Mode.EXPERT:
            return LevelGame(Round(Puzzle.of(preset, dice.below(PUZZLES_A_LEVEL)).layout))
        return LevelGame(Round(preset.deal(dice)))

    @classmethod
    def daily(cls, day: date) -> "ChainGame":
        return cls.deal(Dice(f"chain {day.isoformat()}"), NIGHT)

    @classmethod
    def replay(cls, record: Record) -> "ChainGame":
        if record.setup.get("mode") == NIGHT:
            return NightGame(Night.replay(record))
        return LevelGame(Round.replay(record))

    @property
    def resumes_paused(self) -> bool:
        return False


class LevelGame(ChainGame):
    """One attempt at a level of the Journey or of Expert."""

    def __init__(self, attempt: Round) -> None:
        self.attempt = attempt
        self._figures: dict[int, Mapping[str, Figure]] = {}  # by the number burst

    @property
    def level(self) -> Level:
        layout = self.attempt.layout
        return layout.mode.levels[layout.level - 1]

    @property
    def record(self) -> Record:
        return self.attempt.record

    @property
    def status(self) -> Status:
        attempt, level = self.attempt, self.level
        return Status(
            score=attempt.score,
            is_played=attempt.shot is not None,
            outcome=("won" if attempt.is_won else "lost") if attempt.is_over else None,
            category=level.category,
            is_ranked=attempt.is_won,
            label=(MODE_NAMES[level.mode], str(level.number)),
            details={"stars": attempt.stars, "burst": attempt.burst},
        )

    @property
    def is_over(self) -> bool:
        return self.attempt.is_over

    def figures(self) -> Mapping[str, Figure]:
        attempt, layout = self.attempt, self.attempt.layout
        if attempt.burst not in self._figures:
            name = N_("Level") if layout.mode is Mode.JOURNEY else N_("Expert")
            self._figures[attempt.burst] = {
                "level": Figure(name, layout.level),
                "burst": Figure(N_("Burst"), attempt.burst),
                "target": Figure(N_("Target"), layout.target),
                "score": _score_figure(attempt.score),
            }
        return self._figures[attempt.burst]

    def apply(self, move: Move) -> None:
        if isinstance(move, Gift | Skip):
            raise IllegalMoveError("a level's only move is its shot")
        try:
            self.attempt.shoot(*move)
        except ValueError as error:
            raise IllegalMoveError(str(error)) from error

    def script(self) -> tuple[Self, Sequence[Step[Move]]]:
        attempt, fresh = self.attempt, type(self)(Round(self.attempt.layout))
        if (shot := attempt.shot) is None:
            return fresh, []
        lead_in = min(shot.tick, LEAD_IN_TICKS)
        fresh.advance(shot.tick - lead_in)
        end = min(attempt.tick, attempt.blasts[-1].born + attempt.layout.swell.lifetime)
        return fresh, [Step(lead_in, (shot.x, shot.y)), Step(end - shot.tick)]

    def advance(self, ticks: int) -> None:
        self.attempt.advance(ticks)

    @property
    def final_status(self) -> Status:
        ahead = LevelGame(copy(self.attempt)) if self.attempt.shot else self
        ahead.settle()
        return ahead.status

    def settle(self) -> None:
        if self.attempt.shot:
            self.attempt.finish()


class NightGame(ChainGame):
    LABEL = (N_("Night"),)

    def __init__(self, night: Night) -> None:
        self.night = night
        self._figures: dict[tuple[int, int, int], Mapping[str, Figure]] = {}

    @property
    def record(self) -> Record:
        return self.night.record

    @property
    def status(self) -> Status:
        night = self.night
        return Status(
            score=night.score,
            is_played=bool(night.inputs),
            outcome=("won" if night.is_won else "lost") if night.is_over else None,
            category=NIGHT,
            label=self.LABEL,
            picture=self._picture(),
            details={"ponds": night.passed},
        )

    @property
    def is_over(self) -> bool:
        return self.night.is_over

    def figures(self) -> Mapping[str, Figure]:
        night, pond = self.night, self.night.pond
        stage = len(night.inputs), len(night.tallies), night.attempt.burst
        if stage not in self._figures:
            self._figures[stage] = {
                "level": Figure(N_("Pond"), pond.number, f"{pond.number}/{PONDS}"),
                "burst": Figure(N_("Burst"), night.attempt.burst),
                "target": Figure(N_("Target"), pond.target),
                "score": _score_figure(night.score),
            }
        return self._figures[stage]

    def apply(self, move: Move) -> None:
        try:
            if isinstance(move, Gift):
                self.night.pick(move)
            elif isinstance(move, Skip):
                self.night.advance(move.ticks)
            else:
                self.night.shoot(*move)
        except ValueError as error:
            raise IllegalMoveError(str(error)) from error

    def script(self) -> tuple[Self, Sequence[Step[Move]]]:
        steps: list[Step[Move]] = []
        tallies = iter(self.night.tallies)
        for move in self.night.inputs:
            if isinstance(move, Gift):
                steps.append(Step(PICK_TICKS, move))
                continue
            lead_in = min(move.tick, LEAD_IN_TICKS)
            steps += [Step(0, Skip(move.tick - lead_in)), Step(lead_in, (move.x, move.y))]
            if tally := next(tallies, None):
                steps.append(Step(tally.ticks + (0 if tally.is_won else TICKS_BEFORE_SPARE)))
        return type(self)(Night(self.night.seed)), steps

    def advance(self, ticks: int) -> None:
        self.night.advance(ticks)

    @property
    def final_status(self) -> Status:
        if not self.night.may_end_with_this_chain:
            return self.status
        ahead = NightGame(copy(self.night))
        ahead.settle()
        return ahead.status

    def settle(self) -> None:
        self.night.finish()

    def _picture(self) -> str:
        """A moon for each pond: full if it was passed, and half if that took the spare shot."""
        missed = {tally.pond for tally in self.night.tallies if not tally.is_won}
        moons = ("🌗" if pond in missed else "🌕" for pond in range(1, self.night.passed + 1))
        return "".join(moons).ljust(PONDS, "🌑")


def _score_figure(score: int) -> Figure:
    """Its text is given, since counting up would lay the page out again on every frame."""
    return Figure(N_("Score"), score, f"{score:,}")


GAME = ChainGame
