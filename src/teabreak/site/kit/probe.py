"""Imports a game in a process of its own, so that no mistake in it can stop the server.

The game is imported once to learn which files it has. It is then run from a copy of those alone,
with the page's working folder and encodings, so what works here works there.
"""

import codecs
import encodings
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass, field, replace
from importlib.util import decode_source
from pathlib import Path

from teabreak.core.codec import from_json, to_json
from teabreak.core.tracebacks import authors_traceback
from teabreak.kit.about import ALWAYS_USED_SOUNDS, About, add_spellings, is_picture, is_sound
from teabreak.kit.checking import CLOCKS, Checker, watching
from teabreak.kit.game import Game
from teabreak.kit.loading import PACKAGE, UnusableGameError, likely_modules, load_game
from teabreak.kit.mistakes import Fault, place_of
from teabreak.site.kit.files import BY_CUSTOM, Files
from teabreak.site.kit.imports import lacks_encoding, packages_of, page_modules
from teabreak.site.kit.source import module_of_encoding
from teabreak.site.kit.tile import draw_tile
from teabreak.site.sources import ASSETS

PATIENCE_SECONDS = 15
CHECK_SECONDS = 5

# A style sheet may name these.
_OTHER_PHOTOS = (".avif", ".heic", ".heif", ".jfif", ".jpe", ".tif", ".tiff")
_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+", re.ASCII)


@dataclass(frozen=True)
class Report:
    id: str = ""  # empty if the game could not be imported
    title: str = ""
    blurb: str = ""
    tile: str = ""  # SVG
    about: About = field(default_factory=lambda: About(""))
    uses: tuple[str, ...] = ()  # as in the catalogue
    patterns: tuple[str, ...] = ()  # its ``extra_files``
    files: Mapping[str, str] = field(default_factory=dict)  # where each was put, to be published
    left_out: tuple[str, ...] = ()
    grave_faults: tuple[str, ...] = ()  # a line each
    other_faults: tuple[str, ...] = ()
    refusal: str = ""  # one line
    traceback: str = ""


def probe(path: Path, stage: Path, *, checks: bool) -> Report:
    """Raises ``UnusableGameError``. An exception in the author's code is in the report.

    The files to publish are written in ``stage``, an empty folder.
    """
    # -B leaves no bytecode in the author's folder, and -P keeps the working folder off the path.
    command = [sys.executable, "-B", "-P", "-X", "utf8", "-m", __name__, str(path), str(stage)]
    patience = PATIENCE_SECONDS * (1 + checks)
    try:
        done = subprocess.run(
            command + ["--check"] * checks,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=patience,
            env=os.environ | {"PYTHONHASHSEED": "0"},
        )
    except subprocess.TimeoutExpired:
        message = f"it was still running after {patience} seconds. Does a loop never end?"
        raise UnusableGameError(message) from None
    if done.returncode or not done.stdout:
        raise UnusableGameError(f"Python stopped with status {done.returncode} as it ran it.")
    report = from_json(Report, json.loads(done.stdout.splitlines()[-1]))
    if report.refusal:
        raise UnusableGameError(report.refusal)
    return report


def _examine(path: Path, stage: Path, *, checks: bool) -> Report:
    report, entry = Report(), path
    try:
        game = _first_import(path, stage / "first")
        patterns = (game.extra_files,) if isinstance(game.extra_files, str) else game.extra_files
        files = Files(path, _modules_of(game, path), patterns)
        report = Report(patterns=tuple(patterns), left_out=tuple(files.left_out()))
        about, uses = _about(path, files)
        report = replace(report, about=about, uses=uses, files=_stage(path, files, stage))
        _keep_to_the_pages_encodings()
        os.chdir(_folder_of(entry := stage / "code" / path.name))
        twin = load_game(entry) if checks else None
        with watching(CLOCKS) as faults:
            game = load_game(entry)
        report = replace(report, id=game.id, title=game.title, blurb=_blurb(game))
        if checks:
            end = time.monotonic() + CHECK_SECONDS
            known = {*about.pictures, *about.sounds}
            checker = Checker(game, known.__contains__, twin, lambda: time.monotonic() < end)
            report = _with_faults(report, [*faults, *checker.faults(), *_unpublished(files)], entry)
        return replace(report, tile=draw_tile(game, stage / "media"))
    except UnusableGameError as error:
        return Report(refusal=str(error))
    except (Exception, SystemExit) as error:
        copy = stage / "first" / "code" / path.name
        entry = copy if entry is path and copy.exists() else entry
        start = f"{entry.parent}{os.sep}"
        traceback = authors_traceback(error, f"{_folder_of(entry)}{os.sep}", start)
        return replace(report, traceback=_with_advice(traceback, error, report).replace(start, ""))


def _folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def _first_import(path: Path, stage: Path) -> type[Game]:
    os.chdir(_folder_of(path))
    try:
        return load_game(path)
    except (ImportError, FileNotFoundError) as error:
        files = Files(path, likely_modules(path) if path.is_dir() else [path])
        if isinstance(error, ImportError):
            packages_of(files)  # It says more, if the page lacks the module too.
        if not files.spellings:
            raise
    _stage(path, files, stage)  # A name may be spelt for another system.
    os.chdir(_folder_of(copy := stage / "code" / path.name))
    return load_game(copy)


