"""How strong Pairs' three computer opponents are: alone, and against each other."""

from statistics import mean

from teabreak.core.dice import Dice
from teabreak.games.pairs import Deal, Opponent, Size
from teabreak.games.pairs.rules.cards import Cards
from teabreak.games.pairs.rules.computer import RETENTION, choose_card
from teabreak.games.pairs.rules.decks import PICTURES

ROUNDS = 200
SIZES = (Size(4, 4), Size(6, 6))


def play_out(players: list[Opponent], size: Size, seed: int) -> Cards:
    table = Cards(Deal.shuffled(PICTURES, size, seed=seed).cards, len(players))
    dice = Dice(f"choices {seed}")
    while table.unmatched:
        table.flip(choose_card(players[table.turn], table.sightings, table.unmatched, dice))
    return table


def share_of_pairs(strength: Opponent, against: Opponent, size: Size, rounds: int) -> float:
    """It goes second, as the computer does."""
    tables = (play_out([against, strength], size, seed) for seed in range(rounds))
    return mean(len(table.piles[1]) / size.pairs for table in tables)


def main() -> None:
    print(f"{'Size':8}{'Strength':12}{'Moves alone':>12}{'Pairs against Sharp':>22}")
    for size in SIZES:
        for strength in RETENTION:
            moves = mean(play_out([strength], size, seed).moves for seed in range(ROUNDS))
            share = share_of_pairs(strength, Opponent.SHARP, size, ROUNDS)
            print(f"{size!s:8}{strength.name.title():12}{moves:12.1f}{share:22.0%}")


if __name__ == "__main__":
    main()
