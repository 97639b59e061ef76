"""Every picture on the field, drawn once. Each has an index, which frames refer to."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from teabreak.browser.canvas import Canvas, Context, path, sprite
from teabreak.games.chain.rules.field import COLOURS

# Red, green and blue for each ball colour, then for the shot, and for two kinds of a Night.
TINTS = (
    "255 205 80",
    "190 240 90",
    "90 235 190",
    "100 185 255",
    "200 145 255",
    "255 135 140",
    "235 240 255",
    "255 125 60",
    "255 105 215",
)
WHITE = "255 255 255"
GOLD = "255 226 160"
SHOT_TINT = COLOURS

# The first index of each set that has a picture for every tint, then the pictures that stand alone.
GLOW, STAR, THREAD = (place * len(TINTS) for place in range(3))
SIGHT, RING, DIGIT = (3 * len(TINTS) + place for place in range(3))
FIREFLY = DIGIT + 10  # and after it, the other colours
COUNT = FIREFLY + COLOURS

FIREFLY_HEAD = 0.42  # where its lamp is, along its picture
FIREFLY_BREADTH = 0.6  # of its length
GLOW_SPAN = 2.3  # the picture's width, in radii of the blast, and of the sight and the ring
RIM = 2 / GLOW_SPAN


@cache
def draw_all() -> list[Canvas]:
    tinted: dict[Callable[[str, Context], None], int] = {_glow: 256, _star: 48, _thread: 16}
    return [
        *(sprite(pixels, partial(draw, tint)) for draw, pixels in tinted.items() for tint in TINTS),
        sprite(256, _sight),
        sprite(256, _ring),
        *(sprite(48, partial(_digit, str(digit))) for digit in range(10)),
        *(sprite(128, partial(_firefly, tint)) for tint in TINTS[:COLOURS]),
    ]


def shade(context: Context, radius: float, stops: Mapping[float, tuple[str, float]]) -> None:
    """Fill with rings of colour: a tint and an opacity at each share of the radius."""
    gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius)
    for share, (tint, opacity) in stops.items():
        gradient.addColorStop(share, f"rgb({tint} / {opacity})")
    context.fillStyle = gradient
    context.fillRect(-1, -1, 2, 2)


def firefly_size(radius: int) -> tuple[float, float]:
    """Of its picture. The lamp is a little larger than the ball, so that it shows on a phone."""
    length = 26 + 4 * radius
    return length, length * FIREFLY_BREADTH


def trail(tint: str, start: float, breadth: float, context: Context) -> None:
    """It tapers and fades from ``start`` to the left edge."""
    fading = context.createLinearGradient(start, 0, -1, 0)
    fading.addColorStop(0, f"rgb({tint} / 0.9)")
    fading.addColorStop(1, f"rgb({tint} / 0.3)")
    context.fillStyle = fading
    context.fill(path(f"M{start} {-breadth}L-1 0L{start} {breadth}Z"))


def _firefly(tint: str, context: Context) -> None:
    """It faces right, and its trail shows where it is heading."""
    context.scale(1, 1 / FIREFLY_BREADTH)
    trail(tint, FIREFLY_HEAD, 0.22, context)
    context.translate(FIREFLY_HEAD, 0)
    shade(context, 0.58, {0: (tint, 0.75), 0.55: (tint, 0.25), 1: (tint, 0)})
    context.fillStyle = f"rgb({WHITE} / 0.3)"
    context.fill(path("M.17 -.09C.35 -.54 -.26 -.68 .04 -.15ZM.17 .09C.35 .54 -.26 .68 .04 .15Z"))
    shade(context, 0.34, {0: (WHITE, 1), 0.25: (WHITE, 1), 0.8: (tint, 1), 1: (tint, 0)})


def _glow(tint: str, context: Context) -> None:
    """Soft, but with a rim where it truly ends."""
    stops = {
        0: (WHITE, 0.9),
        0.1: (tint, 0.85),
        0.35: (tint, 0.55),
        0.68: (tint, 0.32),
        RIM - 0.02: (tint, 0.34),
        RIM + 0.025: (tint, 0.12),
        1: (tint, 0),
    }
    shade(context, 1, stops)


def _star(tint: str, context: Context) -> None:
    shade(context, 1, {0: (tint, 0.8), 0.4: (tint, 0.2), 1: (tint, 0)})
    context.fillStyle = f"rgb({WHITE} / 0.9)"
    context.fill(path("M0 -.9Q.08 -.08 .9 0Q.08 .08 0 .9Q-.08 .08 -.9 0Q-.08 -.08 0 -.9Z"))


def _thread(tint: str, context: Context) -> None:
    across = context.createLinearGradient(0, -1, 0, 1)
    for share, opacity in ((0, 0), (0.5, 1), (1, 0)):
        across.addColorStop(share, f"rgb({tint} / {opacity})")
    context.fillStyle = across
    context.fillRect(-1, -1, 2, 2)


def _ring(context: Context) -> None:
    """Its edges are feathered, since a hairline breaks up when it is drawn small."""
    shade(context, 1, {RIM - 0.06: (GOLD, 0), RIM: (GOLD, 1), RIM + 0.05: (GOLD, 0)})


def _sight(context: Context) -> None:
    shade(context, 1, {RIM - 0.06: (WHITE, 0.1), RIM: (WHITE, 0.6), RIM + 0.035: (WHITE, 0)})
    shade(context, 0.05, {0.6: (WHITE, 0.8), 1: (WHITE, 0)})


def _digit(digit: str, context: Context) -> None:
    context.scale(1 / 24, 1 / 24)  # Browsers will not set type a pixel or two high.
    context.font = "600 38px Fredoka, sans-serif"
    context.textAlign, context.textBaseline = "center", "middle"
    context.strokeStyle, context.lineWidth, context.lineJoin = "rgb(8 16 36 / 0.7)", 7, "round"
    context.strokeText(digit, 0, 0)
    context.fillStyle = "#fff"
    context.fillText(digit, 0, 0)
