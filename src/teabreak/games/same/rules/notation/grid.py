"""Plain grids: a line a row, top row first, a digit or letter a ball, and "." for no ball.

A line that resembles a row is taken for one, and reported if it does not fit. Only the rest are
passed over as titles and notes, because an error is better than a wrong board.
"""

import re
from collections import Counter
from itertools import pairwise
from string import ascii_lowercase, digits

from teabreak.core.translation import _
from teabreak.games.same.rules.limits import MOST_COLOURS, BoardError
from teabreak.games.same.rules.notation.text import Entry, Line, check_size, words

EMPTY = "."
DIGITS, LETTERS = frozenset(digits), frozenset(ascii_lowercase)

# Symbols that all fit one of these keep their places in it, so that a grid keeps its colours.
_ALPHABETS = (digits[1:], digits[:-1], ascii_lowercase[:MOST_COLOURS], "rybgp")


class _Row:
    """A line's cells, where "" is a spreadsheet's blank."""

    def __init__(self, line: Line) -> None:
        self.line = line
        # With only one kind of separator, rows that share a line are never read as one row.
        separator = next((each for each in ",;|\t" if each in line.text), None)
        fields = (field.strip() for field in line.text.lower().split(separator))
        self.cells = [re.sub(r"^(\d)\.0$", r"\1", field) for field in fields]
        first, *others = filter(None, self.cells)
        self.is_run_together = not others and len(first) > 1 and " " not in first
        if not others and len(first) > 1:
            self.cells = list(first) if self.is_run_together else first.split()

    @property
    def balls(self) -> list[str]:
        return [cell for cell in self.cells if cell not in (EMPTY, "")]

    def fits(self, symbols: frozenset[str]) -> bool:
        return symbols.issuperset(self.balls)


def has_grid(lines: list[Line]) -> bool:
    rows = [_Row(line) for line in lines]
    return max(_most_alike(rows, DIGITS), _most_alike(rows, LETTERS)) > 1


def read_grids(lines: list[Line]) -> list[Entry]:
    if not lines:
        raise BoardError(_("There is no board here: no rows of digits or letters, no game ID."))
    rows = [_Row(line) for line in lines]
    symbols = max(DIGITS, LETTERS, key=lambda each: _most_alike(rows, each))
    _trim_margins(rows, symbols)
    boards = _split(rows, _places_of_rows(rows, symbols)) if _most_alike(rows, symbols) else []
    # One row among other text is more likely a heading or a number than a board.
    if not boards or len(boards[0]) == 1 < len(lines):
        taken = [row.line for board in boards for row in board]
        message = _("There is no board here: line {line} is neither a row nor a game ID.")
        raise BoardError(message.format(line=next(n for n in lines if n not in taken).number))
    return [_read_grid(board, symbols) for board in boards]


def _most_alike(rows: list[_Row], symbols: frozenset[str]) -> int:
    """How many rows of these symbols have the commonest width."""
    widths = Counter(len(row.cells) for row in rows if row.balls and row.fits(symbols))
    return max(widths.values(), default=0)


def _trim_margins(rows: list[_Row], symbols: frozenset[str]) -> None:
    """Drop the blank cells that a spreadsheet or a table has to the left and right of a board."""
    plain = (row for row in rows if row.fits(symbols) and not row.is_run_together)
    filled = [x for row in plain for x, cell in enumerate(row.cells) if cell]
    margins = range(min(filled, default=0), max(filled, default=0) + 1)
    for row in rows:
        row.cells = [cell for x, cell in enumerate(row.cells) if cell or x in margins]


def _places_of_rows(rows: list[_Row], symbols: frozenset[str]) -> list[int]:
    """Which lines resemble the rows that plainly are rows."""
    counts = Counter(len(row.cells) for row in rows if row.fits(symbols))
    widths = {width for width, count in counts.items() if count > 1} or set(counts)
    plain = [row for row in rows if row.fits(symbols) and len(row.cells) in widths]
    colours = {EMPTY, *(cell for row in plain for cell in row.balls)}
    letters = "[A-Z.]+" if all(row.line.text.isupper() for row in plain) else "[A-Za-z.]+"

    def could_be_cells(run: str) -> bool:
        return len(run) in (1, *widths) or 3 * len(set(run) - colours) <= len(run)

    def resembles(row: _Row) -> bool:
        if len(row.cells) in widths and (symbols | DIGITS).intersection(row.cells):
            return True
        if row.fits(symbols):  # but a word has letters that are no colour
            return symbols is DIGITS or not row.is_run_together or len(set(row.balls) - colours) < 2
        text = "".join(words(row.line.text))
        if 2 * sum(each in colours for each in text.lower()) > max(len(text) - 1, min(widths)):
            return True  # mostly colours
        runs = re.findall("[0-9.]+" if symbols is DIGITS else letters, row.line.text)
        # A year or a score has a 0, which a board that counts from 1 does not.
        runs = [run for run in runs if "0" in colours or "0" not in run.lstrip("0")]
        return 2 * sum(len(run) for run in runs if could_be_cells(run.lower())) > min(widths)

    return [place for place, row in enumerate(rows) if resembles(row)]


