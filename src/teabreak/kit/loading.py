"""Importing an author's file or folder, on a computer or in the page, and finding its game."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from teabreak.kit.game import Game
from teabreak.kit.inputs import move_to_json

PACKAGE = "teabreak_game"  # Only one game is imported at a time.
ID_RULE = "1 to 32 lower-case letters, digits, “-” or “_”, starting with a letter or a digit"
MOST_TICKS_PER_SECOND = 240

_ENDS = (".py", os.sep)  # of a module's name, and a package's
_folders: list[str] = []  # what the last game added to ``sys.path``


class UnusableGameError(Exception):
    """The code runs, but holds no game that the kit can use. The message is one line."""


def is_valid_id(name: object) -> bool:
    return isinstance(name, str) and re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,31}", name) is not None


def load_game(path: Path) -> type[Game]:
    """Raises ``UnusableGameError``, or whatever the author's code raises."""
    _forget_last_game()
    for module in _modules(path):
        games = {
            each
            for each in vars(module).values()
            if isinstance(each, type) and issubclass(each, Game) and each is not Game
        }
        # One that another extends is only a base.
        games -= {base for each in games for base in each.__mro__[1:]}
        if len(games) > 1:
            names = " and ".join(sorted(each.__name__ for each in games))
            raise UnusableGameError(f"it has more than one Game: {names}. Give each its own file.")
        if games:
            require_usable(game := games.pop())
            return game
    raise UnusableGameError("it has no subclass of teabreak.kit.Game.")


def require_usable(game: type[Game]) -> None:
    """Raise ``UnusableGameError`` if a class attribute is missing or of the wrong kind."""

    def require(is_met: bool, attribute: str, rule: str) -> None:
        if not is_met:
            has = f"is {getattr(game, attribute)!r}" if hasattr(game, attribute) else "is missing"
            raise UnusableGameError(f"{game.__name__}.{attribute} {has}. It must be {rule}.")

    def is_named(table: object) -> bool:
        return isinstance(table, Mapping) and all(isinstance(key, str) and key for key in table)

    title, ticks = getattr(game, "title", None), game.ticks_per_second
    require(is_valid_id(getattr(game, "id", None)), "id", ID_RULE)
    require(isinstance(title, str) and bool(title.strip()), "title", "some text")
    require(isinstance(game.help, str), "help", "text")
    require(is_named(game.presets), "presets", "a dict whose keys are names")
    require(is_named(game.keys), "keys", "a dict from the names of keys to moves")
    patterns = game.extra_files
    is_listed = isinstance(patterns, list | tuple) and all(type(each) is str for each in patterns)
    require(is_listed or type(patterns) is str, "extra_files", 'a list such as ["bird*.png"]')
    require(type(game.version) is int, "version", "a whole number")
    is_rate = type(ticks) is int and 0 <= ticks <= MOST_TICKS_PER_SECOND
    require(is_rate, "ticks_per_second", f"a whole number from 0 to {MOST_TICKS_PER_SECOND}")
    require(ticks > 0 or game.tick is Game.tick, "ticks_per_second", "above 0 for tick() to run")
    try:
        move_to_json(tuple(game.keys.values()))
    except TypeError as error:
        raise UnusableGameError(f"in {game.__name__}.keys, {error}.") from error


def likely_modules(folder: Path) -> list[Path]:
    """Where a folder's game may be, likeliest first. Looking runs them, so scripts come last."""

    def rank(file: Path) -> tuple[bool, bool, bool, str]:
        is_likely = file.stem in ("game", folder.name, "main")
        is_script = b"teabreak" not in file.read_bytes()
        return file.stem != "__init__", not is_likely, is_script, file.name

    others = re.compile(r"_(?!_init__$).*|test_.*|conftest|setup")
    files = (file for file in folder.glob("[!.]*.py") if file.is_file())
    return sorted((file for file in files if not others.fullmatch(file.stem)), key=rank)


def folder_of(game: type[Game]) -> Path:
    """Where the game's files are, which is also its working folder."""
    file = Path(getattr(sys.modules.get(game.__module__), "__file__", None) or "game.py").resolve()
    loaded = (Path(folder).resolve() for folder in _folders[:1])
    return next((folder for folder in loaded if file.is_relative_to(folder)), file.parent)


def modules_in(game: type[Game]) -> list[Path]:
    """The author's modules that have been imported, starting with the game's own."""
    names = [game.__module__, *(_own_modules() if game.__module__ in _own_modules() else ())]
    files = (getattr(sys.modules.get(name), "__file__", None) for name in names)
    return list(dict.fromkeys(Path(file) for file in files if file))


def _modules(path: Path) -> Iterator[ModuleType]:
    """Modules can import each other by plain name, as beside a script. Those of a folder can also
    do so relatively, as in a package.
    """
    if path.is_file():
        _folders.append(str(path.parent))
        sys.path.append(str(path.parent))  # last, since anything may lie beside it
        yield _run(PACKAGE, path)
        return
    _folders.extend([str(path), str(path.parent)])
    sys.path[:] = [str(path), *sys.path, str(path.parent)]
    if (path / "__init__.py").is_file():
        yield _run(PACKAGE, path / "__init__.py")
    else:
        sys.modules[PACKAGE] = module_from_spec(ModuleSpec(PACKAGE, None, is_package=True))
        sys.modules[PACKAGE].__path__.append(str(path))
    for file in likely_modules(path):
        if file.stem != "__init__":
            name = f"{PACKAGE}.{file.stem}"
            yield sys.modules.get(name) or _run(name, file)


def _run(name: str, file: Path) -> ModuleType:
    spec = spec_from_file_location(name, file)
    if spec is None or spec.loader is None:
        raise UnusableGameError("a game is a .py file, or a folder of them.")
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _own_modules() -> list[str]:
    """Not those of a virtual environment in the game's folder."""
    names = []
    for name, module in list(sys.modules.items()):
        package, found = name.partition(".")[0], getattr(module, "__dict__", {})
        file = found.get("__file__") or ""
        starts = tuple(f"{folder}{os.sep}{package}{end}" for folder in _folders for end in _ENDS)
        if package == PACKAGE or (package != "teabreak" and file.startswith(starts)):
            names.append(name)
    return names


def _forget_last_game() -> None:
    """Two games may each have a module of the same name."""
    for name in _own_modules():
        del sys.modules[name]
    while _folders:
        sys.path.remove(_folders.pop())
