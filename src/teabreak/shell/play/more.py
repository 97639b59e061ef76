"""The sheets of the play screen: the kinds of round, More, and its options and help."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.controls import button
from teabreak.shell.widgets.sheet import Sheet

if TYPE_CHECKING:
    from teabreak.shell.play.screen import PlayScreen


def show_kinds(screen: "PlayScreen[Any]") -> None:
    sheet = Sheet(screen, screen.title)
    sheet.fill(*screen.ui.choose_kind(sheet))


def show_more(screen: "PlayScreen[Any]") -> None:
    sheet = Sheet(screen, _("More"))
    offers = [
        *(screen.view.offers() if screen.view else ()),
        *screen.ui.offers(),
        Offer("help", _("How to play"), "circle-question-mark", lambda: show_help(screen)),
        Offer("options", _("Options"), "sliders-horizontal", lambda: show_options(screen)),
    ]
    if page.can_fill_screen():
        label = _("Leave full screen") if page.fills_screen() else _("Full screen")
        offers.append(Offer("full-screen", label, "maximize", page.toggle_full_screen))
    sheet.fill(offer_buttons(screen, sheet, offers))


def offer_buttons(screen: Screen, sheet: Sheet, offers: Sequence[Offer]) -> Element:
    """Pressing one closes the sheet."""

    def offer_button(offer: Offer) -> Element:
        def press() -> None:
            sheet.close()
            screen.scope.guard(offer.on_press)

        return button(sheet.scope, offer.label, press, action=offer.action, icon=offer.icon)

    return el("div.row.more", *map(offer_button, offers))


def show_options(screen: "PlayScreen[Any]") -> None:
    sheet = Sheet(screen, _("Options"))
    sheet.fill(*screen.ui.options(sheet), *sound.volume_sliders(sheet.scope))


def show_help(screen: "PlayScreen[Any]") -> None:
    keys = [
        el("div", el("dt", el("kbd", key)), el("dd", use))
        for key, use in {**screen.ui.keys(), **screen.hud.keys}.items()
    ]
    Sheet(screen, _("How to play")).fill(
        *(el("p", paragraph) for paragraph in screen.ui.how_to_play()),
        el("dl.keys", *keys) if keys else None,
    )
