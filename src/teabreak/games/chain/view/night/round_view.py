"""A Night on the pond: each shot in turn, and the cards between them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.chain.game import NightGame
from teabreak.games.chain.night.attempt import Attempt
from teabreak.games.chain.night.gifts import Gift
from teabreak.games.chain.view.night import words
from teabreak.games.chain.view.night.cards import Choice
from teabreak.games.chain.view.night.frame import NightFrame
from teabreak.games.chain.view.night.scenery import SUNRISE, Scenery
from teabreak.games.chain.view.round_view import PondView
from teabreak.shell import sound

if TYPE_CHECKING:
    from teabreak.games.chain.view.screen import ChainScreen

CARDS_AFTER = 0.7  # of the settling, so that the chain's pattern is seen first


class NightView(PondView[Attempt]):
    def __init__(self, screen: "ChainScreen", scope: Scope, game: NightGame) -> None:
        super().__init__(screen, scope, game)
        self._night = game.night
        self._scenery = Scenery(scope, screen.root, screen.pond.element)
        self._choosing = scope.child()
        self._choice: Choice | None = None
        self._has_ended = False  # and the end has been told
        self._begin_pond()

    def draw(self, seconds: float) -> None:
        night = self._night
        if night.attempt is not self.attempt:
            self._begin_pond()
        if self._choice:
            self._choice.draw(seconds)
            if self.is_still:
                return  # The pond lies behind the cards.
        super().draw(seconds)
        if self.attempt.is_over and not (self._has_ended or night.is_over):
            self._has_ended = True
            if not self.attempt.is_won:
                sound.play("miss")
                self._scenery.say(_("Missed"), words.shortfall(night))
        if self.settled >= CARDS_AFTER and not self._choice and night.offers:
            self._offer()
        if night.is_won and self.screen.replay:
            self._scenery.show_hour(SUNRISE)

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        if self._night.is_won:
            self._scenery.show_hour(SUNRISE)
        self.celebrate(is_fresh=is_fresh, is_last=True)
        show_result()

    def pick_card(self, place: int) -> None:
        if self._choice:
            self._pick(self._night.offers[place])

    def frame(self, time: float, *, is_turned: bool, is_calm: bool) -> NightFrame:
        frame = NightFrame(time, is_turned=is_turned, is_calm=is_calm)
        frame.scene(self.attempt)
        return frame

    def on_shot(self) -> None:
        self._scenery.clear_caption()

    def _begin_pond(self) -> None:
        night, attempt = self._night, self._night.attempt
        had_focus = self._choice and self._choice.element.has_focus
        self._choosing.close()
        self._choice, self._has_ended = None, attempt.is_over
        self.begin(attempt, (attempt.pond.target,), attempt.shot_radius)
        self._scenery.show_pond(night)
        if not attempt.shot:
            self._scenery.say(*words.briefing(night))
        if had_focus:
            self.screen.focus_play()

    def _offer(self) -> None:
        screen, night = self.screen, self._night
        self._choosing = self.scope.child()
        choice = self._choice = Choice(
            self._choosing, screen.painter, night.offers, night.gifts, self._pick
        )
        screen.stage.append(choice.element)
        self._scenery.show_hour(night.pond.number + 1)
        screen.root.toggle_class("choosing", True)
        self._choosing.on_close(lambda: screen.root.toggle_class("choosing", False))
        if screen.replay:
            choice.element.set(inert=True)
            if card := choice.cards.get(screen.replay.coming and screen.replay.coming.move):
                card.element.toggle_class("picked", True)
        else:
            choice.element.focus()  # not a card, since the key that fast-forwards may be held

    def _pick(self, gift: Gift) -> None:
        if self.screen.play(gift):
            sound.play("match")
