"""The screen on which a giver words a gift, previews it, and sends it as a file or a website."""

from collections.abc import Awaitable, Callable
from functools import partial

from teabreak.browser import page
from teabreak.browser.assets import LoadError
from teabreak.browser.blobs import UnreadableError
from teabreak.browser.database import StorageError
from teabreak.browser.dom import Element, el
from teabreak.browser.file_sharing import SharedFile
from teabreak.core.translation import _
from teabreak.games.pairs.view.faces import Decks
from teabreak.media.photos import deck_file, gift_zip, sharing, storage
from teabreak.media.photos.deck import (
    LONGEST_MESSAGE,
    LONGEST_NAME,
    USUAL_GIFT_STYLE,
    PhotoDeck,
    PlayStyle,
    tidy_message,
    tidy_name,
)
from teabreak.media.photos.view import play_styles
from teabreak.shell import store
from teabreak.shell.screen import PageScreen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, enable, icon, link
from teabreak.shell.widgets.file_input import ProgressBar
from teabreak.shell.widgets.saving import Saved, save_file
from teabreak.shell.widgets.sheet import Sheet


class GiftScreen(PageScreen):
    async def open(self) -> None:
        self.root.toggle_class("pairs", True)
        wanted = self.route.query.get("deck")
        deck = storage.find(wanted) if wanted else next(reversed(storage.decks()), None)
        back = f"#/pairs/photos?deck={deck.id}" if deck else "#/pairs/photos"
        if deck is None or not deck.is_playable:
            need = el("p", _("A gift needs a deck of at least two photos on this device."))
            photos = link(
                _("Your photos"), back, action="photos", icon="image-plus", look="primary"
            )
            self.lay_out(_("Make a gift"), el("section.panel", need, photos), back=back)
            return
        self._deck = deck
        self._way = deck.way or play_styles.chosen_for(deck).get() or USUAL_GIFT_STYLE
        self._progress = ProgressBar(self.scope)
        panels = await self._greeting_panel(), self._file_panel(), self._site_panel()
        self.lay_out(_("Make a gift"), *panels, back=back)

    async def _greeting_panel(self) -> Element:
        def choose_way(way: PlayStyle) -> None:
            self._way = way
            self._edit()

        def preview() -> None:
            page.go_to(f"#/pairs/greeting?deck={self._edit().id}&preview")

        scope, deck = self.scope, self._deck
        title = el("input", type="text", value=deck.title, maxlength=LONGEST_NAME, name="title")
        title.set(placeholder=deck.name, autocomplete="off")
        message = el("textarea", deck.message, rows=3, maxlength=LONGEST_MESSAGE, name="message")
        scope.listen(title, "input", lambda event: self._edit(title=tidy_name(title.value)))
        scope.listen(
            message, "input", lambda event: self._edit(message=tidy_message(message.value))
        )
        return el(
            "section.panel",
            await self._summary(),
            el("label.field.stacked", el("span", _("Title")), title),
            el("label.field.stacked", el("span", _("Message")), message),
            play_styles.style_choice(scope, self._way, choose_way),
            button(scope, _("Preview"), preview, action="preview", icon="eye"),
        )

    async def _summary(self) -> Element:
        decks, deck, photos = Decks(self.scope), self._deck, self._deck.photos
        await decks.refresh()
        faces = [await decks.face(deck.id, photo.id) for photo in photos[:3]]
        counts = _("Photos: {photos}. With a name: {names}. With a voice: {voices}.").format(
            photos=len(photos),
            names=sum(bool(photo.name) for photo in photos),
            voices=sum(bool(photo.voice) for photo in photos),
        )
        cover = el("span.cover", *(face.draw(has_caption=False) for face in faces if face))
        return el("div.summary-line", cover, el("p", el("strong", deck.name), counts))

    def _file_panel(self) -> Element:
        about = _("It opens only for those who get the file. Send it again to bring your changes.")
        send = self._job_button(_("Send a file"), self._send_file, "send-file", "send")
        return el("section.panel", el("h2", _("As a file")), el("p", about), send)

    def _site_panel(self) -> Element | None:
        if not gift_zip.is_possible():
            return None
        about = _("Put the ZIP on any static host, and send its address. It opens with one tap.")
        warning = _(
            "Whoever has the address can see the photos, names and message, and hear the voices. "
            "The site asks search engines to keep out."
        )
        label = _("Download a website")
        return el(
            "section.panel",
            el("h2", _("As a website")),
            el("p", about),
            el("p.warning", icon("eye"), warning),
            self._job_button(label, self._download_site, "download-site", "globe"),
            self._progress.element,
        )

    def _job_button(
        self, label: str, job: Callable[[PhotoDeck], Awaitable[None]], action: str, icon_name: str
    ) -> Element:
        async def run() -> None:
            notices.clear()
            enable(control, False)
            try:
                await job(storage.find(self._edit().id) or self._deck)
            except StorageError as error:
                notices.problem(store.explain(error))
            except UnreadableError:
                notices.problem(_("The file cannot be read."))
            except LoadError:
                notices.problem(_("The website could not be made. Check your connection."))
            finally:
                enable(control, True)

        control = button(self.scope, label, run, action=action, icon=icon_name, look="primary")
        return control

    def _edit(self, **values: str) -> PhotoDeck:
        self._deck = storage.edit_deck(self._deck, way=self._way, **values)
        return self._deck

    async def _download_site(self, deck: PhotoDeck) -> None:
        show_progress = partial(self._progress.show, _("Making the website"))
        show_progress(None)
        self._progress.element.scroll_into_view()
        try:
            file = await gift_zip.pack(deck, show_progress)
        finally:
            self._progress.hide()
        name = f"{deck.heading}.zip"
        if await save_file(self, file, name) is Saved.CANCELLED:
            return
        steps = (
            _("Find “{name}” where you saved it. It holds the whole website.").format(name=name),
            _(
                "Upload it to a host for static websites, such as Netlify Drop or Cloudflare "
                "Pages. Some want it unzipped first."
            ),
            _("Open the address that the host gives you, and then send it."),
        )
        sheet = Sheet(self, _("Your website is ready"))
        sheet.fill(el("ol.steps", *(el("li", step) for step in steps)))
        sheet.set_buttons(
            button(sheet.scope, _("Done"), sheet.close, action="done", look="primary")
        )

    async def _send_file(self, deck: PhotoDeck) -> None:
        async def save() -> None:
            await save_file(self, file, name)

        async def share() -> None:
            await save_file(self, file, name, text)

        async def copy() -> None:
            if await page.copy_text(text):
                notices.toast(_("Copied."))
            else:
                field.focus()
                field.select_text()

        file, name = await sharing.pack(deck), deck.heading + deck_file.SUFFIX
        words = _("I made you a game: “{title}”. Save the file, then open it here: {address}")
        text = words.format(title=deck.heading, address=page.full_address("#/pairs/open"))
        if await save_file(self, file, name, text) is Saved.CANCELLED:
            return
        # Some apps drop the text that comes with a file, so it is shown in any case.
        sheet = Sheet(self, _("Send this with the file"))
        field = el(
            "textarea", text, rows=5, readonly=True, aria_label=_("Message"), data_invitation=True
        )
        local = _("This address only works on this computer. To send it, host the site.")
        sheet.fill(
            el("p", _("The file is “{name}”. These words say how to open it.").format(name=name)),
            field,
            el("p.note", local) if page.is_on_loopback() else None,
        )
        sheet.set_buttons(
            button(sheet.scope, _("Share"), share, action="share", icon="send")
            if SharedFile(file, name, text).can_share
            else None,
            button(sheet.scope, _("Save the file"), save, action="save", icon="download"),
            button(sheet.scope, _("Copy"), copy, action="copy", icon="copy", look="primary"),
        )


SCREEN = GiftScreen
