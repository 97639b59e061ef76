"""Write the site to a folder, replacing an earlier build and nothing else."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from teabreak.media.photos.gift_site import MOST_FILES_AT_HOSTS
from teabreak.site.files import INDEX, MARKER, Content, Site, digest, is_hashed, size

MARKER_TITLE = "The next `teabreak build` into this folder replaces these files, and no others:"

LARGEST_AT_CLOUDFLARE = 25 * 2**20  # bytes


class PublishError(OSError):
    """The folder cannot take a build. The message says why."""


def check_destination(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise PublishError(f"{folder} is a file. Name a new or empty folder for the site.")
    if folder.is_dir() and _earlier_build(folder) is None and not _is_empty(folder):
        raise PublishError(
            f"{folder} is not empty and is not an earlier Teabreak build, so it was left alone. "
            "Name a new or empty folder."
        )


def publish(site: Site, folder: Path) -> int:
    """Write every file, and return their size in bytes. The owner's own additions are kept."""
    check_destination(folder)
    earlier = _earlier_build(folder) or set()
    folder.mkdir(parents=True, exist_ok=True)
    # The list goes first, so that an interrupted build can be run again. The page goes last, so
    # that the earlier site works until the new one is whole.
    _mark(folder, earlier | site.files.keys())
    for address in sorted(site.files, key=lambda name: (name == INDEX, not is_hashed(name))):
        _write(folder / address, site.files[address])
    for address in earlier - site.files.keys():
        _remove(folder, address)
    _mark(folder, site.files)
    return sum((folder / address).stat().st_size for address in site.files)


def host_warnings(site: Site) -> list[str]:
    """A sentence for each well-known host's limit that the site is over."""
    warnings = []
    if large := [name for name, each in site.files.items() if size(each) > LARGEST_AT_CLOUDFLARE]:
        others = f" and {len(large) - 1} more" if large[1:] else ""
        warnings.append(f"Cloudflare Pages refuses files over 25 MiB: {large[0]}{others}.")
    if len(site.files) > MOST_FILES_AT_HOSTS:
        warnings.append(
            f"Cloudflare's upload page and itch.io take only {MOST_FILES_AT_HOSTS:,} files."
        )
    return warnings


def _is_empty(folder: Path) -> bool:
    """Merely looking at a folder in the Finder leaves a file in it."""
    return all(path.name == ".DS_Store" for path in folder.iterdir())


def _earlier_build(folder: Path) -> set[str] | None:
    with suppress(FileNotFoundError, IsADirectoryError, ValueError):
        title, *addresses = (folder / MARKER).read_text("utf-8").splitlines()
        if title == MARKER_TITLE:
            return set(addresses)
    return None


def _mark(folder: Path, addresses: Iterable[str]) -> None:
    _write(folder / MARKER, "\n".join([MARKER_TITLE, *sorted(addresses), ""]).encode())


def _write(path: Path, content: Content) -> None:
    """Replace a file whole or not at all. If it is a link, what it points at is left alone."""
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() and not path.is_symlink() and digest(path) == digest(content):
            return
        draft.unlink(missing_ok=True)
        if isinstance(content, bytes):
            draft.write_bytes(content)
        else:
            shutil.copyfile(content, draft)
        draft.replace(path)
    except OSError as error:
        if isinstance(content, Path) and not os.access(content, os.R_OK):
            raise  # It names the source, rightly. For a failed write, copyfile would do so too.
        raise PublishError(
            f"{path} could not be written: {error.strerror}. Any earlier site there still works."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _remove(folder: Path, address: str) -> None:
    folder = folder.resolve()
    path = (folder / address).resolve()
    if not (path.is_relative_to(folder) and path.is_file()):
        return
    path.unlink()
    for parent in path.parents:
        if parent == folder or any(parent.iterdir()):
            break
        parent.rmdir()
