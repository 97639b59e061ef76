"""Leaves that are off their twigs or growing back, in Free fall and behind the title."""

from math import cos, pi, sin

from teabreak.games.leaves.rules.free_fall.canopy import Canopy, Catch
from teabreak.games.leaves.rules.free_fall.deal import Deal
from teabreak.games.leaves.rules.free_fall.fall import Fall
from teabreak.games.leaves.rules.free_fall.round import Events
from teabreak.games.leaves.view.art import HALO, RING, SPARK
from teabreak.games.leaves.view.looks import Look
from teabreak.games.leaves.view.scene import Scene

_FLASH_TICKS = 22
_BUD = 0.3  # a caught leaf's size as it lands, against its size when caught
_ARC = 0.35  # how far the way home bows, against its length


class LooseLeaves:
    """Shows a canopy in the scene."""

    def __init__(self, scene: Scene, deal: Deal, canopy: Canopy) -> None:
        self._scene = scene
        self._tuning = deal.tuning
        self._canopy = canopy
        scene.plant(deal.tree, deal.seed, canopy.grown, is_tall=False)
        scene.show_life(len(canopy) / len(deal.tree.leaves))

    def show(self, events: Events) -> None:
        self._scene.crown.hang(events.regrown)
        self._scene.crown.pluck(fall.leaf for fall in events.let_go)
        self._scene.wither(events.withered)
        for catch in events.caught if self._scene.is_lively else ():
            self._scene.particles.sparkle(catch.place, 5, 55)
            self._scene.particles.points(catch.place, catch.points)

    def rows(self, tick: float) -> list[float]:
        """For the painter."""
        tuning, looks = self._tuning, self._scene.looks
        rows: list[float] = []
        for catch in self._canopy.recovering:
            age, look = tick - catch.tick, looks[catch.fall.leaf]
            if age < tuning.return_ticks:
                rows += _flying_home(catch, look, age / tuning.return_ticks)
            else:
                bud = _BUD * catch.points / look.size
                share = min(1, (age - tuning.return_ticks) / tuning.grow_ticks)
                rows += look.row(bud + (1 - bud) * share * (2 - share))
        for fall in self._canopy.falling:
            rows += _falling(fall, looks[fall.leaf], tick)
        return rows

    def blow_away(self, tick: float) -> None:
        """Let the falling leaves fade, so that they do not vanish as the scene changes hands."""
        for fall in self._canopy.falling if self._scene.is_lively else ():
            look = self._scene.looks[fall.leaf]
            size, turn = fall.size(tick), turn_of(fall, look, tick)
            self._scene.particles.blow_away(look.airborne_sprite, fall.place(tick), size, turn)


def turn_of(fall: Fall, look: Look, tick: float) -> float:
    """It spins on, and rocks with its sway."""
    swing = fall.sway_rate * (tick - fall.first_tick)
    return look.turn + 0.45 * swing - 0.6 * sin(swing)


def _falling(fall: Fall, look: Look, tick: float) -> tuple[float, ...]:
    age = tick - fall.first_tick
    x, y = fall.place(tick)
    size = fall.size(tick)
    flash = max(0, 1 - age / _FLASH_TICKS)
    halo = size * (1.9 + 0.7 * flash)
    tumble = 0.8 + 0.2 * cos(1.7 * fall.sway_rate * age)
    rows: tuple[float, ...] = (
        *(HALO, x, y, halo, halo, 0, 0.75 + 0.25 * flash),
        *(look.airborne_sprite, x, y, size * tumble, size, turn_of(fall, look, tick), 1),
    )
    if flash:
        ring, spark = size * (2.3 - 1.3 * flash * flash), 1.8 * size
        rows += (SPARK, x, y, spark, spark, 0, 0.8 * flash**3, RING, x, y, ring, ring, 0, flash)
    return rows


def _flying_home(catch: Catch, look: Look, share: float) -> tuple[float, ...]:
    """It arcs outwards and dims on the way, so that nobody chases it again."""
    eased = 1 - (1 - share) ** 2.4
    across, down = look.x - catch.place.x, look.y - catch.place.y
    bow = _ARC * sin(pi * eased)
    side = 1 if catch.fall.sway_rate > 0 else -1
    x = catch.place.x + across * eased + side * bow * (down - 60)
    y = catch.place.y + down * eased - bow * (abs(across) + 90)
    size = catch.points * (1 - (1 - _BUD) * eased)
    turn = look.turn + (turn_of(catch.fall, look, catch.tick) - look.turn) * (1 - eased)
    return (
        *(look.hanging_sprite, x, y, size, size, turn, 1),
        *(look.airborne_sprite, x, y, size, size, turn, 0.8 * (1 - share)),
    )
