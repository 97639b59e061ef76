"""A game's wrong colours, keys and names of files, and the lines that they are on."""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from teabreak.kit import drawing
from teabreak.kit.about import is_picture
from teabreak.kit.drawing import THEME_COLOURS, Cell, Grid, Group, Scene, Sprite, parts_of
from teabreak.kit.game import Game

_KINDS = {"picture": "picture", "music": "sound"}  # by the field that holds one
_KINDS |= dict.fromkeys(("colour", "text_colour", "outline"), "colour")
_OTHER_COLOURS = ("", "transparent", "currentcolor", "canvas", "canvastext", *THEME_COLOURS)
_WRITTEN_COLOUR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z-]+\(.*\)")
_KEY = re.compile(
    r"((Ctrl|Alt|Meta|Shift)\+)*(.|Arrow(Left|Right|Up|Down)|Enter|Escape|Tab|Backspace|Delete|"
    r"Insert|Home|End|Page(Up|Down)|F\d+|Shift|Control|Alt|AltGraph|Meta|(Caps|Num|Scroll)Lock|"
    r"Pause|Clear|ContextMenu|(Media|Audio|Browser)\w+)"
)


class Fault(NamedTuple):
    text: str  # It follows the game's title.
    place: str = ""  # as ``place_of`` gives it
    is_grave: bool = False  # Saves or links would go wrong, or the site would not play.
    cause: BaseException | None = None

    def told(self, title: str) -> str:
        return f"{title} {self.text}" + (f" ({self.place})" if self.place else "")


def place_of(file: str | Path, line: int | None) -> str:
    return f'File "{Path(file).name}", line {line}'


def place_of_method(game: type[Game], name: str) -> str:
    code = getattr(inspect.unwrap(getattr(game, name)), "__code__", None)
    return place_of(code.co_filename, code.co_firstlineno) if code else ""


class Names:
    """Judges the names in a game's source, and then those that it works out as it is played."""

    def __init__(
        self, game: type[Game], modules: Iterable[Path], has_file: Callable[[str], bool]
    ) -> None:
        self._game = game
        self._has_file = has_file
        self._judged: set[tuple[str, str]] = set()
        self._nodes: list[tuple[Path, ast.AST]] = []
        for file in modules:
            with suppress(OSError, SyntaxError, ValueError):
                tree = ast.parse(decode_source(file.read_bytes()))
                self._nodes += [(file, node) for node in ast.walk(tree)]

    def in_source(self) -> Iterator[Fault]:
        for key in self._game.keys:
            yield from self._judge("key", key)
        for file, node in self._nodes:
            for kind, argument in _arguments(node):
                for text in _literals(argument):
                    yield from self._judge(kind, text.value, place_of(file, text.lineno))

    def in_play(self, shown: Grid | Scene, sounds: Iterable[str]) -> Iterator[Fault]:
        things = [shown, *parts_of(shown), *(each for row in shown.buttons for each in row)]
        for thing in things:
            things += thing.shapes if isinstance(thing, Group) else ()
            for name, kind in _KINDS.items():
                value = getattr(thing, name, None)
                is_emoji = isinstance(thing, Sprite) and kind == "picture" and not _is_file(value)
                if value and not is_emoji:
                    yield from self._judge(kind, value)
        for sound in sounds:
            yield from self._judge("sound", sound)

    def _judge(self, kind: str, value: object, place: str = "") -> Iterator[Fault]:
        if (kind, repr(value)) in self._judged:
            return
        self._judged.add((kind, repr(value)))
        if kind == "colour":
            if not _is_colour(value):
                text = f"uses the colour {value!r}, which is not one that CSS or the theme has."
                yield Fault(text, place or self._place(value))
        elif kind == "key":
            if not _KEY.fullmatch(str(value)):
                text = f'names the key {value!r}. Keys are named like "ArrowLeft", "Enter" or " ".'
                yield Fault(text, self._place(value, in_keys=True))
        elif not (isinstance(value, str) and self._has_file(value)):
            text = f"uses the {kind} {value!r}, which is not among its files."
            text += " Write its name out in full, or add a pattern to extra_files."
            yield Fault(text, place or self._place(value), is_grave=True)

    def _place(self, value: object, *, in_keys: bool = False) -> str:
        """Where it is written out, or else where the game is drawn."""
        keys = [
            (file, key)
            for file, node in self._nodes
            if in_keys and isinstance(node, ast.Dict)
            for key in node.keys
        ]
        for file, node in [*keys, *self._nodes]:
            if isinstance(node, ast.Constant) and node.value == value:
                return place_of(file, node.lineno)
        return "" if in_keys else place_of_method(self._game, "show")


def _arguments(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """The colours, pictures and sounds that a call gives to the kit."""
    match node:
        case ast.Call(ast.Attribute(attr="play_sound"), [name]):
            yield "sound", name
        case ast.Call(ast.Name(called) | ast.Attribute(attr=called), given, keywords):
            if called == Sprite.__name__ and given:
                yield from (
                    ("picture", each) for each in _literals(given[0]) if _is_file(each.value)
                )
            for each in keywords if hasattr(drawing, called) else ():
                if each.arg in _KINDS and (each.arg != "picture" or called == Cell.__name__):
                    yield _KINDS[each.arg], each.value


def _literals(node: ast.expr) -> list[ast.Constant]:
    if isinstance(node, ast.IfExp):
        return [*_literals(node.body), *_literals(node.orelse)]
    return [node] if isinstance(node, ast.Constant) and node.value else []


def _is_file(picture: object) -> bool:
    return (
        not isinstance(picture, str)
        or is_picture(picture)
        or bool(re.search(r"\.[a-z]{3,4}$", picture))
    )


def _is_colour(colour: object) -> bool:
    if not isinstance(colour, str):
        is_three = isinstance(colour, tuple | list) and len(colour) == 3
        return is_three and all(0 <= part <= 255 for part in colour)  # type: ignore[attr-defined]
    if sys.platform == "emscripten":  # The page has no Pillow.
        return True
    from PIL.ImageColor import colormap

    name = colour.strip().lower()
    return name in colormap or name in _OTHER_COLOURS or bool(_WRITTEN_COLOUR.fullmatch(name))
