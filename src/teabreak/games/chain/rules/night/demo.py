"""The small scene on a gift's card. The real rules play it, with the gifts that are held."""

from collections.abc import Sequence

from teabreak.games.chain.rules.field import HEIGHT, SMALLEST_RADIUS, WIDTH, Ball
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.night.bodies import Firefly
from teabreak.games.chain.rules.night.gifts import BARGAINS, KINDS, PAIRS, Gift
from teabreak.games.chain.rules.night.ponds import Pond

CENTRE_X, CENTRE_Y = WIDTH // 2, HEIGHT // 2
SHOT_TICK = 24
GLOW_RADIUS, SHOT_RADIUS, FLARE_SHOT_RADIUS = 24, 10, 44

# Where each plain firefly is as the shot falls, from the centre, and its velocity.
CROWD = (
    (84, -4, 8, 3),
    (-88, 8, -6, -4),
    (6, -70, 6, -4),
    (-4, 72, -7, 4),
    (44, -38, 9, 2),
    (-46, 38, -8, -3),
    (-52, -32, 3, -8),
    (48, 42, -3, 8),
    (-98, -62, 30, 20),
    (100, 64, -32, -20),
)
LATECOMERS = ((28, -18, -14, 8), (-42, 16, 12, -4), (98, -50, -40, 20))
SWARM = tuple((x // 2, y // 2, vx, vy) for x, y, vx, vy in CROWD)


def demonstration(gift: Gift, held: Sequence[Gift]) -> Attempt:
    """A shot at the centre, at ``SHOT_TICK``, shows what the gift would do."""
    shot_radius = FLARE_SHOT_RADIUS if gift is Gift.FLARE else SHOT_RADIUS
    pond = Pond(0, 0, GLOW_RADIUS, shot_radius, ()).with_bargains(0, [gift])
    attempt = Attempt(pond, [*held, gift])
    kinds = [kind for kind in PAIRS if kind in held] if gift is Gift.HATCH else []
    attempt.flying = [
        _arriving(*place, kinds[index // 2] if index < 2 * len(kinds) else None)
        for index, place in enumerate(CROWD)
    ]
    if lead := gift if gift in KINDS else next(iter(kinds), None):
        attempt.flying.append(_arriving(-16, 0, 60, 0, lead))
    elif gift in BARGAINS:
        others = SWARM if gift is Gift.SWARM else LATECOMERS
        attempt.flying += [_arriving(*place, None) for place in ((-8, 0, 30, 0), *others)]
    return attempt


def _arriving(x: int, y: int, vx: int, vy: int, kind: Gift | None) -> Firefly:
    firefly = Firefly(Ball(CENTRE_X + x, CENTRE_Y + y, vx, vy, SMALLEST_RADIUS), kind)
    firefly.fly(-SHOT_TICK)
    return firefly
