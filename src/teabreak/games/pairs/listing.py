"""The modes of Pairs."""

from teabreak.engine.listing import Listing, Mode
from teabreak.games.pairs.game import GAME

LISTING = Listing("pairs", {name: Mode("", GAME, "") for name in ("",)})
