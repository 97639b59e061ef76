"""Why a round was started. What it counts for follows from this, and never from its deal."""

from dataclasses import dataclass

from teabreak.core.record import Record
from teabreak.engine.links import Challenge
from teabreak.engine.results import daily_category


@dataclass(frozen=True)
class Purpose:
    """A practice or a try keeps the day or the challenge that it came from, to lead back to it."""

    day: str = ""  # of a daily round
    challenge: Challenge | None = None
    is_counted: bool = True  # False for a practice or a try, which leaves no result
    whole: Record | None = None  # the deal of which a practice plays a passage

    @property
    def is_free_play(self) -> bool:
        """Whether the player chose the deal, so that playing again may bring another."""
        return not (self.day or self.challenge or self.whole)

    def category(self, deal_id: str) -> str | None:
        """What the round's score competes in, or None to leave that to its rules."""
        if self.day:
            return daily_category(self.day)
        # A link can hold any deal at all, so it competes only with itself.
        return f"challenge/{deal_id}" if self.challenge else None
