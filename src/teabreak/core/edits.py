"""Edits made on several devices. Deck files and backups both merge them here, field by field."""

from teabreak.core.fields import JsonObject, as_int, as_object

LATEST = 2**50  # in Unix milliseconds: beyond any clock, and well within what JSON holds


def time_after(now: int, *earlier: int) -> int:
    """The clock's time, unless that would go back before one of these."""
    return min(max(now, max(earlier) + 1), LATEST)


def edit_times(fields: JsonObject) -> dict[str, int]:
    """When each field was last changed. Raises ``DataError``."""
    times = as_object(fields.get("edited", {}), "edited")
    return {name: as_int(time, "edited", 1, LATEST) for name, time in times.items()}


def merge_fields(ours: JsonObject, theirs: JsonObject) -> JsonObject:
    """Ours, with each field that was changed later in theirs. One that they emptied is left out."""
    times = edit_times(ours)
    later = {name: time for name, time in edit_times(theirs).items() if time > times.get(name, 0)}
    if not later:
        return ours
    kept = {name: value for name, value in ours.items() if name not in later}
    taken = {name: theirs[name] for name in later if name in theirs}
    return {**kept, **taken, "edited": times | later}
