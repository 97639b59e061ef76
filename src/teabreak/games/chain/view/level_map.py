"""The level map: a winding path of lily pads for each mode, and the way to Night."""

from collections.abc import Callable

from teabreak.browser.dom import Element, el
from teabreak.core.translation import N_, _
from teabreak.games.chain.level_history import LevelHistory
from teabreak.games.chain.listing import LISTING
from teabreak.games.chain.rules.levels import Level, LevelMode
from teabreak.games.chain.rules.night.night import NIGHT
from teabreak.games.chain.view.night import words as night_words
from teabreak.games.chain.view.words import totals
from teabreak.shell import preferences
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.bests import preset_card
from teabreak.shell.widgets.controls import button, choice, enable, figures, stars
from teabreak.shell.widgets.sheet import Sheet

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


class LevelMap:
    def __init__(
        self,
        screen: Screen,
        history: LevelHistory,
        here: Level,
        on_pick: Callable[[Level], object],
        on_night: Callable[[], object],
    ) -> None:
        self._here = here
        self._history = history
        self._on_pick = on_pick
        sheet = self._sheet = Sheet(screen, _("Levels"), wide=True)
        self._pads_scope = sheet.scope.child()
        self._about = el("div.about")
        self._path = el("ol.path")
        modes = {mode: _(LISTING.modes[mode.value].title) for mode in LevelMode}
        chooser = choice(sheet.scope, _("Mode"), modes, here.mode, self._show)
        blurb = el("span", night_words.blurb())
        night = preset_card(sheet, "play-night", _(LISTING.modes[NIGHT].title), on_night, blurb)
        sheet.fill(el("div.level-map", chooser, self._about, self._path, night))
        self._show(here.mode)

    def _show(self, mode: LevelMode) -> None:
        self._pads_scope.close()
        self._pads_scope = self._sheet.scope.child()
        self._about.fill(el("p.note", _(BLURBS[mode])), figures(totals(self._history, mode)))
        self._path.style({"--columns": PADS_IN_A_ROW[mode]})
        self._path.fill(*map(self._stop, mode.levels))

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
        def pick() -> None:
            self._sheet.close()
            self._on_pick(level)

        here, earned = self._here, self._history.stars(level)
        if here.mode is not level.mode:
            here = current_level(self._history, level.mode)
        pad = button(self._pads_scope, "", pick, look="quiet")
        pad.fill(el("span.unseen", _("Level"), " "), el("b", str(level.number)), stars(earned))
        pad.set(data_level=level.number, aria_current="step" if level == here else None)
        pad.toggle_class("won", earned > 0)
        enable(pad, level.number <= max(here.number, self._history.furthest(level.mode).number))
        return pad