def _split(rows: list[_Row], places: list[int]) -> list[list[_Row]]:
    """Titles part one board from the next, and so do blank lines between two of one height."""
    gaps = [rows[b].line.number - rows[a].line.number for a, b in pairwise(places)]
    spacing = min(gaps, default=0)  # 2 if there is a blank line after every row
    blocks = [[place] for place in places[:1]]
    for place, gap in zip(places[1:], gaps, strict=True):
        if gap > spacing or place > blocks[-1][-1] + 1:
            blocks.append([])
        blocks[-1].append(place)

    boards = blocks[:1]
    for block in blocks[1:]:
        last = boards[-1]
        has_title = block[0] > last[-1] + 1
        is_as_wide = len(rows[last[-1]].cells) == len(rows[block[-1]].cells)
        # Strips that would make a board no taller than it is wide may well be one.
        are_strips = len(places) <= len(rows[block[-1]].cells) and is_as_wide and not has_title
        is_as_high = len(last) == len(block)
        if 1 in (len(last), len(block)) or (are_strips and not is_as_high):
            last += range(last[-1] + 1, block[-1] + 1)
        elif has_title or not is_as_wide or (is_as_high and not are_strips):
            boards.append(block)
        else:
            message = _(
                "Does line {line} start another board? "
                "If so, put a title above it; if not, close the gap above it."
            )
            raise BoardError(message.format(line=rows[block[0]].line.number))
    return [[rows[place] for place in board] for board in boards]


def _read_grid(rows: list[_Row], symbols: frozenset[str]) -> Entry:
    # The commonest width is the board's. A tie goes to the bottom: titles are at the top.
    widths = Counter(len(row.cells) for row in reversed(rows) if row.fits(symbols))
    width = max(widths, key=widths.__getitem__, default=0)
    top, size = rows[0], [str(width), str(len(rows) - 1)]
    is_like_a_row = top.fits(symbols) and len(top.cells) == width
    heading = words(re.sub("[xX×]", " ", top.line.text))  # a third number counts the colours
    is_size = heading[:2] in (size, size[::-1]) and sum(map(str.isdigit, heading)) <= 3
    if is_size and not (is_like_a_row and top.is_run_together == rows[-1].is_run_together):
        rows = rows[1:]
    elif is_like_a_row and _could_be_heading(rows, symbols):
        message = _(
            "Is line {line} a heading or the top row? If it is a heading, put # before it; "
            "if it is a row, write the board in digits with nothing between them."
        )
        raise BoardError(message.format(line=top.line.number))
    used: set[str] = set()
    for row in rows:
        used.update(row.balls)
        if not row.fits(symbols) or len(row.cells) != width:
            message = _(
                "“{text}” is not a row of {width} cells like the others. "
                "Write “.” for an empty cell, and put # before a title or a remark."
            )
            text = " ".join(row.line.text.split())[:50]
            raise row.line.error(message.format(text=text, width=width))
        if len(used) > MOST_COLOURS:
            raise row.line.error(_("A board has at most {most} colours.").format(most=MOST_COLOURS))
    check_size(rows[0].line, width, len(rows))
    alphabet = next((each for each in _ALPHABETS if used <= set(each)), "".join(sorted(used)))
    colours = {symbol: alphabet.index(symbol) + 1 for symbol in used}
    return Entry(top.line.number, [[colours.get(cell, 0) for cell in row.cells] for row in rows])


def _could_be_heading(rows: list[_Row], symbols: frozenset[str]) -> bool:
    """A word or a row of column numbers stands out from rows that keep to a few colours."""
    top, below = rows[0], [cell for row in rows[1:] for cell in row.balls]
    own = len(set(top.balls) - set(below)) if len(below) >= 3 * len(set(below)) > 0 else 0
    counts = len(top.balls) > 2 and "".join(top.balls) in digits + ascii_lowercase
    if counts and not top.is_run_together:
        return own > 1 or not top.cells[0]
    return symbols is LETTERS and own > 2
