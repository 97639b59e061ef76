"""What every notation shares: a file's lines, and the board that is found in them."""

import re
import unicodedata
from typing import NamedTuple, TypeAlias

from teabreak.core.text import decode
from teabreak.core.translation import _
from teabreak.games.same.rules.limits import LONGEST_SIDE, BoardError
from teabreak.games.same.rules.scoring import Scoring

Rows: TypeAlias = list[list[int]]

LONGEST_TEXT = 100_000  # characters or bytes: many times what the largest board needs

_SEPARATORS = r"[\s,;|]+"
# A spreadsheet's "sep=" line is a comment. Its "#N/A" is not, nor is part of a game's address.
_COMMENT = r"(?<![^\s,;])(#(?!/|N/A|[A-Z/0]+[!?])|//|sep=).*"
# Quotation marks, a byte-order mark, a zero-width space and the end of a DOS file say nothing.
_PLAIN_FORMS = str.maketrans("、", ",", "\"'“”‘’\ufeff\u200b\x1a")


class Line(NamedTuple):
    number: int  # from 1, as an editor counts
    text: str

    def error(self, why: str) -> BoardError:
        return BoardError(_("Line {line}: {why}").format(line=self.number, why=why))


class Entry(NamedTuple):
    """One board of a text."""

    line: int  # where it starts
    rows: Rows
    scoring: Scoring | None = None
    moves: tuple[tuple[int, int], ...] = ()  # already made, in a save file

    def check_at_rest(self) -> None:
        """Refuse a board with no balls, or with one that would fall or slide."""
        rows = self.rows
        if not any(map(any, rows)):
            raise BoardError(_("The board has no balls."))
        for row in range(len(rows) - 1):
            for column, (ball, beneath) in enumerate(zip(rows[row], rows[row + 1], strict=True)):
                if ball and not beneath:
                    message = _(
                        "The ball in row {row} from the top, column {column}, "
                        "is floating above an empty cell."
                    )
                    raise BoardError(message.format(row=row + 1, column=column + 1))
        bottom = rows[-1]
        if 0 in bottom and any(bottom[bottom.index(0) :]):
            message = _("Column {column} is empty, but there are balls to the right of it.")
            raise BoardError(message.format(column=bottom.index(0) + 1))


def text_of(data: str | bytes) -> str:
    if len(data) > LONGEST_TEXT:
        message = _("This is far too long for a board, which is at most {side} × {side}.")
        raise BoardError(message.format(side=LONGEST_SIDE))
    return data if isinstance(data, str) else decode(data)


def read_lines(data: str | bytes) -> list[Line]:
    """The lines that hold something besides comments and separators."""
    text = unicodedata.normalize("NFKC", text_of(data))  # as Chinese keyboards type wide digits
    if "\0" in text:
        raise BoardError(_("This is not a text file. If it should be, save it as UTF-8."))
    lines = (
        Line(number, re.sub(_COMMENT, "", line))
        for number, line in enumerate(text.translate(_PLAIN_FORMS).splitlines(), start=1)
    )
    return [line for line in lines if words(line.text)]


def words(text: str) -> list[str]:
    """What stands between the separators."""
    return [word for word in re.split(_SEPARATORS, text) if word]


def check_size(line: Line, width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        message = _(
            "The board at line {line} is {width} wide and {height} high; "
            "the most is {side} × {side}."
        )
        raise BoardError(
            message.format(line=line.number, width=width, height=height, side=LONGEST_SIDE)
        )
