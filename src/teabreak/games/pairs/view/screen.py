"""The screen of Pairs."""

from collections.abc import Mapping, Sequence

from teabreak.browser import page
from teabreak.browser.dom import Child, el
from teabreak.browser.scope import Scope
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.games.pairs.game import Pairs
from teabreak.games.pairs.listing import LISTING
from teabreak.games.pairs.view import words
from teabreak.games.pairs.view.choices import DECK, Choices, adopt_new_site_deck
from teabreak.games.pairs.view.faces import Decks
from teabreak.games.pairs.view.options import Options
from teabreak.games.pairs.view.round_view import PairsView
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.widgets.sheet import Sheet


class PairsScreen(RoundScreen[Pairs]):
    RULES = Pairs
    LISTING = LISTING
    LINK_NAMES = ("deck",)
    sounds = ("start", "flip", "match", "miss", "win", "lose")
    MUSIC = ("jasmine", "prelude", "canon")

    async def set_up(self) -> None:
        self.decks = Decks(self.scope)
        await self.decks.refresh()
        self.hud.button(self.scope, "new", _("New"), "rotate-ccw", self.new_round, "n")
        if "preview" in self.route.query:
            gift = f"#/pairs/gift?deck={self.route.query.get('deck', '')}"
            self.hud.button(self.scope, "back", _("Back"), "gift", lambda: page.go_to(gift))

    async def open(self) -> None:
        await super().open()
        saved = self.live and self.live.saved
        is_spare = saved and not (saved.is_played or saved.challenge or saved.day)
        if is_spare and not self.route.query and adopt_new_site_deck(self.decks):
            self.new_round()

    async def deal_new(self) -> Pairs:
        await self.decks.refresh()
        room = self.stage.box()
        return Choices(self.decks).deal(self.session.dice(), upright=room.height > room.width)

    async def deal_linked(self, query: Mapping[str, str]) -> Pairs:
        if self.decks.find(query["deck"]) is None:
            raise DataError(_("That deck is not here, or has fewer than two photos."))
        adopt_new_site_deck(self.decks)  # now, or it would take this deck's place later
        DECK.set(query["deck"])
        return await self.deal_new()

    async def load(self, game: Pairs) -> None:
        bar = el("progress", value=0, aria_label=_("Loading"))
        self.stage.fill(bar)
        self._faces = await self.decks.load(game.round.deal, lambda done: bar.set(value=done))

    def lay_out(self, scope: Scope, game: Pairs) -> PairsView:
        return PairsView(self, scope, game, self._faces)

    def describe(self, game: Pairs, ending: Ending) -> Ending:
        offers = [Offer("change", _("Options"), "sliders-horizontal", self.show_more)]
        choices, deal = Choices(self.decks), game.round.deal
        larger = [size for size in choices.sizes if size.pairs > deal.size.pairs]
        is_daily = self.live is not None and bool(self.live.saved.day)
        if larger and ending.outcome == "won" and choices.deck.id == deal.deck and not is_daily:

            def grow() -> None:
                choices.wanted_size.set(larger[0])
                self.new_round()

            label = _("Try {size}").format(size=larger[0])
            offers = [Offer("larger", label, "grid-3x3", grow)]
        return words.describe(game.round, ending, offers)

    def how_to_play(self) -> Sequence[str]:
        return words.how_to_play()

    def keys(self) -> Mapping[str, str]:
        return {
            "← ↑ ↓ →": _("Move between cards"),
            "Enter": _("Turn a card, or skip the countdown"),
        }

    def options(self, sheet: Sheet) -> Sequence[Child]:
        return [Options(self, sheet, self.decks).element]
