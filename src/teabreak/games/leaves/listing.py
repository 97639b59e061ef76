"""The modes of Falling Leaves."""

from teabreak.engine.listing import Listing, Mode
from teabreak.games.leaves.rules.free_fall.round import Round
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.games.leaves.rules.song_round import GAME, SongRound

_VIEW = "teabreak.games.leaves.view"

LISTING = Listing[SongRound](
    GAME,
    {
        RhythmRound.mode: Mode(RhythmRound.TITLE, RhythmRound, f"{_VIEW}.rhythm:RhythmView"),
        Round.mode: Mode(Round.TITLE, Round, f"{_VIEW}.free_fall:FreeFallView"),
    },
    unnamed=Round.mode,
)
