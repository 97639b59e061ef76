"""One shot at a pond of a Night, tick by tick.

It uses only arithmetic and square roots, which give the same bits on every platform.
"""

from bisect import bisect
from collections.abc import Sequence
from copy import copy
from math import sqrt, tau
from operator import attrgetter

from teabreak.core.trig import cos, sin
from teabreak.engine.game import IllegalMoveError
from teabreak.games.chain.rules.blast import Blast, Swell
from teabreak.games.chain.rules.field import Shot
from teabreak.games.chain.rules.night.bodies import SPECIAL_RADIUS, Firefly, Glow
from teabreak.games.chain.rules.night.gifts import (
    FLARE_RADIUS,
    KINDS,
    Burst,
    Gift,
    burst_of,
    special_fireflies,
)
from teabreak.games.chain.rules.night.ponds import CURRENT_SPEED, Pond

PLAIN = Burst()
SWELLING, SHRINKING = 14, 12  # ticks
SHOT_FULL = 16  # ticks. It is brief, so that the moment of a shot matters.
SPARK_RADIUS = 8
SPARK_STAGES = 2, 30, 6  # ticks
SPARK_SPEED = 5.5  # units a tick
FASTEST_GLOW = SPARK_SPEED + CURRENT_SPEED
BEAM = Swell(6, 5, 34, 8)
PULL_SPEED = 3.5  # units a tick
PULL_SHARE = 0.1  # of a firefly's velocity, which turns towards the pull in each tick


