"""The settings of a round, and the times and targets that go with each size."""

from dataclasses import dataclass
from enum import Enum

from teabreak.core.fields import JsonObject, as_bool, as_int, as_list, as_member
from teabreak.core.translation import N_
from teabreak.games.pairs.rules.deal import Size

SECOND_MS = 1000
FLIP_MS = 300
LOOK_MS = FLIP_MS + 1200  # so that a wrong pair is fully visible for 1.2 s
GENTLE_LOOK_MS = FLIP_MS + 2700
SHORTEST_PREVIEW_MS = 3 * SECOND_MS
LONGEST_MS = 3600 * SECOND_MS  # of any time that a record may set


class Opponent(Enum):
    """Who takes turns with the player: nobody, a friend, or the computer at three strengths."""

    NOBODY = "nobody"
    FRIEND = "friend"
    FORGETFUL = "forgetful"
    SHARP = "sharp"
    PERFECT = "perfect"

    @property
    def is_computer(self) -> bool:
        """Whether this opponent's cards turn by themselves as time passes."""
        return self not in (Opponent.NOBODY, Opponent.FRIEND)

    @property
    def mode(self) -> str:
        """The listing's name for playing against this opponent."""
        return {Opponent.NOBODY: "alone", Opponent.FRIEND: "friend"}.get(self, "computer")


STRENGTHS = {
    Opponent.FORGETFUL: N_("Forgetful"),
    Opponent.SHARP: N_("Sharp"),
    Opponent.PERFECT: N_("Perfect"),
}
# Against the computer, the eighths of the pairs that earn one, two and three stars.
STAR_EIGHTHS = {
    Opponent.FORGETFUL: (5, 6, 7),
    Opponent.SHARP: (3, 4, 5),
    Opponent.PERFECT: (3, 4, 5),
}


@dataclass(frozen=True)
class Rules:
    """Every figure that a round's outcome depends on. ``for_size`` gives the usual ones."""

    gentle: bool
    opponent: Opponent
    preview_ms: int  # for which every card lies face up at the start
    clock_ms: int | None  # to find every pair in, if there is a limit
    look_ms: int  # for which a wrong pair stays up
    star_moves: tuple[int, ...]  # the most for three stars, two and (if it has a limit) one
    first: int = 0  # which of two friends begins
    is_for_child: bool = False

    def __post_init__(self) -> None:
        if self.first not in (0, int(self.opponent is Opponent.FRIEND)):
            raise ValueError("first must be 0, or 1 between two friends")

    @classmethod
    def for_size(
        cls, size: Size, *, gentle: bool = False, opponent: Opponent = Opponent.NOBODY
    ) -> "Rules":
        """An 8 s preview and 90 s to play at 4 × 4, scaled to the size.

        Taking turns has neither: whoever began could clear the table from the preview.
        """
        pairs = size.pairs
        alone = opponent is Opponent.NOBODY
        # Each pair is harder to place the more there are, so the clock outgrows the pairs.
        tens_of_seconds = (pairs * (2 * pairs + 29) + 39) // 40
        return cls(
            gentle=gentle,
            opponent=opponent,
            preview_ms=max(SHORTEST_PREVIEW_MS, pairs * SECOND_MS) if alone else 0,
            clock_ms=tens_of_seconds * 10 * SECOND_MS if alone and not gentle else None,
            look_ms=GENTLE_LOOK_MS if gentle else LOOK_MS,
            star_moves=_star_moves(pairs, has_preview=alone),
        )

    @property
    def players(self) -> int:
        """How many take turns, the computer included."""
        return 1 if self.opponent is Opponent.NOBODY else 2

    @property
    def label(self) -> tuple[str, ...]:
        """The words that tell these rules from the classic ones, in a list of rounds."""
        pace = [N_("Take your time")] if self.gentle else []
        rival = [STRENGTHS.get(self.opponent, N_("Two players"))] if self.players > 1 else []
        return (*pace, *rival)

    def to_json(self) -> JsonObject:
        """The rules' part of a record."""
        return {
            "gentle": self.gentle,
            "opponent": self.opponent.value,
            "preview": self.preview_ms,
            "clock": self.clock_ms,
            "look": self.look_ms,
            "stars": list(self.star_moves),
            **({"first": self.first} if self.first else {}),
            **({"mode": "child"} if self.is_for_child else {}),
        }

    @classmethod
    def from_json(cls, fields: JsonObject) -> "Rules":
        """Read what ``to_json`` gave. Anything else raises ``DataError``."""
        clock = fields.get("clock", 0)
        opponent = as_member(fields.get("opponent"), "opponent", Opponent)
        marks = as_list(fields.get("stars"), "stars", 2, 3)
        return cls(
            gentle=as_bool(fields.get("gentle"), "gentle"),
            opponent=opponent,
            preview_ms=as_int(fields.get("preview"), "preview", 0, LONGEST_MS),
            clock_ms=None if clock is None else as_int(clock, "clock", 1, LONGEST_MS),
            look_ms=as_int(fields.get("look"), "look", 1, LONGEST_MS),
            star_moves=tuple(as_int(most, "stars", 0) for most in marks),
            first=as_int(
                fields.get("first", 0), "first", 0, 1 if opponent is Opponent.FRIEND else 0
            ),
            is_for_child=fields.get("mode") == "child",
        )


def _star_moves(pairs: int, *, has_preview: bool) -> tuple[int, ...]:
    """With no memory, a table takes the square of its pairs in moves. Half of that earns a star."""
    misses = pairs * (pairs + 8) // 32
    three, two = pairs + misses, pairs + misses * 5 // 2 + 2
    if pairs < 4:  # Luck alone often clears so few.
        three, two = pairs, pairs + 1
    if not has_preview:
        three = 2 * pairs - 1  # A perfect memory never needs more.
    two = max(two, three + 1)
    return three, two, max(two, pairs * pairs // 2)
