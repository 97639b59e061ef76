"""A whole game, as the rules judge it, and what is proved about its board."""

from collections.abc import Iterable
from dataclasses import dataclass

from teabreak.games.same.rules.board import Board, Cell, play_through
from teabreak.games.same.rules.scoring import Scoring


@dataclass(frozen=True)
class Solution:
    """Each move is a (column, row) on the board as it then stands. The score includes any bonus."""

    moves: tuple[Cell, ...]
    score: int
    cleared: bool
    clearable: bool | None = None  # True if some line clears it, False if proved that none does
    optimal: bool = False  # proved that no game is better


def play_out(board: Board, scoring: Scoring, opening: Iterable[Cell] = ()) -> Solution:
    """Play the opening through the rules, and finish the game in a hurry if it is not over.

    Every solution is made here, so none can claim a move or a point that the rules do not give.
    """
    played = list(play_through(board, opening))
    moves = [move.cell for move in played]
    score = sum(scoring.points(len(move.group)) for move in played)
    board = played[-1].after if played else board
    leader = next((colour for colour, _ in board.count_colours().most_common(1)), None)
    for saved in leader, None:
        before = None
        while board is not before:
            before = board
            # From the top and the right, so that a move disturbs few of the cells still to come.
            for cell in sorted(board.cells(), key=lambda cell: cell[::-1], reverse=True):
                if board.colour_at(*cell) != saved and (group := board.group_at(*cell)):
                    board = board.remove(group)
                    moves.append(cell)
                    score += scoring.points(len(group))
    cleared = not board.columns
    return Solution(tuple(moves), score + scoring.clearing_bonus * bool(cleared and moves), cleared)


def is_doomed(board: Board) -> bool:
    """Whether some colour has a single ball, which can never be removed."""
    return 1 in board.count_colours().values()
