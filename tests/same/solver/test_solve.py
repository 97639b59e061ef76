"""What the solver promises. Its clock ticks each time it is read, so nothing here is timed."""

import gc
import weakref
from functools import cache
from itertools import chain, count

import pytest

from teabreak.core.dice import Dice
from teabreak.games.same import Board, IllegalMoveError, Scoring
from teabreak.games.same.rules.board import play_through
from teabreak.games.same.rules.dealing import clearable_board, random_board
from teabreak.games.same.solver import beam, solve
from teabreak.games.same.solver.goal import Goal
from teabreak.games.same.solver.network import trained
from teabreak.games.same.solver.pace import FixedPace, Pace
from teabreak.games.same.solver.solution import play_out


def solve_in(ticks, board, scoring=Scoring.STANDARD, **options):
    return solve(board, scoring, ticks, clock=count().__next__, **options)


def search(board, width, scoring=Scoring.STANDARD, clear_first=False):
    goal = Goal(scoring, clear_first)
    return beam.Beam(board, goal, goal.weights, trained()).run(FixedPace(width), stride=1)


def assert_is_whole_game(solution, board, scoring):
    game = list(play_through(board, solution.moves))
    end = game[-1].after if game else board
    assert not end.groups()
    assert solution.score == sum(move.points(scoring) for move in game)
    assert solution.cleared == (len(end) == 0)


def test_there_is_an_answer_whenever_the_time_runs_out():
    board = Board.parse("12312\n23123\n11233\n32121\n12233")
    for readings in range(60):
        clock = chain([0] * readings, count(100, 100)).__next__
        solution = solve(board, Scoring.STANDARD, 1, clock=clock)
        assert_is_whole_game(solution, board, Scoring.STANDARD)


@cache
def endings(board, scoring):
    """Every (cleared, score) that a game can end with, by brute force."""
    if not board.groups():
        return {(not board.columns, 0 if board.columns else scoring.clearing_bonus)}
    return {
        (cleared, score + scoring.points(len(group)))
        for group in board.groups()
        for cleared, score in endings(board.remove(group), scoring)
    }


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("seed", range(8))
def test_a_small_board_is_solved_perfectly(scoring, seed):
    board = random_board(5, 4, 3 + seed % 2, Dice(seed))
    possible = endings(board, scoring)
    for_points = solve_in(10**5, board, scoring)
    for_hints = solve_in(10**5, board, scoring, clear_first=True)

    assert for_points.score == max(score for _, score in possible)
    assert (for_hints.cleared, for_hints.score) == max(possible)
    for solution in for_points, for_hints:
        assert solution.optimal
        assert solution.clearable is max(possible)[0]
        assert_is_whole_game(solution, board, scoring)


def test_a_narrow_search_claims_only_what_is_true():
    claims = set()
    for seed in range(60):
        board = random_board(5, 4, 4, Dice(seed))
        possible = endings(board, Scoring.STANDARD)
        outcome = search(board, width=1 + seed % 2)
        if outcome.saw_every_hope:
            assert outcome.clears == max(possible)[0]
        if outcome.saw_every_game:
            assert play_out(board, Scoring.STANDARD, outcome.line).score == max(possible)[1]
        claims.add((outcome.saw_every_game, outcome.saw_every_hope))
    assert claims == {(True, True), (False, True), (False, False)}


def test_a_colour_with_one_ball_proves_at_once_that_the_board_cannot_be_cleared():
    first, *rest = random_board(12, 12, 3, Dice(1)).columns
    solution = solve_in(0, Board(((9, *first[1:]), *rest), 12, 12))
    assert solution.clearable is False
    assert not solution.optimal


def test_running_out_of_time_proves_nothing():
    solution = solve_in(30, random_board(15, 15, 8, Dice(1)))
    assert solution.clearable is None
    assert not solution.optimal


