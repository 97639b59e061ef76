"""How a backup joins what is on this device. No move is lost, and the later edit wins."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from teabreak.core.edits import edit_times, merge_fields
from teabreak.core.fields import DataError, as_int, as_object
from teabreak.core.scores import Result
from teabreak.engine.backup import too_new
from teabreak.engine.deleted import DELETED
from teabreak.engine.documents import (
    RECORDS,
    RESULTS,
    ROUNDS,
    SET_ASIDE,
    NewerDataError,
    unwrap,
    wrap,
)
from teabreak.engine.friends import FRIENDS
from teabreak.engine.media_keys import DECKS, PHOTOS, SONGS
from teabreak.engine.migration.rounds import Games, migrate
from teabreak.engine.rounds import Contents, SavedRound, State, deletion_of, latest_versions


class Effect(Enum):
    """What an import did with one item of the backup."""

    ROUND_ADDED = auto()
    ROUND_TAKEN_FURTHER = auto()
    ROUND_KEPT_BOTH_WAYS = auto()
    RESULT_ADDED = auto()
    PHOTO_ADDED = auto()
    VOICE_ADDED = auto()
    SONG_ADDED = auto()
    EDIT_TAKEN = auto()  # a name, crop or setting that was changed later there
    EDIT_LEFT_OUT = auto()  # or later here


_EDITED_BY_FIELD = (DECKS, PHOTOS, SONGS, FRIENDS)
_ADDITIONS = {RESULTS: Effect.RESULT_ADDED, PHOTOS: Effect.PHOTO_ADDED, SONGS: Effect.SONG_ADDED}


@dataclass
class Merge:
    changes: dict[str, str | None] = field(default_factory=dict)
    effects: Counter[Effect] = field(default_factory=Counter)


def merge(here: Mapping[str, str], backup: Mapping[str, str], games: Games) -> Merge:
    """Raises ``BackupError`` if the backup holds anything from a newer version.

    ``games`` are those of which the backup holds rounds from release 1.
    """
    moved = {**backup, **migrate(backup, games)}
    merger = _Merger(here, {key: text for key, text in moved.items() if text is not None}, games)
    return merger.run()


class _Merger:
    def __init__(self, here: Mapping[str, str], backup: Mapping[str, str], games: Games) -> None:
        self._here = here
        self._backup = backup
        self._games = games
        self._merge = Merge()

    def run(self) -> Merge:
        for key, text in self._backup.items():
            try:
                _parse(key, text)
            except NewerDataError:
                raise too_new() from None
            except DataError:
                self._add_if_missing(SET_ASIDE + key, text)
                continue
            if key.startswith((SET_ASIDE, DELETED)):
                self._add_if_missing(key, text)
            elif not key.startswith((ROUNDS, RECORDS)):
                self._merge_document(key, text)
        ours: dict[tuple[str, str], list[SavedRound]] = {}
        for saved in _whole_rounds(self._here):
            ours.setdefault((saved.game, saved.id), []).append(saved)
        results = _sound(self._here, RESULTS)
        finished_since = {results[key].round for key in results.keys() - self._backup.keys()}
        for saved in _whole_rounds(self._backup):
            same_round = ours.get((saved.game, saved.id), [])
            is_stale = saved.state is State.UNFINISHED and saved.id in finished_since
            if saved.is_played and (same_round or not is_stale):
                self._merge_round(saved, same_round)
        return self._merge

    def _merge_round(self, theirs: SavedRound, ours: list[SavedRound]) -> None:
        if any(theirs.leads_to(each) for each in ours):
            return
        passed = [each for each in ours if each.leads_to(theirs)]
        if ours and not passed:
            # Release 1 kept no history, so its rounds can only be compared move by move.
            their_moves = self._moves(theirs, self._backup)
            moves = [(each, self._moves(each, self._here)) for each in ours]
            if any(_begins(their_moves, our_moves) for _each, our_moves in moves):
                return
            passed = [each for each, our_moves in moves if _begins(our_moves, their_moves)]
        self._merge.changes |= deletion_of(passed)
        self._merge.changes |= {key: self._backup[key] for key in (theirs.key, theirs.record_key)}
        if passed:
            self._merge.effects[Effect.ROUND_TAKEN_FURTHER] += 1
        else:
            self._merge.effects[Effect.ROUND_KEPT_BOTH_WAYS if ours else Effect.ROUND_ADDED] += 1

    def _moves(self, saved: SavedRound, texts: Mapping[str, str]) -> list[object] | None:
        with suppress(KeyError, DataError, NewerDataError):
            record = Contents.parse(unwrap(saved.record_key, texts[saved.record_key]).data).record
            _start, steps = self._games[saved.game].replay(record).script()
            return [step.move for step in steps if step.move is not None]
        return None

    def _merge_document(self, key: str, text: str) -> None:
        changes, effects = self._merge.changes, self._merge.effects
        if key not in self._here:
            changes[key] = text
            effects.update(effect for kind, effect in _ADDITIONS.items() if key.startswith(kind))
            if key.startswith(PHOTOS) and "voice" in _parse(key, text).data:
                effects[Effect.VOICE_ADDED] += 1
            return
        try:
            ours, theirs = _parse(key, self._here[key]), _parse(key, text)
        except NewerDataError:
            return
        except DataError:
            changes |= {SET_ASIDE + key: self._here[key], key: text}
            return
        if key.startswith(RESULTS):  # Release 1 rewrote a result if its round ended again, better.
            if theirs.score > ours.score:
                changes[key] = text
        elif key.startswith(_EDITED_BY_FIELD) and (
            edit_times(ours.data) or edit_times(theirs.data)
        ):
            self._merge_fields(key, ours, theirs)
        elif theirs.data != ours.data:
            is_later = theirs.edited > ours.edited
            effects[Effect.EDIT_TAKEN if is_later else Effect.EDIT_LEFT_OUT] += 1
            if is_later:
                changes[key] = text

    def _merge_fields(self, key: str, ours: Any, theirs: Any) -> None:
        merged, effects = dict(merge_fields(ours.data, theirs.data)), self._merge.effects
        for name in edit_times(merged):
            if merged.get(name) != ours.data.get(name):
                is_new_voice = name == "voice" and name in merged
                effects[Effect.VOICE_ADDED if is_new_voice else Effect.EDIT_TAKEN] += 1
            elif merged.get(name) != theirs.data.get(name):
                effects[Effect.EDIT_LEFT_OUT] += 1
        if theirs.data.get("revision", 0) > ours.data.get("revision", 0):
            merged["revision"] = theirs.data["revision"]
        if merged != ours.data:
            self._merge.changes[key] = wrap(merged, max(ours.edited, theirs.edited))

    def _add_if_missing(self, key: str, text: str) -> None:
        if key not in self._here:
            self._merge.changes.setdefault(key, text)


def _begins(start: list[object] | None, whole: list[object] | None) -> bool:
    return start is not None and whole is not None and whole[: len(start)] == start


def _parse(key: str, text: str) -> Any:
    """What a game or library keeps in a document is checked when that reads it."""
    if key.startswith(SET_ASIDE):
        return text
    document = unwrap(key, text)
    if key.startswith(_EDITED_BY_FIELD):
        fields = as_object(document.data, "document")
        edit_times(fields)
        as_int(fields.get("revision", 0), "revision")
    if key.startswith(RESULTS):
        return Result.from_json(document.data)
    return SavedRound.parse(document.data) if key.startswith(ROUNDS) else document


def _whole_rounds(texts: Mapping[str, str]) -> list[SavedRound]:
    records = _sound(texts, RECORDS)
    versions = _sound(texts, ROUNDS).items()
    return latest_versions(
        saved for key, saved in versions if key == saved.key and saved.record_key in records
    )


def _sound(texts: Mapping[str, str], prefix: str) -> dict[str, Any]:
    found = {}
    for key, text in texts.items():
        if key.startswith(prefix):
            with suppress(DataError, NewerDataError):
                found[key] = _parse(key, text)
    return found
