"""The modes of SameGame."""

from teabreak.engine.listing import Listing, Mode
from teabreak.games.same.game import GAME

LISTING = Listing("same", {name: Mode("", GAME, "") for name in ("",)})
