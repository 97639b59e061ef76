"""The built-in decks. The build draws each picture, a Fluent Emoji, on its tint."""

from dataclasses import dataclass

from teabreak.core.translation import N_

SKY = "#b5dcf5"
TEAL = "#8fd6d0"
MINT = "#cbe8b0"
BUTTER = "#fcebaa"
PEACH = "#fdd0ae"
ROSE = "#fac6d3"
LILAC = "#d3c8f2"
NIGHT = "#33406e"


@dataclass(frozen=True)
class Picture:
    id: str  # the emoji's name; records hold it, so it never changes
    name: str
    tint: str


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    pictures: tuple[Picture, ...]


ANIMALS = Deck(
    "animals",
    N_("Animals"),
    (
        Picture("cat-face", N_("Cat"), SKY),
        Picture("dog-face", N_("Dog"), MINT),
        Picture("fox", N_("Fox"), TEAL),
        Picture("panda", N_("Panda"), ROSE),
        Picture("lion", N_("Lion"), LILAC),
        Picture("frog", N_("Frog"), BUTTER),
        Picture("pig-face", N_("Pig"), MINT),
        Picture("monkey-face", N_("Monkey"), BUTTER),
        Picture("rabbit-face", N_("Rabbit"), TEAL),
        Picture("cow", N_("Cow"), MINT),
        Picture("elephant", N_("Elephant"), BUTTER),
        Picture("giraffe", N_("Giraffe"), SKY),
        Picture("penguin", N_("Penguin"), SKY),
        Picture("owl", N_("Owl"), LILAC),
        Picture("flamingo", N_("Flamingo"), TEAL),
        Picture("parrot", N_("Parrot"), PEACH),
        Picture("turtle", N_("Turtle"), ROSE),
        Picture("spouting-whale", N_("Whale"), PEACH),
        Picture("octopus", N_("Octopus"), BUTTER),
        Picture("crab", N_("Crab"), SKY),
        Picture("butterfly", N_("Butterfly"), ROSE),
        Picture("honeybee", N_("Bee"), LILAC),
        Picture("lady-beetle", N_("Ladybird"), MINT),
        Picture("snail", N_("Snail"), TEAL),
    ),
)

TREATS = Deck(
    "treats",
    N_("Treats"),
    (
        Picture("red-apple", N_("Apple"), MINT),
        Picture("banana", N_("Banana"), SKY),
        Picture("grapes", N_("Grapes"), BUTTER),
        Picture("watermelon", N_("Watermelon"), TEAL),
        Picture("strawberry", N_("Strawberry"), BUTTER),
        Picture("cherries", N_("Cherries"), SKY),
        Picture("pineapple", N_("Pineapple"), LILAC),
        Picture("avocado", N_("Avocado"), ROSE),
        Picture("carrot", N_("Carrot"), MINT),
        Picture("broccoli", N_("Broccoli"), PEACH),
        Picture("croissant", N_("Croissant"), TEAL),
        Picture("cheese-wedge", N_("Cheese"), ROSE),
        Picture("pizza", N_("Pizza"), SKY),
        Picture("hamburger", N_("Hamburger"), SKY),
        Picture("cooking", N_("Fried egg"), BUTTER),
        Picture("sushi", N_("Sushi"), TEAL),
        Picture("steaming-bowl", N_("Noodles"), LILAC),
        Picture("soft-ice-cream", N_("Ice cream"), NIGHT),
        Picture("doughnut", N_("Doughnut"), MINT),
        Picture("birthday-cake", N_("Birthday cake"), LILAC),
        Picture("lollipop", N_("Lollipop"), SKY),
        Picture("popcorn", N_("Popcorn"), TEAL),
        Picture("bubble-tea", N_("Bubble tea"), ROSE),
        Picture("teapot", N_("Teapot"), PEACH),
    ),
)

TOYS = Deck(
    "toys",
    N_("Toy box"),
    (
        Picture("teddy-bear", N_("Teddy bear"), SKY),
        Picture("balloon", N_("Balloon"), TEAL),
        Picture("kite", N_("Kite"), BUTTER),
        Picture("soccer-ball", N_("Football"), MINT),
        Picture("puzzle-piece", N_("Jigsaw piece"), ROSE),
        Picture("game-die", N_("Die"), PEACH),
        Picture("robot", N_("Robot"), BUTTER),
        Picture("sauropod", N_("Dinosaur"), PEACH),
        Picture("unicorn", N_("Unicorn"), TEAL),
        Picture("crown", N_("Crown"), LILAC),
        Picture("wrapped-gift", N_("Present"), MINT),
        Picture("artist-palette", N_("Paints"), SKY),
        Picture("drum", N_("Drum"), TEAL),
        Picture("guitar", N_("Guitar"), BUTTER),
        Picture("trumpet", N_("Trumpet"), NIGHT),
        Picture("roller-skate", N_("Roller skate"), ROSE),
        Picture("bicycle", N_("Bicycle"), MINT),
        Picture("fire-engine", N_("Fire engine"), SKY),
        Picture("tractor", N_("Tractor"), BUTTER),
        Picture("locomotive", N_("Train"), PEACH),
        Picture("sailboat", N_("Sailing boat"), ROSE),
        Picture("helicopter", N_("Helicopter"), MINT),
        Picture("rocket", N_("Rocket"), LILAC),
        Picture("alarm-clock", N_("Alarm clock"), TEAL),
    ),
)

OUTDOORS = Deck(
    "outdoors",
    N_("Outdoors"),
    (
        Picture("sunflower", N_("Sunflower"), SKY),
        Picture("tulip", N_("Tulip"), BUTTER),
        Picture("cherry-blossom", N_("Cherry blossom"), TEAL),
        Picture("four-leaf-clover", N_("Clover"), ROSE),
        Picture("maple-leaf", N_("Maple leaf"), MINT),
        Picture("cactus", N_("Cactus"), PEACH),
        Picture("palm-tree", N_("Palm tree"), SKY),
        Picture("evergreen-tree", N_("Fir tree"), LILAC),
        Picture("mushroom", N_("Mushroom"), TEAL),
        Picture("hedgehog", N_("Hedgehog"), BUTTER),
        Picture("spiral-shell", N_("Shell"), TEAL),
        Picture("feather", N_("Feather"), MINT),
        Picture("nest-with-eggs", N_("Nest"), ROSE),
        Picture("rainbow", N_("Rainbow"), SKY),
        Picture("sun-with-face", N_("Sun"), TEAL),
        Picture("crescent-moon", N_("Moon"), NIGHT),
        Picture("ringed-planet", N_("Planet"), NIGHT),
        Picture("snowflake", N_("Snowflake"), NIGHT),
        Picture("snowman-without-snow", N_("Snowman"), SKY),
        Picture("umbrella-with-rain-drops", N_("Umbrella"), BUTTER),
        Picture("water-wave", N_("Wave"), PEACH),
        Picture("volcano", N_("Volcano"), LILAC),
        Picture("fire", N_("Fire"), NIGHT),
        Picture("tent", N_("Tent"), MINT),
    ),
)

DECKS = (ANIMALS, TREATS, TOYS, OUTDOORS)
MIXED = "mixed"  # the deck of a daily round that draws on them all
PICTURES = {picture.id: picture for deck in DECKS for picture in deck.pictures}
