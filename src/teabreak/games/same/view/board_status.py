"""The notes around the board: its name, its colours, its outlook and the solver's score."""

from collections.abc import Callable
from datetime import date

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import N_, _, ngettext
from teabreak.engine.purpose import Purpose
from teabreak.engine.results import Results, daily_category
from teabreak.games.same.advice import Outlook
from teabreak.games.same.marbles import MARBLES
from teabreak.games.same.rules.board import Board
from teabreak.games.same.rules.deal import KIND_NAMES, PRESETS, Deal, Kind
from teabreak.games.same.rules.round import Round
from teabreak.games.same.rules.scoring import Scoring
from teabreak.shell.widgets.bests import best_lines
from teabreak.shell.widgets.controls import button, enable, icon

_SCORING_NAMES = {
    Scoring.CLASSIC: N_("Classic scoring"),
    Scoring.STANDARD: N_("Standard scoring"),
    Scoring.TATHAM_1: N_("(n−1)² scoring"),
    Scoring.TATHAM_2: N_("(n−2)² scoring"),
}


def caption(deal: Deal, purpose: Purpose, results: Results) -> Element:
    """The board's name, and the bests that the round can beat."""
    if not purpose.is_counted:
        return el("div.caption", el("h2", _("A try")), el("p", _("It does not count")))
    if purpose.day:
        kind = Kind.DAILY
        detail = page.date_text(date.fromisoformat(purpose.day), month="short", day="numeric")
    else:  # A friend's board is a shared one, whatever the link calls it.
        kind = Kind.IMPORTED if purpose.challenge or deal.kind is Kind.DAILY else deal.kind
        detail = "" if kind in PRESETS else _(_SCORING_NAMES[deal.scoring])
    category = daily_category(purpose.day) if purpose.day else deal.category
    bests = [] if purpose.challenge else best_lines(results, category)
    return el(
        "div.caption", el("h2", _(KIND_NAMES[kind])), el("p", detail) if detail else None, *bests
    )


class ColourCounts:
    """How many balls of each colour are left."""

    def __init__(self, dealt: Board) -> None:
        self._shown: dict[int, int] = {}
        self._figures = {colour: el("span") for colour in sorted(dealt.count_colours())}
        self._items: dict[int, Element] = {}
        for colour, figure in self._figures.items():
            marble = el(f"i.colour-{colour}", role="img", aria_label=_(MARBLES[colour].name))
            self._items[colour] = el("li", marble, figure)
        self.element = el("ul.counts", *self._items.values(), aria_label=_("Balls left"))
        self.element.style({"--colours": len(self._items)})

    def show(self, board: Board) -> None:
        counts = board.count_colours()
        for colour, figure in self._figures.items():
            if self._shown.get(colour) != counts[colour]:
                self._shown[colour] = counts[colour]
                figure.text = str(counts[colour])
                self._items[colour].toggle_class("gone", not counts[colour])


class OutlookNote:
    """Says what is known about clearing the board, and nothing where nothing is."""

    def __init__(self) -> None:
        self._shown: tuple[Outlook, bool, int | None] | None = None
        self.element = el("p.outlook")

    def show(self, outlook: Outlook, is_checking: bool, moves_back: int | None) -> None:
        if self._shown == (outlook, is_checking, moves_back):
            return
        self._shown = outlook, is_checking, moves_back
        self.element.set(data_outlook=outlook.value, aria_busy=is_checking or None)
        picture = "history"
        if is_checking:
            picture, words = "circle-dashed", _("Checking…")
        elif outlook is Outlook.YES:
            picture, words = "circle-check", _("Can still be cleared")
        elif moves_back is None:
            picture, words = "circle-x", _("Cannot be cleared") if outlook is Outlook.NO else ""
        elif outlook is Outlook.NO:
            words = ngettext(
                "Cannot be cleared, but could {moves} move ago",
                "Cannot be cleared, but could {moves} moves ago",
                moves_back,
            )
        else:
            words = ngettext(
                "Could be cleared {moves} move ago",
                "Could be cleared {moves} moves ago",
                moves_back,
            )
        self.element.fill(icon(picture) if words else None, words.format(moves=moves_back))


class SolverScore:
    """The solver's score on this board, which arrives a moment after the result."""

    def __init__(self, scope: Scope, watch: Callable[[Round], object]) -> None:
        self._game: Round | None = None
        self._words = el("span", role="status")
        self._watch = button(
            scope,
            _("Watch"),
            lambda: self._game and watch(self._game),
            action="watch-solver",
            icon="eye",
        )
        self.element = el("div.solver-score", self._words, self._watch)

    def show(self, game: Round | None, is_thinking: bool) -> None:
        self._game = game
        enable(self._watch, game is not None)
        self.element.set(data_solver_score=game.score if game else None)
        if game:
            self._words.text = _("The solver scores {score}").format(score=f"{game.score:,}")
        elif is_thinking:
            self._words.text = _("The solver is playing…")
        else:
            self._words.text = _("The solver could not start.")
