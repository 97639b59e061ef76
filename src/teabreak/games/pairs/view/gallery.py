"""The sheet that shows every picture of a deck. Choosing one opens it whole."""

from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.core.translation import _
from teabreak.games.pairs.view.faces import DeckOnOffer, Decks, Face
from teabreak.games.pairs.view.slides import Slides
from teabreak.shell.catalogue import IS_GIFT
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.controls import button, link
from teabreak.shell.widgets.sheet import Sheet

AT_A_TIME = 48  # A deck may hold thousands of photos.


def photos_address(deck: DeckOnOffer) -> str:
    return "#/pairs/photos" + (f"?deck={deck.id}" if deck.photos and not deck.is_from_site else "")


def photos_link(deck: DeckOnOffer) -> Element | None:
    if IS_GIFT:
        return None
    return link(_("Your photos"), photos_address(deck), action="photos", icon="image-plus")


class Gallery(Sheet):
    def __init__(self, screen: Screen, decks: Decks, deck: DeckOnOffer) -> None:
        super().__init__(screen, deck.name, wide=True)
        self._root = screen.root
        self._decks = decks
        self._deck = deck
        self._asked_for = 0
        self._faces: list[Face] = []
        self._prints = el("ul.gallery")
        self._more = button(self.scope, _("Show more"), self._show_more, action="show-more")
        self.fill(self._prints)
        self.set_buttons(self._more, photos_link(deck))
        self.scope.listen(self._prints, "click", self._open)
        self.scope.spawn(self._show_more())

    async def _show_more(self) -> None:
        pictures = self._deck.pictures[self._asked_for : self._asked_for + AT_A_TIME]
        self._asked_for += len(pictures)
        self._more.show(self._asked_for < len(self._deck.pictures))
        for picture in pictures:
            if face := await self._decks.face(self._deck.id, picture):
                self._faces.append(face)
                self._prints.append(el("li", el("button", face.draw(), aria_label=face.name)))

    def _open(self, event: Event) -> None:
        if item := event.closest("li"):
            Slides(self.scope, self._root, self._faces, start=item.index)
