"""What the play screen asks of a mode's view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from teabreak.browser.scope import Scope
from teabreak.engine.game import G, Step
from teabreak.shell.play.result_panel import Ending, Offer

if TYPE_CHECKING:
    from teabreak.shell.play.game_ui import GameUI


class Moment(NamedTuple):
    """What a view needs to draw, besides the round."""

    seconds: float = 0  # of real time since the last draw
    fraction: float = 0  # of the next tick, or of an untimed replay's wait for the next move
    is_paused: bool = False  # A view is drawn once as a pause begins, and once as it ends.
    coming: Step[Any] | None = None  # in a replay: the next move, and the ticks until it


class View(ABC, Generic[G]):
    """Shows one round, which may be at any tick when the view is made.

    It may remember what it drew last, in order to animate. It never changes the round: it gives
    moves to ``screen.play`` as they happen, or from ``inputs`` once a frame.
    """

    interval = 0.0  # seconds between draws while time runs, or 0 for every frame

    def __init__(self, ui: "GameUI[Any]", scope: Scope, game: G) -> None:
        self.ui = ui
        self.screen = ui.screen
        self.scope = scope  # closed when the round leaves the stage
        self.game = game
        self.is_watched = ui.screen.is_watching

    @abstractmethod
    def draw(self, moment: Moment) -> None:
        """Catch up with the round. It is called after each input, and as time passes."""

    def inputs(self, seconds: float) -> Iterable[Any]:
        """The moves of a frame this long, from controls that are read rather than heard."""
        return ()

    def elapsed(self, seconds: float) -> float:
        """How much of the round's time this much real time makes: more, say, to fast-forward."""
        return seconds

    @property
    def introduction(self) -> str:
        """A heading for a round that must not start until the player presses Play."""
        return ""

    @property
    def is_waiting(self) -> bool:
        """Whether time stands still until the next input, so that no frames are needed."""
        return False

    @property
    def is_still(self) -> bool:
        """Whether a round that is over needs no more drawing."""
        return True

    def offers(self) -> Sequence[Offer]:
        """This round's buttons in the More sheet."""
        return ()

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        """The player's round is over: just now if ``is_fresh``, or else before it was opened."""
        show_result()

    def describe(self, ending: Ending) -> Ending:
        """Add the mode's own words and offers to what the engine says of the finished round."""
        return ending
