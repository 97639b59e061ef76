"""The kept rounds.

A saved round is never overwritten. Each save is a new version under a new key, written together
with the deletion of the version that it came from. So two tabs, or two devices, that play on from
one version leave two, and neither can erase the other's moves.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum
from typing import TYPE_CHECKING

from teabreak.core.codec import from_json, to_json
from teabreak.core.edits import LATEST
from teabreak.core.fields import Json, JsonObject, as_int, invalid
from teabreak.core.record import Record
from teabreak.core.scores import Outcome, order_of
from teabreak.engine.documents import RECORDS, ROUNDS, wrap
from teabreak.engine.store import Store

if TYPE_CHECKING:  # The menu reads rounds, and starts sooner without this.
    from teabreak.engine.game import Status


class State(Enum):
    NEW = "new"  # with no move in it
    UNFINISHED = "unfinished"
    FINISHED = "finished"


@dataclass(frozen=True, kw_only=True)
class SavedRound:
    """What a list needs to know of one version of a round.

    Each time that a round is opened and played on, it starts a branch with a random name.
    ``history`` lists the branches that led to this version, with the number of saves on each.
    """

    game: str
    id: str
    history: tuple[tuple[str, int], ...]
    deal_id: str
    when: int = 0  # Unix time in milliseconds
    order: int = 0  # like ``when``, but it never goes back, whatever the clock does
    day: str = ""  # of a daily round
    is_late: bool = False  # a daily that was begun after its day
    challenge: str = ""  # the fingerprint of the link that it answers
    sender: str = ""  # the nickname in that link
    is_counted: bool = True  # False for a practice or a try, which leaves no result
    score: int = 0
    is_played: bool = False
    is_helped: bool = False
    outcome: Outcome | None = None
    label: tuple[str, ...] = ()
    needs: str = ""
    is_stuck: bool = False  # it could not be shown when it was last opened

    def __post_init__(self) -> None:
        if not self.history:
            raise invalid("history")
        if "/" in self.game:
            raise invalid("game")
        if self.day and not _is_date(self.day):
            raise invalid("day")
        as_int(self.when, "when", 0, LATEST)
        as_int(self.order, "order", 0, LATEST)

    @classmethod
    def parse(cls, data: Json) -> "SavedRound":
        return from_json(cls, data)

    @property
    def branch(self) -> str:
        return self.history[-1][0]

    @property
    def name(self) -> str:
        branch, saves = self.history[-1]
        return f"{self.game}/{self.id}-{branch}-{saves}"

    @property
    def key(self) -> str:
        return ROUNDS + self.name

    @property
    def record_key(self) -> str:
        return RECORDS + self.name

    @property
    def state(self) -> State:
        if not self.is_played:
            return State.NEW
        return State.FINISHED if self.outcome else State.UNFINISHED

    def leads_to(self, other: "SavedRound") -> bool:
        """Whether the other is this very version, or was played on from it."""
        branch, saves = self.history[-1]
        return self.id == other.id and dict(other.history).get(branch, -1) >= saves

    def with_status(self, status: "Status") -> "SavedRound":
        return replace(
            self,
            score=status.score,
            is_played=self.is_played or status.is_played,
            is_helped=self.is_helped or status.is_helped,
            outcome=status.outcome,
            label=status.label,
            needs=status.needs,
            is_stuck=False,
        )


@dataclass(frozen=True)
class Contents:
    """The large part of a version, which is read only when the round is opened."""

    record: Record
    notes: JsonObject = field(default_factory=dict)  # what a screen knows and the rules do not
    link: str = ""  # of the challenge that it answers
    whole: Record | None = None  # the deal of which it practises a passage

    @classmethod
    def parse(cls, data: Json) -> "Contents":
        return from_json(cls, data)


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def documents_of(saved: SavedRound, contents: Contents) -> dict[str, Json]:
    return {saved.key: to_json(saved), saved.record_key: to_json(contents)}


def deletion_of(versions: Iterable[SavedRound]) -> dict[str, None]:
    return {key: None for saved in versions for key in (saved.key, saved.record_key)}


def latest_versions(versions: Iterable[SavedRound]) -> list[SavedRound]:
    """Those that no other was played on from, newest first."""
    by_id: dict[str, list[SavedRound]] = {}
    for saved in versions:
        by_id.setdefault(saved.id, []).append(saved)
    latest = [
        saved
        for same_round in by_id.values()
        for saved in same_round
        if len(same_round) == 1
        or not any(other is not saved and saved.leads_to(other) for other in same_round)
    ]
    return sorted(latest, key=order_of, reverse=True)


class _Versions:
    """Every version of one game's rounds."""

    def __init__(self, versions: Collection[SavedRound]) -> None:
        self.all = list(versions)
        self.latest = latest_versions(versions)
        self.by_state: dict[State, list[SavedRound]] = {state: [] for state in State}
        for saved in self.latest:
            self.by_state[saved.state].append(saved)


