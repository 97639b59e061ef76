"""Pairs as the engine sees it. A tick is a millisecond."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from teabreak.core.dice import Dice
from teabreak.core.fields import as_bool
from teabreak.core.record import Record
from teabreak.core.scores import Outcome
from teabreak.core.translation import N_
from teabreak.engine.game import Figure, Game, IllegalMoveError, Status, Step
from teabreak.games.pairs.bests import category
from teabreak.games.pairs.cards import Flip
from teabreak.games.pairs.deal import CLASSIC, SIZES, Deal, Size
from teabreak.games.pairs.decks import ANIMALS, DECKS, Deck
from teabreak.games.pairs.round import COMPUTER, SKIP, Input, Phase, Round
from teabreak.games.pairs.rules import SECOND_MS, Opponent

if TYPE_CHECKING:
    from datetime import date

Move = int | Literal["skip"] | Input  # a card, the end of the preview, or an input of a replay

HURRY_SECONDS = 10
LONGEST_WAIT_MS = 3000  # Nobody wants to watch a long think, so a replay's clock jumps the rest.
HANDOVER_MS = 800  # After a miss, a card chosen sooner than this is the same player's third tap.
PICTURE_SQUARES = 7
DAILY_SIZE = Size(4, 5)
STRENGTHS = {
    Opponent.FORGETFUL: N_("Forgetful"),
    Opponent.SHARP: N_("Sharp"),
    Opponent.PERFECT: N_("Perfect"),
}


class Pairs(Game[Move]):
    id = "pairs"
    presets: ClassVar[Mapping[str, Size]] = {str(size): size for size in (CLASSIC, *SIZES)}
    ticks_per_second = SECOND_MS
    autosave_seconds = 1

    def __init__(self, round: Round, *, is_deck_stored: bool = False) -> None:
        self.round = round
        self._is_deck_stored = is_deck_stored  # on this device, rather than part of the site
        self._is_replay = False
        self._handed_over_ms = 0

    @classmethod
    def deal(cls, dice: Dice, preset: Size, deck: Deck = ANIMALS) -> Self:
        pictures = (picture.id for picture in deck.pictures)
        return cls(Round(Deal.shuffled(pictures, preset, seed=dice.below(2**32), deck=deck.id)))

    @classmethod
    def daily(cls, day: "date") -> Self:
        deck = DECKS[day.toordinal() % len(DECKS)]
        return cls.deal(Dice(f"{cls.id} {day.isoformat()}"), DAILY_SIZE, deck)

    @classmethod
    def replay(cls, record: Record) -> Self:
        is_deck_stored = as_bool(record.setup.get("stored", False), "stored")
        return cls(Round.replay(record), is_deck_stored=is_deck_stored)

    @property
    def record(self) -> Record:
        record = self.round.record
        if self._is_deck_stored:
            return replace(record, setup={**record.setup, "stored": True})
        return record

    @property
    def status(self) -> Status:
        round, deal, rules = self.round, self.round.deal, self.round.rules
        label = [str(deal.size.turned(upright=False)), *([N_("Take your time")] * rules.gentle)]
        if rules.players > 1:
            label.append(STRENGTHS.get(rules.opponent, N_("Two players")))
        return Status(
            score=round.score,
            is_played=bool(round.sightings),  # The computer never turns the first card.
            outcome=self._outcome,
            category=category(deal.size, rules),
            is_ranked=rules.opponent is not Opponent.FRIEND,
            label=tuple(label),
            picture=_picture(round),
            details={"stars": round.stars, "moves": round.moves, "ms": round.played_ms},
            needs=f"photo-decks/{deal.deck}" if self._is_deck_stored else "",
        )

    @property
    def is_over(self) -> bool:
        return self.round.is_over

    def figures(self) -> Mapping[str, Figure]:
        round, figures = self.round, {}
        if (seconds := round.seconds_left) is not None:
            is_urgent = seconds <= HURRY_SECONDS and round.pairs_left > 0
            text = f"{seconds // 60}:{seconds % 60:02}"
            figures["seconds"] = Figure(N_("Time"), seconds, text, is_urgent)
        figures["moves"] = Figure(N_("Moves"), round.moves)
        figures["pairs"] = Figure(N_("Pairs left"), round.pairs_left)
        if round.rules.players == 1:
            figures["score"] = Figure(N_("Score"), round.score)
        return figures

    def apply(self, move: Move) -> None:
        if isinstance(move, Input):
            self.round.follow(move)
        elif move == SKIP and self.round.phase is Phase.PREVIEW:
            self.round.skip_preview()
        elif move == SKIP or self.round.played_ms < self._handed_over_ms:
            raise IllegalMoveError(f"{move!r} cannot be played now")
        elif (flip := self.round.flip(move)) is Flip.IGNORED:
            raise IllegalMoveError(f"card {move} cannot be turned now")
        elif flip is Flip.MISS and self.round.rules.opponent is Opponent.FRIEND:
            self._handed_over_ms = self.round.played_ms + HANDOVER_MS

    def script(self) -> tuple[Self, Sequence[Step[Move]]]:
        start = self.restart()
        start._is_replay = True
        steps: list[Step[Move]] = []
        for entry in map(Input.from_json, self.round.record.inputs):
            watched_ms = min(entry.wait_ms, LONGEST_WAIT_MS)
            rest = Input(entry.wait_ms - watched_ms, entry.action)
            steps.append(Step(watched_ms, None if rest == Input(0) else rest))
        return start, steps

    @property
    def is_shareable(self) -> bool:
        return any(deck.id == self.round.deal.deck for deck in DECKS)

    def advance(self, ticks: int) -> None:
        if not self._is_replay:
            self.round.wait(ticks)
        elif not self.is_over:  # The record holds the computer's cards.
            self.round.follow(Input(ticks))

    def settle(self) -> None:
        while self.round.is_computers_turn and self.round.pairs_left == 1:
            self.round.wait(SECOND_MS)

    @property
    def resumes_paused(self) -> bool:
        return self.round.seconds_left is not None or self.round.phase is Phase.PREVIEW

    @property
    def _outcome(self) -> Outcome | None:
        round = self.round
        if round.phase is not Phase.CLEARED:
            return "lost" if round.is_over else None
        if round.rules.opponent.is_computer and round.winner == COMPUTER:
            return "over" if round.rules.gentle else "lost"
        return "over" if round.winner is None else "won"


def _picture(round: Round) -> str:
    """The moves in order, in a few squares: green for mostly pairs, and white for none."""
    found = [each.flip is Flip.MATCH for each in round.sightings if each.flip is not Flip.FIRST]
    count = min(len(found), PICTURE_SQUARES)
    parts = (found[len(found) * n // count : len(found) * (n + 1) // count] for n in range(count))
    squares = ("🟩" if 2 * sum(part) > len(part) else "🟨" if any(part) else "⬜" for part in parts)
    return "".join(squares) + ("⏰" if round.phase is Phase.TIME_UP else "")


GAME = Pairs
