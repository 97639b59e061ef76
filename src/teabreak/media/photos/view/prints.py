"""A deck's photos, laid out as prints."""

from collections.abc import Callable

from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.media.photos.deck import Photo, PhotoDeck
from teabreak.media.photos.library import Library
from teabreak.shell.widgets.controls import icon

LOADED_AT_ONCE = 250  # beyond these, a picture is loaded when it is scrolled near


class Prints:
    """The prints of one deck, for as long as the scope lasts."""

    def __init__(
        self,
        scope: Scope,
        deck: PhotoDeck,
        *,
        on_open: Callable[[Photo], object],
        on_delete: Callable[[Photo], object],
    ) -> None:
        self.element = el("ul.prints", role="list")  # its style would cost it the role
        self.library = Library(scope)
        self._scope = scope
        self._deck = deck
        self._actions = {"crop": on_open, "delete": on_delete}
        self._photos: dict[str, Photo] = {}
        self._items: dict[str, Element] = {}
        self._made = 0
        scope.listen(self.element, "click", self._pressed)
        for photo in deck.photos:
            self._lay(photo)
        scope.spawn(self._load(*deck.photos))

    @property
    def photos(self) -> tuple[Photo, ...]:
        return tuple(self._photos.values())

    def add(self, photo: Photo) -> None:
        if photo.id not in self._photos:
            self._lay(photo)
            self._items[photo.id].toggle_class("new", True)
            self._scope.spawn(self._load(photo))

    def update(self, photo: Photo) -> None:
        if photo.id in self._photos:
            self._photos[photo.id] = photo
            for image in self._items[photo.id].find_all("img"):
                image.style(photo.crop.style)
            for label in self._items[photo.id].find_all(".label"):
                label.fill(icon("volume-2") if photo.voice else None, el("bdi", photo.name))
                label.show(bool(photo.name or photo.voice))

    def remove(self, photo: Photo) -> None:
        """The keyboard's focus moves on to a neighbour."""
        if photo.id not in self._photos:
            return
        place = [*self._photos].index(photo.id)
        del self._photos[photo.id]
        self._items.pop(photo.id).remove()
        if self._photos:
            self.focus(self.photos[min(place, len(self._photos) - 1)])

    def focus(self, photo: Photo) -> None:
        if (item := self._items.get(photo.id)) and (card := item.find(".print")):
            card.focus()

    def _lay(self, photo: Photo) -> None:
        self._made += 1
        crop = _("Move and zoom photo {number}").format(number=self._made)
        delete = _("Delete photo {number}").format(number=self._made)
        self._photos[photo.id] = photo
        self._items[photo.id] = el(
            "li",
            el("button.print", el("span.window"), aria_label=crop, data_action="crop"),
            el("button.discard", icon("x"), aria_label=delete, data_action="delete"),
            el("span.label", hidden=True),
            data_id=photo.id,
        )
        self.element.append(self._items[photo.id])

    async def _load(self, *photos: Photo) -> None:
        for place, photo in enumerate(photos):
            address = await self.library.address(self._deck, photo)
            if (item := self._items.get(photo.id)) is None or not (window := item.find(".window")):
                continue
            if address is None:
                window.fill(icon("image-off"))
                continue
            loading = "eager" if place < LOADED_AT_ONCE else "lazy"
            window.fill(el("img", loading=loading, decoding="async", alt="", src=address))
            self.update(self._photos[photo.id])
            item.set(data_photo=photo.id)

    def _pressed(self, event: Event) -> object:
        control, item = event.closest("[data-action]"), event.closest("li")
        # The second half of a double click would land on the print that has just slid in.
        if control is None or item is None or event.clicks > 1:
            return None
        photo = self._photos[item.get("data-id") or ""]
        return self._actions[control.get("data-action") or ""](photo)
