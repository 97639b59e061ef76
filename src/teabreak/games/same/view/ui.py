"""What outlasts a round of SameGame: the solver and its findings, the deals, help and options."""

from collections.abc import Mapping, Sequence
from datetime import date

from teabreak.browser.dom import Child
from teabreak.browser.events import ARROWS
from teabreak.core.translation import _
from teabreak.games.same.advice import Advice
from teabreak.games.same.listing import LISTING
from teabreak.games.same.rules.board import Move
from teabreak.games.same.rules.deal import Deal, daily_deal
from teabreak.games.same.rules.round import Round
from teabreak.games.same.view import exchange, options, words
from teabreak.games.same.view.adviser import SolverClient
from teabreak.games.same.view.board_view import POPS
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.widgets.sheet import Sheet


class SameUI(GameUI[Round]):
    listing = LISTING
    LINK_NAMES = ("id",)
    SOUNDS = (*POPS.values(), "select", "undo", "hint", "start", "win", "lose")
    MUSIC = ("prelude", "gymnopedie", "jasmine")

    better_move: Move | None = None  # from a review, for the view of the try to point out
    _advice: Advice | None = None

    async def load(self) -> None:
        self.solver = SolverClient(self.screen.scope)
        self.screen.on_key(" ".join([*ARROWS, "g"]), self.screen.focus_play)
        self.screen.tip.show(words.tip(options.ONE_TAP.get()))

    def advice_on(self, deal: Deal) -> Advice:
        """What the solver has found stays for as long as the deal does, through any replay."""
        if self._advice is None or self._advice.deal != deal:
            self._advice = Advice(deal)
        return self._advice

    async def deal_new(self) -> Round:
        return Round(options.chosen_recipe(self.screen.results).deal(self.screen.dice()))

    async def deal_daily(self, day: date) -> Round:
        return Round(daily_deal(day))

    async def deal_linked(self, query: Mapping[str, str]) -> Round:
        return Round(exchange.deal_in_address(query))

    def how_to_play(self) -> Sequence[str]:
        return words.paragraphs(options.ONE_TAP.get())

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    def choose_kind(self, sheet: Sheet) -> Sequence[Child]:
        return [options.board_cards(self.screen, sheet)]

    def options(self, sheet: Sheet) -> Sequence[Child]:
        return options.switches(sheet, self.screen.redraw)

    def offers(self) -> Sequence[Offer]:
        return [Offer("import", _("Import"), "file-up", lambda: exchange.ImportSheet(self.screen))]
