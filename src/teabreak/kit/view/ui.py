"""What lasts for a visit to a kit game: its files, its presets and its help."""

import inspect
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from teabreak.browser.dom import Child, Element, el
from teabreak.browser.events import ARROWS
from teabreak.browser.scene import ScenePainter
from teabreak.core.dice import Dice
from teabreak.core.fields import DataError
from teabreak.core.routes import number_in
from teabreak.core.translation import _
from teabreak.kit.drawing import Grid
from teabreak.kit.round import SEEDS, KitRound, listing_of, rules_of
from teabreak.kit.view.files import GameFiles
from teabreak.kit.view.keys import has_arrows
from teabreak.shell import catalogue, editing, preferences
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.play.screen import PlayScreen
from teabreak.shell.widgets.bests import best_lines, preset_card
from teabreak.shell.widgets.sheet import Sheet

LONGEST_TIP = 110  # characters

_KEY_NAMES = {"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓"}


class KitUI(GameUI[KitRound]):
    LINK_NAMES = ("preset", "seed")

    def __init__(self, screen: PlayScreen[KitRound]) -> None:
        super().__init__(screen)
        self.files = GameFiles(screen.route.path[0])
        self._definition = self.files.load_game()
        self._rules = rules_of(self._definition, hides_faults=not editing.IS_ON)
        self._preset = preferences.text(f"{self._rules.id}/preset")
        self.listing = listing_of(self._rules)

    async def load(self) -> None:
        screen, files = self.screen, self.files
        screen.root.toggle_class("swiped", has_arrows(self._definition.keys))
        screen.hud.button(screen.scope, "new", _("New round"), "rotate-ccw", screen.new_round, "n")
        screen.on_key(" ".join(ARROWS), screen.focus_play)
        pictures = {name: files.picture_address(name) for name in files.about.pictures}
        screen.scope.spawn(files.load_sounds())
        self.painter = await ScenePainter.load(pictures)
        paragraphs = self.how_to_play()
        if paragraphs and len(paragraphs[0]) <= LONGEST_TIP:
            screen.tip.show(paragraphs[0])

    async def deal_new(self) -> KitRound:
        return self._rules.deal(self.screen.dice(), self._chosen_preset())

    async def deal_linked(self, query: Mapping[str, str]) -> KitRound:
        preset = query.get("preset") or self._chosen_preset()
        if preset and preset not in self._rules.presets:
            raise DataError(_("This game has no preset called “{name}”.").format(name=preset))
        seed = number_in(query, "seed", 0, SEEDS)
        return self._rules.deal(self.screen.dice() if seed is None else Dice(seed), preset)

    async def deal_daily(self, day: date) -> KitRound:
        dice = Dice(f"{self._rules.id} {day.isoformat()}")
        return self._rules.deal(dice, next(iter(self._rules.presets), None))

    def how_to_play(self) -> Sequence[str]:
        text = inspect.cleandoc(
            self.files.translate(self._definition.help or catalogue.find(self._rules.id).blurb)
        )
        return [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph]

    def keys(self) -> Mapping[str, str]:
        by_use: dict[str, list[str]] = {}
        for key, move in self._definition.keys.items():
            use = self.files.translate(move).capitalize() if isinstance(move, str) else _("Play")
            name = _("Space") if key == " " else _KEY_NAMES.get(key, key[0].upper() + key[1:])
            by_use.setdefault(use, []).append(name)
        keys = {" ".join(names): use for use, names in by_use.items()}
        shown = self.screen.view.game.shown if self.screen.view else None
        cells = [cell for row in shown.rows for cell in row] if isinstance(shown, Grid) else []
        if any(cell.move is not None for cell in cells):
            keys["Enter"] = _("Press a cell")
        if any(cell.second_move is not None for cell in cells):
            keys["Shift+Enter"] = _("The same as a long press or a right click")
        return keys

    def choose_kind(self, sheet: Sheet) -> Sequence[Child]:
        results = self.screen.results

        def card(name: str) -> Element:
            bests = best_lines(results, self._rules.category_of(name))
            title = self.files.translate(name) or _("New round")
            return preset_card(sheet, "preset", title, partial(self._choose, name), *bests)

        return [el("div.presets", *map(card, self._rules.presets or [""]))]

    def _chosen_preset(self) -> str:
        chosen = self._preset.get()
        return chosen if chosen in self._rules.presets else next(iter(self._rules.presets), "")

    def _choose(self, preset: str) -> None:
        self._preset.set(preset)
        self.screen.new_round()
