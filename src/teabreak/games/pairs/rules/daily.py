"""The day's round. A day never changes, so nothing here follows the decks or the usual rules."""

from datetime import date

from teabreak.engine.twists import twist_of
from teabreak.games.pairs.rules.deal import Deal, Size
from teabreak.games.pairs.rules.decks import MIXED
from teabreak.games.pairs.rules.round import Round
from teabreak.games.pairs.rules.settings import SECOND_MS, Opponent, Rules

_COLUMNS = 4  # so that the cards are large on an upright phone
_LOOK_MS = 1500
# From Monday: rows, seconds to look, seconds to play, and the most moves for 3, 2 and 1 stars.
_WEEK = (
    (4, 12, 120, (10, 14, 24)),
    (4, 8, 90, (10, 14, 22)),
    (5, 10, 120, (13, 18, 27)),
    (5, 8, 110, (13, 18, 26)),
    (6, 10, 140, (16, 22, 32)),
    (6, 8, 130, (16, 22, 30)),
    (6, 6, 120, (17, 22, 29)),
)
_PICTURES = {
    "animals": """
        cat-face dog-face fox panda lion frog pig-face monkey-face rabbit-face cow elephant giraffe
        penguin owl flamingo parrot turtle spouting-whale octopus crab butterfly honeybee
        lady-beetle snail
    """,
    "treats": """
        red-apple banana grapes watermelon strawberry cherries pineapple avocado carrot broccoli
        croissant cheese-wedge pizza hamburger cooking sushi steaming-bowl soft-ice-cream doughnut
        birthday-cake lollipop popcorn bubble-tea teapot
    """,
    "toys": """
        teddy-bear balloon kite soccer-ball puzzle-piece game-die robot sauropod unicorn crown
        wrapped-gift artist-palette drum guitar trumpet roller-skate bicycle fire-engine tractor
        locomotive sailboat helicopter rocket alarm-clock
    """,
    "outdoors": """
        sunflower tulip cherry-blossom four-leaf-clover maple-leaf cactus palm-tree evergreen-tree
        mushroom hedgehog spiral-shell feather nest-with-eggs rainbow sun-with-face crescent-moon
        ringed-planet snowflake snowman-without-snow umbrella-with-rain-drops water-wave volcano
        fire tent
    """,
}


def daily_round(day: date) -> Round:
    """The same for everyone."""
    deck = twist_of("pairs", day).name
    pictures = " ".join(_PICTURES.values()) if deck == MIXED else _PICTURES[deck]
    rows, preview, clock, star_moves = _WEEK[day.weekday()]
    deal = Deal.shuffled(pictures.split(), Size(_COLUMNS, rows), seed=f"pairs {day}", deck=deck)
    rules = Rules(
        gentle=False,
        opponent=Opponent.NOBODY,
        preview_ms=preview * SECOND_MS,
        clock_ms=clock * SECOND_MS,
        look_ms=_LOOK_MS,
        star_moves=star_moves,
    )
    return Round(deal, rules)
