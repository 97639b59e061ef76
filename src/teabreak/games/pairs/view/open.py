"""One large button that takes a deck file, for someone who has never seen Teabreak."""

from teabreak.browser import page
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.database import StorageError
from teabreak.browser.dom import el
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.media.photos import sharing, storage
from teabreak.media.photos.deck import PhotoDeck
from teabreak.shell import store
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import icon, link
from teabreak.shell.widgets.file_input import ProgressBar, drop_zone
from teabreak.shell.widgets.saving import warn_if_in_app


class OpenScreen(Screen):
    async def open(self) -> None:
        self._progress = ProgressBar(self.scope)
        hint = _("Save the file that came with the message. Then press the button and choose it.")
        received = (
            link(deck.heading, _greeting_of(deck), action="greeting", icon="play")
            for deck in storage.decks()
            if deck.is_playable and storage.is_received(deck)
        )
        page.set_title(_("A gift for you"))
        self.root.toggle_class("pairs", True)
        self.root.fill(
            el("div.backdrop"),
            icon("gift"),
            el("h1", _("A gift for you")),
            # A phone greys out files of a kind that it does not know, unless any file will do.
            drop_zone(self.scope, _("Open your gift"), hint, self._take, accept=None),
            self._progress.element,
            *received,
        )
        warn_if_in_app(self.scope)

    async def _take(self, files: list[Blob]) -> None:
        notices.clear()
        deck = None
        for file in files:
            try:
                unpacked = await sharing.unpack(
                    file, lambda done: self._progress.show(_("Loading"), done)
                )
                deck = (await sharing.receive(*unpacked)).deck
            except DataError as error:
                _refuse(file, str(error))
            except StorageError as error:
                _refuse(file, store.explain(error))
            except UnreadableError:
                _refuse(file, _("The file cannot be read."))
        self._progress.hide()
        if deck:
            page.go_to(_greeting_of(deck))


def _refuse(file: Blob, reason: str) -> None:
    notices.problem(_("“{name}” was not added. {reason}").format(name=file.name, reason=reason))


def _greeting_of(deck: PhotoDeck) -> str:
    return f"#/pairs/greeting?deck={deck.id}"


SCREEN = OpenScreen
