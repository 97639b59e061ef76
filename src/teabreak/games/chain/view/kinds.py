"""The choice of a round: Night's moons, and a winding path of lily pads for each set of levels."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from teabreak.browser.dom import Element, el
from teabreak.core.translation import N_, _
from teabreak.games.chain.level_history import LevelHistory
from teabreak.games.chain.listing import LISTING
from teabreak.games.chain.rules.levels import Level, LevelMode
from teabreak.games.chain.rules.night.night import MOON_TITLES, NIGHT, Night, category_of
from teabreak.games.chain.rules.round import Round
from teabreak.games.chain.view.night import words as night_words
from teabreak.games.chain.view.words import totals
from teabreak.shell import preferences
from teabreak.shell.widgets.bests import best_lines
from teabreak.shell.widgets.controls import button, choice, enable, figures, stars
from teabreak.shell.widgets.sheet import Sheet

if TYPE_CHECKING:
    from teabreak.games.chain.view.ui import ChainUI

PADS_IN_A_ROW = {LevelMode.JOURNEY: 5, LevelMode.EXPERT: 4}
BLURBS = {
    LevelMode.JOURNEY: N_("Twenty gentle levels, for one quiet sitting."),
    LevelMode.EXPERT: N_("Twelve hard levels. Every layout has a shot that wins."),
}


def current_level(history: LevelHistory, mode: LevelMode | None = None) -> Level:
    """Where the player is in this mode, or in the one last played. Release 1 stored the place."""
    if level := history.place(mode):
        return level
    mode = mode or preferences.member("chain/mode", LevelMode.JOURNEY).get()
    number = preferences.number(f"chain/{mode.value}-level", 1, 1, len(mode.levels)).get()
    return mode.levels[number - 1]


class Kinds:
    """It marks the round that is being played or else, in each mode, the player's place."""

    def __init__(self, ui: "ChainUI", sheet: Sheet) -> None:
        self._ui = ui
        self._sheet = sheet
        self._history = ui.history
        game = ui.screen.view.game if ui.screen.view else None
        is_in_play = game and ui.screen.purpose.is_free_play and not game.is_over
        self._in_play = game if is_in_play else None
        self._mode_scope = sheet.scope.child()
        self._about, self._places = el("div.about"), el("ol")
        modes = {name: _(LISTING.modes[name].title) for name in (NIGHT, *LISTING.modes)}
        chosen = game.mode if game else NIGHT
        chooser = choice(sheet.scope, _("Mode"), modes, chosen, self._show)
        self.element = el("div.level-map", chooser, self._about, self._places)
        self._show(chosen)

    def _show(self, name: str) -> None:
        self._mode_scope.close()
        self._mode_scope = self._sheet.scope.child()
        self._places.set(class_="moons" if name == NIGHT else "path")
        if name == NIGHT:
            self._about.fill(el("p.note", _("Each dawn opens the next moon, which adds a rule.")))
            self._places.fill(*map(self._moon, range(1, len(MOON_TITLES) + 1)))
            return
        mode = LevelMode(name)
        self._about.fill(el("p.note", _(BLURBS[mode])), figures(totals(self._history, mode)))
        self._places.style({"--columns": PADS_IN_A_ROW[mode]})
        self._places.fill(*map(self._stop, mode.levels))

    def _moon(self, moon: int) -> Element:
        history, game = self._history, self._in_play
        here = game.moon if isinstance(game, Night) else history.moon
        card = self._button(partial(self._ui.go_to_moon, moon), is_here=moon == here)
        best = best_lines(self._ui.screen.results, category_of(moon))
        heading = el("strong", _(MOON_TITLES[moon - 1]))
        earned = el("span.earned-so-far", *best, stars(history.moon_stars(moon)))
        card.fill(el("i"), heading, earned, el("span.rule", night_words.moon_rule(moon)))
        card.set(data_moon=moon)
        card.style({"--phase": moon / len(MOON_TITLES)})
        enable(card, moon <= max(here, history.furthest_moon))
        return el("li", card)

    def _stop(self, level: Level) -> Element:
        """One pad, placed so that the path turns back at the end of each row."""
        columns = PADS_IN_A_ROW[level.mode]
        row, place = divmod(level.number - 1, columns)
        is_leftward = row % 2 == 1
        onward = "down" if place == columns - 1 else "left" if is_leftward else "right"
        column = columns - place if is_leftward else place + 1
        stop = el(f"li.{onward}", self._pad(level))
        stop.style({"grid-area": f"{row + 1} / {column}", "--notch": f"{level.number * 137}deg"})
        return stop

    def _pad(self, level: Level) -> Element:
        game, earned = self._in_play, self._history.stars(level)
        here = current_level(self._history, level.mode)
        if isinstance(game, Round) and game.level.mode is level.mode:
            here = game.level
        pad = self._button(partial(self._ui.go_to, level), is_here=level == here)
        pad.fill(el("span.unseen", _("Level"), " "), el("b", str(level.number)), stars(earned))
        pad.set(data_level=level.number)
        pad.toggle_class("won", earned > 0)
        enable(pad, level.number <= max(here.number, self._history.furthest(level.mode).number))
        return pad

    def _button(self, go: Callable[[], object], *, is_here: bool) -> Element:
        def pick() -> None:
            self._sheet.close()
            go()

        control = button(self._mode_scope, "", pick, look="quiet")
        control.set(aria_current="step" if is_here else None)
        return control
