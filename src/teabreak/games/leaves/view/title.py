"""The title: a menu, and behind it the tree, which sheds to the chosen song."""

from collections.abc import Callable
from functools import partial
from typing import Any

from teabreak.browser import page
from teabreak.browser.dom import el
from teabreak.browser.scope import FrameLoop, Scope
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.games.leaves.rules.field import TICKS_PER_SECOND
from teabreak.games.leaves.rules.free_fall.auto_player import AutoPlayer
from teabreak.games.leaves.rules.free_fall.canopy import Canopy
from teabreak.games.leaves.rules.free_fall.deal import Deal
from teabreak.games.leaves.rules.free_fall.round import Events, Round
from teabreak.games.leaves.rules.hand import SimulatedHand
from teabreak.games.leaves.rules.rhythm.auto_player import RhythmPlayer
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.games.leaves.rules.song_round import SongRound
from teabreak.games.leaves.view import words
from teabreak.games.leaves.view.loose_leaves import LooseLeaves
from teabreak.games.leaves.view.options import DIFFICULTY, chosen_rules, mode_and_difficulty
from teabreak.games.leaves.view.scene import Scene
from teabreak.games.leaves.view.song_clock import SongClock
from teabreak.games.leaves.view.song_list import song_label
from teabreak.games.leaves.view.song_loader import Track
from teabreak.media.songs.analysis_in_page import needs_beats, with_beats
from teabreak.shell.play.more import show_help
from teabreak.shell.play.screen import PlayScreen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, icon
from teabreak.shell.widgets.sheet import Sheet

_FADE_SECONDS = 0.8
# For Watch. Rhythm's aims better than the hand that charts are measured with.
_HANDS: dict[str, Callable[[Any], SimulatedHand[Any]]] = {
    RhythmRound.mode: partial(RhythmPlayer, error=0.5),
    Round.mode: AutoPlayer,
}


class Title:
    """The tree behind it is the one that Play and Watch will use."""

    def __init__(
        self,
        screen: PlayScreen[SongRound],
        scope: Scope,
        scene: Scene,
        track: Track,
        seed: int,
    ) -> None:
        self._screen = screen
        self._scope = scope
        self._track = track
        self._seed = seed
        self._is_analysing = False
        self._song = el("button.leaves-song", type="button", data_action="song")
        self._song.set(aria_haspopup="dialog", data_chosen=track.id)
        scope.listen(self._song, "click", lambda event: screen.show_kinds())
        play = button(scope, _("Play"), self._play, action="start", icon="play", look="primary")
        self._play_button = play
        self._analysing = el("label.leaves-analysing", hidden=True)
        play.set(tabindex=0)  # so that the shell gives it the keyboard
        menu = el(
            "div.leaves-title",
            el("h2", _("Falling Leaves")),
            self._song,
            *mode_and_difficulty(scope, screen.results, self._follow_choice),
            play,
            self._analysing,
            el(
                "div.leaves-more",
                button(scope, _("Watch"), self._watch, action="watch", look="quiet"),
                button(scope, _("How to play"), lambda: show_help(screen), look="quiet"),
                button(scope, _("About"), self._show_about, action="about", look="quiet"),
            ),
        )
        self._show_best()
        screen.stage.prepend(menu)
        scope.on_close(menu.remove)
        screen.root.toggle_class("leaves-at-title", True)
        scope.on_close(lambda: screen.root.toggle_class("leaves-at-title", False))
        self.animation = TitleAnimation(scope, scene, track, self._shedding())
        play.focus()

    def _show_best(self) -> None:
        label = song_label(self._track.song.listing, self._screen.results)
        self._song.fill(icon("music"), *label, icon("chevron-down"))

    def _shedding(self) -> Deal:
        song = self._track.song
        return Deal.fit(song.onsets, song.listing.seconds, DIFFICULTY.get(), self._seed)

    def _follow_choice(self) -> None:
        self._show_best()
        self.animation.follow(self._shedding())

    def _play(self) -> None:
        self._scope.spawn(self._deal(self._screen.start), at_once=True)

    def _watch(self) -> None:
        def watch(game: SongRound) -> None:
            hand, length = _HANDS[game.mode], game.deal.song_ticks
            self._screen.watch(lambda: hand(game.restart()).script(), _("Watching"), length=length)

        self._scope.spawn(self._deal(watch), at_once=True)

    async def _deal(self, begin: Callable[[SongRound], None]) -> None:
        track, rules = self._track, chosen_rules(self._screen.results)
        if self._is_analysing:
            return
        if rules is RhythmRound and needs_beats(track.song):
            await self._find_beats()
        begin(track.deal(rules, DIFFICULTY.get(), self._seed))

    async def _find_beats(self) -> None:
        """A song that was added before songs had beats gets them now. Rhythm can do without."""
        track, bar = self._track, el("progress", max=1)
        self._is_analysing = True
        self._analysing.fill(_("Finding the beat…"), bar)
        self._analysing.show()
        self._play_button.show(False)
        try:
            track.song = await with_beats(self._scope, track.song, lambda done: bar.set(value=done))
        except (OSError, DataError):
            message = _("The beat of “{title}” could not be found, so the leaves follow its notes.")
            notices.problem(message.format(title=track.song.listing.title))

    def _show_about(self) -> None:
        Sheet(self._screen, _("About")).fill(*(el("p", line) for line in words.about()))


