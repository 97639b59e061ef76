"""Giving photos their names and voices: one photo's controls, and a list of them for a deck."""

import asyncio
from collections.abc import Callable
from math import ceil
from typing import ClassVar

from teabreak.browser import recordings, voices
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.database import StorageError
from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.browser.voices import Fault, MicrophoneError
from teabreak.core.fields import DataError
from teabreak.core.translation import N_, _
from teabreak.media.photos import storage, voice
from teabreak.media.photos.deck import LONGEST_PHOTO_NAME, Photo, PhotoDeck, tidy_photo_name
from teabreak.media.photos.deck_file import Part
from teabreak.media.photos.library import Library
from teabreak.media.photos.view import speaking
from teabreak.shell import sound, store
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, relabel, show_more

ROWS_AT_A_TIME = 12
MOST_FILE_MEGABYTES = 20
MOST_FILE_SECONDS = 30  # with the silence at its ends, which is cut
# With "audio/*" alone, an iPhone greys out most of these.
PICKABLE = "audio/*,.m4a,.qta,.mp3,.wav,.aac,.caf,.aif,.aiff,.flac,.ogg,.oga,.opus,.webm,.amr,.3gp"

FAULTS = {
    Fault.INSECURE: N_("Browsers allow no microphone at a plain http address."),
    Fault.REFUSED: N_("The microphone was refused. You can allow it in the browser’s settings."),
    Fault.MISSING: N_("No microphone was found."),
    Fault.UNUSABLE: N_("The microphone could not be used. Another app may have it."),
}


class NameAndVoice:
    """A field for the name, and beside it two buttons to add a voice or to hear and delete it."""

    _sounding: ClassVar[Scope] = Scope()  # the one playback that may be going on
    _stop_recording: ClassVar[asyncio.Event] = asyncio.Event()
    _microphone: ClassVar[asyncio.Lock] = asyncio.Lock()  # held until the recording is stored

    def __init__(
        self,
        scope: Scope,
        deck: PhotoDeck,
        photo: Photo,
        on_change: Callable[[Photo], object] = lambda photo: None,
    ) -> None:
        def round_button(action: str, label: str, icon: str, act: Callable[[], object]) -> Element:
            return button(scope, label, act, action=action, icon=icon, look="round")

        self._scope, self._deck, self._on_change, self._photo = scope, deck, on_change, photo
        self._is_recording = False
        self.field = el("input", type="text", value=photo.name, maxlength=LONGEST_PHOTO_NAME)
        self.field.set(autocomplete="off", autocapitalize="words", enterkeyhint="next")
        number = [each.id for each in deck.photos].index(photo.id) + 1
        label = _("Name of photo {number}").format(number=number)
        self.field.set(placeholder=_("Name"), aria_label=label, data_name=True)
        self._picker = el("input", type="file", accept=PICKABLE, hidden=True)
        self._record = round_button("record", _("Record a voice"), "mic", self._toggle_recording)
        self._pick = round_button(
            "pick-voice", _("Use a sound file"), "file-music", self._picker.click
        )
        self._hear = round_button("hear", _("Hear the voice"), "volume-2", self._play)
        self._erase = round_button("delete-voice", _("Delete the voice"), "trash-2", self._delete)
        buttons = self._record, self._pick, self._hear, self._erase
        self.element = el("div.naming", self.field, *buttons, self._picker)
        scope.listen(self.field, "input", lambda event: self._save_name())
        scope.listen(self._picker, "change", self._take_file)
        self._show(photo)

    @classmethod
    async def finish_recording(cls) -> None:
        """Stop whichever recording is going on, and wait until it is stored."""
        cls._stop_recording.set()
        async with cls._microphone:
            pass

    def _show(self, photo: Photo) -> None:
        had_focus = any(each.has_focus for each in (self._record, self._pick, self._erase))
        self._photo = photo
        self._on_change(photo)
        for control in self._record, self._pick:
            control.show(not photo.voice)
        for control in self._hear, self._erase:
            control.show(bool(photo.voice))
        if had_focus:
            (self._hear if photo.voice else self._record).focus()

    def _save_name(self) -> None:
        name = tidy_photo_name(self.field.value)
        self._show(storage.edit_photo(self._deck, self._photo, name=name))

    def _toggle_recording(self) -> None:
        NameAndVoice._stop_recording.set()
        NameAndVoice._sounding.close()
        if not self._is_recording:
            self._is_recording = True
            notices.clear()
            NameAndVoice._stop_recording = until = asyncio.Event()
            # Leaving ends a recording as Stop does, and does not lose it.
            Scope().spawn(self._record_in_turn(until))
            self._scope.on_close(until.set)

    async def _record_in_turn(self, until: asyncio.Event) -> None:
        async with NameAndVoice._microphone:
            await self._record_until(until)

    async def _record_until(self, until: asyncio.Event) -> None:
        def count_down(left: float = voice.MOST_SECONDS) -> None:
            self._record.fill(str(ceil(left)))
            self._record.set(aria_label=_("Stop recording"), data_recording=True)
            if left > 1:
                recording.after(1, lambda: count_down(left - 1))

        def start() -> None:
            count_down()
            recording.after(voice.MOST_SECONDS, until.set)

        recording = Scope()
        try:
            file = await voices.record(recording, until, start)
        except MicrophoneError as error:
            notices.problem(f"{_(FAULTS[error.fault])} {_('You can add a sound file instead.')}")
            return
        finally:
            recording.close()
            self._is_recording = False
            self._record.set(data_recording=None)
            relabel(self._record, _("Record a voice"), "mic")
        try:
            samples = await voices.samples_of(file, voice.RATE, voice.MOST_SECONDS)
            await self._keep(voice.from_samples(samples or []))
        except DataError as error:
            notices.problem(str(error))

    async def _take_file(self, event: Event) -> None:
        files, self._picker.value = event.files, ""
        notices.clear()
        for file in files:
            try:
                await self._keep(await _recording_in(self._scope, file))
            except (DataError, UnreadableError) as error:
                reason = (
                    str(error) if isinstance(error, DataError) else _("The file cannot be read.")
                )
                notices.problem(
                    _("“{name}” was not added. {reason}").format(name=file.name, reason=reason)
                )

    async def _keep(self, recording: bytes | None) -> bool:
        try:
            self._show(await storage.set_voice(self._deck, self._photo, recording))
        except StorageError as error:
            notices.problem(store.explain(error))
            return False
        return True

    async def _play(self) -> None:
        NameAndVoice._sounding.close()
        NameAndVoice._sounding = playing = self._scope.child()
        if sound.MUTED.get():
            notices.toast(_("The sound is off. Turn it on in the game or the menu."))
        file = await storage.file(self._deck, Part(self._photo, is_voice=True))
        if file is None or await speaking.play(playing, file) is None:
            notices.problem(_("This browser cannot play the recording."))

    async def _delete(self) -> None:
        NameAndVoice._sounding.close()
        file = await storage.file(self._deck, Part(self._photo, is_voice=True))
        try:
            recording = await file.read() if file else None
        except UnreadableError:
            recording = None
        if await self._keep(None):
            notices.toast(_("The voice is deleted."), undo=lambda: self._keep(recording))


