"""What the engine asks of a game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from teabreak.core.fields import DataError, JsonObject
from teabreak.core.record import Record
from teabreak.core.scores import Outcome
from teabreak.engine.goals import Goals

M = TypeVar("M")
G = TypeVar("G", bound="Game[Any]")


class IllegalMoveError(ValueError):
    """The rules do not allow this move now. The round is as it was."""


class OtherRulesError(DataError):
    """A record is not damaged, but was made under other rules than the game has now."""


@dataclass(frozen=True, kw_only=True)
class Status:
    """How a round stands. The engine asks for it at each save, not on each frame."""

    score: int
    is_played: bool  # the player has made a move; time passing is not one
    outcome: Outcome | None = None  # None until the round is over
    category: str = ""  # scores compete only within a category, such as a level or a size
    is_ranked: bool = True  # False for a result that can never be a best
    is_lower_better: bool = False
    is_helped: bool = False  # the record itself says so; see also ``LiveRound.mark_helped``
    label: tuple[str, ...] = ()  # names the round in lists; mark its words with ``N_``
    stars: int | None = None  # of a finished round, from 0 to 3
    picture: str = ""  # a few emoji that a kit game adds to the shared day
    details: JsonObject = field(default_factory=dict)  # the game's own figures, for its result
    needs: str = ""  # the key of a stored document, such as a song, that it cannot open without


class Figure(NamedTuple):
    """A number in the HUD."""

    label: str  # marked with ``N_``
    value: float
    text: str | None = None  # shown in place of the plain value
    is_urgent: bool = False


class Step(NamedTuple, Generic[M]):
    """A piece of a replay: some ticks pass, and then a move may be made."""

    ticks: int
    move: M | None = None
    is_skipped: bool = False  # The ticks pass at once, since nobody wants to watch a long think.


class Game(ABC, Generic[M]):
    """One round of a game, whose moves are of type ``M``. It is pure and deterministic.

    Each mode's rules are a subclass. The engine makes moves with ``apply``, and a subclass may
    have its own verbs for people, such as ``flip`` or ``shoot``.
    """

    has_undo: ClassVar[bool] = False

    ticks_per_second: ClassVar[int] = 0  # 0 for a game in which time does not pass
    autosave_seconds: ClassVar[float] = 10  # as time passes
    saves_each_move: ClassVar[bool] = True  # False where there is a move on every frame

    @classmethod
    @abstractmethod
    def replay(cls, record: Record) -> Self:
        """The round as a record leaves it. Strangers send these: raise only ``DataError``."""

    @property
    @abstractmethod
    def record(self) -> Record: ...

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def figures(self) -> Mapping[str, Figure]:
        """The HUD's figures, by their ``data-stat`` names."""

    @abstractmethod
    def apply(self, move: M) -> None:
        """Make a move, or raise ``IllegalMoveError``."""

    @abstractmethod
    def script(self) -> tuple[Self, Iterable[Step[M]]]:
        """A new round on this deal, and the steps that lead from it to this one."""

    @property
    def mode(self) -> str:
        """Which of its listing's modes this round is of. A game of one mode need not say."""
        return ""

    @property
    def goals(self) -> Goals | None:
        """What earns stars, or None while that is not known. It is asked for on every frame."""
        return None

    def confirm(self, score: int, outcome: Outcome | None) -> None:
        """A replayed round was saved so. Rules that may change raise ``OtherRulesError`` if not."""

    def restart(self) -> Self:
        """A new round on this deal."""
        return self.replay(self.record.from_the_start())

    @property
    def deal_id(self) -> str:
        """The same for any two rounds on one deal, so that help with one counts for both."""
        return self.record.deal_id

    @property
    def is_shareable(self) -> bool:
        """Whether a friend would have all that the round needs."""
        return True

    @property
    def deal_query(self) -> Mapping[str, str]:
        """The query of an address that makes this deal, where the deal is too long for a link."""
        return {}

    # Games with undo

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_redo(self) -> bool:
        return False

    def undo(self) -> object:
        raise IllegalMoveError("this game has no undo")

    def redo(self) -> object:
        raise IllegalMoveError("this game has no redo")

    # Timed games

    def advance(self, ticks: int) -> None:
        """Let time pass. It goes on passing after the end, for whatever is still moving."""

    @property
    def final_status(self) -> Status:
        """How the round will end, if only time stands before that. It changes nothing."""
        return self.status

    def settle(self) -> None:
        """The player is leaving. If only time stands between the round and its end, play it out."""

    @property
    def resumes_paused(self) -> bool:
        """Whether a player who comes back to this round needs a moment before time runs."""
        return self.ticks_per_second > 0
