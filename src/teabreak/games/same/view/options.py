"""The player's choices, and SameGame's boards and options."""

from collections.abc import Callable
from functools import partial

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _
from teabreak.engine.results import Results
from teabreak.games.same.rules.deal import CLASSIC, KIND_NAMES, PRESETS, Kind, Recipe
from teabreak.games.same.rules.limits import (
    FEWEST_COLOURS,
    LONGEST_SIDE,
    MOST_COLOURS,
    SHORTEST_SIDE,
)
from teabreak.games.same.rules.round import Round
from teabreak.games.same.rules.scoring import Aim, Scoring
from teabreak.shell import preferences
from teabreak.shell.play.screen import PlayScreen
from teabreak.shell.widgets.bests import best_lines, preset_card
from teabreak.shell.widgets.controls import button, choice, slider, toggle
from teabreak.shell.widgets.sheet import Sheet

WIDTH = preferences.number("same/width", 15, SHORTEST_SIDE, LONGEST_SIDE)
HEIGHT = preferences.number("same/height", 10, SHORTEST_SIDE, LONGEST_SIDE)
COLOURS = preferences.number("same/colours", 4, FEWEST_COLOURS, MOST_COLOURS)
SCORING = preferences.member("same/scoring", Scoring.CLASSIC)
ONE_TAP = preferences.flag("same/one-tap", default=True)
HINT_AIM = preferences.member("same/hint-aim", Aim.CLEARING)
SHOW_OUTLOOK = preferences.flag("same/outlook", default=True)

UPRIGHT_PHONE = "(orientation: portrait) and (max-width: 560px)"

_CARD_COLOURS = {
    Kind.SMALL: 4,
    Kind.TALL: 3,
    Kind.CLASSIC: 1,
    Kind.TOURNAMENT: 5,
    Kind.CUSTOM: 7,
}


def _kind(results: Results) -> preferences.Preference[Kind]:
    """Until the player picks a board, it is the one they last finished or the one that fits."""
    is_upright_phone = page.matches(UPRIGHT_PHONE)
    finished = [each.category for each in results if each.category in ("tall", "classic")]
    default = Kind(finished[-1]) if finished else Kind.TALL if is_upright_phone else Kind.CLASSIC
    return preferences.member("same/kind", default)


def chosen_recipe(results: Results) -> Recipe:
    kind = _kind(results).get()
    if kind is Kind.CUSTOM:
        return Recipe(WIDTH.get(), HEIGHT.get(), COLOURS.get(), SCORING.get())
    return PRESETS.get(kind, CLASSIC)


def board_cards(screen: PlayScreen[Round], sheet: Sheet) -> Element:
    results = screen.results

    def card(kind: Kind, pick: Callable[[], object], words: str, category: str) -> Element:
        marble = el(f"i.colour-{_CARD_COLOURS[kind]}")
        lines = el("span", words), *best_lines(results, category)
        return preset_card(sheet, kind.value, _(KIND_NAMES[kind]), pick, marble, *lines)

    presets = [
        card(kind, partial(_choose, screen, kind), _describe(recipe), kind.value)
        for kind, recipe in PRESETS.items()
    ]
    custom = card(Kind.CUSTOM, partial(open_custom, screen), _("Any size and colours"), "")
    return el("div.presets", *presets, custom)


def switches(sheet: Sheet, on_change: Callable[[], object]) -> list[Element]:
    def show_outlook(is_on: bool) -> None:
        SHOW_OUTLOOK.set(is_on)
        on_change()

    def aim_hints(aim: Aim) -> None:
        HINT_AIM.set(aim)
        on_change()

    note = _("Otherwise the first tap shows its points, and the second removes it.")
    outlook = _("Say whether the board can still be cleared")
    aims = {Aim.CLEARING: _("Clear the board"), Aim.POINTS: _("Score the most")}
    return [
        choice(sheet.scope, _("Hints aim to"), aims, HINT_AIM.get(), aim_hints),
        toggle(sheet.scope, _("One tap removes a group"), ONE_TAP.get(), ONE_TAP.set, note),
        toggle(sheet.scope, outlook, SHOW_OUTLOOK.get(), show_outlook),
    ]


def open_custom(screen: PlayScreen[Round]) -> None:
    def deal() -> None:
        sheet.close()
        _choose(screen, Kind.CUSTOM)

    sheet = Sheet(screen, _("Custom board"))
    sides = range(SHORTEST_SIDE, LONGEST_SIDE + 1)
    figures = (
        (_("Width"), WIDTH, sides),
        (_("Height"), HEIGHT, sides),
        (_("Colours"), COLOURS, range(FEWEST_COLOURS, MOST_COLOURS + 1)),
    )
    scorings = {Scoring.CLASSIC: _("Classic"), Scoring.STANDARD: _("Standard")}
    sheet.fill(
        *(slider(sheet.scope, name, each.get(), span, each.set) for name, each, span in figures),
        choice(sheet.scope, _("Scoring"), scorings, SCORING.get(), SCORING.set),
        el("p.note", _("Whatever you choose, there is a way to clear the board.")),
    )
    sheet.set_buttons(button(sheet.scope, _("Deal"), deal, action="deal", look="primary"))


def _choose(screen: PlayScreen[Round], kind: Kind) -> None:
    _kind(screen.results).set(kind)
    screen.new_round()


def _describe(recipe: Recipe) -> str:
    if recipe.clearable:
        words = _("{width} × {height}, {colours} colours")
    else:
        words = _("{width} × {height}, purely random")
    return words.format(width=recipe.width, height=recipe.height, colours=recipe.colours)
