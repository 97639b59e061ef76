"""The screen on which a giver names the photos, words the greeting, and sends the gift."""

from teabreak.browser import page
from teabreak.browser.assets import LoadError
from teabreak.browser.blobs import UnreadableError
from teabreak.browser.database import StorageError
from teabreak.browser.dom import Child, Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.media.photos import deck_file, sharing, storage
from teabreak.media.photos.deck import (
    LONGEST_MESSAGE,
    LONGEST_NAME,
    USUAL_GIFT_STYLE,
    PhotoDeck,
    PlayStyle,
    tidy_message,
    tidy_name,
)
from teabreak.media.photos.view import play_styles, website
from teabreak.media.photos.view.naming import NameAndVoice, NamingList
from teabreak.shell import store
from teabreak.shell.screen import PageScreen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, enable, link
from teabreak.shell.widgets.saving import Saved, save_file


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
        self._style = deck.way or play_styles.chosen_for(deck).get() or USUAL_GIFT_STYLE
        self._next_step = el("div.next-step")
        title = el("input", type="text", value=deck.title, maxlength=LONGEST_NAME, name="title")
        panels = self._names_panel(title), self._greeting_panel(title), self._send_panel()
        self.lay_out(_("Make a gift"), *panels, back=back)

    def _names_panel(self, title: Element) -> Element:
        about = _("A name goes on its card. A voice, of up to five seconds, plays at a match.")
        names = NamingList(self.scope, self._deck, then=title)
        return _panel(_("Names and voices"), el("p.note", about), names.element)

    def _greeting_panel(self, title: Element) -> Element:
        def choose_style(style: PlayStyle) -> None:
            self._style = style
            self._edit()

        async def preview() -> None:
            await NameAndVoice.finish_recording()
            page.go_to(f"#/pairs/greeting?deck={self._edit().id}&preview")

        scope, deck = self.scope, self._deck
        title.set(placeholder=_("Photos for you"), autocomplete="off")
        message = el("textarea", deck.message, rows=3, maxlength=LONGEST_MESSAGE, name="message")
        scope.listen(title, "input", lambda event: self._edit(title=tidy_name(title.value)))
        scope.listen(
            message, "input", lambda event: self._edit(message=tidy_message(message.value))
        )
        return _panel(
            _("Greeting"),
            el("label.field.stacked", el("span", _("Title")), title),
            el("label.field.stacked", el("span", _("Message")), message),
            play_styles.style_choice(scope, self._style, choose_style),
            button(scope, _("Preview"), preview, action="preview", icon="eye"),
        )

    def _send_panel(self) -> Element:
        about = _("It goes as a file, by any chat or mail app. After a change, send it again.")
        self._send = button(
            self.scope,
            _("Send the gift"),
            self._send_file,
            action="send-file",
            icon="send",
            look="primary",
        )
        site = website.panel(self, self._deck, self._deck_to_send)
        return _panel(_("Send"), el("p.note", about), self._send, self._next_step, site)

    def _edit(self, **values: str) -> PhotoDeck:
        self._deck = storage.edit_deck(self._deck, way=self._style, **values)
        return self._deck

    def _deck_to_send(self) -> PhotoDeck:
        return storage.find(self._edit().id) or self._deck

    async def _send_file(self) -> None:
        notices.clear()
        enable(self._send, False)
        try:
            await NameAndVoice.finish_recording()
            deck = self._deck_to_send()
            name = deck.sent_title + deck_file.SUFFIX
            saved = await save_file(self, await sharing.pack(deck), name, to_send=True)
        except StorageError as error:
            notices.problem(store.explain(error))
        except UnreadableError:
            notices.problem(_("The file cannot be read."))
        except LoadError:
            notices.problem(_("The file could not be made. Check your connection."))
        else:
            if saved is not Saved.CANCELLED:
                self._next_step.fill(*_invitation(self.scope, deck.sent_title, name, saved))
                self._next_step.scroll_into_view()
        finally:
            enable(self._send, True)


def _panel(heading: str, *content: Child) -> Element:
    return el("section.panel", el("h2", heading), *content)


def _invitation(scope: Scope, title: str, file_name: str, saved: Saved) -> list[Child]:
    """The words that follow the file, and say how to open it."""

    async def copy() -> None:
        if await page.copy_text(field.value):
            notices.toast(_("Copied. Paste it into any chat."))
        else:
            field.focus()
            field.select_text()

    async def share() -> None:
        if not await page.share_link(words, address):
            await copy()

    words = _("I made you a game: “{title}”. Save the file, then open it here:").format(title=title)
    address = page.full_address("#/pairs/open")
    field = el("textarea", f"{words} {address}", rows=4, readonly=True, data_invitation=True)
    field.set(aria_label=_("How to open the gift"))
    if saved is Saved.SHARED:
        step = _("Now send these words too. They say how to open the file.")
    else:
        step = _("Look for “{name}” in your downloads. Attach it to a message with these words.")
    local = _("This address only works on this computer. To send it, host the site.")
    label, send = (_("Send the words"), share) if page.can_share() else (_("Copy the words"), copy)
    return [
        el("p", step.format(name=file_name), role="status"),
        field,
        el("p.note", local) if page.is_on_loopback() else None,
        button(scope, label, send, action="send-words", icon="copy", look="primary"),
    ]


SCREEN = GiftScreen