class Attempt:
    """It reads like a ``Round``: ``blasts`` are the links of the chain, whatever each set off."""

    def __init__(self, pond: Pond, gifts: Sequence[Gift]) -> None:
        self.pond = pond
        self.shot_radius = pond.shot_radius + FLARE_RADIUS * gifts.count(Gift.FLARE)
        self.tick = self.score = self.burst = 0
        self.shot: Shot | None = None
        self.ended: int | None = None  # the tick at which the last glow went out
        self.blasts: list[Blast] = []
        self.glows: list[Glow] = []
        kinds = iter(special_fireflies(gifts))
        self.flying = [Firefly(ball, next(kinds, None)) for ball in pond.balls]
        self._bursts = {kind: burst_of(kind, gifts) for kind in gifts if kind in KINDS}

    @property
    def is_won(self) -> bool:
        return self.burst >= self.pond.target

    @property
    def is_over(self) -> bool:
        return self.ended is not None

    def shoot(self, x: float, y: float) -> None:
        if self.shot is not None:
            raise IllegalMoveError("the pond's one shot has been fired")
        shot = self.shot = Shot.nearest(x, y, self.tick)
        self.blasts.append(blast := Blast(shot.x, shot.y, shot.tick))
        self._light(blast, Swell(self.shot_radius, SWELLING, SHOT_FULL, SHRINKING))

    def advance(self, ticks: int = 1) -> None:
        while ticks and self.glows:
            self._step()
            ticks -= 1
        if ticks:
            self.tick += ticks
            for firefly in self.flying:
                firefly.fly(ticks)

    def finish(self) -> None:
        while self.glows:
            self._step()

    def __copy__(self) -> "Attempt":
        """An attempt that goes on by itself from this moment."""
        other = Attempt.__new__(Attempt)
        vars(other).update(vars(self), blasts=list(self.blasts))
        other.flying, other.glows = list(map(copy, self.flying)), list(map(copy, self.glows))
        return other

    def _step(self) -> None:
        """The glows that a tick makes start together, so the order of fireflies is no matter."""
        tick = self.tick = self.tick + 1
        self.glows = [glow for glow in self.glows if tick < glow.ends]
        self._move_glows()
        if pulling := [glow for glow in self.glows if glow.pull]:
            _draw_in(self.flying, pulling)
        for firefly in self.flying:
            firefly.fly(1)
        if causes := self._touched():
            for firefly in self.flying:
                if firefly in causes:
                    self._burst(firefly, causes[firefly])
            self.flying = [firefly for firefly in self.flying if firefly not in causes]
        if not self.glows:
            self.ended = self.tick

    def _move_glows(self) -> None:
        tick, pond = self.tick, self.pond
        for glow in self.glows:
            if not glow.steady_from < tick < glow.steady_until:
                glow.radius = glow.swell.radius_at(tick - glow.blast.born)
            if glow.vx or glow.vy:
                if tick < glow.clear_until:  # There may be a hundred sparks, so most go unchecked.
                    glow.x += glow.vx
                    glow.y += glow.vy
                    continue
                glow.fly(1)
                glow.clear_until = tick + int(pond.clearance(glow.x, glow.y) / FASTEST_GLOW)
                if glow.clear_until <= tick and pond.is_in_reeds(glow.x, glow.y):
                    glow.vx = glow.vy = 0.0
        if pond.current:
            top, bottom, speed = pond.current
            for glow in self.glows:
                glow.drift = speed if top <= glow.y <= bottom else 0.0
                glow.x += glow.drift

    def _touched(self) -> dict[Firefly, Blast]:
        """The fireflies that burst now, each with the cause of the oldest glow that it touches."""
        causes: dict[Firefly, Blast] = {}
        from_left = sorted(self.flying, key=attrgetter("x"))
        places = [firefly.x for firefly in from_left]
        for glow in self.glows if from_left else ():
            x, y, radius, arm = glow.x, glow.y, glow.radius, glow.arm
            span = radius + SPECIAL_RADIUS + 1 + (abs(arm[0]) if arm else 0.0)
            for firefly in from_left[bisect(places, x - span) : bisect(places, x + span)]:
                dx, dy, reach = firefly.x - x, firefly.y - y, radius + firefly.margin
                if arm:
                    arm_x, arm_y = arm
                    along = (dx * arm_x + dy * arm_y) / (arm_x * arm_x + arm_y * arm_y)
                    along = 1.0 if along > 1 else -1.0 if along < -1 else along
                    dx, dy = dx - along * arm_x, dy - along * arm_y
                is_touched = dx * dx + dy * dy <= reach * reach
                if is_touched and not self.pond.is_in_reeds(firefly.x, firefly.y):
                    causes.setdefault(firefly, glow.blast)
        return causes

    def _burst(self, firefly: Firefly, cause: Blast) -> None:
        kind, (ahead_x, ahead_y) = firefly.kind, firefly.heading
        blast = Blast(firefly.x, firefly.y, self.tick, cause.depth + 1, firefly.ball, cause)
        self.blasts.append(blast)
        self.burst += 1
        self.score += blast.points

        burst = self._bursts[kind] if kind else PLAIN
        radius = round(self.pond.glow_radius * burst.size)
        full = round(self.pond.glow_time * burst.full)
        glow = self._light(blast, Swell(radius, SWELLING, full, SHRINKING))
        glow.vx, glow.vy, glow.pull = ahead_x * burst.flight, ahead_y * burst.flight, burst.pull
        for place in range(burst.sparks):
            spark = self._light(blast, Swell(round(SPARK_RADIUS * burst.size), *SPARK_STAGES))
            turn = tau * place / burst.sparks
            spark.vx = SPARK_SPEED * (ahead_x * cos(turn) - ahead_y * sin(turn))
            spark.vy = SPARK_SPEED * (ahead_x * sin(turn) + ahead_y * cos(turn))
            spark.is_spark = True
        if burst.beam:
            # A beam that flies lies across its path, and so sweeps the pond.
            dx, dy = (-ahead_y, ahead_x) if burst.flight else (ahead_x, ahead_y)
            beam = self._light(blast, BEAM)
            beam.vx, beam.vy, beam.arm = glow.vx, glow.vy, (dx * burst.beam, dy * burst.beam)

    def _light(self, blast: Blast, swell: Swell) -> Glow:
        self.glows.append(glow := Glow(blast, swell))
        return glow


def _draw_in(fireflies: list[Firefly], pulling: list[Glow]) -> None:
    """The oldest glow within reach has each."""
    for firefly in fireflies:
        for glow in pulling:
            dx, dy = glow.x - firefly.x, glow.y - firefly.y
            if 0 < (distance := sqrt(dx * dx + dy * dy)) < glow.pull:
                firefly.vx += PULL_SHARE * (PULL_SPEED * dx / distance - firefly.vx)
                firefly.vy += PULL_SHARE * (PULL_SPEED * dy / distance - firefly.vy)
                break
