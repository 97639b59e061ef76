"""A game's tile on the menu, drawn from a round of it that has been played a little."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from colorsys import hls_to_rgb
from contextlib import suppress
from html import escape
from math import ceil, degrees
from pathlib import Path
from zlib import crc32

from PIL import ImageColor

from teabreak.core.dice import Dice
from teabreak.kit.about import PICTURE_ENDINGS
from teabreak.kit.drawing import (
    Circle,
    Colour,
    Grid,
    Group,
    Line,
    Polygon,
    Rect,
    Scene,
    Shape,
    Sprite,
    Text,
    css_colour,
    offered_moves,
)
from teabreak.kit.game import Game
from teabreak.kit.geometry import THIN_LINE
from teabreak.kit.inputs import Press, Reply, Wait
from teabreak.kit.round import rules_of

SIDE = 400
BOARD = 300
MOVES = 12
MOST_SHAPES = 600

# The light theme's, since a picture cannot follow the page's.
_COLOURS = {
    "ink": "#33291f",
    "paper": "#f7efe1",
    "surface": "#fffaf1",
    "line": "#dccdb3",
    "accent": "#b8452b",
    "good": "#2f7048",
    "danger": "#a92b34",
}


def colours_of(game_id: str) -> tuple[str, str]:
    """A lighter and a darker shade of a hue that is the game's own."""
    hue = crc32(game_id.encode()) % 360 / 360
    shades = (hls_to_rgb(hue, lightness, 0.42) for lightness in (0.46, 0.24))
    light, dark = ("#" + bytes(round(255 * part) for part in shade).hex() for shade in shades)
    return light, dark


def draw_tile(game: type[Game], folder: Path) -> str:
    shown = _some_way_in(game)
    scene = shown if isinstance(shown, Scene) else _as_scene(shown)
    shapes = scene.shapes[:MOST_SHAPES]
    files = sorted(set(_pictures_in(shapes)))
    pictures = {name: f"p{number}" for number, name in enumerate(files) if _is_in(folder, name)}
    scale = BOARD / max(scene.width, scene.height)
    width, height = scene.width * scale, scene.height * scale
    frame = f'width="{width:g}" height="{height:g}" rx="16"'
    light, dark = colours_of(game.id)
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}" width="{SIDE}"
  height="{SIDE}" font-family="ui-rounded, system-ui, sans-serif" font-weight="600"
  text-anchor="middle" stroke-linecap="round">
<defs>
<radialGradient id="glow" cy=".3" r=".8"><stop stop-color="{light}"/>
<stop offset="1" stop-color="{dark}"/></radialGradient>
<clipPath id="board"><rect {frame}/></clipPath>
{"".join(_picture(folder / name, key) for name, key in pictures.items())}
</defs>
<rect width="{SIDE}" height="{SIDE}" fill="url(#glow)"/>
<g transform="translate({SIDE / 2} {SIDE / 2}) rotate(-6)
  translate({-width / 2:g} {-height / 2:g})">
