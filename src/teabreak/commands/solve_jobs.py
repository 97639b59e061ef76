"""Solving one board on several cores.

Each core runs a search of its own, with different weights, and the best game wins. That gains
about as much as one search twice as wide would, and the cores need share nothing.
"""

import multiprocessing
import signal
import time
from collections.abc import Callable
from dataclasses import replace

from teabreak.games.same.rules.board import Board
from teabreak.games.same.rules.scoring import Scoring
from teabreak.games.same.solver import Solution, solve


def solve_with_jobs(
    board: Board,
    scoring: Scoring,
    seconds: float,
    jobs: int,
    on_progress: Callable[[Solution], object] | None = None,
) -> Solution:
    """Like ``solve``. Progress is that of the search in this process."""
    if jobs == 1:
        return solve(board, scoring, seconds, on_progress=on_progress)
    # The other processes take a moment to start, so they are given a time of day to stop at.
    deadline = time.time() + seconds
    with multiprocessing.Pool(jobs - 1, _leave_ctrl_c_to_the_parent) as pool:
        others = [pool.apply_async(_job, (board, scoring, deadline, n)) for n in range(1, jobs)]
        own = solve(board, scoring, deadline - time.time(), on_progress=on_progress)
        found = [own] if own.optimal else [own, *(other.get() for other in others)]
    proofs = (game.clearable for game in found if game.clearable is not None)
    best = max(found, key=lambda game: (game.score, game.optimal))
    return replace(best, clearable=next(proofs, None))


def _job(board: Board, scoring: Scoring, deadline: float, variant: int) -> Solution:
    return solve(board, scoring, deadline - time.time(), variant=variant)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
