"""Short-lived decoration: sparks, rings, floating points and withered leaves."""

from math import cos, sin, tau
from typing import NamedTuple

from teabreak.core.dice import Dice
from teabreak.games.leaves.rules.field import Point
from teabreak.games.leaves.view.art import DIGITS, SPARK

_DIGIT_SIZE, _DIGIT_STEP = 32, 16  # units


class Particle(NamedTuple):
    """A sprite that glides to a stop as it fades."""

    sprite: int
    born: float
    seconds: float
    x: float
    y: float
    across: float
    down: float
    size: float
    last_size: float
    turn: float = 0
    spin: float = 0


class Particles:
    def __init__(self) -> None:
        self._particles: list[Particle] = []
        self._now = 0.0
        self._dice = Dice(0)

    def sparkle(self, place: Point, count: int, spread: float, delay: float = 0) -> None:
        for n in range(count):
            angle = tau * (n + self._dice.between(0, 0.8)) / count
            way = spread * self._dice.between(0.6, 1)
            glide = way * cos(angle), way * sin(angle)
            self._particles.append(Particle(SPARK, self._now + delay, 0.55, *place, *glide, 22, 6))

    def swell(self, sprite: int, place: Point, size: float, seconds: float) -> None:
        self._particles.append(Particle(sprite, self._now, seconds, *place, 0, 0, 70, size))

    def points(self, place: Point, points: int, scale: float = 1) -> None:
        digits = str(points)
        self._clear_figures(place, scale * _DIGIT_STEP * (len(digits) + 1) / 2)
        for n, digit in enumerate(digits):
            start = (
                place.x + scale * _DIGIT_STEP * (n - (len(digits) - 1) / 2),
                place.y - 34 * scale,
            )
            sizes = scale * _DIGIT_SIZE, scale * _DIGIT_SIZE
            self._particles.append(
                Particle(DIGITS + int(digit), self._now, 0.6, *start, 0, -44, *sizes)
            )

    def blow_away(self, sprite: int, place: Point, size: float, turn: float) -> None:
        between = self._dice.between
        glide, spin = (between(-10, 50), between(10, 50)), between(-2, 2)
        particle = Particle(
            sprite, self._now, between(0.6, 1.2), *place, *glide, size, 0, turn, spin
        )
        self._particles.append(particle)

    def _clear_figures(self, place: Point, reach: float) -> None:
        """An older figure makes way, whole, for one that would lie across it."""
        digits = [each for each in self._particles if 0 <= each.sprite - DIGITS < 10]
        births = {
            digit.born
            for digit in digits
            if abs(digit.x - place.x) < reach and abs(digit.y - place.y) < 3 * _DIGIT_SIZE
        }
        for digit in digits:
            if digit.born in births:
                self._particles.remove(digit)

    def advance(self, seconds: float) -> list[float]:
        """Let time pass, and give rows for the painter."""
        now = self._now = self._now + seconds
        self._particles = [
            particle for particle in self._particles if now - particle.born < particle.seconds
        ]
        rows: list[float] = []
        for sprite, born, life, x, y, across, down, size, last_size, turn, spin in self._particles:
            share = (now - born) / life
            if share < 0:
                continue
            eased = share * (2 - share)
            size += (last_size - size) * eased
            place = x + across * eased, y + down * eased
            rows += (sprite, *place, size, size, turn + spin * eased, 1 - share * share)
        return rows
