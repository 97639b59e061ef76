"""The pond: a canvas that is exactly the field, over scenery that the style sheet draws."""

from collections.abc import Callable
from math import pi

from teabreak.browser.canvas import Canvas, Painter, pixel_ratio
from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.chain.rules.field import HEIGHT, WIDTH
from teabreak.games.chain.view import sprites
from teabreak.games.chain.view.frame import Frame
from teabreak.games.chain.view.night import sprites as night_sprites
from teabreak.shell.widgets.controls import icon


class Pond:
    """On an upright screen the field is turned a quarter clockwise."""

    def __init__(self, scope: Scope, painter: Painter, redraw: Callable[[], object]) -> None:
        self.is_turned = False
        self.field = el("canvas", data_field=True, tabindex=0, role="application")
        self.field.set(aria_label=_("The pond. Aim with the arrow keys and shoot with Space."))
        hurry = el("p.hurry", icon("fast-forward"), _("Hold to fast-forward"))
        water, lilies = el("div.water", el("i.moonlight")), el("div.field-layer.lilies")
        self.element = el("div.pond", water, lilies, self.field, hurry)
        self._canvas = Canvas(self.field)
        self._painter = painter
        self._redraw = redraw
        self._states: dict[str, bool] = {}
        painter.use_sprites([*sprites.draw_all(), *night_sprites.draw_all()])
        scope.watch_size(self.field, self._resize)

    def paint(self, frame: Frame) -> None:
        frame.paint(self._painter, self._canvas)

    def show_states(self, **states: bool) -> None:
        """Switch the style sheet's classes. It touches the page only when one has changed."""
        if states != self._states:
            self._states = states
            for name, is_on in states.items():
                self.element.toggle_class(name, is_on)

    def to_field(self, position: tuple[float, float]) -> tuple[float, float]:
        """The point of the field, or beyond it, that lies under a place in the window."""
        box = self.field.box()
        right, down = (position[0] - box.left) / box.width, (position[1] - box.top) / box.height
        if box.height > box.width:
            return down * WIDTH, (1 - right) * HEIGHT
        return right * WIDTH, down * HEIGHT

    def _resize(self, width: float, height: float) -> None:
        canvas, context = self._canvas, self._canvas.context
        self.is_turned = height > width
        canvas.resize(width * pixel_ratio(), height * pixel_ratio())
        if self.is_turned:
            context.scale(canvas.width / HEIGHT, canvas.height / WIDTH)
            context.translate(HEIGHT, 0)
            context.rotate(pi / 2)
        else:
            context.scale(canvas.width / WIDTH, canvas.height / HEIGHT)
        self._redraw()
