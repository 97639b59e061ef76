"""The sheet for going through a deck and framing each photo."""

from collections.abc import Callable
from dataclasses import replace
from math import dist, exp

from teabreak.browser.dom import el
from teabreak.browser.events import ARROWS, Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.media.photos import storage
from teabreak.media.photos.crop import MOST_ZOOM, Crop
from teabreak.media.photos.deck import Photo, PhotoDeck
from teabreak.media.photos.view.naming import NameAndVoice
from teabreak.media.photos.view.prints import Prints
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, icon
from teabreak.shell.widgets.sheet import Sheet

SAVE_SECONDS = 0.25  # how long a change may wait, so that a drag is not a hundred writes
KEY_STEP = 0.06  # of the card's side
KEY_ZOOM = 1.1
WHEEL_ZOOM = 0.002  # for each pixel scrolled

_ZOOM_KEYS = {"+": KEY_ZOOM, "=": KEY_ZOOM, "-": 1 / KEY_ZOOM}


class CropSheet:
    """Changes are saved as they are made, so there is nothing to confirm or to lose."""

    def __init__(
        self,
        screen: Screen,
        deck: PhotoDeck,
        prints: Prints,
        photo: Photo,
        delete: Callable[[Photo], object],
    ) -> None:
        self._deck, self._prints, self._photo = deck, prints, photo
        self._sheet = Sheet(screen, _("Move and zoom"))
        scope = self._sheet.scope
        self._showing = scope.child()
        self._unsaved = scope.child()

        def close_and_delete() -> None:
            self.close()
            screen.scope.guard(delete, self._photo)

        self._sheet.set_buttons(
            button(
                scope, _("Delete"), close_and_delete, action="discard", icon="trash-2", look="round"
            ),
            button(
                scope,
                _("Previous photo"),
                lambda: self._step(-1),
                action="previous",
                icon="chevron-left",
                look="round",
            ),
            button(
                scope,
                _("Next photo"),
                lambda: self._step(1),
                action="next",
                icon="chevron-right",
                look="round",
            ),
            button(scope, _("Done"), self.close, action="done", look="primary"),
        )
        self._step(0)

    def close(self) -> None:
        self._sheet.close()

    def _step(self, by: int) -> None:
        self._unsaved.close()
        self._showing.close()
        photos = self._prints.photos
        place = ([each.id for each in photos].index(self._photo.id) + by) % len(photos)
        self._photo = photos[place]
        self._showing = self._sheet.scope.child()
        self._showing.spawn(self._show())
        notices.announce(_("Photo {number}").format(number=place + 1))

    async def _show(self) -> None:
        address = await self._prints.library.address(self._deck, self._photo)
        deck = replace(self._deck, photos=self._prints.photos)
        self._sheet.fill(
            Cropper(self._showing, self._photo, address, self._changed).element,
            NameAndVoice(self._showing, deck, self._photo, self._prints.update).element,
        )

    def _changed(self, photo: Photo) -> None:
        self._photo = photo
        if self._unsaved.is_closed:
            self._unsaved = self._showing.child()
            self._unsaved.on_close(self._save)
            self._unsaved.after(SAVE_SECONDS, self._unsaved.close)

    def _save(self) -> None:
        self._prints.update(storage.edit_photo(self._deck, self._photo, crop=self._photo.crop))


class Cropper:
    """A photo under a card-sized frame, moved and zoomed by finger, mouse, wheel or keys."""

    def __init__(
        self, scope: Scope, photo: Photo, address: str | None, on_change: Callable[[Photo], object]
    ) -> None:
        self._photo = photo
        self._on_change = on_change
        self._fingers: dict[int, tuple[float, float]] = {}
        self._image = el("img", alt="", src=address, draggable="false")
        self._frame = el("div.frame", self._image, el("span.name-strip", _("A name goes here")))
        self._stage = el("div.crop-stage", self._frame, tabindex=0, role="application")
        self._stage.set(aria_label=_("The card. Arrow keys move the photo; plus and minus zoom."))
        self._zoom = el("input", type="range", min=1, max=MOST_ZOOM, step=0.02)
        self._zoom.set(aria_label=_("Zoom"))
        self.element = el(
            "div.cropper",
            self._stage,
            el("div.field.slider", icon("zoom-out"), self._zoom, icon("zoom-in")),
            el("p.note", _("Drag the photo to choose what shows on its card.")),
        )
        scope.listen(self._stage, "pointerdown", self._touched)
        scope.listen(self._stage, "pointermove", self._moved)
        scope.listen(self._stage, "pointerup pointercancel lostpointercapture", self._lifted)
        scope.listen(self._stage, "wheel", self._scrolled)
        scope.listen(self._stage, "keydown", self._keyed)
        scope.listen(self._zoom, "input", lambda event: self._zoom_to(float(self._zoom.value)))
        self._draw()

    def _touched(self, event: Event) -> None:
        if event.is_primary or event.is_touch:
            event.capture_pointer(self._stage)
            self._fingers[event.pointer] = event.position

    def _lifted(self, event: Event) -> None:
        self._fingers.pop(event.pointer, None)

    def _moved(self, event: Event) -> None:
        if event.pointer not in self._fingers:
            return
        before, now = self._fingers.pop(event.pointer), event.position
        for other in [*self._fingers.values()][:1]:
            self._zoom_by(max(dist(now, other), 1) / max(dist(before, other), 1))
        self._fingers[event.pointer] = now
        # With two fingers down, the point between them moves half as far as either.
        side = self._frame.box().width * len(self._fingers)
        self._drag((now[0] - before[0]) / side, (now[1] - before[1]) / side)

    def _scrolled(self, event: Event) -> None:
        event.prevent_default()
        self._zoom_by(exp(-event.wheel * WHEEL_ZOOM))

    def _keyed(self, event: Event) -> None:
        if event.key in ARROWS:
            event.prevent_default()
            right, down = ARROWS[event.key]
            self._drag(right * KEY_STEP, down * KEY_STEP)
        elif factor := _ZOOM_KEYS.get(event.shortcut.removeprefix("Shift+")):
            self._zoom_by(factor)

    def _drag(self, right: float, down: float) -> None:
        self._change(self._photo.crop.dragged(right, down, self._photo.aspect))

    def _zoom_by(self, factor: float) -> None:
        self._zoom_to(self._photo.crop.zoom * factor)

    def _zoom_to(self, zoom: float) -> None:
        self._change(self._photo.crop.zoomed(zoom, self._photo.aspect))

    def _change(self, crop: Crop) -> None:
        self._photo = replace(self._photo, crop=crop)
        self._draw()
        self._on_change(self._photo)

    def _draw(self) -> None:
        crop = self._photo.crop
        across, upright = crop.overhang(self._photo.aspect)
        box = {
            "left": -crop.x * across,
            "top": -crop.y * upright,
            "width": 1 + across,
            "height": 1 + upright,
        }
        self._image.style({side: f"{share:.3%}" for side, share in box.items()})
        self._zoom.value = str(crop.zoom)
