"""The computer opponent. It is never given the deal, only the cards that were turned over."""

from collections.abc import Sequence

from teabreak.core.dice import Dice
from teabreak.games.pairs.rules.cards import Flip, Sighting
from teabreak.games.pairs.rules.settings import Opponent

# The chance that a card stays in mind each time that another is turned.
RETENTION = {Opponent.FORGETFUL: 0.68, Opponent.SHARP: 0.92, Opponent.PERFECT: 1.0}


def choose_card(
    strength: Opponent, sightings: Sequence[Sighting], unmatched: Sequence[int], dice: Dice
) -> int:
    """Take a pair that it remembers; failing that, try a card that it does not know."""
    known = _recall(sightings, unmatched, RETENTION[strength])
    first = sightings[-1] if sightings and sightings[-1].flip is Flip.FIRST else None
    if first:
        choices = [card for card in unmatched if card != first.card]
        best = [card for card in choices if known.get(card) == first.picture]
    else:
        choices = list(unmatched)
        pictures = list(known.values())
        best = [card for card, picture in known.items() if pictures.count(picture) == 2]
    return dice.choice(best or [card for card in choices if card not in known] or choices)


def _recall(
    sightings: Sequence[Sighting], unmatched: Sequence[int], retention: float
) -> dict[int, str]:
    """The pictures still in mind, by card.

    Each sighting has its own fixed luck, so what is forgotten stays so until it is seen again.
    """
    known: dict[int, str] = {}
    freshness = 1.0
    for number in reversed(range(len(sightings))):
        seen = sightings[number]
        if seen.card in unmatched and seen.card not in known:
            luck = Dice(number << 8 | seen.card).between(0, 1)
            if luck < freshness:
                known[seen.card] = seen.picture
        freshness *= retention
    return known
