"""Bests and streaks in words, and the cards on which a player picks a kind of round."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from teabreak.browser import page
from teabreak.browser.dom import Child, Element, el
from teabreak.core.scores import Result
from teabreak.core.translation import _, ngettext
from teabreak.engine.media_keys import with_song_title
from teabreak.engine.results import Results
from teabreak.shell import language, store
from teabreak.shell.widgets.controls import icon

if TYPE_CHECKING:  # The menu starts sooner without it.
    from teabreak.shell.widgets.sheet import Sheet


def kind_name(game: str, result: Result) -> str:
    """What a result, or a best, is of."""
    if result.is_daily:
        return _("Daily")
    label = with_song_title(store.STORE, result.label, result.category.partition("/")[0])
    parts = [language.translate_for(game, part) for part in label]
    if result.category.startswith("challenge/"):
        parts = [challenge_name(result.sender), *parts, page.short_time(result.when)]
    return " · ".join(parts) or result.category


def challenge_name(sender: str) -> str:
    return _("Challenge from {name}").format(name=sender) if sender else _("Challenge")


def best_lines(results: Results, category: str) -> list[Element]:
    """The best score, and the best with help if that is better."""
    unaided, helped = results.best(category), results.best(category, helped=True)
    lines = []
    if unaided:
        text = _("Best {score}").format(score=f"{unaided.score:,}")
        lines.append(el("span.best", icon("trophy"), text))
    if helped and (unaided is None or helped.merit > unaided.merit):
        text = _("{score} with help").format(score=f"{helped.score:,}")
        lines.append(el("span.best", icon("lightbulb"), text))
    return lines


def streak_line(days: int) -> Element | None:
    text = ngettext("{days} day in a row", "{days} days in a row", days).format(days=days)
    return el("span.best.streak", icon("flame"), text, data_streak=days) if days else None


def preset_card(
    sheet: "Sheet", action: str, name: str, on_pick: Callable[[], object], *content: Child
) -> Element:
    """Put these in a ``div.presets``. Picking one closes the sheet."""

    def pick() -> None:
        sheet.close()
        on_pick()

    card = el("button.preset", el("strong", name), *content, type="button", data_action=action)
    sheet.scope.listen(card, "click", lambda event: pick())
    return card
