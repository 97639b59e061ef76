"""One pass of beam search, from a board to the end of the game.

Boards compete with others that have as many balls left, not with those that took as many moves,
since a forecast's errors then mostly cancel. A *stride* of more than one ball a step trades some
of that fairness for fewer steps.
"""

import math
from dataclasses import dataclass

import numpy as np

from teabreak.games.same.rules.board import Board, Cell
from teabreak.games.same.solver import bitboards
from teabreak.games.same.solver.bitboards import Bits, Floats, Integers, hash_boards
from teabreak.games.same.solver.features import Survey
from teabreak.games.same.solver.goal import Goal, HeuristicWeights
from teabreak.games.same.solver.judge import Judge
from teabreak.games.same.solver.network import Network
from teabreak.games.same.solver.pace import FixedPace, Pace
from teabreak.games.same.solver.solution import is_doomed
from teabreak.games.same.solver.tree import ROOT, Candidates, Positions, Tree
from teabreak.games.same.solver.variety import novelty

MEMORY_BYTES = 400_000_000  # for boards
SHORTLIST = 3  # candidates for each place in the beam, since many turn out to be twins
BALLS_A_MOVE = 3
TAPER = 0.7  # the time that an average later step gets, as a share of this one's


@dataclass(frozen=True)
class Outcome:
    line: list[Cell]  # the best game found, which is only an opening if time ran out
    clears: bool  # some game cleared the board, though perhaps not the best one
    saw_every_game: bool
    saw_every_hope: bool  # whatever was dropped could not have cleared the board


class Beam:
    def __init__(
        self, board: Board, goal: Goal, weights: HeuristicWeights, network: Network
    ) -> None:
        """The board must have a group."""
        planes = bitboards.to_planes([board])
        self._root = Positions(
            planes, np.zeros(1, np.int32), np.zeros(1, np.float32), hash_boards(planes)
        )
        self._balls = len(board)
        self._is_doomed = is_doomed(board)
        self._goal = goal
        self._weights = weights
        self._network = network
        most_boards = MEMORY_BYTES // sum(array.nbytes for array in self._root)
        self.tree = Tree(self._root, most_boards)
        # A move waits at most a step for each ball that it takes, and its board must last so long.
        self._widest = most_boards // (int(bitboards.count(planes).max()) + 2)
        self._best_rank = -1
        self._best_line: list[Cell] = []
        self._clears = False
        self._saw_every_game = self._saw_every_hope = True

    def run(self, pace: Pace | FixedPace, stride: int) -> Outcome:
        _keep_freed_memory()
        # Not kept on self: that would make a cycle, and the tree's memory would outlive the pass.
        judge = Judge(self.tree, self._goal.points, self._promise, self._note_endings)
        nodes: Integers = np.array([ROOT], np.int32)
        layer = self._root
        front = self._balls  # candidates with so many balls or more are due
        waiting: list[Candidates] = []
        while True:
            for batch in judge.batches(np.arange(len(nodes))):
                waiting += judge.find_moves(
                    nodes.take(batch), layer.take(batch), may_guess=not self._is_proof_at_stake()
                )
                if pace.is_out_of_time():
                    return self._give_up(Candidates.join(waiting))
            pool = Candidates.join(waiting)
            if not pool.size:
                return Outcome(
                    self._best_line, self._clears, self._saw_every_game, self._saw_every_hope
                )
            fullest = int(pool.balls.max())
            front = min(front - stride, fullest)
            steps_left = 3 + TAPER * fullest / min(stride, BALLS_A_MOVE)
            width = min(pace.width(len(nodes), steps_left), self._widest)
            is_due = pool.balls >= front
            moves, after = judge.make(self._shortlist(pool, np.flatnonzero(is_due), width))
            is_early = moves.balls < front  # its group was larger than guessed
            waiting = [pool.take(np.flatnonzero(~is_due)), moves.take(np.flatnonzero(is_early))]
            nodes, layer = self._choose(moves, after, np.flatnonzero(~is_early), width)

    def _shortlist(self, pool: Candidates, due: Integers, width: int) -> Candidates:
        best = self._keep_best(pool, due, math.ceil(SHORTLIST * width))
        if not self._is_proof_at_stake():  # A hash, and a guessed one at that, proves nothing.
            order = _twins_together(pool.hashes.take(best), pool.promise.take(best))
            best = best.take(order)
            best = best[np.diff(pool.hashes.take(best), prepend=-1) != 0]
        return pool.take(best)

    def _choose(
        self, moves: Candidates, after: Positions, among: Integers, width: int
    ) -> tuple[Integers, Positions]:
        """Add the most promising different boards to the tree, and give them as the next layer."""
        if not len(among):
            return among, after.take(among)
        planes = bitboards.tidy(after.planes)
        after = after._replace(planes=planes, hashes=hash_boards(planes))
        kept = _distinct(after, among)
        if len(kept) > width:
            merit = moves.promise.copy()
            merit[kept] += novelty(planes[:1].take(kept, axis=2), self._balls)
            kept = self._keep_best(moves._replace(promise=merit), kept, width)
        layer = after.take(kept)
        return self.tree.add(moves.take(kept), layer), layer

    def _promise(self, score: Integers, seen: Survey) -> Floats:
        return self._goal.promise(score, seen.balls, self._network.forecast(seen), self._weights)

    def _is_proof_at_stake(self) -> bool:
        return self._saw_every_game or (self._saw_every_hope and not self._is_doomed)

    def _note_endings(self, endings: Candidates, score: Integers) -> None:
        cleared = endings.balls == 0
        self._clears |= bool(cleared.any())
        ranks = score + cleared * self._goal.clearing_worth
        best = int(ranks.argmax())
        if ranks[best] > self._best_rank:
            self._best_rank, self._best_line = int(ranks[best]), self.tree.line(endings, best)

    def _keep_best(self, moves: Candidates, among: Integers, places: int) -> Integers:
        """This is where a game is first lost from sight, so the proofs are withdrawn here."""
        if len(among) <= places:
            return among
        ranked = among[np.argpartition(-moves.promise[among], places - 1)]
        self._saw_every_game = False
        self._saw_every_hope = self._saw_every_hope and bool(moves.is_doomed[ranked[places:]].all())
        return ranked[:places]

    def _give_up(self, pool: Candidates) -> Outcome:
        line = self._best_line
        judged = np.flatnonzero(pool.is_judged)  # A guess may be no move at all.
        if not self._clears and len(judged):
            line = self.tree.line(pool, int(judged[pool.promise[judged].argmax()]))
        return Outcome(line, self._clears, saw_every_game=False, saw_every_hope=False)


def _keep_freed_memory() -> None:
    """Once glibc has seen a large block freed, it stops handing small ones back to the system.

    Without this, a quarter of the time goes on mapping the same temporary arrays in again.
    """
    np.empty(30_000_000, np.uint8)


def _twins_together(hashes: Bits, merit: Floats | Integers) -> Integers:
    """An order in which equal hashes are side by side, the one with most merit first."""
    return np.argsort((hashes.astype(np.int64) << 30) - merit.astype(np.int64))


def _distinct(positions: Positions, among: Integers) -> Integers:
    """Each different board, with the best score among its twins."""
    order = among[_twins_together(positions.hashes[among], positions.score[among])]
    # The hash only brings twins together. They are compared in full, since proofs rest on this.
    columns = positions.planes.reshape(-1, positions.size).take(order, axis=1)
    is_new = np.ones(len(order), np.bool_)
    is_new[1:] = bitboards.union(columns[:, 1:] ^ columns[:, :-1]) != 0
    return order[is_new]
