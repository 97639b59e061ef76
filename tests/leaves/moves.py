"""Rounds and ways to play them, for the tests that drive every game."""

from teabreak.engine.game import Step
from teabreak.games.leaves import AutoPlayer, Difficulty, RhythmPlayer
from teabreak.games.leaves.listing import LISTING
from teabreak.games.leaves.rules.field import FIELD, Point
from teabreak.games.leaves.rules.song_round import Move
from teabreak.media.songs.song import Listing, Onset, Song

SONG = Song(Listing("canon", "Canon in D", 1), (Onset(0.2, 1), Onset(0.6, 0.5)))
LONGER = Song(Listing("canon", "Canon in D", 30), tuple(Onset(n / 2, 0.5) for n in range(1, 59)))
HANDS = {"rhythm": RhythmPlayer, "free": AutoPlayer}


def deal(seed):
    rules = list(LISTING.modes.values())[seed % len(LISTING.modes)].rules
    return rules.for_song(SONG, Difficulty.HARD, seed, is_stored=False)


def play_on(live, dice):
    while not live.game.is_over and not live.is_paused:
        if live.play(Move(Point(dice.below(FIELD), dice.below(FIELD)))):
            break
    live.advance(0.75)


def sample(mode):
    return LISTING.modes[mode].rules.for_song(LONGER, Difficulty.NORMAL, 1, is_stored=False)


def steps(game, dice, *, is_good):
    if is_good:
        yield from HANDS[game.mode](game).script()[1]
    else:
        yield Step(0, Move(Point(60, 990), jump=True))
        while not game.is_over:
            yield Step(10)
