"""What outlasts a round of Pairs: the decks, dealing, the help and the options."""

from collections.abc import Mapping, Sequence
from datetime import date

from teabreak.browser import page
from teabreak.browser.dom import Child, el
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.games.pairs.listing import LISTING
from teabreak.games.pairs.rules.daily import daily_round
from teabreak.games.pairs.rules.round import Round
from teabreak.games.pairs.view.choices import (
    DECK,
    Choices,
    adopt_new_site_deck,
    put_child_deck_away,
)
from teabreak.games.pairs.view.faces import Decks
from teabreak.games.pairs.view.gallery import photos_address
from teabreak.games.pairs.view.options import RoundChooser, rare_options
from teabreak.shell.catalogue import IS_GIFT
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.widgets.sheet import Sheet


class CardsUI(GameUI[Round]):
    """What child mode's screen has in common with the usual one."""

    listing = LISTING
    MUSIC = ("jasmine", "prelude", "canon")

    async def load(self) -> None:
        self.decks = Decks(self.screen.scope)
        await self.decks.refresh()

    async def load_round(self, game: Round) -> None:
        bar = el("progress", value=0, aria_label=_("Loading"))
        self.screen.stage.fill(bar)
        self.faces = await self.decks.load(game.deal, lambda done: bar.set(value=done))

    async def deal_daily(self, day: date) -> Round:
        return daily_round(day)

    @property
    def is_upright(self) -> bool:
        room = self.screen.stage.box()
        return room.height > room.width


class PairsUI(CardsUI):
    LINK_NAMES = ("deck",)
    SOUNDS = ("start", "flip", "match", "miss", "win", "lose")

    async def load(self) -> None:
        await super().load()
        screen, query = self.screen, self.screen.route.query
        self._may_adopt = not query
        if not query:
            put_child_deck_away(self.decks)
        screen.hud.button(screen.scope, "new", _("New"), "rotate-ccw", screen.new_round, "n")
        if "preview" in query:
            gift = f"#/pairs/gift?deck={query.get('deck', '')}"
            screen.hud.button(screen.scope, "back", _("Back"), "gift", lambda: page.go_to(gift))

    async def load_round(self, game: Round) -> None:
        """Photos that are new to the site take the place of a first round that nobody has begun."""
        is_spare = self._may_adopt and self.screen.purpose.is_free_play and not game.sightings
        self._may_adopt = False
        if is_spare and adopt_new_site_deck(self.decks) and game.deal.deck != DECK.get():
            self.screen.new_round()
        else:
            await super().load_round(game)

    async def deal_new(self) -> Round:
        await self.decks.refresh()
        return Choices(self.decks).deal(self.screen.dice(), upright=self.is_upright)

    async def deal_linked(self, query: Mapping[str, str]) -> Round:
        if self.decks.find(query["deck"]) is None:
            raise DataError(_("That deck is not here, or has fewer than two photos."))
        adopt_new_site_deck(self.decks)  # now, or it would take this deck's place later
        DECK.set(query["deck"])
        return await self.deal_new()

    def how_to_play(self) -> Sequence[str]:
        return [
            _("Study the cards while they lie face up. Then tap two at a time to find the pairs."),
            _("Find them all before the clock runs out. Fewer moves earn more stars."),
            _(
                "Tap the round’s name, above the cards, to choose who is playing, "
                "the pictures and the size."
            ),
        ]

    def keys(self) -> Mapping[str, str]:
        return {
            "← ↑ ↓ →": _("Move between cards"),
            "Enter": _("Turn a card, or skip the countdown"),
        }

    def choose_kind(self, sheet: Sheet) -> Sequence[Child]:
        return [RoundChooser(self.screen, sheet, self.decks).element]

    def offers(self) -> Sequence[Offer]:
        if IS_GIFT:
            return []
        address = photos_address(Choices(self.decks).deck)
        return [Offer("photos", _("Your photos"), "image-plus", lambda: page.go_to(address))]

    def options(self, sheet: Sheet) -> Sequence[Child]:
        return rare_options(self.screen, sheet, self.decks)
