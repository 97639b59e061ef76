"""The class that an author's game extends."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from teabreak.core.dice import Dice
from teabreak.core.scores import Outcome
from teabreak.engine.goals import MOST_STARS
from teabreak.kit.drawing import Grid, Scene
from teabreak.kit.inputs import Move

LONGEST_SHARE = 200  # characters


class Levels(dict[str, Any]):
    """Presets that are played in order. Their names are "1", "2" and so on."""

    def __init__(self, levels: Iterable[Any]) -> None:
        super().__init__((str(number), level) for number, level in enumerate(levels, 1))


class Summary(NamedTuple):
    """What a game gave to ``end``."""

    title: str = ""
    stars: int | None = None
    share: str = ""
    is_ranked: bool = True


class Game:
    """An instance is one round. Keep all of its state on ``self``, and take chance from ``dice``.

    The kit keeps only the dice's seed and the moves, and plays them again to resume, undo or
    replay a round. So the same deal and the same moves must always give the same round.
    """

    id: ClassVar[str]  # in addresses and saves: lower-case letters, digits, "-" and "_"
    title: ClassVar[str]
    help: ClassVar[str] = ""  # how to play; a blank line starts a new paragraph
    presets: ClassVar[Mapping[str, Any]] = {}  # by name; the first is the default
    keys: ClassVar[Mapping[str, Move]] = {}  # by ``KeyboardEvent.key``; arrows are also swipes
    version: ClassVar[int] = 1  # raise it when the rules change
    has_undo: ClassVar[bool] = True  # a real-time game never has
    score_label: ClassVar[str] = "Score"
    lower_is_better: ClassVar[bool] = False  # Then a round that is lost sets no best.
    extra_files: ClassVar[Sequence[str]] = ()  # patterns, for files whose names it works out

    ticks_per_second: ClassVar[int] = 0  # above 0, the game runs in real time
    follows_pointer: ClassVar[bool] = False  # ``pointer`` changes as it moves, not only at taps

    score: int = 0
    outcome: Outcome | None = None  # setting it ends the round

    # The kit sets these two.
    held: frozenset[Move] = frozenset()  # in real time, the moves whose keys or buttons are down
    pointer: tuple[float, float] | None = None  # where it last was in the scene

    # The kit reads only these, so a game may have an ``end`` or ``stars`` of its own.
    _sounds: tuple[str, ...] = ()
    _kit_summary = Summary()
    _kit_goals: tuple[int, int, int] | None = None
    _kit_skips_undo = False

    def deal(self, dice: Dice, preset: Any, /) -> None:
        """Set up a round. It may keep ``dice`` to roll again later."""

    def play(self, move: Any, /) -> None:
        """Apply a move that ``show`` offers or ``keys`` names, or raise ``IllegalMoveError``."""

    def tick(self) -> None:
        """In real time, let one tick pass."""

    def show(self) -> Grid | Scene:
        """What to draw now. It must change nothing."""
        raise NotImplementedError(f"{type(self).__name__} needs a show() method")

    def figures(self) -> Mapping[str, int | str]:
        """What to show beside the score, by label."""
        return {}

    def play_sound(self, name: str) -> None:
        """Play a built-in sound, such as ``"match"``, or a file of the game's: ``"boom.wav"``."""
        self._sounds += (name,)

    def end(
        self,
        outcome: Outcome,
        title: str = "",
        stars: int | None = None,
        share: str = "",
        ranked: bool = True,
    ) -> None:
        """End the round, with the result's heading, its stars and a few emoji for the shared day.

        A round that is not ``ranked`` sets no best, which suits two people at one device.
        """
        if stars is not None and stars not in range(MOST_STARS + 1):
            raise ValueError(f"stars must be 0, 1, 2 or 3, not {stars!r}")
        if not isinstance(share, str) or len(share) > LONGEST_SHARE:
            raise ValueError(f"share must be a text of up to {LONGEST_SHARE} characters")
        self.outcome = outcome
        self._kit_summary = Summary(
            title, None if stars is None else int(stars), share, bool(ranked)
        )

    def set_goals(self, one: int, two: int, three: int) -> None:
        """Call this in ``deal`` with the scores that earn stars, to show them above the board."""
        worst, middle, best = (three, two, one) if self.lower_is_better else (one, two, three)
        if not worst <= middle <= best or worst == best:
            raise ValueError(f"each goal must be harder than the last, not {one, two, three}")
        self._kit_goals = int(one), int(two), int(three)

    def skip_in_undo(self) -> None:
        """Call this in ``play`` for a move that Undo should pass over, such as selecting a cell."""
        self._kit_skips_undo = True
