"""The cards in their grid, and choosing one by mouse, finger, key or screen reader."""

from collections.abc import Callable, Mapping, Sequence

from teabreak.browser.dom import Box, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Cancel, Scope
from teabreak.core.translation import N_, _
from teabreak.games.pairs.rules.cards import CardState, Flip, Sighting
from teabreak.games.pairs.rules.round import Round
from teabreak.games.pairs.view import motion, words
from teabreak.games.pairs.view.faces import Face
from teabreak.games.pairs.view.panels import PlayerPanel
from teabreak.games.pairs.view.taps import listen_for_taps
from teabreak.shell import sound
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.grid import Grid, Place

EDGE_ON_SECONDS = 0.6 * motion.TURNED_SECONDS  # by when a card that turns down has hidden its face

_LABELS = {
    CardState.DOWN: N_("Row {row}, column {column}: face down"),
    CardState.UP: N_("Row {row}, column {column}: {picture}"),
    CardState.MATCHED: N_("Row {row}, column {column}: {picture}, matched"),
}


class Card:
    """Its face is in the page only while it shows, so a card that is down tells nothing."""

    def __init__(self, scope: Scope, number: int, columns: int, face: Face) -> None:
        self._scope = scope
        self._place = {"row": number // columns + 1, "column": number % columns + 1}
        self._name = face.name
        self._face = face.draw()
        self._state: CardState | None = None
        self._keep_face: Cancel = lambda: None
        self._turner = el("span.turner", el("span.back"))
        self.taker: PlayerPanel | None = None
        self.mover = el("span.mover", self._turner)
        self.button = el("button.card", self.mover, type="button", data_card=number)

    def label(self, state: CardState) -> str:
        return _(_LABELS[state]).format(picture=self._name, **self._place)

    def show(self, state: CardState, *, at_once: bool) -> None:
        if state is self._state:
            return
        self._state = state
        self.button.set(data_state=state.value, aria_label=self.label(state))
        self._keep_face()
        if state is not CardState.DOWN:
            self._turner.append(self._face)
        elif at_once:
            self._face.remove()
        else:
            self._keep_face = self._scope.after(EDGE_ON_SECONDS, self._face.remove)

    def take_to(self, player: PlayerPanel, *, at_once: bool) -> None:
        self.taker = player
        self.button.toggle_class("taken", True)
        if not at_once:
            motion.leave(self.mover, self.button.box(), player.pile.box(), player.top_tilt_degrees)


class CardGrid:
    """``on_choose`` gets a card's number, and whether a pointer chose it."""

    def __init__(
        self,
        scope: Scope,
        round: Round,
        faces: Mapping[str, Face],
        on_choose: Callable[[int, bool], object],
    ) -> None:
        self._round = round
        self._deal = deal = round.deal
        self._told = len(round.sightings)
        self._on_choose = on_choose
        self._pressed: Place | None = None
        columns = deal.size.columns
        self.cards = [
            Card(scope, number, columns, faces[picture])
            for number, picture in enumerate(deal.cards)
        ]
        buttons = [card.button for card in self.cards]
        rows = [buttons[start : start + columns] for start in range(0, len(buttons), columns)]
        self.grid = Grid(scope, rows, _("Cards"), on_press=lambda place: self._choose(place, False))
        if round.rules.is_for_child:
            listen_for_taps(
                scope,
                self.grid.element,
                lambda event: self._choose(self.grid.place_of(event), True),
            )
        else:
            scope.listen(self.grid.element, "pointerdown", self._press)
            scope.listen(self.grid.element, "click", self._click)
        scope.listen(self.grid.element, "contextmenu", Event.prevent_default)
        self.layout = el("div.layout", self.grid.element)
        self.layout.style({"--columns": columns, "--rows": deal.size.rows})
        scope.on_close(self.layout.remove)

    def show(self, *, is_covered: bool = False) -> Sequence[Sighting]:
        """Catch up with the round. Sound and announce each card newly turned, and return those."""
        for number, card in enumerate(self.cards):
            state = self._round.state(number)
            is_hidden = is_covered and state is CardState.UP
            card.show(CardState.DOWN if is_hidden else state, at_once=is_covered)
        news = self._round.sightings[self._told :]
        self._told += len(news)
        for sighting in news:
            self._tell(sighting)
        return news

    def twins(self, picture: str) -> list[Card]:
        dealt = zip(self.cards, self._deal.cards, strict=True)
        return [card for card, each in dealt if each == picture]

    def deal(self) -> None:
        """Fly the cards in from below the middle of the layout."""
        sound.play("start")
        room, card = self.layout.box(), self.cards[0].button.box()
        left = room.left + (room.width - card.width) / 2
        _fly_in(dict.fromkeys(self.cards, card._replace(left=left, top=room.top + room.height)))

    def bring_back(self, rearrange: Callable[[], object]) -> None:
        """Lay every pair that was found out again, in the room that ``rearrange`` leaves."""
        piles = {card: card.taker.pile.box() for card in self.cards if card.taker}
        before = self.grid.element.box()
        rearrange()
        _fly_in(piles)
        motion.glide(self.grid.element, before)

    def _tell(self, sighting: Sighting) -> None:
        sound.play("flip")
        if sighting.flip is Flip.MATCH:
            sound.play("match", delay=motion.TURNED_SECONDS)
        elif sighting.flip is Flip.MISS and not self._round.rules.is_for_child:
            sound.play("miss", delay=motion.TURNED_SECONDS)
        card = self.cards[sighting.card].label(CardState.UP)
        notices.announce(f"{card}. {words.outcome_of(sighting, self._round)}")

    def _press(self, event: Event) -> None:
        """A press counts, not a click: two fingers at once, or one that slips, make no click."""
        if event.is_touch or event.is_primary:
            self._pressed = self.grid.place_of(event)
            self._choose(self._pressed, True)

    def _click(self, event: Event) -> None:
        """Some screen readers click without a press."""
        pressed, self._pressed = self._pressed, None
        if pressed is None or not event.clicks:
            self._choose(self.grid.place_of(event), bool(event.clicks))

    def _choose(self, place: Place | None, by_pointer: bool) -> None:
        if place:
            column, row = place
            self._on_choose(row * self._deal.size.columns + column, by_pointer)


def _fly_in(sources: Mapping[Card, Box]) -> None:
    homes = {card: card.button.box() for card in sources}
    for order, (card, source) in enumerate(sources.items()):
        card.mover.cancel_animations()
        motion.arrive(card.mover, homes[card], source, order / len(sources))
