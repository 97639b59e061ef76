"""What a round is in either mode: a song, a heart to steer, and a count of catches."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil
from typing import ClassVar, NamedTuple, Protocol, Self

from teabreak.core.fields import JsonObject, as_bool, as_text
from teabreak.core.scores import Result
from teabreak.core.translation import N_
from teabreak.engine.game import Figure, Game, Status, Step
from teabreak.engine.goals import Goals
from teabreak.games.leaves.rules.difficulty import DIFFICULTY_NAMES, Difficulty
from teabreak.games.leaves.rules.field import START, TICKS_PER_SECOND, Point
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.song import Song

GAME = "leaves"
LONGEST_SONG_SECONDS = 16 * 60  # a song may last fifteen minutes, and decoders pad
SEEDS = 2**32

_BUILT_IN_TITLES = {piece.id: piece.title for piece in BUILT_IN_SONGS}
_GRADES = {"S": 100, "A": 93, "B": 80, "C": 60, "D": 0}  # per cent caught, at the least
_STAR_GRADES = "CBA"
_LOW_LIFE = 40  # per cent


class Move(NamedTuple):
    """A ``jump`` catches nothing on its way: a finger was lifted and put down elsewhere."""

    to: Point
    jump: bool = False


@dataclass(frozen=True)
class SongReference:
    """Which song a round is played to. A built-in one needs no title."""

    id: str = ""
    title: str = ""
    is_stored: bool = False  # The player added it.

    @classmethod
    def to(cls, song: Song, *, is_stored: bool) -> Self:
        listing = song.listing
        return cls(listing.id, "" if listing.id in _BUILT_IN_TITLES else listing.title, is_stored)

    @classmethod
    def in_setup(cls, setup: JsonObject) -> Self:
        return cls(
            as_text(setup.get("song", ""), "song"),
            as_text(setup.get("title", ""), "title"),
            as_bool(setup.get("stored", False), "stored"),
        )

    @property
    def setup(self) -> JsonObject:
        fields: JsonObject = {"song": self.id, "title": self.title, "stored": self.is_stored}
        return {name: value for name, value in fields.items() if value}


NO_SONG = SongReference()


class SongDeal(Protocol):
    @property
    def difficulty(self) -> Difficulty: ...
    @property
    def first_tick(self) -> int: ...
    @property
    def song_ticks(self) -> int: ...
    @property
    def to_catch(self) -> int: ...
    @property
    def can_be_lost(self) -> bool: ...
    @property
    def seed(self) -> int: ...


class SongRound(Game[Move]):
    """Steer, then step: sixty steps make a second of the song.

    ``score``, ``caught``, ``missed``, ``combo`` and ``best_combo`` count as play goes.
    """

    TITLE: ClassVar[str]
    mode: str
    ticks_per_second = TICKS_PER_SECOND
    saves_each_move = False

    deal: SongDeal

    def __init__(self, song: SongReference, tick: int) -> None:
        self.song = song
        self.tick = tick
        self.score = self.caught = self.missed = self.combo = self.best_combo = 0

    @classmethod
    @abstractmethod
    def for_song(cls, song: Song, difficulty: Difficulty, seed: int, *, is_stored: bool) -> Self:
        """A new round that knows its song, as the page deals it."""

    @classmethod
    @abstractmethod
    def category(cls, song_id: str, difficulty: Difficulty) -> str:
        """Bests are kept by song, mode and difficulty."""

    @abstractmethod
    def step(self) -> object:
        """Play one tick. Once the round is over, nothing happens."""

    @property
    @abstractmethod
    def life(self) -> float:
        """The share of the tree's leaves that is left."""

    @property
    @abstractmethod
    def is_won(self) -> bool: ...

    @property
    @abstractmethod
    def is_steered(self) -> bool:
        """Whether the record holds a move."""

    @property
    @abstractmethod
    def passed(self) -> int:
        """How many have been either caught or missed."""

    @property
    def multiplier(self) -> int:
        return 1

    @property
    def share_caught(self) -> float:
        """Of those that have passed or, once the round is over, of all that the song had."""
        count = self.deal.to_catch if self.is_over else self.passed
        return self.caught / count if count else 1.0

    @property
    def seconds(self) -> float:
        """How far into the song the round is."""
        return self.tick / TICKS_PER_SECOND

    @property
    def grade(self) -> str:
        """S for no miss at all, then A to D."""
        return next(grade for grade, least in _GRADES.items() if self.share_caught >= least / 100)

    @property
    def goals(self) -> Goals | None:
        """The stars follow the grade."""
        return Goals(self._marks, self.caught, N_("{goal} caught"))

    @cached_property
    def _marks(self) -> tuple[int, int, int]:
        one, two, three = (ceil(_GRADES[each] * self.deal.to_catch / 100) for each in _STAR_GRADES)
        return one, two, three

    @property
    def status(self) -> Status:
        song, difficulty = self.song, self.deal.difficulty
        title = _BUILT_IN_TITLES.get(song.id, song.title)
        return Status(
            score=self.score,
            is_played=self.is_steered,
            outcome=("won" if self.is_won else "lost") if self.is_over else None,
            category=self.category(song.id, difficulty),
            label=tuple(filter(None, (title, self.TITLE, DIFFICULTY_NAMES[difficulty]))),
            details={"won": self.is_won, "grade": self.grade, "best_combo": self.best_combo},
            stars=self.goals.stars if self.goals and self.is_over else None,
            needs=f"songs/{song.id}" if song.is_stored else "",
        )

    @property
    def is_shareable(self) -> bool:
        return self.song.id in _BUILT_IN_TITLES and self.status.is_ranked

    @property
    def deal_query(self) -> Mapping[str, str]:
        difficulty, seed = self.deal.difficulty.value, str(self.deal.seed)
        return {"song": self.song.id, "mode": self.mode, "difficulty": difficulty, "seed": seed}

    def figures(self) -> Mapping[str, Figure]:
        life = int(100 * self.life)
        return _figures(self.score, life, self.combo, self.multiplier, self.deal.can_be_lost)

    def advance(self, ticks: int) -> None:
        for _tick in range(ticks):
            self.step()

    def _count_catch(self, points: int) -> None:
        self.score += points
        self.caught += 1
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)

    def _count_miss(self) -> None:
        self.missed += 1
        self.combo = 0


