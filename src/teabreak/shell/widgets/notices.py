"""Telling the player things: problems that stay, toasts that pass, and screen-reader news."""

from collections.abc import Callable

from teabreak.browser.dom import Element, el, require
from teabreak.browser.scope import Cancel, Scope
from teabreak.core.translation import _
from teabreak.shell.widgets.controls import button, icon

TOAST_SECONDS = 3
UNDO_SECONDS = 10

AREA = require("#notices")

_problems = require("#problems")
_toasts = require("#toasts")
_announcer = require("#announcer")

_shown: dict[str, Scope] = {}
_toast = Scope()


def problem(message: str, *actions: Element, retry: Callable[[], object] | None = None) -> None:
    """Say what went wrong. It stays until it is dismissed or the screen is left."""

    def try_again() -> None:
        scope.close()
        if retry:
            Scope().guard(retry)

    if message in _shown:
        return
    scope = _shown[message] = Scope()
    close = button(scope, _("Dismiss"), scope.close, action="dismiss", icon="x", look="round")
    if retry:
        actions = (*actions, button(scope, _("Try again"), try_again, action="retry"))
    notice = el(
        "div.notice", icon("triangle-alert"), el("p", message), *actions, close, role="alert"
    )
    _problems.append(notice)
    scope.on_close(notice.remove)
    scope.on_close(lambda: _shown.pop(message))


def dismiss(message: str) -> None:
    """Take down a problem that has passed."""
    if message in _shown:
        _shown[message].close()


def toast(message: str, *, undo: Callable[[], object] | None = None) -> Cancel:
    """Say for a moment that something happened, in place of any toast before."""
    global _toast
    _toast.close()
    scope = _toast = Scope()
    note = el("div.toast", el("p", message))
    if undo:

        def take_back() -> None:
            scope.close()
            Scope().guard(undo)  # in a scope of its own, so that an async undo outlives the toast

        note.append(button(scope, _("Undo"), take_back, action="undo"))
    _toasts.append(note)
    scope.on_close(note.remove)
    scope.after(UNDO_SECONDS if undo else TOAST_SECONDS, scope.close)
    return scope.close


def announce(message: str) -> None:
    """Have a screen reader say this."""
    _announcer.fill(el("p", message))


def clear() -> None:
    for scope in [*_shown.values(), _toast]:
        scope.close()
    _announcer.fill()
