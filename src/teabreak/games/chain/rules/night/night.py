"""A whole Night: its ponds in turn, the gifts that are picked, and the spare shot."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from datetime import date

from teabreak.core.dice import Dice
from teabreak.core.fields import Json, as_int, as_list, as_member, invalid
from teabreak.core.record import Record
from teabreak.core.translation import N_, _
from teabreak.engine.game import Figure, IllegalMoveError, OtherRulesError, Status, Step
from teabreak.engine.goals import Goals
from teabreak.games.chain.rules import notation
from teabreak.games.chain.rules.field import TICKS_PER_SECOND, Point, Shot
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.night.gifts import Gift
from teabreak.games.chain.rules.night.ponds import Pond
from teabreak.games.chain.rules.night.terms import DAILY_SEEDS, MOONS, daily_seed, daily_terms
from teabreak.games.chain.rules.pond_game import PondGame, hud_figures, steps_to

NIGHT = "night"  # as a mode in records and addresses
TITLE = N_("Night")
MOON_TITLES = (
    *(N_("Moon 1"), N_("Moon 2"), N_("Moon 3"), N_("Moon 4")),
    *(N_("Moon 5"), N_("Moon 6"), N_("Moon 7"), N_("Moon 8")),
)
# The categories of results, and their moons.
CATEGORIES = {NIGHT: 1} | {f"{NIGHT}-{moon}": moon for moon in range(2, len(MOONS) + 1)}
# A record holds only the seed, so any change to the rules needs a version of its own.
FIRST_MOON_RULES, LATER_RULES = 1, 2
SEEDS = 10**9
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
    """It waits for a shot, runs the chain, and then offers gifts, gives the spare or ends.

    A daily Night is shorter, and a miss does not end it.
    """

    def __init__(self, seed: int, moon: int = 1, *, is_daily: bool = False) -> None:
        self.seed, self.moon, self.is_daily = seed, moon, is_daily
        self.terms = daily_terms(seed) if is_daily else MOONS[moon - 1]
        self.ponds = len(self.terms.plans)
        self.inputs: list[Shot | Gift] = []
        self.gifts = list(self.terms.first_gifts)
        self.tallies: list[Tally] = []  # of each shot whose chain is over
        self.passed = self.misses = 0
        self._earlier_score = 0
        self.attempt = Attempt(self.terms.pond(seed, 1, self.gifts), self.gifts)

    @classmethod
    def deal(cls, dice: Dice, moon: int = 1) -> "Night":
        return cls(dice.below(SEEDS), moon)

    @classmethod
    def daily(cls, day: date) -> "Night":
        return cls(daily_seed(day), is_daily=True)

    @classmethod
    def replay(cls, record: Record) -> "Night":
        """The Night that a record holds, with its last chain played out. Raises ``DataError``."""
        record.require_game(notation.GAME)
        setup = record.setup
        rules = as_int(setup.get("rules"), "rules")
        if rules == FIRST_MOON_RULES:
            night = cls(as_int(setup.get("seed"), "seed"))
        elif rules != LATER_RULES:
            raise OtherRulesError(_("This Night was made by another version of Teabreak."))
        elif "daily" in setup:
            night = cls(as_int(setup["daily"], "daily", 0, DAILY_SEEDS - 1), is_daily=True)
        else:
            moon = as_int(setup.get("moon"), "moon", 2, len(MOONS))
            night = cls(as_int(setup.get("seed"), "seed"), moon)
        for value in as_list(record.inputs, "inputs", 0, 2 * night.ponds):
            is_pick = isinstance(value, str)
            move = as_member(value, "inputs", Gift) if is_pick else notation.read_shot(value)
            try:
                night.pick(move) if isinstance(move, Gift) else night.play_out(move)
            except IllegalMoveError as error:
                raise invalid("inputs") from error
        return night

    @property
    def record(self) -> Record:
        setup: dict[str, Json] = {"mode": NIGHT, "rules": LATER_RULES}
        if self.is_daily:
            setup |= {"daily": self.seed}
        elif self.moon > 1:
            setup |= {"seed": self.seed, "moon": self.moon}
        else:
            setup |= {"rules": FIRST_MOON_RULES, "seed": self.seed}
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
            category=f"{NIGHT}-daily" if self.is_daily else category_of(self.moon),
            label=(TITLE, MOON_TITLES[self.moon - 1]) if self.moon > 1 else (TITLE,),
            stars=self.goals.stars if self.is_over else None,
            details={"ponds": self.passed},
        )

    @property
    def goals(self) -> Goals:
        return Goals(self.terms.marks, self.passed, N_("Win {goal} ponds"))

    def figures(self) -> Mapping[str, Figure]:
        pond = self.pond
        stage = Figure(N_("Pond"), pond.number, f"{pond.number}/{self.ponds}")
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
                wait = 0 if tally.is_won or self.is_daily else TICKS_BEFORE_SPARE
                steps.append(Step(tally.ticks + wait))
        return Night(self.seed, self.moon, is_daily=self.is_daily), steps

    @property
    def pond(self) -> Pond:
        return self.attempt.pond

    @property
    def is_dawn(self) -> bool:
        return self._is_pond_crossed and self.pond.number == self.ponds

    @property
    def is_won(self) -> bool:
        return self.is_dawn and self.passed >= self.terms.marks[0]

    @property
    def is_over(self) -> bool:
        if self._is_pond_crossed:
            return self.is_dawn
        return self.attempt.is_over and self.misses > self.terms.spare_shots

    @property
    def final_status(self) -> Status:
        may_end = self.pond.number == self.ponds or not (self.is_daily or self.has_spare)
        return super().final_status if self.attempt.glows and may_end else self.status

    @property
    def has_spare(self) -> bool:
        return self.misses < self.terms.spare_shots

    @property
    def score(self) -> int:
        """A forgiven miss scores nothing, or it would pay to miss once on purpose."""
        bonus = SPARE_BONUS if self.is_won and self.has_spare else 0
        return self._earlier_score + self.attempt.score + bonus

    @property
    def offers(self) -> tuple[Gift, ...]:
        """The gifts to pick from now, if any."""
        is_due = self._is_pond_crossed and not self.is_dawn
        return self.terms.offers(self.seed, self.pond.number, self.gifts) if is_due else ()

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
        self._earlier_score += self.attempt.score
        pond = self.terms.pond(self.seed, self.pond.number + 1, self.gifts)
        self.attempt = Attempt(pond, self.gifts)

    def advance(self, ticks: int) -> None:
        attempt, was_over = self.attempt, self.attempt.is_over
        attempt.advance(ticks)
        if attempt.ended is not None:
            if not was_over:
                self._count_shot()
            if (waited := attempt.tick - attempt.ended - TICKS_BEFORE_SPARE) >= 0:
                self._give_spare(waited)

    def settle(self) -> None:
        """Let a chain that is running play out."""
        if self.attempt.glows:
            self.attempt.finish()
            self._count_shot()
        self._give_spare(0)

    def play_out(self, shot: Shot) -> None:
        """Wait for a shot's tick in a pond that has just begun, fire it, and finish."""
        if self.attempt.shot:
            raise IllegalMoveError("the pond's one shot has been fired")
        self.advance(shot.tick)
        self.shoot(shot.x, shot.y)
        self.settle()

    def __copy__(self) -> "Night":
        """A Night that goes on by itself from this moment."""
        other = Night.__new__(Night)
        vars(other).update({name: copy(value) for name, value in vars(self).items()})
        return other

    @property
    def _is_pond_crossed(self) -> bool:
        return self.attempt.is_over and (self.attempt.is_won or self.is_daily)

    def _count_shot(self) -> None:
        self.tallies.append(tally := _tally(self.attempt))
        self.passed += tally.is_won
        self.misses += not tally.is_won

    def _give_spare(self, ticks: int) -> None:
        """After a first miss, the same pond begins again."""
        if self.attempt.is_over and not (self._is_pond_crossed or self.is_over):
            self.attempt = Attempt(self.pond, self.gifts)
            self.attempt.advance(ticks)


def category_of(moon: int) -> str:
    return list(CATEGORIES)[moon - 1]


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
