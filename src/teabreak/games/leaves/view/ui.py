"""What lasts for a visit: the scene, the songs, and the title at which a round is chosen."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from teabreak.browser import page
from teabreak.browser.canvas import Painter
from teabreak.browser.dom import Child, el
from teabreak.browser.scope import Scope
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.games.leaves.listing import LISTING, read_deal_query
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.rhythm.daily import daily_round, song_id_of
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.games.leaves.rules.song_round import SongRound
from teabreak.games.leaves.view import words
from teabreak.games.leaves.view.options import (
    DIFFICULTY,
    MODE,
    SONG,
    TimingSheet,
    chosen_rules,
    mode_and_difficulty,
)
from teabreak.games.leaves.view.scene import Scene
from teabreak.games.leaves.view.song_list import SongList
from teabreak.games.leaves.view.song_loader import SongLoader, Track
from teabreak.games.leaves.view.title import Title
from teabreak.media.songs.analysis_in_page import needs_beats
from teabreak.media.songs.library import all_entries
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.play.result_panel import Offer
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, link
from teabreak.shell.widgets.sheet import Sheet


class LeavesUI(GameUI[SongRound]):
    listing = LISTING
    LINK_NAMES = ("song", "mode", "difficulty", "seed")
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
            self._title = Title(self.screen, scope, self.scene, track, self._seed)
            scope.on_close(lambda: setattr(self, "_title", None))

    async def deal_new(self) -> None:
        """The title asks."""

    async def deal_linked(self, query: Mapping[str, str]) -> SongRound | None:
        """With a seed it names a round, and else what the title opens on."""
        if "seed" in query:
            song_id, rules, difficulty, seed = read_deal_query(query)
            return (await self._songs.load(song_id)).deal(rules, difficulty, seed)
        song, mode, named = map(query.get, ("song", "mode", "difficulty"))
        if song in self._songs.entries:
            SONG.set(query["song"])
        elif song is not None:
            notices.problem(_("That song is not on this device."))
        if mode in LISTING.modes:
            MODE.set(query["mode"])
        elif mode is not None:
            notices.problem(_("The mode in this address must be rhythm or free."))
        if named in [each.value for each in Difficulty]:
            DIFFICULTY.set(Difficulty(named))
        elif named is not None:
            notices.problem(_("The difficulty in this address must be calm, normal or hard."))
        return None

    async def deal_daily(self, day: date) -> RhythmRound:
        return daily_round((await self._songs.load(song_id_of(day))).song, day)

    def how_to_play(self) -> Sequence[str]:
        return words.how_to_play()

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    def offers(self) -> Sequence[Offer]:
        return [Offer("timing", _("Timing"), "timer", self._show_timing)]

    def kind_name(self, game: SongRound) -> str:
        """A phone has no room for the mode, which the scene shows."""
        return " · ".join(part for part in words.label_of(game) if part != _(game.TITLE))

    def choose_kind(self, sheet: Sheet) -> Sequence[Child]:
        """The title has the mode, the difficulty and Play already, so there it is only songs."""

        def choose(song_id: str) -> None:
            sheet.close()
            self._choose(song_id)

        if (view := self.screen.view) and not self.screen.purpose.day:
            MODE.set(view.game.mode)
            DIFFICULTY.set(view.game.deal.difficulty)
        results, entries = self.screen.results, list(self._songs.entries.values())
        songs = SongList(sheet.scope, results, entries, self.track.id, choose)
        own = link(_("Your songs"), "#/leaves/songs", action="own-songs", icon="list-music")
        if self._title:
            sheet.set_buttons(own)
            return songs.parts
        kinds = mode_and_difficulty(sheet.scope, results, songs.refresh)
        play = partial(choose, self.track.id)
        sheet.set_buttons(
            own, button(sheet.scope, _("Play"), play, action="play-song", look="primary")
        )
        return [el("div.leaves-kinds", *kinds), *songs.parts]

    def play_next(self, won: SongRound) -> None:
        """The next song in the list. After the last comes the first, at the next difficulty."""
        songs, difficulty = list(self._songs.entries), won.deal.difficulty
        following = songs[songs.index(won.song.id) + 1 :]
        harder = Difficulty.NORMAL if difficulty is Difficulty.CALM else Difficulty.HARD
        MODE.set(won.mode)
        DIFFICULTY.set(difficulty if following else harder)
        self._choose((following or songs)[0])

    def _choose(self, song_id: str) -> None:
        """It plays at once, unless the title is showing or has to find its beat first."""

        async def change_song() -> None:
            try:
                track = await self._songs.load(song_id)
            except DataError as error:
                notices.problem(str(error))
                return
            SONG.set(track.id)
            if self._title or needs_beats(track.song):
                self.screen.new_round()
            else:
                self.screen.start(track.deal(chosen_rules(self.screen.results), DIFFICULTY.get()))

        self._choosing.close()
        self._choosing = self.screen.scope.child()
        self._choosing.spawn(change_song())

    def _show_timing(self) -> None:
        sheet = TimingSheet(self.screen)
        if self._title:
            self._title.animation.pause_during(sheet.scope)
