"""The sprites: maple and ginkgo leaves in six lights, the heart, glows and figures."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from math import cos, radians, sin, tau
from string import digits

from teabreak.browser.canvas import Canvas, Context, path, sprite
from teabreak.games.leaves.rules.rhythm.chart import PETAL_SIZE


class Light(IntEnum):
    """Hanging leaves are in the dusk, so that one in the air stands out against them."""

    SHADE = 0
    DUSK = 1
    AIR = 2
    NIGHT = 3  # Rhythm's tree is cooler, and its falling leaves are larger and brighter
    MOON = 4
    LANTERN = 5


@dataclass(frozen=True)
class Shape:
    """SVG paths from -1 to 1, with the stalk pointing down."""

    blade: str
    veins: str
    stalk: str


def _maple() -> Shape:
    def at(degrees: float, length: float) -> str:
        return f"{length * sin(radians(degrees)):.3f} {0.2 - length * cos(radians(degrees)):.3f}"

    lobes = ((-128, 0.56), (-86, 0.88), (-43, 1.05), (0, 1.14), (43, 1.05), (86, 0.88), (128, 0.56))
    blade = "".join(
        f"Q{at(turn - 20, 0.66 * long)} {at(turn, long)}"
        f"Q{at(turn + 20, 0.66 * long)} {at(turn + 21.5, 0.47 - abs(turn + 21.5) ** 2 / 75000)}"
        for turn, long in lobes
    )
    veins = "".join(f"M0 .2L{at(turn, 0.74 * long)}" for turn, long in lobes)
    return Shape(f"M{at(-149.5, 0.17)}{blade}Z", veins, "M0 .2Q0 .66 .12 .92")


_MAPLE = _maple()
_GINKGO = Shape(
    "M0 .52C-.08 .2-.5 .14-.92-.12C-.94-.34-.8-.44-.72-.55C-.56-.76-.3-.86-.12-.8Q-.04-.66 0-.4"
    "Q.04-.66 .12-.8C.3-.86 .56-.76 .72-.55C.8-.44 .94-.34 .92-.12C.5 .14 .08 .2 0 .52Z",
    "M0 .4Q-.1 .1-.72-.22M0 .4Q-.08 0-.52-.52M0 .4Q-.04-.1-.24-.64"
    "M0 .4Q.1 .1 .72-.22M0 .4Q.08 0 .52-.52M0 .4Q.04-.1 .24-.64",
    "M0 .4Q0 .72-.1 .93",
)
_HEART = "M0 .86C-.3 .6-.92 .2-.92-.3C-.92-.86-.24-1 0-.48C.24-1 .92-.86 .92-.3C.92 .2 .3 .6 0 .86Z"
_PETAL = "M0 .9C-.9 .3-.7-.7-.2-.88L0-.62L.2-.88C.7-.7 .9 .3 0 .9Z"

# From deep red to gold: a shape and its hue.
KINDS = ((_MAPLE, 352), (_MAPLE, 5), (_MAPLE, 18), (_GINKGO, 29), (_GINKGO, 37))
# The shift of hue, the saturation, and the lightness at the stalk and at the tip.
_LIGHTS = {
    Light.SHADE: (-12, 62, 24, 33),
    Light.DUSK: (-1, 74, 35, 47),
    Light.AIR: (6, 100, 52, 64),
    Light.NIGHT: (-52, 42, 17, 25),
    Light.MOON: (-32, 52, 27, 38),
    Light.LANTERN: (14, 100, 60, 78),
}

_LEAF_SPRITES = len(KINDS) * len(Light)
HALO, SPARK, RING, HEART, BLOSSOM, PETAL, BAR, BRUISE, DIGITS = (
    _LEAF_SPRITES + number for number in range(9)
)

_SHARPNESS = 1.4  # sprite pixels to a pixel on the screen, since turning a picture blurs it


def leaf_sprite(kind: int, light: Light) -> int:
    return kind * len(Light) + light


def draw_sprites(pixels_per_unit: float) -> list[Canvas]:
    """Every sprite, in the order of the numbers above."""

    def sized(units: int, draw: Callable[[Context], object]) -> Canvas:
        return sprite(max(16, round(units * pixels_per_unit * _SHARPNESS)), draw)

    return [
        *(
            sized(150 if light is Light.LANTERN else 74, partial(_leaf, *kind, light))
            for kind in KINDS
            for light in Light
        ),
        sized(100, partial(_glow, ((0, 0.85), (0.35, 0.55), (0.65, 0.16), (1, 0)))),
        sized(40, partial(_glow, ((0, 1), (0.22, 1), (0.4, 0.3), (1, 0)))),
        sized(120, partial(_glow, ((0.6, 0), (0.86, 0.22), (0.93, 0.95), (1, 0)))),
        sized(110, _heart),
        sized(56, _blossom),
        sized(PETAL_SIZE, _petal),
        sized(40, _bar),
        sized(100, partial(_glow, ((0, 0.9), (0.4, 0.5), (1, 0)), colour="255 50 90")),
        *(sized(56, partial(_digit, digit)) for digit in digits),
    ]


def _leaf(shape: Shape, hue: int, light: Light, context: Context) -> None:
    shift, saturation, at_stalk, at_tip = _LIGHTS[light]
    hue += shift
    blade = path(shape.blade)
    context.lineCap = context.lineJoin = "round"
    if light in (Light.AIR, Light.LANTERN):
        _stroke(context, shape.blade + shape.stalk, "#fff8e6", 0.11)
    _stroke(context, shape.stalk, f"hsl({hue} {saturation}% {at_stalk - 6}%)", 0.06)
    colour = context.createLinearGradient(-0.3, 0.6, 0.3, -0.9)
    colour.addColorStop(0, f"hsl({hue - 4} {saturation}% {at_stalk}%)")
    colour.addColorStop(1, f"hsl({hue + 5} {saturation}% {at_tip}%)")
    context.fillStyle = colour
    context.fill(blade)
    _stroke(context, shape.veins, f"hsl({hue - 8} {saturation}% {at_stalk - 14}% / .4)", 0.035)


def _heart(context: Context) -> None:
    context.lineCap = context.lineJoin = "round"
    colour = context.createLinearGradient(-0.5, -0.8, 0.3, 0.9)
    colour.addColorStop(0, "#ff9db8")
    colour.addColorStop(1, "#f0286b")
    context.fillStyle = colour
    context.fill(path(_HEART))
    _stroke(context, _HEART, "#fff", 0.13)
    _stroke(context, "M-.64-.26Q-.64-.52-.42-.54", "#fffc", 0.11)


def _blossom(context: Context) -> None:
    colour = context.createRadialGradient(0, 0, 0, 0, 0, 1)
    for radius, shade in ((0, "#e8c070"), (0.16, "#b8467c"), (0.5, "#c67fae"), (1, "#cfa2c8")):
        colour.addColorStop(radius, shade)
    context.fillStyle = colour
    for _petal in range(5):
        context.fill(path("M0 0C-.56-.36-.42-.9-.12-.96L0-.8L.12-.96C.42-.9 .56-.36 0 0Z"))
        context.rotate(tau / 5)


def _petal(context: Context) -> None:
    context.lineJoin = "round"
    colour = context.createLinearGradient(0, 0.9, 0, -0.9)
    colour.addColorStop(0, "#ffa45e")
    colour.addColorStop(1, "#fff0c8")
    context.fillStyle = colour
    context.fill(path(_PETAL))
    _stroke(context, _PETAL, "#fff8e6", 0.1)


def _bar(context: Context) -> None:
    """A line that fades towards its ends, to be stretched."""
    colour = context.createLinearGradient(-1, 0, 1, 0)
    for along, opacity in ((0, 0), (0.12, 1), (0.88, 1), (1, 0)):
        colour.addColorStop(along, f"rgb(255 226 200 / {opacity})")
    context.fillStyle = colour
    context.fill(path("M-1-1H1V1H-1Z"))


def _glow(
    stops: tuple[tuple[float, float], ...], context: Context, colour: str = "255 236 190"
) -> None:
    gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1)
    for radius, opacity in stops:
        gradient.addColorStop(radius, f"rgb({colour} / {opacity})")
    context.fillStyle = gradient
    context.arc(0, 0, 1, 0, tau)
    context.fill()


def _digit(digit: str, context: Context) -> None:
    context.scale(0.02, 0.02)  # Browsers round a tiny font size.
    context.font = "600 88px Fredoka, sans-serif"
    context.textAlign, context.textBaseline = "center", "middle"
    for colour, drop in (("#2a1430", 7), ("#fff8e6", 0)):
        context.fillStyle = colour
        context.fillText(digit, 0, drop)


def _stroke(context: Context, svg_path: str, colour: str, width: float) -> None:
    context.strokeStyle, context.lineWidth = colour, width
    context.stroke(path(svg_path))
