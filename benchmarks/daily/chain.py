"""Players of the daily Night: see ``benchmarks.chain_night`` for how each shoots and picks.

``python -m benchmarks.daily.chain`` finds three stars in every daily Night that there is.
"""

from datetime import date
from functools import cache

from benchmarks import chain_night as players
from teabreak.games.chain.rules.field import TICKS_PER_SECOND
from teabreak.games.chain.rules.night.night import Night
from teabreak.games.chain.rules.night.terms import DAILY_SEEDS

PLAYERS: dict[str, tuple[players.Shooter, players.Picker]] = {
    "careless": (players.blind, players.at_random),
    "practised": (players.aimed, players.thoughtfully),
    "strong": (players.looking_ahead, players.thoughtfully),
}
PICK_SECONDS = 7


@cache
def _played(day: date, player: str) -> Night:
    return players.play(Night.daily(day), *PLAYERS[player])


def stars(day: date) -> dict[str, float]:
    return {player: _played(day, player).goals.stars for player in PLAYERS}


def seconds(day: date) -> float:
    """A person watches a pond for eight seconds, sees its chain unhurried and picks in seven."""
    night = _played(day, "practised")
    chains = sum(tally.ticks for tally in night.tallies) / TICKS_PER_SECOND
    return chains + night.ponds * players.WATCHED_SECONDS + (night.ponds - 1) * PICK_SECONDS


if __name__ == "__main__":
    nights = (Night(seed, is_daily=True) for seed in range(DAILY_SEEDS))
    unproved = [night.seed for night in nights if not players.has_three_stars(night)]
    print(f"three stars in {DAILY_SEEDS - len(unproved)} of {DAILY_SEEDS}; not found: {unproved}")
