"""Up to format 2, a host's sites shared one store, and a round did not name a site's deck."""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress

from teabreak.core.fields import DataError, Json, JsonObject, as_object
from teabreak.engine.documents import (
    HELPED,
    RECORDS,
    RESULTS,
    ROUNDS,
    NewerDataError,
    is_from_shared_store,
    unwrap,
)
from teabreak.engine.friends import FRIENDS
from teabreak.engine.media_keys import DECKS, PHOTOS, SONGS, VOICES, deck_key
from teabreak.engine.migration.documents import OLD_SLOTS
from teabreak.engine.rounds import Contents, Rounds, State
from teabreak.engine.store import Store

NEWEST_FINISHED = 40  # An older round's deck is found out when it is opened.

_MEDIA = {"photos": (DECKS, PHOTOS, VOICES), "songs": (SONGS,), None: ()}


def of_game(shared: Mapping[str, str], game: str, media: str | None) -> dict[str, str]:
    """The documents that a site of this game alone showed."""
    kinds = (ROUNDS, RECORDS, RESULTS, HELPED, "setting/")
    own = (*(f"{kind}{game}/" for kind in kinds), FRIENDS, *_MEDIA[media])
    slots = [slot + game for slot in OLD_SLOTS]
    return {
        key: text
        for key, text in shared.items()
        if (key.startswith(own) or key in slots or _is_general_setting(key))
        and is_from_shared_store(text)
    }


def of_gift(shared: Mapping[str, str], decks: Collection[str]) -> dict[str, str]:
    """The rounds that were played with these decks, with their results and choices."""
    found = of_game(shared, "pairs", None)
    fields = {key: _fields(key, text) for key, text in found.items()}
    keys = {key for key in found if _is_general_setting(key) or key.endswith(tuple(decks))}
    for key in found:
        if key.startswith(RECORDS) and _deck_in(fields[key]) in decks:
            keys |= {key, key.replace(RECORDS, ROUNDS)}
    rounds = [fields[key].get("id") for key in keys & found.keys() if key.startswith(ROUNDS)]
    keys |= {key for key in found if key.startswith(RESULTS) and fields[key].get("round") in rounds}
    return {key: found[key] for key in keys & found.keys()}


async def learn_decks(store: Store) -> None:
    """Nothing is rewritten, since a gift that an earlier release made may still read its rounds."""
    rounds = Rounds(store, "pairs")
    listed = [
        *rounds.in_state(State.UNFINISHED),
        *rounds.in_state(State.FINISHED)[:NEWEST_FINISHED],
    ]
    texts = store.texts(saved.key for saved in listed if not saved.needs)
    old = [saved for saved in listed if is_from_shared_store(texts.get(saved.key, ""))]
    records = await asyncio.gather(*(store.load(each.record_key, _deck_in) for each in old))
    for saved, deck in zip(old, records, strict=True):
        store.learnt_needs[saved.key] = deck_key(deck or "")


def _deck_in(contents: Json) -> str:
    with suppress(DataError):
        return str(Contents.parse(contents).record.setup.get("deck"))
    return ""


def _fields(key: str, text: str) -> JsonObject:
    with suppress(DataError, NewerDataError):
        return as_object(unwrap(key, text).data, "document")
    return {}


def _is_general_setting(key: str) -> bool:
    return key.startswith("setting/") and key.count("/") == 1
