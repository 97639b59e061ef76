"""What the command tells the page about a game, in the archive of its code."""

import posixpath
import re
import shutil
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

ABOUT_FILE = ".about.json"  # No hidden file of the author's is published.
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
SOUND_ENDINGS = (".wav", ".mp3", ".m4a", ".ogg", ".flac")
ALWAYS_USED_SOUNDS = ("tap", "select", "undo", "win", "lose")


@dataclass(frozen=True)
class About:
    entry: str  # the name of its file or folder
    pictures: tuple[str, ...] = ()
    sounds: tuple[str, ...] = ()  # its files, and the built-in sounds that it uses
    problem: str = ""  # why it cannot run, while it is being edited
    # A file's real name, by each other way that the source writes it, such as ".\Cup.png".
    spellings: Mapping[str, str] = field(default_factory=dict)


def asset_name(game: str, file: str) -> str:
    """The site's name for a file of a game. It needs no escaping in an address."""
    plain = re.sub(r"[^A-Za-z0-9_./-]", lambda odd: f"~{ord(odd[0]):x}~", file)
    return f"games/{game}/{plain}"


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_ENDINGS)


def is_sound(name: str) -> bool:
    return name.lower().endswith(SOUND_ENDINGS)


def folded(name: str) -> str:
    """The same for any two paths that Windows or macOS would take for one file."""
    return unicodedata.normalize("NFC", posixpath.normpath(name.replace("\\", "/"))).lower()


def add_spellings(folder: Path, spellings: Mapping[str, str]) -> None:
    """Let the game open its data by the names that it uses."""
    for spelt, name in spellings.items():
        if (folder / name).is_file() and not (folder / spelt).exists():
            (folder / spelt).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folder / name, folder / spelt)
