"""The games that ``--game`` names, read again whenever one of their files changes."""

import re
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from teabreak.core.fields import DataError
from teabreak.kit.about import About
from teabreak.kit.loading import UnusableGameError, is_valid_id, likely_modules
from teabreak.shell.catalogue import GAMES, RESERVED_IDS, CatalogueEntry
from teabreak.site.files import digest
from teabreak.site.kit.files import Files
from teabreak.site.kit.own_game import ImportFailedError, OwnGame
from teabreak.site.terminal import cause_of, printable

RECHECK_MILLISECONDS = 5000  # for an edit that the system does not report, as on a network drive
CHECK_DELAY_SECONDS = 2  # after an edit, so that the page has the processor first

_WRITTEN_ID = re.compile(rb"""^\s+id\b[^=\n]*=\s*["']([\w-]+)["']""", re.MULTILINE)


class OwnGames:
    """At first, a game that cannot be used raises ``DataError``, as does one that fails to
    import or has a grave fault, if it is ``for_build``. Otherwise any fault is told to ``say``, and
    one that stops the game is shown in its place.
    """

    def __init__(
        self, paths: Sequence[Path], say: Callable[[str], object], *, for_build: bool = False
    ) -> None:
        self._for_build = for_build
        self._paths = list(dict.fromkeys(paths))  # as typed, for messages
        self._say = say
        self._games: dict[Path, OwnGame] = {}
        self._lock = threading.Lock()
        self.latest: list[OwnGame] = []  # as last read
        self.now()

    def now(self) -> list[OwnGame]:
        with self._lock:
            for path in self._paths:
                last = self._games.get(path)
                patterns = last.patterns if last else ()
                stamp = _stamp(path, patterns)  # first, so that an edit meanwhile is not missed
                if last is None or last.stamp != stamp:
                    game = self._read(path)
                    stamp = stamp if game.patterns == patterns else _stamp(path, game.patterns)
                    self._games[path] = replace(game, stamp=stamp)
                    self._tell_of_change(last, game)
            self.latest = list(self._games.values())
            return self.latest

    def watch(self) -> None:
        """Keep ``latest`` up to date, and check each version, until Ctrl-C."""
        from watchfiles import watch

        threading.Thread(target=self._keep_checking, daemon=True).start()
        while True:
            folders = self._folders()
            # Not recursive, because a game of one file may lie in a home folder.
            for _changes in watch(
                *folders, recursive=False, rust_timeout=RECHECK_MILLISECONDS, yield_on_timeout=True
            ):
                self.now()
                if self._folders() != folders:
                    break

    def _keep_checking(self) -> None:
        checked: dict[Path, str] = {}
        while True:
            before = dict(self._games)
            time.sleep(CHECK_DELAY_SECONDS)
            for path, game in before.items():
                if self._games[path] is game and checked.get(path) != game.stamp:
                    checked[path] = game.stamp
                    for line in [] if game.about.problem else self._faults(path, game):
                        if self._games[path] is game:
                            self._say(line)

    def _faults(self, path: Path, game: OwnGame) -> list[str]:
        try:
            found = OwnGame.read(path.resolve(), checks=True)
        except (ImportFailedError, UnusableGameError, OSError) as error:
            return [f"{path} could not be checked: {cause_of(error)}"]
        grave = [f"This will stop a build: {fault}" for fault in found.grave_faults]
        return grave + [each for each in found.warnings if each not in game.warnings]

    def _tell_of_change(self, last: OwnGame | None, game: OwnGame) -> None:
        if last and last.contents and (added := game.contents.keys() - last.contents.keys()):
            self._say(f"{game.listing.title} now also has {', '.join(sorted(added))}.")

    def _folders(self) -> set[Path]:
        folders = {path if path.is_dir() else path.parent for path in self._paths}
        for path, game in self._games.items():
            folders |= {file.parent for file in _files_of(path, game.patterns).values()}
        return set(filter(Path.is_dir, folders)) or {Path()}

    def _read(self, path: Path) -> OwnGame:
        try:
            game = OwnGame.read(path.resolve(), checks=self._for_build)
            if owner := self._owner_of(game.listing.id, path):
                raise UnusableGameError(f"the id {game.listing.id!r} is taken by {owner}.")
        except ImportFailedError as error:
            problem = str(error)
            if self._for_build:
                raise DataError(printable(f"{path}: {error.summary}")) from error
        except (UnusableGameError, OSError) as error:
            problem = printable(f"{path}: {cause_of(error)}")
            if path not in self._games:
                raise DataError(problem) from error
        else:
            if game.grave_faults:
                raise DataError(printable(f"{path}: {game.grave_faults[0]}"))
            for warning in game.warnings:
                self._say(warning)
            return game
        self._say(problem)
        last, about = self._games.get(path), About(path.resolve().name, problem=problem)
        if last is None:
            return OwnGame(self._guess_listing(path), about)
        return OwnGame(last.listing, about, patterns=last.patterns)

    def _owner_of(self, game_id: str, path: Path) -> str | None:
        owners = dict.fromkeys(RESERVED_IDS, "a part of Teabreak")
        owners |= {game.id: game.title for game in GAMES}
        owners |= {game.listing.id: str(each) for each, game in self._games.items() if each != path}
        return owners.get(game_id)

    def _guess_listing(self, path: Path) -> CatalogueEntry:
        """A game that has never run still needs an address at which to show why."""
        sources = b"\n".join(
            file.read_bytes() for name, file in _files_of(path).items() if name.endswith(".py")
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


def _files_of(path: Path, patterns: Sequence[str] = ()) -> dict[str, Path]:
    """All that may be the game's, going by its source."""
    path = path.resolve()
    with suppress(UnusableGameError, OSError):
        return Files(path, likely_modules(path) if path.is_dir() else [path], patterns).taken
    return {}


def _stamp(path: Path, patterns: Sequence[str]) -> str:
    with suppress(OSError):
        statuses = {name: file.stat() for name, file in _files_of(path, patterns).items()}
        return ascii({name: (each.st_mtime_ns, each.st_size) for name, each in statuses.items()})
    return "unreadable"
