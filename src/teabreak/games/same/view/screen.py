"""SameGame's screen: its deals, its Hint button, its part of the More sheet and its result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from teabreak.browser.dom import Child, el
from teabreak.browser.events import ARROWS
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.engine.live_round import LiveRound
from teabreak.games.same.advice import Advice
from teabreak.games.same.game import SameGame
from teabreak.games.same.listing import LISTING
from teabreak.games.same.round import Round
from teabreak.games.same.view import exchange, options, words
from teabreak.games.same.view.adviser import SolverClient
from teabreak.games.same.view.board_view import POPS
from teabreak.games.same.view.round_view import PlayView, ReplayView
from teabreak.shell import sound
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.old.view import RoundView
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.widgets.controls import enable
from teabreak.shell.widgets.sheet import Sheet


class SameScreen(RoundScreen[SameGame]):
    RULES = SameGame
    LISTING = LISTING
    LINK_NAMES = ("id",)
    sounds = (*POPS.values(), "select", "undo", "hint", "start", "win", "lose")
    MUSIC = ("prelude", "gymnopedie", "jasmine")

    async def set_up(self) -> None:
        self._solver = SolverClient(self.scope)
        self._advice: Advice | None = None
        hint = self._in_play(PlayView.ask_for_hint)
        self._hint = self.hud.button(self.scope, "hint", _("Hint"), "lightbulb", hint, "h")
        self.on_key("b", self._in_play(PlayView.go_back))
        self.on_key("z", self._in_play(lambda view: view.zoom.toggle()))
        self.on_key(" ".join([*ARROWS, "g"]), self.focus_play)
        self.show_tip(words.tip(options.ONE_TAP.get()))

    async def deal_new(self) -> SameGame:
        return SameGame.deal(self.session.dice(), options.chosen_recipe(self.session.results))

    async def deal_linked(self, query: Mapping[str, str]) -> SameGame:
        return SameGame(Round(exchange.deal_in_address(query)))

    def lay_out(self, scope: Scope, game: SameGame) -> RoundView:
        view: PlayView | ReplayView
        if self.replay:
            enable(self._hint, False)
            view = ReplayView(scope, self.replay)
        else:
            live = self.live
            assert live is not None
            view = PlayView(scope, self, live, self._advice_on(live), self._solver, self._hint)
            if not game.status.is_played:
                sound.play("start")
        self.stage.fill(view.element)
        return view

    def describe(self, game: SameGame, ending: Ending) -> Ending:
        view = self.view
        assert isinstance(view, PlayView)
        offers = [Offer("restart", _("Same board"), "rotate-ccw", self.restart)]
        if game.can_undo:
            offers.insert(0, Offer("review", _("Review"), "chart-line", view.open_review))
        return replace(
            ending,
            title=words.verdict(game.round),
            message=words.balls_left(game.round),
            extra=el("div.extra", view.solver_score.element) if game.can_undo else None,
            again_label=_("New board"),
            offers=offers,
        )

    def how_to_play(self) -> Sequence[str]:
        return words.paragraphs(options.ONE_TAP.get())

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    def options(self, sheet: Sheet) -> Sequence[Child]:
        follow = self._in_play(PlayView.follow_options)
        return [options.board_cards(self, sheet), *options.switches(sheet, follow)]

    def more_offers(self) -> Sequence[Offer]:
        offers = self.view.offers() if isinstance(self.view, PlayView) else []
        offers.append(Offer("import", _("Import"), "file-up", lambda: exchange.ImportSheet(self)))
        if live := self.session.round:
            played = live.game.round
            offers += [
                Offer(
                    "export", _("Export"), "download", lambda: exchange.open_export(self, played)
                ),
                Offer("restart", _("Restart"), "rotate-ccw", self.restart),
            ]
        return offers

    def _advice_on(self, live: LiveRound[SameGame]) -> Advice:
        """What the solver has found stays for as long as the deal does, through any replay."""
        deal = live.game.round.deal
        if self._advice is None or self._advice.deal != deal:
            self._advice = Advice(deal)
        self._advice.learn_written(live.notes.get("clearing"))
        return self._advice

    def _in_play(self, action: Callable[[PlayView], object]) -> Callable[[], object]:
        """An action on whichever round is open when it is called. It does nothing to a replay."""
        return lambda: action(self.view) if isinstance(self.view, PlayView) else None
