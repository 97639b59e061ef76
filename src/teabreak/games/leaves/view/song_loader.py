"""The songs on offer, and the one that is chosen. Only that one is ever held decoded."""

from teabreak.browser import audio, page
from teabreak.browser.assets import LoadError
from teabreak.browser.recordings import Sound
from teabreak.browser.scope import Scope
from teabreak.core.fields import DataError, as_number
from teabreak.core.translation import _
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.song_round import LONGEST_SONG_SECONDS, SongRound
from teabreak.media.songs.library import Entry, site_songs
from teabreak.media.songs.song import Song
from teabreak.shell.widgets import notices


class Track:
    """A song whose onsets are here. Its sound follows, and is None if it cannot be had."""

    def __init__(self, entry: Entry, song: Song) -> None:
        self.song = song
        self.id = entry.listing.id
        self.is_stored = entry.song_address is None
        self.clip: Sound | None = None
        self.is_loading = audio.is_supported()

    def deal(
        self, rules: type[SongRound], difficulty: Difficulty, seed: int | None = None
    ) -> SongRound:
        seed = page.fresh_seed() if seed is None else seed
        return rules.for_song(self.song, difficulty, seed, is_stored=self.is_stored)


class SongLoader:
    def __init__(self, scope: Scope, entries: list[Entry]) -> None:
        self.entries = {entry.listing.id: entry for entry in entries}
        self._scope = scope
        self._loading = scope.child()
        self._track: Track | None = None

    async def load(self, song_id: str) -> Track:
        """``DataError`` says why the song cannot be had."""
        if self._track and self._track.id == song_id:
            return self._track
        if song_id not in self.entries:  # the server may have analysed it since
            self.entries |= {each.listing.id: each for each in (await site_songs()).entries}
        if (entry := self.entries.get(song_id)) is None:
            raise DataError(_("That song is not on this device."))
        try:
            as_number(entry.listing.seconds, "ms", high=LONGEST_SONG_SECONDS)
            track = self._track = Track(entry, await entry.song())
        except (OSError, DataError) as error:
            message = _("“{title}” could not be loaded.").format(title=entry.listing.title)
            raise DataError(message) from error
        self._loading.close()
        self._loading = self._scope.child()
        self._loading.on_close(lambda: setattr(track, "clip", None))
        if track.is_loading:
            self._loading.spawn(self._decode(entry, track))
        return track

    async def load_any(self, song_id: str) -> Track:
        """That song, or else the first that loads. Those that fail are reported."""
        for each in sorted(self.entries, key=lambda each: each != song_id):
            try:
                return await self.load(each)
            except DataError as error:
                notices.problem(str(error))
        raise LoadError(_("Song"))

    async def _decode(self, entry: Entry, track: Track) -> None:
        track.clip = await entry.sound(self._loading)
        track.is_loading = False