def _modules_of(game: type[Game], path: Path) -> list[Path]:
    """The module in which the game was found, and its package's."""
    if path.is_file():
        return [path]
    for file in likely_modules(path):
        module = sys.modules.get(f"{PACKAGE}.{file.stem}".removesuffix(".__init__"))
        if any(each is game for each in getattr(module, "__dict__", {}).values()):
            if not file.resolve().is_relative_to(path):
                raise UnusableGameError(f"{file.name} is a link out of the folder. Copy it in.")
            return [file, path / "__init__.py"]
    return likely_modules(path)


def _about(path: Path, files: Files) -> tuple[About, tuple[str, ...]]:
    texts = {text for source in files.sources.values() for text in source.texts}
    built_in = {file.stem for file in ASSETS.glob("sounds/*.wav")}
    sounds = sorted(built_in & {*texts, *ALWAYS_USED_SOUNDS})
    uses = [f"sounds/{name}." for name in sounds]
    uses += ["page_numpy/"] * ("numpy" in packages_of(files))
    names = [*sorted(files.taken), *files.spellings]
    pictures, own_sounds = filter(is_picture, names), filter(is_sound, names)
    about = About(path.name, tuple(pictures), (*sounds, *own_sounds), spellings=files.spellings)
    return about, tuple(uses)


def _stage(path: Path, files: Files, stage: Path) -> dict[str, str]:
    """As in the page, the code cannot open the pictures and sounds."""
    code = stage / "code" / path.name if path.is_dir() else stage / "code"
    places = {}
    for name, file in sorted(files.taken.items()):
        place = (stage / "media" if is_picture(name) or is_sound(name) else code) / name
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_bytes(_as_published(name, file.read_bytes()))
        places[name] = str(place)
    for folder in (code, stage / "media"):
        add_spellings(folder, files.spellings)
    return places


def _as_published(name: str, content: bytes) -> bytes:
    if name.endswith(".py"):
        try:
            return _DECLARED_ENCODING.sub(r"\1utf-8", decode_source(content)).encode()
        except (SyntaxError, UnicodeError) as error:
            message = f"{name} is not in UTF-8 or an encoding that it names."
            raise UnusableGameError(message) from error
    if is_picture(name) or name.lower().endswith(_OTHER_PHOTOS):
        from teabreak.site.kit.pictures import without_metadata  # slow to import

        try:
            return without_metadata(name, content)
        except ValueError as error:
            raise UnusableGameError(str(error)) from error
    return content


def _keep_to_the_pages_encodings() -> None:
    def search(name: str) -> codecs.CodecInfo | None:
        codec = encodings.search_function(name)
        if codec and module_of_encoding(codec) not in page_modules():
            raise LookupError(f"it uses {lacks_encoding(name)}")
        return codec

    page_modules()  # Reading the archives needs an encoding.
    codecs.unregister(encodings.search_function)
    codecs.register(search)


def _unpublished(files: Files) -> Iterator[Fault]:
    """Random play may never reach the line that works out a file's name."""
    by_custom = {name for pattern in BY_CUSTOM for name in files.matching(pattern)}
    for name, source in files.sources.items():
        for pattern, line in source.templates.items():
            is_a_files = "*" in pattern and re.search(r"\.\w{2,4}$", pattern)
            matches = sorted({*files.matching(pattern)} - by_custom) if is_a_files else []
            if matches and files.taken.keys().isdisjoint(matches):
                text = f"works out a name such as {matches[0]}, which is not published."
                text += f' Add a pattern such as "{pattern}" to extra_files.'
                yield Fault(text, place_of(name, line), is_grave=True)


def _with_faults(report: Report, faults: list[Fault], entry: Path) -> Report:
    """One for each line at most, since a wrong colour that is worked out may take many values."""
    lines: dict[tuple[bool, str], str] = {}
    for fault in faults:
        text = _with_advice(fault.told(report.title), fault.cause, report)
        text = text.replace(f"{entry.parent}{os.sep}", "")
        lines.setdefault((fault.is_grave, fault.place + fault.text[:12]), text)
    return replace(
        report,
        grave_faults=tuple(text for (is_grave, _), text in lines.items() if is_grave),
        other_faults=tuple(text for (is_grave, _), text in lines.items() if not is_grave),
    )


def _with_advice(text: str, error: BaseException | None, report: Report) -> str:
    if report.files and isinstance(error, FileNotFoundError | ModuleNotFoundError):
        return f"{text}. A game has only the files that its source or extra_files names."
    return text


def _blurb(game: type[Game]) -> str:
    """The first sentence of the class's docstring, or else of its module's, or of its help."""
    module = sys.modules.get(game.__module__)
    text = " ".join((game.__doc__ or (module and module.__doc__) or game.help).split())
    return re.split(r"(?<=[.!?]) ", text)[0]


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        examined = _examine(Path(sys.argv[1]), Path(sys.argv[2]), checks="--check" in sys.argv)
    print(f"\n{json.dumps(to_json(examined))}")
