"""The ways of scoring a round, and what a player may aim for."""

from enum import Enum


class Scoring(Enum):
    """What a group of ``n`` balls is worth. No scoring has a penalty for balls left over."""

    CLASSIC = "classic"  # 5n(n+2)
    STANDARD = "standard"  # (n-2)², and 1,000 for an empty board
    TATHAM_1 = "s1"  # (n-1)²
    TATHAM_2 = "s2"  # (n-2)²

    def points(self, balls: int) -> int:
        """The points for removing a group of this many balls."""
        if self is Scoring.CLASSIC:
            return 5 * balls * (balls + 2)
        return (balls - (1 if self is Scoring.TATHAM_1 else 2)) ** 2

    @property
    def clearing_bonus(self) -> int:
        """The extra points for leaving the board empty."""
        return 1000 if self is Scoring.STANDARD else 0


class Aim(Enum):
    """What makes one plan better than another."""

    CLEARING = "clearing"  # and then points
    POINTS = "points"
