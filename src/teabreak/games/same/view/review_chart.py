"""The review's chart: the best final score in reach, move by move."""

from collections.abc import Callable

from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.same.review import MoveCost
from teabreak.shell.widgets.controls import on_slide


class Chart:
    """An unseen slider over the plot picks a move."""

    def __init__(self, scope: Scope, moves: int, choose: Callable[[int], object]) -> None:
        self._moves = moves
        self._lost = el("rect.lost", y=0, height=100, width=0)
        self._cursor = el("rect.cursor", y=0, height=100, width=1)
        self._area, self._line, self._drops = el("path.area"), el("path.line"), el("path.drops")
        self._top, self._bottom = el("span.top"), el("span.bottom")
        self._lost_label = el("span.lost-label", _("Cannot be cleared"), hidden=True)
        parts = self._lost, self._cursor, self._area, self._line, self._drops
        picture = el("svg", *parts, viewBox=f"0 0 {moves} 100", preserveAspectRatio="none")
        picture.set(aria_hidden=True)
        self._slider = el("input", type="range", min=1, max=moves, aria_label=_("Move to show"))
        self._number = 0
        scope.listen(self._slider, "input", lambda event: self._cursor.set(x=self._picked - 1))
        on_slide(scope, self._slider, choose)
        plot = el("div.plot", picture, self._slider)
        title = el("figcaption", _("Best final score in reach"), self._lost_label)
        self.element = el("figure.chart", title, self._top, self._bottom, plot)

    @property
    def _picked(self) -> int:
        return int(self._slider.value)

    def show(self, curve: list[int], mistakes: list[MoveCost], lost: int | None) -> None:
        span = curve[0] - curve[-1]
        heights = [round(8 + 80 * (curve[0] - score) / (span or 1), 1) for score in curve]
        steps = "".join(f"H{x + 0.5}V{y}" for x, y in enumerate(heights[1:]))
        line = f"M0 {heights[0]}{steps}H{self._moves}"
        self._line.set(d=line)
        self._area.set(d=f"{line}V100H0Z")
        drops = (each.number for each in mistakes)
        self._drops.set(d="".join(f"M{n - 0.5} {heights[n - 1]}V{heights[n]}" for n in drops))
        self._top.text, self._bottom.text = f"{curve[0]:,}", f"{curve[-1]:,}" if span else ""
        start = self._moves if lost is None else max(0, lost - 0.5)
        self._lost.set(x=start, width=self._moves - start, data_lost_at=lost)
        self._lost_label.show(lost is not None)

    def point_at(self, number: int) -> None:
        if number != self._number:
            self._number = number
            self._slider.value = str(number)
            self._cursor.set(x=number - 1)
