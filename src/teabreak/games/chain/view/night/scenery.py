"""What a Night adds to the pond: its hour, reeds and current, a caption, and what is held."""

from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.chain.rules.field import HEIGHT, WIDTH
from teabreak.games.chain.rules.night.night import Night
from teabreak.games.chain.rules.night.ponds import Current, ReedBed
from teabreak.games.chain.view.night.cards import held_row
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import icon

HOURS = 8  # from dusk to dawn. The one after them is sunrise.
REEDS_SPAN = 2.5  # the picture's width, in radii of the bed


class Scenery:
    """night.css draws it all, by ``data-hour`` on the screen."""

    def __init__(self, scope: Scope, root: Element, pond: Element) -> None:
        self._root = root
        self._under, self._over = el("div.field-layer"), el("div.field-layer.over")
        self._caption = el("div.caption", aria_hidden=True)
        self._tray = el("div.tray")
        horizon = el("div.horizon", el("i.moon"), el("i.sun"))
        for layer in (horizon, self._under, self._over, self._caption, self._tray):
            pond.append(layer)
            scope.on_close(layer.remove)
        scope.on_close(lambda: root.set(data_hour=None))

    def show_pond(self, night: Night) -> None:
        pond = night.pond
        self.show_hour(night, pond.number)
        self._under.fill(_current(pond.current) if pond.current else None)
        self._over.fill(*map(_reed_bed, pond.reeds))
        self._tray.fill(held_row(night.gifts))
        if not night.is_daily:
            spare = _("Spare shot") if night.has_spare else _("No spare shot")
            selector = "span.spare" if night.has_spare else "span.spare.used"
            self._tray.append(el(selector, icon("life-buoy"), spare))

    def show_hour(self, night: Night, pond: int) -> None:
        """A short Night skips some hours. The pond after the last is sunrise."""
        self._root.set(data_hour=1 + (pond - 1) * (HOURS - 1) // (night.ponds - 1))

    def say(self, heading: str, line: str) -> None:
        """Words over the pond, which fade by themselves."""
        self._caption.fill(el("p", el("strong", heading), line))
        notices.announce(f"{heading}. {line}")

    def clear_caption(self) -> None:
        self._caption.fill()


def _reed_bed(bed: ReedBed) -> Element:
    element = el("i.reed-bed")
    element.style(
        {
            "left": f"{bed.x / WIDTH:.2%}",
            "top": f"{bed.y / HEIGHT:.2%}",
            "width": f"{REEDS_SPAN * bed.radius / WIDTH:.2%}",
            "rotate": f"{bed.x * bed.y % 360}deg",
        }
    )
    return element


def _current(current: Current) -> Element:
    element = el("div.current")
    element.style(
        {
            "top": f"{current.top / HEIGHT:.2%}",
            "height": f"{(current.bottom - current.top) / HEIGHT:.2%}",
            "scale": "1" if current.speed > 0 else "-1 1",
        }
    )
    return element
