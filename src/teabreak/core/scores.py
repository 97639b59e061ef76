"""The result of a finished round. Bests, stars and streaks are all worked out from these."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, Protocol

from teabreak.core import codec
from teabreak.core.edits import LATEST
from teabreak.core.fields import Json, JsonObject, as_int, as_object

Outcome = Literal["won", "lost", "over"]


class Dated(Protocol):
    @property
    def when(self) -> int: ...
    @property
    def order(self) -> int: ...


def order_of(dated: Dated) -> int:
    """What to sort a game's rounds or results by. Those of earlier releases have only a date."""
    return dated.order or dated.when


@dataclass(frozen=True)
class Result:
    """One finished round. Scores compare only within a category, such as a level or a size."""

    category: str
    score: int
    details: JsonObject = field(default_factory=dict)  # the game's own figures
    when: int = 0  # Unix time in milliseconds
    _: KW_ONLY
    round: str = ""  # its id
    outcome: Outcome | None = None
    label: tuple[str, ...] = ()
    stars: int | None = None  # None where the round had no goals
    picture: str = ""
    sender: str = ""  # of the challenge that it answered
    is_ranked: bool = True
    is_lower_better: bool = False
    is_helped: bool = False
    day: str = ""  # that it counts for in a streak
    order: int = 0  # like ``when``, but it never goes back, whatever the clock does

    def __post_init__(self) -> None:
        as_int(self.when, "when", 0, LATEST)
        as_int(self.order, "order", 0, LATEST)
        as_int(self.stars or 0, "stars", 0, 3)

    @property
    def is_daily(self) -> bool:
        return self.category.startswith("daily/")

    @property
    def merit(self) -> int:
        """The score, turned so that more is always better."""
        return -self.score if self.is_lower_better else self.score

    def is_like(self, other: "Result") -> bool:
        """Whether both are the same ending of the same round."""
        return (self.round, self.score) == (other.round, other.score)

    def to_json(self) -> JsonObject:
        return as_object(codec.to_json(self), "result")

    @classmethod
    def from_json(cls, value: Json) -> "Result":
        return codec.from_json(cls, value)


def best_of(results: Iterable[Result], category: str) -> Result | None:
    """The best score in a category; of equals, the earliest."""
    rivals = (result for result in results if result.category == category)
    return max(rivals, key=lambda result: (result.merit, -order_of(result)), default=None)