class TitleAnimation:
    """The song repeats, and every leaf grows back."""

    def __init__(self, scope: Scope, scene: Scene, track: Track, deal: Deal) -> None:
        self._scene = scene
        self._track = track
        self._tick = 0
        self._song_began = 0  # at this tick
        self._rows: list[float] = []
        self._set(deal)
        scene.show(scope, lambda: scene.draw(0, self._rows))
        self._clock = SongClock(-scene.crown.seconds_to_grow)
        self._frames = FrameLoop(scope, self._frame)
        self._frames.start()
        scope.listen(page.DOCUMENT, "visibilitychange", lambda event: self._clock.pause())
        scope.on_close(lambda: self._clock.silence(_FADE_SECONDS))
        scope.on_close(lambda: self._leaves.blow_away(self._tick))

    def follow(self, deal: Deal) -> None:
        """Go on with the song, by these cues."""
        self._leaves.blow_away(self._tick)
        self._set(deal)

    def pause_during(self, scope: Scope) -> None:
        self._frames.stop()
        self._clock.pause()
        scope.on_close(self._frames.start)

    def _set(self, deal: Deal) -> None:
        self._song_ticks = deal.song_ticks
        self._cues = dict(deal.cues)
        self._canopy = Canopy(deal)
        self._leaves = LooseLeaves(self._scene, deal, self._canopy)

    def _frame(self, seconds: float) -> None:
        now = 0.0
        if not self._track.is_loading:
            song_ticks = self._clock.advance(seconds) * TICKS_PER_SECOND
            self._clock.play(self._track.clip)
            now = self._song_began + song_ticks
            while self._tick + 1 <= now:
                self._step()
            if song_ticks > self._song_ticks + TICKS_PER_SECOND:
                self._clock.silence()
                self._clock, self._song_began = SongClock(0), self._tick
        self._rows = self._leaves.rows(max(now, self._tick))
        self._scene.draw(seconds, self._rows)

    def _step(self) -> None:
        self._tick += 1
        canopy, tick = self._canopy, self._tick
        events = Events(regrown=canopy.regrow(tick))
        while canopy.falling and canopy.falling[0].size(tick) < 1:
            canopy.catch(canopy.falling[0], tick)
        if count := self._cues.get(tick - self._song_began):
            events.let_go = canopy.let_go(count, tick)
        self._leaves.show(events)
