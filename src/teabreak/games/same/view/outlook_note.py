"""The note beside the board that says whether it can still be cleared."""

from teabreak.browser.dom import el
from teabreak.core.translation import _, ngettext
from teabreak.games.same.advice import Outlook
from teabreak.shell.widgets.controls import icon

MOST_UNDOS = 5  # that are worth suggesting; a loss further back is left for the review to tell


class OutlookNote:
    """Says nothing where nothing is known, or where it is too late for Undo to help."""

    def __init__(self) -> None:
        self._shown: tuple[Outlook, bool, int | None] | None = None
        self.element = el("p.outlook")

    def show(self, outlook: Outlook, is_checking: bool, moves_back: int | None) -> None:
        if self._shown == (outlook, is_checking, moves_back):
            return
        self._shown = outlook, is_checking, moves_back
        self.element.set(data_outlook=outlook.value, aria_busy=is_checking or None)
        picture = "history"
        if outlook is Outlook.YES:
            picture, words = "circle-check", _("Can still be cleared")
        elif moves_back is None or moves_back > MOST_UNDOS:
            words = ""
        elif is_checking:
            picture, words = "circle-dashed", _("Checking…")
        elif outlook is Outlook.NO:
            words = ngettext(
                "Cannot be cleared, but could {moves} move ago",
                "Cannot be cleared, but could {moves} moves ago",
                moves_back,
            )
        else:
            words = ngettext(
                "Could be cleared {moves} move ago",
                "Could be cleared {moves} moves ago",
                moves_back,
            )
        self.element.fill(icon(picture) if words else None, words.format(moves=moves_back))
