"""What a round competes in, the player's bests there, and its picture for sharing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from teabreak.core.fields import DataError, as_int
from teabreak.core.scores import Result
from teabreak.games.pairs.rules.cards import Flip, Sighting
from teabreak.games.pairs.rules.deal import Size
from teabreak.games.pairs.rules.settings import Rules

PICTURE_SQUARES = 7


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
    """The bests among the rounds of a category that the player cleared alone."""
    wins = []
    for result in results:
        if result.category == wanted:
            with suppress(DataError):  # a round without stars was not cleared alone
                stars = as_int(result.details.get("stars"), "stars", 1, 3)
                moves = as_int(result.details.get("moves"), "moves", 1)
                wins.append((result.score, stars, moves, as_int(result.details.get("ms"), "ms", 0)))
    if not wins:
        return None
    scores, all_stars, all_moves, times = zip(*wins, strict=True)
    return Bests(max(scores), max(all_stars), min(all_moves), min(times))


def picture_of(sightings: Sequence[Sighting]) -> str:
    """The moves in order, in a few squares: green for mostly pairs, and white for none."""
    found = [each.flip is Flip.MATCH for each in sightings if each.flip is not Flip.FIRST]
    count = min(len(found), PICTURE_SQUARES)
    parts = (found[len(found) * n // count : len(found) * (n + 1) // count] for n in range(count))
    squares = ("🟩" if 2 * sum(part) > len(part) else "🟨" if any(part) else "⬜" for part in parts)
    return "".join(squares)
