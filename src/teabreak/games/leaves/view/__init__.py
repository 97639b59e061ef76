"""Falling Leaves in the page."""

from functools import partial

from teabreak.games.leaves.view.ui import LeavesUI
from teabreak.shell.play.screen import PlayScreen

SCREEN = partial(PlayScreen, LeavesUI)
