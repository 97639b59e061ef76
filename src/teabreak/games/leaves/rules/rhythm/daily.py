"""The day's round: about a minute of the day's song. Once released, a day never changes."""

from dataclasses import replace
from datetime import date
from itertools import combinations

from teabreak.core.dice import Dice
from teabreak.engine.twists import TWISTS, twist_of
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import TICKS_PER_SECOND
from teabreak.games.leaves.rules.rhythm.deal import MARGIN_TICKS, RhythmDeal
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.games.leaves.rules.song_round import GAME, SEEDS, SongReference
from teabreak.media.songs.song import Song

# The beats on which a new phrase starts after a cadence, by their places in ``Song.beats``.
_PHRASES = {
    "ode-to-joy": (8, 40, 72, 104, 136),
    "canon": (8, 24, 40, 56, 72, 88),
    "mountain-king": (8, 24, 40, 72, 88, 120, 152, 168),
    "jasmine": (8, 24, 40, 64, 80, 96, 120),
    "turkish-march": (7, 23, 39, 71, 87, 103, 119, 135, 151),
    "gymnopedie": (12, 36, 63, 78, 93),
    "maple-leaf": (32, 64, 96, 128, 160),
    "prelude": (16, 44, 76, 92, 124),
}
_SECONDS = (52, 72)  # the shortest passage and the longest
_BEFORE_BEAT_SECONDS = 0.03  # A note may be played a little early.
_WEEK = (  # the chart and the heart's width, from Monday
    (Difficulty.CALM, 130),
    (Difficulty.NORMAL, 110),
    (Difficulty.NORMAL, 90),
    (Difficulty.NORMAL, 76),
    (Difficulty.NORMAL, 60),
    (Difficulty.HARD, 84),
    (Difficulty.HARD, 64),
)


def song_id_of(day: date) -> str:
    return twist_of(GAME, day).name


def daily_round(song: Song, day: date) -> RhythmRound:
    """``song`` is the day's. Each time that it comes round, its next passage is played."""
    passages = passages_of(song)
    start, end = passages[day.toordinal() // len(TWISTS[GAME]) % len(passages)]
    onsets = tuple(onset for onset in song.onsets if start <= onset.seconds)
    part = Song(replace(song.listing, seconds=end), onsets, song.beats)
    difficulty, heart_size = _WEEK[day.weekday()]
    deal = RhythmDeal.fit(part, difficulty, Dice(f"{GAME} {day}").below(SEEDS), str(day))
    ticks = range(round(start * TICKS_PER_SECOND) - MARGIN_TICKS, deal.song_ticks + 1)
    deal = replace(deal.passage(ticks, is_daily=True), heart_size=heart_size)
    return RhythmRound(deal, SongReference.to(song, is_stored=False))


def passages_of(song: Song) -> list[tuple[float, float]]:
    """Where each starts and ends, in seconds."""
    beats = song.beats or ()
    cuts = [beats[number] - _BEFORE_BEAT_SECONDS for number in _PHRASES[song.listing.id]]
    spans = combinations([0, *cuts, song.listing.seconds], 2)
    return [(start, end) for start, end in spans if _SECONDS[0] <= end - start <= _SECONDS[1]]
