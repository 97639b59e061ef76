"""How a round begins: the recipes for boards, and the deal that a record keeps."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from functools import cached_property
from zlib import crc32

from teabreak.core.dice import Dice
from teabreak.core.fields import Json, JsonObject, as_member, as_text, invalid
from teabreak.core.translation import N_
from teabreak.engine.game import IllegalMoveError
from teabreak.games.same.rules.board import Board, Cell, play_through
from teabreak.games.same.rules.dealing import clearable_board, random_board
from teabreak.games.same.rules.limits import (
    FEWEST_COLOURS,
    LONGEST_SIDE,
    MOST_COLOURS,
    MOST_MOVES,
    SHORTEST_SIDE,
)
from teabreak.games.same.rules.scoring import Scoring

_PLACES = "0123456789abcdefghijklmnopqrst"  # a column or a row as one character


class Kind(Enum):
    """Where a board came from, which decides the bests that it competes with."""

    SMALL = "small"
    TALL = "tall"
    CLASSIC = "classic"
    TOURNAMENT = "tournament"
    CUSTOM = "custom"
    DAILY = "daily"
    IMPORTED = "imported"


KIND_NAMES = {
    Kind.SMALL: N_("Small"),
    Kind.TALL: N_("Tall"),
    Kind.CLASSIC: N_("Classic"),
    Kind.TOURNAMENT: N_("Tournament"),
    Kind.CUSTOM: N_("Custom"),
    Kind.DAILY: N_("Daily board"),
    Kind.IMPORTED: N_("Shared board"),
}


@dataclass(frozen=True)
class Deal:
    """A board and its scoring. ``proof`` is a line of moves that clears it, if one is known."""

    board: Board
    scoring: Scoring = Scoring.CLASSIC
    proof: tuple[Cell, ...] = ()
    kind: Kind = Kind.IMPORTED
    day: date | None = None  # of a daily board

    @cached_property
    def category(self) -> str:
        """Dealt boards compete with others like them, and a given board only with itself.

        A day's board is a given one. Only the engine knows whether it is played as the daily.
        """
        board, scoring = self.board, self.scoring.value
        if self.kind in PRESETS:
            return self.kind.value
        if self.kind is Kind.CUSTOM:
            colours = max(map(max, board.columns))
            return f"custom/{board.width}×{board.height}×{colours}/{scoring}"
        return f"board/{crc32(str(board).encode()):08x}/{scoring}"

    @property
    def label(self) -> tuple[str, ...]:
        """The board's name in lists."""
        name = KIND_NAMES[self.kind]
        if self.kind in (Kind.CUSTOM, Kind.IMPORTED):
            return name, f"{self.board.width} × {self.board.height}"
        return (name,)

    def to_json(self) -> JsonObject:
        """The deal as the ``setup`` of a record."""
        setup = {
            "board": str(self.board).replace("\n", "/"),
            "scoring": self.scoring.value,
            "proof": write_line(self.proof),
            "kind": self.kind.value,
        }
        return setup | {"day": self.day.isoformat()} if self.day else setup

    @classmethod
    def from_json(cls, setup: JsonObject) -> "Deal":
        """Read what ``to_json`` gave, and check the proof. Anything else raises ``DataError``."""
        grid = as_text(setup.get("board"), "board").replace("/", "\n")
        board = Board.parse(grid)
        if str(board) != grid:
            raise invalid("board")
        proof = read_line(setup.get("proof"), "proof")
        if proof and not _clears(board, proof):
            raise invalid("proof")
        kind = as_member(setup.get("kind"), "kind", Kind)
        day = _read_day(setup.get("day")) if kind is Kind.DAILY else None
        return cls(board, as_member(setup.get("scoring"), "scoring", Scoring), proof, kind, day)


@dataclass(frozen=True)
class Recipe:
    """The size and scoring of boards to deal, and whether they must be clearable."""

    width: int
    height: int
    colours: int
    scoring: Scoring = Scoring.CLASSIC
    clearable: bool = True

    def __post_init__(self) -> None:
        if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (self.width, self.height)):
            raise ValueError(f"a board has {SHORTEST_SIDE} to {LONGEST_SIDE} balls a side")
        if not FEWEST_COLOURS <= self.colours <= MOST_COLOURS:
            raise ValueError(f"a board has {FEWEST_COLOURS} to {MOST_COLOURS} colours")

    def deal(self, dice: Dice) -> Deal:
        """A new board."""
        kind = next((kind for kind, recipe in PRESETS.items() if recipe == self), Kind.CUSTOM)
        if self.clearable:
            board, proof = clearable_board(self.width, self.height, self.colours, dice)
        else:
            board, proof = random_board(self.width, self.height, self.colours, dice), ()
        return Deal(board, self.scoring, proof, kind)


SMALL = Recipe(8, 8, 3)
TALL = Recipe(8, 12, 4)
CLASSIC = Recipe(12, 12, 5)
TOURNAMENT = Recipe(15, 15, 5, Scoring.STANDARD, clearable=False)
PRESETS = {Kind.SMALL: SMALL, Kind.TALL: TALL, Kind.CLASSIC: CLASSIC, Kind.TOURNAMENT: TOURNAMENT}


def daily_deal(day: date) -> Deal:
    """The board for a calendar date. It is a Classic one, so it can be cleared."""
    return replace(CLASSIC.deal(Dice(f"same {day.isoformat()}")), kind=Kind.DAILY, day=day)


def write_line(line: Iterable[Cell]) -> str:
    """Moves as two characters each: the column, then the row."""
    return "".join(_PLACES[column] + _PLACES[row] for column, row in line)


def read_line(value: Json, name: str) -> tuple[Cell, ...]:
    places = [_PLACES.find(letter) for letter in as_text(value, name, longest=2 * MOST_MOVES)]
    if len(places) % 2 or -1 in places:
        raise invalid(name)
    return tuple(zip(places[::2], places[1::2], strict=True))


def _clears(board: Board, line: tuple[Cell, ...]) -> bool:
    try:
        return any(not move.after.columns for move in list(play_through(board, line)))
    except IllegalMoveError:
        return False


def _read_day(value: Json) -> date:
    try:
        return date.fromisoformat(as_text(value, "day"))
    except ValueError as error:
        raise invalid("day") from error
