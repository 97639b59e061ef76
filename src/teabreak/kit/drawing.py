"""What ``Game.show`` returns: a grid of cells, or a scene of shapes.

A colour is any CSS colour, ``(red, green, blue)`` from 0 to 255, ``None``, or one that follows the
theme: ``"ink"``, ``"paper"``, ``"surface"``, ``"line"``, ``"accent"``, ``"good"`` or ``"danger"``.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias, TypeVar

from teabreak.kit.inputs import Move

T = TypeVar("T")
Colour: TypeAlias = str | tuple[int, int, int] | None

THEME_COLOURS = ("ink", "paper", "surface", "line", "accent", "good", "danger")


@dataclass(slots=True, kw_only=True)
class Part:
    """What a cell and a shape have in common."""

    label: str = ""  # what a screen reader says of it
    key: Hashable = None  # What has the same key in the next ``show`` glides to its new place.
    move: Move | None = None
    drag: Move | None = None  # Dragging it onto a part with a ``drop`` plays ``(drag, drop)``.
    drop: Move | None = None
    outline: Colour = None


@dataclass(slots=True)
class Cell(Part):
    """A square of a grid. With a move, it is a button."""

    text: str = ""
    _: KW_ONLY
    colour: Colour = ""
    text_colour: Colour = ""  # by default, one that can be read on ``colour``
    picture: str = ""  # a file of the game's
    notes: Collection[int | str] = ()  # small marks; the digits 1 to 9 each have their own place
    second_move: Move | None = None  # by a right click, a long press or Shift+Enter
    joins: Collection[Hashable] = ()  # the keys of cells that are gone, which glide into this one
    css_class: str = ""


@dataclass(slots=True)
class Button:
    """Without a move it is greyed out, and without a text too it is only a gap."""

    text: str = ""
    move: Move | None = None
    _: KW_ONLY
    label: str = ""
    colour: Colour = None
    on: bool | None = None  # for a switch


@dataclass(slots=True, kw_only=True)
class Board:
    """What a grid and a scene have in common."""

    message: str | None = None  # Even an empty one keeps room for its line.
    buttons: Sequence[Sequence[Button]] = ()
    reply: Callable[[], Move] | None = None  # It is the computer's turn, and this gives its move.
    music: str | None = None  # a file of the game's


@dataclass(slots=True)
class Grid(Board):
    """Rows of cells, from the top."""

    rows: Sequence[Sequence[Cell]]
    _: KW_ONLY
    boxes: tuple[int, int] | None = None  # the columns and rows in each
    paints: bool = False  # A drag across cells plays each one's move.

    def __post_init__(self) -> None:
        self.rows = _rows_of(Cell, self.rows, "a Grid's rows")
        self.buttons = _rows_of(Button, self.buttons, "the rows of buttons")
        if not (self.rows and all(self.rows)):
            raise ValueError("a Grid needs at least one row, and a cell in each")
        if self.boxes is not None and (len(self.boxes) != 2 or min(self.boxes) < 1):
            raise ValueError(f"boxes are columns and rows, such as (3, 3), not {self.boxes!r}")


@dataclass(slots=True, kw_only=True)
class _Shape(Part):
    opacity: float = 1
    outline_width: float = 0  # or else a thin line
    start: tuple[float, float] | None = None  # where it glides from, when its key is new
    carries: Collection[Hashable] = ()  # the keys of shapes that are dragged along with it


@dataclass(slots=True)
class Sprite(_Shape):
    """A picture file of the game's, or an emoji. ``size`` is its longer side."""

    picture: str
    x: float
    y: float
    size: float
    _: KW_ONLY
    turn: float = 0  # radians, clockwise


@dataclass(slots=True)
class Circle(_Shape):
    x: float
    y: float
    radius: float
    _: KW_ONLY
    colour: Colour = "accent"


@dataclass(slots=True)
class Rect(_Shape):
    """Like every shape, it is placed by its centre."""

    x: float
    y: float
    width: float
    height: float
    _: KW_ONLY
    colour: Colour = "accent"
    corner: float = 0  # the corners' radius
    turn: float = 0


