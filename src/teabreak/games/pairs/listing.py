"""The modes of Pairs. "Take your time" is no mode, but a setting of each."""

from teabreak.core.translation import N_
from teabreak.engine.listing import Listing, Mode
from teabreak.games.pairs.rules.round import GAME, Round

_TABLE = "teabreak.games.pairs.view.table:TableView"

LISTING = Listing(
    GAME,
    {
        "alone": Mode(N_("Just me"), Round, _TABLE),
        "friend": Mode(N_("Two players"), Round, _TABLE),
        "computer": Mode(N_("Me and the computer"), Round, _TABLE),
        "child": Mode(N_("A small child"), Round, "teabreak.games.pairs.view.child:ChildView"),
    },
)
