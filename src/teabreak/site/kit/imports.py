"""Whether the page has the modules and encodings that a game uses."""

import codecs
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from zipfile import ZipFile

from teabreak.kit.loading import UnusableGameError
from teabreak.site.kit.files import Files
from teabreak.site.kit.source import Import, module_of_encoding
from teabreak.site.sources import ASSETS

# Compiled into the runtime, so in no archive. A browser test checks this list.
BUILT_IN = """
    array atexit binascii builtins cmath errno gc itertools marshal math sys time unicodedata zlib
"""
_INCOMPLETE = {"urllib.error"}  # in an archive, but it imports what is not
_ALIASES = ("collections.abc", "os.path")
_TEABREAK = ("teabreak", "teabreak.kit")  # The rest of it is private.


def packages_of(files: Files) -> set[str]:
    """The packages that a game imports. Raises ``UnusableGameError`` if the page lacks one."""

    def refuse(name: str, line: int, text: str) -> UnusableGameError:
        where = f" of {name}" if len(files.sources) > 1 or files.is_folder else ""
        return UnusableGameError(f"line {line}{where} {text}")

    packages = set()
    for name, imported in files.foreign:
        for module in () if imported.may_fail else _modules_in(imported):
            if module not in page_modules():
                raise refuse(name, imported.line, f"imports {module}, {_why_not(module)}")
        packages.add(imported.module.partition(".")[0])
    for name, source in files.sources.items():
        for encoding, line in source.encodings.items():
            with suppress(LookupError, ValueError):
                if module_of_encoding(codecs.lookup(encoding)) not in page_modules():
                    raise refuse(name, line, f"uses {lacks_encoding(encoding)}")
    return packages


def lacks_encoding(name: str) -> str:
    return f"the encoding {name}, which the page does not have. Use UTF-8."


@cache
def page_modules() -> frozenset[str]:
    modules = {*BUILT_IN.split(), *_ALIASES, *_TEABREAK}
    for archive in (*ASSETS.glob("runtime/library-*.zip"), ASSETS / "page_numpy" / "numpy.zip"):
        with ZipFile(archive) as opened:
            stems = (name.partition(".")[0].removesuffix("/__init__") for name in opened.namelist())
            modules |= {stem.replace("/", ".") for stem in stems}
    return frozenset(modules - _INCOMPLETE)


def _modules_in(imported: Import) -> list[str]:
    """``from urllib import request`` imports two."""
    modules, package = [imported.module], imported.module.partition(".")[0]
    for name in (f"{imported.module}.{each}" for each in imported.names):
        with suppress(ImportError, ValueError):
            is_library = package in (*sys.stdlib_module_names, "numpy")
            if is_library and imported.module in page_modules() and find_spec(name):
                modules.append(name)
    return modules


def _why_not(module: str) -> str:
    if module.startswith("teabreak."):
        return "which is private. Import from teabreak.kit."
    return "which the page does not have. It has the kit, most of the standard library, and NumPy."
