"""The dusk sky and the hills. They are page elements, so a frame never has to paint them."""

from dataclasses import dataclass
from math import sin, tau

from teabreak.browser.dom import Element, el
from teabreak.core.dice import Dice
from teabreak.games.leaves.rules.field import FIELD, GROUND

# Wide enough for a 32:9 window and tall enough for a phone, with the camera drawn back.
_LEFT, _WIDTH, _TOP, _BOTTOM = -2500, 6000, -1500, 4000
_TEA_HOUSE_X = 170


@dataclass(frozen=True)
class Ridge:
    """A skyline of three waves. Lengths are in the field's units."""

    name: str
    level: float
    height: float
    wavelength: float
    phase: float
    pines: int = 0

    def y(self, x: float) -> float:
        angle = tau * x / self.wavelength + self.phase
        waves = sin(angle) + 0.45 * sin(2.3 * angle + 1) + 0.14 * sin(5.7 * angle + 2)
        return self.level - self.height * waves

    def shape(self) -> Element:
        line = "L".join(f"{x} {self.y(x):.1f}" for x in range(_LEFT, _LEFT + _WIDTH + 1, 15))
        bottom = f"V{_BOTTOM}H{_LEFT}Z"
        return el(f"path.leaves-{self.name}", d=f"M{line}{bottom}{self._pines()}")

    def _pines(self) -> str:
        """They stand in groves."""
        dice = Dice(self.name)
        pines = []
        for _ in range(self.pines):
            x = dice.between(_LEFT, _LEFT + _WIDTH)
            if sin(x / 130 + self.phase) > 0.1 and abs(x - _TEA_HOUSE_X) > 60:
                u = round(dice.between(0.7, 1.3) * (self.level - 700) / 46, 1)
                up, down = f"l{2 * u} {-4 * u}h{-u}", f"h{-u}l{2 * u} {4 * u}"
                peak = f"l{1.5 * u} {-5 * u}l{1.5 * u} {5 * u}"
                pines.append(f"M{x:.0f} {self.y(x) + 3 * u:.0f}{up * 2}{peak}{down * 2}Z")
        return "".join(pines)


_PEAKS = Ridge("peaks", 715, 62, 1150, 1.2)
_FAR = Ridge("far", 775, 40, 900, 4.0)
_MIDDLE = Ridge("middle", 842, 30, 1250, 0.3, pines=420)
_NEAR = Ridge("near", 915, 30, 1500, 2.9, pines=170)


def sky() -> Element:
    dice = Dice("stars")
    stars = "".join(
        f"M{dice.between(_LEFT, _LEFT + _WIDTH):.0f} {dice.between(_TOP, 330):.0f}h0"
        for _ in range(700)
    )
    third = stars.index("M", len(stars) // 3)
    clouds = (
        "M-330 500h330M-220 528h420M880 452h300M1010 478h350M620 590h330M1240 596h300"
        "M-900 420h380M-760 448h420M1800 520h460M60 612h200"
    )
    return _layer(
        "sky",
        (_TOP, 900),
        el("path.leaves-stars.bright", d=stars[:third]),
        el("path.leaves-stars", d=stars[third:]),
        el("path.leaves-moon", d="M70 70a26 26 0 1 0 25 37a22.5 22.5 0 0 1-25-37Z"),
        el("circle.leaves-sun", cx=850, cy=722, r=70),
        el("path.leaves-clouds", d=clouds),
    )


def mountains() -> Element:
    return _layer("mountains", (600, 1100), _PEAKS.shape(), _FAR.shape())


def hills() -> Element:
    place = f"translate({_TEA_HOUSE_X} {_MIDDLE.y(_TEA_HOUSE_X) + 4:.0f})"
    house = (
        "M-19 6V-20q-9 1-15-5q15-2 22-13v-8q-8 1-13-4q17-3 25-17q8 14 25 17q-5 5-13 4v8"
        "q7 11 22 13q-6 6-15 5V6Z"
    )
    tea_house = el(
        "g",
        el("path.leaves-middle", d=house),
        el("path.leaves-window", d="M-11-17h8v10h-8ZM3-17h8v10H3ZM-3-45h6v6h-6Z"),
        transform=place,
    )
    return _layer("hills", (720, 1100), _MIDDLE.shape(), tea_house, _NEAR.shape())


def ground(*canvases: Element) -> Element:
    """A knoll fringed with grass, and the canvases that stand on it."""

    def y(x: float) -> float:
        away = (x - FIELD / 2) / 520
        return GROUND + 42 - 52 / (1 + away * away) + 7 * sin(x / 170) * min(1, abs(away))

    dice = Dice("grass")
    line = "L".join(f"{x} {y(x):.1f}" for x in range(_LEFT, _LEFT + _WIDTH + 1, 25))
    blades = []
    for _ in range(150):
        x = dice.between(_LEFT, _LEFT + _WIDTH)
        for lean in (-9, -2, 5, 12):
            tall, lean = dice.between(14, 32), lean + dice.below(5)
            foot = f"M{x + lean / 2:.0f} {y(x) + 4:.0f}"
            blades.append(
                f"{foot}q0 {-tall / 2:.0f} {lean} {-tall:.0f}q{-lean} 12 {4 - lean} {tall:.0f}Z"
            )
    knoll = el("path.leaves-knoll", d=f"M{line}V{_BOTTOM}H{_LEFT}Z{''.join(blades)}")
    layer = _layer("ground", (890, _BOTTOM), knoll, _litter("red"), _litter("amber"))
    layer.append(*canvases)
    return layer


def _litter(colour: str) -> Element:
    """Last year's leaves, thickest under the tree and larger as they come nearer."""
    dice = Dice(colour)
    leaves = []
    for _ in range(110):
        nearness = dice.between(0, 1) ** 2.6
        x = FIELD / 2 + dice.between(-620, 620) * dice.between(0.3, 1 + nearness)
        y = GROUND + 14 + abs(x - FIELD / 2) / 24 + 420 * nearness
        long = round(dice.choice((-1, 1)) * (7 + 11 * nearness))
        tilt, wide = round(long * dice.between(-0.3, 0.3)), abs(long) * 0.7
        there, back = f"{long} {tilt - wide:.0f}", f"{-long} {wide - tilt:.0f}"
        leaves.append(
            f"M{x:.0f} {y:.0f}q{there} {2 * long} {2 * tilt}q{back} {-2 * long} {-2 * tilt}"
        )
    return el(f"path.leaves-litter.{colour}", d="".join(leaves))


def _layer(name: str, heights: tuple[int, int], *shapes: Element) -> Element:
    """A strip of the world, which the style sheet places around the field."""
    top, bottom = heights
    box = {"left": _LEFT, "top": top, "width": _WIDTH, "height": bottom - top}
    picture = el("svg", *shapes, viewBox=" ".join(map(str, box.values())), aria_hidden=True)
    picture.style({edge: f"{100 * units / FIELD}%" for edge, units in box.items()})
    return el(f"div.leaves-layer.leaves-{name}", picture)
