"""The gettext catalogues, as the JSON that the page reads."""

import io
import re
from functools import lru_cache
from html import unescape
from pathlib import Path

from babel.messages.pofile import PoFileError, read_po

from teabreak.core.fields import DataError
from teabreak.core.translation import LANGUAGES
from teabreak.site.sources import GAMES, KIT, MEDIA, PACKAGE

TRANSLATED = [language for language in LANGUAGES if language != "en"]

Words = dict[str, str]

# Babel drops the first and last character of a string without checking that they are quotes.
_SOUND_LINE = re.compile(r'|#.*|(msg\S+ +)?"([^"\\]|\\.)*"')


def catalogue_path(folder: Path, language: str) -> Path:
    """The catalogue of a folder, such as a game's."""
    return folder / "locale" / f"{language.replace('-', '_')}.po"


def words_by_part(language: str) -> dict[str, Words]:
    """The shell's words and each game's, kept apart so that games cannot clash."""
    main = catalogue_path(PACKAGE, language)
    parts: dict[str, Words] = {"shell": {}}
    # Media's words go with the shell's, since an import goes on behind any screen.
    folders = (KIT, MEDIA, PACKAGE / "shell")
    for path in sorted(path for folder in folders for path in folder.rglob(main.name)):
        parts["shell"].update(read_words(path.read_text("utf-8")))
    parts["shell"].update(read_words(main.read_text("utf-8")))
    for path in sorted(GAMES.rglob(main.name)):
        parts.setdefault(path.relative_to(GAMES).parts[0], {}).update(
            read_words(path.read_text("utf-8"))
        )
    return parts


def texts_in(html: str) -> list[str]:
    """The text of each element marked ``data-text``, which is translated before Python runs."""
    return [unescape(text) for text in re.findall(r"\sdata-text>([^<]+)<", html)]


@lru_cache(maxsize=64)
def read_words(catalogue: str) -> Words:
    """Raises ``DataError``, which names the line."""
    lines = [line.strip() for line in io.StringIO(catalogue, newline=None)]
    for number, line in enumerate(lines, start=1):
        if "\ufffd" in line:
            raise DataError(f"line {number} is not in UTF-8")
        if not _SOUND_LINE.fullmatch(line):
            raise DataError(f"line {number} is not a keyword and a text between two quotes")
    try:
        messages = read_po(lines, abort_invalid=True)
    except PoFileError as error:
        raise DataError(f"line {error.lineno + 1} is out of place") from error
    return {
        _first(message.id): _first(message.string)
        for message in messages
        if message.id and message.string and _first(message.string)
    }


def _first(forms: str | tuple[str, ...] | list[str]) -> str:
    return forms if isinstance(forms, str) else forms[0]
