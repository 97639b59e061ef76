"""Friends' daily results, which travel in links and are taken on trust.

A link is ``1.NAME.SENDER.SENT.DAY.GAMES.DAYS.CHECK``. ``boot.js`` reads its name and its last
day's stars before Python starts, so the format is plain enough for that.
"""

import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple, Self

from teabreak.core.edits import LATEST, edit_times, merge_fields, time_after
from teabreak.core.fields import DataError, Json, JsonObject, as_int, as_list, as_object, as_text
from teabreak.core.translation import _
from teabreak.engine import links
from teabreak.engine.goals import MOST_STARS
from teabreak.engine.store import Store

FRIENDS = "friends/"  # then the sender's id
OWN_KEY = "setting/sender"

VERSION = "1"
DAYS_SENT = 7
MOST_FRIENDS = 20
LONGEST_LINK = 290  # characters, which with "/?day=" stay under 300

_LETTERS = "ABCDEFGHIJ"  # 0 to 3 stars and then none to earn; and the same five with help
_UNPLAYED = "Z"
_ENTRY = re.compile(r"([A-J])(-?[0-9a-z]{1,10})|Z")
_FIELDS = re.compile(
    r"1\.([\w-]*)\.([0-9a-z]{1,8})\.([0-9a-z]{1,8})\.([0-9a-z]{1,5})\.([\w~-]+)\.([\w-]+)", re.ASCII
)


class DayResult(NamedTuple):
    score: int
    stars: int | None  # None for a round that had no goals
    is_helped: bool = False


Day = Mapping[str, DayResult]  # by game


@dataclass(frozen=True)
class Sender:
    """Someone's days, by date."""

    id: str
    name: str
    days: Mapping[date, Day]

    def stars(self, *days: date) -> int:
        return sum(each.stars or 0 for day in days for each in self.days.get(day, {}).values())

    @classmethod
    def parse(cls, id: str, data: Json, days: Iterable[date]) -> Self:
        """Only these days are read, since a friend's document grows for as long as they play."""
        fields = as_object(data, "friend")
        found = {day: _read_day(fields.get(day.isoformat(), {})) for day in days}
        return cls(id, links.nickname(as_text(fields.get("name"), "name")), found)


def week_of(day: date) -> list[date]:
    """From Monday up to this day."""
    return [day - timedelta(back) for back in range(day.weekday(), -1, -1)]


def days_sent(last: date) -> list[date]:
    """Newest first."""
    return [last - timedelta(back) for back in range(min(DAYS_SENT, last.toordinal()))]


