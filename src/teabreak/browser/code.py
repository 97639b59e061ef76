"""Archives of Python that arrive after start-up, in the page or in its worker."""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import BinaryIO, cast

import js

from teabreak.browser.blobs import open_in_worker
from teabreak.core.fields import dump_json, parse_json

LIBRARY = "runtime/library-rest.zip"
MEDIA = "code/media.zip"
KIT = "code/kit.zip"
QR = "page_qr/segno.zip"
NUMPY = "page_numpy/numpy.zip"


def of_game(game: str) -> str:
    return f"code/{game}.zip"


def of_kit_game(game: str) -> str:
    return f"kit/{game}.zip"


def folder_of_kit_game(game: str) -> str:
    return f"/kit/{game}/"


def mount(name: str, contents: js.ArrayBuffer) -> None:
    """``LIBRARY`` must come first, since it has ``zipfile``."""
    path = f"/{name}"
    folder, _slash, file_name = path.rpartition("/")
    os.makedirs(folder, exist_ok=True)
    with open(path, "wb") as file:
        contents.to_file(file)
    if name == NUMPY:
        # Extension modules cannot be imported from inside a zip.
        _unpack(path, folder)
        sys.path.append(folder)
    elif name.startswith("kit/"):
        # As files, so that a game can open its data, and a traceback can quote its lines.
        _unpack(path, folder_of_kit_game(file_name.removesuffix(".zip")))
    elif name in (MEDIA, KIT):
        import_module("teabreak").__path__.append(f"{path}/teabreak")
    elif name.startswith("code/"):
        import_module("teabreak.games").__path__.append(f"{path}/teabreak/games")
    else:
        sys.path.append(path)


def _unpack(path: str, folder: str) -> None:
    from zipfile import ZipFile  # slow to import, and most games never need it

    with ZipFile(path) as archive:
        archive.extractall(folder)
    os.remove(path)


def run(
    task: str, request: str, given: "js.ArrayBuffer | js.Blob | None", post: Callable[[str], None]
) -> str:
    """Run a task inside the worker. ``worker.Worker`` is the other end."""
    module, function = task.split(":")
    data: bytes | BinaryIO = b""
    if hasattr(given, "size"):  # A JavaScript class is no type that ``isinstance`` takes.
        data = open_in_worker(cast("js.Blob", given))
    elif given is not None:
        data = given.to_bytes()
    perform = getattr(import_module(module), function)
    return dump_json(perform(parse_json(request), data, lambda progress: post(dump_json(progress))))
