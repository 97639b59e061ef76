"""What a search remembers: the boards it has looked into, and the moves it has yet to make."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from teabreak.games.same.rules.board import Cell
from teabreak.games.same.solver.bitboards import Bits, Flags, Floats, Integers

ROOT = 0


class Positions(NamedTuple):
    """Boards, each with how its game stands."""

    planes: Bits
    score: Integers
    promise: Floats
    hashes: Bits

    @classmethod
    def join(cls, parts: Sequence["Positions"]) -> "Positions":
        return cls._make(np.concatenate(arrays, axis=-1) for arrays in zip(*parts, strict=True))

    def take(self, indices: Integers) -> "Positions":
        return Positions._make(array.take(indices, axis=-1) for array in self)

    @property
    def size(self) -> int:
        return len(self.score)


class Candidates(NamedTuple):
    """Moves, and what each leads to. That is only a guess until the move has been judged."""

    parents: Integers  # the nodes that they are made from
    columns: Integers
    rows: Integers
    situations: Bits  # their keys in the ``MoveValueCache``
    balls: Integers
    promise: Floats
    hashes: Bits
    is_judged: Flags
    is_doomed: Flags

    @classmethod
    def join(cls, parts: Sequence["Candidates"]) -> "Candidates":
        return cls._make(np.concatenate(arrays) for arrays in zip(*parts, strict=True))

    def take(self, indices: Integers) -> "Candidates":
        return Candidates._make(array.take(indices) for array in self)

    @property
    def size(self) -> int:
        return len(self.parents)


class Tree:
    """Nodes, numbered from the root. Each keeps its move, but only the latest keep their boards."""

    def __init__(self, root: Positions, most_boards: int) -> None:
        self.board_bytes = root.planes.nbytes
        self._size = 1
        self._most_boards = most_boards
        self._links = np.zeros((1, 2), np.int32)  # [node, parent or 256 * column + row]
        # A board to a row, which is quicker to gather from than the layout that is worked on.
        self._planes = root.planes.transpose(2, 0, 1).copy()
        self._figures: list[NDArray[Any]] = [array.copy() for array in root[1:]]

    def boards(self) -> Bits:
        return self._planes[: self._size].transpose(1, 2, 0).copy()

    def positions(self, nodes: Integers) -> Positions:
        places = nodes % self._most_boards
        planes = self._planes.take(places, axis=0).transpose(1, 2, 0).copy()
        return Positions(planes, *(array.take(places) for array in self._figures))

    def add(self, moves: Candidates, after: Positions) -> Integers:
        """Keep the positions that the moves lead to, and give their node numbers."""
        first, self._size = self._size, self._size + moves.size
        if self._size > len(self._links):
            self._grow(self._size * 9 // 8)
        self._links[first : self._size, 0] = moves.parents
        self._links[first : self._size, 1] = moves.columns.astype(np.int32) * 256 + moves.rows
        nodes = np.arange(first, self._size, dtype=np.int32)
        places = nodes % self._most_boards
        colours, width, _ = after.planes.shape
        planes = np.zeros((moves.size, *self._planes.shape[1:]), self._planes.dtype)
        planes[:, :colours, :width] = after.planes.transpose(2, 0, 1)
        for store, array in zip((self._planes, *self._figures), (planes, *after[1:]), strict=True):
            store[places] = array
        return nodes

    def line(self, moves: Candidates, index: int) -> list[Cell]:
        """The game from the root up to and including one of the moves."""
        node = int(moves.parents[index])
        line = [(int(moves.columns[index]), int(moves.rows[index]))]
        while node != ROOT:
            node, cell = self._links[node].tolist()
            line.append(divmod(cell, 256))
        return line[::-1]

    def _grow(self, nodes: int) -> None:
        """In place, which spares a second copy."""
        self._links.resize((nodes, 2), refcheck=False)
        for store in self._planes, *self._figures:
            store.resize((min(nodes, self._most_boards), *store.shape[1:]), refcheck=False)
