"""A round of Pairs: the cards, the time that passes over them, and the record of both."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Final, Literal, NamedTuple, Self

from teabreak.core.dice import Dice
from teabreak.core.fields import Json, as_bool, as_int, as_list, invalid
from teabreak.core.record import Record
from teabreak.core.scores import Outcome
from teabreak.core.translation import N_
from teabreak.engine.game import Figure, Game, IllegalMoveError, Status, Step
from teabreak.engine.goals import MOST_STARS, Goals
from teabreak.engine.media_keys import deck_key
from teabreak.games.pairs.rules.cards import Cards, CardState, Flip, Sighting
from teabreak.games.pairs.rules.computer import choose_card
from teabreak.games.pairs.rules.deal import Deal
from teabreak.games.pairs.rules.decks import DECKS, MIXED
from teabreak.games.pairs.rules.results import category
from teabreak.games.pairs.rules.settings import SECOND_MS, STAR_EIGHTHS, Opponent, Rules

GAME = "pairs"
SKIP: Final = "skip"
MOST_INPUTS = 50_000
COMPUTER = 1  # its place in the order of turns
THINKING_MS = 900  # before each of the computer's cards
DOUBLE_CLICK_MS = 500
HANDOVER_MS = 800  # After a miss, a card chosen sooner than this is the same player's third tap.
LONGEST_WATCHED_MS = 3000  # of a wait between two cards, in a replay
HURRY_SECONDS = 10

# A shared round's score is worked out again from its record, so these can never change.
PAIR_POINTS = 100
MISS_POINTS = -10
SPARE_SECOND_POINTS = 5


class Phase(Enum):
    """How far a round has come."""

    PREVIEW = "preview"
    PLAY = "play"
    CLEARED = "cleared"
    TIME_UP = "time-up"


class Tap(NamedTuple):
    """A person's press on a card. It turns the card unless it is out of turn or looks a slip."""

    card: int


Move = Tap | int | Literal["skip"]  # A number turns that card for whoever's turn it is.


