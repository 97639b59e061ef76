"""Pictures that fill the screen, with their names and voices: a match, a win, or the gallery."""

from collections.abc import Sequence

from teabreak.browser import history
from teabreak.browser.dom import Box, Element, el
from teabreak.browser.events import ARROWS, Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.pairs.view import motion
from teabreak.games.pairs.view.faces import Face
from teabreak.games.pairs.view.taps import listen_for_taps
from teabreak.media.photos.view import speaking
from teabreak.shell.widgets.controls import button

GROWN_SECONDS = motion.SEEN_SECONDS + motion.ARRIVAL_SECONDS
ALONE_SECONDS = 8  # for which one picture waits for a tap
IN_A_ROW_SECONDS = 3  # for each picture of a slide show, or for its voice and a breath
BREATH_SECONDS = 0.8
CHILD_SECONDS = 1  # without taps, or a child who keeps tapping would never hear a voice
FADE_SECONDS = 0.2  # so that the tap which ends the show does not press what lies beneath


class Slides:
    """A tap goes on, and past the last picture it closes. With ``start``, nothing moves by itself.

    The first picture grows from ``origin``, once the card that is there has been seen.
    """

    def __init__(
        self,
        owner: Scope,
        root: Element,
        faces: Sequence[Face],
        *,
        origin: Box | None = None,
        start: int | None = None,
        for_child: bool = False,
    ) -> None:
        self.scope = scope = owner.child()
        self._faces = faces
        self._is_browsed = start is not None
        self._showing = scope.child()
        self._is_for_child = for_child
        self._takes_taps = True
        self._holder = el("div.slide-holder", aria_live="polite")
        go_on = el("button.go-on", type="button", aria_label=_("Go on"), data_action="go-on")
        self._dialog = el("dialog.slides", self._holder, go_on, aria_label=_("Pictures"))
        if not for_child:
            self._dialog.append(*self._controls())
            history.close_on_back(scope)
        root.append(self._dialog)
        self._dialog.open_modal()
        go_on.focus()
        scope.after(0, go_on.focus)  # The mouse press that turned the card takes the focus away.
        listen_for_taps(scope, go_on, lambda event: self._step(1))
        scope.listen(self._dialog, "keydown", self._take_key)
        scope.listen(self._dialog, "close", lambda event: scope.close())
        scope.on_close(self._dialog.remove)
        scope.on_close(self._dialog.close_modal)
        self._show(start or 0, origin)

    def _controls(self) -> list[Element]:
        scope = self.scope
        close = button(scope, _("Close"), scope.close, action="close", icon="x", look="round")
        if not self._is_browsed:
            return [close] if len(self._faces) > 1 else [el("p.hint", _("Tap to go on"))]
        steps = (
            button(scope, label, step, action=action, icon=icon, look="round")
            for label, step, action, icon in (
                (_("Previous photo"), lambda: self._step(-1), "previous", "chevron-left"),
                (_("Next photo"), lambda: self._step(1), "next", "chevron-right"),
            )
        )
        return [close, *steps]

    def _step(self, by: int) -> None:
        place = self._place + by
        if not self._takes_taps:  # The picture has not been seen yet.
            return
        if self._is_browsed or 0 <= place < len(self._faces):
            self._show(place % len(self._faces), None)
        elif by > 0:
            self._showing.close()
            self._takes_taps = False
            self._dialog.toggle_class("leaving", True)
            self.scope.after(FADE_SECONDS, self.scope.close)

    def _show(self, place: int, origin: Box | None) -> None:
        self._showing.close()
        showing = self._showing = self.scope.child()
        self._place, face = place, self._faces[place]
        figure = face.draw_whole()
        blurred = el("img.blurred", src=face.address, alt="") if face.address else None
        self._holder.fill(blurred, figure)
        if origin:
            motion.grow(figure, origin, self._dialog)
        growing = GROWN_SECONDS if origin else 0
        showing.after(growing, lambda: showing.spawn(self._say(showing, face)))
        if unheeded := growing + CHILD_SECONDS * self._is_for_child:
            self._takes_taps = False
            showing.after(unheeded, self._take_taps)

    def _take_taps(self) -> None:
        self._takes_taps = True

    async def _say(self, showing: Scope, face: Face) -> None:
        recording = await face.voice() if face.voice else None
        seconds = await speaking.play(showing, recording) if recording else None
        if seconds is None and face.is_named:
            speaking.speak(showing, face.name)
        if not self._is_browsed:
            least = ALONE_SECONDS if len(self._faces) == 1 else IN_A_ROW_SECONDS
            showing.after(max(least, (seconds or 0) + BREATH_SECONDS), lambda: self._step(1))

    def _take_key(self, event: Event) -> None:
        if event.is_repeat and event.key == "Enter":  # still held from turning the card
            event.prevent_default()
        elif event.key in ARROWS:
            self._step(sum(ARROWS[event.key]))