<rect x="3" y="12" {frame} stroke="black" stroke-width="16" opacity=".25"/>
<rect {frame} stroke="#8a5e3c" stroke-width="16"/>
<rect {frame} fill="{_colour(scene.colour or "surface")}"/>
<g clip-path="url(#board)"><g transform="scale({scale:g})">
{"".join(_shape(each, pictures, scene.width) for each in shapes)}
</g></g></g></svg>"""


def _some_way_in(game: type[Game]) -> Grid | Scene:
    """The last position before the round ends, or after a few moves or a second."""
    dice = Dice(game.id)
    played = rules_of(game).deal(dice, next(iter(game.presets), ""))
    shown = played.shown
    for _ in range(MOVES):
        moves = [*game.keys.values(), *offered_moves(shown)]
        # A fault that takes some play to meet is the page's to report.
        with suppress(Exception):
            ticks = ceil(game.ticks_per_second / MOVES)
            press = Reply if played.awaits_reply else Press
            played.apply(Wait(ticks) if ticks else press(dice.choice(moves)))
            shown = shown if played.is_over else played.shown
    return shown


def _as_scene(grid: Grid) -> Scene:
    def shapes() -> Iterator[Shape]:
        for row_number, row in enumerate(grid.rows):
            for column, cell in enumerate(row):
                x, y = 100 * column + 65 + 50 * (columns - len(row)), 100 * row_number + 65
                colour = cell.colour or ("#ebdec6" if cell.move is None else "surface")
                yield Rect(x, y, 90, 90, colour=colour, corner=15)
                if cell.picture:
                    yield Sprite(cell.picture, x, y, 76)
                if text := str(cell.text):
                    size = min(52, 120 / max(1, *map(len, text.split("\n"))))
                    yield Text(text, x, y, size, colour=cell.text_colour or _ink_on(colour))

    columns = max(map(len, grid.rows))
    return Scene(100 * columns + 30, 100 * len(grid.rows) + 30, list(shapes()), colour="#d9c6a3")


def _pictures_in(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Sprite):
            yield shape.picture
        elif isinstance(shape, Group):
            yield from _pictures_in(shape.shapes)


def _shape(shape: Shape, pictures: dict[str, str], scene_width: float) -> str:
    if isinstance(shape, Line):
        ends = f"M{shape.x1:g} {shape.y1:g}L{shape.x2:g} {shape.y2:g}"
        pen = f'stroke="{_colour(shape.colour)}" stroke-width="{shape.width:g}"'
        return f'<path d="{ends}" {pen} opacity="{shape.opacity:g}"/>'
    if isinstance(shape, Group):
        body = "".join(_shape(each, pictures, scene_width) for each in shape.shapes)
    elif isinstance(shape, Polygon):
        points = " ".join(f"{x:.4g},{y:.4g}" for x, y in shape.points)
        body = f'<polygon points="{points}"/>'
    elif isinstance(shape, Circle):
        body = f'<circle r="{shape.radius:g}"/>'
    elif isinstance(shape, Rect):
        size = f'width="{shape.width:g}" height="{shape.height:g}" rx="{shape.corner:g}"'
        body = f'<rect x="{-shape.width / 2:g}" y="{-shape.height / 2:g}" {size}/>'
    elif isinstance(shape, Text):
        body = _text(str(shape.text), shape.size)
    elif shape.picture in pictures:
        body = f'<use href="#{pictures[shape.picture]}" transform="scale({shape.size:g})"/>'
    else:
        body = _text(shape.picture, 0.8 * shape.size)
    x, y, turn = (getattr(shape, name, 0) for name in ("x", "y", "turn"))
    look = f'fill="{_colour(getattr(shape, "colour", "ink"))}" opacity="{shape.opacity:g}"'
    if shape.outline and isinstance(shape, Polygon | Circle | Rect):
        pen_width = shape.outline_width or THIN_LINE * scene_width
        look += f' stroke="{_colour(shape.outline)}" stroke-width="{pen_width:g}"'
    return f'<g transform="translate({x:g} {y:g}) rotate({degrees(turn):g})" {look}>{body}</g>'


def _text(text: str, size: float) -> str:
    """Scaled rather than sized, since browsers round a small font's size."""
    lines = text.split("\n")
    return "".join(
        f'<text transform="scale({size / 40:g})" font-size="40"'
        f' y="{37 + 46 * number - 23 * len(lines)}">{escape(line)}</text>'
        for number, line in enumerate(lines)
    )


def _is_in(folder: Path, name: str) -> bool:
    file = (folder / name).resolve()
    return name.lower().endswith(PICTURE_ENDINGS) and file.is_relative_to(folder) and file.is_file()


def _picture(file: Path, key: str) -> str:
    kind = "svg+xml" if file.suffix.lower() == ".svg" else "png"  # Browsers sniff the other kinds.
    source = f"data:image/{kind};base64,{b64encode(file.read_bytes()).decode()}"
    return f'<image id="{key}" x="-.5" y="-.5" width="1" height="1" href="{source}"/>'


def _colour(colour: Colour) -> str:
    """A picture has none of the page's variables either."""
    spelt = re.sub(
        r"var\(--(\w+)\)", lambda name: _COLOURS.get(name[1], "grey"), css_colour(colour)
    )
    return escape(_COLOURS.get(spelt, spelt) or "none")


def _ink_on(colour: Colour) -> str:
    with suppress(ValueError):
        if ImageColor.getcolor(_colour(colour), "L") < 125:  # type: ignore[operator]
            return "white"
    return "ink"
