"""What the player has chosen to play, and dealing it. Each deck of photos has its own choices."""

from dataclasses import replace

from teabreak.browser import page
from teabreak.core.dice import Dice
from teabreak.core.fields import Json, as_int, as_list, as_text, invalid
from teabreak.games.pairs.rules.deal import CLASSIC, SIZES, Deal, Size
from teabreak.games.pairs.rules.dealing import draw
from teabreak.games.pairs.rules.decks import ANIMALS
from teabreak.games.pairs.rules.round import Round
from teabreak.games.pairs.rules.settings import Opponent, Rules
from teabreak.games.pairs.view.faces import DeckOnOffer, Decks
from teabreak.media.photos.deck import PlayStyle
from teabreak.media.photos.view import play_styles
from teabreak.shell import preferences
from teabreak.shell.preferences import Preference

DECK = preferences.text("pairs/deck")
OPPONENT = preferences.member("pairs/opponent", Opponent.NOBODY)
ENLARGES = preferences.flag("pairs/enlarge", default=True)
_GENTLE = preferences.flag("pairs/gentle")  # Release 1 had this in place of a play style.
_SECOND_BEGINS = preferences.flag("pairs/second-begins")
_KNOWN_SITE_DECK = preferences.text("pairs/site-deck")


class Choices:
    """Those for the chosen deck. Each is stored as soon as it is set."""

    def __init__(self, decks: Decks) -> None:
        self.deck = deck = decks.find(DECK.get()) or decks.default
        self.adds_animals = preferences.flag(f"pairs/animals/{deck.id}")
        self.wanted_size = _size_preference("pairs/cards", CLASSIC)
        self.style = preferences.member(
            "pairs/way", PlayStyle.GENTLE if _GENTLE.get() else PlayStyle.TIMED
        )
        if photos := deck.photos:
            usual = CLASSIC if photos.way else self.wanted_size.get()
            self.wanted_size = _size_preference(f"pairs/cards/{deck.id}", usual)
            self.style = preferences.member(
                play_styles.chosen_for(photos).name, photos.way or self.style.get()
            )

    @property
    def sizes(self) -> list[Size]:
        """Those that the deck fills, or all if animals may join it."""
        pictures = len(self.deck.pictures)
        return [size for size in SIZES if size.pairs <= pictures or self.adds_animals.get()]

    @property
    def size(self) -> Size:
        return [size for size in self.sizes if size.pairs <= self.wanted_size.get().pairs][-1]

    @property
    def rules(self) -> Rules:
        gentle = self.style.get() is not PlayStyle.TIMED
        return Rules.for_size(self.size, gentle=gentle, opponent=OPPONENT.get())

    def deal(self, dice: Dice, *, upright: bool) -> Round:
        """The grid is turned to suit the screen now, and never again: places are the game."""
        rules = self.rules
        if rules.opponent is Opponent.FRIEND:
            rules = replace(rules, first=int(_SECOND_BEGINS.get()))
            _SECOND_BEGINS.set(not rules.first)
        deal = deal_from(self.deck, self.size.turned(upright=upright), dice)
        is_stored = self.deck.photos is not None and not self.deck.is_from_site
        return Round(deal, rules, is_deck_stored=is_stored)


def deal_from(deck: DeckOnOffer, size: Size, dice: Dice) -> Deal:
    dealt = Preference[tuple[str, ...]](f"pairs/dealt/{deck.id}", (), _as_pictures)
    spares = [picture.id for picture in ANIMALS.pictures]
    drawn = draw(deck.pictures, size.pairs, dealt.get(), spares, dice)
    dealt.set(drawn.dealt)
    return Deal.shuffled(drawn.pictures, size, seed=dice.below(2**32), deck=deck.id)


def adopt_new_site_deck(decks: Decks) -> bool:
    """Choose the site's photos the first time that they are seen, and say whether that is now."""
    deck = decks.default
    if not deck.is_from_site or deck.id == _KNOWN_SITE_DECK.get():
        return False
    _KNOWN_SITE_DECK.set(deck.id)
    DECK.set(deck.id)
    return True


def put_child_deck_away(decks: Decks) -> None:
    """Photos that are meant for a small child are not what the Pairs tile deals for a score.

    Those that are new to the site are shown once, by their greeting.
    """
    site_deck = decks.default.photos
    if site_deck and site_deck.way is PlayStyle.CHILD and adopt_new_site_deck(decks):
        page.go_to(f"#/pairs/greeting?deck={site_deck.id}")
    choices = Choices(decks)
    if choices.deck.photos and choices.style.get() is PlayStyle.CHILD:
        DECK.set(ANIMALS.id)


def _size_preference(name: str, default: Size) -> Preference[Size]:
    return Preference(name, default, _as_size, lambda size: size.cards)


def _as_size(value: Json) -> Size:
    sizes = {size.cards: size for size in SIZES}
    if (size := sizes.get(as_int(value, "cards"))) is None:
        raise invalid("cards")
    return size


def _as_pictures(value: Json) -> tuple[str, ...]:
    return tuple(as_text(picture, "dealt") for picture in as_list(value, "dealt"))
