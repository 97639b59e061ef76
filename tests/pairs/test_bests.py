"""Bests by size."""

from teabreak.core.scores import Result
from teabreak.games.pairs import Deal, Round, Rules, Size
from teabreak.games.pairs.rules.results import Bests, bests_in, category

WIDE = Deal.parse("a a b\nb c c")
UPRIGHT = Deal.parse("a a\nb b\nc c")


def result(deal, seconds, first_cards=(), gentle=False):
    game = Round(deal, Rules.for_size(deal.size, gentle=gentle))
    game.skip_preview()
    game.wait(seconds * 1000)
    for card in (*first_cards, *range(6)):
        game.flip(card)
    status = game.status
    return Result(status.category, status.score, status.details)


def test_each_best_may_come_from_a_different_round_and_only_wins_count():
    wanted = category(WIDE.size, Rules.for_size(WIDE.size))
    results = [
        result(WIDE, 20),
        result(UPRIGHT, 5, first_cards=(1, 2, 3, 4)),
        result(WIDE, 30),
        result(WIDE, 1, gentle=True),
        Result(wanted, 9999, {"stars": "many"}),
    ]
    assert bests_in(results, wanted) == Bests(score=405, stars=3, moves=3, milliseconds=5000)
    assert bests_in(results, category(Size(4, 4), Rules.for_size(Size(4, 4)))) is None
