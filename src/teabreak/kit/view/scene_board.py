"""A ``Scene`` on a canvas, and the pointer's place in it."""

from collections.abc import Callable, Mapping

from teabreak.browser import page
from teabreak.browser.canvas import Canvas, pixel_ratio
from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scene import CIRCLE, LINE, PICTURE, RECT, TEXT, ScenePainter
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.kit.about import PICTURE_ENDINGS
from teabreak.kit.drawing import THEME_COLOURS, Circle, Line, Rect, Scene, Sprite
from teabreak.kit.geometry import shapes_at
from teabreak.kit.inputs import POINTER_STEPS, Input, Point, Press
from teabreak.kit.view.files import GameFiles

MOST_DENSITY = 2  # More pixels than this cost frames, and few eyes can tell.


class SceneBoard:
    def __init__(
        self,
        scope: Scope,
        shown: Scene,
        files: GameFiles,
        play: Callable[[Input], bool],
        painter: ScenePainter,
        *,
        follows_pointer: bool,
    ) -> None:
        self._scene = shown
        self._files = files
        self._play = play
        self._painter = painter
        self._label: str | None = None
        self._canvas = Canvas(el("canvas", role="img", tabindex=0, data_field=True))
        self._theme: Mapping[str, str] = {}
        self.element: Element = el("div.board.scene", self._canvas.element)
        self.element.style({"--columns": shown.width, "--rows": shown.height})
        self._describe()
        scope.watch_size(self.element, self._resize)
        scope.listen(page.DARK_THEME, "change", lambda event: self._follow_theme())
        scope.listen(self.element, "pointerdown", self._tap)
        if follows_pointer:
            scope.listen(
                page.DOCUMENT, "pointerdown pointermove", lambda event: play(self._point(event))
            )

    def fits(self, shown: object) -> bool:
        size = self._scene.width, self._scene.height
        return isinstance(shown, Scene) and (shown.width, shown.height) == size

    def draw(self, shown: Scene) -> None:
        self._scene = shown
        self._describe()
        # Each shape is a row of numbers, and names its colour or picture by a place in ``words``.
        words: dict[str, int] = {}
        word = words.setdefault
        rows: list[float] = []
        for each in shown.shapes:
            if isinstance(each, Sprite):
                picture, size = word(each.picture, len(words)), each.size
                rows += PICTURE, picture, each.opacity, each.x, each.y, size, 0, each.turn, 0
                continue
            colour = word(self._theme.get(each.colour, each.colour), len(words))
            if isinstance(each, Circle):
                rows += CIRCLE, colour, each.opacity, each.x, each.y, each.radius, 0, 0, 0
            elif isinstance(each, Rect):
                rows += RECT, colour, each.opacity, each.x, each.y, each.width, each.height
                rows += each.turn, each.corner
            elif isinstance(each, Line):
                rows += (
                    LINE,
                    colour,
                    each.opacity,
                    each.x1,
                    each.y1,
                    each.x2,
                    each.y2,
                    0,
                    each.width,
                )
            else:
                text = word(self._files.translate(str(each.text)), len(words))
                rows += TEXT, colour, each.opacity, each.x, each.y, each.size, 0, 0, text
        self._require_pictures(words)
        background = self._theme.get(shown.colour, shown.colour)
        self._painter.paint(self._canvas, shown.width, background, list(words), rows)

    def cancel_tap(self) -> None:
        """A tap on a scene counts as the finger comes down, so there is none to cancel."""

    def _require_pictures(self, words: Mapping[str, int]) -> None:
        """A misspelt file would otherwise be drawn as text."""
        for name in words.keys() - self._files.about.pictures:
            if name.lower().endswith(PICTURE_ENDINGS):
                self._files.picture_address(name)

    def _describe(self) -> None:
        if self._label != self._scene.label:
            self._label = self._scene.label
            self._canvas.element.set(aria_label=self._files.translate(self._label) or _("Board"))

    def _resize(self, width: float, height: float) -> None:
        self._canvas.resize(width, height, min(pixel_ratio(), MOST_DENSITY))
        self._follow_theme()

    def _follow_theme(self) -> None:
        self._theme = {name: self.element.css_value(f"--{name}") for name in THEME_COLOURS}
        self.draw(self._scene)

    def _point(self, event: Event) -> Point:
        box, (x, y) = self.element.box(), event.position
        shares = (x - box.left) / max(1, box.width), (y - box.top) / max(1, box.height)
        return Point(*(round(POINTER_STEPS * min(max(share, 0), 1)) for share in shares))

    def _tap(self, event: Event) -> None:
        at, scene = self._point(event), self._scene
        x, y = scene.width * at.x / POINTER_STEPS, scene.height * at.y / POINTER_STEPS
        moves = (each.move for each in shapes_at(scene, x, y) if each.move is not None)
        if event.is_primary and (move := next(moves, scene.move)) is not None:
            self._play(Press(move, at))