@dataclass(slots=True)
class Line(_Shape):
    """A line with round ends."""

    x1: float
    y1: float
    x2: float
    y2: float
    width: float
    _: KW_ONLY
    colour: Colour = "ink"


@dataclass(slots=True)
class Polygon(_Shape):
    points: Sequence[tuple[float, float]]
    _: KW_ONLY
    colour: Colour = "accent"

    def __post_init__(self) -> None:
        self.points = tuple(self.points)
        if len(self.points) < 3:
            raise ValueError("a Polygon needs at least three points")


@dataclass(slots=True)
class Text(_Shape):
    """``size`` is the height of its type."""

    text: str
    x: float
    y: float
    size: float
    _: KW_ONLY
    colour: Colour = "ink"


@dataclass(slots=True)
class Group(_Shape):
    """Shapes that act as one, such as a card. Their (0, 0) is at ``x`` and ``y``."""

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    _: KW_ONLY
    shadow: bool = False

    def __post_init__(self) -> None:
        self.shapes = _shapes_of(self.shapes, "a Group")
        if not self.shapes:
            raise ValueError("a Group needs at least one shape")


Shape: TypeAlias = Sprite | Circle | Rect | Line | Polygon | Text | Group


@dataclass(slots=True)
class Scene(Board):
    """Shapes from back to front, in units of the author's choice, with (0, 0) at the top left."""

    width: float
    height: float
    shapes: Sequence[Shape]
    _: KW_ONLY
    colour: Colour = "surface"
    label: str = ""  # what a screen reader says of it
    move: Move | None = None  # by a tap that is on no shape with a move

    def __post_init__(self) -> None:
        self.shapes = _shapes_of(self.shapes, "a Scene")
        self.buttons = _rows_of(Button, self.buttons, "the rows of buttons")
        if not (self.width > 0 and self.height > 0):
            raise ValueError("a Scene needs a width and a height above 0")


def _rows_of(kind: type[T], rows: Iterable[Iterable[T]] | None, name: str) -> list[list[T]]:
    listed = []
    for row in () if rows is None else rows:
        if isinstance(row, kind):
            raise TypeError(f"{name} are lists: put [ ] around the {kind.__name__} objects")
        listed.append(list(row))
        for each in listed[-1]:
            if not isinstance(each, kind):
                raise TypeError(f"{name} hold {kind.__name__} objects, not {each!r}")
    return listed


def _shapes_of(shapes: Iterable[Shape], name: str) -> list[Shape]:
    listed = list(shapes)
    for kind in set(map(type, listed)):
        if not issubclass(kind, Shape):
            raise TypeError(f"{name} holds shapes such as Sprite, not a {kind.__name__}")
    return listed


def parts_of(shown: Grid | Scene) -> Sequence[Cell | Shape]:
    """Cells in reading order, or shapes from back to front."""
    return [cell for row in shown.rows for cell in row] if isinstance(shown, Grid) else shown.shapes


def button_moves(shown: Grid | Scene) -> list[Move]:
    return [each.move for row in shown.buttons for each in row if each.move is not None]


def offered_moves(shown: Grid | Scene) -> Iterator[Move]:
    parts = parts_of(shown)
    if isinstance(shown, Grid):
        moves = [each for row in shown.rows for c in row for each in (c.move, c.second_move)]
    else:
        moves = [shown.move, *(shape.move for shape in parts)]
    yield from (move for move in moves if move is not None)
    yield from button_moves(shown)
    drops = [(part, part.drop) for part in parts if part.drop is not None]
    for part in parts:
        if part.drag is not None:
            yield from ((part.drag, drop) for target, drop in drops if target is not part)


def css_colour(colour: Colour) -> str:
    """Empty for no colour. The theme's names stay as they are."""
    if isinstance(colour, str):
        return colour
    return "" if colour is None else "rgb({} {} {})".format(*colour)
