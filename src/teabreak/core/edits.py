"""Edits made on several devices, which deck files, links and backups merge field by field."""

from typing import Annotated

from teabreak.core.codec import Stored
from teabreak.core.fields import Json, JsonObject, as_int, as_object

LATEST = 2**50  # in Unix milliseconds: beyond any clock, and well within what JSON holds
EDITABLE = ("crop", "message", "name", "title", "voice", "way")  # of a photo, deck or song

EditTimes = tuple[tuple[str, int], ...]  # when fields were last changed, in Unix milliseconds


def time_after(now: int, *earlier: int) -> int:
    """The clock's time, unless that would go back before one of these."""
    return min(max(now, max(earlier) + 1), LATEST)


def as_edit_times(value: Json, name: str) -> EditTimes:
    times = edit_times({"edited": value})
    return tuple((each, times[each]) for each in EDITABLE if each in times)


Edited = Annotated[EditTimes, Stored(as_edit_times, dict, omit_empty=True)]


def edit_times(fields: JsonObject) -> dict[str, int]:
    """Of a stored document. A friend's has a field for each date. Raises ``DataError``."""
    times = as_object(fields.get("edited", {}), "edited")
    names = (name for name in times if name in EDITABLE or name[:4].isdigit())
    return {name: as_int(times[name], "edited", 1, LATEST) for name in names}


def merge_fields(ours: JsonObject, theirs: JsonObject) -> JsonObject:
    """Ours, with each field that was changed later in theirs. One that they emptied is left out."""
    times = edit_times(ours)
    later = {name: time for name, time in edit_times(theirs).items() if time > times.get(name, 0)}
    if not later:
        return ours
    kept = {name: value for name, value in ours.items() if name not in later}
    taken = {name: theirs[name] for name in later if name in theirs}
    return {**kept, **taken, "edited": {**times, **later}}
