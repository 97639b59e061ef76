"""Any game that is made with the kit, in the page. Private."""

from functools import partial

from teabreak.kit.view.ui import KitUI
from teabreak.shell.play.screen import PlayScreen

SCREEN = partial(PlayScreen, KitUI)
