"""The gifts as the player sees them: the cards to pick from, a row of icons, and a guide."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from teabreak.browser import page
from teabreak.browser.canvas import Canvas, Painter, pixel_ratio
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.ticker import Ticker
from teabreak.core.translation import _
from teabreak.games.chain.rules.field import TICKS_PER_SECOND
from teabreak.games.chain.rules.night.demo import CENTRE_X, CENTRE_Y, SHOT_TICK, demonstration
from teabreak.games.chain.rules.night.gifts import (
    BARGAINS,
    FREE_GIFTS,
    PAIRS,
    PARTNERS,
    Gift,
    Pair,
    pairs_in,
)
from teabreak.games.chain.rules.night.night import Night
from teabreak.games.chain.view.night import words
from teabreak.games.chain.view.night.frame import NightFrame
from teabreak.games.chain.view.night.sprites import gift_icon, tint_of
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.sheet import Sheet

SCENE_WIDTH, SCENE_HEIGHT = 230, 190  # units, that a card shows at least
LOOP_TICKS = 5 * TICKS_PER_SECOND
STILL_TICK = SHOT_TICK + 22  # shown with reduced motion


class Card:
    """A button, on which a small scene shows again and again what its gift does."""

    def __init__(self, scope: Scope, painter: Painter, gift: Gift, held: Sequence[Gift]) -> None:
        self._begin = partial(demonstration, gift, tuple(held))
        self._attempt = self._begin()
        self._ticker = Ticker(TICKS_PER_SECOND)
        self._painter = painter
        self._canvas = Canvas(el("canvas.scene", aria_hidden=True))
        count, note = words.card_count(gift), words.card_note(gift, held)
        text = el(
            "span.words",
            el("strong", gift_icon(gift), words.name(gift), " ", el("small", count)),
            el("span", words.card_use(gift, held)),
            el("span.cost", words.cost(gift)) if gift in BARGAINS else None,
            el("span.partner", gift_icon(PARTNERS[gift]), note) if note else None,
        )
        self.element = el("button.gift-card", self._canvas.element, text, type="button")
        self.element.set(data_choice=gift.value)
        self.element.style({"--tint": tint_of(gift)})
        self.element.toggle_class("paired", PARTNERS.get(gift) in held)
        scope.watch_size(self._canvas.element, self._resize)

    def draw(self, seconds: float) -> None:
        is_calm = page.prefers_reduced_motion()
        ticks = STILL_TICK - self._attempt.tick if is_calm else self._ticker.advance(seconds)
        for _tick in range(ticks):
            self._step()
        attempt = self._attempt
        frame = NightFrame(attempt.tick - 1 + self._ticker.fraction, is_calm=is_calm)
        frame.scene(attempt)
        frame.paint(self._painter, self._canvas)

    def _step(self) -> None:
        attempt = self._attempt
        attempt.advance()
        if attempt.tick == SHOT_TICK:
            attempt.shoot(CENTRE_X, CENTRE_Y)
        elif attempt.is_over or attempt.tick == LOOP_TICKS:
            self._attempt = self._begin()

    def _resize(self, width: float, height: float) -> None:
        scale = min(width / SCENE_WIDTH, height / SCENE_HEIGHT)
        across, down = width / scale, height / scale
        self._canvas.resize(across, down, scale * pixel_ratio())
        self._canvas.context.translate(across / 2 - CENTRE_X, down / 2 - CENTRE_Y)
        self.draw(0)


class Choice:
    """The cards between two ponds."""

    def __init__(
        self, scope: Scope, painter: Painter, night: Night, pick: Callable[[Gift], object]
    ) -> None:
        self.cards = {gift: Card(scope, painter, gift, night.gifts) for gift in night.offers}
        for gift, card in self.cards.items():
            scope.listen(card.element, "click", partial(lambda gift, event: pick(gift), gift))
        self.element = el(
            "section.gift-choice",
            el("h2", _("Pick a gift") if night.attempt.is_won else _("Missed. Pick a gift")),
            el("div", *(card.element for card in self.cards.values())),
            tabindex=-1,
            aria_label=_("Pick a gift"),
        )
        scope.on_close(self.element.remove)

    def draw(self, seconds: float) -> None:
        for card in self.cards.values():
            card.draw(seconds)


def held_row(held: Sequence[Gift]) -> Element:
    """An icon for each gift, with its count if it was taken again. Pairs stand together."""
    counts = Counter(held)
    row = el("span.held", role="img", aria_label=", ".join(map(words.name, held)))
    for gift in filter(counts.get, Gift):
        row.append(gift_icon(gift), el("small", str(counts[gift])) if counts[gift] > 1 else None)
    row.show(bool(held))
    return row


def show_guide(screen: Screen, gifts: Sequence[Gift], held: Sequence[Gift]) -> None:
    """Every gift and pair of this Night, with those that are held lit."""

    def entry(gift: Gift) -> Element:
        count = el("small", f" ×{held.count(gift)}") if gift in held else None
        text = el("p", el("strong", words.name(gift), count), " ", words.use(gift))
        if gift in BARGAINS:
            text.append(" ", words.cost(gift))
        return el("div.is-held" if gift in held else "div", gift_icon(gift), text)

    def pair_entry(pair: Pair) -> Element:
        name, use = words.PAIR_WORDS[pair]
        together = el("p.together", el("strong", _(name)), " ", _(use))
        selector = "li.paired" if pair in pairs_in(held) else "li"
        return el(selector, *map(entry, pair.gifts), together)

    free = el("li", *(entry(gift) for gift in FREE_GIFTS if gift not in PAIRS))
    bargains = [entry(gift) for gift in gifts if gift in BARGAINS]
    entries = *map(pair_entry, Pair), free, el("li", *bargains) if bargains else None
    Sheet(screen, _("Gifts"), wide=True).fill(el("ul.gift-guide", *entries))
