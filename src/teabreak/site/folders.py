"""Walk a folder tree of someone's media, passing over what computers leave in it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from teabreak.site.files import MARKER
from teabreak.site.terminal import Terminal

_SYSTEM_FOLDERS = re.compile(r"@eadir|__macosx|[$#]recycle(\.bin)?|.*\.(photoslibrary|lrdata)")


def walk(root: Path, terminal: Terminal) -> Iterator[tuple[Path, list[Path]]]:
    """Each folder with its visible files: the root first, and all in the order of their names."""
    visited = set()
    tree = os.walk(
        root, onerror=lambda error: terminal.skip(error.filename, error), followlinks=True
    )
    for place, folders, files in tree:
        folder = Path(place)
        # A link may lead in a circle, and a site built into the folder holds copies.
        if folder.resolve() in visited or MARKER in files:
            folders.clear()
            continue
        visited.add(folder.resolve())
        folders[:] = [name for name in _visible(folders) if not _is_system_folder(name)]
        yield folder, [folder / name for name in _visible(files)]


def _visible(names: list[str]) -> list[str]:
    return sorted((name for name in names if not name.startswith(".")), key=_natural)


def _natural(name: str) -> list[str]:
    """Puts "2" before "10"."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name.lower())]


def _is_system_folder(name: str) -> bool:
    return bool(_SYSTEM_FOLDERS.fullmatch(name.lower()))
