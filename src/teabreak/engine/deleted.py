"""What waits in Recently deleted, and when it goes for good."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from teabreak.core.fields import JsonObject

DELETED = "deleted/"  # then a random id
KEPT_DAYS = 30
GRACE_DAYS = 3  # on which Teabreak is used after that, so that a wrong date destroys nothing
_DAY_MS = 24 * 60 * 60 * 1000


@dataclass(frozen=True)
class Item:
    """Its documents have moved into this one. Its files stay under their keys until it expires."""

    id: str
    kind: str  # "round", "photo", "deck" or "song"
    name: str  # a photo goes by its deck's
    deleted: int  # in Unix milliseconds
    documents: JsonObject  # by key
    files: Mapping[str, str]  # each file's key, with that of the document that it belongs to
    parents: JsonObject  # documents that stay, but are restored with it if they go later
    overdue: tuple[int, ...] = ()  # the days since its deletion on which its time was seen to be up

    @property
    def is_expired(self) -> bool:
        return len(self.overdue) > GRACE_DAYS

    def days_left(self, now: int) -> int:
        return min(max(KEPT_DAYS - self._age(now), 1), KEPT_DAYS)

    def seen(self, now: int) -> "Item":
        """After a visit. Days that have yet to come were seen on a wrong clock, and are dropped."""
        age = self._age(now)
        earlier = tuple(day for day in self.overdue if day < age)
        return replace(self, overdue=(*earlier, age) if age >= KEPT_DAYS else ())

    def _age(self, now: int) -> int:
        return (now - self.deleted) // _DAY_MS
