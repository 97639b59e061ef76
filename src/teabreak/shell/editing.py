"""The page's half of the edit loop: it reloads after an edit, and reports tracebacks."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from teabreak.browser import assets, code, page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.editing import ERROR_ADDRESS, HEADER, VERSION_ADDRESS, VERSION_FILE
from teabreak.core.tracebacks import authors_traceback
from teabreak.core.translation import _
from teabreak.shell import store
from teabreak.shell.widgets.controls import button

POLL_SECONDS = 0.2
RETRY_SECONDS = 3  # while the server is stopped

IS_ON = assets.has(VERSION_FILE)


class BrokenGameError(Exception):
    """The command could not import the game, and has said why in the terminal."""


async def reload_after_an_edit(leave_screen: Callable[[], object]) -> None:
    version = (await assets.fetch_buffer(VERSION_FILE)).to_bytes().decode()
    while (latest := await _ask(VERSION_ADDRESS)) in (version, None):
        await asyncio.sleep(POLL_SECONDS if latest else RETRY_SECONDS)
    leave_screen()  # which saves its round
    await store.written()
    page.reload()


def report(scope: Scope, error: BaseException, game: str) -> list[Element]:
    """The traceback, which the terminal is sent too, and a way past a round that raises it."""

    def start_afresh() -> None:
        page.rewrite_fragment(f"#/{game}?preset=")
        page.reload()

    if isinstance(error, BrokenGameError):
        text = str(error)
    else:
        folder = code.folder_of_kit_game(game)
        text = authors_traceback(error, folder, folder)
        Scope().spawn(_ask(ERROR_ADDRESS, text))
    return [
        el("pre.traceback", text, tabindex=0),
        button(scope, _("New round"), start_afresh, action="new"),
    ]


async def _ask(address: str, body: str = "") -> str | None:
    with suppress(assets.LoadError):
        return await assets.post(address, body, HEADER)
    return None
