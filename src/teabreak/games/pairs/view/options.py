"""The sheet that chooses the next round, and the options that few players need."""

from teabreak.browser import page
from teabreak.browser.dom import Child, Element, el
from teabreak.core.translation import _, ngettext
from teabreak.games.pairs.listing import LISTING
from teabreak.games.pairs.rules.deal import SIZES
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
from teabreak.shell.widgets.controls import button, choice, clock_text, slider, stars, toggle
from teabreak.shell.widgets.sheet import Sheet

COVER_PICTURES = 3


class RoundChooser:
    """Each choice is remembered at once, and holds from the next deal."""

    def __init__(self, screen: PlayScreen[Round], sheet: Sheet, decks: Decks) -> None:
        self._screen = screen
        self._sheet = sheet
        self._scope = scope = sheet.scope
        self._decks = decks
        self._results = screen.results
        self._choices = Choices(decks)
        self._strength = OPPONENT.get() if OPPONENT.get().is_computer else Opponent.SHARP
        self._has_answered = False
        self._players, self._table = el("div"), el("div")
        covers = {deck.id: self._cover(deck) for deck in decks.playable}
        pictures = choice(scope, _("Pictures"), covers, self._choices.deck.id, self._choose_deck)
        self.element = el("div.options", self._players, el("div", pictures, self._table))
        self._deal_button = button(
            scope, _("Deal"), self._deal, action="deal", icon="play", look="primary"
        )
        self._lay_out()

    def _cover(self, deck: DeckOnOffer) -> Element:
        async def fill() -> None:
            for picture in deck.pictures[:COVER_PICTURES]:
                if face := await self._decks.face(deck.id, picture):
                    cover.append(face.draw(has_caption=False))

        cover = el("span.cover")
        self._scope.spawn(fill())
        return el("span.deck.own" if deck.photos else "span.deck", cover, el("span", deck.name))

    def _lay_out(self) -> None:
        """Make the controls that follow the chosen deck."""
        scope, choices = self._scope, self._choices
        style = choices.style.get()
        modes = {name: _(mode.title) for name, mode in LISTING.modes.items()}
        mode = "child" if style is PlayStyle.CHILD else OPPONENT.get().mode
        strengths = {strength: _(name) for strength, name in STRENGTHS.items()}
        self._is_gentle = style is not PlayStyle.TIMED
        self._strengths = choice(
            scope, _("The computer’s memory"), strengths, self._strength, self._choose_strength
        )
        self._pace = toggle(scope, _("Take your time"), self._is_gentle, self._choose_pace)
        who = choice(scope, _("Who is playing?"), modes, mode, self._choose_mode)
        who.toggle_class("who", True)
        self._players.fill(who, self._strengths, self._pace)

        steps, step = range(len(choices.sizes)), SIZES.index(choices.size)
        self._size = slider(
            scope, _("Size"), step, steps, self._choose_size, lambda step: str(SIZES[step])
        )
        self._notes = el("p.note", role="status")
        self._table.fill(self._size, self._notes)
        self._sheet.set_buttons(photos_link(choices.deck), self._deal_button)
        self._show()

    def _choose_mode(self, mode: str) -> None:
        if mode != "child":
            opponents = Opponent.NOBODY, Opponent.FRIEND, self._strength
            OPPONENT.set(next(each for each in opponents if each.mode == mode))
        pace = PlayStyle.GENTLE if self._is_gentle else PlayStyle.TIMED
        self._choices.style.set(PlayStyle.CHILD if mode == "child" else pace)
        self._has_answered = True
        self._show()

    def _choose_strength(self, strength: Opponent) -> None:
        self._strength = strength
        self._choose_mode(strength.mode)

    def _choose_pace(self, is_gentle: bool) -> None:
        self._is_gentle = is_gentle
        self._choose_mode(OPPONENT.get().mode)

    def _choose_deck(self, deck_id: str) -> None:
        """A deck remembers who plays it, but an answer that was just given stands."""
        style = self._choices.style.get()
        DECK.set(deck_id)
        self._choices = Choices(self._decks)
        if self._has_answered:
            self._choices.style.set(style)
        self._lay_out()

    def _choose_size(self, step: int) -> None:
        self._choices.wanted_size.set(SIZES[step])
        self._show()

    def _show(self) -> None:
        choices = self._choices
        is_child = choices.style.get() is PlayStyle.CHILD
        self._strengths.show(OPPONENT.get().is_computer and not is_child)
        self._pace.show(not is_child)
        self._size.show(len(choices.sizes) > 1 and not is_child)
        if is_child:
            self._notes.fill(_(play_styles.NOTES[PlayStyle.CHILD]))
            return
        bests = bests_in(self._results, category(choices.size, choices.rules))
        figures = _best_figures(bests) if choices.rules.players == 1 else ""
        self._notes.fill(
            *(el("span", note, " ") for note in (_timing(choices), _topping_up(choices)) if note),
            el("span", stars(bests.stars), " ", figures) if bests else None,
        )

    def _deal(self) -> None:
        self._sheet.close()
        if self._choices.style.get() is PlayStyle.CHILD:
            page.go_to(play_styles.address_for(self._choices.deck.id, PlayStyle.CHILD))
        else:
            self._screen.new_round()


def rare_options(screen: PlayScreen[Round], sheet: Sheet, decks: Decks) -> list[Child]:
    scope, choices = sheet.scope, Choices(decks)
    deck, animals = choices.deck, choices.adds_animals

    def show_gallery() -> None:
        Gallery(screen, decks, deck)

    options: list[Child] = [
        button(scope, _("Gallery"), show_gallery, action="gallery", icon="images")
    ]
    if len(deck.pictures) < SIZES[-1].pairs and not IS_GIFT:
        options.append(toggle(scope, _("Add animals for larger sizes"), animals.get(), animals.set))
    if deck.photos:
        options.append(toggle(scope, _("A match fills the screen"), ENLARGES.get(), ENLARGES.set))
    return options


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
