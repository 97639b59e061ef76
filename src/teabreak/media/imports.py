"""The one queue of files being added. It belongs to the page, so it goes on across screens."""

import asyncio
import traceback
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle

from teabreak.browser import assets, page
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.database import StorageError
from teabreak.browser.dom import ROOT, Element, el, require
from teabreak.browser.pictures import Shrinker
from teabreak.browser.scope import Scope
from teabreak.browser.worker import Worker, WorkerUnavailableError
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.media.photos.deck import Photo, PhotoDeck
from teabreak.media.songs.labels import LIBRARIES
from teabreak.media.songs.song import Listing
from teabreak.media.summary import Summary
from teabreak.shell import store
from teabreak.shell.catalogue import GAMES
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.file_input import ProgressBar

PICTURES_AT_ONCE = 2  # each takes about 50 MB while it is decoded
_WAIT_SECONDS = 0.5  # between looks at whether the player has left a game


@dataclass(frozen=True)
class Added:
    """What one file added to the store."""

    songs: Sequence[Listing] = ()
    photos: Sequence[Photo] = ()
    deck: PhotoDeck | None = None  # that the photos are in
    is_deck_file: bool = False
    duplicates: int = 0
    shortfall: str = ""  # how much of a song could be decoded, if not all
    news: str = ""  # said in place of a count of its photos


Save = Callable[[], Awaitable[Added]]


@dataclass(frozen=True)
class Job:
    """Preparing is slow and stores nothing. It gives the quick step that saves the result."""

    file: Blob
    prepare: Callable[[Blob, "Batch"], Awaitable[Save]]
    runs_alone: bool = False


class Batch:
    """The files from when the queue starts until it is empty. Its workers end with it."""

    def __init__(self) -> None:
        self.scope = Scope()
        self.jobs: deque[Job] = deque()  # each stays here until it is done
        self.worker = Worker(self.scope, "media", numpy=True, libraries=LIBRARIES)
        self.shrinkers = cycle([Shrinker(self.scope) for _lane in range(PICTURES_AT_ONCE)])
        self._summary = Summary()
        self._done = 0
        # A thin bar along the top, for the screens that have no bar of their own.
        strip = el("div.import-strip", progress_bar(self.scope, can_cancel=False))
        require("main").append(strip)
        self.scope.on_close(strip.remove)
        self.scope.on_close(self._finish)
        store.on_erase(self.scope, self.scope.close)
        self.scope.spawn(self._work())

    def show_progress(self, share_of_file: float = 0) -> None:
        total = self._done + len(self.jobs)
        if self.jobs:
            label = _("Adding {number} of {total}: “{name}”…")
            label = label.format(number=self._done + 1, total=total, name=self.jobs[0].file.name)
            for bar in _bars:
                bar.show(label, (self._done + share_of_file) / total or None)

    async def _work(self) -> None:
        preparing: deque[asyncio.Future[Save]] = deque()
        self.scope.on_close(lambda: [each.cancel() for each in preparing])
        while self.jobs:
            while self._can_start(len(preparing)):
                job = self.jobs[len(preparing)]
                preparing.append(asyncio.ensure_future(job.prepare(job.file, self)))
            is_full = False
            try:
                # A write that has begun will be made, so its result must show even after a cancel.
                await asyncio.shield(self._save(await preparing.popleft()))
            except Exception as error:  # no file may stop the rest, or the game in front
                self._summary.refuse(self.jobs[0].file.name, _reason(error))
                is_full = isinstance(error, StorageError)
            self.jobs.popleft()
            self._done += 1
            if is_full:
                break
            self.show_progress()
        self.scope.close()

    def _can_start(self, place: int) -> bool:
        if place >= min(PICTURES_AT_ONCE, len(self.jobs)):
            return False
        return place == 0 or not (self.jobs[0].runs_alone or self.jobs[place].runs_alone)

    async def _save(self, save: Save) -> None:
        added = await save()
        if added.news:
            self._summary.lines.append(added.news)
        else:
            self._summary.photos += len(added.photos)
        self._summary.songs += len(added.songs)
        self._summary.duplicates += added.duplicates
        if added.shortfall:
            self._summary.shortfalls.append(added.shortfall)
        _tell_watchers(added)

    def _finish(self) -> None:
        global _batch
        _batch = None
        for bar in _bars:
            bar.hide()
        _tell_watchers(Added())
        news = self._summary.news(left=len(self.jobs))
        if problems := self._summary.problems():
            _report_outside_games(f"{problems}\n{news}".strip())
        elif news:
            notices.toast(news)


_batch: Batch | None = None
_bars: list[ProgressBar] = []
_watchers: list[Callable[[Added], object]] = []


def add(jobs: Iterable[Job]) -> None:
    """Files added during a batch join its end."""
    global _batch
    for job in jobs:
        _batch = _batch or Batch()
        _batch.jobs.append(job)
    if _batch:
        _batch.show_progress()
        _tell_watchers(Added())


async def nothing_to_save(duplicates: int = 0) -> Added:
    return Added(duplicates=duplicates)


def is_busy() -> bool:
    return _batch is not None


def cancel() -> None:
    if _batch:
        _batch.scope.close()


def watch(scope: Scope, on_added: Callable[[Added], object]) -> None:
    """Hear of each file that is added and, with nothing added, of a batch's start and end."""
    _watchers.append(on_added)
    scope.on_close(lambda: _watchers.remove(on_added))


def progress_bar(scope: Scope, *, can_cancel: bool = True) -> Element:
    """A bar that follows the queue, and is hidden while the queue is empty."""
    bar = ProgressBar(scope, cancel if can_cancel else None)
    _bars.append(bar)
    scope.on_close(lambda: _bars.remove(bar))
    if _batch:
        _batch.show_progress()
    return bar.element


def _tell_watchers(added: Added) -> None:
    for on_added in [*_watchers]:
        Scope().guard(on_added, added)


def _report_outside_games(problems: str) -> None:
    """An alert would cover a round, so it waits until the player has left the game."""
    if ROOT.get("data-screen") in (None, *(game.id for game in GAMES)):
        Scope().after(_WAIT_SECONDS, lambda: _report_outside_games(problems))
    else:
        notices.problem(problems)


def _reason(error: Exception) -> str:
    match error:
        case DataError():
            return str(error)
        case StorageError():
            return store.explain(error)
        case UnreadableError():
            return _("The file could not be read. If it is a folder, add the files inside it.")
        case assets.LoadError() | WorkerUnavailableError():
            return _("The part of Teabreak that reads it could not be loaded. Try again online.")
    page.log_error("".join(traceback.format_exception(error)))
    return _("Reading it failed. This device may be short of memory.")
