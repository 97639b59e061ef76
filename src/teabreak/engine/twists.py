"""What is particular about each day's rounds. The menu names it, and each game deals by it.

A day never changes once it has been released, so these lists are fixed. They do not grow with the
songs, decks or gifts. Their lengths share no factor, so no day's set comes back within a year.
"""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from teabreak.core.translation import N_


class Twist(NamedTuple):
    name: str  # for its game to deal by
    title: str


TWISTS: Mapping[str, tuple[Twist, ...]] = {
    "same": (  # from Monday to Sunday
        Twist("three", N_("A board of three colours")),
        Twist("lopsided", N_("A board where one colour rules")),
        Twist("four", N_("A board of four colours")),
        Twist("standard", N_("A bonus for clearing the board")),
        Twist("rare", N_("A board with a rare colour")),
        Twist("five", N_("A board of five colours")),
        Twist("hard", N_("The week’s hardest board")),
    ),
    "chain": (
        Twist("comet", N_("A Night that starts with a comet")),
        Twist("moth", N_("A Night that starts with a moth")),
        Twist("sparkler", N_("A Night that starts with a sparkler")),
        Twist("hatch", N_("A Night that starts with a hatch")),
        Twist("lantern", N_("A Night that starts with a lantern")),
        Twist("dragonfly", N_("A Night that starts with a dragonfly")),
        Twist("flare", N_("A Night that starts with a flare")),
        Twist("whirligig", N_("A Night that starts with a whirligig")),
        Twist("queen", N_("A Night that starts with a queen")),
    ),
    "pairs": (
        Twist("animals", N_("Pairs of animals")),
        Twist("treats", N_("Pairs of treats")),
        Twist("toys", N_("Pairs from the toy box")),
        Twist("outdoors", N_("Pairs from outdoors")),
        Twist("mixed", N_("Pairs from every deck")),
    ),
    "leaves": (
        Twist("ode-to-joy", N_("Ode to Joy")),
        Twist("canon", N_("Canon in D")),
        Twist("mountain-king", N_("In the Hall of the Mountain King")),
        Twist("jasmine", N_("Jasmine Flower")),
        Twist("turkish-march", N_("Turkish March")),
        Twist("gymnopedie", N_("Gymnopédie No. 1")),
        Twist("maple-leaf", N_("Maple Leaf Rag")),
        Twist("prelude", N_("Prelude in C")),
    ),
}

_NAMED = (("same", "chain"), ("pairs", "leaves"), ("same", "leaves"), ("chain", "leaves"))


def twist_of(game: str, day: date) -> Twist:
    twists = TWISTS[game]
    return twists[(day.toordinal() - 1) % len(twists)]  # Day 1 was a Monday.


def named_twists(day: date) -> dict[str, Twist]:
    """The two that the day is known by, by game."""
    return {game: twist_of(game, day) for game in _NAMED[day.toordinal() % len(_NAMED)]}
