"""A question for the solver and its answer, as they pass between the page and its worker."""

from collections.abc import Callable
from dataclasses import dataclass

from teabreak.core import codec
from teabreak.core.fields import Json
from teabreak.games.same.rules.board import Board, Cell
from teabreak.games.same.rules.scoring import Scoring

TASK = f"{__name__}:answer"


@dataclass(frozen=True)
class Question:
    board: Board
    scoring: Scoring
    seconds: float
    known: tuple[Cell, ...]  # a line to beat
    clear_first: bool


@dataclass(frozen=True)
class Answer:
    line: tuple[Cell, ...]
    is_lost: bool  # it is proved that nothing clears the board
    has_most_points: bool  # it is proved that no line scores more


def answer(question: Json, data: bytes, report: Callable[[Json], object]) -> Json:
    """The worker's side."""
    from teabreak.games.same.solver import solve  # needs NumPy, which the page never loads

    asked = codec.from_json(Question, question)
    found = solve(
        asked.board, asked.scoring, asked.seconds, known=asked.known, clear_first=asked.clear_first
    )
    has_most_points = found.optimal and not asked.clear_first
    return codec.to_json(Answer(found.moves, found.clearable is False, has_most_points))
