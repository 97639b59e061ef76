"""Private. The screens of Pairs."""

from functools import partial

from teabreak.games.pairs.view.ui import PairsUI
from teabreak.shell.play.screen import PlayScreen

SCREEN = partial(PlayScreen, PairsUI)
