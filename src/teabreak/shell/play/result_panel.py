"""The panel that ends a round. It stands beside the final position and never over it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.record import Record
from teabreak.core.scores import Outcome
from teabreak.core.translation import _
from teabreak.engine.results import Standing
from teabreak.shell.widgets.bests import streak_line
from teabreak.shell.widgets.controls import Look, button, figures, icon, stars


@dataclass(frozen=True)
class Offer:
    """Something to do next, as a button."""

    action: str
    label: str
    icon: str
    on_press: Callable[[], object]


@dataclass(frozen=True, kw_only=True)
class Ending:
    """What a game has to say about a finished round."""

    outcome: Outcome
    title: str
    score: int
    again: Callable[[], object]
    again_label: str = ""
    message: str = ""
    stars: int | None = None
    standing: Standing | None = None
    figures: Mapping[str, str] = field(default_factory=dict)
    extra: Element | None = None
    offers: Sequence[Offer] = ()
    streak: int = 0  # days, after a daily round
    is_helped: bool = False
    verdict: str = ""  # against a friend's score
    shareable: Record | None = None  # gives a ``GameScreen`` its "Challenge a friend"


def result_panel(scope: Scope, ending: Ending) -> Element:
    def offer_button(offer: Offer, look: Look) -> Element:
        return button(
            scope, offer.label, offer.on_press, action=offer.action, icon=offer.icon, look=look
        )

    again = Offer("again", ending.again_label or _("Play again"), "play", ending.again)
    summary = el(
        "div.summary",
        el("h2", ending.title),
        el(
            "div.headline",
            None if ending.stars is None else stars(ending.stars),
            el("p.score", el("span.unseen", _("Score"), " "), f"{ending.score:,}"),
            _standing(ending),
            streak_line(ending.streak),
        ),
        *(el("p", note) for note in (ending.message, ending.verdict) if note),
        figures(ending.figures) if ending.figures else None,
        ending.extra,
    )
    offers = el(
        "div.offers",
        offer_button(again, "primary"),
        el("div", *(offer_button(offer, "tool") for offer in ending.offers)),
    )
    panel = el("section.result", summary, offers, data_result=ending.outcome)
    panel.set(aria_label=_("Result"))
    # The key that ended the round may still be held, and must not press "again" too.
    scope.listen(
        panel,
        "keydown",
        lambda event: event.prevent_default() if event.is_repeat and event.key != "Tab" else None,
    )
    return panel


def _standing(ending: Ending) -> Element | None:
    standing, is_helped = ending.standing, ending.is_helped
    if standing and standing.is_new_best:
        words = _("New best with help!") if is_helped else _("New best!")
        return el("p.standing.new", icon("trophy"), words)
    if standing and standing.best != ending.score:
        words = _("With help. Best {score}") if is_helped else _("Best {score}")
        return el("p.standing", words.format(score=f"{standing.best:,}"))
    if is_helped:
        return el("p.standing", icon("lightbulb"), _("With help"))
    return el("p.standing", _("Your first result")) if standing and standing.is_first else None
