"""One round on the linen: the cards, the piles and the countdown, with their sounds and words."""

from collections.abc import Callable, Mapping
from math import inf

from teabreak.browser import page
from teabreak.browser.dom import el
from teabreak.browser.events import ARROWS, Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.pairs.cards import CardState, Flip, Sighting
from teabreak.games.pairs.game import HURRY_SECONDS, Pairs
from teabreak.games.pairs.round import SKIP, Phase
from teabreak.games.pairs.view import motion, words
from teabreak.games.pairs.view.cards_view import CardsView
from teabreak.games.pairs.view.choices import ENLARGES
from teabreak.games.pairs.view.faces import Face
from teabreak.games.pairs.view.panels import Countdown, PlayerPanel
from teabreak.games.pairs.view.slides import Slides
from teabreak.shell import sound
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.old.view import RoundView
from teabreak.shell.widgets import notices

WARNINGS_SECONDS = (30, HURRY_SECONDS)
SOUNDS = {Flip.MATCH: "match", Flip.MISS: "miss"}
# The last pair is seen, and the finger that turned it lifts, before the panel takes its place.
RESULT_DELAY_SECONDS = 0.7


def play_sounds(flip: Flip) -> None:
    sound.play("flip")
    if flip in SOUNDS:
        sound.play(SOUNDS[flip], delay=motion.TURNED_SECONDS)


class PairsView(RoundView):
    interval = 0.1  # All that moves smoothly is the browser's own animation.

    def __init__(
        self, screen: RoundScreen[Pairs], scope: Scope, game: Pairs, faces: Mapping[str, Face]
    ) -> None:
        self._screen = screen
        self._scope = scope
        self._game = game
        self._round = round = game.round
        self._faces = faces
        self._is_covered = False
        self._slides: Slides | None = None
        self._held_until = -inf  # No time passes in the round while a photo fills the screen.
        self._told = len(round.sightings)
        self._phase, self._seconds_left = round.phase, round.seconds_left
        self._cards = CardsView(scope, round.deal, faces, self._choose)
        self._countdown = Countdown(scope, lambda: screen.play(SKIP))
        self._countdown.skip.show(screen.replay is None)
        self._players = [PlayerPanel(name) for name in words.player_names(round.rules.opponent)]
        self.element = el(
            "div.layout",
            self._countdown.element,
            self._cards.grid.element,
            *(player.element for player in self._players),
            data_players=round.rules.players,
        )
        self.element.style({"--columns": round.deal.size.columns, "--rows": round.deal.size.rows})
        screen.stage.fill(self.element)
        scope.on_close(self.element.remove)
        scope.listen(screen.root, "keydown", self._take_key)
        for sighting in round.sightings:
            if sighting.flip is Flip.MATCH:
                self._collect(sighting, at_once=True)
        if not round.record.inputs:
            self._cards.deal(self.element.box())
            sound.play("start")
            notices.announce(words.opening(round))

    def draw(self, seconds: float) -> None:
        round = self._round
        if self._phase is Phase.PREVIEW and round.phase is Phase.PLAY:
            self._begin_play()
        self._cards.show(round, is_covered=self._is_covered)
        self._countdown.show(round.preview_left_ms, round.rules.preview_ms)
        for number, player in enumerate(self._players):
            player.show_turn(round.rules.players > 1 and number == round.turn)
        for sighting in round.sightings[self._told :]:
            self._tell(sighting)
        if round.seconds_left != self._seconds_left and round.seconds_left in WARNINGS_SECONDS:
            notices.announce(_("{seconds} seconds left.").format(seconds=round.seconds_left))
        self._told = len(round.sightings)
        self._phase, self._seconds_left = round.phase, round.seconds_left

    def elapsed(self, seconds: float) -> float:
        return max(0, min(seconds, page.now() - self._held_until))

    def set_paused(self, is_paused: bool) -> None:
        """A pause turns every card down, so that it is no time to study."""
        self._is_covered = is_paused and self._screen.replay is None

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        def finish() -> None:
            self.element.toggle_class("finished", True)
            show_result()

        def cheer() -> None:
            sound.play("lose" if self._game.status.outcome == "lost" else "win")

        def after_slides() -> None:
            """The result is shown afresh, to take the focus and to ignore one tap too many."""
            cheer()
            show_result()

        def reveal() -> None:
            self._cards.bring_back(finish)
            if self._slides and not self._slides.scope.is_closed:
                self._slides.scope.on_close(lambda: self._scope.after(0, after_slides))
            else:
                cheer()

        self._scope.after(RESULT_DELAY_SECONDS, reveal) if is_fresh else finish()

    def _choose(self, card: int, by_pointer: bool) -> None:
        if self._round.phase is not Phase.PREVIEW:
            self._screen.play(card)
        elif by_pointer:  # perhaps the second half of the double click that began the round
            motion.hop(self._countdown.skip)
        else:
            self._screen.play(SKIP)

    def _take_key(self, event: Event) -> None:
        """The keys work from the start, before the cards have been given the focus."""
        is_enter = event.key in ("Enter", " ") and event.is_on(self._screen.root)
        if (is_enter or event.shortcut in ARROWS) and self._screen.takes_key(event):
            event.prevent_default()
            self._cards.grid.focus()
            if is_enter and not event.is_repeat:
                self._screen.play(SKIP)

    def _begin_play(self) -> None:
        if self._countdown.element.has_focus:
            self._cards.grid.focus()
        sound.play("flip")
        notices.announce(_("The cards are face down. Find the pairs."))
        if self._screen.live:  # Any sooner, and it would cover cards that are being studied.
            self._screen.show_tip(_("Turn two cards with the same picture."))

    def _tell(self, sighting: Sighting) -> None:
        self._screen.retire_tip()
        play_sounds(sighting.flip)
        if sighting.flip is Flip.MATCH:
            self._reward(sighting)
            self._collect(sighting, at_once=False)
        card = self._cards.cards[sighting.card].label(CardState.UP)
        notices.announce(f"{card}. {words.outcome_of(sighting, self._round)}")

    def _reward(self, match: Sighting) -> None:
        """A photo fills the screen. After the last pair, so does each of the round's in turn."""
        round = self._round
        found = [each.picture for each in round.sightings if each.flip is Flip.MATCH]
        faces = [
            self._faces[each] for each in (reversed(found) if round.is_over else [match.picture])
        ]
        photos = [face for face in faces if face.photo]
        if photos and ENLARGES.get() and self._screen.live and not self._is_covered:
            origin = self._cards.cards[match.card].button.box()
            self._slides = slides = Slides(self._scope, self._screen.root, photos, origin=origin)
            self._held_until = inf
            slides.scope.on_close(self._release_clock)

    def _release_clock(self) -> None:
        self._held_until = page.now()

    def _collect(self, match: Sighting, *, at_once: bool) -> None:
        """Send a pair to its finder's pile, unless it is to be left showing."""
        player = self._players[match.player]
        top = player.add(self._faces[match.picture])
        stays = self._round.rules.gentle or self._round.is_over
        if not at_once:
            motion.land(top)
        for card in self._cards.twins(match.picture):
            if not stays:
                card.take_to(player, at_once=at_once)
            elif not at_once:
                motion.hop(card.mover, delay=motion.TURNED_SECONDS)
