"""The line of marbles beside the board."""

from teabreak.browser.dom import Element, el
from teabreak.core.translation import _
from teabreak.games.same.marbles import MARBLES
from teabreak.games.same.rules.board import Board


class ColourCounts:
    """How many balls of each colour are left."""

    def __init__(self, dealt: Board) -> None:
        self._shown: dict[int, int] = {}
        self._figures = {colour: el("span") for colour in sorted(dealt.count_colours())}
        self._items: dict[int, Element] = {}
        for colour, figure in self._figures.items():
            marble = el(f"i.colour-{colour}", role="img", aria_label=_(MARBLES[colour].name))
            self._items[colour] = el("li", marble, figure)
        self.element = el("ul.counts", *self._items.values(), aria_label=_("Balls left"))
        self.element.style({"--colours": len(self._items)})

    def show(self, board: Board) -> None:
        counts = board.count_colours()
        for colour, figure in self._figures.items():
            if self._shown.get(colour) != counts[colour]:
                self._shown[colour] = counts[colour]
                figure.text = str(counts[colour])
                self._items[colour].toggle_class("gone", not counts[colour])
