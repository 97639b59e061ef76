"""What Your photos and Your songs share: adding files and deleting them."""

from abc import abstractmethod
from collections.abc import Coroutine
from dataclasses import replace
from functools import partial
from typing import ClassVar

from teabreak.browser import page
from teabreak.browser.blobs import Blob
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.routes import Route
from teabreak.core.translation import _
from teabreak.engine.deleted import Item
from teabreak.media import imports
from teabreak.shell.screen import PageScreen
from teabreak.shell.widgets.controls import icon
from teabreak.shell.widgets.file_input import drop_zone, send_on
from teabreak.shell.widgets.recently_deleted import RecentlyDeleted


class LibraryScreen(PageScreen):
    KINDS: ClassVar[tuple[str, ...]]  # of the deleted items that it lists
    PICKABLE: ClassVar[str]

    def __init__(self, scope: Scope, route: Route) -> None:
        super().__init__(scope, route)
        self.root.toggle_class("library", True)
        self.progress = imports.progress_bar(scope)
        self._deleted = RecentlyDeleted(self, self.KINDS, self.on_restored)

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
        return el("footer", el("p.note", icon("lock"), promise), extra, self._deleted.button)

    def delete(self, item: Item) -> Coroutine[object, object, None]:
        return self._deleted.delete(item)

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
