"""The modes of Chain Reaction."""

from teabreak.engine.listing import Listing, Mode
from teabreak.games.chain.game import GAME

LISTING = Listing("chain", {name: Mode("", GAME, "") for name in ("journey", "expert", "night")})
