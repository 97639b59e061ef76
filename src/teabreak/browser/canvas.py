"""Canvases that stay sharp, sprites drawn once, and a frame of them painted in one call."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Literal, Protocol, TypeAlias, cast

import js

from teabreak.browser import assets
from teabreak.browser.bridge import js_value
from teabreak.browser.dom import Element, el

Context: TypeAlias = "js.CanvasRenderingContext2D"

# What can be painted in place of a sprite, at any size: a kind, its detail, the colours of its fill
# and its outline (or "" for none), and the outline's width. The detail of a "rect" is its corners'
# radius. A "text" takes its row's height as its size, and a "path" is scaled by its row's size.
Vector: TypeAlias = tuple[Literal["rect", "circle", "text", "path"], float | str, str, str, float]


class _PainterScript(Protocol):
    def paint(
        self, context: Context, sprites: object, rows: "array[float]", is_rounded: bool
    ) -> None: ...


def pixel_ratio() -> float:
    return js.devicePixelRatio


def path(svg_path: str) -> js.Path2D:
    """A shape in SVG's path notation: one call, however many curves it has."""
    return js.Path2D.new(svg_path)


class Canvas:
    """A canvas, on the page or off it. Style sheets set its size; ``resize`` sets its pixels."""

    def __init__(self, element: Element | None = None) -> None:
        self.element = element or el("canvas")
        self.node = cast("js.HTMLCanvasElement", self.element.node)
        self.context = self.node.getContext("2d")
        self.width = self.height = 0  # in device pixels

    def resize(self, width: float, height: float, density: float = 1) -> None:
        """Give it ``density`` pixels for each unit, and draw in those units. This clears it."""
        self.width = self.node.width = max(1, round(width * density))
        self.height = self.node.height = max(1, round(height * density))
        self.context.scale(density, density)

    def clear(self) -> None:
        context = self.context
        context.save()
        context.resetTransform()
        context.clearRect(0, 0, self.width, self.height)
        context.restore()


def sprite(pixels: int, draw: Callable[[Context], object]) -> Canvas:
    """A square picture, drawn on a context that runs from -1 to 1 each way."""
    canvas = Canvas()
    canvas.resize(2, 2, pixels / 2)
    canvas.context.translate(1, 1)
    draw(canvas.context)
    return canvas


@lru_cache(maxsize=256)
def channels_of(colour: str) -> bytes:
    """The red, green and blue of a CSS colour, or nothing unless it is plain and opaque."""
    context = Canvas().context
    context.fillStyle = colour
    spelt = str(context.fillStyle)
    return bytes.fromhex(spelt[1:]) if spelt.startswith("#") else b""


def is_light(colour: str) -> bool:
    """Whether dark text is easier to read on this CSS colour than white is."""
    red, green, blue = ((each / 255) ** 2.2 for each in channels_of(colour) or (255,) * 3)
    return bool(0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19)


class Painter:
    """Paints many sprites with one crossing into JavaScript."""

    def __init__(self, script: _PainterScript) -> None:
        self._script = script
        self._sprites = js_value([])

    @classmethod
    async def load(cls) -> "Painter":
        return cls(cast(_PainterScript, await assets.load_script("js/painter.js")))

    def use_sprites(self, sprites: Iterable[Canvas | Vector]) -> None:
        self._sprites = js_value(
            [each.node if isinstance(each, Canvas) else each for each in sprites]
        )

    def paint(self, canvas: Canvas, rows: Sequence[float]) -> None:
        """Draw under the canvas's present transform and blending.

        Each sprite takes seven numbers: its index, centre x and y, width, height, turn in radians,
        and opacity.
        """
        if rows:
            self._script.paint(canvas.context, self._sprites, array("f", rows), False)

    def stamp(self, canvas: Canvas, rows: Sequence[float]) -> None:
        """Like ``paint``, but far quicker for small round sprites that recur from frame to frame.

        It keeps copies that are ready scaled and turned, so places, sizes and turns are rounded a
        little and corners may be cut. The canvas must be scaled alike both ways, and not mirrored.
        """
        if rows:
            self._script.paint(canvas.context, self._sprites, array("f", rows), True)
