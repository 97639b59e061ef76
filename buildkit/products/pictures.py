"""The pictures of Pairs' built-in decks: one square SVG each, from Fluent Emoji Flat."""

import json
from pathlib import Path

from buildkit.places import NODE_MODULES, ROOT
from teabreak.games.pairs.rules.decks import PICTURES

INPUTS = ["src/teabreak/games/pairs/rules/decks.py", "LICENSE"]

EMOJI = NODE_MODULES / "@iconify-json" / "fluent-emoji-flat" / "icons.json"
CREDIT = """\
The pictures on the cards are Fluent Emoji (https://github.com/microsoft/fluentui-emoji).

MIT License

Copyright (c) Microsoft Corporation.

"""

# An emoji is drawn in a square of 32 units; this leaves 3 more on every side.
FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="380" height="380" viewBox="-3 -3 38 38">'
    '<path fill="{tint}" d="M-3-3h38v38H-3z"/>{body}</svg>'
)


def make(out: Path) -> None:
    icons = json.loads(EMOJI.read_bytes())["icons"]
    for picture in PICTURES.values():
        drawing = FRAME.format(tint=picture.tint, body=icons[picture.id]["body"])
        (out / f"{picture.id}.svg").write_text(drawing, encoding="utf-8")
    (out / "licences").mkdir()
    (out / "licences" / "fluent-emoji.txt").write_text(CREDIT + _mit_terms(), encoding="utf-8")


def _mit_terms() -> str:
    """The npm package names its licence but leaves out the text, which is the same as ours."""
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return licence[licence.index("Permission is hereby granted") :]
