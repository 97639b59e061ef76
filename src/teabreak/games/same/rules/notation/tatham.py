"""Simon Tatham's Same Game: its IDs, such as ``3x2c3s2:1,1,2,3,3,2``, and its save files."""

import re
from collections import deque

from teabreak.core.routes import unescape
from teabreak.core.translation import _
from teabreak.games.same.rules.limits import MOST_COLOURS, BoardError
from teabreak.games.same.rules.notation.text import Entry, Line, Rows, check_size, words
from teabreak.games.same.rules.scoring import Scoring

_DEFAULT_COLOURS = 3
_SCORINGS = {1: Scoring.TATHAM_1, 2: Scoring.TATHAM_2}
# The patterns are compiled at first use, because the game opens sooner without them.
_NUMBER = r"[0-9]{1,6}"
# "r" marks a board that was dealt at random, which makes no difference once it has been dealt.
_PARAMETERS = (
    rf"(?P<width>{_NUMBER})(?:[x×](?P<height>{_NUMBER}))?"
    rf"(?:c(?P<colours>{_NUMBER}))?(?:s(?P<scoring>{_NUMBER}))?r?"
)
# An ID differs from a title such as "10:30" by its "x", or by a list of cells with commas.
_ID = (
    r"(?<![\w:])(?:[0-9]{1,6}[x×]\w{1,30} ?: ?[0-9]{1,6}(?:[,;]|\s*$| [0-9])"
    r"|[0-9]\w{0,30} ?:[0-9]{1,6}[,;]).*"
)
_SEED = r"(?<!\w)[0-9]{1,6}x\w{1,20}#[0-9]+\s*$"
_MORE_CELLS = r"[0-9,;\s]+(&.*)?"
_SAVED_FIELD = r"([A-Z]+) *:[0-9]+:(.*)"


def read_game_ids(lines: list[Line]) -> tuple[list[Entry], list[Line]]:
    """The IDs, which may follow a label or be in a link, and the lines that are part of none."""
    entries, rest, waiting = [], [], deque(lines)
    while waiting:
        line = waiting.popleft()
        text = " ".join(unescape(line.text).lower().splitlines())
        if found := re.search(_ID, text):
            entries.append(_read_id(Line(line.number, text), found[0], waiting))
        elif re.search(_SEED, text) and len(lines) == 1:
            raise line.error(_("This is a random seed. Copy the game ID, which has a colon."))
        elif "?challenge=" in text:
            raise line.error(_("This is a challenge link. Open it in a browser to play it."))
        else:
            rest.append(line)
    return entries, rest


def read_save(lines: list[Line]) -> Entry:
    """The board as dealt, and the moves up to the position that was on the screen."""
    found = [(line, re.match(_SAVED_FIELD, line.text)) for line in lines]
    fields = [(each[1], Line(line.number, each[2].strip())) for line, each in found if each]
    named = dict(fields)
    if not {"GAME", "CPARAMS", "DESC", "STATEPOS"} <= named.keys():
        raise BoardError(_("This save file is cut short or damaged."))
    if named["GAME"].text != "Same Game":
        message = _("This save file is of “{game}”, not of Same Game.")
        raise BoardError(message.format(game=named["GAME"].text[:20]))
    entry = _read_id(named["DESC"], f"{named['CPARAMS'].text}:{named['DESC'].text}", deque())
    steps = [(name, line) for name, line in fields if name in ("MOVE", "RESTART")]
    position = _saved_number(named["STATEPOS"], "", len(steps) + 2)  # 1 is the deal
    width, height = len(entry.rows[0]), len(entry.rows)
    moves: list[tuple[int, int]] = []
    for name, line in steps[: max(0, position - 1)]:
        if name == "RESTART":
            moves.clear()
        else:  # "M", then the group's cells, counted from the top left
            row, column = divmod(_saved_number(line, "M", width * height), width)
            moves.append((column, height - 1 - row))
    return entry._replace(moves=tuple(moves))


def write_game_id(rows: Rows, scoring: Scoring) -> str:
    cells = [cell for row in rows for cell in row]
    colours = max(_DEFAULT_COLOURS, *cells)
    rule = 1 if scoring is Scoring.TATHAM_1 else 2
    return f"{len(rows[0])}x{len(rows)}c{colours}s{rule}:{','.join(map(str, cells))}"


def _read_id(line: Line, game_id: str, following: deque[Line]) -> Entry:
    """An email may have wrapped the ID, so it takes what it needs of the following lines."""
    head, tail = game_id.split(":", 1)
    parameters = re.fullmatch(_PARAMETERS, head.strip())
    scoring = _SCORINGS.get(int(parameters["scoring"] or 2)) if parameters else None
    if not parameters or not scoring:
        message = _(
            "Line {line}: the game ID starts with “{start}”, "
            "where something like 15x10c3s2 belongs."
        )
        raise BoardError(message.format(line=line.number, start=head[:40]))
    width = int(parameters["width"])
    height = int(parameters["height"] or width)
    check_size(line, width, height)

    cells, whole = words(tail.partition("&")[0]), line.text
    while following and re.fullmatch(_MORE_CELLS, more := following[0].text):
        if len(cells) >= width * height and following[0].number > line.number + 1:
            break
        cells += words(more.partition("&")[0])
        whole += following.popleft().text
    colours = _read_cells(line, cells, int(parameters["colours"] or _DEFAULT_COLOURS))
    if len(colours) != width * height or not colours:
        message = _(
            "Line {line}: a {width} × {height} board has {needed} cells, "
            "but the game ID has {found}."
        )
        sizes = {"width": width, "height": height, "needed": width * height, "found": len(colours)}
        raise BoardError(message.format(line=line.number, **sizes))
    if named := re.search(r"[?&]scoring=(\w*)", whole):
        scoring = read_scoring(named[1]) or scoring
    rows = [colours[row * width : (row + 1) * width] for row in range(height)]
    return Entry(line.number, rows, scoring)


def read_scoring(name: str) -> Scoring | None:
    """The scoring that a link names, if it names any."""
    scorings = {scoring.value: scoring for scoring in Scoring}
    if name and name.lower() not in scorings:
        message = _("In this address, “scoring” must be one of: {names}.")
        raise BoardError(message.format(names=", ".join(scorings)))
    return scorings.get(name.lower())


def _read_cells(line: Line, cells: list[str], colours: int) -> list[int]:
    if colours > MOST_COLOURS:
        raise line.error(_("A board has at most {most} colours.").format(most=MOST_COLOURS))
    for place, cell in enumerate(cells, start=1):
        if not re.fullmatch(_NUMBER, cell) or int(cell) > colours:
            message = _(
                "Line {line}: cell {place} of the game ID is “{cell}”, "
                "which is not one of its {most} colours."
            )
            raise BoardError(
                message.format(line=line.number, place=place, cell=cell[:20], most=colours)
            )
    return [int(cell) for cell in cells]


def _saved_number(line: Line, prefix: str, limit: int) -> int:
    found = re.match(rf"{prefix}({_NUMBER})\b", line.text)
    if not found or int(found[1]) >= limit:
        message = _("Line {line} of this save file is damaged.")
        raise BoardError(message.format(line=line.number))
    return int(found[1])
