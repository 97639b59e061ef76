"""What a search is after, and so how it ranks finished games and unfinished boards."""

from dataclasses import astuple, dataclass
from functools import cached_property

import numpy as np

from teabreak.core.dice import Dice
from teabreak.games.same.rules.limits import LONGEST_SIDE
from teabreak.games.same.rules.scoring import Scoring
from teabreak.games.same.solver.bitboards import Floats, Integers
from teabreak.games.same.solver.network import CLEARING, LEFT, POINTS
from teabreak.games.same.solver.solution import Solution

NO_CHANCE = 1e-12  # stands in for zero under a logarithm
ABOVE_ANY_SCORE = 10**8


@dataclass(frozen=True)
class HeuristicWeights:
    """What an unfinished game's chance of a clean end is worth, in standard points.

    The network foresees what a narrow search would achieve. A wide one makes good on slim
    chances, so it pays to favour them by more than their expected worth.
    """

    bonus: float  # for the whole chance of clearing
    hope: float  # for each factor of e in the chance of clearing
    neatness: float  # for each ball that would not be left over

    def varied(self, dice: Dice) -> "HeuristicWeights":
        """Weights like these, for a search that should find something new."""
        return HeuristicWeights(*(weight * dice.between(0.5, 2.5) for weight in astuple(self)))


@dataclass(frozen=True)
class Goal:
    scoring: Scoring
    clear_first: bool

    @cached_property
    def points(self) -> Integers:
        """The points for a group, by its size."""
        return np.array([self.scoring.points(n) for n in range(LONGEST_SIDE**2 + 1)], np.int32)

    @property
    def weights(self) -> HeuristicWeights:
        if self.clear_first:
            return HeuristicWeights(bonus=2000, hope=40, neatness=35)
        if self.scoring.clearing_bonus:
            return HeuristicWeights(bonus=1000, hope=3, neatness=20)
        return HeuristicWeights(bonus=0, hope=0, neatness=5)

    @property
    def clearing_worth(self) -> int:
        """What an empty board adds to the rank of a finished game, bonus included."""
        return self.scoring.clearing_bonus + ABOVE_ANY_SCORE * self.clear_first

    def rank(self, game: Solution) -> int:
        return game.score + ABOVE_ANY_SCORE * (self.clear_first and game.cleared)

    def promise(
        self, score: Integers, balls: Floats, forecast: Floats, weights: HeuristicWeights
    ) -> Floats:
        """How good unfinished games look, in standard points.

        Every scoring is a multiple of the standard one plus about so much a ball, which is what
        lets one network serve them all.
        """
        points = self.scoring.points
        multiple = (points(4) - 2 * points(3) + points(2)) / 2
        per_ball = (points(3) / multiple - 1) / 3
        earned = score.astype(np.float32) / multiple
        promise: Floats = earned + forecast[POINTS] + per_ball * (balls - forecast[LEFT])
        promise += weights.bonus * forecast[CLEARING] - weights.neatness * forecast[LEFT]
        promise += weights.hope * np.log(forecast[CLEARING] + NO_CHANCE)
        return promise
