"""A limit on the work of replaying a stranger's record.

Rules whose cost depends on the deal count their steps, so a record is refused on every device or
on none. An author's code cannot be counted, so it is timed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from teabreak.core.fields import DataError
from teabreak.core.translation import _

MOST_STEPS = 400_000  # of about a microsecond on CPython. The costliest real rounds take 250,000.
MOST_SECONDS = 1.3


class TooCostlyError(DataError):
    def __init__(self) -> None:
        super().__init__(_("It would take too long to replay."))


@dataclass
class Allowance:
    steps: int
    deadline: float | None = None  # set at the first look at the clock


_allowance: Allowance | None = None


@contextmanager
def limited() -> Iterator[Allowance]:
    """Outside this, as for the player's own rounds, there is no limit."""
    global _allowance
    _allowance = Allowance(MOST_STEPS)
    try:
        yield _allowance
    finally:
        _allowance = None


def spend(steps: int) -> None:
    if _allowance:
        _allowance.steps -= steps
        if _allowance.steps < 0:
            raise TooCostlyError


def check_time(clock: Callable[[], float]) -> None:
    if _allowance:
        if _allowance.deadline is None:
            _allowance.deadline = clock() + MOST_SECONDS
        elif clock() > _allowance.deadline:
            raise TooCostlyError
