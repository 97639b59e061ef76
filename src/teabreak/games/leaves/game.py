"""Falling Leaves as the engine sees it: a round, and the song that it is played to."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple, Self, cast

from teabreak.core.dice import Dice
from teabreak.core.fields import JsonObject, as_bool, as_member, as_text
from teabreak.core.record import Record
from teabreak.core.translation import N_
from teabreak.engine import links
from teabreak.engine.game import Figure, Game, IllegalMoveError, Status, Step
from teabreak.games.leaves.auto_player import AutoPlayer
from teabreak.games.leaves.deal import SEEDS, Deal
from teabreak.games.leaves.difficulty import RUSH_SPEEDS, Difficulty, Mode
from teabreak.games.leaves.field import START, TICKS_PER_SECOND, Point
from teabreak.games.leaves.rhythm.auto_player import RhythmPlayer
from teabreak.games.leaves.rhythm.deal import RhythmDeal
from teabreak.games.leaves.rhythm.round import RhythmRound
from teabreak.games.leaves.round import Events, Round
from teabreak.games.leaves.trail import Move, read_inputs
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.song import Song

MODE_NAMES = {Mode.RHYTHM: N_("Rhythm"), Mode.FREE_FALL: N_("Free fall")}
DIFFICULTY_NAMES = {
    Difficulty.CALM: N_("Calm"),
    Difficulty.NORMAL: N_("Normal"),
    Difficulty.HARD: N_("Hard"),
}

_BUILT_IN_TITLES = {piece.id: piece.title for piece in BUILT_IN_SONGS}
_LOW_LIFE = 40  # per cent
_DEMONSTRATION_ERROR = 0.5  # against the hand that charts are measured with
_PICTURE_LEAVES = 6
_NOTHING = Events()


class Preset(NamedTuple):
    song: Song
    mode: Mode
    difficulty: Difficulty
    is_stored: bool = False  # the song is one that the player added
    variation: str = ""  # of Rhythm's chart


@dataclass(frozen=True)
class SongReference:
    """Which song a round is played to. A built-in one needs no title."""

    id: str
    title: str = ""
    is_stored: bool = False

    def to_json(self) -> JsonObject:
        fields: JsonObject = {"song": self.id, "title": self.title, "stored": self.is_stored}
        return {name: value for name, value in fields.items() if value}

    @classmethod
    def from_json(cls, fields: JsonObject) -> Self:
        return cls(
            as_text(fields.get("song", ""), "song"),
            as_text(fields.get("title", ""), "title"),
            as_bool(fields.get("stored", False), "stored"),
        )


def category(song_id: str, mode: Mode, difficulty: Difficulty) -> str:
    """Bests are kept by song, mode and difficulty. Free fall's keep their names from release 1."""
    return f"{song_id}/{difficulty.value}" + ("/rhythm" if mode is Mode.RHYTHM else "")


def daily_song_id(day: date) -> str:
    """The songs take turns, so that no two days running have the same."""
    return BUILT_IN_SONGS[day.toordinal() % len(BUILT_IN_SONGS)].id


class LeavesGame(Game[Move]):
    """What the two modes share. A deal or a record gives a game of one or the other."""

    id = "leaves"
    ticks_per_second = TICKS_PER_SECOND
    saves_each_move = False

    mode: Mode
    round: Round | RhythmRound
    song: SongReference
    # If set, it steers while it is watched, since to play a whole song ahead would stall the page.
    computer: AutoPlayer | RhythmPlayer | None = None

    @classmethod
    def deal(cls, dice: Dice, preset: Preset) -> Self:
        song, difficulty, seed = preset.song, preset.difficulty, dice.below(SEEDS)
        listing = song.listing
        title = "" if listing.id in _BUILT_IN_TITLES else listing.title
        reference = SongReference(listing.id, title, preset.is_stored)
        if preset.mode is Mode.RHYTHM:
            chart = RhythmDeal.fit(
                song.onsets, song.beats or (), listing.seconds, difficulty, seed, preset.variation
            )
            return cast(Self, RhythmGame(RhythmRound(chart), reference))
        deal = Deal.fit(song.onsets, listing.seconds, difficulty, seed)
        tuning = replace(deal.tuning, rush_speed=RUSH_SPEEDS[difficulty])
        return cast(Self, FreeFallGame(Round(replace(deal, tuning=tuning)), reference))

    @classmethod
    def daily_on(cls, song: Song, day: date) -> Self:
        """In place of ``daily``, since the day's song has to be fetched first."""
        preset = Preset(song, Mode.RHYTHM, Difficulty.NORMAL, variation=day.isoformat())
        return cls.deal(Dice(f"{cls.id} {day.isoformat()}"), preset)

    @classmethod
    def replay(cls, record: Record) -> Self:
        song = SongReference.from_json(record.setup)
        if as_member(record.setup.get("mode", Mode.FREE_FALL.value), "mode", Mode) is Mode.RHYTHM:
            return cast(Self, RhythmGame(RhythmRound.replay(record), song))
        return cast(Self, FreeFallGame(Round.replay(record), song))

    @property
    def record(self) -> Record:
        record = self.round.record
        return replace(record, setup={**record.setup, **self.song.to_json()})

    @property
    def status(self) -> Status:
        played, song, difficulty = self.round, self.song, self.round.deal.difficulty
        title = _BUILT_IN_TITLES.get(song.id, song.title)
        return Status(
            score=played.score,
            is_played=played.is_steered,
            outcome="won" if played.is_won else "lost" if played.is_lost else None,
            category=category(song.id, self.mode, difficulty),
            label=tuple(filter(None, (title, MODE_NAMES[self.mode], DIFFICULTY_NAMES[difficulty]))),
            details={"won": played.is_won, "grade": played.grade, "best_combo": played.best_combo},
            picture=self._picture(),
            needs=f"songs/{song.id}" if song.is_stored else "",
        )

    @property
    def is_over(self) -> bool:
        return self.round.is_over

    def figures(self) -> Mapping[str, Figure]:
        played = self.round
        can_be_lost = played.deal.difficulty is not Difficulty.CALM
        return _figures(played.score, int(100 * played.life), played.combo, can_be_lost)

    @property
    def is_shareable(self) -> bool:
        if self.song.id not in _BUILT_IN_TITLES or not self.status.is_ranked:
            return False
        return len(links.pack(self.record, is_helped=True)) <= links.LONGEST_LINK

    def advance(self, ticks: int) -> None:
        for _ in range(ticks):
            if self.computer:
                self.computer.steer()
            self._step()

    @abstractmethod
    def demonstration(self) -> Self:
        """This deal, for the computer to play."""

    @abstractmethod
    def _step(self) -> None: ...

    def _picture(self) -> str:
        """The tree, and then how many of six leaves were caught."""
        played = self.round
        caught = int(_PICTURE_LEAVES * played.share_caught)
        tree = "🥀" if played.is_lost else "🌳" if played.missed else "🌸"
        return tree + "🍁" * caught + "🍂" * (_PICTURE_LEAVES - caught)


