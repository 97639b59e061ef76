"""SameGame as the engine sees it."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, ClassVar, Self
from zlib import crc32

from teabreak.core.dice import Dice
from teabreak.core.names import fingerprint
from teabreak.core.record import Record
from teabreak.core.scores import Outcome
from teabreak.core.translation import N_
from teabreak.engine.game import Figure, Game, Status, Step
from teabreak.games.same.board import Cell
from teabreak.games.same.deal import CLASSIC, PRESETS, Deal, Kind, Recipe, daily_deal
from teabreak.games.same.round import GAME_ID, Round, Verdict

KIND_NAMES = {
    Kind.SMALL: N_("Small"),
    Kind.TALL: N_("Tall"),
    Kind.CLASSIC: N_("Classic"),
    Kind.TOURNAMENT: N_("Tournament"),
    Kind.CUSTOM: N_("Custom"),
    Kind.DAILY: N_("Daily board"),
    Kind.IMPORTED: N_("Shared board"),
}


class SameGame(Game[Cell]):
    """A move is any cell of the group to remove."""

    id = GAME_ID
    presets: ClassVar[Mapping[str, Any]] = {Kind.CLASSIC.value: CLASSIC} | {
        kind.value: recipe for kind, recipe in PRESETS.items()
    }
    has_undo = True

    def __init__(self, played: Round) -> None:
        self.round = played
        self._category = category_of(played.deal)
        self._label = _label_of(played.deal)

    @classmethod
    def deal(cls, dice: Dice, preset: Recipe) -> Self:
        return cls(Round(preset.deal(dice)))

    @classmethod
    def daily(cls, day: date) -> Self:
        return cls(Round(daily_deal(day)))

    @classmethod
    def replay(cls, record: Record) -> Self:
        return cls(Round.replay(record))

    @property
    def record(self) -> Record:
        return self.round.record

    @property
    def status(self) -> Status:
        played = self.round
        ending: Outcome = "over" if played.board.columns else "won"
        return Status(
            score=played.score,
            is_played=played.can_undo or played.can_redo,
            outcome=ending if played.is_over else None,
            category=self._category,
            is_helped=played.hinted,
            label=self._label,
            picture=_picture_of(played) if played.is_over else "",
            details={"left": len(played.board)},
        )

    @property
    def is_over(self) -> bool:
        return self.round.is_over

    def figures(self) -> Mapping[str, Figure]:
        return {
            "score": Figure(N_("Score"), self.round.score),
            "groups": Figure(N_("Groups"), len(self.round.board.groups())),
            "left": Figure(N_("Balls left"), len(self.round.board)),
        }

    def apply(self, move: Cell) -> None:
        self.round.play(*move)

    def script(self) -> tuple[Self, Sequence[Step[Cell]]]:
        return self.restart(), [Step(0, move.cell) for move in self.round.moves]

    def restart(self) -> Self:
        return type(self)(Round(self.round.deal))

    @property
    def deal_id(self) -> str:
        """A board is the same deal whether it was dealt, imported or sent."""
        deal = self.round.deal
        return fingerprint(f"{deal.board}\n{deal.scoring.value}")

    @property
    def can_undo(self) -> bool:
        return self.round.can_undo

    @property
    def can_redo(self) -> bool:
        return self.round.can_redo

    def undo(self) -> None:
        self.round.undo()

    def redo(self) -> None:
        self.round.redo()


def category_of(deal: Deal) -> str:
    """Dealt boards compete with others like them, and a given board only with itself."""
    board, scoring = deal.board, deal.scoring.value
    if deal.kind in PRESETS:
        return deal.kind.value
    if deal.day:
        return f"daily/{deal.day.isoformat()}"
    if deal.kind is Kind.CUSTOM:
        colours = max(map(max, board.columns))
        return f"custom/{board.width}×{board.height}×{colours}/{scoring}"
    return f"board/{crc32(str(board).encode()):08x}/{scoring}"


def _picture_of(played: Round) -> str:
    """A ball for each of the five verdicts: in colour if the round reached it, or else white."""
    missed = list(Verdict).index(Verdict.of(len(played.board)))
    return "🔴🟡🔵🟢🟣"[: len(Verdict) - missed] + "⚪" * missed


def _label_of(deal: Deal) -> tuple[str, ...]:
    name = KIND_NAMES[deal.kind]
    if deal.kind in (Kind.CUSTOM, Kind.IMPORTED):
        return name, f"{deal.board.width} × {deal.board.height}"
    return (name,)


GAME = SameGame