class Rounds:
    """The kept rounds of one game."""

    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self._prefix = f"{ROUNDS}{game}/"

    def all(self) -> list[SavedRound]:
        """Newest first."""
        return list(self._versions().latest)

    def in_state(self, state: State) -> list[SavedRound]:
        """Newest first."""
        return list(self._versions().by_state[state])

    def playable(self, state: State) -> list[SavedRound]:
        """Newest first. A round whose song has been deleted waits, in case that is restored."""
        return [saved for saved in self.in_state(state) if self.can_open(saved)]

    def to_continue(self) -> list[SavedRound]:
        """The unfinished rounds that may be offered unasked."""
        return [saved for saved in self.playable(State.UNFINISHED) if not saved.is_stuck]

    def can_open(self, saved: SavedRound) -> bool:
        needs = saved.needs or self._store.learnt_needs.get(saved.key)
        return not needs or needs in self._store or needs in self._store.carried

    def on_branch(self, branch: str) -> SavedRound | None:
        """The end of a branch or, if play has moved on from there, the round as it is now."""
        found = [saved for saved in self.all() if branch in dict(saved.history)]
        return next((saved for saved in found if saved.branch == branch), next(iter(found), None))

    def successor(self, saved: SavedRound) -> SavedRound | None:
        """The version that has taken this one's place, if another has."""
        if saved.key in self._store:
            return None
        return next((later for later in self.all() if saved.leads_to(later)), None)

    async def load(self, saved: SavedRound) -> tuple[SavedRound, Contents] | None:
        """A round as it is now, which is further on if another tab has just played it."""
        latest: SavedRound | None = saved
        while latest:
            if contents := await self._store.load(latest.record_key, Contents.parse):
                return latest, contents
            await self._store.refresh()
            if latest.key in self._store:
                self._store.set_aside(latest.key)
            latest = self.successor(latest)
        return None

    def set_aside(self, saved: SavedRound, contents: Contents) -> None:
        """Put away a round whose record the rules refuse."""
        self._store.set_aside(saved.record_key, wrap(to_json(contents)))
        self.discard(saved)

    def discard(self, saved: SavedRound) -> None:
        """Earlier versions go too, or one that a failed write left behind would come back."""
        versions = self._versions().all
        self._store.write(deletion_of(each for each in versions if each.leads_to(saved)))

    def put_back(self, saved: SavedRound, contents: Contents) -> None:
        self._store.write(documents_of(saved, contents))

    def prune(self) -> None:
        """Drop versions that have been played on from, and all but the last unplayed deal."""
        versions = self._versions()
        dropped = versions.by_state[State.NEW][1:]
        if len(versions.all) > len(versions.latest):
            kept = {saved.key for saved in versions.latest}
            dropped += [saved for saved in versions.all if saved.key not in kept]
        if dropped:
            self._store.write(deletion_of(dropped))

    def _versions(self) -> _Versions:
        return self._store.summary(self._prefix, SavedRound.parse, _Versions)
