"""Your songs, at ``#/leaves/songs``: the player's songs, and those from ``--music``."""

import asyncio

from teabreak.browser import assets
from teabreak.browser.blobs import Blob
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.engine.deleted import Item
from teabreak.engine.media_keys import SONGS
from teabreak.media import imports
from teabreak.media.imports import Added, Job
from teabreak.media.screen import LibraryScreen
from teabreak.media.songs import importer, library, storage
from teabreak.media.songs.library import SiteSongs
from teabreak.media.songs.song import LONGEST_TITLE, Listing, tidy_title
from teabreak.media.songs.storage import STRETCHES, StoredSong
from teabreak.shell.widgets.controls import button, clock_text, icon, link
from teabreak.shell.widgets.sheet import DOUBLE_CLICK_SECONDS, ask_text

_BAR_PITCH = 5  # in an outline's units, of which it is 32 high
_ROWS_AT_ONCE = 50  # between two turns for the rest of the page


class SongsScreen(LibraryScreen):
    KINDS = ("song",)
    # The extensions are for systems whose pickers do not count these as audio.
    PICKABLE = "audio/*,.aac,.flac,.m4a,.mp3,.oga,.ogg,.opus,.wav"

    async def open(self) -> None:
        self._list = el("ul.song-list", aria_label=_("Your songs"))
        self._rows: dict[str, Element] = {}  # by id, from the top
        self._rows_scope = self.scope.child()
        self._show()
        imports.watch(self.scope, self._on_added)
        zone = self.drop_zone(
            _("Add songs"),
            el("img", src=assets.address("media/songs/melody.svg"), alt=""),
            _("Play along to any song"),
            _("Teabreak listens to it first, and lets a leaf go on each note."),
        )
        formats = el("p.note", _("MP3, M4A, FLAC, Ogg, Opus or WAV, up to 15 minutes each."))
        self.lay_out(
            _("Your songs"),
            zone,
            self.progress,
            self._list,
            _FolderSection(self.scope, await library.site_songs()).element,
            self.footer(_("Songs that you add stay on this device."), formats),
            back="#/leaves",
        )

    def job_for(self, file: Blob) -> Job:
        return importer.job_for(file)

    def _on_added(self, added: Added) -> None:
        """A new song goes on top, leaving the other rows, and so the focus, as they are."""
        for listing in added.songs:
            if listing.id not in self._rows and (stored := storage.find(listing.id)):
                row = self._own_row(stored)
                row.toggle_class("new", True)
                self._list.prepend(row)
                self._rows = {listing.id: row} | self._rows

    def on_restored(self, item: Item) -> None:
        self._show()
        for key in item.documents:
            self._focus(key.removeprefix(SONGS), "play")

    def _show(self) -> None:
        self._rows_scope.close()
        self._rows_scope = self.scope.child()
        self._rows = {stored.listing.id: self._own_row(stored) for stored in storage.songs()}
        self._list.fill(*self._rows.values())

    def _own_row(self, stored: StoredSong) -> Element:
        listing = stored.listing
        rename = button(
            self._rows_scope,
            _("Rename “{title}”").format(title=listing.title),
            lambda: self.scope.spawn(self._rename(listing), at_once=True),
            action="rename",
            icon="pencil",
            look="round",
        )
        delete = button(
            self._rows_scope,
            _("Delete “{title}”").format(title=listing.title),
            lambda: self._delete(listing),
            action="delete",
            icon="trash-2",
            look="round",
        )
        row = _song_row(listing, _outline_picture(stored.outline), rename, delete)
        row.set(data_song=listing.id)
        return row

    def _focus(self, id: str, action: str) -> None:
        if id in self._rows and (control := self._rows[id].find(f"[data-action={action}]")):
            control.focus()

    async def _rename(self, listing: Listing) -> None:
        answer = await ask_text(self, _("Rename"), _("Song title"), listing.title, LONGEST_TITLE)
        if title := tidy_title(answer or ""):
            storage.rename(listing.id, title)
            self._show()
            self._focus(listing.id, "rename")

    def _delete(self, listing: Listing) -> None:
        self.scope.spawn(self.delete(storage.as_deleted(listing)))
        ids = [*self._rows]
        below = ids[ids.index(listing.id) + 1 :]
        row = self._rows.pop(listing.id)
        # It keeps its place for a moment, or a double click would delete the next song too.
        row.set(inert=True, data_song=None)
        self.scope.after(DOUBLE_CLICK_SECONDS, row.remove)
        self.root.focus()
        if below:
            self._focus(below[0], "play")


class _FolderSection:
    """The songs from ``--music``. The list grows while the server is still analysing them."""

    def __init__(self, scope: Scope, songs: SiteSongs) -> None:
        self._list, self._note = el("ul.song-list"), el("p.note")
        self._rows: dict[str, Element] = {}
        self._scope, self._filling = scope, scope.child()
        self.element = el("section", el("h2", _("From the music folder")), self._note, self._list)
        self._show(songs)
        scope.spawn(library.follow_site_songs(self._show))

    def _show(self, songs: SiteSongs) -> None:
        self.element.show(bool(songs.entries) or not songs.is_complete)
        copied = sum(not entry.needs_network for entry in songs.entries)
        offline = _("Playable offline: {count} of {total}.")
        notes = [offline.format(count=copied, total=len(songs.entries))] if songs.entries else []
        if not songs.is_complete:
            notes.append(_("More songs are on the way."))
        self._note.text = " ".join(notes)
        self._filling.close()
        self._filling = self._scope.child()
        self._filling.spawn(self._fill(songs))

    async def _fill(self, songs: SiteSongs) -> None:
        for count, entry in enumerate(songs.entries, 1):
            if (row := self._rows.get(entry.listing.id)) is None:
                mark = el("span.online-only", icon("cloud"), role="img")
                mark.set(aria_label=_("Needs a connection"), title=_("Needs a connection"))
                row = self._rows[entry.listing.id] = _song_row(entry.listing, mark)
                self._list.append(row)
            row.toggle_class("offline", not entry.needs_network)
            if count % _ROWS_AT_ONCE == 0:
                await asyncio.sleep(0)


def _song_row(listing: Listing, *extras: Element) -> Element:
    label = _("Play “{title}”").format(title=listing.title)
    play = link(label, f"#/leaves?song={listing.id}", action="play", icon="play", look="round")
    length = clock_text(max(1, round(listing.seconds)))
    byline = el("small", el("span", length), el("bdi", listing.artist) if listing.artist else None)
    title = el("strong", el("bdi", listing.title), title=listing.title)
    file = el("small.file-name", listing.other_name) if listing.other_name else None
    return el("li.song", play, el("div.name", title, byline, file), *extras)


def _outline_picture(outline: str) -> Element:
    """A bar for each digit."""
    bars = "".join(
        f"M{(place + 0.5) * _BAR_PITCH} {16 - 1.5 * height}v{3 * height}"
        for place, height in enumerate(map(int, outline))
    )
    box = f"0 0 {STRETCHES * _BAR_PITCH} 32"
    return el("svg.song-outline", el("path", d=bars), viewBox=box, aria_hidden=True)


SCREEN = SongsScreen
