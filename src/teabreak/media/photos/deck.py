"""A named set of photos. Their pictures and voices are kept beside it, by their ids."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated, Any, TypeVar

from teabreak.core.codec import NOT_STORED, Stored, from_json, to_object, whole_number
from teabreak.core.edits import Edited, merge_fields, time_after
from teabreak.core.fields import Json, as_text, invalid
from teabreak.core.names import one_line
from teabreak.core.translation import _
from teabreak.media.file_ids import ID_LENGTH
from teabreak.media.photos.crop import Crop
from teabreak.media.photos.limits import LONGEST_SIDE

FEWEST_PHOTOS = 2  # for a round
LONGEST_NAME = 60  # of a deck, and of a gift's title
LONGEST_PHOTO_NAME = 40
LONGEST_MESSAGE = 500


class PlayStyle(Enum):
    """The answers to "Who is playing?"."""

    CHILD = "child"
    GENTLE = "gentle"
    TIMED = "timed"


USUAL_GIFT_STYLE = PlayStyle.GENTLE


def tidy_name(text: str) -> str:
    return one_line(text, LONGEST_NAME)


def tidy_photo_name(text: str) -> str:
    return one_line(text, LONGEST_PHOTO_NAME)


def tidy_message(text: str) -> str:
    lines = (one_line(line, LONGEST_MESSAGE) for line in text.splitlines())
    return "\n".join(lines).strip()[:LONGEST_MESSAGE].rstrip()


def is_id(text: str) -> bool:
    """Ids become storage keys and addresses, so they are nothing but hexadecimal digits."""
    return len(text) == ID_LENGTH and not text.strip("0123456789abcdef")


def _as_id(value: Json, name: str) -> str:
    if not is_id(text := as_text(value, name)):
        raise invalid(name)
    return text


def _words(tidy: Callable[[str], str]) -> Stored:
    return Stored(lambda value, name: tidy(as_text(value, name)), omit_empty=True)


@dataclass(frozen=True)
class Photo:
    id: Annotated[str, Stored(_as_id)]  # of the original file
    width: Annotated[int, whole_number(1, LONGEST_SIDE)]
    height: Annotated[int, whole_number(1, LONGEST_SIDE)]
    crop: Annotated[Crop, Stored(Crop.unpack, Crop.pack)]
    name: Annotated[str, _words(tidy_photo_name)] = ""
    voice: Annotated[str, Stored(_as_id, omit_empty=True)] = ""  # the id of its recording
    edited: Edited = ()

    @classmethod
    def new(cls, id: str, width: int, height: int) -> "Photo":
        return cls(id, width, height, Crop.first_guess(width, height))

    @property
    def aspect(self) -> float:
        return self.width / self.height

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.crop.box(self.width, self.height)

    @property
    def is_cropped(self) -> bool:
        """By the player. A card shows only a square of an untouched photo too."""
        is_whole = self.box == (0, 0, self.width, self.height)
        return not is_whole and self.crop != Crop.first_guess(self.width, self.height)

    def as_cut(self) -> "Photo":
        """Once its picture has been cut down to ``box``."""
        _left, _top, width, height = self.box
        return replace(self, width=width, height=height, crop=Crop())


def _as_deck_name(value: Json, name: str) -> str:
    if not (text := tidy_name(as_text(value, name))):
        raise invalid(name)
    return text


@dataclass(frozen=True)
class PhotoDeck:
    """``title``, ``message`` and ``way`` are what its giver has chosen, if it is a gift."""

    id: Annotated[str, Stored(_as_id)]
    name: Annotated[str, Stored(_as_deck_name)]
    photos: tuple[Photo, ...] = ()
    title: Annotated[str, _words(tidy_name)] = ""
    message: Annotated[str, _words(tidy_message)] = ""
    way: Annotated[PlayStyle | None, Stored(omit_empty=True)] = None
    edited: Edited = ()
    is_from_site: Annotated[bool, NOT_STORED] = False

    def __post_init__(self) -> None:
        if len({photo.id for photo in self.photos}) < len(self.photos):
            raise invalid("photos")

    @property
    def is_playable(self) -> bool:
        return len(self.photos) >= FEWEST_PHOTOS

    @property
    def heading(self) -> str:
        return self.title or self.name

    @property
    def sent_title(self) -> str:
        """A gift's name is for its giver's own list."""
        return self.title or (_("Photos for you") if self.way else self.name)

    def without_private_name(self) -> "PhotoDeck":
        if self.name == self.sent_title:
            return self
        return without_edit(replace(self, name=self.sent_title), "name")


Editable = TypeVar("Editable", Photo, PhotoDeck)


def edit(item: Editable, now: int, **values: Any) -> Editable:
    """Change these fields. An edit is later than the one it replaces, whatever the clock says."""
    times = dict(item.edited)
    for field, value in values.items():
        if value != getattr(item, field):
            times[field] = time_after(now, times.get(field, 0))
    return replace(item, **values, edited=tuple(sorted(times.items())))


def without_edit(item: Editable, field: str) -> Editable:
    """A merge will not take this field from it."""
    return replace(item, edited=tuple(each for each in item.edited if each[0] != field))


def with_later_edits(ours: Editable, theirs: Editable) -> Editable:
    """Ours, with each field that was changed later in theirs."""
    return from_json(type(ours), merge_fields(to_object(ours), to_object(theirs)))
