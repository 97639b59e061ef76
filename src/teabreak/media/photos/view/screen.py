"""Your photos: the player's decks, what can be done with one, and where photos are added."""

from dataclasses import replace

from teabreak.browser import page
from teabreak.browser.blobs import Blob
from teabreak.browser.dom import el
from teabreak.core.translation import _
from teabreak.engine.deleted import Item
from teabreak.media import imports
from teabreak.media.photos import deck_file, importer, storage
from teabreak.media.photos.deck import Photo
from teabreak.media.photos.view.crop_sheet import CropSheet
from teabreak.media.photos.view.deck_bar import DeckHeading, DeckTabs
from teabreak.media.photos.view.prints import Prints
from teabreak.media.screen import LibraryScreen
from teabreak.shell.catalogue import MENU_ADDRESS
from teabreak.shell.widgets.controls import button, icon
from teabreak.shell.widgets.file_input import files_sent_to
from teabreak.shell.widgets.saving import warn_if_in_app


class PhotosScreen(LibraryScreen):
    KINDS = ("photo", "deck")
    PICKABLE = f"image/*,.heic,.heif,.avif,.livp,.tif,.tiff,{deck_file.SUFFIX}"

    async def open(self) -> None:
        self._showing = self.scope.child()
        self._tabs = DeckTabs(self, self._show)
        self._heading = DeckHeading(self, self._show)
        fan = (el("span.print", el("span.window", icon(name))) for name in ("dog", "baby", "cake"))
        self._zone = self.drop_zone(
            _("Add photos"),
            el("div.fan", *fan, aria_hidden=True),
            _("Make a game of your own photos"),
            _("Two are enough to play, and eight fill the classic table."),
        )
        self._table = el("div.table", self._zone)
        promise = _("Photos stay on this device. Their locations and camera data are not kept.")
        open_deck = button(
            self.scope,
            _("Open a deck file"),
            self._pick_any_file,
            action="open-deck",
            icon="folder-open",
            look="quiet",
        )
        self.lay_out(
            _("Your photos"),
            self._tabs.element,
            self._heading.element,
            self.progress,
            self._table,
            self.footer(promise, open_deck),
            back=MENU_ADDRESS if "own" in self.route.query else "#/pairs",
        )
        warn_if_in_app(self.scope)
        self._show(self.route.query.get("deck"))
        imports.watch(self.scope, self._on_added)
        imports.add(map(self.job_for, files_sent_to("photos")))

    def job_for(self, file: Blob) -> imports.Job:
        return importer.job_for(file, self._deck)

    def on_restored(self, item: Item) -> None:
        self._show(storage.deck_id_of(item))

    def _show(self, deck_id: str | None) -> None:
        """Show that deck, or else the newest, or else an invitation to start one."""
        if self.scope.is_closed:
            return
        self._showing.close()
        decks = storage.decks()
        # One who comes from the menu to make a gift does not add to a gift that they were sent.
        is_maker = "own" in self.route.query
        usual = [deck for deck in decks if not (is_maker and storage.is_received(deck))]
        wanted = [deck for deck in decks if deck.id == deck_id] or usual
        self._deck = wanted[-1] if wanted else storage.new_deck(_("My photos"))
        self._has_decks = bool(wanted)
        self._showing = self.scope.child()
        self._prints = Prints(self._showing, self._deck, on_open=self._crop, on_delete=self._delete)
        self._showing.on_close(self._prints.element.remove)
        self._table.append(self._prints.element)
        self._tabs.show(decks, self._deck)
        if len(decks) > 1:  # so that a reload, or Back from a round, returns to this one
            page.rewrite_fragment(f"{self.route.without_query}?deck={self._deck.id}")
        self._refresh()

    def _refresh(self) -> None:
        self._deck = replace(self._deck, photos=self._prints.photos)
        self.root.toggle_class("empty", not self._deck.photos)
        self._tabs.element.show(self._has_decks)
        self._heading.element.show(self._has_decks)
        self._heading.show(self._deck, is_busy=imports.is_busy())

    def _pick_any_file(self) -> None:
        """A phone greys out files of a kind that it does not know, unless any file will do."""
        if field := self._zone.find("input"):
            field.set(accept=None)
            field.click()
            self.scope.after(1, lambda: field.set(accept=self.PICKABLE))

    def _on_added(self, added: imports.Added) -> None:
        if added.deck is None:
            self._tabs.show(storage.decks(), self._deck)
        elif added.is_deck_file or (not self._has_decks and added.deck.id != self._deck.id):
            self._show(added.deck.id)
        elif added.deck.id == self._deck.id:
            self._has_decks = True
            for photo in added.photos:
                self._prints.add(photo)
        self._refresh()

    def _crop(self, photo: Photo) -> None:
        sheet = CropSheet(self, self._deck, self._prints, photo, self._delete)
        self._showing.on_close(sheet.close)

    def _delete(self, photo: Photo) -> None:
        self._prints.remove(photo)
        self._refresh()
        self.scope.spawn(self.delete(storage.photo_as_deleted(self._deck, photo)))
