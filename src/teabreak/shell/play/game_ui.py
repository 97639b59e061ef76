"""The part of the play screen that is a game's own, and that outlasts any one round."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, ClassVar, Generic

from teabreak.browser.dom import Child
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.engine.game import G
from teabreak.engine.listing import Listing
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.widgets.sheet import Sheet

if TYPE_CHECKING:
    from teabreak.shell.play.screen import PlayScreen


class GameUI(ABC, Generic[G]):
    """Loads what a game's views share, deals by the player's choices, and gives its help.

    The screen calls ``load`` first, and nothing else until that has returned.
    """

    listing: Listing[G]
    SOUNDS: ClassVar[tuple[str, ...]] = ()
    MUSIC: ClassVar[tuple[str, ...]] = ()  # built-in songs to play in the background
    LINK_NAMES: ClassVar[tuple[str, ...]] = ()  # the names in an address that ``deal_linked`` reads
    IS_BARE: ClassVar[bool] = False  # It has no figures, buttons or pause, and keeps no rounds.

    def __init__(self, screen: "PlayScreen[G]") -> None:
        self.screen = screen

    async def load(self) -> None:
        """Once a visit: fetch what every round needs, and add the game's own buttons."""

    async def load_round(self, game: G) -> None:
        """Fetch what this round needs, such as its song. ``DataError`` says what is missing."""

    async def show_start(self, scope: Scope) -> None:
        """Fill the stage while no round is open."""

    @abstractmethod
    async def deal_new(self) -> G | None:
        """A round of the kind last chosen, or None to have ``show_start`` ask."""

    @abstractmethod
    async def deal_daily(self, day: date) -> G | None:
        """The round that everyone gets on this date."""

    async def deal_linked(self, query: Mapping[str, str]) -> G | None:
        """The round that an address names. ``DataError`` says why it names none."""
        return None

    def names_a_deal(self, query: Mapping[str, str]) -> bool:
        return any(name in query for name in self.LINK_NAMES)

    def reopens_unplayed(self) -> bool:
        """Whether the game's tile leads back to a deal that was only looked at."""
        return True

    def how_to_play(self) -> Sequence[str]:
        """A few short paragraphs."""
        return ()

    def keys(self) -> Mapping[str, str]:
        """What each key does, for the help sheet. The keys of the HUD's buttons are added."""
        return {}

    def kind_name(self, game: G) -> str:
        """What the screen calls a round of free play."""
        return " · ".join(map(_, game.status.label))

    def choose_kind(self, sheet: Sheet) -> Sequence[Child]:
        """What the player sees on pressing the round's name: the modes, sizes or levels."""
        return ()

    def offers(self) -> Sequence[Offer]:
        """The game's buttons in More, after those of the round's view: four at most in all."""
        return ()

    def options(self, sheet: Sheet) -> Sequence[Child]:
        """What few players need, one step beyond More."""
        return ()
