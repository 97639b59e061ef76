"""Stars, totals, open levels and moons, and the player's place, from results and rounds."""

from collections.abc import Iterable, Sequence

from teabreak.core.scores import Result
from teabreak.engine.rounds import SavedRound
from teabreak.games.chain.rules.levels import JOURNEY, LEVELS, Level, LevelMode
from teabreak.games.chain.rules.night.night import CATEGORIES
from teabreak.games.chain.rules.night.terms import MOONS
from teabreak.games.chain.rules.puzzle import PUZZLES_A_LEVEL, Puzzle
from teabreak.games.chain.rules.round import Round

WINS_BEFORE_NIGHT = 3
MISSES_BEFORE_HELP = 3


class LevelHistory:
    """A challenge has a category of its own, so it is no step on the player's way."""

    def __init__(self, results: Iterable[Result]) -> None:
        own = [each for each in results if each.category in LEVELS or each.category in CATEGORIES]
        self._was_at_night = bool(own) and own[-1].category in CATEGORIES
        self._results = [result for result in own if result.category in LEVELS]
        self._nights = [result for result in own if result.category in CATEGORIES]

    @property
    def leads_to_night(self) -> bool:
        """Whether the game opens on a Night."""
        return self._was_at_night or self.journey_wins >= WINS_BEFORE_NIGHT

    @property
    def journey_wins(self) -> int:
        """How many different levels of the Journey have been won."""
        won = {result.category for result in self._results if result.is_ranked}
        return sum(level.category in won for level in JOURNEY)

    @property
    def moon(self) -> int:
        """Where the latest Night has left the player. An address can name a moon not yet open."""
        return min(_moon_after(self._nights[-1]), self.furthest_moon) if self._nights else 1

    @property
    def furthest_moon(self) -> int:
        return max((_moon_after(each) for each in self._nights if each.outcome == "won"), default=1)

    def moon_stars(self, moon: int) -> int:
        """Release 2 gave no stars, so they follow from the ponds that were won."""
        nights = (each for each in self._nights if CATEGORIES[each.category] == moon)
        counts = (night.details.get("ponds") for night in nights)
        most = max((count for count in counts if isinstance(count, int)), default=0)
        return sum(most >= mark for mark in MOONS[moon - 1].marks)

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


def _moon_after(night: Result) -> int:
    return min(CATEGORIES[night.category] + (night.outcome == "won"), len(MOONS))


def level_after(level: Level) -> Level | None:
    return next(iter(level.mode.levels[level.number :]), None)


def current_puzzle(level: Level, rounds: Sequence[SavedRound]) -> int | None:
    """The Expert layout that the player last had at this level or, if it was won, the next."""
    deals = [Round(Puzzle.of(level, at).layout).record.deal_id for at in range(PUZZLES_A_LEVEL)]
    for saved in rounds:
        if saved.deal_id in deals and not saved.challenge:
            return deals.index(saved.deal_id) + (saved.outcome == "won")
    return None
