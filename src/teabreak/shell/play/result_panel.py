"""The panel that ends a round. It stands beside the final position and never over it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.scores import Outcome
from teabreak.core.translation import _
from teabreak.engine.results import BestComparison
from teabreak.shell import store
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import Look, button, figures, icon, stars

if TYPE_CHECKING:
    from teabreak.shell.play.screen import PlayScreen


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
    again_icon: str = "play"
    score_label: str = ""  # shown after the score, where it counts something other than points
    message: str = ""
    stars: int | None = None
    grade: str | None = None  # a letter, for ``data-grade``
    standing: BestComparison | None = None
    figures: Mapping[str, str] = field(default_factory=dict)
    extra: Element | None = None
    main: Offer | None = None  # in place of ``again``
    offers: Sequence[Offer] = ()
    next_goal: str = ""
    is_helped: bool = False
    verdict: str = ""  # against a friend's score


def show_result(screen: "PlayScreen[Any]", scope: Scope, ending: Ending) -> None:
    """The panel stays for as long as the scope."""

    def remove() -> None:
        had_focus = panel.has_focus
        panel.remove()
        screen.root.toggle_class("ended", False)
        if had_focus:
            screen.scope.after(0, refocus)  # once the next round is on the stage

    def refocus() -> None:
        if not screen.root.has_focus:
            screen.focus_play()

    panel = result_panel(scope, ending)
    screen.root.append(panel)
    screen.root.toggle_class("ended", True)
    scope.on_close(remove)
    if main := panel.find(".primary"):
        main.focus()
    score = _("Score {score}.").format(score=f"{ending.score:,}")
    notices.announce(" ".join([ending.title, score, ending.message, ending.verdict]))
    store.warn_if_unsaved()


def result_panel(scope: Scope, ending: Ending) -> Element:
    def offer_button(offer: Offer, look: Look) -> Element:
        return button(
            scope, offer.label, offer.on_press, action=offer.action, icon=offer.icon, look=look
        )

    again = Offer("again", ending.again_label or _("Play again"), ending.again_icon, ending.again)
    summary = el(
        "div.summary",
        el("h2", ending.title),
        el(
            "div.headline",
            None if ending.stars is None else stars(ending.stars),
            el("p.score", el("span.unseen", _("Score"), " "), f"{ending.score:,}"),
            el("p.standing", ending.score_label) if ending.score_label else None,
            _standing(ending),
        ),
        *(el("p", note) for note in (ending.message, ending.verdict or ending.next_goal) if note),
        figures(ending.figures) if ending.figures else None,
        ending.extra,
    )
    offers = el(
        "div.offers",
        offer_button(ending.main or again, "primary"),
        el("div", *(offer_button(offer, "tool") for offer in ending.offers)),
    )
    panel = el("section.result", summary, offers, data_result=ending.outcome)
    panel.set(aria_label=_("Result"), data_grade=ending.grade, data_stars=ending.stars)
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
