"""The sheet that chooses a song. A long list gets a search field."""

from collections.abc import Callable, Sequence

from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.core.translation import _
from teabreak.engine.results import Results
from teabreak.games.leaves.view import words
from teabreak.games.leaves.view.options import DIFFICULTY, chosen_rules
from teabreak.media.songs.library import Entry, SiteSongs, follow_site_songs
from teabreak.media.songs.song import Listing
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.controls import icon, link
from teabreak.shell.widgets.sheet import Sheet

_SEARCH_FROM = 12  # songs
_MOST_ROWS = 60


class SongSheet(Sheet):
    def __init__(
        self,
        screen: Screen,
        results: Results,
        entries: Sequence[Entry],
        chosen: str,
        choose: Callable[[Entry], object],
    ) -> None:
        super().__init__(screen, _("Choose a song"))
        self._entries = {entry.listing.id: entry for entry in entries}
        self._chosen = chosen
        self._choose = choose
        self._results = results
        self._rows = el("div.leaves-songs")
        self._note = el("p.note", role="status")
        search = el("input", type="text", aria_label=_("Search"), placeholder=_("Search"))
        self.scope.listen(search, "input", lambda event: self._list(search.value))
        self.scope.listen(self._rows, "click", self._pick)
        self._search = search
        search.show(len(entries) >= _SEARCH_FROM)
        self.scope.spawn(follow_site_songs(self._add_site_songs))
        self.fill(search, self._rows, self._note)
        own_songs = link(_("Your songs"), "#/leaves/songs", action="own-songs", icon="list-music")
        self.set_buttons(own_songs)
        self._list("")
        if current := self._rows.find("[aria-current=true]"):
            current.focus()

    def _add_site_songs(self, songs: SiteSongs) -> None:
        late = {entry.listing.id: entry for entry in songs.entries}
        late = {id: entry for id, entry in late.items() if id not in self._entries}
        if late:
            self._entries |= late
            self._search.show(len(self._entries) >= _SEARCH_FROM)
            self._list(self._search.value)

    def _list(self, search: str) -> None:
        found = [each.listing for each in self._entries.values() if each.listing.matches(search)]
        self._rows.fill(*map(self._row, found[:_MOST_ROWS]))
        if len(found) > _MOST_ROWS:
            self._note.text = _("There are more. Search to find them.")
        else:
            self._note.text = "" if found else _("No song matches.")

    def _row(self, listing: Listing) -> Element:
        is_chosen = listing.id == self._chosen
        name, *best = song_label(listing, self._results)
        if listing.other_name:
            name.append(el("small", listing.other_name))
        if self._entries[listing.id].needs_network:
            name.append(el("small", _("Needs a connection")))
        return el(
            "button.leaves-song",
            icon("check" if is_chosen else "music"),
            name,
            *best,
            type="button",
            data_pick=listing.id,
            aria_current=is_chosen,
        )

    def _pick(self, event: Event) -> None:
        if row := event.closest("[data-pick]"):
            self.close()
            self._choose(self._entries[row.get("data-pick") or ""])


def song_label(listing: Listing, results: Results) -> list[Element]:
    """Title, artist and length, and the best score at the chosen mode and difficulty."""
    name = el("span.leaves-name", el("strong", listing.title), el("small", words.byline(listing)))
    best = results.best(chosen_rules(results).category(listing.id, DIFFICULTY.get()))
    if best is None:
        return [name]
    return [name, el("span.leaves-best", el("small", _("Best")), f"{best.score:,}")]
