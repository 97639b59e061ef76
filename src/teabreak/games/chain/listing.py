"""The modes of Chain Reaction."""

from typing import Any

from teabreak.engine.listing import Listing, Mode
from teabreak.games.chain.rules.levels import TITLES, LevelMode
from teabreak.games.chain.rules.night.night import NIGHT, TITLE, Night
from teabreak.games.chain.rules.pond_game import PondGame
from teabreak.games.chain.rules.round import Round

_VIEW = "teabreak.games.chain.view"

LISTING: Listing[PondGame[Any]] = Listing(
    "chain",
    {
        "journey": Mode(TITLES[LevelMode.JOURNEY], Round, f"{_VIEW}.level_view:JourneyView"),
        "expert": Mode(TITLES[LevelMode.EXPERT], Round, f"{_VIEW}.level_view:ExpertView"),
        NIGHT: Mode(TITLE, Night, f"{_VIEW}.night.night_view:NightView"),
    },
)
