"""Teabreak's own page code, precompiled. Each file is kept under the hash of its source."""

from pathlib import Path

from buildkit.bytecode import compile_for_page
from teabreak.site.archives import pack
from teabreak.site.sources import compiled_name, page_modules

INPUTS = ["src/teabreak/**/*.py", "buildkit/compile.mjs"]


def make(out: Path) -> None:
    sources = page_modules()
    compiled = compile_for_page(sources, docstrings=False)
    by_hash = {compiled_name(name, data): compiled[f"{name}c"] for name, data in sources.items()}
    (out / "compiled.zip").write_bytes(pack(by_hash))
