"""A whole Night: its ponds in turn, the gifts that are picked, and the one spare shot."""

from copy import copy
from dataclasses import dataclass
from datetime import date

from teabreak.core.dice import Dice
from teabreak.core.fields import Json, as_int, as_list, as_member, invalid
from teabreak.core.record import Record
from teabreak.core.translation import N_, _
from teabreak.engine.game import Figure, IllegalMoveError, OtherRulesError, Status, Step
from teabreak.games.chain.rules import notation
from teabreak.games.chain.rules.field import TICKS_PER_SECOND, Point, Shot
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.night.gifts import Gift
from teabreak.games.chain.rules.night.ponds import PLANS, Pond, offers_after
from teabreak.games.chain.rules.pond_game import PondGame, hud_figures, steps_to

NIGHT = "night"  # as a mode in records and addresses, and as a category of results
TITLE = N_("Night")
RULES_VERSION = 1  # A record holds only the seed, so any change to the rules must raise this.
SEEDS = 10**9
PONDS = len(PLANS)
TICKS_BEFORE_SPARE = 54  # for which a missed pond stays in view
SPARE_BONUS = 1000  # for reaching dawn without a miss
PICK_TICKS = 3 * TICKS_PER_SECOND  # that a script takes over a gift

Move = Point | Gift


@dataclass(frozen=True)
class Tally:
    """How one shot went."""

    pond: int
    is_won: bool
    burst: int
    score: int
    longest_chain: int
    ticks: int  # from the shot until the last glow went out


