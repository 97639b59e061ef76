"""What moves on a pond of a Night: fireflies, and the glows that burst them."""

from math import sqrt

from teabreak.games.chain.rules.blast import Blast, Swell
from teabreak.games.chain.rules.field import HEIGHT, TICKS_PER_SECOND, WIDTH, Ball
from teabreak.games.chain.rules.night.gifts import KINDS, Gift

PLAIN_RADIUS, SPECIAL_RADIUS = 5, 9


class Moving:
    """A point that flies straight and bounces ``margin`` short of the walls."""

    def __init__(self, x: float, y: float, margin: float = 0) -> None:
        self.x, self.y = x, y
        self.vx = self.vy = 0.0  # units a tick
        self.margin = margin

    def fly(self, ticks: int) -> None:
        x, y, margin = self.x + self.vx * ticks, self.y + self.vy * ticks, self.margin
        if not margin <= x <= WIDTH - margin:
            x, self.vx = _folded(x, self.vx, margin, WIDTH)
        if not margin <= y <= HEIGHT - margin:
            y, self.vy = _folded(y, self.vy, margin, HEIGHT)
        self.x, self.y = x, y

    @property
    def heading(self) -> tuple[float, float]:
        speed = sqrt(self.vx * self.vx + self.vy * self.vy)
        return (self.vx / speed, self.vy / speed) if speed else (1.0, 0.0)


def _folded(place: float, speed: float, margin: float, size: int) -> tuple[float, float]:
    room = size - 2 * margin
    flown = (place - margin) % (2 * room)
    return (margin + flown, speed) if flown <= room else (margin + 2 * room - flown, -speed)


class Firefly(Moving):
    """Its velocity is in whole 32nds, so a long wait in one step is exactly many short ones."""

    def __init__(self, ball: Ball, kind: Gift | None) -> None:
        super().__init__(ball.x, ball.y, SPECIAL_RADIUS if kind else PLAIN_RADIUS)
        scale = 32 / TICKS_PER_SECOND
        if kind:
            scale *= KINDS[kind].speed / sqrt(ball.vx * ball.vx + ball.vy * ball.vy)
        self.vx, self.vy = round(ball.vx * scale) / 32, round(ball.vy * scale) / 32
        self.colour = KINDS[kind].colour if kind else 0
        self.ball = Ball(ball.x, ball.y, ball.vx, ball.vy, ball.radius, self.colour)
        self.kind = kind


class Glow(Moving):
    """Anything that bursts fireflies: a round glow, a spark, or a beam if it has an ``arm``."""

    def __init__(self, blast: Blast, swell: Swell) -> None:
        super().__init__(blast.x, blast.y)
        self.blast = blast
        self.swell = swell
        self.colour = blast.colour
        self.steady_from = blast.born + swell.swelling
        self.steady_until = self.steady_from + swell.full
        self.ends = blast.born + swell.lifetime
        self.clear_until = 0  # the tick before which it can meet no wall and no reeds
        self.radius = 0.0
        self.drift = 0.0  # units that the current carried it in the last tick
        self.pull = 0
        self.is_spark = False
        self.arm: tuple[float, float] | None = None  # from the middle of a beam to one end
