"""A Night on the pond: each shot in turn, and the cards between them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.night.gifts import Gift
from teabreak.games.chain.rules.night.night import MOON_TITLES, Night
from teabreak.games.chain.view.night import words
from teabreak.games.chain.view.night.cards import Choice, held_row, show_guide
from teabreak.games.chain.view.night.frame import NightFrame
from teabreak.games.chain.view.night.scenery import Scenery
from teabreak.games.chain.view.pond_view import PondView
from teabreak.games.chain.view.ui import ChainUI
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import Moment

CARDS_AFTER = 0.7  # of the settling, so that the chain's pattern is seen first


class NightView(PondView[Night, Attempt]):
    def __init__(self, ui: ChainUI, scope: Scope, game: Night) -> None:
        super().__init__(ui, scope, game)
        guide = partial(show_guide, self.screen, game.terms.gifts, game.gifts)
        self.screen.hud.button(scope, "gifts", _("Gifts"), "gift", guide, "g")
        self._scenery = Scenery(scope, self.screen.root, ui.pond.element)
        self._choosing = scope.child()
        self._choice: Choice | None = None
        self._has_ended = False  # and the end has been told
        self._begin_pond()

    def draw(self, moment: Moment) -> None:
        night = self.game
        if night.attempt is not self.attempt:
            self._begin_pond()
        if self._choice:
            self._choice.draw(moment.seconds)
            if self.is_still:
                return  # The pond lies behind the cards.
        super().draw(moment)
        if self.attempt.is_over and not (self._has_ended or night.is_over):
            self._has_ended = True
            if not self.attempt.is_won:
                sound.play("miss")
                self._scenery.say(_("Missed"), words.shortfall(night))
        if self.settled >= CARDS_AFTER and not self._choice and night.offers:
            self._offer(moment)
        if night.is_dawn and self.is_watched:
            self._scenery.show_hour(night, night.ponds + 1)

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        night = self.game
        if night.is_dawn:
            self._scenery.show_hour(night, night.ponds + 1)
        self.celebrate(is_fresh=is_fresh, is_won=night.is_won, is_last=True)
        show_result()

    def offers(self) -> list[Offer]:
        return [Offer("new-night", _("New Night"), "moon-star", self._new_night)]

    def describe(self, ending: Ending) -> Ending:
        night, purpose = self.game, self.screen.purpose
        title, message = words.verdict(night)
        ending = replace(
            ending,
            title=title,
            message="" if purpose.challenge else message,  # The friend's score needs the room.
            figures=words.figures(night),
            extra=held_row(night.gifts),
            again=self.screen.restart,
            again_label=_("Try again"),
        )
        if purpose.day and purpose.is_counted:  # Its main button leads on through the day.
            retry = Offer("retry", _("Try again"), "rotate-ccw", self.screen.restart)
            return replace(ending, offers=[retry])
        if not purpose.is_free_play:
            return ending
        if night.is_won and night.moon < len(MOON_TITLES):
            return replace(
                ending,
                verdict=words.moon_line(night.moon + 1),
                again=partial(self.ui.go_to_moon, night.moon + 1),
                again_label=_("Next moon"),
            )
        return replace(ending, again=self._new_night, again_label=_("Another Night"))

    def frame(self, time: float, *, is_turned: bool, is_calm: bool) -> NightFrame:
        frame = NightFrame(time, is_turned=is_turned, is_calm=is_calm)
        frame.scene(self.attempt)
        return frame

    def on_shot(self) -> None:
        self._scenery.clear_caption()

    def _new_night(self) -> None:
        moon = self.ui.history.moon if self.game.is_daily else self.game.moon
        self.screen.start(self.ui.deal_night(moon))

    def _begin_pond(self) -> None:
        night, attempt = self.game, self.game.attempt
        had_focus = self._choice and self._choice.element.has_focus
        self._choosing.close()
        self._choice, self._has_ended = None, attempt.is_over
        self.begin(attempt, attempt.pond.target, attempt.shot_radius)
        self._scenery.show_pond(night)
        if not attempt.shot:
            self._scenery.say(*words.briefing(night))
        if had_focus:
            self.screen.focus_play()

    def _offer(self, moment: Moment) -> None:
        screen, night = self.screen, self.game
        self._choosing = self.scope.child()
        choice = self._choice = Choice(self._choosing, self.ui.painter, night, self._pick)
        screen.stage.append(choice.element)
        self._scenery.show_hour(night, night.pond.number + 1)
        screen.root.toggle_class("choosing", True)
        self._choosing.on_close(lambda: screen.root.toggle_class("choosing", False))
        if self.is_watched:
            choice.element.set(inert=True)
            if moment.coming and moment.coming.move:
                choice.cards[moment.coming.move].element.toggle_class("picked", True)
        else:
            for key, gift in enumerate(night.offers, 1):
                screen.on_key(str(key), partial(self._pick, gift), self._choosing)
            choice.element.focus()  # not a card, since the key that fast-forwards may be held

    def _pick(self, gift: Gift) -> None:
        if self.screen.play(gift):
            sound.play("match")
