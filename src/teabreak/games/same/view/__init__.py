"""SameGame in the page."""

from functools import partial

from teabreak.games.same.view.round_view import RoundView
from teabreak.games.same.view.ui import SameUI
from teabreak.shell.play.screen import PlayScreen

__all__ = ["SCREEN", "RoundView"]

SCREEN = partial(PlayScreen, SameUI)
