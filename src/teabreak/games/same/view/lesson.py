"""A player's first board, which shows the game's one idea: save a colour, and it gathers."""

from teabreak.browser import page
from teabreak.core.translation import _
from teabreak.games.same.marbles import MARBLES
from teabreak.games.same.rules.round import Round
from teabreak.games.same.view.board_view import BoardView
from teabreak.games.same.view.options import ONE_TAP
from teabreak.shell.play.frame import Tip


def teach(tip: Tip, view: BoardView, game: Round) -> None:
    """Ring the saved colour's largest group with its points, and say when to take it."""
    colour, groups = game.deal.board.commonest_colour(), game.board.groups()
    saved = max((group for group in groups if group.colour == colour), key=len, default=None)
    is_ripe = all(group.colour == colour for group in groups)
    was_taken = game.can_undo and game.moves[-1].group.colour == colour
    was_ripe = was_taken and all(each.colour == colour for each in game.moves[-1].before.groups())
    if game.is_over or was_ripe:
        view.show_saved(None)
        if game.can_undo:
            tip.retire()
        return
    view.show_saved(saved)
    if saved and is_ripe:
        words = _("Now take your {colour} group of {balls}!")
    elif was_taken:
        words = _("Saved, {colour} would pay more. Try Undo.")
    elif game.can_undo:
        words = _("Save {colour} for last, and watch it grow.")
    elif not page.is_touch_screen():
        words = _("Click a group of any colour but {colour}.")
    elif ONE_TAP.get():
        words = _("Tap a group of any colour but {colour}.")
    else:
        words = _("Tap twice on a group of any colour but {colour}.")
    tip.show(words.format(colour=_(MARBLES[colour].name), balls=len(saved or ())))
