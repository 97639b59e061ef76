"""One tab's view of the stored documents: read from memory, and written through to a database."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar, cast

from teabreak.core.edits import time_after
from teabreak.core.fields import DataError, Json
from teabreak.core.translation import _
from teabreak.engine.documents import RECORDS, SET_ASIDE, NewerDataError, unwrap, wrap

T = TypeVar("T")
S = TypeVar("S")

Changes = Mapping[str, str | None]  # texts by key; None deletes


class Database(Protocol):
    """What all of a device's tabs share."""

    def write(self, changes: Changes, done: Callable[[bool], None]) -> None:
        """Begin to write all of these or none, and later say which it was."""

    async def read(self, key: str) -> str | None: ...

    async def read_all(self, *, records: bool) -> dict[str, str]:
        """Every document, with the records or without them."""


@dataclass
class _Parsed:
    """The documents under one prefix, as they were when last summarised."""

    changed: set[str]  # keys, since then
    values: dict[str, Any] = field(default_factory=dict)
    summary: Any = None


class Store:
    """What cannot be written lasts for the visit, and goes with each later write until it is."""

    def __init__(
        self, database: Database, clock: Callable[[], int], warn: Callable[[str], object]
    ) -> None:
        self.clock = clock  # Unix time in milliseconds
        self.erasures = 0  # What was opened before an erasure must not be saved after it.
        self.carried: set[str] = set()  # the keys that the site's own decks would have
        self.learnt_needs: dict[str, str] = {}  # by key, for rounds that were saved without any
        self._database = database
        self._warn = warn
        self._texts: dict[str, str] = {}
        self._unsaved: dict[str, str | None] = {}
        self._parsed: dict[str, _Parsed] = {}  # by prefix
        self._changes_during_reads: dict[object, dict[str, str | None]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def keys(self, prefix: str = "") -> list[str]:
        return sorted(key for key in self._texts if key.startswith(prefix))

    def read(self, key: str, parse: Callable[[Json], T]) -> T | None:
        """A document, or None. One that ``parse`` refuses with ``DataError`` is set aside."""
        return self._parse(key, self._texts.get(key), parse)

    def read_all(self, prefix: str, parse: Callable[[Json], T]) -> dict[str, T]:
        """Every sound document whose key starts so."""
        found = {key: self.read(key, parse) for key in self.keys(prefix)}
        return {key: value for key, value in found.items() if value is not None}

    def summary(
        self, prefix: str, parse: Callable[[Json], T], summarise: Callable[[Collection[T]], S]
    ) -> S:
        """Like ``read_all``, for many documents: each is parsed once, and the summary is kept.

        A prefix must always come with the same two functions.
        """
        if prefix not in self._parsed:
            self._parsed[prefix] = _Parsed(set(self.keys(prefix)))
        parsed = self._parsed[prefix]
        if parsed.changed or parsed.summary is None:
            changed, parsed.changed = parsed.changed, set()
            for key in sorted(changed):
                if (value := self.read(key, parse)) is None:
                    parsed.values.pop(key, None)
                    if key in self:  # It is from a newer Teabreak, and each screen says so.
                        parsed.changed.add(key)
                else:
                    parsed.values[key] = value
            parsed.summary = summarise(parsed.values.values())
        return cast("S", parsed.summary)

    async def load(self, key: str, parse: Callable[[Json], T]) -> T | None:
        """Like ``read``, for a record."""
        text = self._unsaved[key] if key in self._unsaved else await self._database.read(key)
        return self._parse(key, text, parse)

    def texts(self, keys: Iterable[str]) -> dict[str, str]:
        """Documents exactly as they are stored."""
        return {key: self._texts[key] for key in keys if key in self._texts}

    async def everything(self) -> dict[str, str]:
        """Every document as it is stored, records included."""
        texts = await self._database.read_all(records=True) | self._unsaved
        return {key: text for key, text in texts.items() if text is not None}

    def write(self, documents: Mapping[str, Json]) -> None:
        """Save these together, without waiting. ``None`` deletes."""
        self.write_texts(self.wrapped(documents))

    def write_texts(self, changes: Changes) -> None:
        self.remember(changes)
        self._unsaved.update(changes)
        self.retry()

    def retry(self) -> None:
        """Write whatever is not known to be written."""
        sent = dict(self._unsaved)

        def done(is_written: bool) -> None:
            if is_written:
                for key, text in sent.items():
                    if self._unsaved.get(key, "") == text:
                        del self._unsaved[key]

        if sent:
            self._database.write(sent, done)

    def wrapped(self, documents: Mapping[str, Json]) -> dict[str, str | None]:
        """The texts to write, each dated. What a later Teabreak wrote is left out."""
        now = self.clock()
        return {
            key: None if data is None else wrap(data, time_after(now, edited))
            for key, data in documents.items()
            if (edited := self._last_edited(key)) is not None
        }

    def remember(self, changes: Changes) -> None:
        """Take in what has been written by some other way, such as by another tab."""
        for key in changes:
            self._unsaved.pop(key, None)
        for seen in self._changes_during_reads.values():
            seen.update(changes)
        self._take(changes)

    async def refresh(self) -> None:
        """Read all but the records from the database. Word of another tab's writes may be late."""
        erasures, token = self.erasures, object()
        later = self._changes_during_reads[token] = dict(self._unsaved)
        try:
            texts = await self._database.read_all(records=False)
        finally:
            del self._changes_during_reads[token]
        if erasures == self.erasures:
            self._take({**dict.fromkeys(self._texts), **texts, **later})

    def forget_everything(self) -> None:
        """The player has erased the database, in this tab or another."""
        self.erasures += 1
        self._texts.clear()
        self._unsaved.clear()
        self._parsed.clear()

    def set_aside(self, key: str, text: str | None = None) -> None:
        """Move a damaged document out of the way, and say so."""
        self.write_texts({SET_ASIDE + key: text or self._texts.get(key), key: None})
        self.warn_set_aside(key)

    def warn_set_aside(self, key: str) -> None:
        message = _("A saved item ({name}) was damaged and has been set aside. The rest is fine.")
        self._warn(message.format(name=key))

    def _take(self, changes: Changes) -> None:
        changed = [key for key, text in changes.items() if text != self._texts.get(key)]
        for key in changed:
            if (text := changes[key]) is None:
                del self._texts[key]
            elif not key.startswith(RECORDS):
                self._texts[key] = text
        for prefix, parsed in self._parsed.items():
            parsed.changed.update(key for key in changed if key.startswith(prefix))

    def _parse(self, key: str, text: str | None, parse: Callable[[Json], T]) -> T | None:
        try:
            return None if text is None else parse(unwrap(key, text).data)
        except NewerDataError:
            self._warn_newer()
        except DataError:
            self.set_aside(key, text)
        return None

    def _last_edited(self, key: str) -> int | None:
        """None if the document must not be touched."""
        try:
            return unwrap(key, self._texts[key]).edited if key in self._texts else 0
        except NewerDataError:
            self._warn_newer()
            return None
        except DataError:
            return 0

    def _warn_newer(self) -> None:
        self._warn(
            _("Some saved data is from a newer Teabreak. It is left untouched until you update.")
        )
