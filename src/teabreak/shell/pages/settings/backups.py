"""The card that exports and imports backups."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import partial

from teabreak.browser import database, page
from teabreak.browser.assets import LoadError
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.database import StorageError
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Cancel, Scope
from teabreak.core.translation import N_, _, ngettext
from teabreak.engine.backup import SUFFIX, BackupError
from teabreak.engine.documents import RESULTS
from teabreak.engine.media_keys import PHOTOS, SONGS, VOICES, without_deleted
from teabreak.engine.merging import Effect
from teabreak.engine.rounds import Rounds, State
from teabreak.shell import store
from teabreak.shell.catalogue import GAMES
from teabreak.shell.pages.settings import transfer
from teabreak.shell.pages.settings.cards import card, remark, size_text
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, enable, figures
from teabreak.shell.widgets.file_input import ProgressBar, file_picker, files_sent_to, send_on
from teabreak.shell.widgets.saving import Saved, save_file

EFFECTS = {
    Effect.ROUND_ADDED: N_("Rounds added: {count}"),
    Effect.ROUND_TAKEN_FURTHER: N_("Rounds that were further on in the backup: {count}"),
    Effect.ROUND_KEPT_BOTH_WAYS: N_("Rounds played on in both places, and kept both ways: {count}"),
    Effect.RESULT_ADDED: N_("Results added: {count}"),
    Effect.PHOTO_ADDED: N_("Photos added: {count}"),
    Effect.VOICE_ADDED: N_("Voices added: {count}"),
    Effect.SONG_ADDED: N_("Songs added: {count}"),
    Effect.EDIT_TAKEN: N_("Names, crops and settings that were newer in the backup: {count}"),
    Effect.EDIT_LEFT_OUT: N_("Names, crops and settings kept as they are here: {count}"),
}


class Backups:
    """It does one job at a time, which goes on when the card is drawn again."""

    def __init__(self, screen: Screen, after_import: Callable[[], Awaitable[None]]) -> None:
        self._screen = screen
        self._after_import = after_import
        self._cancel_job: Cancel | None = None
        self._can_cancel = True
        self._outcome = el("div.outcome", role="status")

    async def draw(self, scope: Scope) -> Element:
        tally = await _tally()
        self._progress = ProgressBar(scope, self.cancel)
        export = button(
            scope,
            _("Export"),
            lambda: self._start(self._export),
            action="export",
            icon="download",
            look="primary",
        )
        picker = file_picker(
            scope,
            _("Import"),
            lambda files: self._start(partial(self._import, files[0])),
            many=False,
        )
        picker.set(data_action="import")
        picker.toggle_class("primary", False)
        picker.toggle_class("plain", True)
        self._buttons = el("div.row", export, picker)
        self._outcome.fill()
        about = _(
            "One file holds everything. Import it on another device, and it joins what is there."
        )
        safari = _(
            "Safari may erase a site’s storage after seven days without a visit, so keep a backup."
        )
        unsaved = _("This browser is not saving anything. Export a backup before you leave.")
        return card(
            "backups",
            "archive",
            _("Backup"),
            tally,
            el("p", about),
            self._buttons,
            self._progress.element,
            self._outcome,
            remark("triangle-alert", safari if store.is_saving() else unsaved),
        )

    def import_files_sent_here(self) -> None:
        async def import_each() -> None:
            for file in files:
                await self._import(file)

        if files := files_sent_to("settings"):
            self._start(import_each)

    def cancel(self) -> None:
        if self._cancel_job and self._can_cancel:
            self._cancel_job()

    def _start(self, job: Callable[[], Coroutine[object, object, None]]) -> None:
        async def run() -> None:
            try:
                await job()
            finally:
                self._cancel_job = None
                self._show_idle()

        if self._cancel_job:
            notices.toast(_("Wait for the backup in hand to finish."))
        else:
            notices.clear()
            self._outcome.fill()
            self._cancel_job = self._screen.scope.spawn(run())

    def _show_busy(self, label: str, fraction: float | None, *, can_cancel: bool = True) -> None:
        self._can_cancel = can_cancel
        self._progress.show(label, fraction)
        for cancel in self._progress.element.find_all("button"):
            enable(cancel, can_cancel)

    def _show_idle(self) -> None:
        if self._progress.element.has_focus:
            self._buttons.find_all("button")[0].focus()
        self._progress.hide()

    async def _export(self) -> None:
        label = _("Making the backup…")
        self._show_busy(label, 0)
        try:
            packed = await transfer.pack(partial(self._show_busy, label))
        except (BackupError, StorageError) as error:
            message = _("The backup could not be made. {reason}")
            notices.problem(message.format(reason=_reason(error)))
            return
        name = "teabreak-{}-{:02}-{:02}".format(*page.today()) + SUFFIX
        saved = await save_file(self._screen, packed.file, name)
        if saved in (Saved.CANCELLED, Saved.DOUBTFUL):
            return
        if saved is Saved.SHARED:
            done = _("“{name}” ({size}) has been exported.")
        else:
            done = _("Look for “{name}” ({size}) in your downloads.")
        size = size_text(packed.file.size)
        self._outcome.fill(remark("circle-check", done.format(name=name, size=size)))
        if count := packed.lost_files:
            message = ngettext(
                "The browser has lost {count} photo or song file, so the backup is without it.",
                "The browser has lost {count} photo or song files, so the backup is without them.",
                count,
            )
            notices.problem(message.format(count=count))

    async def _import(self, file: Blob) -> None:
        if address := await send_on(file, "settings"):
            page.go_to(address)
            return
        label = _("Checking “{name}”…").format(name=file.name)
        self._show_busy(label, 0)
        try:
            unpacked = await transfer.unpack(file, partial(self._show_busy, label))
            self._show_busy(_("Storing…"), None, can_cancel=False)
            merged = await transfer.take_in(unpacked)
        except (BackupError, LoadError, StorageError, UnreadableError) as error:
            message = _("“{name}” was not imported, and nothing has changed. {reason}")
            notices.problem(message.format(name=file.name, reason=_reason(error)))
            return
        await self._after_import()
        if merged.changes or unpacked.files:
            done = _("“{name}” has been imported.")
        else:
            done = _("“{name}” has nothing to add to what is here.")
        effects = (
            el("li", _(words).format(count=f"{merged.effects[effect]:,}"))
            for effect, words in EFFECTS.items()
            if merged.effects[effect]
        )
        self._outcome.fill(remark("circle-check", done.format(name=file.name)), el("ul", *effects))


async def _tally() -> Element:
    try:
        photos_and_songs = store.STORE.texts([*store.keys(PHOTOS), *store.keys(SONGS)])
        _documents, files = without_deleted(photos_and_songs, await database.file_keys())
    except StorageError:
        files = []
    counts = {
        _("Results"): len(store.keys(RESULTS)),
        _("Unfinished rounds"): sum(
            len(Rounds(store.STORE, game.id).playable(State.UNFINISHED)) for game in GAMES
        ),
    }
    for label, kind in (_("Photos"), PHOTOS), (_("Voices"), VOICES), (_("Songs"), SONGS):
        counts[label] = sum(key.startswith(kind) for key in files)
    return figures({label: f"{count:,}" for label, count in counts.items()})


def _reason(error: Exception) -> str:
    if isinstance(error, LoadError):
        return _("The games could not be loaded. Check your connection and try again.")
    if isinstance(error, StorageError):
        return store.explain(error)
    return str(error) if isinstance(error, BackupError) else _("The file cannot be read.")