class Night(PondGame[Move]):
    """It waits for a shot, runs the chain, and then offers gifts, gives the spare or ends."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.inputs: list[Shot | Gift] = []
        self.gifts: list[Gift] = []
        self.tallies: list[Tally] = []  # of each shot whose chain is over
        self.attempt = Attempt(Pond.deal(seed, 1), ())

    @classmethod
    def deal(cls, dice: Dice) -> "Night":
        return cls(dice.below(SEEDS))

    @classmethod
    def daily(cls, day: date) -> "Night":
        return cls.deal(Dice(f"chain {day.isoformat()}"))

    @classmethod
    def replay(cls, record: Record) -> "Night":
        """The Night that a record holds, with its last chain played out. Raises ``DataError``."""
        record.require_game(notation.GAME)
        if as_int(record.setup.get("rules"), "rules") != RULES_VERSION:
            raise OtherRulesError(_("This Night was made by another version of Teabreak."))
        night = cls(as_int(record.setup.get("seed"), "seed"))
        for value in as_list(record.inputs, "inputs", 0, 2 * PONDS):
            is_pick = isinstance(value, str)
            move = as_member(value, "inputs", Gift) if is_pick else notation.read_shot(value)
            try:
                night.pick(move) if isinstance(move, Gift) else night.play_out(move)
            except IllegalMoveError as error:
                raise invalid("inputs") from error
        return night

    @property
    def record(self) -> Record:
        setup: dict[str, Json] = {"mode": NIGHT, "rules": RULES_VERSION, "seed": self.seed}
        inputs = (move.value if isinstance(move, Gift) else list(move) for move in self.inputs)
        return Record(notation.GAME, setup, tuple(inputs))

    @property
    def mode(self) -> str:
        return NIGHT

    @property
    def status(self) -> Status:
        return Status(
            score=self.score,
            is_played=bool(self.inputs),
            outcome=("won" if self.is_won else "lost") if self.is_over else None,
            category=NIGHT,
            label=(TITLE,),
            picture=self._picture(),
            details={"ponds": self.passed},
        )

    def figures(self) -> dict[str, Figure]:
        pond = self.pond
        stage = Figure(N_("Pond"), pond.number, f"{pond.number}/{PONDS}")
        return hud_figures(stage, self.attempt.burst, pond.target, self.score)

    def script(self) -> tuple["Night", list[Step[Move]]]:
        steps: list[Step[Move]] = []
        tallies = iter(self.tallies)
        for move in self.inputs:
            if isinstance(move, Gift):
                steps.append(Step(PICK_TICKS, move))
                continue
            steps += steps_to(move)
            if tally := next(tallies, None):
                steps.append(Step(tally.ticks + (0 if tally.is_won else TICKS_BEFORE_SPARE)))
        return Night(self.seed), steps

    @property
    def pond(self) -> Pond:
        return self.attempt.pond

    @property
    def passed(self) -> int:
        return sum(tally.is_won for tally in self.tallies)

    @property
    def misses(self) -> int:
        return len(self.tallies) - self.passed

    @property
    def is_won(self) -> bool:
        return self.passed == PONDS

    @property
    def is_over(self) -> bool:
        return self.attempt.is_over and (self.is_won or self.misses > 1)

    @property
    def final_status(self) -> Status:
        may_end_with_this_chain = self.attempt.glows and (self.pond.number == PONDS or self.misses)
        return super().final_status if may_end_with_this_chain else self.status

    @property
    def score(self) -> int:
        """A forgiven miss scores nothing, or it would pay to miss once on purpose."""
        earlier = (tally for tally in self.tallies if tally.pond < self.pond.number)
        bonus = SPARE_BONUS if self.is_won and not self.misses else 0
        return self.attempt.score + bonus + sum(tally.score for tally in earlier if tally.is_won)

    @property
    def offers(self) -> tuple[Gift, ...]:
        """The gifts to pick from now, if any."""
        is_due = self.attempt.is_over and self.attempt.is_won and self.pond.number < PONDS
        return offers_after(self.seed, self.pond.number) if is_due else ()

    def apply(self, move: Move) -> None:
        self.pick(move) if isinstance(move, Gift) else self.shoot(*move)

    def shoot(self, x: float, y: float) -> None:
        self.attempt.shoot(x, y)
        assert self.attempt.shot
        self.inputs.append(self.attempt.shot)

    def pick(self, gift: Gift) -> None:
        if gift not in self.offers:
            raise IllegalMoveError(f"{gift.value} is not on offer")
        self.inputs.append(gift)
        self.gifts.append(gift)
        self.attempt = Attempt(Pond.deal(self.seed, self.pond.number + 1), self.gifts)

    def advance(self, ticks: int) -> None:
        attempt, was_over = self.attempt, self.attempt.is_over
        attempt.advance(ticks)
        if attempt.ended is not None:
            if not was_over:
                self.tallies.append(_tally(attempt))
            if (waited := attempt.tick - attempt.ended - TICKS_BEFORE_SPARE) >= 0:
                self._give_spare(waited)

    def settle(self) -> None:
        """Let a chain that is running play out."""
        if self.attempt.glows:
            self.attempt.finish()
            self.tallies.append(_tally(self.attempt))
        self._give_spare(0)

    def play_out(self, shot: Shot) -> None:
        """Wait for a shot's tick in a pond that has just begun, fire it, and finish."""
        if self.attempt.shot:
            raise IllegalMoveError("the pond's one shot has been fired")
        self.advance(shot.tick)
        self.shoot(shot.x, shot.y)
        self.settle()

    def _picture(self) -> str:
        """A moon for each pond: full if it was passed, and half if that took the spare shot."""
        missed = {tally.pond for tally in self.tallies if not tally.is_won}
        moons = ("🌗" if pond in missed else "🌕" for pond in range(1, self.passed + 1))
        return "".join(moons).ljust(PONDS, "🌑")

    def __copy__(self) -> "Night":
        """A Night that goes on by itself from this moment."""
        other = Night.__new__(Night)
        vars(other).update({name: copy(value) for name, value in vars(self).items()})
        return other

    def _give_spare(self, ticks: int) -> None:
        """After a first miss, the same pond begins again."""
        if self.attempt.is_over and not (self.attempt.is_won or self.is_over):
            self.attempt = Attempt(self.pond, self.gifts)
            self.attempt.advance(ticks)


def _tally(attempt: Attempt) -> Tally:
    assert attempt.shot
    assert attempt.ended
    return Tally(
        attempt.pond.number,
        attempt.is_won,
        attempt.burst,
        attempt.score,
        max(blast.depth for blast in attempt.blasts),
        attempt.ended - attempt.shot.tick,
    )
