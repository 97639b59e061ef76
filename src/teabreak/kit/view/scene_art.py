"""A scene's shapes as the painter's rows. Pictures and groups are drawn once, and then copied."""

import asyncio
from collections.abc import Awaitable, Hashable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple, Protocol, TypeAlias, cast

from teabreak.browser import assets
from teabreak.browser.bridge import succeeds
from teabreak.browser.canvas import Canvas, Painter, Vector
from teabreak.browser.dom import el
from teabreak.kit.about import PICTURE_ENDINGS
from teabreak.kit.drawing import (
    Circle,
    Colour,
    Group,
    Line,
    Polygon,
    Rect,
    Shape,
    Sprite,
    Text,
    css_colour,
)
from teabreak.kit.geometry import THIN_LINE, Frame, frame_of
from teabreak.kit.view.files import GameFiles

Look: TypeAlias = Canvas | Vector

ROW = 7  # numbers: a look's place, x, y, width, height, turn and opacity
MOST_BITMAPS = 400
LONGEST_SIDE = 2048  # of a bitmap, in pixels
WIDEST_TEXT = 1.7  # times what ``frame_of`` expects
SHADOW = 1 / 130  # of the scene's width


class _Image(Protocol):
    width: int
    height: int

    def decode(self) -> Awaitable[None]: ...


class Layout(NamedTuple):
    looks: list[Look]
    rows: list[float]  # one for each shape


