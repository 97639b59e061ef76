"""A ``Scene`` on a canvas, and the pointer's place in it."""

from math import inf

from teabreak.browser import page
from teabreak.browser.canvas import Canvas, channels_of, pixel_ratio
from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import FrameLoop, Scope
from teabreak.core.translation import _
from teabreak.kit.drawing import THEME_COLOURS, Grid, Scene
from teabreak.kit.geometry import frame_of, shapes_at
from teabreak.kit.inputs import POINTER_STEPS, Point, Press
from teabreak.kit.view.board import Board, Controls, Position
from teabreak.kit.view.glide import Glide, Seen
from teabreak.kit.view.keys import has_arrows
from teabreak.kit.view.scene_art import Look, SceneArt
from teabreak.kit.view.shape_buttons import ShapeButtons

MOST_DENSITY = 2  # More pixels than this cost frames, and few eyes can tell.


class SceneBoard(Board):
    def __init__(self, scope: Scope, shown: Scene, controls: Controls, art: SceneArt) -> None:
        super().__init__(scope, shown, controls, el("div.board.scene"))
        self._scene = shown
        self._art = art
        self._is_real_time = controls.game.ticks_per_second > 0
        self._label: str | None = None
        self._canvas = Canvas(el("canvas", role="img", tabindex=0, data_field=True))
        self._buttons = ShapeButtons(scope, controls)
        self._glide: Glide | None = None
        self._in_hand: tuple[list[int], float, float] | None = None  # and how far from their places
        self._frames = FrameLoop(scope, self._animate)
        self.element.append(self._canvas.element, self._buttons.element)
        self.element.style({"--columns": shown.width, "--rows": shown.height})
        self.element.toggle_class("bare", not shown.colour)
        self.element.toggle_class("lit", bool(shown.colour) and not self._is_real_time)
        self._describe()
        scope.watch_size(self.element, self._resize)
        scope.listen(page.DARK_THEME, "change", lambda event: self._follow_theme())
        if controls.game.follows_pointer:
            scope.listen(page.DOCUMENT, "pointerdown pointermove", self._follow_pointer)

    def fits(self, shown: Grid | Scene) -> bool:
        size = self._scene.width, self._scene.height
        return isinstance(shown, Scene) and (shown.width, shown.height) == size

    def draw(self, shown: Grid | Scene) -> None:
        assert isinstance(shown, Scene)
        self.use_parts(shown)
        self._scene = shown
        self._describe()
        self._show(self._glide.seen() if self._glide else None)

    def presses_at_once(self) -> bool:
        """Unless it may turn out to be a swipe."""
        return self._is_real_time or not has_arrows(self.controls.game.keys)

    def part_of(self, event: Event) -> int | None:
        number = self._buttons.shape_of(event)
        if number is not None or event.kind == "keydown":
            return number
        return self._find(event.position, "move", "drag")

    def part_under(self, position: Position) -> int | None:
        """A card counts as over a pile if the finger is, or else its own middle."""
        found = self._find(position, "drop")
        if found is None and self._in_hand:
            numbers, right, down = self._in_hand
            frame = frame_of(self._scene.shapes[numbers[0]])
            return self._find_in_scene(frame.x + right, frame.y + down, "drop")
        return found

    def drop_for(self, event: Event) -> int | None:
        number = self._buttons.shape_of(event)
        if number is None:
            return None if event.kind == "keydown" else self._find(event.position, "drop")
        if self.parts[number].drop is not None:
            return number
        return self._find_in_scene(*frame_of(self._scene.shapes[number])[:2], "drop")

    def press(self, number: int | None, event: Event) -> None:
        """A key presses the middle of its shape, or of the scene."""
        scene = self._scene
        move = scene.move if number is None else scene.shapes[number].move
        if event.kind != "keydown" and not event.closest("[data-shape]"):
            at = self._point(event.position)
        elif number is None:
            at = _in_steps(0.5, 0.5)
        else:
            frame = frame_of(scene.shapes[number])
            at = _in_steps(frame.x / scene.width, frame.y / scene.height)
        if move is not None:
            self.controls.play(Press(move, at))

    def carry(self, number: int, right: float, down: float) -> None:
        shapes, scale = self._scene.shapes, self._scene.width / self.element.box().width
        along = [n for n, each in enumerate(shapes) if each.key in shapes[number].carries]
        self._in_hand = sorted({number, *along}), right * scale, down * scale
        if self._glide:
            self._glide.carry(*self._in_hand)
        self._frames.start()

    def put_down(self) -> None:
        self._in_hand = None
        if not self.scope.is_closed:
            self._show(self._glide.seen() if self._glide else None)

    def element_of(self, number: int) -> Element | None:
        return self._buttons.element_of(number)

    def _show(self, seen: Seen | None, *, is_still: bool = False) -> None:
        if not self._canvas.width:  # It has no size yet.
            return
        scene = self._scene
        layout = self._art.lay_out(scene.shapes)
        if self._is_real_time and not self._in_hand:
            self._glide = None
            self._paint(*layout)
            return
        self._glide = glide = Glide(scene, layout, seen)
        if is_still or self._is_real_time or page.prefers_reduced_motion():
            glide.advance(inf)
        if self._in_hand:
            numbers, right, down = self._in_hand
            glide.carry([n for n in numbers if n < len(scene.shapes)], right, down)
        self._paint(glide.looks, glide.rows())
        if not glide.is_over:
            self._frames.start()

    def _animate(self, seconds: float) -> None:
        if glide := self._glide:
            glide.advance(seconds)
            self._paint(None, glide.rows())
        if not glide or glide.is_over:
            self._frames.stop()

    def _paint(self, looks: list[Look] | None, rows: list[float]) -> None:
        scene, context = self._scene, self._canvas.context
        context.fillStyle = colour = self._art.colour(scene.colour) or "transparent"
        if not channels_of(colour):  # The last frame would show through.
            self._canvas.clear()
        context.fillRect(0, 0, 2 * scene.width, 2 * scene.height)  # past any rounding of its size
        self._art.paint(self._canvas, looks, rows)

    def _describe(self) -> None:
        scene, canvas = self._scene, self._canvas.element
        if self._label != scene.label:
            self._label = scene.label
            canvas.set(aria_label=self.controls.files.translate(scene.label) or _("Board"))
        if not self._is_real_time:
            self._buttons.draw(scene)
            is_passed = self._buttons.has_buttons and not has_arrows(self.controls.game.keys)
            canvas.set(tabindex=None if is_passed and scene.move is None else 0)

    def _resize(self, width: float, height: float) -> None:
        scene, is_first = self._scene, not self._canvas.width
        pixels = round(width * min(pixel_ratio(), MOST_DENSITY))
        self._canvas.resize(scene.width, scene.height, pixels / scene.width)
        self._follow_theme(is_still=not is_first)

    def _follow_theme(self, *, is_still: bool = True) -> None:
        theme = {name: self.element.css_value(f"--{name}") for name in THEME_COLOURS}
        self._art.suit(self._canvas.width / self._scene.width, self._scene.width, theme)
        self._show(None, is_still=is_still)

    def _follow_pointer(self, event: Event) -> None:
        if not event.closest(".keypad"):
            self.controls.play(self._point(event.position))

    def _point(self, position: Position) -> Point:
        box, (x, y) = self.element.box(), position
        return _in_steps((x - box.left) / max(1, box.width), (y - box.top) / max(1, box.height))

    def _find(self, position: Position, *uses: str) -> int | None:
        box, (x, y) = self.element.box(), position
        scale = self._scene.width / max(1, box.width)
        return self._find_in_scene((x - box.left) * scale, (y - box.top) * scale, *uses)

    def _find_in_scene(self, x: float, y: float, *uses: str) -> int | None:
        """The frontmost shape here that has one of these attributes, and is not in the hand."""
        in_hand = self._in_hand[0] if self._in_hand else ()
        for number in shapes_at(self._scene, x, y):
            has_use = any(getattr(self.parts[number], use) is not None for use in uses)
            if has_use and number not in in_hand:
                return number
        return None


def _in_steps(*shares: float) -> Point:
    return Point(*(round(POINTER_STEPS * min(max(share, 0), 1)) for share in shares))
