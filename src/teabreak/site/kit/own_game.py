"""One version of an author's game, read and ready to go into the site."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from teabreak.core.codec import to_json
from teabreak.core.fields import dump_json
from teabreak.core.text import decode
from teabreak.kit.about import ABOUT_FILE, About, asset_name, folded, is_picture, is_sound
from teabreak.kit.loading import UnusableGameError
from teabreak.shell.catalogue import CatalogueEntry
from teabreak.site.archives import pack
from teabreak.site.files import HASHED_FOLDER, Site
from teabreak.site.kit.files import CSS_URL, named_by_url
from teabreak.site.kit.probe import probe
from teabreak.site.sources import KIT
from teabreak.site.words import TRANSLATED, Words, catalogue_path, read_words

_CATALOGUES = {each: catalogue_path(Path(), each).as_posix() for each in TRANSLATED}
_OLDER_ENCODINGS = {"zh-Hant": "big5", "zh-Hans": "gb18030"}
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
    grave_faults: tuple[str, ...] = ()  # those that do, if it was checked
    left_out: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()  # its ``extra_files``
    stamp: str = ""  # the sizes and times of its files

    @classmethod
    def read(cls, path: Path, *, checks: bool = False) -> "OwnGame":
        """Raises ``UnusableGameError``, ``ImportFailedError`` or ``OSError``."""
        if not path.exists():
            raise UnusableGameError("there is no such file or folder.")
        if not (path.is_dir() or path.suffix == ".py"):
            raise UnusableGameError("a game is a .py file, or a folder of them.")
        with TemporaryDirectory() as stage:
            report = probe(path, Path(stage).resolve(), checks=checks)
            contents = {name: Path(file).read_bytes() for name, file in report.files.items()}
        if not report.id:
            raise ImportFailedError(report.traceback)
        listing = CatalogueEntry(
            report.id, report.title, report.blurb, has_daily=True, is_kit=True, uses=report.uses
        )
        warnings = [*filter(None, [report.traceback]), *report.other_faults]
        folder = path if path.is_dir() else path.parent
        warnings += [
            f"{name} is not used. The translations are {' and '.join(_CATALOGUES.values())}."
            for name in (f"locale/{file.name}" for file in sorted(folder.glob("locale/*.po")))
            if folded(name) not in map(folded, _CATALOGUES.values())
        ]
        return cls(
            listing,
            report.about,
            contents,
            _words_in(contents),
            report.tile,
            tuple(warnings),
            report.grave_faults,
            report.left_out,
            report.patterns,
        )

    def add_to(self, site: Site) -> None:
        """Pictures, sounds and style sheets are files of the site. The rest go in an archive."""
        game, entry = self.listing.id, self.about.entry
        if self.tile and not any(
            name.startswith("tile.") for name in filter(is_picture, self.contents)
        ):
            site.add(asset_name(game, "tile.svg"), self.tile.encode())
        archived = {ABOUT_FILE: dump_json(to_json(self.about)).encode()}
        styles = {}
        for name, content in self.contents.items():
            if is_picture(name) or is_sound(name):
                site.add(asset_name(game, name), content)
            elif name.endswith(".css"):
                styles[name] = decode(content)
            elif not name.endswith(".po"):
                archived[name if entry in self.contents else f"{entry}/{name}"] = content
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
            name = named_by_url(sheet, match[2])
            name = self.about.spellings.get(name, name)
            if name not in self.contents:
                return match[0]
            hashed = site.add(asset_name(self.listing.id, name), self.contents[name])
            return f'url("..{hashed.removeprefix(HASHED_FOLDER)}")'

        return CSS_URL.sub(address, css)


def _words_in(contents: Mapping[str, bytes]) -> dict[str, Words]:
    words, contents = {}, {folded(name): content for name, content in contents.items()}
    for language, name in _CATALOGUES.items():
        try:
            if content := contents.get(folded(name)):
                words[language] = read_words(decode(content, [_OLDER_ENCODINGS[language]]))
        except (ValueError, LookupError) as error:
            raise UnusableGameError(f"{name} is not a gettext catalogue: {error}.") from error
    return words
