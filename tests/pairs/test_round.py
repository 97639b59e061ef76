"""The rules, as a player meets them."""

import pytest

from teabreak.games.pairs import CardState, Deal, Flip, Opponent, Phase, Round, Rules, Size
from teabreak.games.pairs.rules.deal import SIZES

CLASSIC = Deal.parse("a a b b\nc c d d\ne e f f\ng g h h")


def begun(deal=CLASSIC, **options):
    game = Round(deal, Rules.for_size(deal.size, **options))
    game.skip_preview()
    return game


def play(game, *cards):
    return [game.flip(card) for card in cards]


def up(game):
    return [card for card in range(game.deal.size.cards) if game.state(card) is CardState.UP]


def test_all_cards_show_for_eight_seconds_and_then_ninety_run_down():
    game = Round(CLASSIC)
    game.wait(7999)
    assert (len(up(game)), game.seconds_left, game.flip(0)) == (16, 90, Flip.IGNORED)
    game.wait(1)
    assert (up(game), game.phase) == ([], Phase.PLAY)
    game.wait(89_999)
    assert (game.seconds_left, game.is_over) == (1, False)
    game.wait(5000)
    assert (game.seconds_left, game.phase, game.stars) == (0, Phase.TIME_UP, 0)
    assert game.flip(0) is Flip.IGNORED


def test_skipping_the_preview_starts_a_full_clock():
    game = Round(CLASSIC)
    game.wait(2500)
    game.skip_preview()
    assert (up(game), game.seconds_left) == ([], 90)


def test_a_wrong_pair_is_fully_visible_for_1_2_seconds_after_its_flip():
    game = begun()
    assert play(game, 0, 2) == [Flip.FIRST, Flip.MISS]
    game.wait(300 + 1199)
    assert up(game) == [0, 2]
    game.wait(1)
    assert up(game) == []


def test_choosing_another_card_ends_the_wait_and_that_card_stays_up():
    game = begun()
    play(game, 0, 2, 5)
    game.wait(10_000)
    assert up(game) == [5]


def test_a_double_click_is_one_choice():
    game = begun()
    assert play(game, 0, 0, 2, 2) == [Flip.FIRST, Flip.IGNORED, Flip.MISS, Flip.IGNORED]
    assert (up(game), game.moves) == ([0, 2], 1)


def test_one_of_a_wrong_pair_can_begin_the_next_move():
    game = begun()
    play(game, 0, 2)
    game.wait(600)
    assert play(game, 2, 3, 3) == [Flip.FIRST, Flip.MATCH, Flip.IGNORED]


@pytest.mark.parametrize(("misses", "stars"), [(4, 3), (5, 2), (12, 2), (13, 1), (24, 1), (25, 0)])
def test_fewer_moves_earn_more_stars_and_points(misses, stars):
    game = begun()
    play(game, *([0, 2, 4, 6] * misses)[: 2 * misses])
    game.wait(30_000)
    play(game, *range(16))
    game.wait(100_000)
    assert (game.phase, game.moves, game.played_ms) == (Phase.CLEARED, 8 + misses, 30_000)
    assert (game.stars, game.score) == (stars, max(0, 800 - 10 * misses) + 5 * 60)


def test_a_larger_table_gets_a_longer_preview_and_clock():
    rules = [Rules.for_size(size) for size in SIZES]
    assert [each.preview_ms // 1000 for each in rules] == [3, 3, 4, 6, 8, 10, 12, 15, 18]
    assert [each.clock_ms // 1000 for each in rules] == [20, 30, 40, 70, 90, 130, 160, 230, 300]


def test_gentle_play_has_no_clock_and_a_longer_look():
    game = begun(gentle=True)
    play(game, 0, 2)
    game.wait(2999)
    assert up(game) == [0, 2]
    game.wait(24 * 3600 * 1000)
    assert (up(game), game.seconds_left, game.is_over) == ([], None, False)


def test_two_players_swap_on_a_miss_and_go_again_on_a_match():
    game = begun(Deal.parse("a a b\nb c c"), opponent=Opponent.FRIEND)
    play(game, 0, 1)
    assert game.turn == 0
    play(game, 2, 4)
    assert (game.turn, game.winner) == (1, None)
    play(game, 3, 2, 4, 5)
    assert (game.piles, game.winner, game.score) == ((("a",), ("b", "c")), 1, 200)


def test_equal_piles_are_a_draw():
    game = begun(Deal.parse("a a b b\nc c d d"), opponent=Opponent.FRIEND)
    play(game, 0, 1, 2, 3, 4, 6, 5, 4, 6, 7)
    assert (game.is_over, game.winner) == (True, None)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Size(3, 3), "without a twin"),
        (lambda: Size(8, 2), "not between"),
        (lambda: Deal.parse("a a\nb c"), "'b' must be on two cards, not 1"),
        (lambda: Deal.parse("a a\nb b c"), "row 2 has 3 cards"),
        (lambda: Deal.shuffled("aab", Size(3, 2), seed=1), "takes 3 different pictures, not 2"),
        (lambda: begun().wait(-1), "cannot wait"),
        (lambda: begun().wait(1.5), "whole number"),
        (lambda: begun().flip(-1), "no card -1"),
    ],
)
def test_a_mistake_at_the_prompt_is_named(mistake, message):
    with pytest.raises((ValueError, IndexError), match=message):
        mistake()
