"""The plan of a whole search: which passes to run in the time, and the best game that they find.

A hurried game comes first, then ever wider beams, so that there is always an answer. Time that is
left goes on trying to better the best game from points along its way.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from teabreak.core.dice import Dice
from teabreak.games.same.rules.board import Board, Cell, play_through
from teabreak.games.same.rules.scoring import Scoring
from teabreak.games.same.solver.beam import Beam
from teabreak.games.same.solver.goal import Goal, HeuristicWeights
from teabreak.games.same.solver.network import trained
from teabreak.games.same.solver.pace import Clock, Pace
from teabreak.games.same.solver.solution import Solution, is_doomed, play_out

BY_MOVE = 1000  # a stride past any board, so that each step is one move
GROWTH = 16  # how many times longer each pass from the start is than the one before
MAIN_SHARE = 0.93  # of the time, for the widest pass
# Times as multiples of that of a beam one board wide, which is nearly all fixed cost.
SHORTEST_PASS = 3
STRIDES = ((8, 1), (3, 2), (0, BY_MOVE))  # a pass that is at least so long takes this stride


def solve(
    board: Board,
    scoring: Scoring,
    seconds: float,
    *,
    known: Iterable[Cell] = (),
    clear_first: bool = False,
    on_progress: Callable[[Solution], object] | None = None,
    clock: Clock = time.perf_counter,
    variant: int = 0,
) -> Solution:
    """The best game that can be found in the time. It returns early if that is proved the best.

    ``known`` is a game to beat, and is kept unless one is strictly better. With ``clear_first``,
    any game that clears the board is better than any that does not. ``on_progress`` is given
    each game that is the best so far. Each ``variant`` searches a little differently.
    """
    search = _Search(board, Goal(scoring, clear_first), seconds, known, clock)
    reported = None
    for best in search.run(variant):
        if on_progress and best.moves != reported:
            on_progress(best)
        reported = best.moves
        if best.optimal:
            break
    return best


@dataclass(frozen=True)
class _Pass:
    seconds: float
    stride: int
    weights: HeuristicWeights
    opening: tuple[Cell, ...] = ()  # moves to take as given


class _Search:
    def __init__(
        self, board: Board, goal: Goal, seconds: float, known: Iterable[Cell], clock: Clock
    ) -> None:
        began = clock()
        self._board = board
        self._goal = goal
        self._clock = clock
        self._best = play_out(board, goal.scoring, known)
        # The last game must be played through the rules in time too.
        self._end = began + seconds - (clock() - began)
        self._clearable: bool | None = None
        self._is_optimal = not self._best.moves
        if self._best.cleared or self._is_optimal or is_doomed(board):
            self._clearable = self._best.cleared

    def run(self, variant: int) -> Iterator[Solution]:
        """The best game so far: at the start, and after each pass."""
        passes = self._passes(variant)
        while True:
            yield replace(self._best, clearable=self._clearable, optimal=self._is_optimal)
            if self._seconds_left() <= 0:
                return
            self._make(next(passes))

    def _passes(self, variant: int) -> Iterator[_Pass]:
        dice, before = Dice(variant), self._seconds_left()
        weights = self._goal.weights.varied(dice) if variant else self._goal.weights
        yield _Pass(0, BY_MOVE, weights)
        narrowest = max(before - self._seconds_left(), 1e-3)

        def stride(seconds: float) -> int:
            return next(stride for least, stride in STRIDES if seconds >= least * narrowest)

        lengths = [MAIN_SHARE * self._seconds_left()]
        while lengths[-1] / GROWTH > SHORTEST_PASS * narrowest:
            lengths.append(lengths[-1] / GROWTH)
        for seconds in reversed(lengths):
            yield _Pass(min(seconds, MAIN_SHARE * self._seconds_left()), stride(seconds), weights)

        while True:
            seconds, moves = self._seconds_left() * 0.6, self._best.moves
            # Much time is left only if memory held the beam back. Then any start is affordable.
            earliest = -0.3 if seconds > lengths[0] / 4 else 0.3
            start = max(0, int(len(moves) * dice.between(earliest, 0.7)))
            yield _Pass(seconds, stride(3 * seconds), weights.varied(dice), moves[:start])

    def _make(self, plan: _Pass) -> None:
        pace = Pace(self._clock, self._clock() + plan.seconds, self._end)
        board = self._board
        for move in play_through(board, plan.opening):
            board = move.after
        outcome = Beam(board, self._goal, plan.weights, trained()).run(pace, plan.stride)
        game = play_out(self._board, self._goal.scoring, [*plan.opening, *outcome.line])
        if self._goal.rank(game) > self._goal.rank(self._best):
            self._best = game
        if outcome.clears or game.cleared:
            self._clearable = True
        elif outcome.saw_every_hope and not plan.opening:
            self._clearable = False
        self._is_optimal = outcome.saw_every_game and not plan.opening

    def _seconds_left(self) -> float:
        """Never negative, since the time can run out between any two readings."""
        return max(0.0, self._end - self._clock())
