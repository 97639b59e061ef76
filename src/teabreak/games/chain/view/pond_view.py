"""A round on the pond, frame by frame: its pace, picture and sound."""

from abc import abstractmethod
from typing import Any, Generic, TypeVar

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.dice import Dice
from teabreak.games.chain.pace import Pace
from teabreak.games.chain.rules.blast import Blast
from teabreak.games.chain.rules.field import COLOURS
from teabreak.games.chain.rules.night.attempt import Attempt
from teabreak.games.chain.rules.pond_game import PondGame
from teabreak.games.chain.rules.round import Round
from teabreak.games.chain.view.frame import Frame, with_figures_for
from teabreak.games.chain.view.sprites import TINTS
from teabreak.games.chain.view.ui import ChainUI
from teabreak.shell import sound
from teabreak.shell.play.view import Moment, View

G = TypeVar("G", bound=PondGame[Any])
A = TypeVar("A", bound=Round | Attempt)

FAST_FORWARD = 4  # times the speed
SETTLING_SECONDS = 1.2
SWARM_SIZE = 48

# Each burst plays the next note, up a pentatonic scale and down again.
RISING = (-12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14, 16)  # semitones from the chime's own C
TUNE = RISING + RISING[-2:0:-1]
MOST_NOTES_AT_ONCE = 3
ROLL_SECONDS = 0.05  # between notes that fall in one frame


class PondView(View[G], Generic[G, A]):
    """What a level and a Night share: one shot and its chain. A subclass calls ``begin``."""

    ui: ChainUI

    def __init__(self, ui: ChainUI, scope: Scope, game: G) -> None:
        super().__init__(ui, scope, game)
        self.screen.on_key("l", self.screen.show_kinds, scope)

    @abstractmethod
    def frame(self, time: float, *, is_turned: bool, is_calm: bool) -> Frame:
        """The fireflies and the glows."""

    def on_shot(self) -> None:
        """The shot has just been fired."""

    def begin(self, attempt: A, target: int, shot_radius: int) -> None:
        self.attempt: A = attempt
        self.settled = float(attempt.is_over)  # from 0 as the chain ends, to 1 when nothing moves
        self._pace = Pace(attempt)
        self._target = target
        self._shot_radius = shot_radius
        self._blasts = len(attempt.blasts)  # that have been heard
        self._scored: list[Blast] = []  # whose points are floating up
        self.ui.aim.let_go()

    @property
    def is_still(self) -> bool:
        return self.settled == 1

    def elapsed(self, seconds: float) -> float:
        if self.game.is_over:
            return seconds * (1 - self.settled)  # The fireflies that are left glide to a stop.
        is_hurried = self.ui.aim.is_held and not self._is_aiming
        return seconds * max(self._pace.speed(seconds), FAST_FORWARD * is_hurried)

    def draw(self, moment: Moment) -> None:
        pond, aim, attempt, seconds = self.ui.pond, self.ui.aim, self.attempt, moment.seconds
        if moment.is_paused:
            aim.let_go()
        aim.advance(seconds)
        if attempt.is_over:
            self.settled = min(1.0, self.settled + seconds / SETTLING_SECONDS)
        if len(attempt.blasts) > self._blasts:
            self._follow_new_blasts()

        time = attempt.tick - 1 + moment.fraction  # It trails the rules, so it never shows a guess.
        frame = self.frame(time, is_turned=pond.is_turned, is_calm=page.prefers_reduced_motion())
        frame.constellation(attempt.blasts, 1 if self.is_watched else self.settled)
        frame.points(self._scored)
        if self._is_aiming and aim.is_shown:
            frame.sight(aim.x, aim.y, self._shot_radius, has_guides=aim.is_dragged)
        pond.paint(frame)
        is_running = not (self._is_aiming or attempt.is_over)
        pond.show_states(lit=attempt.is_won, running=is_running, hurrying=aim.is_held)

    def celebrate(self, *, is_fresh: bool, is_won: bool, is_last: bool) -> None:
        if is_fresh:
            sound.play("win" if is_won else "lose")
            if is_won and is_last:
                self.screen.root.append(fireflies := swarm())
                self.scope.on_close(fireflies.remove)

    @property
    def _is_aiming(self) -> bool:
        return not (self.attempt.shot or self.is_watched)

    def _follow_new_blasts(self) -> None:
        attempt, before = self.attempt, max(self._blasts - 1, 0)
        if not self._blasts:
            sound.play("shot")
            self.on_shot()
        self._scored = with_figures_for(attempt.blasts[before + 1 :], self._scored)
        self._blasts = len(attempt.blasts)
        for place in range(min(attempt.burst - before, MOST_NOTES_AT_ONCE)):
            semitones = TUNE[(before + place) % len(TUNE)]
            sound.play("note", rate=2 ** (semitones / 12), delay=place * ROLL_SECONDS)
        if before < self._target <= attempt.burst:
            sound.play("target")


def swarm() -> Element:
    """The fireflies that rise all round the pond when a last level, or a Night, is won."""
    dice = Dice("swarm")
    lights = [el("i") for _firefly in range(SWARM_SIZE)]
    for light in lights:
        light.style(
            {
                "left": f"{dice.between(0, 100):.1f}%",
                "top": f"{dice.between(20, 100):.1f}%",
                "color": f"rgb({dice.choice(TINTS[:COLOURS])})",
                "--sway": f"{dice.between(-9, 9):.1f}vw",
                "animation-delay": f"{dice.between(0, 5):.1f}s",
            }
        )
    return el("div.swarm", *lights)
