"""What an encrypted site shows without its key: its title, and a place for the whole link."""

from teabreak.browser import cipher, page
from teabreak.browser.dom import el
from teabreak.browser.events import Event
from teabreak.core.translation import _
from teabreak.media.photos import site_decks
from teabreak.media.photos.encryption import SiteKey
from teabreak.shell import store
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import icon


class LockedScreen(Screen):
    async def open(self) -> None:
        page.name_screen()
        self.root.fill(icon("lock"), el("h1", page.site_name(), dir="auto"))
        if not cipher.is_available():
            reason = _("These photos are encrypted, and open only at an https:// address.")
            self.root.append(el("p", reason, role="alert"))
            return
        self._field = el("input", type="text", inputmode="url", autocomplete="off", data_key=True)
        form = el(
            "form",
            el("label.field.stacked", el("span", _("Link")), self._field),
            el("button.button.primary", _("Open"), data_action="unlock"),
        )
        about = _("These photos are private. Open the whole link that you were sent, or paste it.")
        self.root.append(el("p", about), form)
        self.scope.listen(form, "submit", self._submit)
        self.scope.listen(self._field, "input", lambda event: self._try(self._field.value))
        store.on_change(self.scope, self._try)  # Another tab may be given the key.
        if page.fragment().startswith("#k"):
            _explain(page.fragment())

    def _submit(self, event: Event) -> None:
        event.prevent_default()
        if not self._try(self._field.value):
            _explain(self._field.value)

    def _try(self, text: str = "") -> bool:
        if is_open := site_decks.unlock(text):
            page.go_to(site_decks.link_ending())
        return is_open


def _explain(link: str) -> None:
    notices.clear()
    if SiteKey.found_in(link):
        notices.problem(_("That link’s key is not for this site. Ask for the link again."))
    else:
        notices.problem(_("That link is cut short. Copy all of it, with the part after the #."))


SCREEN = LockedScreen
