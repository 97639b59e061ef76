"""What a level and a Night have in common as the engine plays them."""

from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from math import inf
from typing import Any

from teabreak.core.translation import N_
from teabreak.engine.game import Figure, Game, M, Status, Step
from teabreak.games.chain.rules.field import TICKS_PER_SECOND, Shot

LEAD_IN_TICKS = 2 * TICKS_PER_SECOND  # that a script plays before a shot


class PondGame(Game[M]):
    ticks_per_second = TICKS_PER_SECOND
    autosave_seconds = inf  # A record holds only shots and picks, so time adds nothing to it.

    @property
    def resumes_paused(self) -> bool:
        return False

    @property
    def final_status(self) -> Status:
        ahead = copy(self)
        ahead.settle()
        return ahead.status


@lru_cache(maxsize=1)  # Each frame asks, and few change it.
def hud_figures(stage: Figure, burst: int, target: int, score: int) -> Mapping[str, Figure]:
    """The score's text is given, since counting up would lay the page out again on every frame."""
    return {
        "level": stage,
        "burst": Figure(N_("Burst"), burst),
        "target": Figure(N_("Target"), target),
        "score": Figure(N_("Score"), score, f"{score:,}"),
    }


def steps_to(shot: Shot) -> list[Step[Any]]:
    """From a pond's start to its shot."""
    lead_in = min(shot.tick, LEAD_IN_TICKS)
    return [Step(shot.tick - lead_in, is_skipped=True), Step(lead_in, (shot.x, shot.y))]
