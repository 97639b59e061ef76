"""What lasts for a visit: the scene, the songs, and the title at which a round is chosen."""

from collections.abc import Mapping, Sequence
from datetime import date

from teabreak.browser import page
from teabreak.browser.canvas import Painter
from teabreak.browser.scope import Scope
from teabreak.core.dice import Dice
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.games.leaves.listing import LISTING
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.games.leaves.rules.song_round import SEEDS, SongRound
from teabreak.games.leaves.view import words
from teabreak.games.leaves.view.options import DIFFICULTY, MODE, SONG, TimingSheet
from teabreak.games.leaves.view.scene import Scene
from teabreak.games.leaves.view.song_list import SongSheet
from teabreak.games.leaves.view.song_loader import SongLoader, Track
from teabreak.games.leaves.view.title import Title
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.library import Entry, all_entries
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.widgets import notices


class LeavesUI(GameUI[SongRound]):
    listing = LISTING
    LINK_NAMES = ("song", "mode", "difficulty")
    SOUNDS = ("catch", "miss", "combo", "tick", "win", "lose")

    track: Track  # of the round or the title that is showing

    async def load(self) -> None:
        screen = self.screen
        screen.root.toggle_class("night", True)
        self._songs = SongLoader(screen.scope, await all_entries())
        self.scene = Scene(screen, await Painter.load())
        self._title: Title | None = None
        self._choosing = screen.scope.child()
        self._seed = page.fresh_seed()  # of the title's tree, which stands until it is played

    async def load_round(self, game: SongRound) -> None:
        self._choosing.close()
        self.track = await self._songs.load(game.song.id)
        if not self.screen.is_watching:
            self._seed = page.fresh_seed()

    async def show_start(self, scope: Scope) -> None:
        track = self.track = await self._songs.load_any(SONG.get())
        if not scope.is_closed:
            self._title = Title(self.screen, scope, self.scene, track, self._seed, self._show_songs)
            scope.on_close(lambda: setattr(self, "_title", None))

    async def deal_new(self) -> None:
        """The title asks."""

    async def deal_linked(self, query: Mapping[str, str]) -> None:
        """The title then opens on what the address chose. Each part that is wrong is reported."""
        song, mode, difficulty = map(query.get, self.LINK_NAMES)
        if song in self._songs.entries:
            SONG.set(query["song"])
        elif song is not None:
            notices.problem(_("That song is not on this device."))
        if mode in LISTING.modes:
            MODE.set(query["mode"])
        elif mode is not None:
            notices.problem(_("The mode in this address must be rhythm or free."))
        if difficulty in [each.value for each in Difficulty]:
            DIFFICULTY.set(Difficulty(difficulty))
        elif difficulty is not None:
            notices.problem(_("The difficulty in this address must be calm, normal or hard."))

    async def deal_daily(self, day: date) -> RhythmRound:
        """The songs take turns, so that no two days running have the same."""
        track = await self._songs.load(BUILT_IN_SONGS[day.toordinal() % len(BUILT_IN_SONGS)].id)
        seed = Dice(f"{LISTING.id} {day.isoformat()}").below(SEEDS)
        return RhythmRound.for_song(
            track.song, Difficulty.NORMAL, seed, is_stored=False, variation=day.isoformat()
        )

    def how_to_play(self) -> Sequence[str]:
        return words.how_to_play()

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    def offers(self) -> Sequence[Offer]:
        return [
            Offer("songs", _("Choose a song"), "music", self._show_songs),
            Offer("timing", _("Timing"), "timer", self._show_timing),
        ]

    def _show_songs(self) -> None:
        entries = list(self._songs.entries.values())
        SongSheet(self.screen, self.screen.results, entries, self.track.id, self._choose)

    def _choose(self, entry: Entry) -> None:
        async def change_song() -> None:
            try:
                SONG.set((await self._songs.load(entry.listing.id)).id)
            except DataError as error:
                notices.problem(str(error))
            else:
                self.screen.new_round()

        self._choosing.close()
        self._choosing = self.screen.scope.child()
        self._choosing.spawn(change_song())

    def _show_timing(self) -> None:
        sheet = TimingSheet(self.screen)
        if self._title:
            self._title.animation.pause_during(sheet.scope)
