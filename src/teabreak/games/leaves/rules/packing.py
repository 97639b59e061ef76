"""Long lists of small whole numbers as short text, for records.

A number is doubled to make room for its sign, then written five bits to a letter, lowest first. A
letter from the second half of the alphabet says that more follow. So -16 to 15 take one letter.
"""

from collections.abc import Iterable, Sequence

from teabreak.core.fields import Json, as_text, invalid

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_VALUES = {letter: value for value, letter in enumerate(_LETTERS)}
_BITS = 5
_MORE = 1 << _BITS
_MOST_LETTERS = 4  # to a number


def pack(rows: Iterable[Sequence[float]]) -> str:
    """Rows of whole numbers, one after another."""
    letters = []
    for row in rows:
        for number in map(int, row):
            bits = 2 * number if number >= 0 else -2 * number - 1
            while bits >= _MORE:
                letters.append(_LETTERS[_MORE + bits % _MORE])
                bits >>= _BITS
            letters.append(_LETTERS[bits])
    return "".join(letters)


def unpack(
    value: Json, name: str, columns: Sequence[tuple[int, int]], most_rows: int
) -> list[list[int]]:
    """Read what ``pack`` gave. ``columns`` holds the lowest and highest value of each column."""
    width = len(columns)
    numbers: list[int] = []
    bits = shift = 0
    for letter in as_text(value, name, most_rows * width * _MOST_LETTERS):
        if letter not in _VALUES or shift == _BITS * _MOST_LETTERS:
            raise invalid(name)
        bits |= _VALUES[letter] % _MORE << shift
        shift += _BITS
        if _VALUES[letter] < _MORE:
            number = -(bits + 1) // 2 if bits % 2 else bits // 2
            low, high = columns[len(numbers) % width]
            if not low <= number <= high:
                raise invalid(name)
            numbers.append(number)
            bits = shift = 0
    if shift or len(numbers) % width or len(numbers) > most_rows * width:
        raise invalid(name)
    return [numbers[start : start + width] for start in range(0, len(numbers), width)]
