"""The menu. It is in index.html already, and takes input before Python adds what it remembers.

What it adds is imported late, so that the start waits for neither that code nor a long history.
"""

from teabreak.browser import page
from teabreak.browser.dom import require
from teabreak.shell import sound, store, today
from teabreak.shell.screen import Screen

MENU = require("#menu")


class Menu(Screen):
    async def open(self) -> None:
        scope, self.root = self.scope, MENU
        page.name_screen()
        scope.listen(require("#share"), "click", lambda event: self._share())
        scope.listen(require("#paste"), "click", lambda event: self._paste_link())
        mute = sound.mute_button(scope)
        require("#menu-tools").prepend(mute)
        scope.on_close(mute.remove)
        MENU.show()
        scope.spawn(self._show_progress(), at_once=True)

    async def _show_progress(self) -> None:
        await store.read_history()
        from teabreak.shell.pages.menu_progress import show_progress

        await show_progress(self)

    async def _share(self) -> None:
        await store.read_history()
        from teabreak.shell.pages.day import share

        share(self, today.date_now())

    async def _paste_link(self) -> None:
        from teabreak.shell.pages.menu_progress import paste_link

        await paste_link(self)
