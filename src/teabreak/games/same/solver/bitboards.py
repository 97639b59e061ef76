"""SameGame's rules for thousands of boards at once, as bit operations on NumPy arrays.

A *mask* is an array ``[column, board]`` of unsigned integers, whose bit 0 is the bottom row.
*Planes* are ``[colour, column, board]``, a mask for each colour. Boards lie along the last axis
so that each operation is one long loop. ``take``, ``compress`` and ``repeat`` keep that layout,
which fancy indexing does not.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from teabreak.core.dice import Dice
from teabreak.games.same.rules.board import Board
from teabreak.games.same.rules.limits import LONGEST_SIDE, MOST_COLOURS

Bits: TypeAlias = NDArray[np.integer[Any]]  # unsigned, which NumPy's type stubs lose track of
Integers: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]

FEWEST_PLANES = 3  # the features tell the two commonest colours from the rest


class Starts(NamedTuple):
    """Cells that may be the first of a group, in the order of their boards."""

    boards: Integers
    columns: Integers
    rows: Integers

    def take(self, indices: Integers) -> "Starts":
        return Starts(*(array.take(indices) for array in self))


class Joins:
    """Which balls of some boards touch their own colour, and so what the groups are."""

    def __init__(self, planes: Bits) -> None:
        self._up = union(planes & (planes >> 1))
        self._right = np.zeros_like(self._up)
        self._right[:-1] = union(planes[:, :-1] & planes[:, 1:])

    def starts(self) -> Starts:
        """The top of each upright run that is part of a group and has none of it on its left."""
        up, right = self._up, self._right
        tops = (right | (up << 1)) & ~up
        tops[1:] &= ~_climb(right[:-1], up[1:])
        cells = np.unpackbits(tops.T.copy().view(np.uint8), bitorder="little").view(np.bool_)
        places, height = np.flatnonzero(cells), 8 * up.itemsize
        columns = places // height
        boards = columns // len(up)
        return Starts(boards, columns - boards * len(up), places & (height - 1))

    def groups(self, columns: Integers, rows: Integers) -> tuple[Integers, Bits]:
        """Given a start on each board: which are truly first in their groups, and those groups.

        A group's first cell is its leftmost and then highest.
        """
        up, right = self._up, self._right
        across = np.arange(len(up), dtype=np.int8)[:, None] - columns.astype(np.int8)
        seeds = (across == 0) * np.left_shift(1, rows.astype(up.dtype))
        groups = _flood(seeds, up, right)
        earlier = _everywhere(across < 0, up) | (-seeds ^ seeds)
        first = np.flatnonzero(union(groups & earlier) == 0)
        return first, groups.take(first, axis=1)


def to_planes(boards: Sequence[Board]) -> Bits:
    """The boards as planes, in the narrowest integers that hold a column."""
    columns = [column for board in boards for column in board.columns]
    colours = max(FEWEST_PLANES, *map(max, columns))
    width = max(len(board.columns) for board in boards)
    word = np.min_scalar_type(2 ** max(map(len, columns)) - 1)
    planes = np.zeros((colours, width, len(boards)), word)
    for index, board in enumerate(boards):
        for x, column in enumerate(board.columns):
            for y, colour in enumerate(column):
                planes[colour - 1, x, index] |= 1 << y
    return tidy(planes)


def tidy(planes: Bits) -> Bits:
    """Put each board's commonest colours first, and drop planes and columns that none uses."""
    colours, _, boards = planes.shape
    counts = count(planes).astype(np.int16)
    order = np.argsort(-counts, axis=0, kind="stable")
    order = order[: max(FEWEST_PLANES, np.count_nonzero(counts, axis=0).max())]
    width = np.count_nonzero(planes.any(axis=(0, 2)))
    by_column = planes[:, :width].transpose(1, 0, 2).reshape(width, colours * boards)
    ordered: Bits = by_column.take(order * boards + np.arange(boards), axis=1)
    return ordered.transpose(1, 0, 2).copy()


def count(masks: Bits) -> Bits:
    """The number of cells in each mask."""
    return _add_bytes(_count_by_byte(masks).view(masks.dtype))


def count_each(masks: Iterable[Bits], word: np.dtype[Any]) -> Bits:
    """Like ``count``, but each mask is made and counted while it is in the processor's cache."""
    return _add_bytes(np.array([_count_by_byte(mask) for mask in masks]).view(word))


