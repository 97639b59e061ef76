"""The screen: a title over the shedding tree, then a round, then its result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from teabreak.browser import page
from teabreak.browser.canvas import Painter
from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.games.leaves.difficulty import Difficulty, Mode
from teabreak.games.leaves.game import FreeFallGame, LeavesGame, Preset, RhythmGame, daily_song_id
from teabreak.games.leaves.listing import LISTING
from teabreak.games.leaves.view import words
from teabreak.games.leaves.view.free_fall import FreeFallView
from teabreak.games.leaves.view.options import DIFFICULTY, MODE, SONG, TimingSheet
from teabreak.games.leaves.view.rhythm import RhythmView
from teabreak.games.leaves.view.round_view import LeavesView, Stage
from teabreak.games.leaves.view.scene import Scene
from teabreak.games.leaves.view.song_list import SongSheet
from teabreak.games.leaves.view.song_loader import SongLoader
from teabreak.games.leaves.view.title import Title
from teabreak.media.songs.library import Entry, all_entries
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.widgets import notices


class LeavesScreen(RoundScreen[LeavesGame]):
    RULES = LeavesGame
    LISTING = LISTING
    LINK_NAMES = ("song", "mode", "difficulty")
    sounds = ("catch", "miss", "combo", "tick", "win", "lose")

    async def set_up(self) -> None:
        self.root.toggle_class("night", True)
        self._songs = SongLoader(self.scope, await all_entries())
        self._scene = Scene(self.backdrop, await Painter.load())
        self.scope.on_close(self._scene.release)
        self._title: Title | None = None
        self._has_shown = False  # the title or a round, in this visit
        self._choosing = self.scope.child()
        self._seed = page.fresh_seed()  # of the title's tree, which stands until it is played
        self._room = el("div.leaves-room")  # The camera keeps the field inside it.
        self.stage.append(self._room)
        for resized in (self._room, self.root):
            self.scope.watch_size(resized, lambda *size: self._scene.lay_out(self._room.box()))

    async def deal_new(self) -> None:
        """The title asks."""

    async def deal_linked(self, query: Mapping[str, str]) -> None:
        """The title then opens on what the address chose. Each part that is wrong is reported."""
        song, mode, difficulty = map(query.get, self.LINK_NAMES)
        if song in self._songs.entries:
            SONG.set(query["song"])
        elif song is not None:
            notices.problem(_("That song is not on this device."))
        if mode in [each.value for each in Mode]:
            MODE.set(query["mode"])
        elif mode is not None:
            notices.problem(_("The mode in this address must be rhythm or free."))
        if difficulty in [each.value for each in Difficulty]:
            DIFFICULTY.set(Difficulty(difficulty))
        elif difficulty is not None:
            notices.problem(_("The difficulty in this address must be calm, normal or hard."))

    async def deal_daily(self, day: date) -> LeavesGame:
        track = await self._songs.load(daily_song_id(day))
        return LeavesGame.daily_on(track.song, day)

    async def load(self, game: LeavesGame) -> None:
        self._track = await self._songs.load(game.song.id)

    def lay_out(self, scope: Scope, game: LeavesGame) -> LeavesView:
        self._choosing.close()
        self._set_title(None)
        self.root.toggle_class("leaves-watching", self.replay is not None)
        if self.live:
            self._seed = page.fresh_seed()
            self.show_tip(words.tip(game.mode))
        stage = Stage(self, scope, self._scene, self._track)
        view: LeavesView
        if isinstance(game, RhythmGame):
            view = RhythmView(stage, game)
        else:
            assert isinstance(game, FreeFallGame)
            view = FreeFallView(stage, game)
        self._scene.lay_out(self._room.box())
        # A link or Today opened it. Sound needs a press, and the player needs a moment.
        if self.live and view.lead_in_seconds and not self._has_shown:
            self.live.pause()
            scope.after(0, partial(self._introduce, game))
        self._has_shown = True
        return view

    async def show_start(self, scope: Scope) -> None:
        track = self._track = await self._songs.load_any(SONG.get())
        if not scope.is_closed:
            self._has_shown = True
            self._set_title(Title(self, scope, self._scene, track, self._seed, self._show_songs))
            self._scene.lay_out(self._room.box())

    def describe(self, game: LeavesGame, ending: Ending) -> Ending:
        ending = replace(words.describe(game, ending), again=self._again)
        offers = [Offer("title", _("Songs"), "music", self.new_round)]
        if isinstance(game, RhythmGame) and game.round.deal.is_practice:
            whole = partial(self._deal_again, game)
            offers = [Offer("whole-song", _("Whole song"), "music", whole)]
        elif isinstance(game, RhythmGame) and (passage := game.round.worst_passage()):
            practise = partial(self.start, game.practice(passage))
            offers.insert(0, Offer("practise", _("Practise"), "repeat", practise))
        return replace(ending, offers=offers)

    def show_ending(self) -> None:
        super().show_ending()
        if (live := self.live) and (panel := self.root.find("[data-result]")):
            panel.set(data_grade=live.game.round.grade)

    def how_to_play(self) -> Sequence[str]:
        return words.how_to_play()

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    def more_offers(self) -> Sequence[Offer]:
        offers = [
            Offer("songs", _("Choose a song"), "music", self._show_songs),
            Offer("timing", _("Timing"), "timer", self._show_timing),
        ]
        if self.live:
            offers.insert(0, Offer("restart", _("Restart"), "rotate-ccw", self._again))
        return offers

    def _set_title(self, title: Title | None) -> None:
        self._title = title
        self.root.toggle_class("leaves-at-title", title is not None)

    def _introduce(self, game: LeavesGame) -> None:
        if self._pause and self._pause.is_paused:
            self._pause.introduce(words.label_of(game)[0])

    def _again(self) -> None:
        """A daily, a challenge or a passage is played as it was, and else a new tree grows."""
        live = self.live
        if (
            live is None
            or live.saved.day
            or live.purpose.challenge
            or not live.game.status.is_ranked
        ):
            self.restart()
        else:
            self._deal_again(live.game)

    def _deal_again(self, game: LeavesGame) -> None:
        track = self._track
        preset = Preset(track.song, game.mode, game.round.deal.difficulty, track.is_stored)
        self.start(LeavesGame.deal(self.session.dice(), preset))

    def _show_songs(self) -> None:
        entries = list(self._songs.entries.values())
        SongSheet(self, self.session.results, entries, self._track.id, self._choose)

    def _choose(self, entry: Entry) -> None:
        async def change_song() -> None:
            try:
                SONG.set((await self._songs.load(entry.listing.id)).id)
            except DataError as error:
                notices.problem(str(error))
            else:
                self.new_round()

        self._choosing.close()
        self._choosing = self.scope.child()
        self._choosing.spawn(change_song())

    def _show_timing(self) -> None:
        sheet = TimingSheet(self)
        if self._title:
            self._title.animation.pause_during(sheet.scope)