class Friends:
    def __init__(self, store: Store) -> None:
        self._store = store

    def on_days(self, days: Iterable[date]) -> list[Sender]:
        def read(key: str) -> Sender | None:
            return self._store.read(key, lambda data: Sender.parse(key[len(FRIENDS) :], data, days))

        days = list(days)
        return list(filter(None, map(read, self._store.keys(FRIENDS))))

    def link(self, name: str, days: Mapping[date, Day], new_id: int) -> str:
        """The player's own days up to the last of these. ``new_id`` is used only the first time."""
        own_id, last_sent = self._own() or (new_id % 36**8, 0)
        # Later than any before, whatever the clock says, so that a friend can tell which is newer.
        sent = time_after(self._store.clock() // 1000, last_sent)
        self._store.write({OWN_KEY: [own_id, sent]})
        last, name = max(days), links.encode(links.nickname(name).encode())
        head = ".".join([VERSION, name, *map(_base_36, (own_id, sent, last.toordinal()))])
        newest_first = [days.get(day, {}) for day in days_sent(last)]
        games = list(dict.fromkeys(game for day in newest_first for game in day))
        while True:
            entries = (_entry(day.get(game)) for day in newest_first for game in games)
            text = f"{head}.{'~'.join(games)}.{''.join(entries)}"
            if len(link := f"{text}.{_check(text)}") <= LONGEST_LINK:
                return link
            (newest_first if len(newest_first) > 1 else games).pop()  # A site may have many games.

    def take(self, link: str) -> str | None:
        """Keep a link's days, and give its sender's name, or None if it is the player's own.

        Raises ``DataError``.
        """
        sender, theirs = _unpack(link)
        if (own := self._own()) and sender == _base_36(own[0]):
            return None
        key = FRIENDS + sender
        ours = self._store.read(key, _checked)
        if ours is None and len(self._store.keys(FRIENDS)) >= MOST_FRIENDS:
            message = _("Teabreak keeps up to {most} friends. Remove one, and open the link again.")
            raise DataError(message.format(most=MOST_FRIENDS))
        if (merged := merge_fields(ours or {}, theirs)) != ours:
            self._store.write({key: merged})
        return as_text(merged.get("name"), "name")

    def remove(self, friend: Sender) -> JsonObject:
        """Gives the documents that would bring them back."""
        key = FRIENDS + friend.id
        before = {key: self._store.read(key, _checked)}
        self._store.write({key: None})
        return before

    def _own(self) -> tuple[int, int] | None:
        def parse(data: Json) -> tuple[int, int]:
            own_id, sent = as_list(data, "sender", 2, 2)
            return as_int(own_id, "sender", 0, 36**8 - 1), as_int(sent, "sender", 0, LATEST)

        return self._store.read(OWN_KEY, parse)


def _unpack(link: str) -> tuple[str, JsonObject]:
    """The sender's id, and their document: a field for the name and one for each day."""
    if len(link) > LONGEST_LINK:
        raise DataError(_("This link is too long to be a real one."))
    if VERSION < link[:1] <= "9":
        raise DataError(_("This link was made by a newer version of Teabreak."))
    broken = DataError(_("This link is cut short or altered. Ask your friend to send it again."))
    text, _dot, check = link.rpartition(".")
    if check != _check(text) or not (found := _FIELDS.fullmatch(text)):
        raise broken
    name, sender, sent, last, names, packed = found.groups()
    games, entries = names.split("~"), list(_ENTRY.finditer(packed))
    days: dict[str, dict[str, Json]] = {}
    try:
        for place, entry in enumerate(entries[: DAYS_SENT * len(games)]):
            if entry[0] != _UNPLAYED:
                back, game = divmod(place, len(games))
                is_helped, stars = divmod(_LETTERS.index(entry[1]), MOST_STARS + 2)
                result = [int(entry[2], 36), stars if stars <= MOST_STARS else None, is_helped]
                day = date.fromordinal(int(last, 36) - back).isoformat()
                days.setdefault(day, {})[games[game]] = list(result)
        fields: dict[str, Json] = {"name": links.nickname(links.decode(name).decode()), **days}
    except ValueError as error:
        raise broken from error
    return sender, {**fields, "edited": dict.fromkeys(fields, max(1, int(sent, 36)))}


def _checked(data: Json) -> JsonObject:
    fields = as_object(data, "friend")
    edit_times(fields)
    return fields


def _read_day(data: Json) -> Day:
    def read(value: Json) -> DayResult:
        score, stars, is_helped = as_list(value, "result", 3, 3)
        earned = None if stars is None else as_int(stars, "stars", 0, MOST_STARS)
        return DayResult(as_int(score, "score"), earned, bool(is_helped))

    return {game: read(value) for game, value in as_object(data, "day").items()}


def _entry(result: DayResult | None) -> str:
    if result is None:
        return _UNPLAYED
    stars = MOST_STARS + 1 if result.stars is None else result.stars
    return _LETTERS[stars + result.is_helped * (MOST_STARS + 2)] + _base_36(result.score)


def _base_36(number: int) -> str:
    if number < 0:
        return "-" + _base_36(-number)
    rest, digit = divmod(number, 36)
    return (_base_36(rest) if rest else "") + "0123456789abcdefghijklmnopqrstuvwxyz"[digit]


def _check(text: str) -> str:
    return _base_36(zlib.crc32(text.encode(errors="replace"))).rjust(7, "0")
