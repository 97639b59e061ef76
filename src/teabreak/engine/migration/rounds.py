"""Moving release 1's rounds, of which each game had one and a challenge, in with the kept rounds.

That takes each game's rules, for the score that lists show, so it is not a document's migration.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from teabreak.core.fields import DataError, Json, as_int, as_object, as_text, dump_json
from teabreak.core.names import fingerprint
from teabreak.core.record import Record
from teabreak.engine.documents import SET_ASIDE, NewerDataError, unwrap, wrap
from teabreak.engine.game import Status
from teabreak.engine.listing import Listing
from teabreak.engine.migration.documents import OLD_SLOTS
from teabreak.engine.rounds import Contents, SavedRound, documents_of

Games = Mapping[str, Listing[Any]]


def games_to_migrate(keys: Iterable[str]) -> set[str]:
    return {key.partition("/")[2] for key in keys if key.startswith(OLD_SLOTS)}


def migrate(texts: Mapping[str, str], games: Games) -> dict[str, str | None]:
    """The changes to make. A round of a game that is not among ``games`` moves unscored."""
    changes: dict[str, str | None] = {}
    for key, text in texts.items():
        if key.startswith(OLD_SLOTS):
            try:
                documents = _moved(unwrap(key, text).data, games)
            except NewerDataError:
                continue
            except DataError:
                changes[SET_ASIDE + key] = text
            else:
                changes |= {name: wrap(data) for name, data in documents.items()}
            changes[key] = None
    return changes


def _moved(data: Json, games: Games) -> dict[str, Json]:
    fields = as_object(data, "round")
    record = Record.from_json(fields.get("record"))
    notes = as_object(fields.get("notes", {}), "notes")
    link = as_text(fields.get("link", ""), "link", longest=10**5)
    if "song" in notes and record.game == "leaves":  # which is now part of the deal
        record, notes = replace(record, setup={**record.setup, "song": notes["song"]}), {}

    if record.game in games:
        game = games[record.game].replay(record)
        # A round that its last move has decided gets its result when it is next opened.
        status, deal_id = replace(game.status, outcome=None), game.deal_id
    else:
        status = Status(score=0, is_played=bool(record.inputs))
        deal_id = record.deal_id
    saved = SavedRound(
        game=record.game,
        id=as_text(fields.get("id"), "id"),
        history=((fingerprint(dump_json(data)), 1),),  # the same on every device that moves it
        deal_id=deal_id,
        when=as_int(fields.get("when", 0), "when"),
        day=as_text(record.setup.get("day", ""), "day") if record.game == "same" else "",
        challenge=fingerprint(link) if link else "",
    )
    return documents_of(saved.with_status(status), Contents(record, notes, link))
