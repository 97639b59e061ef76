"""The screen of child mode. Its rounds have no score, so the engine keeps none of them."""

from collections.abc import Mapping

from teabreak.browser import page
from teabreak.browser.address_lock import AddressLock
from teabreak.browser.dom import el
from teabreak.browser.events import Event
from teabreak.core.dice import Dice
from teabreak.core.translation import _
from teabreak.games.pairs.cards import CardState, Flip
from teabreak.games.pairs.child.progress import Progress
from teabreak.games.pairs.round import Round
from teabreak.games.pairs.rules import SECOND_MS
from teabreak.games.pairs.view import motion, words
from teabreak.games.pairs.view.cards_view import CardsView
from teabreak.games.pairs.view.choices import deal_from
from teabreak.games.pairs.view.faces import Decks, Face
from teabreak.games.pairs.view.grown_up_lock import GrownUpLock
from teabreak.games.pairs.view.round_view import PairsView, play_sounds
from teabreak.games.pairs.view.screen import PairsScreen
from teabreak.games.pairs.view.slides import Slides
from teabreak.shell import sound
from teabreak.shell.play.old.view import RoundClock
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices


class ChildScreen(Screen):
    sounds = ("start", "flip", "match")

    async def open(self) -> None:
        self._decks = Decks(self.scope)
        await self._decks.refresh()
        self._deck = self._decks.find(self.route.query.get("deck", "")) or self._decks.default
        self._progress = Progress(len(self._deck.pictures))
        self._shown = self.scope.child()
        self._stage = el("div.stage")
        lock = AddressLock(self.scope)
        is_preview = "preview" in self.route.query
        way_out = f"#/pairs/gift?deck={self._deck.id}" if is_preview else "#/pairs"
        page.set_title(self._deck.name)
        self.root.toggle_class("pairs", True)
        self.root.fill(
            el("div.backdrop"),
            el("h1.unseen", _("Pairs")),
            self._stage,
            GrownUpLock(self.scope, lambda: lock.leave(way_out)).element,
        )
        self.scope.listen(self.root, "contextmenu", Event.prevent_default)
        sound.Playlist(self.scope, PairsScreen.MUSIC)
        await self._deal()

    async def _deal(self) -> None:
        self._shown.close()
        scope = self._shown = self.scope.child()
        room = self._stage.box()
        size = self._progress.size.turned(upright=room.height > room.width)
        deal = deal_from(self._deck, size, Dice(page.fresh_seed()))
        self._faces: Mapping[str, Face] = await self._decks.load(deal, lambda done: None)
        self._round = Round(deal, self._progress.rules)
        self._cards = CardsView(scope, deal, self._faces, self._choose, is_for_child=True)
        layout = el("div.layout", self._cards.grid.element)
        layout.style({"--columns": size.columns, "--rows": size.rows})
        self._stage.fill(layout)
        self._pass(0)
        self._cards.deal(layout.box())
        self._cards.grid.focus()
        RoundClock(scope, PairsView.interval, self._pass).start()
        sound.play("start")

    def _pass(self, seconds: float) -> None:
        self._round.wait(round(seconds * SECOND_MS))
        self._cards.show(self._round, is_covered=False)

    def _choose(self, number: int, by_pointer: bool) -> None:
        flip, card = self._round.flip(number), self._cards.cards[number]
        if flip is Flip.IGNORED:
            motion.hop(card.mover)
            return
        self._pass(0)
        play_sounds(Flip.FIRST if flip is Flip.MISS else flip)  # A miss is no failure here.
        sighting = self._round.sightings[-1]
        notices.announce(f"{card.label(CardState.UP)}. {words.outcome_of(sighting, self._round)}")
        if self._round.is_over:
            self._progress = self._progress.after(self._round.moves)
            found = [self._faces[picture] for picture in reversed(self._round.piles[0])]
            show = Slides(self._shown, self.root, found, origin=card.button.box(), for_child=True)
            show.scope.on_close(lambda: self.scope.after(0, self._deal))
        elif flip is Flip.MATCH:
            face = self._faces[sighting.picture]
            Slides(self._shown, self.root, [face], origin=card.button.box(), for_child=True)


SCREEN = ChildScreen
