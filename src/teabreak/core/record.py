"""The game record: all that is needed to play a round again, anywhere."""

from dataclasses import dataclass
from typing import Annotated

from teabreak.core.codec import Stored
from teabreak.core.fields import Json, JsonObject, as_list, as_object, as_text, dump_json, invalid
from teabreak.core.names import fingerprint


@dataclass(frozen=True)
class Record:
    """A round as its setup and the player's inputs. It serves resume, replay, links and tests.

    ``setup`` holds the parameters and the deal itself, since a seed does not outlive its
    generator. Each game's ``Round.replay`` gives both parts their meaning, and checks them.
    """

    game: str
    setup: JsonObject
    inputs: tuple[Json, ...] = ()
    digest: Annotated[str, Stored(omit_empty=True)] = ""  # of where it led, if its rules may change

    def from_the_start(self) -> "Record":
        """The same deal with nothing played yet."""
        return Record(self.game, self.setup)

    @property
    def deal_id(self) -> str:
        """A short name that is the same for any two records of one deal."""
        return fingerprint(dump_json(self.setup))

    def require_game(self, game: str) -> None:
        """Raise ``DataError`` if this is a record of some other game."""
        if self.game != game:
            raise invalid("game")

    def to_json(self) -> JsonObject:
        """The record as plain values for ``json.dumps``."""
        digest = {"digest": self.digest} if self.digest else {}
        return {"game": self.game, "setup": self.setup, "inputs": list(self.inputs), **digest}

    @classmethod
    def from_json(cls, value: Json) -> "Record":
        """Read what ``to_json`` gave. Anything else raises ``DataError``."""
        fields = as_object(value, "record")
        return cls(
            as_text(fields.get("game"), "game"),
            as_object(fields.get("setup"), "setup"),
            tuple(as_list(fields.get("inputs"), "inputs")),
            as_text(fields.get("digest", ""), "digest", 100_000),
        )
