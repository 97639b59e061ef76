"""One frame of the field, as rows for the painter: sprite, x, y, width, height, turn, opacity."""

from collections.abc import Sequence
from math import atan2, ceil, cos, hypot, pi, sin

from teabreak.browser.canvas import Canvas, Painter
from teabreak.games.chain.rules.blast import Blast, Swell
from teabreak.games.chain.rules.field import HEIGHT, TICKS_PER_SECOND, WIDTH, Ball, Shot
from teabreak.games.chain.rules.round import Round
from teabreak.games.chain.view import sprites

FLASH_TICKS = 10
POINTS_TICKS = 30  # They follow the flash, which would otherwise lie across them.
THREAD_TICKS = 8
CUE_TICKS = 2 * TICKS_PER_SECOND
MOST_FIGURES = 8
FIGURE_ROOM = 36  # units
DIGIT_SIZE, DIGIT_PITCH = 21, 10


class Frame:
    """Call the methods for what is to be seen. Then ``paint`` it."""

    def __init__(self, time: float, *, is_turned: bool = False, is_calm: bool = False) -> None:
        self.rows: list[float] = []  # lights
        self.lines: list[float] = []  # threads, whose angles must be exact
        self.labels: list[float] = []
        self.time = time
        self.upright = -pi / 2 if is_turned else 0  # the turn that stands a picture up
        self.is_calm = is_calm  # reduced motion: no flutter or drifting figures

    def paint(self, painter: Painter, canvas: Canvas) -> None:
        context = canvas.context
        context.clearRect(0, 0, WIDTH, HEIGHT)
        context.globalCompositeOperation = "lighter"  # Glows add up where they overlap.
        painter.stamp(canvas, self.rows)
        painter.paint(canvas, self.lines)
        if self.labels:
            context.globalCompositeOperation = "source-over"
            painter.stamp(canvas, self.labels)

    def add(
        self, picture: int, x: float, y: float, size: float, opacity: float, turn: float = 0
    ) -> None:
        self.rows += (picture, x, y, size, size, turn, opacity)

    def flashes(self, blasts: Sequence[Blast]) -> None:
        for blast in reversed(blasts):
            fading = 1 - max(0.0, self.time - blast.born) / FLASH_TICKS
            if fading <= 0:
                break
            size = 14 * ceil(3 * fading)  # Each new size has the painter make a new stamp.
            self.add(sprites.STAR + blast.colour, blast.x, blast.y, size, fading)

    def points(self, blasts: Sequence[Blast]) -> None:
        for blast in blasts:
            if 0 < (progress := (self.time - blast.born - FLASH_TICKS) / POINTS_TICKS) < 1:
                self._figure(blast, progress)

    def constellation(self, blasts: Sequence[Blast], brightness: float) -> None:
        """A star marks the shot. As it brightens, threads join each blast to its cause."""
        for blast in blasts if brightness else blasts[:1]:
            star, cause = sprites.STAR + blast.colour, blast.cause
            if cause is None:
                self.add(star, blast.x, blast.y, 18 + 14 * brightness, 0.4 + 0.6 * brightness)
                continue
            self.add(star, blast.x, blast.y, 16, brightness)
            grown = min(1.0, max(0.0, self.time - blast.born) / THREAD_TICKS)
            dx, dy = (blast.x - cause.x) * grown, (blast.y - cause.y) * grown
            thread, x, y = sprites.THREAD + blast.colour, cause.x + dx / 2, cause.y + dy / 2
            self.lines += (thread, x, y, hypot(dx, dy), 3, atan2(dy, dx), brightness)

    def sight(self, x: float, y: float, radius: int, *, has_guides: bool) -> None:
        """Guides run from wall to wall, to show the place that a finger is hiding."""
        self.add(sprites.SIGHT, x, y, radius * sprites.GLOW_SPAN, 1)
        if has_guides:
            guide = sprites.THREAD + sprites.SHOT_TINT
            self.lines += (guide, WIDTH / 2, y, WIDTH, 2.5, 0, 0.3)
            self.lines += (guide, x, HEIGHT / 2, HEIGHT, 2.5, pi / 2, 0.3)

    def _figure(self, blast: Blast, progress: float) -> None:
        digits, turn = str(blast.points), self.upright
        rise = 18 if self.is_calm else 12 + 14 * progress
        opacity = min(1, 6 * progress, 3 * (1 - progress))
        along = (1 - len(digits)) * DIGIT_PITCH / 2
        for digit in digits:
            x, y = (blast.x - rise, blast.y - along) if turn else (blast.x + along, blast.y - rise)
            self.labels += (sprites.DIGIT + int(digit), x, y, DIGIT_SIZE, DIGIT_SIZE, turn, opacity)
            along += DIGIT_PITCH


