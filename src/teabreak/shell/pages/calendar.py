"""The part of History that shows a month of daily rounds, and lets any past day be played."""

from datetime import date, timedelta
from functools import partial

from teabreak.browser import history, page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _
from teabreak.engine.dailies import DailyState
from teabreak.shell import catalogue, today
from teabreak.shell.pages.day import share, standings
from teabreak.shell.pages.history import HistoryPart
from teabreak.shell.pages.round_list import round_row
from teabreak.shell.widgets.bests import streak_line
from teabreak.shell.widgets.controls import button, enable, stars

WEEK = 7


class Calendar(HistoryPart):
    PART = "calendar"

    async def open(self) -> None:
        self._dailies = today.dailies()
        self._today = today.date_now()
        self._drawn = self.scope.child()
        try:
            day = min(date.fromisoformat(history.note()), self._today)
        except ValueError:
            day = self._today
        self._show(day, focus_on="")
        today.on_new_day(self.scope, self._turn_over)

    def _turn_over(self) -> None:
        yesterday, self._today = self._today, today.date_now()
        self._show(self._today if self._chosen == yesterday else min(self._chosen, self._today))

    def _show(self, day: date, focus_on: str = "[aria-pressed=true]") -> None:
        self._chosen = day
        page.rewrite_fragment(self.route.without_query, day.isoformat())  # for Back to return to
        self._drawn.close()
        self._drawn = self.scope.child()
        self.show(self._month(day), self._rounds_of(day))
        if focus_on:
            (self.root.find(focus_on) or self.root).focus()

    def _month(self, chosen: date) -> Element:
        def turn(action: str, label: str, icon: str, day: date) -> Element:
            show = partial(self._show, day, f"[data-action={action}]")
            control = button(self._drawn, label, show, action=action, icon=icon, look="round")
            enable(control, day <= self._today)
            return control

        first = chosen.replace(day=1)
        following = (first + timedelta(31)).replace(day=1)
        monday = first - timedelta(first.weekday())
        header = el(
            "header",
            turn("earlier", _("Month before"), "chevron-left", first - timedelta(1)),
            el("h2", page.date_text(first, year="numeric", month="long")),
            turn("later", _("Month after"), "chevron-right", following),
        )
        names = (page.date_text(monday + timedelta(n), weekday="narrow") for n in range(WEEK))
        days = (first + timedelta(n) for n in range((following - first).days))
        grid = el(
            "div.days",
            *(el("span", name, aria_hidden=True) for name in names),
            *(el("span") for _blank in range(first.weekday())),
            *(self._day(day, chosen) for day in days),
        )
        return el(
            "section.panel.month", header, grid, streak_line(self._dailies.streak(self._today))
        )

    def _day(self, day: date, chosen: date) -> Element:
        states = [self._dailies.state(game, day) for game in self._dailies.games]
        words = _("{day}: {done} of {all} done").format(
            day=page.date_text(day, day="numeric", month="long"),
            done=states.count(DailyState.DONE),
            all=len(states),
        )
        cell = el(
            "button.day",
            el("b", str(day.day)),
            el("span", *(el(f"i.{state.value}") for state in states)),
            type="button",
            data_day=day.isoformat(),
            aria_label=words,
            aria_pressed=day == chosen,
            disabled=day > self._today,
        )
        cell.toggle_class("in-streak", self._dailies.is_in_streak(day))
        self._drawn.listen(cell, "click", lambda event: self._show(day))
        return cell

    def _rounds_of(self, day: date) -> Element:
        results = [self._dailies.result(game, day) for game in self._dailies.games]
        send = partial(share, self, day)
        sharing = button(self._drawn, _("Share"), send, action="share-day", icon="send")
        return el(
            "section.rounds",
            el(
                "header",
                el("h2", page.date_text(day, weekday="long", day="numeric", month="long")),
                sharing if any(results) else None,
            ),
            el("ul.round-list", *(el("li", self._row(game, day)) for game in self._dailies.games)),
            standings(self._drawn, day),
            el("p.note", _("You can play any past day, but it does not mend a streak."))
            if day < self._today
            else None,
        )

    def _row(self, game: str, day: date) -> Element:
        state, result = self._dailies.state(game, day), self._dailies.result(game, day)
        words = {
            DailyState.NEW: _("Play"),
            DailyState.STARTED: _("Continue"),
            DailyState.DONE: _("Done"),
        }
        row = round_row(
            catalogue.find(game),
            words[state] if result is None or result.stars is None else stars(result.stars),
            _("with help") if result and result.is_helped else "",
            result.score if result else None,
        )
        row.set(href=today.address(game, day), data_past_daily=game, data_state=state.value)
        return row


SCREEN = Calendar
