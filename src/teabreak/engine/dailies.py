"""The daily rounds: which have been played, and the streak."""

from collections.abc import Iterable
from datetime import date
from enum import Enum

from teabreak.core.fields import DataError
from teabreak.core.scores import Result
from teabreak.core.translation import _
from teabreak.engine.friends import Day, DayResult
from teabreak.engine.results import Results, daily_category
from teabreak.engine.rounds import Rounds, State
from teabreak.engine.store import Store

FORGIVING_DAYS = 7  # in any so many, one may be missed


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

    def results_on(self, days: Iterable[date]) -> dict[date, Day]:
        """As they are shown beside friends' and sent to them."""
        return {
            day: {
                game: DayResult(result.score, result.stars, result.is_helped)
                for game in self.games
                if (result := self.result(game, day))
            }
            for day in days
        }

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
        """The days played in a run up to today, which is not missed until it is over."""
        length, last_missed = int(self.is_in_streak(today)), None
        for day in range(today.toordinal() - 1, 0, -1):
            if self.is_in_streak(date.fromordinal(day)):
                length += 1
            elif last_missed is None or last_missed - day >= FORGIVING_DAYS:
                last_missed = day
            else:
                break
        return length
