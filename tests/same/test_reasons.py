"""Each reason that the review gives, checked on boards whose every game can be tried."""

from collections import Counter
from functools import cache

import pytest

from teabreak import Dice
from teabreak.games.same import Board, Recipe, Scoring
from teabreak.games.same.reasons import Cause, Reason, find_reason
from teabreak.games.same.rules.board import play_through


@cache
def best_line(board, scoring):
    return max(lines_from(board, scoring), key=lambda line: points(line, scoring), default=())


def lines_from(board, scoring):
    for group in board.groups():
        (move,) = play_through(board, group.cells[:1])
        yield (move, *best_line(move.after, scoring))


def points(line, scoring):
    return sum(move.points(scoring) for move in line)


def largest(line, colour):
    return max((len(move.group) for move in line if move.group.colour == colour), default=0)


def reason_against(grid, cell, scoring):
    board = Board.parse(grid)
    (move,) = play_through(board, [cell])
    return find_reason((move, *best_line(move.after, scoring)), best_line(board, scoring), scoring)


@pytest.mark.parametrize(
    ("grid", "cell", "scoring", "reason"),
    [
        ("11221", (0, 0), Scoring.STANDARD, Reason(Cause.STRANDED, 1)),
        ("11\n23\n24\n55", (0, 0), Scoring.CLASSIC, None),
        ("112211", (0, 0), Scoring.CLASSIC, Reason(Cause.EARLY, 1, 4)),
        ("11\n23\n24", (0, 0), Scoring.CLASSIC, Reason(Cause.SPLIT, 1, 2)),
        ("112211", (2, 0), Scoring.CLASSIC, None),
    ],
)
def test_a_plain_mistake_gets_its_reason_and_a_best_move_none(grid, cell, scoring, reason):
    assert reason_against(grid, cell, scoring) == reason


def test_every_reason_is_true_of_its_board_and_some_mistakes_have_none():
    seen = Counter()
    for seed in range(60):
        scoring = [Scoring.CLASSIC, Scoring.STANDARD][seed % 2]
        start = Recipe(5, 4, 3).deal(Dice(seed)).board
        for board in [move.before for move in best_line(start, scoring)]:
            better = best_line(board, scoring)
            for taken in lines_from(board, scoring):
                reason = find_reason(taken, better, scoring)
                if points(taken, scoring) == points(better, scoring):
                    assert reason is None
                    continue
                seen[reason and reason.cause] += 1
                if reason:
                    assert_true(reason, taken, better, scoring)
    assert set(seen) == {*Cause, None}


def assert_true(reason, taken, better, scoring):
    made, colour = taken[0], reason.colour
    if reason.cause in (Cause.STRANDED, Cause.BONUS):
        assert (scoring.clearing_bonus, len(better[-1].after)) == (1000, 0)
        assert len(taken[-1].after) > 0
        assert (made.after.count_colours()[colour] == 1) == (reason.cause is Cause.STRANDED)
        return
    assert reason.larger == largest(better, colour) > largest(taken, colour)
    if reason.cause is Cause.EARLY:
        assert (made.group.colour, len(made.group) < reason.larger) == (colour, True)
        # Such a group is left standing by the better line's first move.
        assert better[0].group != made.group
    if reason.cause is Cause.SPLIT:
        assert touching_pairs(made.before, colour) - touching_pairs(made.after, colour, made)


def touching_pairs(board, colour, move=None):
    """Balls of a colour that are in one group, named by where they stood before the move."""
    names = {cell: cell for cell in board.cells()}
    if move:
        stayed = [cell for cell in move.before.cells() if cell not in move.group.cells]
        names = dict(zip(board.cells(), stayed, strict=True))
    groups = [group for group in board.groups() if group.colour == colour]
    return {(names[one], names[other]) for group in groups for one in group for other in group}
