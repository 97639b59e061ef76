"""Child mode: cards and nothing else, on a screen that only a grown-up can leave."""

from collections.abc import Callable, Iterable
from functools import partial

from teabreak.browser import page
from teabreak.browser.address_lock import AddressLock
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.games.pairs.rules.cards import Flip
from teabreak.games.pairs.rules.child_level import ChildLevel
from teabreak.games.pairs.rules.round import Round, Tap
from teabreak.games.pairs.view import motion
from teabreak.games.pairs.view.card_grid import CardGrid
from teabreak.games.pairs.view.choices import deal_from
from teabreak.games.pairs.view.grown_up_lock import GrownUpLock
from teabreak.games.pairs.view.slides import Slides
from teabreak.games.pairs.view.ui import CardsUI
from teabreak.media.photos import storage
from teabreak.shell.play.screen import PlayScreen
from teabreak.shell.play.view import Moment, View


class ChildUI(CardsUI):
    IS_BARE = True
    SOUNDS = ("start", "flip", "match")

    async def load(self) -> None:
        await super().load()
        scope, root, query = self.screen.scope, self.screen.root, self.screen.route.query
        self._deck = self.decks.find(query.get("deck", "")) or self.decks.default
        self._level = ChildLevel(len(self._deck.pictures))
        self._dealt: Round | None = None
        lock = AddressLock(scope)
        page.set_title(self._deck.name)
        root.toggle_class("pairs", True)
        root.append(GrownUpLock(scope, lambda: lock.leave(self._way_out)).element)
        scope.listen(root, "contextmenu", Event.prevent_default)

    @property
    def _way_out(self) -> str:
        deck = self._deck.photos
        if deck and "preview" in self.screen.route.query:
            return f"#/pairs/gift?deck={deck.id}"
        if deck and deck.way and (deck.is_from_site or storage.is_received(deck)):
            return f"#/pairs/greeting?deck={deck.id}"
        return "#/pairs"

    async def deal_new(self) -> Round:
        if self._dealt and self._dealt.is_over:
            self._level = self._level.after(self._dealt.moves)
        size = self._level.size.turned(upright=self.is_upright)
        self._dealt = Round(deal_from(self._deck, size, self.screen.dice()), self._level.rules)
        return self._dealt


class ChildView(View[Round]):
    interval = 0.1

    def __init__(self, ui: CardsUI, scope: Scope, game: Round) -> None:
        super().__init__(ui, scope, game)
        self._faces = ui.faces
        self._cards = CardGrid(scope, game, ui.faces, self._choose)
        self.screen.stage.fill(self._cards.layout)
        self._cards.deal()
        self._cards.grid.focus()

    def draw(self, moment: Moment) -> None:
        for sighting in self._cards.show():
            if sighting.flip is Flip.MATCH and not self.game.is_over:
                self._fill_screen([sighting.picture])

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        """In place of a result, the round's pictures are shown and the next round is dealt."""
        slides = self._fill_screen(reversed(self.game.piles[0]))
        slides.scope.on_close(lambda: self.scope.after(0, self.screen.new_round))

    def _choose(self, card: int, by_pointer: bool) -> None:
        if not self.screen.play(Tap(card)):
            motion.hop(self._cards.cards[card].mover)

    def _fill_screen(self, pictures: Iterable[str]) -> Slides:
        faces = [self._faces[picture] for picture in pictures]
        origin = self._cards.cards[self.game.sightings[-1].card].button.box()
        return Slides(self.scope, self.screen.root, faces, origin=origin, for_child=True)


SCREEN = partial(PlayScreen, ChildUI)
