"""A game's results, which stay for ever, and the bests that follow from them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from teabreak.core.scores import Result, best_of, order_of
from teabreak.engine.documents import RESULTS
from teabreak.engine.store import Store


@dataclass(frozen=True)
class BestComparison:
    """How a result compares with the player's others in its category."""

    best: int
    is_new_best: bool
    is_first: bool = False


def daily_category(day: str) -> str:
    return f"daily/{day}"


class _Sorted:
    """One game's results, oldest first."""

    def __init__(self, results: Collection[Result]) -> None:
        self.all = sorted(results, key=order_of)
        self.by_category: dict[str, list[Result]] = {}
        self.ranked: list[Result] = []
        for result in self.all:
            rivals = self.by_category.setdefault(result.category, [])
            if not (result.is_daily and rivals):  # A day's first finish is the one that counts.
                rivals.append(result)
                self.ranked += [result] if result.is_ranked else []


class Results:
    """The results as they are when this is made, oldest first."""

    def __init__(self, store: Store, game: str) -> None:
        found = store.summary(f"{RESULTS}{game}/", Result.from_json, _Sorted)
        self._results, self._by_category = found.all, found.by_category
        self._all_ranked = found.ranked

    def __iter__(self) -> Iterator[Result]:
        return iter(self._results)

    @property
    def last_order(self) -> int:
        return order_of(self._results[-1]) if self._results else 0

    def first(self, category: str) -> Result | None:
        return next(iter(self._by_category.get(category, ())), None)

    def best(self, category: str, *, helped: bool = False) -> Result | None:
        """Rounds with help and rounds without have their own bests."""
        return best_of(self._ranked(category, helped), category)

    def latest_best(self) -> Result | None:
        """The best of the kind of round last played: without help, unless there is none."""
        latest = next(reversed(self._all_ranked), None)
        return latest and (self.best(latest.category) or self.best(latest.category, helped=True))

    def by_kind(self) -> dict[str, list[Result]]:
        """Ranked results by category, the latest played first. Dailies are one kind together."""
        kinds: dict[str, list[Result]] = {}
        for result in self._all_ranked:
            kind = "daily" if result.is_daily else result.category
            kinds[kind] = kinds.pop(kind, [])
            kinds[kind].append(result)
        return dict(reversed(kinds.items()))

    def has_matched(self, result: Result) -> bool:
        """Whether this round has ended as well before. After an undo it can end again."""
        return any(
            each.is_helped == result.is_helped
            and (each.is_ranked, each.merit) >= (result.is_ranked, result.merit)
            for each in self._results
            if each.round == result.round
        )

    def standing(self, result: Result) -> BestComparison | None:
        if not result.is_ranked:
            return None
        ranked = self._ranked(result.category, result.is_helped)
        others = (each for each in ranked if not each.is_like(result))
        rival = best_of(others, result.category)
        if rival is None:
            return BestComparison(result.score, is_new_best=False, is_first=True)
        is_new_best = result.merit > rival.merit
        return BestComparison((result if is_new_best else rival).score, is_new_best)

    def _ranked(self, category: str, helped: bool) -> Iterator[Result]:
        results = self._by_category.get(category, ())
        return (each for each in results if each.is_ranked and each.is_helped == helped)
