"""Lessons for the network: boards that a beam met, each with what the search made of it."""

from typing import NamedTuple

import numpy as np

from teabreak.games.same import Board, Scoring
from teabreak.games.same.rules.limits import LONGEST_SIDE
from teabreak.games.same.solver import bitboards
from teabreak.games.same.solver.beam import Beam
from teabreak.games.same.solver.bitboards import Floats
from teabreak.games.same.solver.features import survey
from teabreak.games.same.solver.goal import Goal, HeuristicWeights
from teabreak.games.same.solver.network import POINTS, Network
from teabreak.games.same.solver.pace import FixedPace

GOAL = Goal(Scoring.STANDARD, clear_first=False)
WEIGHTS = HeuristicWeights(bonus=GOAL.clearing_worth, hope=0, neatness=10)
WORTH = np.array([1, GOAL.clearing_worth, -WEIGHTS.neatness], np.float32)  # of a forecast's rows
TRUST = 0.9  # in what the search found, against the network's first impression: TD's lambda
_COLUMN_FACTORS = np.random.default_rng(0).integers(2**63, size=LONGEST_SIDE)


class Lessons(NamedTuple):
    features: Floats  # [feature, board]
    targets: Floats  # [row of the forecast, board]
    ceilings: Floats  # the most that each target could be


def play(board: Board, network: Network, width: int) -> Lessons:
    """Search the board, then work back from the end: a board is worth what its best move is."""
    beam = Beam(board, GOAL, WEIGHTS, network)
    beam.run(FixedPace(width), stride=1)
    searched = beam.tree.boards()
    balls = bitboards.count(bitboards.union(searched))
    values: dict[int, Floats] = {}
    lessons = []
    for left in np.unique(balls):
        planes = searched.compress(balls == left, axis=2)
        moves, groups = bitboards.find_moves(planes)
        children = bitboards.remove(planes.take(moves.boards, axis=2), groups)
        seen = survey(children)
        forecast = network.forecast(seen)
        keys = _keys(children)
        if met := [index for index, key in enumerate(keys) if key in values]:
            found = np.array([values[keys[index]] for index in met]).T
            once = np.unique([keys[index] for index in met], return_index=True)[1]
            at = np.take(met, once)
            lessons.append(Lessons(seen.features[:, at], found[:, once], seen.ceilings()[:, at]))
            forecast[:, met] += TRUST * (found - forecast[:, met])
        forecast[POINTS] += GOAL.points[bitboards.count(groups)]
        best_first = np.argsort(-WORTH @ forecast)
        boards, best = np.unique(moves.boards[best_first], return_index=True)
        worth = forecast[:, best_first[best]].T
        values.update(zip(_keys(planes.take(boards, axis=2)), worth, strict=True))
    return join(lessons)


def join(parts: list[Lessons]) -> Lessons:
    return Lessons._make(np.concatenate(arrays, axis=1) for arrays in zip(*parts, strict=True))


def _keys(planes: bitboards.Bits) -> list[int]:
    """Hashes that are equal for boards that differ only in the order of their colours."""
    of_colours = np.einsum("cxb,x->cb", planes, _COLUMN_FACTORS[: planes.shape[1]])
    keys: list[int] = (of_colours * (of_colours >> 29)).sum(axis=0).tolist()
    return keys
