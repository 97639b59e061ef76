"""Sheets: panels that slide over a screen for options, help and questions."""

import asyncio

from teabreak.browser import history, page
from teabreak.browser.dom import Child, el, require
from teabreak.browser.events import Event
from teabreak.core.translation import _
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, unique_id

DOUBLE_CLICK_SECONDS = 0.4


class Sheet:
    """Opens when it is made. Give its controls ``sheet.scope``, and put them in with ``fill``."""

    def __init__(self, screen: Screen, title: str, *, wide: bool = False) -> None:
        screen.interrupt()
        self.scope = screen.scope.child()
        self.body = el("div.sheet-body", tabindex=0)
        self._footer = el("footer", hidden=True)
        self._owner = screen
        self._pressed_outside = False
        self._last_press: tuple[float, tuple[float, float]] | None = None
        heading = unique_id()
        close = button(self.scope, _("Close"), self.close, action="close", icon="x", look="round")
        header = el("header", el("h2", title, id=heading), close)
        panel = el("div.sheet", header, self.body, self._footer, tabindex=-1)
        panel.toggle_class("wide", wide)
        self._dialog = el("dialog", panel, aria_labelledby=heading)

        screen.root.append(self._dialog)
        self._dialog.open_modal()
        panel.focus()
        # All but the dialog is inert now, so notices must move inside it to be seen and heard.
        self._dialog.append(notices.AREA)
        self.scope.listen(self._dialog, "pointerdown click", self._close_from_outside)
        self.scope.listen(self._dialog, "close", lambda event: self.close())
        self.scope.listen(panel, "pointerup", self._note_press)
        self.scope.on_close(self._remove)
        history.close_on_back(self.scope)

    def fill(self, *content: Child) -> None:
        self.body.fill(*content)

    def set_buttons(self, *buttons: Child) -> None:
        """Buttons that stay in view below the content."""
        self._footer.fill(*buttons)
        self._footer.show()

    def close(self) -> None:
        self.scope.close()

    def _close_from_outside(self, event: Event) -> None:
        # Only a whole, single click counts: not a drag out of a slider, nor the second half
        # of the double click that opened the sheet.
        is_outside = event.is_on(self._dialog)
        if event.kind == "pointerdown":
            self._pressed_outside = is_outside
        elif is_outside and self._pressed_outside and event.clicks < 2:
            self.close()

    def _note_press(self, event: Event) -> None:
        self._last_press = event.seconds, event.position

    def _shield_last_press(self) -> None:
        """The second half of a double click must not land on what the sheet was covering."""
        if self._last_press and page.now() - self._last_press[0] < DOUBLE_CLICK_SECONDS:
            shield, (x, y) = el("div.shield"), self._last_press[1]
            shield.style({"left": f"{x}px", "top": f"{y}px"})
            self._owner.root.append(shield)
            shield.animate([{"visibility": "visible"}] * 2, DOUBLE_CLICK_SECONDS)
            self._owner.scope.after(DOUBLE_CLICK_SECONDS, shield.remove)

    def _remove(self) -> None:
        self._shield_last_press()
        self._dialog.close_modal()
        self._dialog.remove()
        main = require("main")
        [main, *main.find_all("dialog[open]")][-1].append(notices.AREA)


async def confirm(
    screen: Screen, title: str, message: str, yes: str, *, is_dangerous: bool = True
) -> bool:
    """Ask before going on, by default with something that cannot be undone."""
    sheet = Sheet(screen, title)
    sheet.fill(el("p", message))
    return await _is_accepted(sheet, yes, is_dangerous=is_dangerous)


async def ask_text(
    screen: Screen, title: str, label: str, text: str, longest: int, yes: str = ""
) -> str | None:
    """Ask for a name. Gives None if the player cancels or leaves it blank."""
    sheet = Sheet(screen, title)
    field = el("input", type="text", value=text, maxlength=longest, autocomplete="off")
    form = el("form", el("label.field.stacked", el("span", label), field))
    sheet.fill(form)
    field.focus()
    field.select_text()
    is_accepted = await _is_accepted(sheet, yes or _("Save"), is_dangerous=False)
    return (field.value.strip() or None) if is_accepted else None


async def _is_accepted(sheet: Sheet, yes: str, *, is_dangerous: bool) -> bool:
    closed = asyncio.Event()
    is_accepted = False

    def accept(submission: Event | None = None) -> None:
        nonlocal is_accepted
        if submission:
            submission.prevent_default()
        is_accepted = True
        sheet.close()

    sheet.set_buttons(
        button(sheet.scope, _("Cancel"), sheet.close, action="cancel"),
        button(
            sheet.scope, yes, accept, action="confirm", look="danger" if is_dangerous else "primary"
        ),
    )
    sheet.scope.listen(sheet.body, "submit", accept)
    sheet.scope.on_close(closed.set)
    await closed.wait()
    return is_accepted
