"""Download a gift as a website, paste the address that a host gives it, and get the link."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

from teabreak.browser import assets, cipher, code
from teabreak.browser.blobs import UnreadableError
from teabreak.browser.dom import Element, el
from teabreak.core.fields import DataError, as_text
from teabreak.core.translation import _
from teabreak.media.photos import gift_zip
from teabreak.media.photos.deck import PhotoDeck
from teabreak.media.photos.encryption import SiteKey
from teabreak.media.photos.gift_site import MOST_FILES_AT_HOSTS, TEMPLATE, link_to
from teabreak.media.photos.view.naming import NameAndVoice
from teabreak.shell.preferences import Preference
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, enable
from teabreak.shell.widgets.file_input import ProgressBar
from teabreak.shell.widgets.link_sheet import link_buttons, link_field
from teabreak.shell.widgets.saving import Saved, save_file

QR_MARGIN = 4  # squares


def panel(screen: Screen, deck: PhotoDeck, deck_now: Callable[[], PhotoDeck]) -> Element | None:
    """``deck_now`` is called at each download. A gift's own site has no template, so gets None."""
    if not assets.has(TEMPLATE):
        return None
    if not cipher.is_available():
        return el("p.note", _("Browsers can encrypt a website only at an https:// address."))
    return _Website(screen, deck, deck_now).element


class _Website:
    def __init__(self, screen: Screen, deck: PhotoDeck, deck_now: Callable[[], PhotoDeck]) -> None:
        self._screen, self._deck_now, scope = screen, deck_now, screen.scope
        self._key = SiteKey.of_deck(deck.id)
        # It is None until the first download. A phone may reload this tab during the upload.
        self._address = Preference[str | None](
            f"photos/website/{deck.id}", None, lambda value: as_text(value, "address")
        )
        self._progress = ProgressBar(scope)
        self._button = button(
            scope,
            _("Or download it as a website"),
            self._download,
            action="download-site",
            icon="globe",
            look="quiet",
        )
        self._after = el("div")
        self._drawn = scope.child()
        about = _(
            "It opens in one tap, and is encrypted: only your link shows more than the title."
        )
        self.element = el(
            "div.website", self._button, el("p.note", about), self._progress.element, self._after
        )
        if self._address.get() is not None:
            self._ask_for_address(deck.sent_title)

    async def _download(self) -> None:
        notices.clear()
        await NameAndVoice.finish_recording()
        deck = self._deck_now()
        show_progress = partial(self._progress.show, _("Making the website"))
        show_progress(None)
        enable(self._button, False)
        try:
            file, count = await gift_zip.pack(deck, show_progress)
        except UnreadableError:
            notices.problem(_("The file cannot be read."))
            return
        except assets.LoadError:
            notices.problem(_("The website could not be made. Check your connection."))
            return
        finally:
            self._progress.hide()
            enable(self._button, True)
        if await save_file(self._screen, file, f"{deck.sent_title}.zip") is Saved.CANCELLED:
            return
        self._address.set(self._address.get() or "")
        self._ask_for_address(deck.sent_title)
        if count > MOST_FILES_AT_HOSTS:
            limit = _("It has {count} files. Cloudflare’s upload page and itch.io take only 1,000.")
            self._after.prepend(el("p", el("strong", limit.format(count=f"{count:,}"))))
        self._after.scroll_into_view()

    def _ask_for_address(self, title: str) -> None:
        self._drawn.close()
        scope = self._drawn = self._screen.scope.child()
        hosts = _(
            "Upload the ZIP to a host of static sites, such as Netlify Drop or Cloudflare Pages. "
            "Both need a free account: without one, Netlify adds a password and deletes the site "
            "after an hour."
        )
        address = el("input", type="text", inputmode="url", autocomplete="off", data_address=True)
        address.set(value=self._address.get(), placeholder="https://", maxlength=500)
        fault, link, picture = el("p.note", role="status"), link_field(scope), el("div.qr-code")
        invitation = _("I made you a game: “{title}”.").format(title=title)
        ready = el(
            "div",
            el("label.field.stacked", el("span", _("The link to send")), link),
            el("div.row", *link_buttons(scope, invitation, link)),
            picture,
        )

        def follow_address() -> None:
            self._address.set(address.value)
            link.value = fault.text = ""
            try:
                link.value = link_to(address.value, self._key) if address.value.strip() else ""
            except DataError as error:
                fault.text = str(error)
            ready.show(bool(link.value))
            if link.value:
                scope.spawn(draw_code())

        async def draw_code() -> None:
            with suppress(assets.LoadError):  # The link does without it.
                await assets.load_code(code.QR)
                picture.fill(_qr_code(link.value))

        scope.listen(address, "input", lambda event: follow_address())
        label = el("label.field.stacked", el("span", _("Then paste the site’s address")), address)
        self._after.fill(el("p", hosts), label, fault, ready)
        follow_address()


def _qr_code(link: str) -> Element:
    rows = import_module("segno.encoder").encode(link.encode(), micro=False).matrix
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\1+", row)
    )
    side = len(rows) + 2 * QR_MARGIN
    picture = el("svg", el("path", d=path), role="img", aria_label=_("The link as a QR code"))
    picture.set(viewBox=f"{-QR_MARGIN} {-QR_MARGIN} {side} {side}")
    return picture