class RhythmGame(LeavesGame):
    """Only the ``x`` of a move counts."""

    mode = Mode.RHYTHM
    round: RhythmRound

    def __init__(self, played: RhythmRound, song: SongReference) -> None:
        self.round = played
        self.song = song

    @property
    def status(self) -> Status:
        status = super().status
        if self.round.deal.is_practice:
            return replace(status, is_ranked=False, label=(*status.label, N_("Practice")))
        return status

    def apply(self, move: Move) -> None:
        before = self.round.heart
        self.round.steer(move.to.x)
        if self.round.heart == before:
            raise IllegalMoveError("the heart is already there")

    def script(self) -> tuple[Self, Sequence[Step[Move]]]:
        deal = self.round.deal
        if self.computer:
            return self.demonstration(), [Step(deal.song_ticks - deal.first_tick)]
        start = type(self)(RhythmRound(deal), self.song)
        moves = ([Move(Point(x, START.y), jump=False)] for x in self.round.path())
        return start, _steps(moves)

    def demonstration(self) -> Self:
        game = type(self)(RhythmRound(self.round.deal), self.song)
        game.computer = RhythmPlayer(game.round, error=_DEMONSTRATION_ERROR)
        return game

    def practice(self, ticks: range) -> Self:
        return type(self)(RhythmRound(self.round.deal.passage(ticks)), self.song)

    def _step(self) -> None:
        self.round.step()


class FreeFallGame(LeavesGame):
    mode = Mode.FREE_FALL
    round: Round

    def __init__(self, played: Round, song: SongReference) -> None:
        self.round = played
        self.song = song
        self._events: list[Events] = []

    def apply(self, move: Move) -> None:
        before = self.round.heading_for
        self.round.steer(*move.to, jump=move.jump)
        if self.round.heading_for == before:
            raise IllegalMoveError("the heart is already there")

    def script(self) -> tuple[Self, Sequence[Step[Move]]]:
        deal = self.round.deal
        if self.computer:
            landings = (cue.tick + deal.tuning.fall_ticks for cue in deal.cues)
            return self.demonstration(), [Step(max([deal.song_ticks, *landings]))]
        start = type(self)(Round(deal), self.song)
        return start, _steps(read_inputs(self.round.record.inputs, self.round.tick))

    def demonstration(self) -> Self:
        game = type(self)(Round(self.round.deal), self.song)
        game.computer = AutoPlayer(game.round)
        return game

    def take_events(self) -> list[Events]:
        """What has happened since this was last called, for a view to show and sound."""
        events, self._events = self._events, []
        return events

    def _step(self) -> None:
        if (events := self.round.step()) != _NOTHING:
            self._events.append(events)


@lru_cache(maxsize=1)  # It is asked for on every frame.
def _figures(score: int, life: int, combo: int, can_be_lost: bool) -> Mapping[str, Figure]:
    # The score has a text so as not to count up, which would lay out the page on every frame.
    return {
        "score": Figure(N_("Score"), score, f"{score:,}"),
        "life": Figure(N_("Life"), life, f"{life}%", can_be_lost and life < _LOW_LIFE),
        "combo": Figure(N_("Combo"), combo),
    }


def _steps(moves_by_tick: Iterable[Sequence[Move]]) -> list[Step[Move]]:
    steps, waited, place = [], 0, START
    for moves in moves_by_tick:
        for move in moves:
            if move.to != place:
                steps.append(Step(waited, move))
                waited, place = 0, move.to
        waited += 1
    return [*steps, Step(waited)]


GAME = LeavesGame
