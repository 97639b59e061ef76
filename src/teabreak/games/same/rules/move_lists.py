"""A game's moves as a line of JSON, in the form that ``teabreak solve --json`` prints."""

import json
from collections.abc import Iterator
from contextlib import suppress

from teabreak.core.fields import (
    DataError,
    as_int,
    as_list,
    as_member,
    as_object,
    as_text,
    parse_json,
)
from teabreak.core.translation import _
from teabreak.engine.game import IllegalMoveError
from teabreak.games.same.rules.board import Board, Cell
from teabreak.games.same.rules.deal import Deal
from teabreak.games.same.rules.round import Round, play_line
from teabreak.games.same.rules.scoring import Scoring


def write_moves(played: Round) -> str:
    """The board and its scoring are added, so that the line can be loaded anywhere."""
    deal = played.deal
    fields = {
        "score": played.score,
        "cleared": not played.board.columns,
        "moves": [move.cell for move in played.moves],
        "board": deal.board.game_id(deal.scoring),
        "scoring": deal.scoring.value,
    }
    return json.dumps(fields)


def read_moves(text: str, open_round: Round) -> Round:
    """The first game of a text that can be played through the rules. Raises ``DataError``.

    Moves that name no board are tried on the open round: from its deal, then from where it stands.
    """
    made = [move.cell for move in open_round.moves]
    for own_deal, moves in _games(text):
        for line in [moves] if own_deal else [moves, made + moves]:
            with suppress(IllegalMoveError):
                game = play_line(own_deal or open_round.deal, line)
                if moves and (own_deal or game.is_over):
                    return game
    raise DataError(_("These moves do not fit this board. Import their board first."))


def _games(text: str) -> Iterator[tuple[Deal | None, list[Cell]]]:
    for number, part in enumerate(text.split("}")[:-1] or [text], start=1):
        try:
            fields = as_object(parse_json(part + "}"), "moves")
            pairs = (as_list(each, "moves", 2, 2) for each in as_list(fields.get("moves"), "moves"))
            moves = [(as_int(x, "moves"), as_int(y, "moves")) for x, y in pairs]
            deal = None
            if "board" in fields:
                board = Board.parse(as_text(fields["board"], "board", longest=len(text)))
                deal = Deal(board, as_member(fields.get("scoring"), "scoring", Scoring))
        except DataError as error:
            message = _("Game {number} is not a list of moves as “teabreak solve --json” prints.")
            raise DataError(message.format(number=number)) from error
        yield deal, moves