class Flights:
    """The balls of one level. Each one's row is worked out only when it bounces."""

    def __init__(self) -> None:
        self._legs: dict[int, tuple[float, ...]] = {}  # by the ball's id, which is quick to hash

    def add_rows(self, rows: list[float], balls: Sequence[Ball], time: float) -> None:
        legs = self._legs
        for ball in balls:
            leg = legs.get(id(ball))
            if leg is None or time > leg[0]:
                leg = legs[id(ball)] = _leg(ball, time)
            _until, since, picture, x, y, vx, vy, length, breadth, heading = leg
            ticks = time - since
            rows += (picture, x + vx * ticks, y + vy * ticks, length, breadth, heading, 1)


def _leg(ball: Ball, time: float) -> tuple[float, ...]:
    (x, y), (vx, vy, until) = ball.position(time), ball.leg(time)
    (length, breadth), heading = sprites.firefly_size(ball.radius), atan2(vy, vx)
    back = length * sprites.FIREFLY_HEAD / 2
    x, y = x - back * cos(heading), y - back * sin(heading)
    return until, time, sprites.FIREFLY + ball.colour, x, y, vx, vy, length, breadth, heading


class LevelFrame(Frame):
    def scene(self, attempt: Round, flights: Flights) -> None:
        rows, time, swell = self.rows, self.time, attempt.layout.swell
        strength, lifetime = glow_strength(swell), swell.lifetime
        for blast in reversed(attempt.blasts):
            if time - blast.born >= lifetime:
                break
            size = swell.radius_at(time - blast.born) * sprites.GLOW_SPAN
            rows += (sprites.GLOW + blast.colour, blast.x, blast.y, size, size, 0, strength)
        self.flashes(attempt.blasts)
        flights.add_rows(rows, attempt.flying, time)

    def cue(self, shot: Shot, radius: int) -> None:
        """A ring where a shot belongs, and another that closes on it at the very moment."""
        to_go = (shot.tick - self.time) / CUE_TICKS
        if to_go > 0:
            size = radius * sprites.GLOW_SPAN
            self.add(sprites.RING, shot.x, shot.y, size, 0.7)
            self.add(sprites.STAR, shot.x, shot.y, 20, 1)
            if to_go < 1:
                self.add(sprites.RING, shot.x, shot.y, size * (1 + 1.5 * to_go), 1 - to_go)


def with_figures_for(new: Sequence[Blast], shown: Sequence[Blast]) -> list[Blast]:
    """The blasts whose points are shown. Where figures would collide, the earlier one stays."""
    kept = list(shown)
    for blast in new:
        kept = [other for other in kept if blast.born - other.born < FLASH_TICKS + POINTS_TICKS]
        is_clear = all(hypot(blast.x - at.x, blast.y - at.y) >= FIGURE_ROOM for at in kept)
        if is_clear and len(kept) < MOST_FIGURES:
            kept.append(blast)
    return kept


def glow_strength(swell: Swell) -> float:
    """Wide glows overlap more, and at full strength would add up to a white glare."""
    return min(1.0, 0.25 + 22 / swell.radius)