async def _recording_in(scope: Scope, file: Blob) -> bytes:
    if file.size > MOST_FILE_MEGABYTES * 1_000_000:
        raise DataError(_("The file is larger than {limit} MB.").format(limit=MOST_FILE_MEGABYTES))
    too_long = _("A sound file may last up to {limit} seconds.").format(limit=MOST_FILE_SECONDS)
    if (await recordings.stated_seconds(scope, file) or 0) > MOST_FILE_SECONDS:
        raise DataError(too_long)
    samples = await voices.samples_of(file, voice.RATE, MOST_FILE_SECONDS + 1)
    if samples is None:
        raise voice.undecodable(await file.read())
    if len(samples) > MOST_FILE_SECONDS * voice.RATE:
        raise DataError(too_long)
    return voice.from_samples(samples)


class NamingList:
    """Enter goes to the next name and at last to ``then``, so a phone's keyboard stays up."""

    def __init__(self, scope: Scope, deck: PhotoDeck, then: Element) -> None:
        self._scope, self._deck, self._then = scope, deck, then
        self._library = Library(scope)
        self._fields: list[Element] = []
        self._rows = el("ul", role="list")
        self._more = show_more(scope, self._show_more)
        self.element = el("div.naming-list", self._rows, self._more)
        scope.listen(self._rows, "keydown", self._go_on)
        self._show_more()

    def _show_more(self) -> None:
        photos = self._deck.photos
        for photo in photos[len(self._fields) :][:ROWS_AT_A_TIME]:
            controls = NameAndVoice(self._scope, self._deck, photo)
            window = el("span.window")
            self._fields.append(controls.field)
            self._rows.append(el("li", window, controls.element))
            self._scope.spawn(self._show_picture(window, photo))
        self._more.show(len(self._fields) < len(photos))

    async def _show_picture(self, window: Element, photo: Photo) -> None:
        image = el("img", alt="", src=await self._library.address(self._deck, photo))
        image.style(photo.crop.style)
        window.fill(image)

    def _go_on(self, event: Event) -> None:
        row = event.closest("li")
        if row and event.key == "Enter" and event.closest("[data-name]") and not event.is_composing:
            event.prevent_default()
            if row.index + 1 == len(self._fields):
                self._show_more()
            following = [*self._fields, self._then][row.index + 1]
            following.focus()
            following.scroll_into_view()
