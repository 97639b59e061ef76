"""The modes of Falling Leaves."""

from teabreak.engine.listing import Listing, Mode
from teabreak.games.leaves.game import GAME

LISTING = Listing("leaves", {name: Mode("", GAME, "") for name in ("free", "rhythm")})
