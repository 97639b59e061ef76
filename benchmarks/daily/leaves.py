"""Simulated players of the day's song. Each one's stars are the mean of a few rounds."""

from datetime import date
from statistics import fmean

from benchmarks.leaves_skill import wipe
from buildkit.score_notes import song_of
from teabreak.core.dice import Dice
from teabreak.games.leaves import RhythmPlayer, RhythmRound
from teabreak.games.leaves.rules.field import TICKS_PER_SECOND
from teabreak.games.leaves.rules.rhythm.daily import daily_round, song_id_of

ROUNDS = 3
# Against the reference's hand. The practised one's aim errs by about 17 pixels on a phone.
ERRORS = {"practised": 1.75, "strong": 0.5}
STARTING_SECONDS = 5  # to press Play, and for the lead-in


def dealt_on(day: date) -> RhythmRound:
    return daily_round(song_of(song_id_of(day)), day)


def stars(day: date) -> dict[str, float]:
    deal, dice = dealt_on(day).deal, Dice(f"players {day}")

    def earned(player: str) -> int:
        played = RhythmRound(deal)
        if player in ERRORS:
            RhythmPlayer(played, dice.below(2**32), error=ERRORS[player]).play()
        else:
            path = wipe(dice.between(150, 450), dice.between(0.5, 4))
            while not played.is_over:
                played.steer(path(played.tick))
                played.step()
        return played.status.stars or 0

    return {name: fmean(earned(name) for _ in range(ROUNDS)) for name in ("careless", *ERRORS)}


def seconds(day: date) -> float:
    deal = dealt_on(day).deal
    return STARTING_SECONDS + (deal.song_ticks - deal.first_tick) / TICKS_PER_SECOND
