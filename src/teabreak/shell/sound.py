"""Effects, background music and their volumes."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import compress, cycle

from teabreak.browser import assets, audio, page
from teabreak.browser.audio import Clip, Output, Stream
from teabreak.browser.dom import Element
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.shell import preferences
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, relabel, slider

BACKGROUND_VOLUME = 0.4  # of the music volume: these songs sit behind the effects

MUTED = preferences.flag("muted")
MUSIC_VOLUME = preferences.number("music-volume", 80, 0, 100)
EFFECTS_VOLUME = preferences.number("effects-volume", 80, 0, 100)

_output: Output | None = None
_clips: dict[str, Clip] = {}
_leaders: set[Scope] = set()
# A mouse counts from its press, so the slow opening of audio need not hold up the first click.
_GESTURES = "pointerdown pointerup click keydown"


def start(scope: Scope) -> None:
    """Browsers allow sound only from a gesture, so try at every one."""
    scope.listen(page.DOCUMENT, _GESTURES, lambda event: _revive())


def _revive() -> None:
    global _output
    if _output and _output.is_broken():
        _output.close()
        _output = None
    if _is_needed():
        output()


def lead(scope: Scope) -> None:
    """Until the scope closes, the game is played to its music.

    Other apps' sound then stops, unless we are muted. The output's clock runs even if we are.
    """

    def stop() -> None:
        _leaders.discard(scope)
        apply_volumes()

    _leaders.add(scope)
    scope.on_close(stop)
    apply_volumes()


def _is_needed() -> bool:
    return bool(_leaders) or not MUTED.get()


def output() -> Output | None:
    """The audio output, woken if the browser allows. None before a gesture, or without audio."""
    global _output
    if _output is None and page.has_had_gesture():
        audio.set_exclusive(False)  # before the output exists, or it would stop other apps' music
        _output = Output.open()
        apply_volumes()
    elif _output and _is_needed():
        _output.wake()
    return _output


def apply_volumes() -> None:
    if _output:
        # Squared, because loudness is heard on a curve.
        music, effects = ((each.get() / 100) ** 2 for each in (MUSIC_VOLUME, EFFECTS_VOLUME))
        _output.set_volumes(*((0, 0) if MUTED.get() else (music, effects)))
        audio.set_exclusive(bool(_leaders) and not MUTED.get())
        _output.wake() if _is_needed() else _output.suspend()


async def load(*names: str) -> None:
    """Fetch built-in effects, or other files of the site. Those that fail are reported."""

    async def is_missing(name: str) -> bool:
        try:
            if name not in _clips and audio.is_supported():
                _clips[name] = await audio.decode(await assets.fetch_buffer(_file_of(name)))
        except (assets.LoadError, audio.UndecodableError):
            return True
        return False

    if missing := list(compress(names, await asyncio.gather(*map(is_missing, names)))):
        _report_missing(_file_of(missing[0]).rpartition("/")[2], lambda: load(*missing))


def _file_of(name: str) -> str:
    return name if "/" in name else f"sounds/{name}.wav"


def play(name: str, *, rate: float = 1, volume: float = 1, delay: float = 0) -> None:
    """Play an effect that the screen lists in ``sounds``. A rate of 2 is an octave up."""
    if name in _clips and not MUTED.get() and (out := output()):
        out.play_effect(_clips[name], rate, volume, delay)


def stop_effects() -> None:
    if _output:
        _output.stop_effects()


class Playlist:
    """Built-in songs or other files in turn, quietly, while the scope lasts and the tab shows."""

    _stream: Stream | None = None  # shared, since a media element can never leave the audio graph

    def __init__(self, scope: Scope, songs: Sequence[str]) -> None:
        self._scope = scope
        self._files = cycle(song if "/" in song else f"songs/{song}.mp3" for song in songs)
        self._loops = len(songs) == 1
        self._is_paused = False
        self._track: Scope | None = None
        self._is_loaded = False
        scope.listen(page.DOCUMENT, f"{_GESTURES} visibilitychange", lambda event: self._update())
        self._update()

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self._update()

    def _update(self) -> None:
        is_wanted = not (self._is_paused or page.is_hidden() or MUTED.get())
        if self._track is None or (self._stream and self._stream.output.is_closed):
            if is_wanted:
                self._next()
        elif self._is_loaded and self._stream:
            self._stream.set_playing(is_wanted)

    def _next(self) -> None:
        if out := output():
            stream = Playlist._stream
            if stream is None or stream.output is not out:
                stream = Playlist._stream = Stream(out, BACKGROUND_VOLUME)
            if self._track:
                self._track.close()
            self._is_loaded = False
            self._track = self._scope.child()
            self._track.spawn(self._play(self._track, stream, next(self._files)))

    async def _play(self, track: Scope, stream: Stream, file: str) -> None:
        try:
            stream.load(track.address_of(await assets.fetch(file)), loops=self._loops)
        except assets.LoadError:
            _report_missing(file.rpartition("/")[2], self._next)
            return
        track.on_close(stream.unload)
        track.listen(stream.element, "ended", lambda event: self._next())
        self._is_loaded = True
        self._update()


def mute_button(scope: Scope) -> Element:
    def show() -> None:
        label, icon = (_("Turn sound on"), "volume-x") if MUTED.get() else (_("Mute"), "volume-2")
        relabel(control, label, icon)

    def flip() -> None:
        MUTED.set(not MUTED.get())
        apply_volumes()
        show()

    control = button(scope, "", flip, action="mute", look="round")
    show()
    return control


def volume_sliders(scope: Scope) -> list[Element]:
    def volume_slider(label: str, volume: preferences.Preference[int], sample: str) -> Element:
        def change(percent: int) -> None:
            volume.set(percent)
            apply_volumes()
            play(sample)

        return slider(scope, label, volume.get(), range(0, 101, 5), change, "{}%".format)

    scope.spawn(load("tap"))
    return [
        volume_slider(_("Music"), MUSIC_VOLUME, sample=""),
        volume_slider(_("Effects"), EFFECTS_VOLUME, sample="tap"),
    ]


def _report_missing(file_name: str, retry: Callable[[], object]) -> None:
    message = _("The sound {name} could not be loaded, so the game goes on without it.")
    notices.problem(message.format(name=file_name), retry=retry)
