"""Boards as text. Here a board is its rows, top first, with 0 for an empty cell."""

from teabreak.core.translation import _
from teabreak.games.same.rules.limits import BoardError
from teabreak.games.same.rules.notation.grid import has_grid, read_grids
from teabreak.games.same.rules.notation.tatham import (
    read_game_ids,
    read_save,
    read_scoring,
    write_game_id,
)
from teabreak.games.same.rules.notation.text import (
    LONGEST_TEXT,
    Entry,
    read_lines,
    text_of,
)

__all__ = [
    "LONGEST_TEXT",
    "BoardError",
    "Entry",
    "read",
    "read_scoring",
    "text_of",
    "write_game_id",
]

MOST_BOARDS = 200  # in one text


def read(text: str | bytes) -> list[Entry]:
    """Every board of a text, in order. There is at least one, or it raises ``BoardError``."""
    lines = read_lines(text)
    if lines and lines[0].text.startswith("SAVEFILE:"):
        entries = [read_save(lines)]
    else:
        entries, rest = read_game_ids(lines)
        if not entries or has_grid(rest):
            entries += read_grids(rest)
    if len(entries) > MOST_BOARDS:
        message = _("There are {boards} boards here; the most in one file is {most}.")
        raise BoardError(message.format(boards=len(entries), most=MOST_BOARDS))
    for entry in entries:
        try:
            entry.check_at_rest()
        except BoardError as error:
            message = _("In the board at line {line}: {why}")
            raise BoardError(message.format(line=entry.line, why=error)) from None
    return sorted(entries, key=lambda entry: entry.line)
