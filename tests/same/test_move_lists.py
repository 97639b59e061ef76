import pytest
from click.testing import CliRunner

from teabreak import DataError
from teabreak.commands.solve import solve
from teabreak.games.same import Board, Deal, Round, Scoring
from teabreak.games.same.rules.move_lists import read_moves, write_moves
from teabreak.games.same.rules.round import play_line

DEAL = Deal(Board.parse("2234\n1134\n1131"), Scoring.STANDARD)
OTHER = Round(Deal(Board.parse("12\n12")))


def solved(*boards):
    return CliRunner().invoke(solve, [*(each.game_id() for each in boards), "--json"]).stdout


def test_exported_moves_bring_their_own_board():
    played = play_line(DEAL, [(2, 0), (0, 0)])
    assert read_moves(write_moves(played), OTHER).record == played.record


def test_the_command_s_moves_are_found_among_those_for_other_boards():
    game = read_moves(solved(OTHER.board, DEAL.board), Round(DEAL))
    assert (game.deal, game.is_over) == (DEAL, True)


def test_moves_for_the_position_as_it_stands_follow_those_already_made():
    played = play_line(DEAL, [(2, 0)])
    game = read_moves(solved(played.board), played)
    assert (game.moves[0], game.is_over) == (played.moves[0], True)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('{"moves": [[9, 9]]}', "do not fit"),
        ('{"moves": []}', "do not fit"),
        ('{"moves": [[0]]}', "Game 1 is not"),
        ('{"moves": [[9, 9]]}\n{"score": 1}', "Game 2 is not"),
        ('{"moves": [[0, 0]', "Game 1 is not"),
        ('{"moves": [[0, 0]], "board": 5}', "Game 1 is not"),
    ],
)
def test_moves_that_cannot_be_played_are_refused(text, says):
    with pytest.raises(DataError, match=says):
        read_moves(text, Round(DEAL))
