"""The gifts, and what a set of them does to the fireflies and the shot."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import reduce
from operator import or_
from typing import NamedTuple


class Gift(Enum):
    """The first seven are kinds of firefly. All but the last three can be taken again."""

    MOTH = "moth"
    SPARKLER = "sparkler"
    LANTERN = "lantern"
    WHIRLIGIG = "whirligig"
    DRAGONFLY = "dragonfly"
    COMET = "comet"
    QUEEN = "queen"
    HATCH = "hatch"
    FLARE = "flare"
    SWARM = "swarm"
    BLAZE = "blaze"
    EMBER = "ember"

    __hash__ = object.__hash__  # Enum's own is slow, and each frame looks gifts up.


@dataclass(frozen=True)
class Burst:
    """How a firefly bursts. The defaults are a plain one's."""

    size: float = 1  # times the pond's glow radius, and times a spark's
    full: int = 36  # ticks at that size
    sparks: int = 0
    pull: int = 0  # units, from which it draws fireflies in
    beam: int = 0  # units, each way
    flight: float = 0  # units a tick, at which its glow and its beam fly on

    def __or__(self, other: "Burst") -> "Burst":
        """A burst that does all that either does."""
        return Burst(*map(max, vars(self).values(), vars(other).values()))


class Kind(NamedTuple):
    fireflies: int  # in each pond, for each time that it is taken
    speed: int  # units a second
    colour: int  # as a ball's, by which its glows are drawn
    burst: Burst


KINDS = {
    Gift.MOTH: Kind(4, 45, 4, Burst(size=2.3)),
    Gift.SPARKLER: Kind(4, 75, 5, Burst(sparks=4)),
    Gift.LANTERN: Kind(4, 36, 7, Burst(full=125)),
    Gift.WHIRLIGIG: Kind(4, 60, 2, Burst(pull=102)),
    Gift.DRAGONFLY: Kind(4, 110, 1, Burst(beam=130)),
    Gift.COMET: Kind(4, 130, 3, Burst(flight=3.6)),
    Gift.QUEEN: Kind(3, 50, 8, Burst(size=1.5)),  # and whatever every other kind does
}


class Pair(Enum):
    """With both gifts of a pair, both kinds burst in the pair's way."""

    FIREWORKS = Gift.MOTH, Gift.SPARKLER, Burst(size=2.3, sparks=9)
    WHIRLPOOL = Gift.LANTERN, Gift.WHIRLIGIG, Burst(full=140, pull=140)
    SEARCHLIGHT = Gift.DRAGONFLY, Gift.COMET, Burst(beam=170, flight=5)

    def __init__(self, first: Gift, second: Gift, burst: Burst) -> None:
        self.gifts = first, second
        self.burst = burst


PAIRS = {gift: pair for pair in Pair for gift in pair.gifts}
PARTNERS = {gift: other for gift in PAIRS for other in PAIRS[gift].gifts if other is not gift}

FREE_GIFTS = (*KINDS, Gift.HATCH, Gift.FLARE)  # Released seeds draw on these, in this order.


class Bargain(NamedTuple):
    """What a gift that costs something does to every later pond."""

    fireflies: int = 0  # more
    target: int = 0  # more
    glow_size: float = 1  # times, as are the rest
    glow_time: float = 1
    shot_size: float = 1


BARGAINS = {
    Gift.SWARM: Bargain(fireflies=14, target=6),
    Gift.BLAZE: Bargain(glow_size=1.5, glow_time=0.5),
    Gift.EMBER: Bargain(glow_time=1.6, shot_size=0.5),
}

FLARE_RADIUS = 24  # added to the shot's
HATCHED = 2  # more fireflies of each kind but the queen


def pairs_in(gifts: Sequence[Gift]) -> list[Pair]:
    return [pair for pair in Pair if all(gift in gifts for gift in pair.gifts)]


def special_fireflies(gifts: Sequence[Gift]) -> list[Gift]:
    """The kind of each firefly that these gifts change."""
    hatched = HATCHED * gifts.count(Gift.HATCH)
    return [
        gift
        for gift, kind in KINDS.items()
        if gift in gifts
        for _firefly in range(kind.fireflies * gifts.count(gift) + hatched * (gift in PAIRS))
    ]


def burst_of(kind: Gift, gifts: Sequence[Gift]) -> Burst:
    if kind is Gift.QUEEN:
        others = (burst_of(gift, gifts) for gift in gifts if gift in PAIRS)
        return reduce(or_, others, KINDS[kind].burst)
    return PAIRS[kind].burst if PARTNERS[kind] in gifts else KINDS[kind].burst
