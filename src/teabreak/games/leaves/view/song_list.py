"""The list of songs, with how hard each is and the stars won. A long one gets a search field."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.engine.goals import MOST_STARS
from teabreak.engine.results import Results
from teabreak.games.leaves.rules.difficulty import DIFFICULTY_NAMES
from teabreak.games.leaves.rules.rhythm.picking import HARDEST, hardness
from teabreak.games.leaves.rules.song_round import stars_of
from teabreak.games.leaves.view import words
from teabreak.games.leaves.view.options import DIFFICULTY, chosen_rules
from teabreak.media.songs.library import Entry, SiteSongs, follow_site_songs
from teabreak.media.songs.song import Listing
from teabreak.shell.widgets.controls import icon

_SEARCH_FROM = 12  # songs
_MOST_ROWS = 60

_hardness: dict[str, int] = {}  # by song, once its notes have been read


class SongList:
    def __init__(
        self,
        scope: Scope,
        results: Results,
        entries: Sequence[Entry],
        chosen: str,
        choose: Callable[[str], object],
    ) -> None:
        self._scope, self._rating = scope, scope.child()
        self._entries = {entry.listing.id: entry for entry in entries}
        self._chosen = chosen
        self._choose = choose
        self._results = results
        self._stars = {kind: max(map(stars_of, won)) for kind, won in results.by_kind().items()}
        self._rows = el("div.leaves-songs")
        self._note = el("p.note", role="status")
        search = el("input", type="text", aria_label=_("Search"), placeholder=_("Search"))
        scope.listen(search, "input", lambda event: self.refresh())
        scope.listen(self._rows, "click", self._pick)
        self._search = search
        search.show(len(entries) >= _SEARCH_FROM)
        scope.spawn(follow_site_songs(self._add_site_songs))
        self.parts = (search, self._rows, self._note)
        self.refresh()
        scope.after(0, self._focus_chosen)

    def refresh(self) -> None:
        found = [
            each for each in self._entries.values() if each.listing.matches(self._search.value)
        ]
        marks = {entry: el("span.leaves-hardness") for entry in found[:_MOST_ROWS]}
        self._rows.fill(*(self._row(entry, mark) for entry, mark in marks.items()))
        if len(found) > _MOST_ROWS:
            self._note.text = _("There are more. Search to find them.")
        else:
            self._note.text = "" if found else _("No song matches.")
        self._rating.close()
        self._rating = self._scope.child()
        self._rating.spawn(_show_hardness(marks))

    def _focus_chosen(self) -> None:
        if current := self._rows.find("[aria-current=true]"):
            current.focus()

    def _add_site_songs(self, songs: SiteSongs) -> None:
        late = {entry.listing.id: entry for entry in songs.entries}
        late = {id: entry for id, entry in late.items() if id not in self._entries}
        if late:
            self._entries |= late
            self._search.show(len(self._entries) >= _SEARCH_FROM)
            self.refresh()

    def _row(self, entry: Entry, mark: Element) -> Element:
        listing = entry.listing
        is_chosen = listing.id == self._chosen
        name, *best = song_label(listing, self._results)
        if listing.other_name:
            name.append(el("small", listing.other_name))
        if entry.needs_network:
            name.append(el("small", _("Needs a connection")))
        return el(
            "button.leaves-song",
            icon("check" if is_chosen else "music"),
            name,
            el("span.leaves-side", mark, *best),
            self._stars_won(listing),
            type="button",
            data_pick=listing.id,
            aria_current=is_chosen,
        )

    def _stars_won(self, listing: Listing) -> Element:
        line, rules = el("small.leaves-won"), chosen_rules(self._results)
        for difficulty, name in DIFFICULTY_NAMES.items():
            won = self._stars.get(rules.category(listing.id, difficulty), 0)
            label = _("{earned} of {total} stars").format(earned=won, total=MOST_STARS)
            stars = el("span", el("b", "★" * won), "★" * (MOST_STARS - won), role="img")
            stars.set(aria_label=label)
            line.append(_(name), stars)
        return line

    def _pick(self, event: Event) -> None:
        if row := event.closest("[data-pick]"):
            self._choose(row.get("data-pick") or "")


async def _show_hardness(marks: dict[Entry, Element]) -> None:
    """A song that cannot be read gets none. That is reported if it is chosen."""
    for entry, mark in marks.items():
        id = entry.listing.id
        if id not in _hardness and not entry.needs_network:
            with suppress(OSError, DataError):
                _hardness[id] = hardness(await entry.song())
        if level := _hardness.get(id):
            label = _("Difficulty {level} of {most}").format(level=level, most=HARDEST)
            mark.set(role="img", aria_label=label, title=label)
            mark.fill(*(el("i.on" if step < level else "i") for step in range(HARDEST)))


def song_label(listing: Listing, results: Results) -> list[Element]:
    """Title, artist and length, and the best score at the chosen mode and difficulty."""
    name = el("span.leaves-name", el("strong", listing.title), el("small", words.byline(listing)))
    best = results.best(chosen_rules(results).category(listing.id, DIFFICULTY.get()))
    if best is None:
        return [name]
    return [name, el("span.leaves-best", el("small", _("Best")), f"{best.score:,}")]
