"""The daily rounds: which have been played, the streak, and the text that shares a day."""

from collections.abc import Iterable, Mapping
from datetime import date
from enum import Enum

from teabreak.core.fields import DataError
from teabreak.core.scores import Result
from teabreak.core.translation import _
from teabreak.engine.results import Results, daily_category
from teabreak.engine.rounds import Rounds, State
from teabreak.engine.store import Store


class DailyState(Enum):
    NEW = "new"
    STARTED = "started"
    DONE = "done"


def read_day(text: str, today: date) -> date:
    """The date in an address. Raises ``DataError`` if it is none, or is still to come."""
    try:
        day = date.fromisoformat(text)
    except ValueError as error:
        message = _("In this address, “daily” must be a date such as {example}.")
        raise DataError(message.format(example=today.isoformat())) from error
    if day > today:
        message = _("The round for {day} is still to come.")
        raise DataError(message.format(day=day.isoformat()))
    return day


class Dailies:
    """The daily rounds of some games, as they stand when this is made."""

    def __init__(self, store: Store, games: Iterable[str]) -> None:
        self.games = list(games)
        self._results = {game: Results(store, game) for game in self.games}
        self._days_on_time = {each.day for results in self._results.values() for each in results}
        self._started = {
            (game, saved.day)
            for game in self.games
            for saved in Rounds(store, game).playable(State.UNFINISHED)
        }

    def result(self, game: str, day: date) -> Result | None:
        """The first finish is the one that counts."""
        results = self._results.get(game)
        return results.first(daily_category(day.isoformat())) if results else None

    def state(self, game: str, day: date) -> DailyState:
        if self.result(game, day):
            return DailyState.DONE
        return DailyState.STARTED if (game, day.isoformat()) in self._started else DailyState.NEW

    def next_game(self, day: date) -> str | None:
        """The first game whose round for that day is not done."""
        return next((game for game in self.games if not self.result(game, day)), None)

    def is_in_streak(self, day: date) -> bool:
        """Whether any game's round was begun on that very day, and finished."""
        return day.isoformat() in self._days_on_time

    def streak(self, today: date) -> int:
        """Days in a row up to today. Until today is over, one that reached yesterday stands."""
        last = today.toordinal() if self.is_in_streak(today) else today.toordinal() - 1
        length = 0
        while length < last and self.is_in_streak(date.fromordinal(last - length)):
            length += 1
        return length

    def share_text(self, day: date, titles: Mapping[str, str]) -> str:
        """A few lines for a chat. They say how each round went, and nothing of its deal."""
        streak = self.streak(day) if self.is_in_streak(day) else 0
        lines = [f"🍵 Teabreak {day.isoformat()}" + (f" 🔥{streak}" if streak > 1 else "")]
        for game in self.games:
            if result := self.result(game, day):
                picture = result.picture or ("❌" if result.outcome == "lost" else "✅")
                mark = " 💡" if result.is_helped else ""
                lines.append(f"{picture} {titles[game]} {result.score:,}{mark}")
        return "\n".join(lines)
