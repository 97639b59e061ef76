"""SameGame has one mode. Its boards differ only in their deals."""

from teabreak.core.translation import N_
from teabreak.engine.listing import Listing, Mode
from teabreak.games.same.rules.round import GAME_ID, Round

LISTING = Listing(GAME_ID, {"": Mode(N_("SameGame"), Round, "teabreak.games.same.view:RoundView")})
