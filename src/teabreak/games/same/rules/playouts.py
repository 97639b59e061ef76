"""A board's goals, from quick games on it: careless ones, and ones that save a colour.

They depend only on the deal, so every device finds the same. Changing anything here changes the
stars that a score earns.
"""

from functools import lru_cache

from teabreak.core.dice import Dice
from teabreak.games.same.rules.board import Board, Cell
from teabreak.games.same.rules.deal import Deal
from teabreak.games.same.rules.scoring import Scoring

_MOST_GAMES = 50  # of each kind
_BALLS_TO_PLAY = 4800  # in each kind of game, so that a large board takes no longer than a Tall one
_USUAL_WEEKDAY = 3  # A board that is no daily has goals as hard as a Thursday's.
_ONE_STAR_PERCENTS = (66, 78, 80, 82, 84, 86, 88)  # of careless games to beat, from Monday
_NO_MATCH = b"\xff"


class GoalSearch:
    """It can be done a game at a time. ``marks`` is None until the last has been played."""

    def __init__(self, deal: Deal) -> None:
        self.marks: tuple[int, int, int] | None = None
        self._deal = deal
        self._dice = Dice("goals")
        self._careless: list[int] = []
        self._saving: list[int] = []

    def step(self) -> None:
        board, scoring, day = self._deal.board, self._deal.scoring, self._deal.day
        if len(self._careless) == len(self._saving):
            scores, saved = self._careless, None
        else:
            scores, saved = self._saving, board.commonest_colour()
        scores.append(play_quickly(board, scoring, self._dice, saved)[0])
        if len(self._saving) == min(_MOST_GAMES, _BALLS_TO_PLAY // len(board)):
            weekday = day.weekday() if day else _USUAL_WEEKDAY
            self.marks = _marks(self._careless, self._saving, weekday)

    def finish(self) -> tuple[int, int, int]:
        while self.marks is None:
            self.step()
        return self.marks


@lru_cache(maxsize=8)
def goal_search(deal: Deal) -> GoalSearch:
    """One search serves every round on a deal: a restart, a replay and a friend's."""
    return GoalSearch(deal)


def _marks(careless: list[int], saving: list[int], weekday: int) -> tuple[int, int, int]:
    """One star beats most careless games. Three take a score that some game here has reached."""

    def beating(percent: int, scores: list[int]) -> int:
        return sorted(scores)[len(scores) * percent // 100]

    three = max(beating(72 + 4 * weekday, saving), beating(96, careless))
    one = min(beating(_ONE_STAR_PERCENTS[weekday], careless), three * 4 // 5)
    least_step = (three - one) // 5
    two = min(max(beating(6 + 3 * weekday, saving), one + least_step), three - least_step)
    return _round_down(one), _round_down(two), _round_down(three)


def _round_down(score: int) -> int:
    unit = 100 if score >= 10_000 else 10 if score >= 200 else 1
    return score - score % unit


def play_quickly(
    board: Board, scoring: Scoring, dice: Dice, saved: int | None
) -> tuple[int, list[Cell]]:
    """The score and moves of a random game, which takes the saved colour only when it must.

    The balls are bytes, a column after another, which is many times quicker than a ``Board``.
    A zero tops each column, and a column of zeros ends the board, so no step leaves it.
    """
    stride = board.height + 1
    balls = bytearray().join(bytes(column).ljust(stride, b"\0") for column in (*board.columns, ()))
    score = 0
    line: list[Cell] = []
    while True:
        place = _any_match(balls, stride, dice, saved)
        if place is None and saved:
            place = _any_match(balls, stride, dice, None)
        if place is None:
            return score + (0 if any(balls) else scoring.clearing_bonus), line
        line.append(divmod(place, stride))
        score += scoring.points(_remove_group(balls, stride, place))


def _any_match(balls: bytearray, stride: int, dice: Dice, saved: int | None) -> int | None:
    """The place of a ball that matches the one above it or the one to its right."""
    wanted = balls.replace(b"\0", _NO_MATCH).replace(bytes([saved or 0]), _NO_MATCH)
    these, others = int.from_bytes(wanted, "little"), int.from_bytes(balls, "little")
    size = len(balls)
    differences = (these ^ others >> 8).to_bytes(size, "little")
    differences += (these ^ others >> 8 * stride).to_bytes(size, "little")
    if matches := differences.count(0):
        return differences.replace(b"\0", _NO_MATCH, dice.below(matches)).index(0) % size
    return None


def _remove_group(balls: bytearray, stride: int, place: int) -> int:
    """Gives the size of the group."""
    colour, balls[place] = balls[place], 0
    group = [place]
    for member in group:  # grows as it is read
        for beside in member - 1, member + 1, member - stride, member + stride:
            if balls[beside] == colour:
                balls[beside] = 0
                group.append(beside)
    for column in range(max(group) // stride, min(group) // stride - 1, -1):
        places = slice(column * stride, (column + 1) * stride)
        left = balls[places].replace(b"\0", b"")
        balls[places] = left.ljust(stride, b"\0") if left else b""
    return len(group)
