"""The levels are in order, and every Expert layout can be won."""

from itertools import pairwise

import pytest

from teabreak import Dice
from teabreak.games.chain import EXPERT, JOURNEY, Round
from teabreak.games.chain.rules.pool import POOL
from teabreak.games.chain.rules.puzzle import Puzzle, answer_to, slips, wins


def test_journey_has_twenty_levels_whose_targets_never_fall():
    assert [level.number for level in JOURNEY] == list(range(1, 21))
    assert all(early.target <= late.target for early, late in pairwise(JOURNEY))
    assert all(30 <= level.blast_radius <= 90 for level in JOURNEY)
    assert all(level.balls == 5 * level.number for level in JOURNEY[4:])


def test_expert_has_its_twelve_levels():
    figures = " ".join(f"{level.target}/{level.balls}" for level in EXPERT)
    assert figures == "1/5 2/10 4/15 6/20 10/25 15/30 18/35 22/40 30/45 37/50 48/55 55/60"


def test_every_level_deals_a_layout_that_a_record_can_hold():
    for level in JOURNEY + EXPERT:
        layout = level.deal(Dice(0))
        assert Round.replay(Round(layout).record).layout == layout


def test_only_a_layout_from_the_pool_has_an_answer_to_show():
    puzzle = Puzzle.of(EXPERT[2], 5)
    assert answer_to(puzzle.layout) == puzzle.answer
    assert answer_to(EXPERT[2].deal(Dice(1))) is None
    assert answer_to(JOURNEY[-1].deal(Dice(1))) is None


@pytest.mark.parametrize("level", EXPERT, ids=lambda level: str(level.number))
def test_every_expert_answer_wins_even_when_a_little_off_in_place_and_time(level):
    puzzles = {Puzzle.of(level, index) for index in range(len(POOL[level.number - 1]))}
    assert len(puzzles) >= 16
    for puzzle in puzzles:
        extremes = slips(puzzle.answer)
        # To save time, four of the eight, in which any two kinds of error meet in every way.
        for shot in (puzzle.answer, *(extremes[corner] for corner in (0, 3, 5, 6))):
            assert wins(puzzle.layout, shot)
