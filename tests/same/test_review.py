"""The review, with the real solver and a clock that counts only what it is asked to spend."""

from functools import cache
from itertools import accumulate, pairwise

import pytest

from teabreak import Dice
from teabreak.core import codec
from teabreak.games.same import CLASSIC, Board, Deal, Recipe, Round, Scoring
from teabreak.games.same.advice import Advice
from teabreak.games.same.review import Review
from teabreak.games.same.rules.round import play_line
from teabreak.games.same.rules.scoring import Aim
from teabreak.games.same.solver_messages import Answer, answer


def careless_round(deal, dice):
    played = Round(deal)
    for _ in range(len(deal.board)):
        if groups := played.board.groups():
            played.play(*dice.choice(groups).cells[0])
    return played


def think(review, seconds, real_seconds):
    """Gives the review after each answer. Every search has ``real_seconds``."""
    spent = []
    for position, question, _done in review.questions(seconds, lambda: sum(spent)):
        spent.append(question.seconds)
        reply = answer(codec.to_json(question) | {"seconds": real_seconds}, b"", print)
        review.learn(position, question, codec.from_json(Answer, reply))
        yield review


@cache
def most_points(board, scoring):
    def after(group):
        rest = board.remove(group)
        bonus = 0 if rest.columns else scoring.clearing_bonus
        return scoring.points(len(group)) + bonus + most_points(rest, scoring)

    return max(map(after, board.groups()), default=0)


@cache
def can_be_cleared(board):
    return not board.columns or any(can_be_cleared(board.remove(g)) for g in board.groups())


@pytest.mark.parametrize("seed", range(12))
def test_a_small_board_s_review_is_exact(seed):
    dice, scoring = Dice(seed), list(Scoring)[seed % len(Scoring)]
    played = careless_round(Recipe(5, 4, 3, scoring, clearable=seed % 3 > 0).deal(dice), dice)
    review = Review(Advice(played.deal), played.moves)
    list(think(review, 10, real_seconds=30))

    boards = [played.deal.board, *(move.after for move in played.moves)]
    scores = accumulate((move.points(scoring) for move in played.moves), initial=0)
    curve = [
        score + most_points(board, scoring) for score, board in zip(scores, boards, strict=True)
    ]
    assert (review.curve(), review.is_proved) == (curve, True)
    costs = [before - after for before, after in pairwise(curve) if before != after]
    assert [each.cost for each in review.mistakes()] == sorted(costs, reverse=True)
    lost = [place for place, board in enumerate(boards) if not can_be_cleared(board)]
    assert review.first_lost() == next(iter(lost), None)


def test_a_large_board_s_curve_never_rises_and_each_figure_can_be_played():
    played = careless_round(CLASSIC.deal(Dice(1)), Dice(1))
    advice = Advice(played.deal)
    for review in think(Review(advice, played.moves), 1, real_seconds=0.01):
        curve = review.curve()
        assert (curve, curve[-1]) == (sorted(curve, reverse=True), played.score)
    assert not review.is_proved
    for position, best in enumerate(curve):
        made = played.moves[:position]
        line = [move.cell for move in (*made, *advice.plan(made, Aim.POINTS))]
        game = play_line(played.deal, line)
        assert (game.is_over, game.score) == (True, best)
    for mistake in review.mistakes():
        assert review.best_move(mistake.number).group != played.moves[mistake.number - 1].group


def test_a_move_that_the_best_line_makes_later_is_no_mistake():
    deal = Deal(Board.parse("1122113344"))
    played = play_line(deal, [(8, 0), (0, 0), (0, 0), (0, 0), (0, 0)])
    advice = Advice(deal)
    review = Review(advice, played.moves)
    best = Answer(((2, 0), (0, 0), (0, 0), (0, 0)), is_lost=False, has_most_points=False)
    review.learn(0, advice.question((), 1, Aim.POINTS), best)
    assert [each.cost for each in review.costs()] == [0, 40, 0, 0, 0]


def test_hints_for_points_may_give_up_the_clear():
    deal = Deal(Board.parse("1122112"))
    advice = Advice(deal)
    advice.learn((), [(2, 0), (0, 0)])
    advice.learn((), [(0, 0), (2, 0), (0, 0)])
    assert [advice.plan((), aim)[0].cell for aim in (Aim.CLEARING, Aim.POINTS)] == [(0, 0), (2, 0)]
