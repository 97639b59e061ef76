"""Simulated players of Pairs. Each knows only the cards in its mind, and races the real clock."""

from datetime import date
from typing import NamedTuple

from teabreak.core.dice import Dice
from teabreak.games.pairs import CardState, Round
from teabreak.games.pairs.rules.daily import daily_round


class Player(NamedTuple):
    learning: float  # cards learnt in each second of the preview
    retention: float  # the chance that a card stays in mind through a move
    slips: float  # the chance of turning the neighbour of a remembered card
    card_ms: int  # to choose a card


PLAYERS = {
    "careless": Player(learning=0, retention=0, slips=0, card_ms=500),
    "practised": Player(learning=0.7, retention=0.92, slips=0.12, card_ms=1600),
    "strong": Player(learning=1.3, retention=0.98, slips=0.03, card_ms=1100),
}


def play(game: Round, player: Player, dice: Dice) -> Round:
    """Take a pair that is in mind, or else turn an unknown card first and look for its twin."""
    pictures = game.deal.cards
    cards = range(len(pictures))
    known = set(dice.shuffled(cards)[: int(player.learning * game.rules.preview_ms / 1000)])

    def turn(wanted: list[int], down: list[int]) -> int:
        card = dice.choice(wanted or [card for card in down if card not in known] or down)
        if wanted and len(down) > 1 and dice.between(0, 1) < player.slips:
            card = min(set(down) - {card}, key=lambda other: (abs(other - card), other))
        game.wait(player.card_ms)
        game.flip(card)
        known.add(card)
        return card

    game.wait(game.rules.preview_ms)
    while not game.is_over:
        down = [card for card in cards if game.state(card) is not CardState.MATCHED]
        in_mind = [pictures[card] for card in down if card in known]
        first = turn([card for card in down if in_mind.count(pictures[card]) == 2], down)
        down.remove(first)
        turn([card for card in down if card in known and pictures[card] == pictures[first]], down)
        while game.is_computers_turn:
            game.wait(1000)
        known = {card for card in sorted(known) if dice.between(0, 1) < player.retention}
    return game


def _play_day(day: date, name: str) -> Round:
    return play(daily_round(day), PLAYERS[name], Dice(f"{name} {day}"))


def stars(day: date) -> dict[str, float]:
    return {name: _play_day(day, name).stars for name in PLAYERS}


def seconds(day: date) -> float:
    """The whole preview, and then 1.6 seconds for each card."""
    game = _play_day(day, "practised")
    return (game.rules.preview_ms + game.played_ms) / 1000
