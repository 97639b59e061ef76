"""Choosing a round's pictures: the day's, a large deck's in turn, or a small deck topped up."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from teabreak.core.dice import Dice
from teabreak.games.pairs.rules.deal import Deal, Size
from teabreak.games.pairs.rules.decks import DECKS

DAILY_SIZE = Size(4, 5)


@dataclass(frozen=True)
class PictureDraw:
    pictures: tuple[str, ...]
    dealt: tuple[str, ...]  # since the deck was last gone through; the next draw takes it


def daily_deal(day: date) -> Deal:
    """The same for everyone, on each built-in deck in turn."""
    deck = DECKS[day.toordinal() % len(DECKS)]
    pictures = (picture.id for picture in deck.pictures)
    seed = Dice(f"pairs {day.isoformat()}").below(2**32)
    return Deal.shuffled(pictures, DAILY_SIZE, seed=seed, deck=deck.id)


def draw(
    deck: Sequence[str], count: int, dealt: Sequence[str], spares: Sequence[str], dice: Dice
) -> PictureDraw:
    """Pictures not yet dealt come first, then the rest of the deck, then spares."""
    seen = frozenset(dealt)
    fresh = dice.shuffled(picture for picture in deck if picture not in seen)
    stale = dice.shuffled(picture for picture in deck if picture in seen)
    pictures = tuple(dict.fromkeys([*fresh, *stale, *dice.shuffled(spares)]))[:count]
    if len(fresh) > count:
        return PictureDraw(pictures, (*stale, *pictures))
    # The deck has been gone through. What made up the number begins the next time through.
    return PictureDraw(pictures, tuple(stale[: count - len(fresh)]))
