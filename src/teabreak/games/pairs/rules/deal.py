"""How many cards there are, in what grid, and which picture lies on which."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_lowercase

from teabreak.core.dice import Dice
from teabreak.core.fields import JsonObject, as_int, as_list, as_text, invalid

LONGEST_ID = 200  # characters in the id of a picture or a deck
SHORTEST_SIDE = 2
LONGEST_SIDE = 6


@dataclass(frozen=True)
class Size:
    """A grid from 2 × 2 to 6 × 6 that holds an even number of cards."""

    columns: int
    rows: int

    def __post_init__(self) -> None:
        if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (self.columns, self.rows)):
            raise ValueError(f"{self} is not between 2 × 2 and 6 × 6")
        if self.cards % 2:
            raise ValueError(f"{self} would leave one card without a twin")

    def __str__(self) -> str:
        return f"{self.columns} × {self.rows}"

    @property
    def cards(self) -> int:
        """How many cards fill the grid."""
        return self.columns * self.rows

    @property
    def pairs(self) -> int:
        """How many different pictures fill the grid."""
        return self.cards // 2

    def turned(self, *, upright: bool) -> "Size":
        """The same grid with its longer side running down the screen, or across it."""
        short, long = sorted((self.columns, self.rows))
        return Size(short, long) if upright else Size(long, short)


CLASSIC = Size(4, 4)
SIZES = (
    Size(2, 2),
    Size(3, 2),
    Size(4, 2),
    Size(4, 3),
    CLASSIC,
    Size(5, 4),
    Size(6, 4),
    Size(6, 5),
    Size(6, 6),
)


@dataclass(frozen=True)
class Deal:
    """The picture on each card, row by row. To the rules a picture is only its id."""

    size: Size
    cards: tuple[str, ...]
    deck: str = ""  # the id of the deck that the pictures came from

    def __post_init__(self) -> None:
        if len(self.cards) != self.size.cards:
            raise ValueError(f"{self.size} takes {self.size.cards} cards, not {len(self.cards)}")
        for picture, count in Counter(self.cards).items():
            if count != 2:
                raise ValueError(f"{picture!r} must be on two cards, not {count}")

    @classmethod
    def shuffled(
        cls, pictures: Iterable[str], size: Size = CLASSIC, *, seed: int | str, deck: str = ""
    ) -> "Deal":
        """As many of the pictures as the size takes, twice each, in a random order."""
        dice = Dice(seed)
        chosen = dice.shuffled(dict.fromkeys(pictures))[: size.pairs]
        if len(chosen) < size.pairs:
            raise ValueError(f"{size} takes {size.pairs} different pictures, not {len(chosen)}")
        return cls(size, tuple(dice.shuffled(chosen * 2)), deck)

    @classmethod
    def parse(cls, text: str) -> "Deal":
        """Read a line for each row, with a word for each card."""
        rows = [line.split() for line in text.splitlines() if line.strip()]
        columns = len(rows[0]) if rows else 0
        for number, row in enumerate(rows, start=1):
            if len(row) != columns:
                raise ValueError(f"row {number} has {len(row)} cards, but row 1 has {columns}")
        return cls(Size(columns, len(rows)), tuple(word for row in rows for word in row))

    @property
    def pictures(self) -> tuple[str, ...]:
        """Each picture once, in an order that says nothing of where it lies."""
        return tuple(sorted(dict.fromkeys(self.cards)))

    def to_json(self) -> JsonObject:
        """The deal's part of a record: a letter for each card, ``a`` for the first picture."""
        letters = dict(zip(self.pictures, ascii_lowercase, strict=False))
        return {
            "deck": self.deck,
            "pictures": list(letters),
            "columns": self.size.columns,
            "cards": "".join(letters[picture] for picture in self.cards),
        }

    @classmethod
    def from_json(cls, fields: JsonObject) -> "Deal":
        """Read what ``to_json`` gave. Anything else raises ``DataError``."""
        deck = as_text(fields.get("deck"), "deck", LONGEST_ID)
        columns = as_int(fields.get("columns"), "columns", SHORTEST_SIDE, LONGEST_SIDE)
        letters = as_text(fields.get("cards"), "cards", LONGEST_SIDE**2)
        listed = as_list(fields.get("pictures"), "pictures", longest=len(letters) // 2)
        pictures = {
            letter: as_text(picture, "pictures", LONGEST_ID)
            for letter, picture in zip(ascii_lowercase, listed, strict=False)
        }
        try:
            cards = tuple(pictures[letter] for letter in letters)
            return cls(Size(columns, len(cards) // columns), cards, deck)
        except (KeyError, ValueError) as error:
            raise invalid("cards") from error
