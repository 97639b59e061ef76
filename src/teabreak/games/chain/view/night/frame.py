"""One frame of a pond of a Night, or of the scene on a card."""

from math import atan2, cos, hypot, sin, tau

from teabreak.games.chain.rules.field import WIDTH
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.night.bodies import PLAIN_RADIUS, Firefly, Glow
from teabreak.games.chain.rules.night.gifts import KINDS, Gift
from teabreak.games.chain.rules.night.ponds import Current
from teabreak.games.chain.view import sprites
from teabreak.games.chain.view.frame import Frame, glow_strength
from teabreak.games.chain.view.night.sprites import BEAM, COMET_HEAD, GIFT, RIPPLE, SPARK, TRAIL

PLAIN_LENGTH, PLAIN_BREADTH = sprites.firefly_size(PLAIN_RADIUS)
PLAIN_BACK = PLAIN_LENGTH * sprites.FIREFLY_HEAD / 2  # from its lamp to its picture's middle
TRAIL_SIZE, TRAIL_BACK = (36, 8), 24  # units, for a special firefly
SPECIAL_SIZE, COMET_SIZE = 46, 72  # units
NEED_TRAILS = KINDS.keys() - {Gift.COMET, Gift.DRAGONFLY}  # Those have tails.
WINGBEAT = (1, 1, 0.8, 0.55, 0.8)  # a moth's breadth, in turn
RIPPLES = (0.5, 0.22, 0.76, 0.4, 0.8, 0.26)  # how far across a current each floats
LANTERN_COLOUR = KINDS[Gift.LANTERN].colour
MOTES, MOTE_TICKS = 2, 30  # that spiral into a glow that pulls


class NightFrame(Frame):
    """The rules hold only the present tick, so everything is drawn back along its path."""

    def scene(self, attempt: Attempt) -> None:
        behind = attempt.tick - self.time
        if attempt.pond.current and not self.is_calm:
            self._ripples(attempt.pond.current)
        self._glows(attempt, behind)
        self.flashes(attempt.blasts)
        rows = self.rows
        for firefly in attempt.flying:
            vx, vy = firefly.vx, firefly.vy
            x, y, heading = firefly.x - vx * behind, firefly.y - vy * behind, atan2(vy, vx)
            ahead_x, ahead_y = cos(heading), sin(heading)
            if firefly.kind:
                self._special(firefly, firefly.kind, x, y, heading)
                if firefly.kind in NEED_TRAILS:
                    x, y = x - TRAIL_BACK * ahead_x, y - TRAIL_BACK * ahead_y
                    rows += (TRAIL + firefly.colour, x, y, *TRAIL_SIZE, heading, 1)
            else:
                x, y = x - PLAIN_BACK * ahead_x, y - PLAIN_BACK * ahead_y
                rows += (sprites.FIREFLY, x, y, PLAIN_LENGTH, PLAIN_BREADTH, heading, 1)

    def _special(self, firefly: Firefly, kind: Gift, x: float, y: float, turn: float) -> None:
        """Each kind has a motion of its own, which strays only a little from its true place."""
        beat = 0 if self.is_calm else self.time + firefly.ball.x
        length = breadth = float(SPECIAL_SIZE)
        ahead = aside = 0.0
        match kind:
            case Gift.MOTH:
                breadth *= WINGBEAT[int(beat / 2) % len(WINGBEAT)]
                aside = 3 * sin(beat / 5)
            case Gift.SPARKLER:
                length = breadth = SPECIAL_SIZE * (0.88 + 0.12 * cos(beat / 1.5))
                turn = beat // 8 % 2 * tau / 8
            case Gift.LANTERN:
                turn = self.upright + 0.22 * sin(beat / 11)
            case Gift.WHIRLIGIG:
                turn, aside = -beat / 4, 3
            case Gift.DRAGONFLY:
                ahead = 7 * sin(beat / 2.4)
            case Gift.COMET:
                length = breadth = COMET_SIZE
                ahead = -COMET_HEAD * COMET_SIZE / 2
            case _:
                length = breadth = SPECIAL_SIZE * (1.04 + 0.08 * sin(beat / 8))
                turn = self.upright
        x += ahead * cos(turn) - aside * sin(turn)
        y += ahead * sin(turn) + aside * cos(turn)
        self.rows += (GIFT[kind], x, y, length, breadth, turn, 1)

    def _ripples(self, current: Current) -> None:
        """They float at the speed that it carries a glow."""
        carried, turn = current.speed * self.time, 0 if current.speed > 0 else tau / 2
        for place, across in enumerate(RIPPLES):
            x = (carried + place * WIDTH / len(RIPPLES)) % WIDTH
            y = current.top + across * (current.bottom - current.top)
            self.rows += (RIPPLE, x, y, 24, 24, turn, 0.5)

    def _glows(self, attempt: Attempt, behind: float) -> None:
        rows = self.rows
        for glow in attempt.glows:
            x, y = glow.x - (glow.vx + glow.drift) * behind, glow.y - glow.vy * behind
            if glow.is_spark:  # There may be a hundred, so they take the short way.
                size = 2 * glow.radius
                rows += (SPARK + glow.colour, x, y, size, size, 0, 1)
            else:
                self._glow(glow, x, y)

    def _glow(self, glow: Glow, x: float, y: float) -> None:
        age, swell = self.time - glow.blast.born, glow.swell
        is_steady = glow.steady_from < self.time < glow.steady_until
        radius = swell.radius if is_steady else swell.radius_at(age)
        if glow.arm:
            turn = atan2(glow.arm[1], glow.arm[0])
            self.rows += (BEAM + glow.colour, x, y, 2 * hypot(*glow.arm), 2 * radius, turn, 1)
            return
        size, alight = radius * sprites.GLOW_SPAN, radius / swell.radius
        self.rows += (sprites.GLOW + glow.colour, x, y, size, size, 0, glow_strength(swell))
        if glow.colour == LANTERN_COLOUR:
            self.add(GIFT[Gift.LANTERN], x, y, SPECIAL_SIZE, 0.5 * alight, self.upright)
        for mote in range(MOTES) if glow.pull else ():
            share = ((0 if self.is_calm else age) / MOTE_TICKS + mote / MOTES) % 1
            angle, distance = tau * mote / MOTES + 2 * share, glow.pull * (1 - share)
            place = x + distance * cos(angle), y + distance * sin(angle)
            opacity = alight * min(1, 3 * share)
            self.rows += (sprites.STAR + glow.colour, *place, 14, 14, 0, opacity)
