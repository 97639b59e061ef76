"""How well does the SameGame solver play, and does it keep to its time?"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.table import Table

from teabreak.commands.solve import use_one_core
from teabreak.core.dice import Dice
from teabreak.games.same.rules.board import Board, play_through
from teabreak.games.same.rules.dealing import random_board
from teabreak.games.same.rules.scoring import Scoring

STANDARD_POSITIONS = Path(__file__).resolve().parents[2] / "shared/data/samegame/standard"


def measure(boards: Sequence[Board], seconds: float, jobs: int, by_cpu: bool) -> list[str]:
    """The total that the rules give for the games, the boards cleared, and the longest time."""
    from teabreak.commands.solve_jobs import solve_with_jobs
    from teabreak.games.same.solver import solve

    clock = time.process_time if by_cpu else time.perf_counter
    total = cleared = 0
    longest = 0.0
    console = Console(stderr=True)
    for board in track(boards, f"{seconds:g} s each", console=console, transient=True):
        began = clock()
        if by_cpu:
            solution = solve(board, Scoring.STANDARD, seconds, clock=clock)
        else:
            solution = solve_with_jobs(board, Scoring.STANDARD, seconds, jobs)
        longest = max(longest, clock() - began)
        game = list(play_through(board, solution.moves))
        total += sum(move.points(Scoring.STANDARD) for move in game)
        cleared += not game[-1].after.columns
        console.print(f"{solution.score:,}, making {total:,}")
    return [f"{total:,}", f"{cleared} of {len(boards)}", f"{longest:.2f} s"]


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, nargs="+", default=[1, 10], help="for each board")
    cores = parser.add_mutually_exclusive_group()
    cores.add_argument("--jobs", type=int, default=1, help="cores to use")
    cores.add_argument("--cpu-time", action="store_true", help="for a machine that is busy")
    parser.add_argument("--dealt", action="store_true", help="play 20 random boards instead")
    parser.add_argument("--positions", type=Path, default=STANDARD_POSITIONS, help="of .txt files")
    options = parser.parse_args(arguments)
    use_one_core()

    name = "Standard positions"
    boards = [Board.parse(path.read_bytes()) for path in sorted(options.positions.glob("*.txt"))]
    if options.dealt or not boards:
        name, dice = "Random 15 × 15 × 5", Dice("benchmark")
        boards = [random_board(15, 15, 5, dice) for _ in range(20)]
    table = Table("Boards", "Each", "Total", "Cleared", "Longest")
    table.caption = f"Standard scoring, by {'processor' if options.cpu_time else 'wall'} time"
    for seconds in options.seconds:
        figures = measure(boards, seconds, options.jobs, options.cpu_time)
        table.add_row(name, f"{seconds:g} s × {options.jobs}", *figures)
    Console().print(table)


if __name__ == "__main__":
    import sys

    main(sys.argv[1:])
