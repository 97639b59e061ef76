"""The names that a folder's owner gives its pictures, in a text file or a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from teabreak.core.fields import DataError
from teabreak.core.text import decode
from teabreak.media.photos.deck import LONGEST_PHOTO_NAME, tidy_photo_name
from teabreak.site.photos.albums import Album
from teabreak.site.terminal import Terminal

LARGEST_BYTES = 2_000_000
NAMES_SHOWN = 5

_LIKE_CAPTIONS = re.compile(r"(?![.~]).*\bcaptions?(\b|_).*", re.IGNORECASE)  # not a lock file
_CAPTIONS = re.compile(r"captions(\.(txt|csv|tsv))+", re.IGNORECASE)  # Windows doubles endings
_HEADINGS = ("caption", "captions", "name", "title", "description")  # likeliest first
_COLON = re.compile("[:\N{FULLWIDTH COLON}]")


def read_captions(album: Album, terminal: Terminal) -> dict[Path, str]:
    """A file or a line that cannot be used is reported, and the rest go on."""
    captions: dict[Path, str] = {}
    for file in sorted(set(album.folder.iterdir()).difference(album.pictures)):
        if _LIKE_CAPTIONS.fullmatch(file.name) and file.is_file():
            try:
                known = len(captions)
                _Sheet(file, album, terminal).add_to(captions)
                if len(captions) == known:
                    raise DataError("It gives no picture a new name.")
            except (DataError, OSError) as error:
                terminal.skip(file, error)
    if names := list(captions.values()):  # shown, because an old encoding is only a guess
        more = "…" * (len(names) > NAMES_SHOWN)
        terminal.say(f"Names in {album.folder}: {'; '.join(names[:NAMES_SHOWN])}{more}")
    return captions


class _Sheet:
    """One file of rows of cells, or of lines such as ``nan.jpg: Granny``."""

    def __init__(self, file: Path, album: Album, terminal: Terminal) -> None:
        self._file, self._terminal = file, terminal
        self._lines = io.StringIO(_text_of(file), newline=None).readlines()
        self._pictures = {_comparable(path.name): path for path in album.pictures}
        self._pictures |= {path.name: path for path in album.pictures}
        self._headings: list[str] = []

    def add_to(self, captions: dict[Path, str]) -> None:
        delimiter = max("\t,;", key=self._pictures_found)
        for number, cells in self._rows(delimiter):
            try:
                if found := self._read_row(self._lines[number - 1], cells):
                    path, name = found
                    if name and captions.setdefault(path, _checked(name)) != _checked(name):
                        raise DataError(f"An earlier line names {path.name}.")
            except DataError as error:
                self._terminal.skip(f"line {number} of {self._file}", error)

    def _pictures_found(self, delimiter: str) -> int:
        rows = (cells for _number, cells in self._rows(delimiter) if len(cells) > 1)
        return sum(any(map(self._picture, cells)) for cells in rows)

    def _rows(self, delimiter: str) -> Iterator[tuple[int, list[str]]]:
        """Each row that holds something, by its first line. One that csv refuses has no cells."""
        reader = csv.reader(self._lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        while (number := reader.line_num + 1) <= len(self._lines):
            try:
                if any(cells := [cell.strip() for cell in next(reader)]):
                    yield number, cells
            except csv.Error:
                yield number, []

    def _read_row(self, line: str, cells: list[str]) -> tuple[Path, str] | None:
        for colon in _COLON.finditer(line):  # A file's name may hold a colon too.
            if path := self._picture(line[: colon.start()].strip()):
                return path, line[colon.end() :].strip()
        for place, cell in enumerate(cells):
            if len(cells) > 1 and (path := self._picture(cell)):
                headed = dict(zip(self._headings, cells, strict=False))
                names = [headed[each] for each in _HEADINGS if headed.get(each, cell) != cell]
                name = (names or cells[place + 1 :] or cells[:place])[0]
                if name and not self._headings and re.search(rf",\s*{re.escape(name)}, +\S", line):
                    raise DataError("Put a name that holds a comma in quotation marks.")
                return path, name
        if not cells:
            raise DataError("Its quotation marks do not pair up.")
        headings = [cell.casefold() for cell in cells]
        if self._headings or len(cells) < 2 or not set(headings).intersection(_HEADINGS):
            raise DataError("It does not have the name of a picture in that folder and a caption.")
        self._headings = headings
        return None

    def _picture(self, file_name: str) -> Path | None:
        return self._pictures.get(file_name) or self._pictures.get(_comparable(file_name))


def _text_of(file: Path) -> str:
    if not _CAPTIONS.fullmatch(file.name):
        raise DataError("Captions are read from captions.txt or captions.csv. Save it as one.")
    if file.stat().st_size > LARGEST_BYTES:
        raise DataError(f"It is larger than {LARGEST_BYTES // 10**6} MB.")
    text = decode(file.read_bytes())
    if "\0" in text or text.startswith("{\\rtf"):
        raise DataError("It is not plain text. Save it again as text or CSV, in UTF-8.")
    return text


def _checked(name: str) -> str:
    if len(name) > LONGEST_PHOTO_NAME:
        raise DataError(f"A name may have up to {LONGEST_PHOTO_NAME} characters.")
    if "\ufffd" in name:
        raise DataError("Its name cannot be read. Save the file again as UTF-8.")
    return tidy_photo_name(name)


def _comparable(file_name: str) -> str:
    """Systems differ in the case of names, and in how they store an accent or a space."""
    return unicodedata.normalize("NFKC", file_name).casefold()
