"""The solver's own copy of the rules agrees with the game's."""

import numpy as np
import pytest

from teabreak.core.dice import Dice
from teabreak.games.same import Board
from teabreak.games.same.rules.dealing import random_board
from teabreak.games.same.solver import bitboards
from teabreak.games.same.solver.features import survey
from teabreak.games.same.solver.network import trained


def pattern(columns):
    """Columns with their colours renamed in order of appearance."""
    names = {}
    return [[names.setdefault(colour, len(names)) for colour in column] for column in columns]


def columns_of(planes):
    columns = [
        [colour for row in range(32) for colour, bits in enumerate(column) if bits >> row & 1]
        for column in planes.T.tolist()
    ]
    while columns and not columns[-1]:
        columns.pop()
    return columns


def positions(width, height, colours):
    dice = Dice(width * height)
    board = random_board(width, height, colours, dice)
    while board.groups():
        yield board
        board = board.remove(dice.choice(board.groups()))


@pytest.mark.parametrize(
    "size", [(1, 9, 2), (9, 1, 2), (8, 8, 3), (5, 16, 2), (15, 15, 5), (30, 3, 3), (7, 30, 9)]
)
def test_every_move_of_many_boards_at_once_is_the_games_move(size):
    boards = list(positions(*size))[:: 1 + size[0] * size[1] // 100]
    planes = bitboards.to_planes(boards)
    moves, masks = bitboards.find_moves(planes)
    after = bitboards.remove(planes.take(moves.boards, axis=2), masks)
    sizes = bitboards.count(masks)

    found = [[] for _ in boards]
    for move, index in enumerate(moves.boards):
        group = boards[index].group_at(int(moves.columns[move]), int(moves.rows[move]))
        found[index].append(group.cells)
        assert sizes[move] == len(group)
        assert pattern(columns_of(after[..., move])) == pattern(boards[index].remove(group).columns)
    assert [sorted(groups) for groups in found] == [
        sorted(group.cells for group in board.groups()) for board in boards
    ]


def test_a_group_that_winds_through_the_board_is_found_once():
    board = Board.parse("11111\n12221\n12121\n12111\n12222")
    _, masks = bitboards.find_moves(bitboards.to_planes([board]))
    assert sorted(bitboards.count(masks)) == [10, 15]


@pytest.mark.parametrize("height", [8, 16, 30])
def test_a_full_board_is_counted_without_overflow(height):
    planes = bitboards.to_planes([Board(((1,) * height,) * 30, 30, height)])
    assert np.array_equal(bitboards.count(planes), [[30 * height], [0], [0]])


def test_a_batch_that_comes_to_no_move_is_harmless():
    planes = bitboards.to_planes([Board.parse("12\n21")])
    moves, masks = bitboards.find_moves(planes)
    after = survey(bitboards.remove(planes.take(moves.boards, axis=2), masks))
    assert trained().forecast(after).shape == (3, 0)
