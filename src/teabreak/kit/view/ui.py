"""What lasts for a visit to a kit game: its files, its presets and its help."""

import inspect
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from teabreak.browser.dom import Child, Element, el
from teabreak.browser.events import ARROWS
from teabreak.core.dice import Dice
from teabreak.core.fields import DataError
from teabreak.core.routes import number_in
from teabreak.core.scores import Result
from teabreak.core.translation import _
from teabreak.kit.drawing import Cell, parts_of
from teabreak.kit.game import Levels
from teabreak.kit.round import SEEDS, KitRound, listing_of, rules_of
from teabreak.kit.view.files import GameFiles
from teabreak.kit.view.keys import has_arrows
from teabreak.kit.view.scene_art import SceneArt
from teabreak.shell import catalogue, editing, preferences
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.play.screen import PlayScreen
from teabreak.shell.widgets.bests import best_lines, preset_card
from teabreak.shell.widgets.controls import icon, stars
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
        self.levels = (
            list(self._rules.presets) if isinstance(self._definition.presets, Levels) else []
        )

    async def load(self) -> None:
        screen, files = self.screen, self.files
        screen.root.toggle_class("kit-game", True)
        screen.root.toggle_class("swiped", has_arrows(self._definition.keys))
        label, again = _("New round"), screen.new_round
        if self.levels:
            label, again = _("Restart"), screen.restart
        screen.hud.button(screen.scope, "new", label, "rotate-ccw", again, "n")
        screen.on_key(" ".join(ARROWS), screen.focus_play)
        self.art = await SceneArt.load(files)
        paragraphs = self.how_to_play()
        if paragraphs and len(paragraphs[0]) <= LONGEST_TIP:
            screen.tip.show(paragraphs[0])

    async def load_round(self, game: KitRound) -> None:
        self.screen.scope.spawn(self.files.load_sounds(game.shown.music))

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
        return self._rules.deal(dice, self._rules.daily_preset(day))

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
        parts = parts_of(shown) if shown else ()
        if any((part.move, part.drag) != (None, None) for part in parts):
            keys.setdefault("Enter", _("The same as a tap"))
        if any(part.move is not None and part.drag is not None for part in parts):
            keys["Shift+Enter"] = _("Pick up")
        if any(isinstance(part, Cell) and part.second_move is not None for part in parts):
            keys["Shift+Enter"] = _("The same as a long press or a right click")
        return keys

    def kind_name(self, game: KitRound) -> str:
        return _level_name(game.preset) if self.levels else self.files.translate(game.preset)

    def choose_kind(self, sheet: Sheet) -> Sequence[Child]:
        results = self.screen.results
        if self.levels:
            return [el("div.presets.levels", *(self._level_card(sheet, n) for n in self.levels))]

        def card(name: str) -> Element:
            bests = best_lines(results, self._rules.category_of(name))
            title = self.files.translate(name) or _("New round")
            return preset_card(sheet, "preset", title, partial(self.choose, name), *bests)

        return [el("div.presets", *map(card, self._rules.presets or [""]))]

    def choose(self, preset: str) -> None:
        self._preset.set(preset)
        self.screen.start(self._rules.deal(self.screen.dice(), preset))

    def _chosen_preset(self) -> str:
        """Of levels, it is the first from that one on which is still to be won."""
        names, chosen = list(self._rules.presets) or [""], self._preset.get()
        onward = names[names.index(chosen) if chosen in names else 0 :]
        return next((name for name in onward if not (self.levels and self._wins(name))), onward[0])

    def _wins(self, level: str) -> list[Result]:
        category = self._rules.category_of(level)
        results = self.screen.results
        return [each for each in results if each.category == category and each.outcome == "won"]

    def _level_card(self, sheet: Sheet, level: str) -> Element:
        wins, name = self._wins(level), _level_name(level)
        earned = [each.stars for each in wins if each.stars is not None]
        mark = stars(max(earned)) if earned else icon("check") if wins else None
        done = el("span.unseen", _("Done")) if wins else None
        card = preset_card(sheet, "preset", name, partial(self.choose, level), mark, done)
        card.set(data_done=bool(wins))
        return card


def _level_name(level: str) -> str:
    return _("Level {level}").format(level=level)