def stars_of(result: Result) -> int:
    """One that was stored before rounds had stars has its grade."""
    if result.stars is not None:
        return result.stars
    least = _GRADES.get(str(result.details.get("grade")), 0)
    return sum(least >= _GRADES[grade] for grade in _STAR_GRADES)


def ticks_in(seconds: float) -> int:
    """The length of a song."""
    if not 0 < seconds <= LONGEST_SONG_SECONDS:
        raise ValueError(f"a song lasts up to {LONGEST_SONG_SECONDS} seconds, not {seconds}")
    return ceil(seconds * TICKS_PER_SECOND)


def steps_of(moves_by_tick: Iterable[Sequence[Move]]) -> Iterator[Step[Move]]:
    """A script's steps, from the moves of each tick in turn."""
    waited, place = 0, START
    for moves in moves_by_tick:
        for move in moves:
            if move.to != place:
                yield Step(waited, move)
                waited, place = 0, move.to
        waited += 1
    yield Step(waited)


@lru_cache(maxsize=1)  # It is asked for on every frame.
def _figures(
    score: int, life: int, combo: int, multiplier: int, can_be_lost: bool
) -> Mapping[str, Figure]:
    # The score has a text so as not to count up, which would lay out the page on every frame.
    return {
        "score": Figure(N_("Score"), score, f"{score:,}"),
        "life": Figure(N_("Life"), life, f"{life}%", can_be_lost and life < _LOW_LIFE),
        "combo": Figure(N_("Combo"), combo, f"{combo} ×{multiplier}" if multiplier > 1 else None),
    }