@pytest.mark.parametrize(("columns", "cleared"), [((), True), (((1, 2), (2, 1)), False)])
def test_a_finished_board_has_no_moves_and_no_points(columns, cleared):
    solution = solve_in(100, Board(columns, 2, 2))
    assert (solution.moves, solution.score, solution.optimal) == ((), 0, True)
    assert solution.cleared is solution.clearable is cleared


@pytest.mark.parametrize("ticks", [0, 15, 120])
@pytest.mark.parametrize("size", [(1, 30, 2), (30, 1, 2), (30, 30, 1), (30, 30, 2), (30, 30, 9)])
def test_whenever_time_ends_the_game_is_whole(size, ticks):
    board = random_board(*size, Dice(2))
    clock = count()
    solution = solve(board, Scoring.CLASSIC, ticks, clock=clock.__next__)
    assert_is_whole_game(solution, board, Scoring.CLASSIC)
    assert next(clock) <= ticks + 10


def test_a_known_clearing_line_is_never_given_up_for_points():
    board, proof = clearable_board(10, 10, range(1, 8), Dice(3))
    assert solve_in(0, board, Scoring.CLASSIC, known=proof, clear_first=True).moves == proof
    assert solve_in(150, board, Scoring.CLASSIC, known=proof, clear_first=True).cleared


def test_a_known_line_is_kept_when_another_only_equals_it():
    for known in ((0, 0), (0, 0)), ((1, 1), (0, 1)):
        assert solve_in(100, Board.parse("12\n12"), known=known).moves == known


def test_a_known_line_that_breaks_the_rules_is_refused():
    with pytest.raises(IllegalMoveError):
        solve_in(100, Board.parse("112"), known=[(2, 0)])


def test_progress_only_ever_improves_and_ends_with_the_answer():
    seen = []
    solution = solve_in(150, random_board(8, 8, 4, Dice(4)), on_progress=seen.append)
    scores = [game.score for game in seen]
    assert len(scores) > 1
    assert scores == sorted(set(scores))
    assert seen[-1].moves == solution.moves


def test_even_a_narrow_beam_plays_tournament_boards_well():
    boards = [random_board(15, 15, 5, Dice(seed)) for seed in range(4)]
    games = [play_out(board, Scoring.STANDARD, search(board, width=20).line) for board in boards]
    assert sum(game.score for game in games) > 4 * 1700


def test_the_beam_stays_within_its_memory_however_much_time_there_is(monkeypatch):
    monkeypatch.setattr(beam, "MEMORY_BYTES", 200_000)
    board = random_board(10, 10, 4, Dice(5))
    goal = Goal(Scoring.STANDARD, clear_first=False)
    narrowed = beam.Beam(board, goal, goal.weights, trained())
    outcome = narrowed.run(FixedPace(10**9), stride=1)
    assert narrowed.tree.boards().nbytes < 200_000
    assert list(play_out(board, Scoring.STANDARD, outcome.line).moves) == outcome.line


def test_a_finished_pass_frees_its_boards_without_waiting_for_the_collector():
    goal = Goal(Scoring.STANDARD, clear_first=False)
    gc.disable()
    try:
        finished = beam.Beam(random_board(6, 6, 3, Dice(5)), goal, goal.weights, trained())
        finished.run(FixedPace(5), stride=1)
        tree = weakref.ref(finished.tree)
        del finished
        assert tree() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("size", [(12, 12, 3), (14, 10, 5), (9, 20, 2), (20, 6, 8)])
def test_a_wide_beam_that_guesses_still_ends_on_a_whole_legal_game(size):
    board = random_board(*size, Dice(6))
    line = search(board, width=120).line
    assert list(play_out(board, Scoring.STANDARD, line).moves) == line


def test_the_pace_spends_the_time_evenly_whatever_a_board_costs():
    now, width = 0.0, 1
    pace = Pace(lambda: now, deadline=10, limit=11)
    for steps_left in range(100, 0, -1):
        now += 0.002 + width * 0.0001
        width = pace.width(width, steps_left)
    assert 9.5 < now <= 10
    assert 900 < width < 1200
