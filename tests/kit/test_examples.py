"""Each of the larger examples can be won, and rewards care."""

import sys
from collections import deque
from contextlib import suppress

import pytest

from teabreak.kit import Dice, IllegalMoveError
from teabreak.kit.drawing import offered_moves, parts_of
from teabreak.kit.inputs import Press
from teabreak.kit.round import rules_of
from tests.kit.games import example


def deal(name, preset, seed=1):
    return rules_of(example(name)).deal(Dice(seed), preset)


def tries(played, moves):
    """Play the first of the moves that is allowed, and say whether there was one."""
    for move in moves:
        with suppress(IllegalMoveError):
            played.apply(Press(move))
            return True
    return False


def test_2048s_tiles_keep_their_keys_and_aimless_play_earns_no_star():
    played, dice = deal("2048", "Classic"), Dice(1)
    while not played.is_over:
        before = {cell.key for cell in parts_of(played.shown) if cell.text}
        tries(played, dice.shuffled(["left", "right", "up", "down"]))
        tiles = [cell for cell in parts_of(played.shown) if cell.text]
        assert len({cell.key for cell in tiles}) == len(tiles)
        assert before <= {key for cell in tiles for key in (cell.key, *cell.joins)}
    assert (played.status.outcome, played.status.stars) == ("over", 0)


@pytest.mark.parametrize("preset", ["Easy", "Hard"])
def test_a_sudoku_has_one_answer_and_one_undo_removes_a_digit(preset):
    played = deal("sudoku", preset)
    options = sys.modules[played.GAME.__module__].options

    def answers(digits):
        blanks = {n: options(digits, n) for n in range(81) if not digits[n]}
        n = min(blanks, key=lambda n: len(blanks[n]), default=None)
        if n is None:
            return 1
        return sum(answers([*digits[:n], each, *digits[n + 1 :]]) for each in blanks[n])

    clues, answer = list(played.state.clues), played.state.answer
    assert answers(clues) == 1
    for move in (answer[played.state.at], "right", "notes"):
        played.apply(Press(move))
    played.undo()
    assert played.state.digits == clues
    played.apply(Press(answer[played.state.at] % 9 + 1))
    for n in (n for n in range(81) if not clues[n]):
        played.apply(Press(("select", n)))
        played.apply(Press(answer[n]))
    assert (played.status.outcome, played.score, played.status.stars) == ("won", 1, 2)


def test_connect_fours_computer_beats_aimless_play():
    for seed in range(5):
        played, dice = deal("connect_four", "Steady", seed), Dice(seed)
        while not played.is_over:
            if played.awaits_reply:
                played.apply(played.think())
            else:
                tries(played, dice.shuffled(range(7)))
        assert (played.status.outcome, played.status.stars) == ("lost", 0)


def test_a_klondike_is_won_by_taps_with_all_its_cards_home():
    def tap_through(played):
        state = played.state
        while not played.is_over and state.passes < 6:
            # The waste's top card, the foot of each run but a settled king's, and what can go home
            ups = [[c for c in pile if c not in state.hidden] for pile in state.piles[:7]]
            runs = [up[0] for up in ups if up and not (up in state.piles and up[0] % 13 == 12)]
            tops = [
                up[-1] for up in ups if up and any(state.fits(up[-1:], n) for n in range(7, 11))
            ]
            tries(played, [*tops, *runs, *state.piles[12][-1:], "draw"])
        return played

    rounds = (tap_through(deal("klondike", "Draw one", seed)) for seed in range(20))
    won = next(played for played in rounds if played.is_over)
    assert (won.status.outcome, won.status.stars >= 2) == ("won", True)
    assert [len(pile) for pile in won.state.piles[7:11]] == [13] * 4
    assert "stop" not in offered_moves(won.restart().shown)


@pytest.mark.parametrize("level", [str(number) for number in range(1, 13)])
def test_a_sokoban_levels_par_is_its_fewest_steps(level):
    played = deal("sokoban", level)
    floor, start = set(played.state.floor), (played.state.at, frozenset(played.state.chests))
    ways, waiting = {start: ()}, deque([start])
    while (position := waiting.popleft())[1] != set(played.state.mats):
        at, chests = position
        for name, way in {"left": -1, "right": 1, "up": -1j, "down": 1j}.items():
            moved = frozenset(each + way * (each == at + way) for each in chests)
            after = at + way, moved
            if {at + way, *moved} <= floor and len(moved) == len(chests) and after not in ways:
                ways[after] = (*ways[position], name)
                waiting.append(after)
    for name in ways[position]:
        played.apply(Press(name))
    assert (played.score, played.status.stars) == (played.state.par, 3)
