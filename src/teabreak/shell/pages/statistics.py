"""The part of History that counts a game's rounds, and shows its bests and results over time."""

from collections.abc import Sequence

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.scores import Result
from teabreak.core.translation import _
from teabreak.engine.results import Results
from teabreak.shell import store
from teabreak.shell.catalogue import GAMES
from teabreak.shell.pages.history import HistoryPart
from teabreak.shell.widgets.bests import best_lines, kind_name
from teabreak.shell.widgets.controls import ROWS_AT_ONCE, choice, figures, show_more

MOST_PLOTTED = 100  # the latest results of a kind
PLOT_WIDTH, PLOT_HEIGHT, PLOT_MARGIN = 320, 130, 8


class Statistics(HistoryPart):
    PART = "statistics"

    async def open(self) -> None:
        titles = {game.id: _(game.title) for game in GAMES}
        game = self.route.query.get("game", "")
        game = game if game in titles else GAMES[0].id
        self._body = el("div.statistics-body")
        self._drawn = self.scope.child()
        games = choice(self.scope, _("Game"), titles, game, self._show)
        self.show(games if len(titles) > 1 else None, self._body)
        self._show(game)

    def _show(self, game: str, most_rows: int = ROWS_AT_ONCE) -> None:
        self._drawn.close()
        self._drawn = self.scope.child()
        results = Results(store.STORE, game)
        kinds = results.by_kind()
        counts = {
            _("Rounds"): len({result.round for result in results}),
            _("Won"): len({result.round for result in results if result.outcome == "won"}),
            _("Daily rounds"): len({result.category for result in results if result.is_daily}),
        }
        tally = el("section.panel", figures({name: f"{count:,}" for name, count in counts.items()}))
        if not kinds:
            self._body.fill(
                tally, el("p.note", _("Finish a round, and your results will be here."))
            )
            return

        def plot(kind: str) -> None:
            chart.fill(*_plot(kind_name(game, kinds[kind][-1]), kinds[kind][-MOST_PLOTTED:]))

        def row(of_kind: Sequence[Result]) -> Element:
            best = max(of_kind, key=lambda each: (not each.is_helped, each.merit))
            name = el("strong", kind_name(game, best))
            return el("span.kind", name, el("span", *best_lines(results, best.category)))

        chart, latest = el("section.panel.plot"), next(iter(kinds))
        # Each challenge is a kind of its own, and they must not crowd out the others.
        listed = sorted(kinds, key=lambda kind: kind != latest and kind.startswith("challenge/"))
        rows = {kind: row(kinds[kind]) for kind in listed[:most_rows]}
        self._body.fill(tally, chart, choice(self._drawn, _("Bests"), rows, latest, plot))
        if len(kinds) > most_rows:
            self._body.append(show_more(self._drawn, lambda: self._show(game, 2 * most_rows)))
        plot(latest)


def _plot(name: str, results: Sequence[Result]) -> list[Element]:
    """Each result is a dot, in the order played, under a line that follows the best so far."""
    low, high = min(0, *(each.score for each in results)), max(each.score for each in results)
    places = []
    for number, result in enumerate(results):
        across = number / (len(results) - 1) if len(results) > 1 else 0.5
        up = (result.score - low) / ((high - low) or 1)
        x = PLOT_MARGIN + across * (PLOT_WIDTH - 2 * PLOT_MARGIN)
        places.append(
            (round(x, 1), round(PLOT_MARGIN + (1 - up) * (PLOT_HEIGHT - 2 * PLOT_MARGIN)))
        )
    line, top = "", float("inf")
    for (x, y), result in zip(places, results, strict=True):
        if not result.is_helped:
            top = min(top, y)
            line += f"H{x}V{top}" if line else f"M{x} {top}"
    dots = (
        el("circle.helped" if result.is_helped else "circle", cx=x, cy=y, r=3.5)
        for (x, y), result in zip(places, results, strict=True)
    )
    scores = ", ".join(f"{result.score:,}" for result in results)
    picture = el("svg", el("path", d=line), *dots, viewBox=f"0 0 {PLOT_WIDTH} {PLOT_HEIGHT}")
    picture.set(role="img", aria_label=_("Scores, oldest first: {scores}").format(scores=scores))
    ends = dict.fromkeys(page.short_time(result.when) for result in (results[0], results[-1]))
    return [
        el("h2", name),
        el("small", f"{high:,}"),
        picture,
        el("p.note", *(el("span", end) for end in ends)),
    ]


SCREEN = Statistics
