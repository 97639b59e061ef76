"""Segno's encoder, precompiled, with which the page draws a gift's link as a QR code."""

from pathlib import Path

from buildkit.bytecode import compile_for_page
from buildkit.licences import add_licence
from buildkit.places import KIT
from buildkit.wheels import download_wheel, licence_in
from teabreak.site.archives import pack

INPUTS = ["buildkit/qr-requirements.txt", "buildkit/compile.mjs"]


def make(out: Path) -> None:
    wheel = download_wheel(KIT / "qr-requirements.txt")
    # Its own __init__ imports its writers, which need modules that the page's library leaves out.
    modules = {name: wheel[name] for name in ("segno/encoder.py", "segno/consts.py")}
    modules["segno/__init__.py"] = b""
    (out / "segno.zip").write_bytes(pack(compile_for_page(modules, docstrings=False)))
    add_licence(out, "segno", licence_in(wheel))
