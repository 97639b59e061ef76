"""Stars, totals, open levels and the player's place, all worked out from results and rounds."""

from collections.abc import Iterable, Sequence

from teabreak.core.scores import Result
from teabreak.engine.rounds import SavedRound
from teabreak.games.chain.rules.levels import LEVELS, Level, LevelMode
from teabreak.games.chain.rules.night.night import NIGHT
from teabreak.games.chain.rules.puzzle import PUZZLES_A_LEVEL, Puzzle
from teabreak.games.chain.rules.round import Round

MOST_STARS = 3
MISSES_BEFORE_HELP = 3


class LevelHistory:
    """A challenge has a category of its own, so it is no step on the player's way."""

    def __init__(self, results: Iterable[Result]) -> None:
        own = [each for each in results if each.category in LEVELS or each.category == NIGHT]
        self.is_at_night = bool(own) and own[-1].category == NIGHT
        self._results = [result for result in own if result.category in LEVELS]

    def stars(self, level: Level) -> int:
        """The most that any round earned. A win whose details are damaged is still a win."""
        earned = [win.details.get("stars") for win in self._wins(level)]
        return max((stars for stars in (2, 3) if stars in earned), default=1) if earned else 0

    def total_stars(self, mode: LevelMode) -> int:
        return sum(map(self.stars, mode.levels))

    def total(self, mode: LevelMode) -> int:
        """The sum of each level's best score."""
        return sum(max((win.score for win in self._wins(each)), default=0) for each in mode.levels)

    def furthest(self, mode: LevelMode) -> Level:
        """The last level that is open: the one after the highest that has been won."""
        won = [level for level in mode.levels if self.stars(level)]
        return (level_after(won[-1]) or won[-1]) if won else mode.levels[0]

    def place(self, mode: LevelMode | None = None) -> Level | None:
        """Where the latest round, of one mode or of any, has left the player.

        Release 1's results have no outcome and do not say, since it kept no misses.
        """
        for result in reversed(self._results):
            level = LEVELS[result.category]
            if result.outcome and mode in (None, level.mode):
                return (level_after(level) or level) if result.is_ranked else level
        return None

    def is_stuck(self, level: Level) -> bool:
        """Whether the last few rounds of a level were all misses."""
        rounds = [result for result in self._results if result.category == level.category]
        latest = rounds[-MISSES_BEFORE_HELP:]
        return sum(not result.is_ranked for result in latest) == MISSES_BEFORE_HELP

    def _wins(self, level: Level) -> list[Result]:
        category = level.category
        return [each for each in self._results if each.is_ranked and each.category == category]


def level_after(level: Level) -> Level | None:
    return next(iter(level.mode.levels[level.number :]), None)


def current_puzzle(level: Level, rounds: Sequence[SavedRound]) -> int | None:
    """The Expert layout that the player last had at this level or, if it was won, the next."""
    deals = [Round(Puzzle.of(level, at).layout).record.deal_id for at in range(PUZZLES_A_LEVEL)]
    for saved in rounds:
        if saved.deal_id in deals and not saved.challenge:
            return deals.index(saved.deal_id) + (saved.outcome == "won")
    return None
