"""The lines around a game's stage: the round's name and goals, the banner and the tip."""

from collections.abc import Callable

from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.shell import preferences
from teabreak.shell.play.goal_bar import GoalBar
from teabreak.shell.widgets.controls import icon


class RoundLine:
    """The kind of round, as the button that chooses another, and the goals beside it."""

    def __init__(self, scope: Scope, choose: Callable[[], object]) -> None:
        self.goals = GoalBar()
        self._name = el("span")
        self._button = el("button.kind-name", self._name, icon("chevron-down"), type="button")
        self._button.set(data_action="kind", aria_haspopup="dialog", hidden=True)
        scope.listen(self._button, "click", lambda event: choose())
        self.element = el("div.round-line", self._button, self.goals.element)

    def name(self, text: str) -> None:
        self._name.text = text
        self._button.show(bool(text))


class Tip:
    """One line for a first visit. It shows at each visit until the player has done as it says."""

    def __init__(self, game: str) -> None:
        self._is_learnt = preferences.flag(f"{game}/tip-seen")
        self.element = el("p.tip", role="status")
        # Its row is there for the whole visit or not at all, so the board never jumps.
        self.element.show(not self._is_learnt.get())

    @property
    def is_wanted(self) -> bool:
        return not self._is_learnt.get()

    def show(self, text: str) -> None:
        if self.is_wanted:
            self.element.text = text

    def retire(self) -> None:
        if self.element.text and not self._is_learnt.get():
            self.element.toggle_class("retired", True)
            self._is_learnt.set(True)


class Banner:
    """A line above the stage for as long as something special goes on, such as a replay."""

    def __init__(self) -> None:
        self.element = el("div.banner", hidden=True)

    def show(self, scope: Scope, text: str, *controls: Element) -> None:
        self.element.fill(el("p", text), *controls)
        self.element.show()
        scope.on_close(lambda: self.element.show(False))
