"""How small and how large a board may be. The lower limits bind only the boards that we deal."""

from teabreak.core.fields import DataError

SHORTEST_SIDE = 3  # balls
LONGEST_SIDE = 30
FEWEST_COLOURS = 2
MOST_COLOURS = 9
MOST_MOVES = LONGEST_SIDE**2 // 2


class BoardError(DataError):
    """The text is not a board. The message says what is wrong, and on which line."""
