"""A named set of photos. Their pictures and voices are kept beside it, by their ids."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, TypeVar

from teabreak.core.edits import edit_times, merge_fields, time_after
from teabreak.core.fields import (
    Json,
    JsonObject,
    as_int,
    as_list,
    as_member,
    as_object,
    as_text,
    invalid,
)
from teabreak.core.names import one_line
from teabreak.media.file_ids import ID_LENGTH
from teabreak.media.photos.crop import Crop
from teabreak.media.photos.limits import LONGEST_SIDE

FEWEST_PHOTOS = 2  # for a round
LONGEST_NAME = 60  # of a deck, and of a gift's title
LONGEST_PHOTO_NAME = 40
LONGEST_MESSAGE = 500

EditTimes = tuple[tuple[str, int], ...]  # when fields were last changed, in Unix milliseconds


class PlayStyle(Enum):
    """The answers to "Who is playing?"."""

    CHILD = "child"
    GENTLE = "gentle"
    TIMED = "timed"


USUAL_GIFT_STYLE = PlayStyle.GENTLE


@dataclass(frozen=True)
class Photo:
    id: str  # of the original file
    width: int
    height: int
    crop: Crop
    name: str = ""
    voice: str = ""  # the id of its recording
    edited: EditTimes = ()

    EDITABLE = ("crop", "name", "voice")

    @classmethod
    def new(cls, id: str, width: int, height: int) -> "Photo":
        return cls(id, width, height, Crop.first_guess(width, height))

    @property
    def aspect(self) -> float:
        return self.width / self.height

    def to_json(self) -> JsonObject:
        sizes: JsonObject = {"id": self.id, "width": self.width, "height": self.height}
        extras = _given(name=self.name, voice=self.voice, edited=dict(self.edited))
        return {**sizes, "crop": self.crop.to_json(), **extras}

    @classmethod
    def from_json(cls, value: Json) -> "Photo":
        fields = as_object(value, "photo")
        return cls(
            _as_id(fields.get("id")),
            as_int(fields.get("width"), "width", 1, LONGEST_SIDE),
            as_int(fields.get("height"), "height", 1, LONGEST_SIDE),
            Crop.from_json(fields.get("crop")),
            tidy_photo_name(_as_words(fields, "name")),
            _as_id(fields["voice"]) if "voice" in fields else "",
            _as_edit_times(fields, cls.EDITABLE),
        )


@dataclass(frozen=True)
class PhotoDeck:
    """``title``, ``message`` and ``way`` are what its giver has chosen, if it is a gift."""

    id: str
    name: str
    photos: tuple[Photo, ...] = ()
    is_from_site: bool = False
    title: str = ""
    message: str = ""
    way: PlayStyle | None = None
    edited: EditTimes = ()

    EDITABLE = ("name", "title", "message", "way")

    @property
    def is_playable(self) -> bool:
        return len(self.photos) >= FEWEST_PHOTOS

    @property
    def heading(self) -> str:
        return self.title or self.name

    def to_json(self) -> JsonObject:
        photos = [photo.to_json() for photo in self.photos]
        way = self.way and self.way.value
        extras = _given(title=self.title, message=self.message, way=way, edited=dict(self.edited))
        return {"id": self.id, "name": self.name, **extras, "photos": photos}

    @classmethod
    def from_json(cls, value: Json) -> "PhotoDeck":
        fields = as_object(value, "deck")
        photos = tuple(map(Photo.from_json, as_list(fields.get("photos"), "photos")))
        if len({photo.id for photo in photos}) < len(photos):
            raise invalid("photos")
        if not (name := tidy_name(_as_words(fields, "name"))):
            raise invalid("name")
        return cls(
            _as_id(fields.get("id")),
            name,
            photos,
            title=tidy_name(_as_words(fields, "title")),
            message=tidy_message(_as_words(fields, "message")),
            way=as_member(fields["way"], "way", PlayStyle) if "way" in fields else None,
            edited=_as_edit_times(fields, cls.EDITABLE),
        )


Editable = TypeVar("Editable", Photo, PhotoDeck)


def edit(item: Editable, now: int, **values: Any) -> Editable:
    """Change these fields. An edit is later than the one it replaces, whatever the clock says."""
    times = dict(item.edited)
    for field, value in values.items():
        if value != getattr(item, field):
            times[field] = time_after(now, times.get(field, 0))
    return replace(item, **values, edited=tuple(sorted(times.items())))


def with_later_edits(ours: Editable, theirs: Editable) -> Editable:
    """Ours, with each field that was changed later in theirs."""
    return type(ours).from_json(merge_fields(ours.to_json(), theirs.to_json()))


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


def _given(**fields: Json) -> JsonObject:
    return {name: value for name, value in fields.items() if value}


def _as_words(fields: JsonObject, name: str) -> str:
    return as_text(fields.get(name, ""), name, longest=2 * LONGEST_MESSAGE)


def _as_edit_times(fields: JsonObject, editable: tuple[str, ...]) -> EditTimes:
    return tuple(sorted(each for each in edit_times(fields).items() if each[0] in editable))


def _as_id(value: Json) -> str:
    text = as_text(value, "id")
    if not is_id(text):
        raise invalid("id")
    return text
