"""The modes of Falling Leaves."""

from collections.abc import Mapping

from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.engine.listing import Listing, Mode
from teabreak.games.leaves.rules.difficulty import Difficulty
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


def read_deal_query(query: Mapping[str, str]) -> tuple[str, type[SongRound], Difficulty, int]:
    """The song's id, the rules, the difficulty and the seed that ``deal_query`` gave."""
    try:
        rules = LISTING.modes[query["mode"]].rules
        return query["song"], rules, Difficulty(query["difficulty"]), int(query["seed"])
    except (KeyError, ValueError) as error:
        message = _("With a seed, which is a whole number, give a song, a mode and a difficulty.")
        raise DataError(message) from error
