"""A round on the stage. The song's clock says how much time passes, and the scene shows it."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.leaves.rules.field import TICKS_PER_SECOND, Point
from teabreak.games.leaves.rules.song_round import Move, SongRound
from teabreak.games.leaves.view import words
from teabreak.games.leaves.view.art import HALO, HEART, RING
from teabreak.games.leaves.view.camera import FLIGHT_SECONDS
from teabreak.games.leaves.view.song_clock import SongClock
from teabreak.games.leaves.view.steering import Controls, Steering
from teabreak.games.leaves.view.ui import LeavesUI
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import Moment, View

R = TypeVar("R", bound=SongRound)

_CATCHES_TO_LEARN = 3
_PROGRESS_STEPS = 500
_SWELL_SECONDS = 0.25  # for the heart to settle after a catch
_FADE_SECONDS = 1.5
_SETTLING_SECONDS = 5  # after the end, for the last leaves to fly home and grow


class LeavesView(View[R]):
    """What the two modes share. Each plants its tree in the scene, and then calls ``begin``."""

    ui: LeavesUI

    def __init__(self, ui: LeavesUI, scope: Scope, game: R) -> None:
        super().__init__(ui, scope, game)
        self.scene, self.track = ui.scene, ui.track
        self._is_first_shown = not ui.scene.is_planted
        self._moment = Moment()
        self._swell = self._seconds_since_end = 0.0
        self._progress = el("progress.leaves-progress", max=_PROGRESS_STEPS, aria_label=_("Song"))
        self._steps: int | None = None
        self.screen.root.append(self._progress)
        scope.on_close(self._progress.remove)
        self.screen.root.toggle_class("leaves-watching", self.is_watched)

    def begin(self, heart: Point, controls: Controls, tip: str) -> None:
        self._playing = self.scope.child()  # until the round ends
        sound.lead(self._playing)
        self.steering = None
        if not (self.is_watched or self.game.is_over):
            self.steering = Steering(self.screen, self._playing, self.scene.camera, heart, controls)
            self.screen.tip.show(tip)
        self.song_seconds = self.game.seconds - self.lead_in_seconds
        self.clock = SongClock(self.song_seconds, self.passage)
        self.scope.on_close(lambda: self.clock.silence())
        self.scene.show(self.scope, lambda: self.scene.draw(0, self._paint(0)))

    @abstractmethod
    def paint(self, seconds: float, heart: Point | None) -> list[float]:
        """Show what has happened, and give the painter's rows. ``heart`` is the player's."""

    @property
    def passage(self) -> tuple[float, float] | None:
        """Where the music starts and ends, unless the whole song is played."""
        return None

    @property
    def lead_in_seconds(self) -> float:
        """How long the clock runs before the round does."""
        return 0 if self.game.tick else max(FLIGHT_SECONDS, self.scene.crown.seconds_to_grow)

    @property
    def introduction(self) -> str:
        """A link or Today opened it. Sound needs a press, and the player needs a moment."""
        return words.label_of(self.game)[0] if self._is_first_shown and self.lead_in_seconds else ""

    @property
    def tick(self) -> float:
        """The round's time, which runs on after its end."""
        after_end = self._seconds_since_end * TICKS_PER_SECOND
        return self.game.tick + (after_end or self._moment.fraction)

    def inputs(self, seconds: float) -> Iterable[Move]:
        return self.steering.moves(seconds) if self.steering else ()

    def elapsed(self, seconds: float) -> float:
        """Whatever brings the round level with the song, so that the two cannot drift apart."""
        if self.game.is_over:
            return seconds
        if not self.track.is_loading:
            self.song_seconds = self.clock.advance(seconds)
        return max(0, self.song_seconds - self.tick / TICKS_PER_SECOND)

    def draw(self, moment: Moment) -> None:
        played, seconds = self.game, moment.seconds
        before, self._moment = self._moment, moment
        if moment.is_paused != before.is_paused:
            self.scene.is_still = moment.is_paused
            self.pause() if moment.is_paused else self.resume()
        if played.is_over:
            self._seconds_since_end += seconds
            self.clock.silence(_FADE_SECONDS)
            self.scene.is_still = self.is_still or not seconds
        elif seconds:
            self.clock.play(self.track.clip)
        self._swell = max(0, self._swell - seconds / _SWELL_SECONDS)
        self.scene.draw(seconds, self._paint(seconds))
        # While the song is awaited, the line has no value.
        first = played.deal.first_tick
        steps = _PROGRESS_STEPS * (played.tick - first) // (played.deal.song_ticks - first)
        if (shown := None if self.track.is_loading else steps) != self._steps:
            self._steps = shown
            self._progress.set(value=shown)

    def pause(self) -> None:
        self.clock.pause()
        self.scene.crown.finish_growing()

    def resume(self) -> None:
        if self.steering:
            self.steering.forget_path()

    @property
    def is_still(self) -> bool:
        return self._seconds_since_end > _SETTLING_SECONDS

    def offers(self) -> Sequence[Offer]:
        return (
            [] if self.is_watched else [Offer("restart", _("Restart"), "rotate-ccw", self._again)]
        )

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        self._playing.close()
        if is_fresh:
            has_done_well = self.game.is_won and self.game.status.stars != 0
            sound.play("win" if has_done_well else "lose")
            if has_done_well:
                self.scene.celebrate()
        show_result()

    def describe(self, ending: Ending) -> Ending:
        """A win leads on to the next song."""
        ending = replace(words.describe(self.game, ending), again=self._again)
        if not (self.screen.purpose.is_free_play and self.game.is_won and ending.stars):
            return ending
        go_on = Offer("next-song", _("Next song"), "play", lambda: self.ui.play_next(self.game))
        again = Offer("again", _("Play again"), "rotate-ccw", self._again)
        return replace(ending, main=go_on, offers=[again])

    def heart_rows(self, place: Point, size: float, opacity: float = 1) -> tuple[float, ...]:
        size *= 1 + 0.25 * self._swell * self.scene.is_lively
        self.scene.glows += (HALO, *place, 2 * size, 2 * size, 0, opacity / 2)
        return (HEART, *place, size, size, 0, opacity)

    def note_catch(self) -> None:
        self._swell = 1
        if self.steering and self.game.caught >= _CATCHES_TO_LEARN:
            self.screen.tip.retire()

    def cheer(self, place: Point) -> None:
        sound.play("combo")
        if self.scene.is_lively:
            self.scene.particles.swell(RING, place, 260, 0.7)
            self.scene.particles.sparkle(place, 14, 140)

    def _paint(self, seconds: float) -> list[float]:
        return self.paint(seconds, self.steering.heart if self.steering else None)

    def _again(self) -> None:
        """A daily, a challenge or a passage is played as it was, and else a new tree grows."""
        if self.screen.purpose.is_free_play:
            self.screen.start(self.track.deal(type(self.game), self.game.deal.difficulty))
        else:
            self.screen.restart()
