"""A round on the stage. The song's clock says how much time passes, and the scene shows it."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.leaves.field import TICKS_PER_SECOND, Point
from teabreak.games.leaves.game import LeavesGame
from teabreak.games.leaves.view.art import HALO, HEART, RING
from teabreak.games.leaves.view.camera import FLIGHT_SECONDS
from teabreak.games.leaves.view.scene import Scene
from teabreak.games.leaves.view.song_clock import SongClock
from teabreak.games.leaves.view.song_loader import Track
from teabreak.games.leaves.view.steering import Controls, Steering
from teabreak.shell import sound
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.old.view import RoundView

_CATCHES_TO_LEARN = 3
_PROGRESS_STEPS = 500
_SWELL_SECONDS = 0.25  # for the heart to settle after a catch
_FADE_SECONDS = 1.5
_SETTLING_SECONDS = 5  # after the end, for the last leaves to fly home and grow


class Stage(NamedTuple):
    """What the screen lends to the view of one round."""

    screen: RoundScreen[LeavesGame]
    scope: Scope
    scene: Scene
    track: Track


class LeavesView(RoundView):
    """What the two modes share. Each plants its tree in the scene before it calls this."""

    def __init__(self, stage: Stage, game: LeavesGame, heart: Point, controls: Controls) -> None:
        screen, scope, scene, _track = self.stage = stage
        self._game = game
        self._input = scope.child()  # until the round ends
        sound.lead(self._input)
        self.steering = None
        if screen.live and not game.is_over:
            self.steering = Steering(screen, self._input, scene.camera, heart, controls)
        self.clock = SongClock(game.round.seconds - self.lead_in_seconds)
        self.song_seconds = game.round.seconds - self.lead_in_seconds
        self._swell = self._seconds_since_end = 0.0
        self._progress = el("progress.leaves-progress", max=_PROGRESS_STEPS, aria_label=_("Song"))
        self._steps: int | None = None
        scene.redraw = lambda: scene.draw(0, self._paint(0))
        screen.root.append(self._progress)
        scope.on_close(self._progress.remove)
        scope.on_close(lambda: self.clock.silence())

    @abstractmethod
    def paint(self, seconds: float, heart: Point | None) -> list[float]:
        """Show what has happened, and give the painter's rows. ``heart`` is the player's."""

    @property
    def lead_in_seconds(self) -> float:
        """How long the clock runs before the round does."""
        if self._game.round.tick:
            return 0
        return max(FLIGHT_SECONDS, self.stage.scene.crown.seconds_to_grow)

    @property
    def tick(self) -> float:
        """The round's time, which runs on after its end."""
        after_end = self._seconds_since_end * TICKS_PER_SECOND
        return self._game.round.tick + (after_end or self.stage.screen.fraction)

    def elapsed(self, seconds: float) -> float:
        """Whatever brings the round level with the song, so that the two cannot drift apart."""
        if self._game.is_over:
            return seconds
        if self.steering:  # now, so that this frame's ticks have this frame's moves
            self.steering.steer(seconds)
        if not self.stage.track.is_loading:
            self.song_seconds = self.clock.advance(seconds, self.stage.track.clip)
        return max(0, self.song_seconds - self.tick / TICKS_PER_SECOND)

    def draw(self, seconds: float) -> None:
        played, scene = self._game.round, self.stage.scene
        if played.is_over:
            self._seconds_since_end += seconds
            self.clock.silence(_FADE_SECONDS)
            scene.is_still = self.is_still or not seconds
        self._swell = max(0, self._swell - seconds / _SWELL_SECONDS)
        scene.draw(seconds, self._paint(seconds))
        # While the song is awaited, the line has no value.
        steps = _PROGRESS_STEPS * played.tick // played.deal.song_ticks
        if (shown := None if self.stage.track.is_loading else steps) != self._steps:
            self._steps = shown
            self._progress.set(value=shown)

    def set_paused(self, is_paused: bool) -> None:
        self.stage.scene.is_still = is_paused
        if is_paused:
            self.clock.pause()
            self.stage.scene.crown.finish_growing()
        elif self.steering:
            self.steering.forget_path()

    @property
    def is_still(self) -> bool:
        return self._seconds_since_end > _SETTLING_SECONDS

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        self._input.close()
        if is_fresh:
            sound.play("win" if self._game.round.is_won else "lose")
            if self._game.round.is_won:
                self.stage.scene.celebrate()
        show_result()

    def heart_rows(self, place: Point, size: float, opacity: float = 1) -> tuple[float, ...]:
        size *= 1 + 0.25 * self._swell * self.stage.scene.is_lively
        self.stage.scene.glows += (HALO, *place, 2 * size, 2 * size, 0, opacity / 2)
        return (HEART, *place, size, size, 0, opacity)

    def note_catch(self) -> None:
        self._swell = 1
        if self.steering and self._game.round.caught >= _CATCHES_TO_LEARN:
            self.stage.screen.retire_tip()

    def cheer(self, place: Point) -> None:
        sound.play("combo")
        if self.stage.scene.is_lively:
            self.stage.scene.particles.swell(RING, place, 260, 0.7)
            self.stage.scene.particles.sparkle(place, 14, 140)

    def _paint(self, seconds: float) -> list[float]:
        return self.paint(seconds, self.steering.heart if self.steering else None)
