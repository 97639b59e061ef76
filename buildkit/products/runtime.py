"""Pyodide, with its standard library precompiled and split by when the page needs it."""

import json
import re
import shutil
from fnmatch import fnmatch
from pathlib import Path

import brotli

from buildkit.bytecode import compile_for_page
from buildkit.licences import add_licence
from buildkit.places import KIT, NODE_MODULES
from teabreak.site.archives import pack, unpack

INPUTS = ["buildkit/compile.mjs", "buildkit/notices/*.txt"]

PYODIDE = NODE_MODULES / "pyodide"

# Some static hosts do not know the .mjs ending, and browsers refuse a module of the wrong type.
PUBLISHED_AS = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}

# What Pyodide and the menu import. The rest of the library loads before any other screen does.
AT_START = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _sitebuiltins
    _weakrefset abc annotationlib ast asyncio base64 bisect codecs codeop collections concurrent
    contextlib contextvars copy copyreg dataclasses datetime dis encodings enum functools
    genericpath heapq importlib inspect io json keyword linecache opcode operator os posixpath
    pyodide re reprlib signal site stat struct textwrap threading token tokenize traceback types
    typing warnings weakref zipimport
"""

# asyncio imports all that its own event loops need: sockets, processes and logging. Pyodide has
# another loop, so these edits spare every start that time, and a first visit 200 kB.
EDITS = {
    "asyncio/__init__.py": {
        r"(?m)^from \.(base_events|streams|subprocess) import \*\n": "",
        r"(base_events|streams|subprocess)\.__all__ \+": "",
        r"(?s)if sys.platform == 'win32':  # pragma.*": (
            "DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy"
        ),
    },
    "asyncio/events.py": {
        r"import socket\nimport subprocess\n": "import _socket as socket\n",
        r"=subprocess\.PIPE": "=-1",
    },
    "asyncio/futures.py": {r"import logging\n": "", r"logging\.DEBUG": "10"},
    "concurrent/futures/_base.py": {r"(?m)^(import logging|LOGGER = .*)\n": ""},
}

# Pyodide's installer imports a dozen modules at every start, and the page installs nothing. These
# are the three names that Pyodide reads from it while starting. It calls the folders' __str__.
NO_INSTALLER = b"""
import site
from collections import UserString
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")
def init_loaded_packages(): pass
"""

# Networking, terminals and developer tools, which no game has a use for.
LEFT_OUT = """
    _pyrepl/* _pydatetime.py _pyio.py argparse.py bdb.py cProfile.py cmd.py
    compileall.py concurrent/interpreters/* configparser.py doctest.py email/* ftplib.py html/*
    http/* imaplib.py importlib/metadata/* logging/config.py logging/handlers.py mailbox.py
    modulefinder.py multiprocessing/* optparse.py pdb.py pickletools.py plistlib.py poplib.py
    profile.py pstats.py pyclbr.py pydoc.py smtplib.py socketserver.py sqlite3/* tabnanny.py
    trace.py unittest/* urllib/re* urllib/robotparser.py wsgiref/* xml/* xmlrpc/* zipapp.py
    asyncio/*_events.py asyncio/*subprocess.py asyncio/__main__.py asyncio/sslproto.py
    asyncio/streams.py asyncio/tools.py concurrent/futures/[ipt]* json/tool.py pyodide/console.py
    pyodide/http/*
"""

# The second line is for chardet, which reads old song tags.
ENCODINGS = """
    __init__ aliases ascii cp437 cp1252 latin_1 *unicode_escape utf_*
    big5 big5hkscs cp037 cp932 gb18030
"""

NOTICE = """Pyodide {version}, copyright the Pyodide contributors and Mozilla, is under the Mozilla
Public License 2.0, whose text is under "mpl-2.0". Its source is at
https://github.com/pyodide/pyodide. Here its standard library is trimmed and precompiled, and its
package installer and asyncio's own event loops are left out.

It includes CPython, copyright (c) 2001 Python Software Foundation, all rights reserved, and with
it Emscripten, bzip2, expat, libffi, mpdecimal, zlib and zstd. Each has its terms under its own
name. SQLite and XZ ask for no notice.
"""


def make(out: Path) -> None:
    for source, name in PUBLISHED_AS.items():
        shutil.copyfile(PYODIDE / source, out / name)
        # The best compression takes too long to leave to the server's first start.
        (out / f"{name}.br").write_bytes(brotli.compress((out / name).read_bytes(), lgwin=24))

    library = _compiled_library()
    start = {name: data for name, data in library.items() if _top(name) in AT_START.split()}
    (out / "library-start.zip").write_bytes(pack(start))
    rest = {name: data for name, data in library.items() if name not in start}
    (out / "library-rest.zip").write_bytes(pack(rest))

    # Pyodide wants a lock file, though the page installs no package through it.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    (out / "pyodide-lock.json").write_text(json.dumps({"info": lock["info"], "packages": {}}))
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    add_licence(out, "pyodide", NOTICE.format(version=version))
    for notice in (KIT / "notices").glob("*.txt"):
        add_licence(out, notice.stem, notice)


def _compiled_library() -> dict[str, bytes]:
    everything = unpack(PYODIDE / "python_stdlib.zip")
    kept = {name: data for name, data in everything.items() if _is_kept(name)}
    kept["pyodide/_package_loader.py"] = NO_INSTALLER
    for name, edits in EDITS.items():
        for pattern, replacement in edits.items():
            kept[name], count = re.subn(pattern.encode(), replacement.encode(), kept[name])
            if not count:
                raise ValueError(f"{name} no longer has {pattern!r}")
    # Pyodide's core reads the docstrings of its own Python modules.
    own = {name: data for name, data in kept.items() if _top(name) in ("pyodide", "_pyodide")}
    standard = {name: data for name, data in kept.items() if name not in own}
    return compile_for_page(own) | compile_for_page(standard, docstrings=False)


def _is_kept(name: str) -> bool:
    if _top(name) == "encodings":
        return any(fnmatch(Path(name).stem, pattern) for pattern in ENCODINGS.split())
    return not any(fnmatch(name, pattern) for pattern in LEFT_OUT.split())


def _top(name: str) -> str:
    return name.partition("/")[0].partition(".")[0]
