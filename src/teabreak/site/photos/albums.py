"""Find the pictures in a folder tree, passing over what cameras and computers leave there."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from teabreak.media.photos.convert_native import is_picture
from teabreak.media.photos.limits import RARE_SUFFIXES, is_raw
from teabreak.site.folders import walk
from teabreak.site.terminal import Terminal

# A file with one of these names is reported if it turns out not to be a picture that we read.
_PICTURE_SUFFIXES = re.compile(
    rf"\.(jpe?g|jpe|jfif|png|gif|webp|avif|hei[cf]|hif|livp|bmp|tiff?|jpf|{'|'.join(RARE_SUFFIXES)})"
)
_THUMBNAIL_SUFFIXES = re.compile(r"\.(thm|thumb)")


@dataclass(frozen=True)
class Album:
    """One folder's own pictures."""

    folder: Path
    pictures: tuple[Path, ...]


def find_albums(root: Path, terminal: Terminal) -> Iterator[Album]:
    """The folder's own pictures first, then each sub-folder's, in the order of their names."""
    for folder, files in walk(root, terminal):
        if pictures := _pictures(files):
            yield Album(folder, pictures)


def _pictures(paths: list[Path]) -> tuple[Path, ...]:
    pictures = [path for path in paths if _is_picture(path)]
    stems = {path.stem for path in pictures}
    # A camera's raw file is a sidecar if its JPEG is beside it, and is reported if not.
    lone_raws = [path for path in paths if is_raw(path.name) and path.stem not in stems]
    return (*pictures, *lone_raws)


def _is_picture(path: Path) -> bool:
    if _has(_THUMBNAIL_SUFFIXES, path) or is_raw(path.name) or path.is_fifo():
        return False
    if _has(_PICTURE_SUFFIXES, path):
        return True
    with suppress(OSError), path.open("rb") as file:
        return is_picture(file.read(16))
    return False


def _has(suffixes: re.Pattern[str], path: Path) -> bool:
    return bool(suffixes.fullmatch(path.suffix.lower()))
