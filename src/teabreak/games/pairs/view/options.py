"""Pairs' part of the More sheet: the deck, way, size and players of the next round."""

from collections.abc import Callable
from typing import TypeVar

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _, ngettext
from teabreak.games.pairs.listing import LISTING
from teabreak.games.pairs.rules.deal import SIZES, Size
from teabreak.games.pairs.rules.results import Bests, bests_in, category
from teabreak.games.pairs.rules.round import Round
from teabreak.games.pairs.rules.settings import SECOND_MS, STRENGTHS, Opponent
from teabreak.games.pairs.view.choices import DECK, ENLARGES, OPPONENT, Choices
from teabreak.games.pairs.view.faces import DeckOnOffer, Decks
from teabreak.games.pairs.view.gallery import Gallery, photos_link
from teabreak.media.photos.deck import PlayStyle
from teabreak.media.photos.view import play_styles
from teabreak.shell.catalogue import IS_GIFT
from teabreak.shell.play.screen import PlayScreen
from teabreak.shell.preferences import Preference
from teabreak.shell.widgets.controls import button, choice, clock_text, stars, toggle
from teabreak.shell.widgets.sheet import Sheet

T = TypeVar("T")

COVER_PICTURES = 3


class Options:
    """Each choice is remembered at once, and holds from the next deal."""

    def __init__(self, screen: PlayScreen[Round], sheet: Sheet, decks: Decks) -> None:
        self._screen = screen
        self._sheet = sheet
        self._scope = scope = sheet.scope
        self._decks = decks
        self._results = screen.results
        self._choices = Choices(decks)
        self._strength = OPPONENT.get() if OPPONENT.get().is_computer else Opponent.SHARP
        self._for_deck, self._for_table = el("div"), el("div")
        self.element = el(
            "div.options", el("div", self._deck_choice(), self._for_deck), self._for_table
        )
        deal = button(scope, _("Deal"), self._deal, action="deal", icon="play", look="primary")
        sheet.set_buttons(deal)
        self._lay_out()

    def _deck_choice(self) -> Element:
        def choose(deck_id: str) -> None:
            DECK.set(deck_id)
            self._choices = Choices(self._decks)
            self._lay_out()

        decks = {deck.id: self._cover(deck) for deck in self._decks.playable}
        return choice(self._scope, _("Pictures"), decks, self._choices.deck.id, choose)

    def _cover(self, deck: DeckOnOffer) -> Element:
        async def fill() -> None:
            for picture in deck.pictures[:COVER_PICTURES]:
                if face := await self._decks.face(deck.id, picture):
                    cover.append(face.draw(has_caption=False))

        cover = el("span.cover")
        self._scope.spawn(fill())
        return el("span.deck.own" if deck.photos else "span.deck", cover, el("span", deck.name))

    def _lay_out(self) -> None:
        """Make the controls that belong to the chosen deck."""
        scope, choices, deck = self._scope, self._choices, self._choices.deck

        def show_gallery() -> None:
            Gallery(self._screen, self._decks, deck)

        gallery = button(scope, _("Gallery"), show_gallery, action="gallery", icon="images")
        self._for_deck.fill(
            el("div.row", gallery, photos_link(deck)),
            play_styles.style_choice(scope, choices.way.get(), self._setter(choices.way)),
        )
        self._size_stars = {size: el("small") for size in SIZES}
        sizes = {size: el("span.size", str(size), self._size_stars[size]) for size in SIZES}
        self._sizes = choice(
            scope, _("Size"), sizes, choices.size, self._setter(choices.wanted_size)
        )
        self._notes = el("p.note", role="status")
        self._strengths = self._strength_choice()
        is_small = len(deck.pictures) < SIZES[-1].pairs
        self._for_table.fill(
            self._sizes,
            self._switch(_("Add animals for larger sizes"), choices.adds_animals)
            if is_small and not IS_GIFT
            else None,
            self._notes,
            self._player_choice(),
            self._strengths,
            self._switch(_("A match fills the screen"), ENLARGES) if deck.photos else None,
        )
        self._show()

    def _setter(self, preference: Preference[T]) -> Callable[[T], None]:
        def change(value: T) -> None:
            preference.set(value)
            self._show()

        return change

    def _switch(self, label: str, preference: Preference[bool]) -> Element:
        return toggle(self._scope, label, preference.get(), self._setter(preference))

    def _player_choice(self) -> Element:
        def choose(opponent: Opponent) -> None:
            self._setter(OPPONENT)(self._strength if opponent.is_computer else opponent)

        opponents = Opponent.NOBODY, Opponent.FRIEND, self._strength
        players = {each: _(LISTING.modes[each.mode].title) for each in opponents}
        return choice(self._scope, _("Players"), players, OPPONENT.get(), choose)

    def _strength_choice(self) -> Element:
        def choose(strength: Opponent) -> None:
            self._strength = strength
            self._setter(OPPONENT)(strength)

        names = {strength: _(name) for strength, name in STRENGTHS.items()}
        return choice(self._scope, _("The computer’s memory"), names, self._strength, choose)

    def _show(self) -> None:
        choices = self._choices
        self._for_table.show(choices.way.get() is not PlayStyle.CHILD)
        self._strengths.show(OPPONENT.get().is_computer)
        sizes, chosen = choices.sizes, choices.size
        for size, radio in zip(SIZES, self._sizes.find_all("input"), strict=True):
            radio.set(disabled=size not in sizes)
            radio.checked = size == chosen
            bests = self._bests(size)
            self._size_stars[size].fill(stars(bests.stars) if bests else None)
        notes = (_timing(choices), _topping_up(choices), _best_figures(self._bests(chosen)))
        self._notes.fill(*(el("span", note, " ") for note in notes if note))

    def _bests(self, size: Size) -> Bests | None:
        return bests_in(self._results, category(size, self._choices.rules))

    def _deal(self) -> None:
        self._sheet.close()
        if self._choices.way.get() is PlayStyle.CHILD:
            page.go_to(play_styles.address_for(self._choices.deck.id, PlayStyle.CHILD))
        else:
            self._screen.new_round()


def _timing(choices: Choices) -> str:
    rules = choices.rules
    if rules.players > 1:
        return _("Take turns. Finding a pair earns another go.")
    seconds = rules.preview_ms // SECOND_MS
    if rules.clock_ms is None:
        return _("{seconds} seconds to look, then all the time you like.").format(seconds=seconds)
    message = _("{seconds} seconds to look, then {time} to play.")
    return message.format(seconds=seconds, time=clock_text(rules.clock_ms / SECOND_MS))


def _topping_up(choices: Choices) -> str:
    pictures = len(choices.deck.pictures)
    lacking = choices.size.pairs - pictures
    if lacking <= 0:
        return ""
    message = ngettext(
        "These photos fill {size}, so {count} built-in picture joins them.",
        "These photos fill {size}, so {count} built-in pictures join them.",
        lacking,
    )
    filled = [size for size in SIZES if size.pairs <= pictures][-1]
    return message.format(size=filled, count=lacking)


def _best_figures(bests: Bests | None) -> str:
    if bests is None:
        return ""
    return _("Your bests: {moves} moves, {time}, {score} points.").format(
        moves=bests.moves, time=clock_text(bests.milliseconds / SECOND_MS), score=f"{bests.score:,}"
    )
