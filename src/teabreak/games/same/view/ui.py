"""What outlasts a round of SameGame: the solver and its findings, the deals, help and options.

Whatever a board does not need in order to be played is imported when it is first used.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from teabreak.browser.dom import Child
from teabreak.browser.events import ARROWS
from teabreak.core.dice import Dice
from teabreak.core.translation import _
from teabreak.games.same.listing import LISTING
from teabreak.games.same.rules.board import Move
from teabreak.games.same.rules.deal import KIND_NAMES, LESSON_SEEDS, Deal, Kind, daily_deal
from teabreak.games.same.rules.round import Round
from teabreak.games.same.view import options, words
from teabreak.games.same.view.board_view import POPS
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.play.more import offer_buttons
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.widgets.sheet import Sheet

if TYPE_CHECKING:
    from teabreak.games.same.advice import Advice
    from teabreak.games.same.view.adviser import SolverClient


class SameUI(GameUI[Round]):
    listing = LISTING
    LINK_NAMES = ("id",)
    SOUNDS = (*POPS.values(), "select", "undo", "hint", "start", "win", "lose")
    MUSIC = ("prelude", "gymnopedie", "jasmine")

    better_move: Move | None = None  # from a review, for the view of the try to point out
    _advice: "Advice | None" = None

    async def load(self) -> None:
        self.screen.on_key(" ".join([*ARROWS, "g"]), self.screen.focus_play)

    @cached_property
    def solver(self) -> "SolverClient":
        from teabreak.games.same.view.adviser import SolverClient

        return SolverClient(self.screen.scope)

    def advice_on(self, deal: Deal) -> "Advice":
        """What the solver has found stays for as long as the deal does, through any replay."""
        from teabreak.games.same.advice import Advice

        if self._advice is None or self._advice.deal != deal:
            self._advice = Advice(deal)
        return self._advice

    async def deal_new(self) -> Round:
        screen = self.screen
        recipe = options.chosen_recipe(screen.results)
        is_lesson = screen.tip.is_wanted and recipe in LESSON_SEEDS and not screen.rounds.all()
        return Round(recipe.deal(Dice(LESSON_SEEDS[recipe]) if is_lesson else screen.dice()))

    async def deal_daily(self, day: date) -> Round:
        return Round(daily_deal(day))

    async def deal_linked(self, query: Mapping[str, str]) -> Round:
        from teabreak.games.same.view import exchange

        return Round(exchange.deal_in_address(query))

    def how_to_play(self) -> Sequence[str]:
        return words.paragraphs(options.ONE_TAP.get())

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    def kind_name(self, game: Round) -> str:
        """A friend's board is a shared one, whatever its link calls it."""
        is_shared = self.screen.purpose.challenge or game.deal.kind is Kind.DAILY
        return _(KIND_NAMES[Kind.IMPORTED]) if is_shared else super().kind_name(game)

    def choose_kind(self, sheet: Sheet) -> Sequence[Child]:
        return [options.board_cards(self.screen, sheet)]

    def options(self, sheet: Sheet) -> Sequence[Child]:
        from teabreak.games.same.view import exchange

        screen = self.screen
        offers = [
            Offer(
                "custom", _("Custom"), "sliders-horizontal", partial(options.open_custom, screen)
            ),
            Offer("import", _("Import"), "file-up", partial(exchange.ImportSheet, screen)),
        ]
        if screen.view:
            export = partial(exchange.open_export, screen, screen.view.game)
            offers.append(Offer("export", _("Export"), "download", export))
        return [offer_buttons(screen, sheet, offers), *options.switches(sheet, screen.redraw)]
