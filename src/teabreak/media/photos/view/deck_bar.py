"""The row of decks, and the heading of the one that is showing."""

import asyncio
from collections.abc import Callable, Sequence

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _
from teabreak.media.photos import deck_file, sharing, storage
from teabreak.media.photos.deck import LONGEST_NAME, PhotoDeck, tidy_name
from teabreak.media.photos.view import play_styles
from teabreak.media.screen import LibraryScreen
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, enable
from teabreak.shell.widgets.saving import Saved, save_file
from teabreak.shell.widgets.sheet import DOUBLE_CLICK_SECONDS, ask_text

ShowDeck = Callable[[str], object]


class DeckTabs:
    def __init__(self, screen: Screen, show_deck: ShowDeck) -> None:
        self.element = el("nav.deck-tabs", aria_label=_("Decks"))
        self._screen = screen
        self._show_deck = show_deck
        self._listeners = screen.scope.child()
        self._new = button(
            screen.scope, _("New deck"), self._start, action="new-deck", icon="plus", look="quiet"
        )

    def show(self, decks: Sequence[PhotoDeck], current: PhotoDeck) -> None:
        self._listeners.close()
        self._listeners = self._screen.scope.child()
        had_focus = self.element.has_focus
        # The current one may not be stored yet.
        by_id = {deck.id: deck for deck in [*decks, current]}
        tabs = {id: self._tab(deck) for id, deck in by_id.items()}
        tabs[current.id].set(aria_current=True)
        self.element.fill(*tabs.values(), self._new)
        if had_focus:
            tabs[current.id].focus()

    def _tab(self, deck: PhotoDeck) -> Element:
        return button(self._listeners, deck.name, lambda: self._show_deck(deck.id), action="deck")

    async def _start(self) -> None:
        await _name(self._screen, _("New deck"), storage.new_deck(""), self._show_deck)


class DeckHeading:
    def __init__(self, screen: LibraryScreen, show_deck: ShowDeck) -> None:
        self._screen, self._show_deck = screen, show_deck
        scope = screen.scope
        self._title, self._note = el("h2"), el("p.note")
        rename = button(
            scope, _("Rename"), self._rename, action="rename", icon="pencil", look="round"
        )
        self._discard = button(
            scope,
            _("Delete deck"),
            self._delete,
            action="delete-deck",
            icon="trash-2",
            look="round",
        )
        self._send = button(
            scope, _("Export"), self._export, action="export", icon="download", look="round"
        )
        self._play = button(scope, _("Play"), self._start, action="play", icon="play")
        label = _("Next: name them and send")
        self._gift = button(
            scope, label, self._make_gift, action="gift", icon="gift", look="primary"
        )
        self.element = el(
            "div.deck-heading",
            el("div", self._title, self._note),
            el("div.row", rename, self._discard, self._send, self._play),
            self._gift,
        )

    def show(self, deck: PhotoDeck, *, is_busy: bool) -> None:
        self._deck = deck
        self._title.text = deck.name
        self._note.text = _describe(len(deck.photos))
        enable(self._discard, not is_busy)  # the photos still to come would bring it back
        enable(self._send, bool(deck.photos))
        enable(self._gift, deck.is_playable and not is_busy)
        enable(self._play, deck.is_playable)

    def _start(self) -> None:
        play_styles.play(self._screen, self._deck)

    def _make_gift(self) -> None:
        page.go_to(f"#/pairs/gift?deck={self._deck.id}")

    async def _rename(self) -> None:
        await _name(self._screen, _("Rename"), self._deck, self._show_deck)

    async def _export(self) -> None:
        deck = self._deck
        enable(self._send, False)
        file = await sharing.pack(storage.find(deck.id) or deck)
        if (
            await save_file(self._screen, file, deck.sent_title + deck_file.SUFFIX)
            is Saved.DOWNLOADED
        ):
            notices.toast(_("Send the file to someone, and they can open it on this page."))
        await asyncio.sleep(DOUBLE_CLICK_SECONDS)
        enable(self._send, bool(self._deck.photos))

    async def _delete(self) -> None:
        enable(self._discard, False)
        # By the second half of a double click, another deck would be under the button.
        await asyncio.gather(
            self._screen.delete(storage.deck_as_deleted(self._deck)),
            asyncio.sleep(DOUBLE_CLICK_SECONDS),
        )
        self._show_deck(self._deck.id)


async def _name(screen: Screen, title: str, deck: PhotoDeck, show_deck: ShowDeck) -> None:
    typed = await ask_text(screen, title, _("Name of the deck"), deck.name, LONGEST_NAME)
    if name := tidy_name(typed or ""):
        storage.edit_deck(deck, name=name)
        show_deck(deck.id)


def _describe(count: int) -> str:
    if count == 0:
        return _("No photos yet.")
    if count == 1:
        return _("One more photo and you can play.")
    return _("{count} photos. Choose one to frame or name it.").format(count=count)
