"""Every song on offer: built in, from ``--music``, or added by the player."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from teabreak.browser import assets, crashes, offline, page
from teabreak.browser.blobs import Blob
from teabreak.browser.dom import ROOT
from teabreak.browser.recordings import Sound, Track, needs_cutting
from teabreak.browser.scope import Scope
from teabreak.core.codec import Stored, from_json
from teabreak.core.fields import DataError, as_list, parse_json
from teabreak.core.translation import _
from teabreak.media.songs import storage
from teabreak.media.songs.song import SITE_SONGS, SITE_SONGS_NOW, Listing, Song
from teabreak.shell import deleted
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button

_PLAYING_RATE = 48_000
_ASKING_SECONDS = 3


@dataclass(frozen=True)
class Entry:
    """A song on offer. One that the player added has no addresses: it is in storage."""

    listing: Annotated[Listing, Stored(inline=True)]
    song_address: Annotated[str | None, Stored(key="song")] = None
    audio_address: Annotated[str | None, Stored(key="audio")] = None
    needs_network: bool = False  # it is from ``--music``, and not in the offline copy

    async def song(self) -> Song:
        """Its onsets. Raises ``OSError`` or ``DataError``."""
        address = self.song_address
        file = await (assets.download(address) if address else storage.song_file(self.listing.id))
        return replace(Song.from_json(parse_json(await file.read())), listing=self.listing)

    async def sound(self, scope: Scope) -> Sound | None:
        """Ready to play while the scope lasts. If it cannot be had, the player is told why."""
        work, title = f"song {self.listing.id}", self.listing.title
        if crashes.has_crashed(work):

            def try_again() -> None:
                crashes.forget(work)
                page.reload()

            message = _("Loading “{title}” stopped this page last time, so it plays in silence.")
            again = button(scope, _("Try again"), try_again, action="retry")
            notices.problem(message.format(title=title), again)
            return None
        with suppress(OSError):
            file, seconds = await self._audio(), self.listing.seconds
            track = await Track.open(scope, file) if needs_cutting(file, seconds) else None
            sound = Sound(scope, file, seconds, _PLAYING_RATE, track)
            with crashes.watching(work):
                if await sound.can_decode():
                    return sound
        message = _("The sound of “{title}” could not be loaded, so it plays in silence.")
        notices.problem(message.format(title=title))
        return None

    async def _audio(self) -> Blob:
        address = self.audio_address
        return await (assets.download(address) if address else storage.audio_file(self.listing.id))


@dataclass(frozen=True)
class SiteSongs:
    entries: Annotated[tuple[Entry, ...], Stored(key="songs")] = ()
    is_complete: Annotated[bool, Stored(key="complete")] = True  # or the server is analysing more


async def all_entries() -> list[Entry]:
    """Built-in songs, the player's, then the site's. A list that cannot be read is reported."""
    await deleted.purge_expired()
    own = [Entry(stored.listing) for stored in storage.songs()]
    owned = {entry.listing.id for entry in own}
    site = [entry for entry in (await site_songs()).entries if entry.listing.id not in owned]
    return [*await _built_in(), *own, *site]


async def site_songs() -> SiteSongs:
    """Those from ``--music`` that are ready by now."""
    songs = SiteSongs()
    if assets.has(SITE_SONGS):
        try:
            songs = from_json(SiteSongs, await assets.fetch_json(SITE_SONGS))
        except (OSError, DataError):
            notices.problem(_("The list of this site’s songs could not be loaded."))
    if not songs.is_complete:
        try:
            latest = await assets.download(SITE_SONGS_NOW)
            songs = from_json(SiteSongs, parse_json(await latest.read()))
        except (OSError, DataError):
            songs = SiteSongs(songs.entries)  # The server has stopped, so no more will come.
    copied = await offline.copied_addresses() if songs.entries else set()
    entries = (
        replace(entry, needs_network=not {entry.song_address, entry.audio_address} <= copied)
        for entry in songs.entries
    )
    return replace(songs, entries=tuple(entries))


async def follow_site_songs(on_change: Callable[[SiteSongs], object]) -> None:
    """Give them now, and again as the server analyses more or the offline copy takes more."""
    known = None
    while True:
        is_copying = ROOT.get("data-offline") in (None, "copying")
        if (songs := await site_songs()) != known:
            on_change(known := songs)
        if songs.is_complete and not (is_copying and songs.entries):
            return
        await asyncio.sleep(_ASKING_SECONDS)


async def _built_in() -> list[Entry]:
    try:
        index = as_list(await assets.fetch_json("songs/index.json"), "songs")
        return [
            Entry(
                replace(listing, title=_(listing.title), artist=_(listing.artist)),
                assets.address(f"songs/{listing.id}.json"),
                assets.address(f"songs/{listing.id}.mp3"),
            )
            for listing in (from_json(Listing, each) for each in index)
        ]
    except (OSError, DataError):
        notices.problem(_("The list of built-in songs could not be loaded."))
        return []
