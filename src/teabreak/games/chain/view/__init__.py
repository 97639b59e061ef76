"""Private. How Chain Reaction looks and is played: fireflies over a night pond."""

from functools import partial

from teabreak.games.chain.view.ui import ChainUI
from teabreak.shell.play.screen import PlayScreen

SCREEN = partial(PlayScreen, ChainUI)
