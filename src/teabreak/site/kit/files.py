"""Which of an author's files make up a game. The rule is the same for a file and for a folder."""

import posixpath
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import unquote

from teabreak.kit.about import PICTURE_ENDINGS, folded
from teabreak.kit.loading import UnusableGameError
from teabreak.site.files import MARKER
from teabreak.site.kit.source import Import, Source, read_source

MOST_FILES = 500
MOST_BYTES = 100_000_000
MOST_FOLDERS = 2000  # that are looked into

CSS_URL = re.compile(r"""url\(\s*(["']?)(?!data:|#)(.+?)\1\s*\)""")

BY_CUSTOM = ("locale/zh_han[st].po", "icon.png", *(f"tile{end}" for end in PICTURE_ENDINGS))
_TOOL_FOLDERS = ("__pycache__", "node_modules")
_SIGNS_OF_A_TOOL = (MARKER, "pyvenv.cfg")  # an earlier build, or a virtual environment


class Files:
    """What ``modules`` import and name, what ``patterns`` match, and the styles and translations.

    Raises ``UnusableGameError``. All names are paths within the game's folder.
    """

    def __init__(self, path: Path, modules: Iterable[Path], patterns: Sequence[str] = ()) -> None:
        self.is_folder = path.is_dir()
        self.root = (path if self.is_folder else path.parent).resolve()
        self.taken: dict[str, Path] = {}
        self.spellings: dict[str, str] = {}
        self.sources: dict[str, Source] = {}
        self.foreign: list[tuple[str, Import]] = []  # imports of what is not the author's
        self._listings: dict[str, dict[str, list[str]]] = {}
        self._size = 0
        styles = ["**/*.css"] if self.is_folder else ["style.css", f"{path.stem}.css"]
        for module in modules:
            self._take(module.relative_to(self.root).as_posix())
        for pattern in (*patterns, *styles, *BY_CUSTOM):
            for name in self.matching(pattern):
                self._take(name)
        self._take_what_is_named()

    def matching(self, pattern: str) -> list[str]:
        def below(folder: str, parts: list[str]) -> Iterator[str]:
            first, *rest = parts
            if first == "**":
                yield from below(folder, rest or ["*"])
            for key, names in self._listing(folder).items():
                for name in names if fnmatchcase(key, first) else ():
                    if not (self.root / name).is_dir():
                        yield from [] if rest or first == "**" else [name]
                    elif first != "**":
                        yield from below(name, rest) if rest else ()
                    elif key != "tests" and not (self.root / name).is_symlink():
                        yield from below(name, parts)

        return list(below("", folded(pattern).split("/")))

    def left_out(self) -> list[str]:
        """What lies beside the files that were taken. A folder stands for all that it holds."""
        used = {each.as_posix() for name in self.taken for each in Path(name).parents}
        names = []
        for folder in sorted(used):
            for file in sorted((self.root / folder).iterdir()):
                name = file.relative_to(self.root).as_posix()
                if not (name in self.taken or name in used or file.name == "__pycache__"):
                    note = "" if self._is_inside(file) else " (a link out of the folder)"
                    names.append(name + "/" * file.is_dir() + note)
        return sorted(names, key=lambda name: name.startswith("."))

    def _take(self, name: str) -> None:
        file = self.root / name
        if name in self.taken or not (file.is_file() and self._is_inside(file)):
            return
        self.taken[name] = file
        self._size += file.stat().st_size
        if len(self.taken) > MOST_FILES or self._size > MOST_BYTES:
            raise UnusableGameError(f"it uses over {MOST_FILES} files or {MOST_BYTES // 10**6} MB.")
        if name.endswith(".py"):
            self.sources[name] = read_source(file.read_bytes())
            for imported in self.sources[name].imports:
                if not self._take_module(imported, name):
                    self.foreign.append((name, imported))
        elif name.endswith(".css"):
            for _quote, url in CSS_URL.findall(file.read_text("utf-8", "replace")):
                self._take_named(named_by_url(name, url), "")

    def _take_module(self, imported: Import, importer: str) -> bool:
        """False if it is not the author's."""
        parts = list(filter(None, imported.module.split(".")))
        if imported.level:
            parts[:0] = Path(importer).parts[: -imported.level]
        elif parts[0] in ("teabreak", "numpy"):
            return False
        elif self.is_folder and parts[0] == self.root.name and not self._has_module(parts[0]):
            del parts[0]
        elif not self._has_module(parts[0]):
            return False
        for length in range(1, len(parts) + 1):
            self._take_module_at("/".join(parts[:length]))
        for name in imported.names:
            self._take_module_at("/".join([*parts, name]))
        return True

    def _has_module(self, name: str) -> bool:
        """A plain folder, or whatever lies beside a single file, never hides a standard module."""
        files = (self.root / f"{name}.py", self.root / name / "__init__.py")
        has_file = any(file.is_file() and self._is_inside(file) for file in files)
        if name in sys.stdlib_module_names:
            return has_file and self.is_folder
        return has_file or name in self._listing("").get(folded(name), ())

    def _take_module_at(self, stem: str) -> None:
        self._take(f"{stem}.py")
        self._take(f"{stem}/__init__.py")

    def _take_what_is_named(self) -> None:
        """A path may be written in pieces, as in ``HERE / "data" / "words.txt"``."""
        sources = list(self.sources.values())
        texts = sorted({text for source in sources for text in source.texts if len(text) < 256})
        paths = {text for source in sources for text in source.paths}
        # A plain word, such as a button's, does not name the file "notes".
        files = [text for text in texts if "." in text or "/" in text or text in paths]
        pieces = [text for text in texts if text in paths or text.endswith(("/", "\\"))]
        starts = {"", *map(posixpath.dirname, self.sources)}
        folders = {start: start for start in starts}  # real names, by how they are written
        waiting = sorted(starts)
        for start in waiting:
            for piece in pieces:
                name = self._find(folders[start], piece)
                if name and (self.root / name).is_dir() and name not in folders.values():
                    waiting.append(written := posixpath.join(start, piece))
                    folders[written] = name
            for text in files:
                self._take_named(text, folders[start], start)

    def _take_named(self, text: str, folder: str, written: str = "") -> None:
        if name := self._find(folder, text):
            self._take(name)
            # A folder's name may end with a backslash, to which the file's is added.
            spelt = posixpath.join(written, text).replace("\\/", "\\")
            if name in self.taken and spelt != name and ".." not in spelt.split("/"):
                self.spellings[spelt] = name

    def _find(self, folder: str, text: str) -> str | None:
        """The real name of what a text names, as any system would read it."""
        exact = posixpath.normpath(posixpath.join(folder, text.replace("\\", "/")))
        found = ""
        for part in exact.split("/"):
            if not (names := self._listing(found).get(folded(part))):
                return None
            found = next((each for each in names if posixpath.basename(each) == part), names[0])
        return found

    def _listing(self, folder: str) -> dict[str, list[str]]:
        """What a game may use in a folder, by folded name."""
        if folder not in self._listings:
            if len(self._listings) > MOST_FOLDERS:
                raise UnusableGameError(f"it has over {MOST_FOLDERS} folders. Give it its own.")
            listing = self._listings[folder] = {}
            parent = self.root / folder
            is_a_tools = folder and any((parent / sign).exists() for sign in _SIGNS_OF_A_TOOL)
            for file in sorted(parent.glob("[!.]*")) if not is_a_tools else ():
                if file.name not in _TOOL_FOLDERS and self._is_inside(file):
                    name = posixpath.join(folder, file.name)
                    listing.setdefault(folded(file.name), []).append(name)
        return self._listings[folder]

    def _is_inside(self, file: Path) -> bool:
        """Whether it is no link to what is outside the folder, or hidden in it."""
        if not file.is_symlink() and file.parent == self.root:
            return True
        if not file.exists() or not (target := file.resolve()).is_relative_to(self.root):
            return False
        parts = target.relative_to(self.root).parts
        return target == file or not any(part.startswith(".") for part in parts)


def named_by_url(sheet: str, url: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(sheet), unquote(url)))
