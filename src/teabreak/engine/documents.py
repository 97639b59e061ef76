"""The envelope around every stored document, and the keys of the engine's own."""

from typing import NamedTuple

from teabreak.core.fields import Json, as_int, as_object, dump_json, parse_json
from teabreak.engine.migration.documents import MIGRATIONS

FORMAT = 3

# Each of these is followed by the game, a slash and a name.
ROUNDS = "rounds/"
RECORDS = "records/"  # These are large, so they are read on need and not at the start.
RESULTS = "result/"
HELPED = "helped/"

SET_ASIDE = "damaged/"  # then the key that the document had


class NewerDataError(Exception):
    """A later Teabreak wrote this, so it must be neither read nor replaced."""


class Document(NamedTuple):
    data: Json
    edited: int  # Unix time in milliseconds, or 0 if it is not known


def wrap(data: Json, edited: int = 0) -> str:
    return dump_json({"format": FORMAT, "edited": edited, "data": data})


def is_from_shared_store(text: str) -> bool:
    """Whether a release wrote it in which all the sites of a host had one store."""
    return text.startswith(('{"format":1,', '{"format":2,'))


def unwrap(key: str, text: str) -> Document:
    """A document in today's format. Raises ``DataError`` if it is damaged."""
    envelope = as_object(parse_json(text), "document")
    written_in = as_int(envelope.get("format"), "format", low=1)
    if written_in > FORMAT:
        raise NewerDataError(key)
    data = envelope.get("data")
    for version in range(written_in, FORMAT):
        data = MIGRATIONS[version](key, data)
    return Document(data, as_int(envelope.get("edited", 0), "edited"))
