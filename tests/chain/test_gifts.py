"""What each gift and obstacle does, on ponds with one or two fireflies."""

import pytest

from teabreak.games.chain.rules.field import Ball
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.night.bodies import Firefly
from teabreak.games.chain.rules.night.demo import CENTRE_X, CENTRE_Y, SHOT_TICK, demonstration
from teabreak.games.chain.rules.night.gifts import Gift, Pair, burst_of, special_fireflies
from teabreak.games.chain.rules.night.ponds import Current, Pond, ReedBed
from teabreak.games.chain.rules.night.terms import MOONS


def reaches(gifts, right, down, vx=0, **obstacles):
    """Whether a firefly of the first gift's kind, heading right, bursts one this far off."""
    attempt = Attempt(Pond(1, 1, 30, 5, (), **obstacles), gifts)
    first = Firefly(Ball(300, 250, 40, 0, 5), next(iter(gifts), None))
    attempt.flying = [first, Firefly(Ball(300 + right, 250 + down, vx, 0, 5), None)]
    attempt.shoot(300, 250)
    attempt.finish()
    assert first not in attempt.flying
    return attempt.burst == 2


@pytest.mark.parametrize(
    ("gift", "place"),
    [
        (Gift.MOTH, (45, 45)),
        (Gift.SPARKLER, (0, 150)),
        (Gift.LANTERN, (150, 0, -30)),
        (Gift.WHIRLIGIG, (65, 65)),
        (Gift.DRAGONFLY, (-120, 0)),
        (Gift.COMET, (200, 20)),
    ],
)
def test_each_kind_reaches_a_firefly_that_a_plain_one_does_not(gift, place):
    assert reaches([gift], *place)
    assert reaches([Gift.QUEEN, gift], *place)
    assert not reaches([], *place)
    assert not reaches([Gift.QUEEN], *place)


@pytest.mark.parametrize(
    ("pair", "place"),
    [(Pair.FIREWORKS, (115, 96)), (Pair.WHIRLPOOL, (92, 92)), (Pair.SEARCHLIGHT, (150, 140))],
)
def test_a_pair_reaches_what_neither_of_its_kinds_does_alone(pair, place):
    first, second = pair.gifts
    assert reaches([first, second], *place)
    assert reaches([second, first], *place)
    assert not reaches([first], *place)
    assert not reaches([second], *place)
    assert burst_of(Gift.QUEEN, [Gift.QUEEN, *pair.gifts]).sparks == pair.burst.sparks


def test_hatching_adds_to_every_kind_but_the_queen_and_a_flare_widens_the_shot():
    kinds = special_fireflies([Gift.MOTH, Gift.MOTH, Gift.COMET, Gift.QUEEN, Gift.HATCH])
    assert [kinds.count(kind) for kind in (Gift.MOTH, Gift.COMET, Gift.QUEEN)] == [10, 6, 3]
    assert Attempt(MOONS[0].pond(1, 8), [Gift.FLARE] * 2).shot_radius == 48 + 2 * 24


def test_reeds_shelter_a_firefly_and_stop_a_comet():
    assert not reaches([Gift.MOTH], 45, 45, reeds=(ReedBed(360, 310, 50),))
    assert not reaches([Gift.COMET], 200, 20, reeds=(ReedBed(400, 250, 50),))


def test_a_current_carries_a_glow_downstream_only():
    current = Current(200, 300, 2.0)
    assert reaches([], 100, 0, current=current)
    assert not reaches([], -100, 0, current=current)


@pytest.mark.parametrize("gift", Gift)
def test_the_scene_on_every_card_shows_a_chain(gift):
    scene = demonstration(gift, [Gift.MOTH])
    scene.advance(SHOT_TICK)
    scene.shoot(CENTRE_X, CENTRE_Y)
    scene.advance(120)
    assert scene.burst >= 2
