"""A round as a record, and the checked way back. The limits bound the time that a replay takes."""

from dataclasses import astuple

from teabreak.core.fields import Json, as_int, as_list, as_member, invalid
from teabreak.core.record import Record
from teabreak.games.chain.rules.blast import Swell
from teabreak.games.chain.rules.field import (
    COLOURS,
    HEIGHT,
    LARGEST_RADIUS,
    SMALLEST_RADIUS,
    TICKS_PER_SECOND,
    WIDTH,
    Ball,
    Shot,
)
from teabreak.games.chain.rules.levels import Layout, LevelMode

GAME = "chain"
MOST_BALLS = 150
FASTEST = 300  # units a second, along one axis
WIDEST_BLAST = 150
LONGEST_STAGE = 3 * TICKS_PER_SECOND
LAST_TICK = 2**40


def write(layout: Layout, shot: Shot | None) -> Record:
    setup: dict[str, Json] = {
        "mode": layout.mode.value,
        "level": layout.level,
        "goals": list(layout.goals),
        "blast": list(astuple(layout.swell)),
        "balls": [[b.x, b.y, b.vx, b.vy, b.radius, b.colour] for b in layout.balls],
    }
    return Record(GAME, setup, () if shot is None else (list(shot),))


def read(record: Record) -> tuple[Layout, Shot | None]:
    record.require_game(GAME)
    setup = record.setup
    mode = as_member(setup.get("mode"), "mode", LevelMode)
    balls = tuple(_ball(ball) for ball in as_list(setup.get("balls"), "balls", 1, MOST_BALLS))
    layout = Layout(
        mode,
        as_int(setup.get("level"), "level", 1, len(mode.levels)),
        _goals(setup.get("goals"), len(balls)),
        _swell(setup.get("blast")),
        balls,
    )
    shots = as_list(record.inputs, "inputs", 0, 1)
    return layout, read_shot(shots[0]) if shots else None


def _goals(value: Json, balls: int) -> tuple[int, ...]:
    goals = [as_int(goal, "goals", 1, balls) for goal in as_list(value, "goals", 3, 3)]
    if goals != sorted(goals):
        raise invalid("goals")
    return tuple(goals)


def _swell(value: Json) -> Swell:
    radius, *stages = as_list(value, "blast", 4, 4)
    return Swell(
        as_int(radius, "blast", 1, WIDEST_BLAST),
        *(as_int(ticks, "blast", 1, LONGEST_STAGE) for ticks in stages),
    )


def _ball(value: Json) -> Ball:
    x, y, vx, vy, size, colour = as_list(value, "balls", 6, 6)
    radius = as_int(size, "balls", SMALLEST_RADIUS, LARGEST_RADIUS)
    return Ball(
        as_int(x, "balls", radius, WIDTH - radius),
        as_int(y, "balls", radius, HEIGHT - radius),
        as_int(vx, "balls", -FASTEST, FASTEST),
        as_int(vy, "balls", -FASTEST, FASTEST),
        radius,
        as_int(colour, "balls", 0, COLOURS - 1),
    )


def read_shot(value: Json) -> Shot:
    x, y, tick = as_list(value, "inputs", 3, 3)
    return Shot(
        as_int(x, "inputs", 0, WIDTH),
        as_int(y, "inputs", 0, HEIGHT),
        as_int(tick, "inputs", 0, LAST_TICK),
    )
