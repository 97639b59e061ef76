"""Choosing a round's pictures: a large deck's in turn, or a small deck topped up."""

from collections.abc import Sequence
from dataclasses import dataclass

from teabreak.core.dice import Dice


@dataclass(frozen=True)
class PictureDraw:
    pictures: tuple[str, ...]
    dealt: tuple[str, ...]  # since the deck was last gone through; the next draw takes it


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
