"""One round on the linen: the cards, the piles and the countdown, with their sounds and words."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from math import inf

from teabreak.browser import page
from teabreak.browser.events import ARROWS, Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.engine.twists import twist_of
from teabreak.games.pairs.rules.cards import Flip, Sighting
from teabreak.games.pairs.rules.round import GAME, HURRY_SECONDS, SKIP, Phase, Round, Tap
from teabreak.games.pairs.view import motion, words
from teabreak.games.pairs.view.card_grid import CardGrid
from teabreak.games.pairs.view.choices import ENLARGES, Choices
from teabreak.games.pairs.view.panels import Countdown, PlayerPanel
from teabreak.games.pairs.view.slides import Slides
from teabreak.games.pairs.view.ui import CardsUI
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import Moment, View
from teabreak.shell.widgets import notices

WARNINGS_SECONDS = (30, HURRY_SECONDS)
# The last pair is seen, and the finger that turned it lifts, before the panel takes its place.
RESULT_DELAY_SECONDS = 0.7


class TableView(View[Round]):
    interval = 0.1  # All that moves smoothly is the browser's own animation.

    def __init__(self, ui: CardsUI, scope: Scope, game: Round) -> None:
        super().__init__(ui, scope, game)
        self._decks, self._faces = ui.decks, ui.faces
        self._slides: Slides | None = None
        self._held_until = -inf  # No time passes in the round while a photo fills the screen.
        self._phase, self._seconds_left = game.phase, game.seconds_left
        self._cards = CardGrid(scope, game, ui.faces, self._choose)
        self._countdown = Countdown(scope, lambda: self.screen.play(SKIP))
        self._countdown.skip.show(not self.is_watched)
        self._players = [PlayerPanel(name) for name in words.player_names(game.rules.opponent)]
        layout, piles = self._cards.layout, (player.element for player in self._players)
        layout.fill(self._countdown.element, self._cards.grid.element, *piles)
        layout.set(data_players=game.rules.players)
        self.screen.stage.fill(layout)
        scope.listen(self.screen.root, "keydown", self._take_key)
        for sighting in game.sightings:
            if sighting.flip is Flip.MATCH:
                self._collect(sighting, at_once=True)
        self._is_new = not game.record.inputs
        if self._is_new:
            self._cards.deal()

    @property
    def introduction(self) -> str:
        """The look at a deal that counts against others begins only when the player is ready."""
        purpose = self.screen.purpose
        if purpose.is_free_play or not self._is_new:
            return ""
        day = purpose.day
        return _(twist_of(GAME, date.fromisoformat(day)).title) if day else _("Ready?")

    def draw(self, moment: Moment) -> None:
        game = self.game
        if self._is_new and not moment.is_paused:
            self._is_new = False
            notices.announce(words.opening(game))
        if self._phase is Phase.PREVIEW and game.phase is Phase.PLAY:
            self._begin_play()
        # A pause turns every card down, so that it is no time to study.
        news = self._cards.show(is_covered=moment.is_paused and not self.is_watched)
        self._countdown.show(game.preview_left_ms, game.rules.preview_ms)
        for number, player in enumerate(self._players):
            player.show_turn(game.rules.players > 1 and number == game.turn)
        for sighting in news:
            self.screen.tip.retire()
            if sighting.flip is Flip.MATCH:
                self._reward(sighting)
                self._collect(sighting, at_once=False)
        if game.seconds_left != self._seconds_left and game.seconds_left in WARNINGS_SECONDS:
            notices.announce(_("{seconds} seconds left.").format(seconds=game.seconds_left))
        self._phase, self._seconds_left = game.phase, game.seconds_left

    def inputs(self, seconds: float) -> Iterable[int]:
        card = self.game.computers_card
        return () if card is None else (card,)

    def elapsed(self, seconds: float) -> float:
        return max(0, min(seconds, page.now() - self._held_until))

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        def finish() -> None:
            self._cards.layout.toggle_class("finished", True)
            show_result()

        def cheer() -> None:
            sound.play("lose" if self.game.status.outcome == "lost" else "win")

        def after_slides() -> None:
            """The result is shown afresh, to take the focus and to ignore one tap too many."""
            cheer()
            show_result()

        def reveal() -> None:
            self._cards.bring_back(finish)
            if self._slides and not self._slides.scope.is_closed:
                self._slides.scope.on_close(lambda: self.scope.after(0, after_slides))
            else:
                cheer()

        self.scope.after(RESULT_DELAY_SECONDS, reveal) if is_fresh else finish()

    def describe(self, ending: Ending) -> Ending:
        screen, deal, choices = self.screen, self.game.deal, Choices(self._decks)
        larger = [size for size in choices.sizes if size.pairs > deal.size.pairs]

        def grow() -> None:
            choices.wanted_size.set(larger[0])
            screen.new_round()

        if not screen.purpose.is_free_play:
            return words.describe(self.game, replace(ending, again=screen.restart))
        offer = Offer("change", _("Change"), "sliders-horizontal", screen.show_kinds)
        if larger and ending.outcome == "won" and ending.stars and choices.deck.id == deal.deck:
            offer = Offer("larger", _("Try {size}").format(size=larger[0]), "grid-3x3", grow)
        return words.describe(self.game, replace(ending, offers=[offer]))

    def _choose(self, card: int, by_pointer: bool) -> None:
        if self.game.phase is not Phase.PREVIEW:
            self.screen.play(Tap(card))
        elif by_pointer:  # perhaps the second half of the double click that began the round
            motion.hop(self._countdown.skip)
        else:
            self.screen.play(SKIP)

    def _take_key(self, event: Event) -> None:
        """The keys work from the start, before the cards have been given the focus."""
        is_enter = event.key in ("Enter", " ") and event.is_on(self.screen.root)
        if (is_enter or event.shortcut in ARROWS) and self.screen.takes_key(event):
            event.prevent_default()
            self._cards.grid.focus()
            if is_enter and not event.is_repeat:
                self.screen.play(SKIP)

    def _begin_play(self) -> None:
        if self._countdown.element.has_focus:
            self._cards.grid.focus()
        sound.play("flip")
        notices.announce(_("The cards are face down. Find the pairs."))
        if not self.is_watched:  # Any sooner, and it would cover cards that are being studied.
            self.screen.tip.show(_("Tap two cards with the same picture."))

    def _reward(self, match: Sighting) -> None:
        """A photo fills the screen. After the last pair, so does each of the round's in turn."""
        game = self.game
        found = [each.picture for each in game.sightings if each.flip is Flip.MATCH]
        faces = [
            self._faces[each] for each in (reversed(found) if game.is_over else [match.picture])
        ]
        photos = [face for face in faces if face.photo]
        if photos and ENLARGES.get() and not self.is_watched:
            origin = self._cards.cards[match.card].button.box()
            self._slides = slides = Slides(self.scope, self.screen.root, photos, origin=origin)
            self._held_until = inf
            slides.scope.on_close(self._release_clock)

    def _release_clock(self) -> None:
        self._held_until = page.now()

    def _collect(self, match: Sighting, *, at_once: bool) -> None:
        """Send a pair to its finder's pile, unless it is to be left showing."""
        player = self._players[match.player]
        top = player.add(self._faces[match.picture])
        stays = self.game.rules.gentle or self.game.is_over
        if not at_once:
            motion.land(top)
        for card in self._cards.twins(match.picture):
            if not stays:
                card.take_to(player, at_once=at_once)
            elif not at_once:
                motion.hop(card.mover, delay=motion.TURNED_SECONDS)
