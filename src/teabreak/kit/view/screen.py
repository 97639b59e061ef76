"""The screen of a kit game: its presets, its help and its result."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from teabreak.browser.dom import Child, Element, el
from teabreak.browser.events import ARROWS
from teabreak.browser.scene import ScenePainter
from teabreak.browser.scope import Scope
from teabreak.core.dice import Dice
from teabreak.core.fields import DataError
from teabreak.core.routes import Route, number_in
from teabreak.core.translation import _
from teabreak.engine.listing import Listing, Mode
from teabreak.engine.results import daily_category
from teabreak.kit.drawing import Grid
from teabreak.kit.round import SEEDS, KitRound, rules_of
from teabreak.kit.view.files import GameFiles
from teabreak.kit.view.keys import has_arrows
from teabreak.kit.view.round_view import KitView
from teabreak.shell import editing, preferences
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.old.view import RoundView
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.widgets.bests import best_lines, preset_card
from teabreak.shell.widgets.sheet import Sheet

LONGEST_TIP = 110  # characters

_KEY_NAMES = {"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓"}


class KitScreen(RoundScreen[KitRound]):
    LINK_NAMES = ("preset", "seed")

    def __init__(self, scope: Scope, route: Route) -> None:
        self._files = GameFiles(route.path[0])
        self._definition = self._files.load_game()
        self.RULES = rules_of(self._definition, hides_faults=not editing.IS_ON)
        self.LISTING = Listing(self.RULES.id, {"": Mode("", self.RULES, "")})
        self._preset = preferences.text(f"{self.RULES.id}/preset")
        super().__init__(scope, route)

    async def set_up(self) -> None:
        files = self._files
        self.root.toggle_class("swiped", has_arrows(self._definition.keys))
        self.hud.button(self.scope, "new", _("New round"), "rotate-ccw", self.new_round, "n")
        self.on_key(" ".join(ARROWS), self.focus_play)
        pictures = {name: files.picture_address(name) for name in files.about.pictures}
        self.scope.spawn(files.load_sounds())
        self._painter = await ScenePainter.load(pictures)
        paragraphs = self.how_to_play()
        if paragraphs and len(paragraphs[0]) <= LONGEST_TIP:
            self.show_tip(paragraphs[0])

    async def deal_new(self) -> KitRound:
        return self.RULES.deal(self.session.dice(), self._chosen_preset())

    async def deal_linked(self, query: Mapping[str, str]) -> KitRound:
        preset = query.get("preset") or self._chosen_preset()
        if preset and preset not in self.RULES.presets:
            raise DataError(_("This game has no preset called “{name}”.").format(name=preset))
        seed = number_in(query, "seed", 0, SEEDS)
        return self.RULES.deal(self.session.dice() if seed is None else Dice(seed), preset)

    def lay_out(self, scope: Scope, game: KitRound) -> RoundView:
        return KitView(scope, self, game, self._files, self._painter)

    def describe(self, game: KitRound, ending: Ending) -> Ending:
        titles = {"won": _("You won!"), "lost": _("Game over"), "over": _("Well played")}
        return replace(ending, title=titles[ending.outcome], offers=self.more_offers())

    def how_to_play(self) -> Sequence[str]:
        text = inspect.cleandoc(self._files.translate(self._definition.help or self.game.blurb))
        return [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph]

    def keys(self) -> Mapping[str, str]:
        by_use: dict[str, list[str]] = {}
        for key, move in self._definition.keys.items():
            use = self._files.translate(move).capitalize() if isinstance(move, str) else _("Play")
            name = _("Space") if key == " " else _KEY_NAMES.get(key, key[0].upper() + key[1:])
            by_use.setdefault(use, []).append(name)
        keys = {" ".join(names): use for use, names in by_use.items()}
        shown = self.session.round.game.shown if self.session.round else None
        cells = [cell for row in shown.rows for cell in row] if isinstance(shown, Grid) else []
        if any(cell.move is not None for cell in cells):
            keys["Enter"] = _("Press a cell")
        if any(cell.second_move is not None for cell in cells):
            keys["Shift+Enter"] = _("The same as a long press or a right click")
        return keys

    def options(self, sheet: Sheet) -> Sequence[Child]:
        results = self.session.results

        def card(name: str) -> Element:
            bests = best_lines(results, self.RULES.category_of(name))
            title = self._files.translate(name) or _("New round")
            return preset_card(sheet, "preset", title, partial(self._choose, name), *bests)

        bests = best_lines(results, daily_category(self.session.today().isoformat()))
        note = el("span", _("The same for everyone today"))
        daily = preset_card(sheet, "daily", _("Daily"), self.open_daily, note, *bests)
        return [el("div.presets", *map(card, self.RULES.presets or [""]), daily)]

    def more_offers(self) -> Sequence[Offer]:
        """A game that forbids undo has secrets, which a second try would know."""
        again = Offer("restart", _("Same deal"), "rotate-ccw", self.restart)
        return [again] if self._definition.has_undo else []

    def _chosen_preset(self) -> str:
        chosen = self._preset.get()
        return chosen if chosen in self.RULES.presets else next(iter(self.RULES.presets), "")

    def _choose(self, preset: str) -> None:
        self._preset.set(preset)
        self.new_round()
