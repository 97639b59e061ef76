"""The cards as they lie, and whose turn it is. Nothing here knows about time."""

from dataclasses import dataclass
from enum import Enum


class CardState(Enum):
    """How a card lies."""

    DOWN = "down"
    UP = "up"
    MATCHED = "matched"


class Flip(Enum):
    """What came of choosing a card."""

    IGNORED = "ignored"
    FIRST = "first"
    MATCH = "match"
    MISS = "miss"


@dataclass(frozen=True)
class Sighting:
    """One card turned over for everyone to see."""

    card: int
    picture: str
    player: int
    flip: Flip


class Cards:
    def __init__(self, pictures: tuple[str, ...], players: int, first: int = 0) -> None:
        self._pictures = pictures
        self.up: tuple[int, ...] = ()  # none, a first choice, or a wrong pair
        self.unmatched = list(range(len(pictures)))
        self.piles: tuple[list[str], ...] = tuple([] for _ in range(players))
        self.turn = first
        self.moves = 0
        self.sightings: list[Sighting] = []

    @property
    def shows_wrong_pair(self) -> bool:
        return len(self.up) == 2

    def state(self, card: int) -> CardState:
        if card in self.up:
            return CardState.UP
        return CardState.DOWN if card in self.unmatched else CardState.MATCHED

    def can_flip(self, card: int) -> bool:
        return card in self.unmatched and self.up != (card,)

    def flip(self, card: int) -> Flip:
        """Turn up a card that ``can_flip``. A wrong pair goes down first, so three are never up."""
        self.turn_back()
        self.up += (card,)
        player = self.turn
        flip = self._end_move() if len(self.up) == 2 else Flip.FIRST
        self.sightings.append(Sighting(card, self._pictures[card], player, flip))
        return flip

    def turn_back(self) -> None:
        if self.shows_wrong_pair:
            self.up = ()

    def _end_move(self) -> Flip:
        self.moves += 1
        first, second = self.up
        if self._pictures[first] != self._pictures[second]:
            self.turn = (self.turn + 1) % len(self.piles)
            return Flip.MISS
        self.piles[self.turn].append(self._pictures[first])
        self.unmatched.remove(first)
        self.unmatched.remove(second)
        self.up = ()
        return Flip.MATCH
