"""Stars, which are the one measure of how a round went in every game."""

from typing import NamedTuple

MOST_STARS = 3


class Goals(NamedTuple):
    """The figures that earn one, two and three stars, and the figure that the round has reached.

    The marks come from the deal alone, and three stars must be known to be reachable. Where less
    is better, as with moves, they go down.
    """

    marks: tuple[int, int, int]
    reached: int
    words: str  # for a mark, such as N_("{goal} points")

    @property
    def is_less_better(self) -> bool:
        return self.marks[0] > self.marks[-1]

    @property
    def stars(self) -> int:
        if self.is_less_better:
            return sum(self.reached <= mark for mark in self.marks)
        return sum(self.reached >= mark for mark in self.marks)

    @property
    def aim(self) -> int:
        """The stars to play for: the next, or where less is better the most that are still open."""
        return max(1, self.stars) if self.is_less_better else min(self.stars + 1, MOST_STARS)

    @property
    def share(self) -> float:
        """From 0 to 1, with the three marks evenly spaced."""
        stars, marks = self.stars, self.marks
        if stars == MOST_STARS:
            return 1
        if self.is_less_better and not stars:
            return 0
        start, end = (0, *marks)[stars : stars + 2]
        return (stars + max(0, (self.reached - start) / (end - start))) / MOST_STARS
