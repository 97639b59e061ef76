"""Simulated players of SameGame's daily board. None shares code with the search for its goals."""

from collections.abc import Callable
from datetime import date
from statistics import fmean

from teabreak import Dice
from teabreak.games.same import Board, Deal, Group, Round, daily_deal

ROUNDS = 9  # for each player on each day
SLIP = 0.08  # how often the practised player takes any group without thinking
OVERSIGHT = 0.2  # how often they miss a pair of another colour
STRONG_TRIES = 10  # with Undo and Restart, of which the best stands
FIRST_LOOK_SECONDS = 15  # assumed, as is the next
MOVE_SECONDS = 5

Player = Callable[[Board, int, Dice], Group]


def careless(board: Board, saved: int, dice: Dice) -> Group:
    """Taps balls at random until one is in a group."""
    return dice.choice([group for group in board.groups() for _ball in group])


def careful(board: Board, saved: int, dice: Dice) -> Group:
    """Saves the colour for as long as there is any other move, and then takes its smallest."""
    others = [group for group in board.groups() if group.colour != saved]
    return dice.choice(others) if others else min(board.groups(), key=len)


def practised(board: Board, saved: int, dice: Dice) -> Group:
    """Saves the colour, but slips, overlooks pairs, and takes its largest group first."""
    if dice.between(0, 1) < SLIP:
        return careless(board, saved, dice)
    others = [group for group in board.groups() if group.colour != saved]
    seen = [group for group in others if len(group) > 2 or dice.between(0, 1) > OVERSIGHT]
    return dice.choice(seen) if seen else max(board.groups(), key=len)


def play(deal: Deal, player: Player, dice: Dice) -> Round:
    game, saved = Round(deal), deal.board.commonest_colour()
    while not game.is_over:
        game.play(*player(game.board, saved, dice).cells[0])
    return game


def stars(day: date) -> dict[str, float]:
    deal, dice = daily_deal(day), Dice(f"players {day}")

    def earned(player: Player, tries: int) -> list[int]:
        return [play(deal, player, dice).status.stars or 0 for _try in range(tries)]

    return {
        "careless": fmean(earned(careless, ROUNDS)),
        "practised": fmean(earned(practised, ROUNDS)),
        "strong": max(earned(careful, STRONG_TRIES)),
    }


def seconds(day: date) -> float:
    game = play(daily_deal(day), practised, Dice(f"players {day}"))
    return FIRST_LOOK_SECONDS + MOVE_SECONDS * len(game.moves)
