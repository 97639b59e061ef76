"""What Your photos and Your songs share: adding files, deleting, and Recently deleted."""

import asyncio
from abc import abstractmethod
from collections.abc import Awaitable, Coroutine
from dataclasses import replace
from functools import partial
from typing import ClassVar

from teabreak.browser import page
from teabreak.browser.blobs import Blob
from teabreak.browser.database import StorageError
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.routes import Route
from teabreak.core.translation import _, ngettext
from teabreak.engine.deleted import Item
from teabreak.media import deleted, imports
from teabreak.shell import store
from teabreak.shell.screen import PageScreen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, icon
from teabreak.shell.widgets.file_input import drop_zone, send_on
from teabreak.shell.widgets.sheet import Sheet, confirm

DOUBLE_CLICK_SECONDS = 0.4
_ICONS = {"photo": "image", "deck": "images", "song": "music"}


class LibraryScreen(PageScreen):
    KINDS: ClassVar[tuple[str, ...]]  # of the deleted items that it lists
    PICKABLE: ClassVar[str]

    def __init__(self, scope: Scope, route: Route) -> None:
        super().__init__(scope, route)
        self.root.toggle_class("library", True)
        self.progress = imports.progress_bar(scope)
        self._undoable: list[Item] = []
        self._turn = asyncio.Lock()  # so that a quick undo waits for its deletion
        self._recently_deleted = button(
            scope,
            _("Recently deleted"),
            lambda: _DeletedSheet(self),
            action="recently-deleted",
            icon="trash-2",
            look="quiet",
        )
        self.on_key("Ctrl+z", self._undo)
        scope.spawn(self.change(deleted.purge_expired()))

    @abstractmethod
    def job_for(self, file: Blob) -> imports.Job: ...

    @abstractmethod
    def on_restored(self, item: Item) -> None: ...

    def drop_zone(self, label: str, picture: Element, heading: str, text: str) -> Element:
        """Its invitation shows while the library is empty."""
        hint = _("Or drop or paste them here.")
        zone = drop_zone(self.scope, label, hint, self._take, self.PICKABLE)
        zone.prepend(el("div.invitation", picture, el("h2", heading), el("p", text)))
        return zone

    def footer(self, promise: str, extra: Element) -> Element:
        return el("footer", el("p.note", icon("lock"), promise), extra, self._recently_deleted)

    def deleted_items(self) -> list[Item]:
        return [item for item in deleted.items() if item.kind in self.KINDS]

    def delete(self, item: Item) -> Coroutine[object, object, None]:
        """The caller takes it off the screen, and ``on_restored`` puts it back if this fails."""
        return self._finish_deleting(item, deleted.delete(item))

    async def restore(self, item: Item) -> None:
        if await self.change(deleted.restore(item)):
            self._undoable = [each for each in self._undoable if each.id != item.id]
            self.on_restored(item)

    async def change(self, writing: Awaitable[None]) -> bool:
        """Wait for a change to what is deleted, and say whether it was made."""
        try:
            await writing
        except StorageError as error:
            notices.problem(store.explain(error))
            return False
        finally:
            self._recently_deleted.show(bool(self.deleted_items()))
        return True

    def _take(self, files: list[Blob]) -> None:
        jobs = map(self.job_for, files)
        imports.add(replace(job, prepare=partial(self._prepare, job)) for job in jobs)

    async def _prepare(self, job: imports.Job, file: Blob, batch: imports.Batch) -> imports.Save:
        """A backup, or a deck among songs, opens the screen that takes it."""
        # Once the player has moved on, it is refused as any other wrong file is.
        if not self.scope.is_closed and (address := await send_on(file, self.route.path[-1])):
            page.go_to(address)
            return imports.nothing_to_save
        return await job.prepare(file, batch)

    async def _finish_deleting(self, item: Item, deleting: Awaitable[None]) -> None:
        async with self._turn:
            if await self.change(deleting):
                self._undoable.append(item)
                self._offer_undo()
                return
            # Full storage has no room to keep it, and the player may be trying to make room.
            message = _("There is no room to keep it in Recently deleted. Delete it for good?")
            is_sure = await confirm(self, _describe(item), message, _("Delete"))
            if not (is_sure and await self.change(deleted.purge([item], item.documents))):
                self.on_restored(item)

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
    def __init__(self, screen: LibraryScreen) -> None:
        super().__init__(screen, _("Recently deleted"))
        notices.clear()  # an offer to undo would cover the list
        self._screen = screen
        self.fill(el("ul.deleted-list", *map(self._row, screen.deleted_items())))
        self.set_buttons(
            button(self.scope, _("Empty"), self._ask_to_empty, action="empty", icon="trash-2"),
            button(self.scope, _("Done"), self.close, action="done", look="primary"),
        )

    def _row(self, item: Item) -> Element:
        async def restore() -> None:
            await self._screen.restore(item)
            await asyncio.sleep(DOUBLE_CLICK_SECONDS)  # before the next row slides into its place
            row.remove()
            self.body.focus()
            if not self._screen.deleted_items():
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
        self._screen.scope.spawn(self._empty(self._screen.deleted_items()))

    async def _empty(self, items: list[Item]) -> None:
        message = _("Everything in Recently deleted will be gone for good.")
        if await confirm(self._screen, _("Empty Recently deleted?"), message, _("Empty")):
            await self._screen.change(deleted.purge(items))


def _describe(item: Item) -> str:
    words = {"photo": _("A photo from “{name}”"), "deck": _("The deck “{name}”")}
    return words.get(item.kind, _("“{name}”")).format(name=item.name)
