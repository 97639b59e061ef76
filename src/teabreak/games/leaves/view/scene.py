"""All that is drawn: scenery, the tree, and the leaves and heart in front of it."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from teabreak.browser import page
from teabreak.browser.canvas import Canvas, Painter, pixel_ratio
from teabreak.browser.dom import Box, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.leaves.rules.field import FIELD, Point, clamp
from teabreak.games.leaves.rules.tree import Tree
from teabreak.games.leaves.view import art, scenery
from teabreak.games.leaves.view.camera import Camera, Layer, Square
from teabreak.games.leaves.view.crown import MARGIN, Crown, fit_to_field
from teabreak.games.leaves.view.looks import Look, looks_of, raised
from teabreak.games.leaves.view.particles import Particles
from teabreak.shell.play.screen import PlayScreen

_RISES = (200, 750)  # units by which a tall field is higher than it is wide
_TALL_SHARE = 0.72  # of the window's height that it would like; below it is room for the thumb
_SCENERY_FIELDS = 2.9  # to either side of the tree; a smaller field would show where it ends
_COLOUR_STEPS = 20  # Each one has the browser paint the scenery again.
_GREY_AT_LIFE = 0.17
_GLITTERS = 50
_MOST_BLOWN_AWAY = 12  # of the leaves that wither together


class Scene:
    """It lasts for the whole visit. The title and each round plant a tree in it, and draw."""

    def __init__(self, screen: PlayScreen[Any], painter: Painter) -> None:
        self.camera = Camera()
        self.crown = Crown(painter)
        self.followed: Point | None = None  # by the camera, a little
        self.rise = 0
        self.is_still = False  # Nobody is drawing frames.
        self._backdrop = screen.backdrop
        self._room = el("div.leaves-room")  # The camera keeps the field inside it.
        self._painter = painter
        self._tree: Tree | None = None
        self._seed = 0
        self._is_tall = False
        self._rise_laid_out = 0
        self._redraw: Callable[[], object] | None = None
        self.looks: list[Look] = []
        self.particles = Particles()
        self.glows: list[float] = []  # rows for the next frame that need not be drawn exactly
        self.is_lively = not page.prefers_reduced_motion()
        self._colour = 1.0
        self._window: Box | None = None
        self._air = Canvas(el("canvas", data_field=True, role="img", aria_label=_("The tree")))
        self._layers = [
            Layer(scenery.sky(), 0),
            Layer(scenery.mountains(), 0.25),
            Layer(scenery.hills(), 0.55),
            Layer(scenery.ground(self.crown.canvas.element, self._air.element), 1),
        ]
        screen.backdrop.fill(*(layer.element for layer in self._layers))
        screen.stage.append(self._room)
        for resized in (self._room, screen.root):
            screen.scope.watch_size(resized, lambda *size: self._lay_out())
        screen.scope.on_close(self._release)

    @property
    def is_planted(self) -> bool:
        return self._tree is not None

    def show(self, scope: Scope, redraw: Callable[[], object]) -> None:
        """Fit the planted tree to the window, now and at each resize, which needs a ``redraw``."""
        self._redraw = redraw
        scope.on_close(lambda: setattr(self, "_redraw", None))
        self._lay_out()

    def plant(self, tree: Tree, seed: int, hanging: Collection[int], *, is_tall: bool) -> None:
        """A new tree grows from the ground, and the one already standing comes back into leaf."""
        self.is_lively = not page.prefers_reduced_motion()
        self.followed, self.is_still = None, False
        self._backdrop.toggle_class("leaves-night", is_tall)
        is_whole = len(hanging) == len(tree.leaves)
        if is_whole and (tree, is_tall) == (self._tree, self._is_tall):
            self.crown.refill()
            return
        self._tree, self._seed, self._is_tall = tree, seed, is_tall
        shaped = self._shape(tree)
        if self.is_lively and is_whole:
            self.crown.sow(shaped, self.looks)
        else:
            self.crown.plant(shaped, self.looks, hanging)

    def _lay_out(self) -> None:
        """Fly the field into the stage's room, or cut to it if the window has changed."""
        room, window, density = self._room.box(), self._backdrop.box(), pixel_ratio()
        if self._tree is None:
            return
        if self.rise != self._wanted_rise():
            self.crown.reshape(self._shape(self._tree), self.looks)
        middle = room.left + room.width / 2
        least = max(middle, window.width - middle) / _SCENERY_FIELDS
        # At this grain the canvases and their margins come to whole pixels.
        goal = Square.inside(room, self.rise, FIELD / MARGIN / density, least)
        if (goal, window, self.rise) == (self.camera.goal, self._window, self._rise_laid_out):
            return
        self.camera.window = Square.inside(window)
        self.camera.fly_to(goal)
        if window != self._window or self.is_still or not self.is_lively:
            self.camera.cut()
        self._window, self._rise_laid_out = window, self.rise
        for layer in self._layers:
            layer.lay_out(self.camera, density)
        pixels_per_unit = goal.side * density / FIELD
        pixels = round((FIELD + 2 * MARGIN) * pixels_per_unit)
        self._painter.use_sprites(art.draw_sprites(pixels_per_unit))
        fit_to_field(self._air, pixels, self.rise)
        self.crown.resize(pixels, self.rise)
        if self._redraw:
            self._redraw()

    def _release(self) -> None:
        """Give the canvases' memory back now, since a phone allows a page only so much."""
        fit_to_field(self._air, 1, 0)
        self.crown.resize(1, 0)

    def wither(self, numbers: Sequence[int]) -> None:
        self.crown.pluck(numbers)
        for number in numbers[:_MOST_BLOWN_AWAY] if self.is_lively else ():
            look = self.looks[number]
            place = Point(look.x, look.y)
            self.particles.blow_away(look.hanging_sprite, place, look.size, look.turn)

    def show_life(self, life: float) -> None:
        """Colour drains from the scenery as the tree thins."""
        share = clamp((life - _GREY_AT_LIFE) / (1 - _GREY_AT_LIFE), 0, 1)
        colour = round(share * _COLOUR_STEPS) / _COLOUR_STEPS
        if colour != self._colour:
            self._colour = colour
            self._backdrop.style({"--colour": colour})

    def celebrate(self) -> None:
        """A glitter runs through the crown, from left to right."""
        if self.is_lively:
            for look in self.looks[:: len(self.looks) // _GLITTERS + 1]:
                self.particles.sparkle(Point(look.x, look.y), 5, 45, delay=2 * look.x / FIELD)

    def draw(self, seconds: float, leaves: Sequence[float]) -> None:
        """One frame, this long after the last, with the painter's rows for the leaves and heart."""
        if self._window is None:
            self.glows = []
            return
        if self.camera.advance(seconds, self.followed if self.is_lively else None):
            for layer in self._layers:
                layer.follow(self.camera)
        rows = self.crown.grow(seconds)
        rows += leaves
        behind, self.glows = self.glows + self.particles.advance(seconds), []
        self._air.context.clearRect(-FIELD, -FIELD, 3 * FIELD, 3 * FIELD)  # One call, not four.
        self._painter.stamp(self._air, behind)
        self._painter.paint(self._air, rows)

    def _wanted_rise(self) -> int:
        _left, _top, width, height = self._backdrop.box()
        rise = clamp(FIELD * (_TALL_SHARE * height / max(1, width) - 0.9), *_RISES)
        return MARGIN * round(rise / MARGIN) if self._is_tall else 0

    def _shape(self, tree: Tree) -> Tree:
        self.rise = self._wanted_rise()
        shaped = raised(tree, self.rise) if self.rise else tree
        self.looks = looks_of(shaped, self._seed, is_night=self._is_tall)
        return shaped
