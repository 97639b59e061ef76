"""``teabreak solve``: find high-scoring games of SameGame."""

import json
import math
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import click

from teabreak.games.same.rules.board import Board, read_boards
from teabreak.games.same.rules.notation import LONGEST_TEXT, BoardError
from teabreak.games.same.rules.scoring import Scoring
from teabreak.site.terminal import printable

if TYPE_CHECKING:
    from teabreak.games.same.solver import Solution

GAME_ID = re.compile(r"\s*(\d\w*[:#]|https?://|#/same)")
LONGEST_NAME = 24  # characters of a game ID that stand for it in messages
MOST_JOBS = 64
THREAD_SETTINGS = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


@dataclass(frozen=True)
class Puzzle:
    name: str
    board: Board
    scoring: Scoring


def use_one_core() -> None:
    """Call this before NumPy is imported. Its threads only slow the solver's small products."""
    for setting in THREAD_SETTINGS:
        os.environ.setdefault(setting, "1")


def _positive(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise click.BadParameter("It must be a number above 0.")
    return seconds


@click.command()
@click.argument("boards", nargs=-1, required=True, metavar="BOARD...")
@click.option(
    "--seconds", default=10.0, show_default=True, callback=_positive, help="Time for each board."
)
@click.option(
    "--scoring",
    type=click.Choice([scoring.value for scoring in Scoring], case_sensitive=False),
    help="[default: a game ID's own, or else standard]",
)
@click.option(
    "--jobs", default=1, show_default=True, type=click.IntRange(1, MOST_JOBS), help="Cores to use."
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each board.")
def solve(
    boards: tuple[str, ...], seconds: float, scoring: str | None, as_json: bool, jobs: int = 1
) -> None:
    """Find high-scoring games of SameGame.

    A BOARD is a text file with a line for each row, top row first, or a Tatham game ID or save
    file, or - for standard input. Each board of a file is solved. A move is a column from the left
    and a row from the bottom, both from 0, on the board as it then stands. Ctrl-C prints the best
    game so far and stops.
    """
    chosen = Scoring(scoring) if scoring else None
    puzzles = [puzzle for argument in boards for puzzle in _read(argument, chosen)]
    use_one_core()
    from teabreak.commands.solve_jobs import solve_with_jobs

    for puzzle in puzzles:
        found: list[Solution] = []
        try:
            with _progress(puzzle.name, seconds, found) as note:
                found.append(solve_with_jobs(puzzle.board, puzzle.scoring, seconds, jobs, note))
        finally:  # also on Ctrl-C
            if found:
                click.echo(_as_json(found[-1]) if as_json else _as_text(puzzle.name, found[-1]))


def _read(argument: str, scoring: Scoring | None) -> list[Puzzle]:
    name = printable(argument)
    text: str | bytes
    # Unlike Path's, this test does not raise on a game ID that is too long to be a file name.
    if GAME_ID.match(argument) and not os.path.isfile(argument):  # noqa: PTH113
        text = argument
        name = name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}..."
    else:
        try:
            with click.open_file(Path(argument).expanduser(), "rb") as file:
                text = file.read(LONGEST_TEXT + 1)
        except OSError as error:
            raise click.ClickException(f"{name}: {error.strerror}.") from error
    try:
        found = read_boards(text)
    except BoardError as error:
        raise click.ClickException(printable(f"{name}: {error}")) from error
    puzzles = []
    for number, written in enumerate(found, start=1):
        label = f"{name}, board {number}" if len(found) > 1 else name
        if written.position is not written.dealt:
            label += f", after move {len(written.moves)}"
        puzzles.append(
            Puzzle(label, written.position, scoring or written.scoring or Scoring.STANDARD)
        )
    return puzzles


@contextmanager
def _progress(
    name: str, seconds: float, found: "list[Solution]"
) -> "Iterator[Callable[[Solution], None]]":
    """Gather each better game in ``found``, and show it: by a bar, or by a line in a log."""
    from rich.console import Console
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    console, began = Console(stderr=True), time.perf_counter()

    def note(solution: "Solution") -> None:
        found.append(solution)
        if not console.is_terminal:
            elapsed = time.perf_counter() - began
            click.echo(f"{name}: {solution.score} after {elapsed:.1f} s", err=True)

    def bar() -> Table:
        row = Table.grid(padding=(0, 1))
        spent = ProgressBar(seconds, time.perf_counter() - began, width=30)
        row.add_row(Text(name), spent, _verdict(found[-1]) if found else "")
        return row

    if console.is_terminal:
        with Live(console=console, get_renderable=bar, transient=True, redirect_stdout=False):
            yield note
    else:
        yield note


def _verdict(solution: "Solution") -> str:
    ending = "cannot be cleared" if solution.clearable is False else "not cleared"
    verdict = f"score {solution.score}, {'cleared' if solution.cleared else ending}"
    return f"{verdict}, the best possible" if solution.optimal else verdict


def _as_text(name: str, solution: "Solution") -> str:
    moves = " ".join(f"{column},{row}" for column, row in solution.moves)
    return f"{name}: {_verdict(solution)}\n  moves: {moves or 'none'}"


def _as_json(solution: "Solution") -> str:
    fields = {"score": solution.score, "cleared": solution.cleared, "moves": solution.moves}
    return json.dumps(fields)
