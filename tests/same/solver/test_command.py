"""``teabreak solve`` as a script or a person meets it."""

import json
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from teabreak.commands.solve import solve
from teabreak.core.dice import Dice
from teabreak.games.same import Scoring
from teabreak.games.same.rules.board import play_through
from teabreak.games.same.rules.dealing import random_board


def run(*arguments, **options):
    return CliRunner().invoke(solve, list(map(str, arguments)), **options)


def test_json_is_one_line_a_board_and_progress_stays_out_of_it(tmp_path):
    grid = tmp_path / "grid.txt"
    grid.write_text("..2\n112\n")
    result = run(grid, "2x1:1,2", "-", "--json", input="aaa")
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"score": 1000, "cleared": True, "moves": [[2, 1], [1, 0]]},
        {"score": 0, "cleared": False, "moves": []},
        {"score": 1001, "cleared": True, "moves": [[2, 0]]},
    ]
    assert "grid.txt: 1000" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "score"),
    [
        (["2:1,1,1,1"], 4),
        (["2x2c3s1:1,1,1,1"], 9),
        (["2x2c3s1:1,1,1,1", "--scoring", "standard"], 1004),
        (["2:1,1,1,1", "--scoring", "classic"], 120),
    ],
)
def test_a_game_id_has_its_own_scoring_unless_another_is_asked_for(arguments, score):
    assert json.loads(run(*arguments, "--json").stdout)["score"] == score


def test_a_game_id_longer_than_any_file_name_is_read():
    result = run("30:" + ",".join("1" * 900), "--json")
    assert json.loads(result.stdout)["score"] == 898**2


def test_each_board_of_a_file_is_solved(tmp_path):
    boards = tmp_path / "two.txt"
    boards.write_text("11\n11\n\n12\n21\n")
    lines = run(boards).stdout.splitlines()
    assert "two.txt, board 1: score 1004" in lines[0]
    assert "two.txt, board 2: score 0" in lines[2]


@pytest.mark.skipif(sys.platform == "win32", reason="its file names cannot hold escape codes")
@pytest.mark.parametrize("text", ["11\n22", "11\n2\x1b\n22"])
def test_escape_codes_in_a_file_or_its_name_do_not_reach_the_terminal(tmp_path, text):
    path = tmp_path / "\x1b]0;title\x07.txt"
    path.write_text(text)
    output = run(path, color=True).output
    assert "title" in output
    assert "\x1b" not in output


def test_plain_output_says_what_is_proved():
    assert "score 0, cannot be cleared, the best possible" in run("3x1:1,1,2").stdout


def test_a_bad_board_is_named_before_any_time_is_spent(tmp_path):
    ragged = tmp_path / "ragged.txt"
    ragged.write_text("112\n12\n221\n")
    for bad in ragged, tmp_path / "missing.txt", tmp_path, "2x2:1,1":
        result = run("2:1,1,1,1", bad)
        assert (result.exit_code, result.stdout) == (1, "")
        assert result.stderr.startswith(f"Error: {bad}: ")
        assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_seconds_must_be_a_time(seconds):
    assert run("2:1,1,1,1", "--seconds", seconds).exit_code == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_prints_the_best_game_so_far():
    board = random_board(15, 15, 5, Dice(1))
    # A test run in the background inherits an order to ignore Ctrl-C.
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from teabreak.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "solve", board.game_id(), "--seconds=60", "--json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
        process.stderr.readline()
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    game = json.loads(output)
    moves = list(play_through(board, map(tuple, game["moves"])))
    assert game["score"] == sum(move.points(Scoring.TATHAM_2) for move in moves) > 0
    assert not moves[-1].after.groups()
    assert process.returncode == 130
    assert "Traceback" not in errors


def test_several_jobs_give_one_whole_game():
    board = random_board(12, 12, 4, Dice(7))
    result = run("-", "--json", "--jobs", 2, "--seconds", 0.5, input=str(board))
    found = json.loads(result.stdout)
    game = list(play_through(board, map(tuple, found["moves"])))
    assert not game[-1].after.groups()
    assert found["score"] == sum(move.points(Scoring.STANDARD) for move in game)
    assert "--jobs" in run("11", "--jobs", 0).stderr
