"""The chain itself: from one blast, tick by tick, until the last has shrunk away."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt

from teabreak.core import effort
from teabreak.games.chain.rules.blast import Blast, Swell
from teabreak.games.chain.rules.field import HEIGHT, LARGEST_RADIUS, WIDTH, Ball

CELL = 25  # units. A ball is tested only against the blasts that can reach its cell.
COLUMNS, ROWS = WIDTH // CELL, HEIGHT // CELL
SLACK = 1  # unit, for the rounding in a track

# A ball up to its next bounce: that moment, then a tick, its place then and its velocity, in cells.
# It is a quick way to find the ball's cell. Contacts are worked out from its exact position.
Track = tuple[Ball, float, int, float, float, float, float]


class Chain:
    """Every blast so far, oldest first, and the balls that are still flying."""

    def __init__(self, balls: Sequence[Ball], swell: Swell, first: Blast) -> None:
        self.tick = first.born
        self.score = 0
        self.flying = list(balls)
        self._tracks = [_track(ball, self.tick) for ball in balls]  # of those flying
        self.blasts: list[Blast] = []
        self.alight: deque[Blast] = deque()
        self._lifetime = swell.lifetime
        # By age, a blast's largest radius up to the next tick, so that nothing slips through it.
        self._radii = [
            max(swell.radius_at(age), swell.radius_at(age + 1)) for age in range(swell.lifetime)
        ]
        self._stride = max((ball.stride for ball in balls), default=0)
        self._reach = swell.radius + LARGEST_RADIUS + self._stride + SLACK
        self._cells: list[list[Blast]] = [[] for _cell in range(COLUMNS * ROWS)]
        self._light(first)

    def __copy__(self) -> "Chain":
        other = Chain.__new__(Chain)
        vars(other).update(vars(self), blasts=list(self.blasts), alight=deque(self.alight))
        other._cells = list(map(list, self._cells))
        return other

    def step(self) -> None:
        """Go on one tick. Its new blasts start together, so the order of the balls is no matter."""
        tick, cells = self.tick, self._cells
        tracks, burst = [], []
        effort.spend(1 + len(self.flying) * (8 + len(self.alight)) // 8)
        for track in self._tracks:
            if tick > track[1]:
                track = _track(track[0], tick)
            ball, _until, since, x, y, vx, vy = track
            ticks = tick - since
            nearby = cells[int(y + vy * ticks) * COLUMNS + int(x + vx * ticks)]
            if nearby and (blast := self._burst(ball, nearby)):
                burst.append(blast)
            else:
                tracks.append(track)
        self._tracks = tracks
        if burst:
            self.flying = [track[0] for track in tracks]
        self.tick += 1
        for blast in burst:
            self._light(blast)
        while self.alight and self.tick - self.alight[0].born >= self._lifetime:
            for cell in self._cells_around(self.alight.popleft()):
                del cell[0]  # All blasts live equally long, so the one that ends is the oldest.

    def _burst(self, ball: Ball, nearby: list[Blast]) -> Blast | None:
        """What the ball becomes at the first blast that it touches in this tick, if it does."""
        tick, radii, margin = self.tick, self._radii, ball.radius + self._stride
        (x, y), cause, soonest = ball.position(tick), None, tick + 2.0
        for blast in nearby:
            radius = radii[tick - blast.born]
            dx, dy, reach = x - blast.x, y - blast.y, radius + margin
            if dx * dx + dy * dy <= reach * reach:
                moment = first_contact(ball, tick, blast.x, blast.y, radius)
                if moment is not None and moment < soonest:
                    cause, soonest = blast, moment
        if cause is None:
            return None
        return Blast(*ball.position(soonest), tick + 1, cause.depth + 1, ball, cause)

    def _light(self, blast: Blast) -> None:
        self.blasts.append(blast)
        self.alight.append(blast)
        self.score += blast.points
        for cell in self._cells_around(blast):
            cell.append(blast)

    def _cells_around(self, blast: Blast) -> Iterator[list[Blast]]:
        left, right = self._span(blast.x, COLUMNS)
        for row in range(*self._span(blast.y, ROWS)):
            yield from self._cells[row * COLUMNS + left : row * COLUMNS + right]

    def _span(self, centre: float, cells: int) -> tuple[int, int]:
        first, last = int((centre - self._reach) / CELL), int((centre + self._reach) / CELL)
        return max(first, 0), min(last + 1, cells)


def _track(ball: Ball, tick: int) -> Track:
    (x, y), (vx, vy, until) = ball.position(tick), ball.leg(tick)
    return ball, until, tick, x / CELL, y / CELL, vx / CELL, vy / CELL


def first_contact(ball: Ball, tick: int, x: float, y: float, radius: float) -> float | None:
    """The first moment from this tick to the next at which the ball touches the disc, if any.

    It tests the ball's whole path, bounces included.
    """
    reach = radius + ball.radius
    for start, end in pairwise([tick, *ball.bounces(tick), tick + 1]):
        (x0, y0), (x1, y1) = ball.position(start), ball.position(end)
        share = _share_before_entry(x0 - x, y0 - y, x1 - x0, y1 - y0, reach)
        if share is not None:
            return start + share * (end - start)
    return None


def _share_before_entry(x: float, y: float, dx: float, dy: float, reach: float) -> float | None:
    """How much of a straight step from (x, y) is taken before it is within reach of (0, 0)."""
    outside = x * x + y * y - reach * reach
    if outside <= 0:
        return 0.0
    closing = -(x * dx + y * dy)
    discriminant = closing * closing - (dx * dx + dy * dy) * outside
    if closing <= 0 or discriminant < 0:
        return None
    share = outside / (closing + sqrt(discriminant))
    return share if share <= 1 else None
