"""A gift's greeting: its title, its message, and one button that starts the game."""

from contextlib import suppress

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.engine.rounds import Rounds, SavedRound
from teabreak.games.pairs.rules.round import GAME, Round
from teabreak.games.pairs.rules.settings import Opponent
from teabreak.games.pairs.view.choices import DECK, OPPONENT, adopt_new_site_deck
from teabreak.games.pairs.view.faces import Decks
from teabreak.media.photos.deck import USUAL_GIFT_STYLE, PhotoDeck, PlayStyle
from teabreak.media.photos.view import play_styles
from teabreak.shell import store
from teabreak.shell.catalogue import IS_GIFT, MENU_ADDRESS
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, link

FANNED_PICTURES = 3
ROUNDS_SEARCHED = 10
LONG_MESSAGE = 160  # characters; beside more, the pictures are smaller


class GreetingScreen(Screen):
    async def open(self) -> None:
        decks = Decks(self.scope)
        await decks.refresh()
        adopt_new_site_deck(decks)
        offered = decks.find(self.route.query.get("deck", decks.default.id))
        self.root.toggle_class("pairs", True)
        if offered is None or (deck := offered.photos) is None:
            notices.problem(_("That deck is not here, or has fewer than two photos."))
            self.root.fill(link(_("Open your gift"), "#/pairs/open", look="primary"))
            return
        faces = [await decks.face(deck.id, each) for each in offered.pictures[:FANNED_PICTURES]]
        left = None if "preview" in self.route.query else await _unfinished_round(deck)
        start = button(
            self.scope,
            _("Continue") if left else _("Play"),
            lambda: self._start(deck, left),
            action="start",
            icon="play",
            look="primary",
        )
        page.set_title(deck.heading)
        words = el(
            "div.words",
            el("div.cover", *(face.draw(has_caption=False) for face in faces if face)),
            el("h1", deck.heading, dir="auto"),
            el("p.message", deck.message, dir="auto") if deck.message else None,
            tabindex=0,  # so that a keyboard can scroll a long message
        )
        self.root.toggle_class("long", len(deck.message) > LONG_MESSAGE)
        self.root.fill(el("div.backdrop"), self._way_out(deck), words, start)

    def _way_out(self, deck: PhotoDeck) -> Element:
        if "preview" in self.route.query:
            back = f"#/pairs/gift?deck={deck.id}"
            return link(
                _("Leave the preview"), back, action="back", icon="arrow-left", look="round"
            )
        if IS_GIFT:  # It has no menu.
            return link(
                _("Settings"), "#/settings", action="settings", icon="settings", look="round"
            )
        return link(_("Menu"), MENU_ADDRESS, action="menu", icon="house", look="round")

    def _start(self, deck: PhotoDeck, left: SavedRound | None) -> None:
        style = deck.way or USUAL_GIFT_STYLE
        play_styles.chosen_for(deck).set(style)
        if left:
            DECK.set(deck.id)  # for the round after it
        OPPONENT.set(Opponent.NOBODY)
        preview = "&preview" if "preview" in self.route.query else ""
        new_round = play_styles.address_for(deck.id, style) + preview
        page.go_to(f"#/pairs?round={left.branch}" if left else new_round)


async def _unfinished_round(deck: PhotoDeck) -> SavedRound | None:
    """The latest that was left halfway, if the gift still has its photos and its play style."""
    rounds, style = Rounds(store.STORE, GAME), deck.way or USUAL_GIFT_STYLE
    photos = {photo.id for photo in deck.photos}
    for saved in rounds.to_continue()[:ROUNDS_SEARCHED] if style is not PlayStyle.CHILD else ():
        with suppress(DataError):
            game = Round.replay(loaded[1].record) if (loaded := await rounds.load(saved)) else None
            if game and game.deal.deck == deck.id:
                is_same_style = game.rules.gentle == (style is PlayStyle.GENTLE)
                return saved if is_same_style and photos >= {*game.deal.pictures} else None
    return None


SCREEN = GreetingScreen
