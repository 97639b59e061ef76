"""The slim bar that shows the next star, and how near it is."""

from teabreak.browser.dom import el
from teabreak.core.translation import _
from teabreak.engine.goals import MOST_STARS, Goals
from teabreak.shell.widgets.controls import icon

_STEPS = 60  # Each one has the browser restyle the bar.


class GoalBar:
    def __init__(self) -> None:
        self._fill = el("i")
        self._stars = [icon("star") for _star in range(MOST_STARS)]
        self._words = el("span")
        track = el("span.track", self._fill, el("span.stars", *self._stars), aria_hidden=True)
        self.element = el("p.goals", self._words, track, hidden=True)
        self._goals: Goals | None = None
        self._shown: object = None

    def show(self, goals: Goals | None) -> None:
        """Cheap to call on every frame."""
        if goals == self._goals:
            return
        self._goals = goals
        shown = goals and (goals.marks, goals.stars, round(_STEPS * goals.share))
        if shown == self._shown:
            return
        self._shown = shown
        self.element.set(hidden=not goals, data_goals=goals and ",".join(map(str, goals.marks)))
        if goals:
            self._fill.style({"scale": f"{goals.share:.3f} 1"})
            self._words.text = next_goal(goals, goals.aim)
            for place, star in enumerate(self._stars):
                star.toggle_class("earned", place < goals.stars)


def next_goal(goals: Goals, stars: int) -> str:
    return "★" * stars + " " + _(goals.words).format(goal=f"{goals.marks[stars - 1]:,}")