class SceneArt:
    def __init__(self, files: GameFiles, painter: Painter, images: Mapping[str, _Image]) -> None:
        self._files = files
        self._painter = painter
        self._images = images
        self._theme: Mapping[str, str] = {}
        self._scale = self._width = 1.0  # the pixels in a unit, and the units across
        self._bitmaps: dict[Hashable, tuple[Canvas, Frame]] = {}

    @classmethod
    async def load(cls, files: GameFiles) -> "SceneArt":
        """Raises ``LoadError``."""
        painter = await Painter.load()
        images = {
            name: cast(_Image, el("img", src=files.picture_address(name)).node)
            for name in files.about.pictures
        }
        decoded = await asyncio.gather(*(succeeds(each.decode()) for each in images.values()))
        for name, is_decoded in zip(images, decoded, strict=True):
            if not is_decoded:
                raise assets.LoadError(name)
        return cls(files, painter, images)

    def suit(self, scale: float, width: float, theme: Mapping[str, str]) -> None:
        if (scale, width, theme) != (self._scale, self._width, self._theme):
            self._scale, self._width, self._theme = scale, width, theme
            self._bitmaps.clear()

    def colour(self, colour: Colour) -> str:
        name = css_colour(colour)
        return self._theme.get(name, name)

    def lay_out(self, shapes: Sequence[Shape]) -> Layout:
        looks: dict[Look, int] = {}
        place, bitmaps = looks.setdefault, self._bitmaps
        rows: list[float] = []
        for each in shapes:
            if isinstance(each, Sprite) and not each.outline:  # There may be thousands.
                bitmap, box = bitmaps.get((each.picture, each.size)) or self._picture(each)
                rows += place(bitmap, len(looks)), each.x, each.y, box.width, box.height
                rows += each.turn, each.opacity
            else:
                look, frame = self._look(each)
                rows += place(look, len(looks)), *frame, each.opacity
        return Layout(list(looks), rows)

    def paint(self, canvas: Canvas, looks: Sequence[Look] | None, rows: Sequence[float]) -> None:
        """Without ``looks``, it uses the last."""
        if looks is not None:
            self._painter.use_sprites(looks)
        self._painter.paint(canvas, rows)

    def _look(self, shape: Shape) -> tuple[Look, Frame]:
        if isinstance(shape, Sprite):
            plain = replace(shape, x=0, y=0, outline=None, opacity=1)
            edge = {"outline": shape.outline, "outline_width": shape.outline_width}
            shape = Group([plain], shape.x, shape.y, **edge)  # type: ignore[arg-type]
        if isinstance(shape, Group):
            bitmap, (x, y, width, height, _turn) = self._group(shape)
            return bitmap, Frame(shape.x + x, shape.y + y, width, height)
        frame, fill = frame_of(shape), self.colour(shape.colour)
        pen = self.colour(shape.outline), shape.outline_width or THIN_LINE * self._width
        match shape:
            case Circle():
                return ("circle", 0, fill, *pen), frame
            case Rect():
                return ("rect", shape.corner, fill, *pen), frame
            case Line():
                return ("rect", shape.width / 2, fill, *pen), frame
            case Polygon():
                path = "L".join(f"{x - frame.x:g} {y - frame.y:g}" for x, y in shape.points)
                return ("path", f"M{path}Z", fill, *pen), Frame(frame.x, frame.y, 1, 1)
        text = self._files.translate(str(shape.text))
        fill = fill or ("" if shape.outline else self.colour("ink"))
        return ("text", text, fill, *pen), Frame(shape.x, shape.y, shape.size, shape.size)

    def _picture(self, sprite: Sprite) -> tuple[Canvas, Frame]:
        """One bitmap serves all the sizes that come to the same number of pixels."""
        name, size = sprite.picture, max(0, sprite.size)
        side = min(max(1, round(size * self._scale)), LONGEST_SIDE)
        key = name, side, "pixels"
        canvas, frame = self._bitmaps.get(key) or self._keep(key, *self._draw_picture(name, side))
        if not 1 < side < LONGEST_SIDE:
            stretch = size * self._scale / side
            frame = Frame(0, 0, frame.width * stretch, frame.height * stretch)
        return self._keep((name, sprite.size), canvas, frame)

    def _draw_picture(self, name: str, side: int) -> tuple[Canvas, Frame]:
        canvas = Canvas()
        if image := self._images.get(name):
            longer = max(image.width, image.height)
            canvas.resize(side * image.width / longer, side * image.height / longer)
            canvas.context.imageSmoothingEnabled = side < 2 * longer  # Pixel art stays sharp.
            canvas.context.imageSmoothingQuality = "high"
            canvas.context.drawImage(image, 0, 0, canvas.width, canvas.height)
        else:
            if name.lower().endswith(PICTURE_ENDINGS):
                self._files.picture_address(name)  # It raises, or a misspelt file would be text.
            canvas.resize(side, side)
            emoji: Vector = "text", name, "black", "", 0
            self.paint(canvas, [emoji], [0, side / 2, side * 0.55, side * 0.8, side * 0.8, 0, 1])
        return canvas, Frame(0, 0, canvas.width / self._scale, canvas.height / self._scale)

    def _group(self, group: Group) -> tuple[Canvas, Frame]:
        shapes = list(group.shapes)
        if group.outline:
            edge = Rect(*frame_of(Group(shapes))[:4], colour=None, outline=group.outline)
            shapes.append(replace(edge, outline_width=group.outline_width))
        looks, rows = self.lay_out(shapes)
        key = tuple(looks), tuple(rows), group.shadow
        if known := self._bitmaps.get(key):
            return known
        canvas, frame = self._canvas_around(shapes)
        context = canvas.context
        context.save()
        if group.shadow:  # of its first shape, on which the others lie
            context.shadowColor = "rgb(0 0 0 / 40%)"
            context.shadowBlur = SHADOW * self._width * self._scale
            context.shadowOffsetY = context.shadowBlur / 3
        self.paint(canvas, looks, rows[:ROW])
        context.restore()
        self.paint(canvas, None, rows[ROW:])
        return self._keep(key, canvas, frame)

    def _canvas_around(self, shapes: Sequence[Shape]) -> tuple[Canvas, Frame]:
        roomy = [_room_for(each) if isinstance(each, Text) else each for each in shapes]
        x, y, *size, _turn = frame_of(Group(roomy))
        margin = 3 * SHADOW * self._width + max(each.outline_width for each in shapes)
        scale = min(self._scale, LONGEST_SIDE / (max(size) + margin))
        width, height = (ceil((side + margin) * scale) / scale for side in size)
        canvas = Canvas()
        canvas.resize(width, height, scale)
        canvas.context.translate(width / 2 - x, height / 2 - y)
        return canvas, Frame(x, y, width, height)

    def _keep(self, key: Hashable, canvas: Canvas, frame: Frame) -> tuple[Canvas, Frame]:
        if len(self._bitmaps) >= MOST_BITMAPS:
            self._bitmaps.clear()
        self._bitmaps[key] = canvas, frame
        return canvas, frame


def _room_for(text: Text) -> Rect:
    x, y, width, height, _turn = frame_of(text)
    return Rect(x, y, width * WIDEST_TEXT, height)
