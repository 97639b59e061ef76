"""One version of an author's game, read and ready to go into the site."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import decode_source
from pathlib import Path
from urllib.parse import unquote

from teabreak.core.codec import to_json
from teabreak.core.fields import dump_json
from teabreak.core.text import decode
from teabreak.kit.about import ABOUT_FILE, ALWAYS_USED_SOUNDS, About, asset_name
from teabreak.kit.loading import UnusableGameError
from teabreak.shell.catalogue import CatalogueEntry
from teabreak.site.archives import pack
from teabreak.site.files import HASHED_FOLDER, Site
from teabreak.site.kit.files import files_of, is_picture, is_sound, texts_in
from teabreak.site.kit.imports import imports_of
from teabreak.site.kit.probe import probe
from teabreak.site.sources import ASSETS, KIT
from teabreak.site.words import TRANSLATED, Words, catalogue_path, read_words

_CSS_URL = re.compile(r"""url\(\s*(["']?)(?!data:|#)(.+?)\1\s*\)""")
_CATALOGUES = {each: catalogue_path(Path(), each).as_posix() for each in TRANSLATED}
_OLDER_ENCODINGS = {"zh-Hant": "big5", "zh-Hans": "gb18030"}
_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+", re.ASCII)
_ICON_PICTURES = ("icon.png", "tile.png", "tile.jpg", "tile.webp")


class ImportFailedError(Exception):
    """The author's code raised an exception as it was imported. The message is its traceback."""

    @property
    def summary(self) -> str:
        """The last line, and where it happened."""
        lines = str(self).splitlines()
        places = [line.strip() for line in lines if line.startswith("  File ")]
        return " ".join([lines[-1], *(f"({place})" for place in places[-1:])])


@dataclass(frozen=True)
class OwnGame:
    listing: CatalogueEntry
    about: About
    contents: Mapping[str, bytes] = field(default_factory=dict)  # by name within the game
    words: Mapping[str, Words] = field(default_factory=dict)  # by language
    tile: str = ""  # SVG
    warnings: tuple[str, ...] = ()  # faults that do not stop it from being published
    stamp: str = ""  # the sizes and times of its files

    @classmethod
    def read(cls, path: Path) -> "OwnGame":
        """Raises ``UnusableGameError``, ``ImportFailedError`` or ``OSError``."""
        files = files_of(path)
        contents = {name: file.read_bytes() for name, file in files.items()}
        packages = imports_of(path, files)
        report = probe(path)
        if not report.id:
            raise ImportFailedError(report.traceback)
        contents |= {
            name: _in_utf_8(name, contents[name]) for name in files if name.endswith(".py")
        }
        texts = texts_in(file for name, file in files.items() if name.endswith(".py"))
        built_in = {file.stem for file in ASSETS.glob("sounds/*.wav")}
        sounds = sorted(built_in & {*texts, *ALWAYS_USED_SOUNDS})
        uses = [f"sounds/{name}." for name in sounds] + ["page_numpy/"] * ("numpy" in packages)
        listing = CatalogueEntry(
            report.id, report.title, report.blurb, has_daily=True, is_kit=True, uses=tuple(uses)
        )
        pictures = tuple(filter(is_picture, files))
        about = About(path.name, pictures, (*sounds, *filter(is_sound, files)))
        warnings = [report.traceback] if report.traceback else []
        warnings += [
            f"{name} is not used. The translations are {' and '.join(_CATALOGUES.values())}."
            for name in files
            if name.endswith(".po") and name not in _CATALOGUES.values()
        ]
        return cls(listing, about, contents, _words_in(contents), report.tile, tuple(warnings))

    def add_to(self, site: Site) -> None:
        """Pictures, sounds and style sheets are files of the site. The rest go in an archive."""
        game, entry = self.listing.id, self.about.entry
        if self.tile and not any(name.startswith("tile.") for name in self.about.pictures):
            site.add(asset_name(game, "tile.svg"), self.tile.encode())
        archived = {ABOUT_FILE: dump_json(to_json(self.about)).encode()}
        styles = {}
        for name, content in self.contents.items():
            if is_picture(name) or is_sound(name):
                site.add(asset_name(game, name), content)
            elif name.endswith(".css"):
                styles[name] = decode(content)
            elif not name.endswith(".po"):
                archived[name if name == entry else f"{entry}/{name}"] = content
        site.add(f"kit/{game}.zip", pack(archived))
        sheets = [self._with_addresses(site, name, css) for name, css in styles.items()]
        shared = (KIT / "view" / "style.css").read_text(encoding="utf-8")
        site.add(f"styles/{game}.css", "\n".join([shared, *sheets]).encode())

    def add_words(self, language: str, parts: dict[str, Words]) -> None:
        """Its title and blurb are needed on the menu too."""
        words = parts[self.listing.id] = self.words.get(language, {})
        for text in words.keys() & {self.listing.title, self.listing.blurb}:
            parts["shell"].setdefault(text, words[text])

    def icons(self) -> dict[str, bytes]:
        from teabreak.site.kit.icons import draw_icons  # Pillow is slow to import.

        name = next((name for name in _ICON_PICTURES if name in self.contents), "")
        try:
            return draw_icons(self.listing.id, self.listing.title, self.contents.get(name))
        except OSError as error:
            raise OSError(
                f"{self.about.entry}: {name} is not a picture that can be read."
            ) from error

    def _with_addresses(self, site: Site, sheet: str, css: str) -> str:
        def address(match: re.Match[str]) -> str:
            name = posixpath.normpath(posixpath.join(posixpath.dirname(sheet), unquote(match[2])))
            if name not in self.contents:
                return match[0]
            hashed = site.add(asset_name(self.listing.id, name), self.contents[name])
            return f'url("..{hashed.removeprefix(HASHED_FOLDER)}")'

        return _CSS_URL.sub(address, css)


def _in_utf_8(name: str, source: bytes) -> bytes:
    """A module as Python reads it here, for the page, whose Python has few other encodings."""
    try:
        return _DECLARED_ENCODING.sub(r"\1utf-8", decode_source(source)).encode()
    except (SyntaxError, UnicodeError) as error:
        raise UnusableGameError(f"{name} is not in UTF-8 or an encoding that it names.") from error


def _words_in(contents: Mapping[str, bytes]) -> dict[str, Words]:
    words = {}
    for language, name in _CATALOGUES.items():
        try:
            if name in contents:
                words[language] = read_words(decode(contents[name], [_OLDER_ENCODINGS[language]]))
        except (ValueError, LookupError) as error:
            raise UnusableGameError(f"{name} is not a gettext catalogue: {error}.") from error
    return words
