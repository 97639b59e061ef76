"""How a round begins: the recipes for boards, and the deal that a record keeps."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import Enum
from functools import cached_property
from zlib import crc32

from teabreak.core.dice import Dice
from teabreak.core.fields import Json, JsonObject, as_member, as_text, invalid
from teabreak.core.translation import N_
from teabreak.engine.game import IllegalMoveError
from teabreak.engine.twists import twist_of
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
        board = _read_board(setup.get("board"))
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
            bag = range(1, self.colours + 1)
            board, proof = clearable_board(self.width, self.height, bag, dice)
        else:
            board, proof = random_board(self.width, self.height, self.colours, dice), ()
        return Deal(board, self.scoring, proof, kind)


SMALL = Recipe(8, 8, 3)
TALL = Recipe(8, 12, 4)
CLASSIC = Recipe(12, 12, 5)
TOURNAMENT = Recipe(15, 15, 5, Scoring.STANDARD, clearable=False)
PRESETS = {Kind.SMALL: SMALL, Kind.TALL: TALL, Kind.CLASSIC: CLASSIC, Kind.TOURNAMENT: TOURNAMENT}

# A player's first board. On these, saving the commonest colour pays well even if done clumsily.
LESSON_SEEDS = {TALL: 82, CLASSIC: 4}

# By the day's twist: each colour's share of the balls, and the scoring.
_DAILY_BOARDS = {
    "three": ((1, 1, 1), Scoring.CLASSIC),
    "lopsided": ((5, 2, 2, 2), Scoring.CLASSIC),
    "four": ((1, 1, 1, 1), Scoring.CLASSIC),
    "standard": ((1, 1, 1, 1), Scoring.STANDARD),
    "rare": ((5, 5, 5, 5, 1), Scoring.CLASSIC),
    "five": ((1, 1, 1, 1, 1), Scoring.CLASSIC),
    "hard": ((1, 1, 1, 1, 1, 1), Scoring.CLASSIC),
}


def daily_deal(day: date) -> Deal:
    """The board for a calendar date: a Tall one with its weekday's twist, which can be cleared."""
    shares, scoring = _DAILY_BOARDS[twist_of("same", day).name]
    dice = Dice(f"same {day.isoformat()}")
    wanted = dict(enumerate(dice.shuffled(shares), start=1))
    bag = [colour for colour, share in wanted.items() for _ in range(share)]
    while True:
        board, proof = clearable_board(TALL.width, TALL.height, bag, dice)
        if _shows_shares(board, wanted):
            return Deal(board, scoring, proof, Kind.DAILY, day)


def _shows_shares(board: Board, shares: dict[int, int]) -> bool:
    """Whether every colour was drawn, and one with a larger share has half as many balls again."""
    counts = board.count_colours()
    unequal = ((more, less) for more in shares for less in shares if shares[more] > shares[less])
    is_plain = all(2 * counts[more] >= 3 * counts[less] for more, less in unequal)
    return is_plain and len(counts) == len(shares)


def write_line(line: Iterable[Cell]) -> str:
    """Moves as two characters each: the column, then the row."""
    return "".join(_PLACES[column] + _PLACES[row] for column, row in line)


def read_line(value: Json, name: str) -> tuple[Cell, ...]:
    places = [_PLACES.find(letter) for letter in as_text(value, name, longest=2 * MOST_MOVES)]
    if len(places) % 2 or -1 in places:
        raise invalid(name)
    return tuple(zip(places[::2], places[1::2], strict=True))


def _read_board(value: Json) -> Board:
    text = as_text(value, "board")
    rows = text.split("/")
    is_rectangle = len(set(map(len, rows))) == 1 and max(len(rows), len(rows[0])) <= LONGEST_SIDE
    if not (is_rectangle and set(text) <= set("123456789./")):
        raise invalid("board")
    board = Board.from_rows([[int(cell) for cell in row.replace(".", "0")] for row in rows])
    if not board.columns or str(board).split("\n") != rows:
        raise invalid("board")
    return board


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
