"""The pictures that only a Night needs. Their indices follow those of ``view.sprites``."""

from collections.abc import Callable
from functools import cache, partial
from math import tau

from teabreak.browser.canvas import Canvas, Context, path, sprite
from teabreak.browser.dom import Element
from teabreak.games.chain.rules.night.gifts import KINDS, Gift
from teabreak.games.chain.view import sprites
from teabreak.games.chain.view.sprites import SHOT_TINT, TINTS, WHITE, shade

GIFT = {gift: sprites.COUNT + place for place, gift in enumerate(KINDS)}
SPARK, BEAM, TRAIL = (sprites.COUNT + len(KINDS) + place * len(TINTS) for place in range(3))
RIPPLE = TRAIL + len(TINTS)
COMET_HEAD = 0.6  # where the firefly itself is, along its picture


@cache
def draw_all() -> list[Canvas]:
    return [
        *(sprite(128, partial(_DRAWINGS[gift], tint_of(gift))) for gift in KINDS),
        *(sprite(64, partial(_spark, tint)) for tint in TINTS),
        *(sprite(28, partial(_beam, tint)) for tint in TINTS),
        *(sprite(64, partial(sprites.trail, tint, 1, 1)) for tint in TINTS),
        sprite(64, _ripple),
    ]


def tint_of(gift: Gift) -> str:
    if gift in KINDS:
        return TINTS[KINDS[gift].colour]
    return TINTS[{Gift.FLARE: SHOT_TINT, Gift.SWARM: 1, Gift.EMBER: 7}.get(gift, 0)]


def gift_icon(gift: Gift) -> Element:
    picture = sprite(96, partial(_DRAWINGS[gift], tint_of(gift))).element
    picture.set(class_="gift-icon", aria_hidden=True)
    return picture


def _fill(context: Context, tint: str, opacity: float, shape: str) -> None:
    context.fillStyle = f"rgb({tint} / {opacity})"
    context.fill(path(shape))


def _stroke(context: Context, tint: str, opacity: float, width: float, shape: str) -> None:
    context.strokeStyle, context.lineWidth = f"rgb({tint} / {opacity})", width
    context.lineCap = context.lineJoin = "round"
    context.stroke(path(shape))


def _disc(x: float, y: float, across: float, down: float) -> str:
    half = f"A{across} {down} 0 1 0"
    return f"M{x - across} {y}{half} {x + across} {y}{half} {x - across} {y}"


def _halo(context: Context, tint: str) -> None:
    shade(context, 1, {0: (tint, 0.5), 0.5: (tint, 0.14), 1: (tint, 0)})


def _lamp(context: Context, tint: str, radius: float) -> None:
    shade(context, radius, {0.3: (WHITE, 1), 0.7: (tint, 0.8), 1: (tint, 0)})


def _moth(tint: str, context: Context) -> None:
    _halo(context, tint)
    for _side in range(2):
        _fill(context, tint, 0.85, "M.16 -.04C.52 -.26 .66 -.7 .44 -.9C.04 -.84 -.2 -.5 -.06 -.04Z")
        _fill(context, tint, 0.6, "M-.06 -.04C-.1 -.4 -.28 -.68 -.52 -.58C-.7 -.4 -.5 -.1 -.2 0Z")
        _fill(context, WHITE, 0.85, _disc(0.26, -0.54, 0.09, 0.11))
        _stroke(context, WHITE, 0.7, 0.035, "M.3 -.02Q.52 -.04 .66 -.2")
        context.scale(1, -1)
    _fill(context, WHITE, 0.95, _disc(-0.02, 0, 0.36, 0.1))


def _sparkler(tint: str, context: Context) -> None:
    _halo(context, tint)
    for _arm in range(4):
        _fill(context, tint, 0.95, "M0 -.17L.72 0L0 .17Z")
        _fill(context, WHITE, 0.95, _disc(0.8, 0, 0.07, 0.07))
        _stroke(context, tint, 0.9, 0.06, "M.28 .28L.42 .42")
        context.rotate(tau / 4)
    _lamp(context, tint, 0.32)


def _lantern(tint: str, context: Context) -> None:
    _halo(context, tint)
    _fill(context, tint, 0.9, _disc(0, -0.06, 0.5, 0.42))
    _lamp(context, sprites.GOLD, 0.4)
    _stroke(context, sprites.GOLD, 0.8, 0.035, _disc(0, -0.06, 0.25, 0.42))
    _stroke(context, sprites.GOLD, 1, 0.11, "M-.18 -.52H.18M-.18 .4H.18")
    _stroke(context, tint, 1, 0.05, "M0 -.58V-.76M0 .46V.86M0 .56L-.1 .82M0 .56L.1 .82")


def _whirligig(tint: str, context: Context) -> None:
    _halo(context, tint)
    for _arm in range(3):
        _fill(context, tint, 0.95, "M-.08 -.14C.3 -.56 .86 -.2 .66 .42C.6 -.04 .3 -.16 .08 .12Z")
        context.rotate(tau / 3)
    _lamp(context, tint, 0.28)


