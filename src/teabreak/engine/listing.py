"""A game's modes, as data. The page, the tests and the reading of records all go by this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic

from teabreak.core.fields import as_text, invalid
from teabreak.core.record import Record
from teabreak.engine.game import G


@dataclass(frozen=True)
class Mode(Generic[G]):
    """One way to play a game. Modes may share their rules, or their view."""

    title: str  # marked with ``N_``
    rules: type[G]
    view: str  # as "module:Class", so that the listing imports where there is no browser


@dataclass(frozen=True)
class Listing(Generic[G]):
    """A built-in game's is the ``LISTING`` of ``teabreak.games.<id>.listing``."""

    id: str
    modes: Mapping[str, Mode[G]]  # by ``Game.mode``, in the order in which they are offered
    unnamed: str = ""  # the mode whose rules read a record that names none, if not the first

    def mode_of(self, record: Record) -> str:
        """Raises ``DataError``."""
        name = as_text(record.setup.get("mode", self.unnamed or next(iter(self.modes))), "mode")
        if name not in self.modes:
            raise invalid("mode")
        return name

    def replay(self, record: Record) -> G:
        """The round as a record leaves it, by its mode's rules. Raises ``DataError``."""
        return self.modes[self.mode_of(record)].rules.replay(record)

    @property
    def has_undo(self) -> bool:
        return any(mode.rules.has_undo for mode in self.modes.values())

    @property
    def is_timed(self) -> bool:
        return any(mode.rules.ticks_per_second for mode in self.modes.values())
