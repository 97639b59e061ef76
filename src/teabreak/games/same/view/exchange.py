"""Boards and moves in and out: as Tatham game IDs, text grids, addresses and lines of JSON."""

from collections.abc import Callable, Mapping
from functools import partial

from teabreak.browser import assets, page
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.dom import Element, el
from teabreak.core.fields import DataError
from teabreak.core.text import LIBRARY as DECODER
from teabreak.core.translation import _
from teabreak.games.same.marbles import MARBLES
from teabreak.games.same.rules import notation
from teabreak.games.same.rules.board import Board, WrittenBoard, read_board, read_boards
from teabreak.games.same.rules.deal import Deal
from teabreak.games.same.rules.move_lists import read_moves, write_moves
from teabreak.games.same.rules.notation import BoardError
from teabreak.games.same.rules.round import GAME_ID, Round, play_line
from teabreak.games.same.rules.scoring import Scoring
from teabreak.shell.play.screen import PlayScreen
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.bests import preset_card
from teabreak.shell.widgets.controls import button, choice
from teabreak.shell.widgets.file_input import file_picker
from teabreak.shell.widgets.saving import save_file
from teabreak.shell.widgets.sheet import Sheet

_EXAMPLE = "3x2c3s2:1,1,2,3,3,2\n\n112\n332"


def deal_in_address(query: Mapping[str, str]) -> Deal:
    """The board of ``#/same?id=…&scoring=…``. Raises ``BoardError``."""
    scoring = notation.read_scoring(query.get("scoring", ""))
    try:
        board, own_scoring = read_board(query["id"])
    except BoardError as error:
        message = _("The board in this address cannot be read. {why}")
        raise BoardError(message.format(why=error)) from error
    return Deal(board, scoring or own_scoring or Scoring.CLASSIC)


class ImportSheet:
    def __init__(self, screen: PlayScreen[Round]) -> None:
        self._screen = screen
        self._sheet = sheet = Sheet(screen, _("Import a board"))
        self._scoring: Scoring | None = None
        self._fault = el("div.fault")
        field = el("textarea.notation", rows=6, placeholder=_EXAMPLE, spellcheck="false")
        scorings = {
            None: _("Automatic"),
            Scoring.CLASSIC: _("Classic"),
            Scoring.STANDARD: _("Standard"),
        }
        words = _(
            "Paste a link, a grid with one line a row, a game ID from Simon Tatham’s Same Game, "
            "or moves to watch."
        )
        sheet.fill(
            el("label.field.stacked", el("span", words), field),
            self._fault,
            choice(sheet.scope, _("Scoring"), scorings, None, self._choose_scoring),
        )
        picker = file_picker(sheet.scope, _("Open a file"), self._take_file, many=False)
        picker.set(class_="button plain")
        play = button(
            sheet.scope, _("Play"), lambda: self._take(field.value), action="deal", look="primary"
        )
        sheet.set_buttons(picker, play)

    def _choose_scoring(self, scoring: Scoring | None) -> None:
        self._scoring = scoring

    async def _take_file(self, files: list[Blob]) -> None:
        try:
            await assets.load_code(DECODER)
            self._take(await files[0].slice(0, notation.LONGEST_TEXT + 1).read(), files[0].name)
        except UnreadableError:
            self._complain(_("The file could not be read."), files[0].name)
        except assets.LoadError:
            message = _("Opening a file needs a connection the first time. Paste its text instead.")
            self._complain(message, files[0].name)

    def _take(self, data: str | bytes, file_name: str = "") -> None:
        try:
            text, view = notation.text_of(data), self._screen.view
            if view and text.lstrip().startswith("{"):
                self._watch(read_moves(text, view.game), view.game)
            elif len(boards := read_boards(text)) > 1:
                self._offer(boards)
            else:
                self._sheet.close()
                self._play(boards[0])
        except DataError as error:
            self._complain(str(error), file_name)

    def _complain(self, message: str, file_name: str) -> None:
        self._fault.fill(el("p", f"{file_name}: {message}" if file_name else message, role="alert"))

    def _watch(self, game: Round, open_game: Round) -> None:
        self._sheet.close()
        if game.deal_id != open_game.deal_id:
            self._screen.start(game.restart())
        self._screen.watch(game.script, _("Imported moves"))

    def _offer(self, boards: list[WrittenBoard]) -> None:
        def card(number: int, written: WrittenBoard) -> Element:
            name, board = _("Board {number}").format(number=number), written.dealt
            size = el("span", f"{board.width} × {board.height}")
            play = partial(self._play, written)
            return preset_card(self._sheet, "board", name, play, size, _thumbnail(board))

        cards = (card(number, each) for number, each in enumerate(boards, start=1))
        self._sheet.close()
        self._sheet = Sheet(self._screen, _("Choose a board"))
        self._sheet.fill(el("div.presets.imported", *cards))

    def _play(self, written: WrittenBoard) -> None:
        deal = Deal(written.dealt, self._scoring or written.scoring or Scoring.CLASSIC)
        game = play_line(deal, (move.cell for move in written.moves))
        if written.moves:  # They may be anyone's, so the score is not the player's own.
            self._screen.try_from(game)
        else:
            self._screen.start(game)


def _thumbnail(board: Board) -> Element:
    """A dot for each ball, with one path for each colour."""
    dots: dict[int, list[str]] = {}
    for x, y in board.cells():
        dots.setdefault(board.columns[x][y], []).append(f"M{x} {board.height - 1 - y}h0")
    paths = (el("path", d="".join(dots[each]), stroke=MARBLES[each].colour) for each in dots)
    box = f"-1 -1 {board.width + 1} {board.height + 1}"
    return el("svg.thumbnail", *paths, viewBox=box, aria_hidden=True)


def open_export(screen: Screen, played: Round) -> None:
    sheet = Sheet(screen, _("Export the board"))
    scoring = played.deal.scoring
    field = el("textarea.notation", rows=8, readonly=True, data_export=True)
    field.set(aria_label=_("The board as text"))
    formats: dict[str, Callable[[Board], str]] = {
        _("Game ID"): lambda board: board.game_id(scoring),
        _("Grid"): str,
        _("Link"): lambda board: page.full_address(
            f"#/{GAME_ID}?id={board.game_id(scoring)}&scoring={scoring.value}"
        ),
    }
    if played.moves:
        formats[_("Moves")] = lambda board: write_moves(played)
    board, chosen = played.deal.board, next(iter(formats))

    def show(new_board: Board, new_format: str) -> None:
        nonlocal board, chosen
        board, chosen = new_board, new_format
        field.value = formats[chosen](board)
        position.show(chosen != _("Moves") and bool(played.moves and played.board.columns))

    async def copy() -> None:
        if await page.copy_text(field.value):
            notices.toast(_("Copied."))
        else:
            field.focus()
            field.select_text()
            notices.toast(_("The text is selected: copy it from there."))

    async def save() -> None:
        text = Blob.join([f"{field.value}\n".encode()], "text/plain")
        await save_file(screen, text, "samegame.txt")

    positions = {played.deal.board: _("As dealt"), played.board: _("As it stands")}
    position = choice(sheet.scope, _("Position"), positions, board, lambda each: show(each, chosen))
    names = {name: name for name in formats}
    sheet.fill(
        choice(sheet.scope, _("Format"), names, chosen, lambda name: show(board, name)),
        position,
        field,
    )
    sheet.set_buttons(
        button(sheet.scope, _("Save as a file"), save, action="save", icon="download"),
        button(sheet.scope, _("Copy"), copy, action="copy", icon="copy", look="primary"),
    )
    show(board, chosen)
