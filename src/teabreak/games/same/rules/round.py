"""A round: a deal, the moves made on it, and those that were taken back."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Self

from teabreak.core.fields import Json, as_int, as_list, invalid
from teabreak.core.names import fingerprint
from teabreak.core.record import Record
from teabreak.core.scores import Outcome
from teabreak.core.translation import N_
from teabreak.engine.game import Figure, Game, IllegalMoveError, Status, Step
from teabreak.engine.goals import Goals
from teabreak.games.same.rules.board import Board, Cell, Move, play_through
from teabreak.games.same.rules.deal import Deal
from teabreak.games.same.rules.limits import MOST_MOVES
from teabreak.games.same.rules.playouts import goal_search

GAME_ID = "same"
_UNDO = "undo"
_HINT = "hint"
_MOST_INPUTS = 2 * MOST_MOVES + 1  # every move made and taken back, and the mark of a hint


class Verdict(Enum):
    """How a round went. The value is the fewest balls left that earn it."""

    CLEARED = 0
    CLOSE = 1
    GOOD = 10
    FAIR = 30
    POOR = 50

    @classmethod
    def of(cls, balls_left: int) -> "Verdict":
        """The verdict on leaving this many balls."""
        return [verdict for verdict in cls if verdict.value <= balls_left][-1]


class Round(Game[Cell]):
    """One game on one board, with undo and redo. ``hinted`` marks its record as helped."""

    has_undo = True

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.hinted = False
        self._search = goal_search(deal)
        self._setup = deal.to_json()
        self._made: list[Move] = []
        self._score = 0
        self._undone: list[Move] = []  # the next to redo is last

    @property
    def board(self) -> Board:
        """The board as it stands."""
        return self._made[-1].after if self._made else self.deal.board

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that led here."""
        return tuple(self._made)

    @property
    def score(self) -> int:
        """The points so far, with the bonus once the board is empty."""
        return self._score

    @property
    def is_over(self) -> bool:
        """Whether no group is left. Undo still works."""
        return not self.board.groups()

    @property
    def verdict(self) -> Verdict | None:
        """How the round went, once it is over."""
        return Verdict.of(len(self.board)) if self.is_over else None

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back."""
        return bool(self._made)

    @property
    def can_redo(self) -> bool:
        """Whether a move was taken back, and none made since."""
        return bool(self._undone)

    def play(self, column: int, row: int) -> Move:
        """Remove the group at this cell. Raises ``IllegalMoveError`` if there is none."""
        (move,) = play_through(self.board, [(column, row)])
        # Making the very move that was taken back is a redo, and keeps those after it.
        if self._undone and self._undone.pop().group != move.group:
            self._undone.clear()
        self._made.append(move)
        self._score += move.points(self.deal.scoring)
        return move

    def apply(self, move: Cell) -> None:
        self.play(*move)

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        if not self._made:
            raise IllegalMoveError("there is no move to undo")
        move = self._made.pop()
        self._undone.append(move)
        self._score -= move.points(self.deal.scoring)
        return move

    def redo(self) -> Move:
        """Make again the move that was last taken back."""
        if not self._undone:
            raise IllegalMoveError("there is no move to redo")
        return self.play(*self._undone[-1].cell)

    @property
    def goals(self) -> Goals | None:
        """None until ``work_on_goals`` has found them, or the round's end has needed them."""
        if not self.deal.board.groups():
            return None
        marks = self._search.finish() if self.is_over else self._search.marks
        return Goals(marks, self.score, N_("{goal} points")) if marks else None

    def work_on_goals(self) -> bool:
        """Do a few milliseconds of the work, and say whether there is more to do."""
        if self._search.marks is None:
            self._search.step()
        return self._search.marks is None

    @property
    def status(self) -> Status:
        outcome: Outcome = "over" if self.board.columns else "won"
        goals = self.goals
        stars = goals.stars if goals else 0
        return Status(
            score=self.score,
            is_played=self.can_undo or self.can_redo,
            outcome=outcome if self.is_over else None,
            category=self.deal.category,
            is_helped=self.hinted,
            label=self.deal.label,
            stars=stars if self.is_over else None,
            details={"left": len(self.board)},
        )

    def figures(self) -> Mapping[str, Figure]:
        return {
            "score": Figure(N_("Score"), self.score),
            "groups": Figure(N_("Groups"), len(self.board.groups())),
            "left": Figure(N_("Balls left"), len(self.board)),
        }

    def script(self) -> tuple[Self, list[Step[Cell]]]:
        return self.restart(), [Step(0, move.cell) for move in self._made]

    def restart(self) -> Self:
        return type(self)(self.deal)

    @property
    def deal_id(self) -> str:
        """A board is the same deal whether it was dealt, imported or sent."""
        return fingerprint(f"{self.deal.board}\n{self.deal.scoring.value}")

    @property
    def record(self) -> Record:
        """The fewest inputs that lead to this state, so that endless undoing never grows it."""
        inputs: list[Json] = [_HINT] if self.hinted else []
        inputs += [list(move.cell) for move in self._made + self._undone[::-1]]
        inputs += [_UNDO] * len(self._undone)
        return Record(GAME_ID, self._setup, tuple(inputs))

    @classmethod
    def replay(cls, record: Record) -> Self:
        """The round that a record describes. Raises ``DataError`` if it describes none."""
        record.require_game(GAME_ID)
        round_ = cls(Deal.from_json(record.setup))
        try:
            for entry in as_list(record.inputs, "inputs", longest=_MOST_INPUTS):
                round_._replay_input(entry)
        except IllegalMoveError as error:
            raise invalid("inputs") from error
        return round_

    def _replay_input(self, entry: Json) -> None:
        if entry == _HINT:
            self.hinted = True
        elif entry == _UNDO:
            self.undo()
        else:
            self.play(*(as_int(place, "inputs") for place in as_list(entry, "inputs", 2, 2)))


def play_line(deal: Deal, line: Iterable[Cell]) -> Round:
    """A round with these moves made. One that names no group raises ``IllegalMoveError``."""
    played = Round(deal)
    for cell in line:
        played.play(*cell)
    return played