class Round(Game[Move]):
    """One deal played out. Without ``rules``, it has the base rules for its size."""

    ticks_per_second = SECOND_MS
    autosave_seconds = 1

    def __init__(
        self, deal: Deal, rules: Rules | None = None, *, is_deck_stored: bool = False
    ) -> None:
        self.deal = deal
        self.rules = rules or Rules.for_size(deal.size)
        self.preview_left_ms = self.rules.preview_ms
        self.played_ms = 0  # since the preview ended
        self._is_deck_stored = is_deck_stored  # on this device, rather than part of the site
        self._cards = Cards(deal.cards, self.rules.players, self.rules.first)
        self._flipped_at_ms = 0
        self._inputs: list[tuple[int, int | Literal["skip"]]] = []  # each wait, and what ended it
        self._unrecorded_ms = 0

    def __str__(self) -> str:
        """The table as a player sees it: ``?`` is face down and ``.`` has been matched."""
        marks = {CardState.DOWN: "?", CardState.MATCHED: "."}
        words = [marks.get(self.state(card), word) for card, word in enumerate(self.deal.cards)]
        width, columns = max(map(len, words)), self.deal.size.columns
        rows = (words[start : start + columns] for start in range(0, len(words), columns))
        return "\n".join(" ".join(word.ljust(width) for word in row).rstrip() for row in rows)

    def flip(self, card: int) -> Flip:
        """Choose a card for whoever's turn it is. One that cannot be chosen now is ignored."""
        self._require(card)
        # One of a wrong pair may begin the next move, but not by a double click's second half.
        is_bounce = card in self._cards.up and self._since_flip_ms < DOUBLE_CLICK_MS
        if is_bounce or self.is_computers_turn or not self._can_flip(card):
            return Flip.IGNORED
        return self._flip(card)

    def skip_preview(self) -> None:
        """Turn the cards over now and start the clock."""
        if self.phase is Phase.PREVIEW:
            self.preview_left_ms = 0
            self._note(SKIP)

    def wait(self, milliseconds: int) -> None:
        """Let time pass, in one piece or in many. The computer plays as it does."""
        if not isinstance(milliseconds, int) or milliseconds < 0:
            raise ValueError(f"cannot wait {milliseconds!r} milliseconds: give a whole number")
        while self.is_computers_turn and (due := self._computer_due_ms) <= milliseconds:
            self.advance(due)
            milliseconds -= due
            if (card := self.computers_card) is not None:
                self._flip(card)
        self.advance(milliseconds)

    def state(self, card: int) -> CardState:
        """How a card lies."""
        self._require(card)
        return CardState.UP if self.preview_left_ms else self._cards.state(card)

    @property
    def phase(self) -> Phase:
        """How far the round has come."""
        if self.preview_left_ms:
            return Phase.PREVIEW
        if not self._cards.unmatched:
            return Phase.CLEARED
        return Phase.TIME_UP if self.played_ms == self.rules.clock_ms else Phase.PLAY

    @property
    def is_over(self) -> bool:
        """Whether every pair is found or the clock has run out."""
        return self.phase in (Phase.CLEARED, Phase.TIME_UP)

    @property
    def turn(self) -> int:
        """Whose turn it is: 0, or 1 for the opponent. A match earns another turn."""
        return self._cards.turn

    @property
    def is_computers_turn(self) -> bool:
        """Whether the next card is the computer's to choose."""
        return self.rules.opponent.is_computer and self.turn == COMPUTER and not self.is_over

    @property
    def computers_card(self) -> int | None:
        """The card that the computer turns now, once it has had its time to think."""
        if not self.is_computers_turn or self._computer_due_ms:
            return None
        cards, dice = self._cards, Dice(self.played_ms)
        return choose_card(self.rules.opponent, cards.sightings, cards.unmatched, dice)

    @property
    def piles(self) -> tuple[tuple[str, ...], ...]:
        """The pictures that each player has matched, oldest first."""
        return tuple(map(tuple, self._cards.piles))

    @property
    def pairs_left(self) -> int:
        """How many pairs are still to be found."""
        return len(self._cards.unmatched) // 2

    @property
    def sightings(self) -> Sequence[Sighting]:
        """Every card that has been turned, in order: all that the computer gets to know."""
        return self._cards.sightings

    @property
    def winner(self) -> int | None:
        """The player with the most pairs once all are found; ``None`` until then or in a draw."""
        counts = [len(pile) for pile in self.piles]
        if self.phase is not Phase.CLEARED or counts.count(max(counts)) > 1:
            return None
        return counts.index(max(counts))

    @property
    def moves(self) -> int:
        """How many times two cards have been turned."""
        return self._cards.moves

    @property
    def seconds_left(self) -> int | None:
        """What the clock shows, if there is one. It reaches 0 only when time is up."""
        clock_ms = self.rules.clock_ms
        return None if clock_ms is None else -((self.played_ms - clock_ms) // SECOND_MS)

    @property
    def stars(self) -> int:
        """From 0 to 3, once every pair is found: for few moves, or for pairs against the computer.

        Two friends earn theirs together.
        """
        if self.phase is not Phase.CLEARED:
            return 0
        if goals := self.goals:
            return goals.stars
        return 1 + sum(self.moves <= most for most in self.rules.star_moves)

    @property
    def score(self) -> int:
        """100 a pair. Alone, a miss costs 10 and each second left at a win adds 5.

        Against the computer it is the player's score; between two friends, the leader's.
        """
        counts = [len(pile) for pile in self.piles]
        pairs = max(counts) if self.rules.opponent is Opponent.FRIEND else counts[0]
        if self.rules.players > 1:
            return pairs * PAIR_POINTS
        spare = (self.seconds_left or 0) if self.is_over else 0
        earned = max(0, pairs * PAIR_POINTS + (self.moves - pairs) * MISS_POINTS)
        return earned + spare * SPARE_SECOND_POINTS

    # What the engine asks

    @property
    def mode(self) -> str:
        """Which of the listing's modes this round is of."""
        return "child" if self.rules.is_for_child else self.rules.opponent.mode

    @property
    def goals(self) -> Goals | None:
        """What earns stars. None if the rules give one for clearing the table in any way at all."""
        if eighths := STAR_EIGHTHS.get(self.rules.opponent):
            one, two, three = ((self.deal.size.pairs * share + 7) // 8 for share in eighths)
            return Goals((one, two, three), len(self._cards.piles[0]), N_("{goal} pairs"))
        if len(self.rules.star_moves) < MOST_STARS:
            return None
        three, two, one = self.rules.star_moves
        fewest = one + 1 if self.phase is Phase.TIME_UP else self.moves + self.pairs_left
        return Goals((one, two, three), fewest, N_("{goal} moves"))

    @property
    def record(self) -> Record:
        """The round up to this millisecond."""
        setup = {**self.deal.to_json(), **self.rules.to_json()}
        if self._is_deck_stored:
            setup["stored"] = True
        inputs: list[Json] = [[wait_ms, move] for wait_ms, move in self._inputs]
        if self._unrecorded_ms:
            inputs.append([self._unrecorded_ms])
        return Record(GAME, setup, tuple(inputs))

    @classmethod
    def replay(cls, record: Record) -> Self:
        """The round as a record leaves it. A record that no round gave raises ``DataError``."""
        record.require_game(GAME)
        setup = record.setup
        is_deck_stored = as_bool(setup.get("stored", False), "stored")
        game = cls(Deal.from_json(setup), Rules.from_json(setup), is_deck_stored=is_deck_stored)
        for entry in as_list(record.inputs, "inputs", longest=MOST_INPUTS):
            if game.is_over:
                raise invalid("inputs")
            wait_ms, *moves = as_list(entry, "inputs", 1, 2)
            game.advance(as_int(wait_ms, "inputs", 0))
            try:
                for move in moves:
                    game.apply(SKIP if move == SKIP else as_int(move, "inputs", 0))
            except IllegalMoveError as error:
                raise invalid("inputs") from error
        return game

    def apply(self, move: Move) -> None:
        """Make a move, or raise ``IllegalMoveError``."""
        if isinstance(move, Tap):
            if self._is_handing_over or self.flip(move.card) is Flip.IGNORED:
                raise IllegalMoveError(f"a tap on card {move.card} is ignored now")
        elif move == SKIP and self.phase is Phase.PREVIEW:
            self.skip_preview()
        elif move != SKIP and self._can_flip(move):
            self._flip(move)
        else:
            raise IllegalMoveError(f"{move!r} cannot be played now")

    def advance(self, ticks: int) -> None:
        """Let milliseconds pass and nothing else: the computer's cards are moves like any other."""
        if self.is_over:
            return
        previewed = min(ticks, self.preview_left_ms)
        played = ticks - previewed
        if self.rules.clock_ms is not None:
            played = min(played, self.rules.clock_ms - self.played_ms)
        self.preview_left_ms -= previewed
        self.played_ms += played
        self._unrecorded_ms += previewed + played
        if self._since_flip_ms >= self.rules.look_ms:
            self._cards.turn_back()

    def settle(self) -> None:
        """Let the computer take the last pair."""
        while self.is_computers_turn and self.pairs_left == 1:
            self.wait(SECOND_MS)

    def script(self) -> tuple[Self, list[Step[Move]]]:
        """A new round on this deal and the steps to this one, which jump over a long think."""
        steps: list[Step[Move]] = []
        for wait_ms, move in (*self._inputs, (self._unrecorded_ms, None)):
            watched_ms = min(wait_ms, LONGEST_WATCHED_MS)
            steps += [Step(watched_ms), Step(wait_ms - watched_ms, move, is_skipped=True)]
        return self.restart(), steps

    @property
    def status(self) -> Status:
        """How the round stands."""
        deal, rules = self.deal, self.rules
        return Status(
            score=self.score,
            is_played=bool(self.sightings),  # The computer never turns the first card.
            outcome=self._outcome,
            category=category(deal.size, rules),
            is_ranked=rules.opponent is not Opponent.FRIEND,
            label=(str(deal.size.turned(upright=False)), *rules.label),
            stars=self.stars if self.is_over else None,
            details={
                "stars": self.stars,
                "moves": self.moves,
                "ms": self.played_ms,
                "left": self.pairs_left,
            },
            needs=deck_key(deal.deck),
        )

    def figures(self) -> Mapping[str, Figure]:
        """The HUD's figures. A small child gets none."""
        figures = {}
        if (seconds := self.seconds_left) is not None:
            is_urgent = seconds <= HURRY_SECONDS and self.pairs_left > 0
            text = f"{seconds // 60}:{seconds % 60:02}"
            figures["seconds"] = Figure(N_("Time"), seconds, text, is_urgent)
        figures["moves"] = Figure(N_("Moves"), self.moves)
        figures["pairs"] = Figure(N_("Pairs left"), self.pairs_left)
        if self.rules.players == 1:
            figures["score"] = Figure(N_("Score"), self.score)
        return {} if self.rules.is_for_child else figures

    @property
    def is_shareable(self) -> bool:
        """Whether a friend has the deck too. A small child's round is no challenge."""
        built_in = (MIXED, *(deck.id for deck in DECKS))
        return not self.rules.is_for_child and self.deal.deck in built_in

    @property
    def resumes_paused(self) -> bool:
        """Whether a clock or a countdown is running."""
        return self.seconds_left is not None or self.phase is Phase.PREVIEW

    def _require(self, card: int) -> None:
        if type(card) is not int or not 0 <= card < len(self.deal.cards):
            raise IndexError(f"there is no card {card!r}: they are 0 to {len(self.deal.cards) - 1}")

    def _can_flip(self, card: int) -> bool:
        return self.phase is Phase.PLAY and self._cards.can_flip(card)

    def _flip(self, card: int) -> Flip:
        self._note(card)
        self._flipped_at_ms = self.played_ms
        return self._cards.flip(card)

    def _note(self, move: int | Literal["skip"]) -> None:
        self._inputs.append((self._unrecorded_ms, move))
        self._unrecorded_ms = 0

    @property
    def _outcome(self) -> Outcome | None:
        if self.phase is not Phase.CLEARED:
            return "lost" if self.is_over else None
        if self.rules.opponent.is_computer and self.winner == COMPUTER:
            return "over" if self.rules.gentle else "lost"
        return "over" if self.winner is None else "won"

    @property
    def _is_handing_over(self) -> bool:
        has_missed = self.rules.opponent is Opponent.FRIEND and self._cards.shows_wrong_pair
        return has_missed and self._since_flip_ms < HANDOVER_MS

    @property
    def _since_flip_ms(self) -> int:
        return self.played_ms - self._flipped_at_ms

    @property
    def _computer_due_ms(self) -> int:
        """It lets a wrong pair turn back before it begins to think."""
        look_ms = self.rules.look_ms if self._cards.sightings[-1].flip is Flip.MISS else 0
        return max(0, look_ms + THINKING_MS - self._since_flip_ms)
