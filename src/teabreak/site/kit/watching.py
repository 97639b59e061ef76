"""The games that ``--game`` names, read again whenever one of their files changes."""

import re
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from teabreak.core.fields import DataError
from teabreak.kit.about import About
from teabreak.kit.loading import UnusableGameError, is_valid_id
from teabreak.shell.catalogue import GAMES, RESERVED_IDS, CatalogueEntry
from teabreak.site.files import digest
from teabreak.site.kit.files import files_of
from teabreak.site.kit.own_game import ImportFailedError, OwnGame
from teabreak.site.terminal import cause_of, printable

RECHECK_MILLISECONDS = 5000  # for an edit that the system does not report, as on a network drive

_WRITTEN_ID = re.compile(rb"""^\s+id\b[^=\n]*=\s*["']([\w-]+)["']""", re.MULTILINE)


class OwnGames:
    """At first, a game that cannot be used raises ``DataError``, as does one whose import fails
    if it ``must_import``. Otherwise any fault is told to ``say`` and shown in place of the game.
    """

    def __init__(
        self, paths: Sequence[Path], say: Callable[[str], object], *, must_import: bool = False
    ) -> None:
        self._must_import = must_import
        self._paths = list(dict.fromkeys(paths))  # as typed, for messages
        self._say = say
        self._games: dict[Path, OwnGame] = {}
        self._lock = threading.Lock()
        self.latest: list[OwnGame] = []  # as last read
        self.now()

    def now(self) -> list[OwnGame]:
        with self._lock:
            for path in self._paths:
                stamp = _stamp(path)  # first, so that an edit during the reading is not missed
                if path not in self._games or self._games[path].stamp != stamp:
                    self._games[path] = replace(self._read(path), stamp=stamp)
            self.latest = list(self._games.values())
            return self.latest

    def watch(self) -> None:
        """Keep ``latest`` up to date, until Ctrl-C."""
        from watchfiles import watch

        while True:
            folders = self._folders()
            # Not recursive, because a game of one file may lie in a home folder.
            for _changes in watch(
                *folders, recursive=False, rust_timeout=RECHECK_MILLISECONDS, yield_on_timeout=True
            ):
                self.now()
                if self._folders() != folders:
                    break

    def _folders(self) -> set[Path]:
        folders = {path if path.is_dir() else path.parent for path in self._paths}
        for path in self._paths:
            with suppress(UnusableGameError, OSError):
                folders |= {file.parent for file in files_of(path).values()}
        return set(filter(Path.is_dir, folders)) or {Path()}

    def _read(self, path: Path) -> OwnGame:
        try:
            game = OwnGame.read(path.resolve())
            if owner := self._owner_of(game.listing.id, path):
                raise UnusableGameError(f"the id {game.listing.id!r} is taken by {owner}.")
        except ImportFailedError as error:
            problem = str(error)
            if self._must_import:
                raise DataError(printable(f"{path}: {error.summary}")) from error
        except (UnusableGameError, OSError) as error:
            problem = printable(f"{path}: {cause_of(error)}")
            if path not in self._games:
                raise DataError(problem) from error
        else:
            for warning in game.warnings:
                self._say(warning)
            return game
        self._say(problem)
        listing = self._games[path].listing if path in self._games else self._guess_listing(path)
        return OwnGame(listing, About(path.resolve().name, problem=problem))

    def _owner_of(self, game_id: str, path: Path) -> str | None:
        owners = dict.fromkeys(RESERVED_IDS, "a part of Teabreak")
        owners |= {game.id: game.title for game in GAMES}
        owners |= {game.listing.id: str(each) for each, game in self._games.items() if each != path}
        return owners.get(game_id)

    def _guess_listing(self, path: Path) -> CatalogueEntry:
        """A game that has never run still needs an address at which to show why."""
        sources = b"\n".join(
            file.read_bytes() for name, file in files_of(path).items() if name.endswith(".py")
        )
        name = path.resolve().stem
        guesses = [
            *map(bytes.decode, _WRITTEN_ID.findall(sources)),
            name,
            f"game-{digest(bytes(path))}",
        ]
        free = next(
            each for each in guesses if is_valid_id(each) and not self._owner_of(each, path)
        )
        return CatalogueEntry(free, printable(name), "", is_kit=True, uses=())


def _stamp(path: Path) -> str:
    with suppress(UnusableGameError, OSError):
        statuses = {name: file.stat() for name, file in files_of(path).items()}
        return ascii({name: (each.st_mtime_ns, each.st_size) for name, each in statuses.items()})
    return "unreadable"
