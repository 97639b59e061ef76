"""Deleting from a screen's list, with Undo and the Recently deleted sheet."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine

from teabreak.browser import page
from teabreak.browser.database import StorageError
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _, ngettext
from teabreak.engine.deleted import Item
from teabreak.shell import deleted, store
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, enable, icon
from teabreak.shell.widgets.sheet import DOUBLE_CLICK_SECONDS, Sheet, confirm

_ICONS = {"photo": "image", "deck": "images", "song": "music", "round": "history"}


class RecentlyDeleted:
    """The screen places ``button``, which shows while there are items of these kinds."""

    def __init__(
        self, screen: Screen, kinds: Collection[str], on_restored: Callable[[Item], object]
    ) -> None:
        self.screen = screen
        self.button = button(
            screen.scope,
            _("Recently deleted"),
            lambda: _DeletedSheet(self),
            action="recently-deleted",
            icon="trash-2",
            look="quiet",
        )
        self._kinds = kinds
        self._on_restored = on_restored
        self._undoable: list[Item] = []
        self._turn = asyncio.Lock()  # so that a quick undo waits for its deletion
        screen.on_key("Ctrl+z", self._undo)
        screen.scope.spawn(self.change(deleted.purge_expired()))

    def items(self) -> list[Item]:
        return [item for item in deleted.items() if item.kind in self._kinds]

    def delete(self, item: Item) -> Coroutine[object, object, None]:
        """The caller takes it off the screen, and ``on_restored`` puts it back if this fails."""
        return self._finish_deleting(item, deleted.delete(item))

    async def restore(self, item: Item) -> None:
        if await self.change(deleted.restore(item)):
            self._undoable = [each for each in self._undoable if each.id != item.id]
            self._on_restored(item)

    async def change(self, writing: Awaitable[None]) -> bool:
        """Wait for a change to what is deleted, and say whether it was made."""
        try:
            await writing
        except StorageError as error:
            notices.problem(store.explain(error))
            return False
        finally:
            self.button.show(bool(self.items()))
        return True

    async def _finish_deleting(self, item: Item, deleting: Awaitable[None]) -> None:
        async with self._turn:
            if await self.change(deleting):
                self._undoable.append(item)
                self._offer_undo()
                return
            # Full storage has no room to keep it, and the player may be trying to make room.
            message = _("There is no room to keep it in Recently deleted. Delete it for good?")
            is_sure = await confirm(self.screen, _describe(item), message, _("Delete"))
            if not (is_sure and await self.change(deleted.purge([item], item.documents))):
                self._on_restored(item)

    async def _undo(self) -> None:
        """Put back the last thing deleted, and offer to put back the one before."""
        async with self._turn:
            if self._undoable:
                await self.restore(self._undoable[-1])
                self._offer_undo()

    def _offer_undo(self) -> None:
        if self._undoable:
            news = _("Deleted: {name}").format(name=_describe(self._undoable[-1]))
            notices.toast(news, undo=self._undo)
        else:
            notices.toast(_("Restored."))


class _DeletedSheet(Sheet):
    def __init__(self, owner: RecentlyDeleted) -> None:
        super().__init__(owner.screen, _("Recently deleted"))
        notices.clear()  # an offer to undo would cover the list
        self._deleted = owner
        self.fill(el("ul.deleted-list", *map(self._row, owner.items())))
        self.set_buttons(
            button(self.scope, _("Empty"), self._ask_to_empty, action="empty", icon="trash-2"),
            button(self.scope, _("Done"), self.close, action="done", look="primary"),
        )

    def _row(self, item: Item) -> Element:
        async def restore() -> None:
            enable(back, False)
            await self._deleted.restore(item)
            await asyncio.sleep(DOUBLE_CLICK_SECONDS)  # before the next row slides into its place
            row.remove()
            self.body.focus()
            if not self._deleted.items():
                self.close()

        picture = el("span.thumbnail", icon(_ICONS[item.kind]))
        if item.kind != "song" and item.files:
            self.scope.spawn(self._show_picture(picture, next(iter(item.files))))
        days = item.days_left(page.unix_milliseconds())
        left = ngettext("{count} day left", "{count} days left", days)
        name = el("div.name", el("bdi", _describe(item)))
        name.append(el("small", left.format(count=days)))
        back = button(self.scope, _("Restore"), restore, action="restore")
        row = el("li", picture, name, back, data_deleted=item.kind)
        return row

    async def _show_picture(self, place: Element, key: str) -> None:
        if file := await store.file(key):
            place.fill(el("img", alt="", loading="lazy", src=self.scope.address_of(file)))

    def _ask_to_empty(self) -> None:
        self.close()
        self._deleted.screen.scope.spawn(self._empty(self._deleted.items()))

    async def _empty(self, items: list[Item]) -> None:
        message = _("Everything in Recently deleted will be gone for good.")
        if await confirm(self._deleted.screen, _("Empty Recently deleted?"), message, _("Empty")):
            await self._deleted.change(deleted.purge(items))


def _describe(item: Item) -> str:
    words = {"photo": _("A photo from “{name}”"), "deck": _("The deck “{name}”")}
    return words.get(item.kind, _("“{name}”")).format(name=item.name)