def _count_by_byte(masks: Bits) -> Bits:
    """NumPy counts bytes several times faster than wider words. Thirty columns' sum fits one."""
    sums: Bits = np.add.reduce(np.bitwise_count(masks.view(np.uint8)), axis=-2, dtype=np.uint8)
    return sums


def _add_bytes(words: Bits) -> Bits:
    if words.itemsize == 1:
        return words
    if words.itemsize == 2:
        return (words & 0xFF) + (words >> 8)
    words = (words & 0xFF00FF) + ((words >> 8) & 0xFF00FF)
    return (words & 0xFFFF) + (words >> 16)


def union(planes: Bits) -> Bits:
    """The cells that are in any of the planes."""
    cells: Bits = np.bitwise_or.reduce(planes, axis=0)
    return cells


def _nonzero(masks: Bits) -> Integers:
    """The boards whose mask has any cell."""
    return np.flatnonzero(union(masks) != 0)


def find_moves(planes: Bits) -> tuple[Starts, Bits]:
    """Every group of every board, once each."""
    starts = Joins(planes).starts()
    first, groups = Joins(planes.take(starts.boards, axis=2)).groups(starts.columns, starts.rows)
    return starts.take(first), groups


def hash_columns(planes: Bits) -> Bits:
    """A hash of each column's balls and place."""
    colours, width, _ = planes.shape
    hashes: Bits = (planes * _odd_numbers()[:colours, :width]).sum(axis=0, dtype=np.uint32)
    return hashes


def hash_boards(planes: Bits) -> Bits:
    hashes: Bits = hash_columns(planes).sum(axis=0, dtype=np.uint32)
    return hashes


@cache
def _odd_numbers() -> Bits:
    dice = Dice(0)
    numbers = [dice.below(2**32) | 1 for _ in range(MOST_COLOURS * LONGEST_SIDE)]
    return np.array(numbers, np.uint32).reshape(MOST_COLOURS, LONGEST_SIDE, 1)


def remove(planes: Bits, groups: Bits) -> Bits:
    """Each board after its group has gone, balls have fallen and columns have closed."""
    return _close_columns(drop(planes, groups))


def drop(planes: Bits, cells: Bits) -> Bits:
    """Take the cells out and let the balls above fall, one run of each column at a time."""
    lowest = cells & -cells
    higher = cells & (cells + lowest)
    fall = np.bitwise_count(cells ^ higher).astype(cells.dtype)
    staying = lowest - 1
    fallen: Bits = planes >> fall
    fallen &= ~staying
    fallen |= planes & staying
    again = _nonzero(higher)
    if not len(again):
        return fallen
    higher >>= fall
    if not _worth_gathering(again, cells):
        return drop(fallen, higher)
    fallen[..., again] = drop(fallen.take(again, axis=2), higher.take(again, axis=1))
    return fallen


def _worth_gathering(unfinished: Integers, masks: Bits) -> bool:
    """Whether copying a few boards out and back costs less than working on them all."""
    return 5 * len(unfinished) + 200 < int(masks.shape[-1])


def _everywhere(flags: Flags, like: Bits) -> Bits:
    """Whole columns where the flags are set."""
    return -flags.astype(like.dtype)


def _climb(cells: Bits, up: Bits) -> Bits:
    """Spread cells to the top of their upright runs: an addition's carry does it in one step."""
    return cells | (((cells & up) + up) ^ up)


def _flood(cells: Bits, up: Bits, right: Bits) -> Bits:
    """Grow cells into their groups. Most are small, so finished ones are set aside early."""
    while True:
        before = cells
        cells = cells | ((cells >> 1) & up)
        cells[1:] |= cells[:-1] & right[:-1]
        cells[:-1] |= cells[1:] & right[:-1]
        cells = _climb(cells, up)
        growing = _nonzero(cells ^ before)
        if not len(growing):
            return cells
        if _worth_gathering(growing, cells):
            cells[:, growing] = _flood(*(bits.take(growing, axis=1) for bits in (cells, up, right)))
            return cells


def _close_columns(planes: Bits) -> Bits:
    """Close the first gap of every board, and then any that are left. This works in place."""
    empty = union(planes) == 0
    gapped = np.flatnonzero((empty[:-1] & ~empty[1:]).any(axis=0))
    if len(gapped):
        part = planes.take(gapped, axis=2)
        sliding = _everywhere(np.logical_or.accumulate(empty.take(gapped, axis=1)), part)
        part[:, :-1] ^= (part[:, :-1] ^ part[:, 1:]) & sliding[:-1]
        part[:, -1] = 0
        planes[..., gapped] = _close_columns(part)
    return planes
