"""How many pairs a small child gets: more after rounds that go well, and fewer after a struggle."""

from dataclasses import dataclass, replace

from teabreak.games.pairs.rules.deal import CLASSIC, SIZES, Size
from teabreak.games.pairs.rules.settings import Rules

STEPS = tuple(size for size in SIZES if size.pairs <= CLASSIC.pairs)
GOOD_ROUNDS_TO_GROW = 2  # since one may be luck


@dataclass(frozen=True)
class ChildLevel:
    pictures: int  # in the deck
    step: int = 0
    good_rounds: int = 0  # in a row

    @property
    def size(self) -> Size:
        return STEPS[self.step]

    @property
    def rules(self) -> Rules:
        """There is no preview, during which a tap would seem to do nothing."""
        return replace(Rules.for_size(self.size, gentle=True), preview_ms=0, is_for_child=True)

    def after(self, moves: int) -> "ChildLevel":
        """A perfect memory takes about 1.6 moves a pair, and no memory the pairs squared."""
        pairs = self.size.pairs
        if moves > 3 * pairs:
            return ChildLevel(self.pictures, max(0, self.step - 1))
        if moves > 2 * pairs - 1:
            return ChildLevel(self.pictures, self.step)
        larger = [size for size in STEPS[self.step + 1 :] if size.pairs <= self.pictures]
        if larger and self.good_rounds + 1 >= GOOD_ROUNDS_TO_GROW:
            return ChildLevel(self.pictures, self.step + 1)
        return replace(self, good_rounds=self.good_rounds + 1)