def _dragonfly(tint: str, context: Context) -> None:
    _halo(context, tint)
    for _side in range(2):
        _fill(context, tint, 0.75, "M.3 0C.62 -.5 .56 -.84 .44 -.8C.28 -.7 .22 -.3 .24 0Z")
        _fill(context, tint, 0.55, "M.2 0C.2 -.44 .06 -.76 -.06 -.68C-.14 -.54 .02 -.2 .14 0Z")
        context.scale(1, -1)
    _fill(context, WHITE, 0.95, "M.46 -.08L-.95 -.025V.025L.46 .08Z" + _disc(0.52, 0, 0.12, 0.12))


def _comet(tint: str, context: Context) -> None:
    tail = context.createLinearGradient(COMET_HEAD, 0, -1, 0)
    tail.addColorStop(0, f"rgb({tint} / 0.75)")
    tail.addColorStop(1, f"rgb({tint} / 0.05)")
    context.fillStyle = tail
    context.fill(path("M.6 -.2L-.7 -.24L-.2 -.1L-1 0L-.2 .1L-.7 .24L.6 .2Z"))
    context.fill(path("M.6 -.1L-1 0L.6 .1Z"))
    context.translate(COMET_HEAD, 0)
    _lamp(context, tint, 0.32)


def _queen(tint: str, context: Context) -> None:
    _halo(context, tint)
    _fill(context, tint, 0.95, "M-.46 .34L-.6 -.34L-.26 -.04L0 -.54L.26 -.04L.6 -.34L.46 .34Z")
    for x, y in ((-0.6, -0.4), (0, -0.6), (0.6, -0.4)):
        _fill(context, WHITE, 1, _disc(x, y, 0.09, 0.09))
    _stroke(context, sprites.GOLD, 1, 0.11, "M-.42 .46H.42")
    context.translate(0, 0.08)
    _lamp(context, tint, 0.24)


def _hatch(tint: str, context: Context) -> None:
    _halo(context, tint)
    for x, y in ((0, -0.32), (-0.36, 0.26), (0.36, 0.26)):
        _fill(context, tint, 0.95, _disc(x, y, 0.26, 0.33))
        _fill(context, WHITE, 0.8, _disc(x - 0.07, y - 0.1, 0.08, 0.11))


def _flare(tint: str, context: Context) -> None:
    _halo(context, tint)
    _stroke(context, tint, 0.9, 0.09, _disc(0, 0, 0.7, 0.7))
    _stroke(context, tint, 0.5, 0.06, _disc(0, 0, 0.44, 0.44))
    _lamp(context, tint, 0.26)


def _swarm(tint: str, context: Context) -> None:
    _halo(context, tint)
    for _arm in range(5):
        _fill(context, tint, 0.95, _disc(0.66, 0, 0.15, 0.15))
        _fill(context, WHITE, 0.9, _disc(0.26, 0.19, 0.11, 0.11))
        context.rotate(tau / 5)


def _blaze(tint: str, context: Context) -> None:
    _halo(context, tint)
    bowl = "M.06 -.86C.1 -.4 .56 -.2 .56 .22A.56 .56 0 0 1 -.56 .22"
    _fill(context, tint, 0.95, bowl + "Q-.56 -.1 -.34 -.34L-.2 -.1Q-.3 -.56 .06 -.86")
    context.translate(0, 0.3)
    _lamp(context, tint, 0.4)


def _ember(tint: str, context: Context) -> None:
    _halo(context, tint)
    _fill(context, tint, 0.9, "M-.62 .3L-.4 -.14L.1 -.28L.58 0L.62 .4L.2 .62L-.36 .58Z")
    _stroke(context, sprites.GOLD, 1, 0.07, "M-.34 .3L-.04 .14L.08 -.14M-.04 .14L.3 .36")
    _stroke(
        context, sprites.GOLD, 0.7, 0.06, "M-.2 -.44Q-.34 -.6 -.18 -.78M.22 -.5Q.1 -.66 .24 -.84"
    )


def _spark(tint: str, context: Context) -> None:
    shade(context, 1, {0.12: (WHITE, 1), 0.3: (tint, 0.6), 0.75: (tint, 0.2), 1: (tint, 0)})


def _beam(tint: str, context: Context) -> None:
    """Nested lenses, so that it is brightest along its middle and tapers at both ends."""
    for half_width, colour, opacity in ((1, tint, 0.22), (0.65, tint, 0.45), (0.25, WHITE, 0.9)):
        _fill(context, colour, opacity, _disc(0, 0, 1, half_width))


def _ripple(context: Context) -> None:
    _stroke(context, "168 220 255", 0.8, 0.16, "M0 -.7Q.9 0 0 .7M-.6 -.45Q0 0 -.6 .45")


_DRAWINGS: dict[Gift, Callable[[str, Context], None]] = {
    Gift.MOTH: _moth,
    Gift.SPARKLER: _sparkler,
    Gift.LANTERN: _lantern,
    Gift.WHIRLIGIG: _whirligig,
    Gift.DRAGONFLY: _dragonfly,
    Gift.COMET: _comet,
    Gift.QUEEN: _queen,
    Gift.HATCH: _hatch,
    Gift.FLARE: _flare,
    Gift.SWARM: _swarm,
    Gift.BLAZE: _blaze,
    Gift.EMBER: _ember,
}
