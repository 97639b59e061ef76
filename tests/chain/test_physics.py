"""Balls fly, bounce and meet blasts as they appear to."""

from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak import Dice
from teabreak.games.chain import JOURNEY, Layout, LevelMode, Round, Shot
from teabreak.games.chain.rules.blast import Swell
from teabreak.games.chain.rules.chain import first_contact
from teabreak.games.chain.rules.field import HEIGHT, TICKS_PER_SECOND, WIDTH, Ball
from teabreak.games.chain.rules.notation import FASTEST

SLACK = 1e-6

speeds = st.integers(-FASTEST, FASTEST).filter(bool)
ticks = st.integers(0, 10**6)


@st.composite
def balls(draw):
    radius = draw(st.integers(3, 10))
    x = draw(st.integers(radius, WIDTH - radius))
    y = draw(st.integers(radius, HEIGHT - radius))
    return Ball(x, y, draw(speeds), draw(speeds), radius)


def fine_path(ball, tick, steps=200):
    return [ball.position(tick + step / steps) for step in range(steps + 1)]


def test_a_ball_bounces_when_its_edge_meets_the_wall():
    ball = Ball(x=700, y=250, vx=90, vy=0, radius=10)
    assert [ball.position(tick) for tick in (0, 30, 60)] == [(700, 250), (790, 250), (700, 250)]


@given(balls(), ticks)
def test_no_ball_leaves_the_field_or_sticks_in_a_wall(ball, tick):
    path = fine_path(ball, tick, steps=10)
    assert all(ball.radius <= x <= WIDTH - ball.radius for x, _ in path)
    assert all(ball.radius <= y <= HEIGHT - ball.radius for _, y in path)
    # Bounce or no bounce, one end of half a second's flight is half of that flight from a wall.
    (x0, y0), (x1, y1) = ball.position(tick), ball.position(tick + TICKS_PER_SECOND / 2)
    for start, end, speed, size in ((x0, x1, ball.vx, WIDTH), (y0, y1, ball.vy, HEIGHT)):
        clearance = max(min(at, size - at) - ball.radius for at in (start, end))
        assert clearance >= abs(speed) / 4 - SLACK


@given(balls(), st.integers(0, 200))
def test_a_ball_keeps_its_speed_through_a_bounce(ball, tick):
    for start in (0, tick):
        corners = [ball.position(at) for at in (start, *ball.bounces(start), start + 1)]
        assert sum(map(dist, corners, corners[1:])) == pytest.approx(ball.stride)


@settings(max_examples=300)
@given(balls(), st.integers(0, 3), st.floats(-15, 15), st.floats(-15, 15), st.floats(0, 5))
def test_no_ball_passes_through_a_blast_between_ticks(ball, tick, dx, dy, radius):
    x, y = ball.position(tick + 0.5)
    centre, reach = (x + dx, y + dy), radius + ball.radius
    moment = first_contact(ball, tick, *centre, radius)
    for step, point in enumerate(fine_path(ball, tick)):
        if dist(point, centre) < reach - SLACK:
            assert moment is not None
            assert moment <= tick + step / 200
    if moment is not None:
        assert dist(ball.position(moment), centre) <= reach + SLACK


def test_a_ball_is_caught_at_the_wall_in_the_tick_that_it_bounces():
    ball = Ball(x=792, y=250, vx=300, vy=0, radius=3)
    assert ball.position(0) == ball.position(1)
    assert first_contact(ball, 0, 800, 250, radius=1) == pytest.approx(0.4)


@settings(max_examples=25)
@given(st.lists(balls(), min_size=8, max_size=14), st.integers(10, 90), ticks)
def test_in_a_whole_round_every_ball_that_touches_a_blast_bursts_and_no_other(some, radius, tick):
    swell = Swell(radius)
    layout = Layout(LevelMode.JOURNEY, 1, (1, 1, 1), swell, tuple(some))
    x, y = some[0].position(tick + 20)
    attempt = Round.played(layout, Shot(round(x), round(y), tick))
    assert attempt.burst >= 1
    stops = [(blast.ball, blast.born - 1) for blast in attempt.blasts[1:]]
    for ball, stop in stops + [(ball, attempt.tick) for ball in attempt.flying]:
        for blast in attempt.blasts:
            for third in range(1, 3 * min(swell.lifetime, stop - blast.born)):
                gap = dist(ball.position(blast.born + third / 3), (blast.x, blast.y))
                assert gap >= swell.radius_at(third / 3) + ball.radius - SLACK
    for blast in attempt.blasts[1:]:
        age = blast.born - blast.cause.born
        reach = max(swell.radius_at(age - 1), swell.radius_at(age)) + blast.ball.radius
        assert dist((blast.x, blast.y), (blast.cause.x, blast.cause.y)) <= reach + SLACK


def test_a_blast_swells_holds_and_is_gone_after_four_seconds():
    swell = Swell(40)
    radii = [swell.radius_at(seconds * TICKS_PER_SECOND) for seconds in (0, 0.75, 1.5, 3, 3.5, 4)]
    assert radii == [0, 30, 40, 40, 30, 0]


def test_balls_are_dealt_in_all_sizes_and_directions_and_none_stands_still():
    dealt = JOURNEY[-1].deal(Dice(1)).balls
    assert {ball.radius for ball in dealt} == set(range(3, 11))
    assert len({(ball.vx > 0, ball.vy > 0) for ball in dealt}) == 4
    assert all(ball.vx and ball.vy and ball.stride > 0.8 for ball in dealt)


@pytest.mark.parametrize("seed", range(20))
def test_a_ball_flies_straight_along_its_leg_and_is_at_a_wall_where_that_ends(seed):
    dice = Dice(seed)
    ball, tick = Ball.deal(dice, 190), dice.between(-1, 5000)
    (x, y), (vx, vy, until) = ball.position(tick), ball.leg(tick)
    x, y = x + vx * (until - tick), y + vy * (until - tick)
    assert (x, y) == pytest.approx(ball.position(until))
    assert min(x, y, 800 - x, 500 - y) == pytest.approx(ball.radius)
