"""The settings screen."""

import asyncio

from teabreak.browser.database import StorageError
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import LANGUAGES, _
from teabreak.engine.documents import SET_ASIDE
from teabreak.shell import language, sound, store
from teabreak.shell.pages.settings.backups import Backups
from teabreak.shell.pages.settings.cards import about_card, card, offline_card
from teabreak.shell.screen import PageScreen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, choice, toggle
from teabreak.shell.widgets.sheet import confirm

MOST_LISTED = 8  # of the items set aside


class SettingsScreen(PageScreen):
    async def open(self) -> None:
        self._backups = Backups(self, lambda: self._draw("[data-action=import] input"))
        self._drawn = self.scope.child()
        self._drawing = asyncio.Lock()
        await self._draw()
        self._backups.import_files_sent_here()

    async def _draw(self, focus_on: str = "") -> None:
        """Lay the page out afresh, from what is stored now and in the language chosen there."""
        async with self._drawing:
            await language.load()
            sound.apply_volumes()
            scope = self.scope.child()
            backups = await self._backups.draw(scope)
            self._drawn.close()
            self._drawn = scope
            self.lay_out(
                _("Settings"),
                el("div.cards", self._language(scope), _sound(scope)),
                backups,
                offline_card(scope),
                self._erasing(scope),
                self._set_aside(scope),
                about_card(),
            )
            if focus_on:
                (self.root.find(focus_on) or self.root).focus()

    def _language(self, scope: Scope) -> Element:
        def change(tag: str) -> None:
            language.CHOICE.set(tag)
            self.scope.spawn(self._draw(".language :checked"))

        options = {tag: el("span", name, lang=tag) for tag, name in LANGUAGES.items()}
        chosen = language.CHOICE.get()
        pills = choice(
            scope,
            _("Language"),
            {"": _("Same as the browser"), **options},
            chosen if chosen in LANGUAGES else "",
            change,
        )
        return card("language", "languages", _("Language"), pills)

    def _set_aside(self, scope: Scope) -> Element | None:
        keys = store.keys(SET_ASIDE)
        if not keys:
            return None

        def delete() -> None:
            for key in keys:
                store.write(key, None)
            self.scope.spawn(self._draw("[data-action=erase]"))

        names = [key.removeprefix(SET_ASIDE) for key in keys[:MOST_LISTED]]
        if len(keys) > MOST_LISTED:
            names.append(f"+{len(keys) - MOST_LISTED}")
        about = _("These items were damaged. They do no harm here, and go into your backups.")
        discard = button(scope, _("Delete them"), delete, action="delete-damaged", icon="trash-2")
        return card(
            "set-aside",
            "package-open",
            _("Set aside"),
            el("p", about),
            el("ul", *(el("li", name) for name in names)),
            el("div.row", discard),
        )

    def _erasing(self, scope: Scope) -> Element:
        erase = button(scope, _("Erase everything"), self._erase, action="erase")
        about = _("Remove all rounds, results, settings, photos and songs from this browser.")
        return card("erasing", "trash-2", _("Start afresh"), el("p", about), el("div.row", erase))

    def _erase(self) -> None:
        self.scope.spawn(self._erase_if_sure())  # It outlives the button, which is drawn again.

    async def _erase_if_sure(self) -> None:
        warning = _(
            "All your rounds, results, settings, photos and songs in this browser will be gone for "
            "good. Only a backup can bring them back."
        )
        if not await confirm(self, _("Erase everything?"), warning, _("Erase everything")):
            return
        self._backups.cancel()
        try:
            await store.erase_everything()
        except StorageError as error:
            message = _("Nothing could be erased. {reason}")
            notices.problem(message.format(reason=store.explain(error)))


def _sound(scope: Scope) -> Element:
    def switch(is_on: bool) -> None:
        sound.MUTED.set(not is_on)
        sound.apply_volumes()
        sound.play("tap")

    playing = toggle(scope, _("Play sound"), not sound.MUTED.get(), switch)
    return card("sound", "volume-2", _("Sound"), playing, *sound.volume_sliders(scope))


SCREEN = SettingsScreen
