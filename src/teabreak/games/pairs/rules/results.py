"""What a round competes in, and the player's bests there."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from teabreak.core.fields import DataError, as_int
from teabreak.core.scores import Result
from teabreak.games.pairs.rules.deal import Size
from teabreak.games.pairs.rules.settings import Rules


@dataclass(frozen=True)
class Bests:
    """Each figure may come from a different round."""

    score: int
    stars: int
    moves: int
    milliseconds: int


def category(size: Size, rules: Rules) -> str:
    """A grid counts as the same size whichever way it is turned."""
    return f"{size.cards}/{rules.opponent.value}/{'gentle' if rules.gentle else 'normal'}"


def bests_in(results: Iterable[Result], wanted: str) -> Bests | None:
    """The bests among the rounds of a category in which every pair was found."""
    wins = []
    for result in results:
        if result.category == wanted:
            # A result that does not say what was left had a star only if nothing was.
            fewest = 0 if result.details.get("left") == 0 else 1
            with suppress(DataError):
                stars = as_int(result.details.get("stars"), "stars", fewest, 3)
                moves = as_int(result.details.get("moves"), "moves", 1)
                wins.append((result.score, stars, moves, as_int(result.details.get("ms"), "ms", 0)))
    if not wins:
        return None
    scores, all_stars, all_moves, times = zip(*wins, strict=True)
    return Bests(max(scores), max(all_stars), min(all_moves), min(times))
