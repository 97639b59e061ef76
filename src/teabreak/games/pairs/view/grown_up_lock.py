"""The way out of child mode: hold the lock, then press three numbers that are given in words."""

from collections.abc import Callable
from functools import partial

from teabreak.browser import page
from teabreak.browser.dom import el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.dice import Dice
from teabreak.core.translation import _
from teabreak.shell.widgets.controls import button, icon

HOLD_SECONDS = 1.5
HINT_SECONDS = 2.5
ANSWER_SECONDS = 20
DIGITS = 3


class GrownUpLock:
    def __init__(self, scope: Scope, on_open: Callable[[], object]) -> None:
        self._scope = scope
        self._on_open = on_open
        self._holding = scope.child()
        self._asking = scope.child()
        self._hint = el("p", _("Grown-ups: hold the lock to leave."), hidden=True)
        self._lock = el("button", icon("lock"), type="button", data_action="unlock")
        self._lock.set(aria_label=_("Leave child mode"))
        self._lock.style({"--hold": f"{HOLD_SECONDS}s"})
        self.element = el("div.lock", self._hint, self._lock)
        scope.listen(self._lock, "pointerdown", self._hold)
        scope.listen(self._lock, "pointerup pointercancel pointerleave", self._let_go)
        # A key or a screen reader cannot hold.
        scope.listen(self._lock, "click", lambda event: None if event.clicks else self._ask())

    def _hold(self, event: Event) -> None:
        self._holding.close()
        holding = self._holding = self._scope.child()
        self._hint.show()
        self._lock.toggle_class("held", True)
        holding.on_close(lambda: self._lock.toggle_class("held", False))
        holding.after(HOLD_SECONDS, self._ask)

    def _let_go(self, event: Event) -> None:
        self._holding.close()
        self._holding = self._scope.child()
        self._holding.after(HINT_SECONDS, lambda: self._hint.show(False))

    def _ask(self) -> None:
        def press(digit: int) -> None:
            if digit != wanted.pop(0):
                scope.close()
            elif not wanted:
                scope.close()
                self._on_open()

        self._asking.close()
        scope = self._asking = self._scope.child()
        self._hint.show(False)
        wanted = Dice(page.fresh_seed()).shuffled(range(1, 10))[:DIGITS]
        names = _("one two three four five six seven eight nine").split()
        numbers = el("strong", " · ".join(names[digit - 1] for digit in wanted))
        keys = (button(scope, str(digit), partial(press, digit)) for digit in range(1, 10))
        question = el("p", _("To leave, press"), " ", numbers, role="status")
        keypad = el("div.keypad", question, *keys, tabindex=-1)
        self.element.append(keypad)
        keypad.focus()
        scope.on_close(keypad.remove)
        scope.listen(
            page.DOCUMENT,
            "pointerdown",
            lambda event: None if event.closest(".lock") else scope.close(),
        )
        scope.after(ANSWER_SECONDS, scope.close)
