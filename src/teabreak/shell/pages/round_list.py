"""The part of History that lists every kept round, to resume, reopen or discard."""

import asyncio
from dataclasses import replace
from functools import partial
from heapq import merge
from itertools import islice

from teabreak.browser import assets, page
from teabreak.browser.dom import Child, Element, el
from teabreak.core.translation import _
from teabreak.engine.media_keys import SONGS, with_song_title
from teabreak.engine.rounds import Rounds, SavedRound, State, documents_of
from teabreak.shell import catalogue, deleted, language, store
from teabreak.shell.catalogue import GAMES
from teabreak.shell.pages.history import HistoryPart
from teabreak.shell.widgets.bests import challenge_name
from teabreak.shell.widgets.controls import ROWS_AT_ONCE, button, show_more
from teabreak.shell.widgets.recently_deleted import RecentlyDeleted
from teabreak.shell.widgets.sheet import DOUBLE_CLICK_SECONDS


class RoundList(HistoryPart):
    PART = "rounds"

    async def open(self) -> None:
        self._drawn = self.scope.child()
        self._most_rows = dict.fromkeys(State, ROWS_AT_ONCE)
        self._discarding: set[str] = set()  # the keys of rounds whose rows are on their way out
        self._deleted = RecentlyDeleted(self, ["round"], lambda item: self._draw())
        store.on_change(self.scope, self._draw)
        self._draw()

    def _draw(self) -> None:
        self._drawn.close()
        self._drawn = self.scope.child()
        headings = {State.UNFINISHED: _("Unfinished"), State.FINISHED: _("Finished")}
        sections = [
            el("section", el("h2", heading), *rows)
            for state, heading in headings.items()
            if (rows := self._list(state))
        ]
        nothing = el(
            "p.panel", _("Every round that you play will be here, to go on with or watch.")
        )
        self.show(*(sections or [nothing]), self._deleted.button)

    def _list(self, state: State) -> list[Element]:
        def lengthen() -> None:
            self._most_rows[state] *= 2
            self._draw()
            self.root.find_all(f"[data-state={state.value}]")[most].focus()

        # Each game's rounds keep their own order, which holds even where a date was wrong.
        now, most = page.unix_milliseconds(), self._most_rows[state]
        by_game = [Rounds(store.STORE, game.id).in_state(state) for game in GAMES]
        newest_first = merge(*by_game, key=lambda saved: min(saved.when, now), reverse=True)
        rows = [self._row(saved) for saved in islice(newest_first, most)]
        more = [show_more(self._drawn, lengthen)] if sum(map(len, by_game)) > most else []
        return [el("ul.round-list", *rows), *more] if rows else []

    def _row(self, saved: SavedRound) -> Element:
        can_open = Rounds(store.STORE, saved.game).can_open(saved)
        notes = [
            page.short_time(saved.when),
            _("with help") if saved.is_helped else "",
            "" if can_open else _("its song or photos are not here"),
        ]
        note = " · ".join(filter(None, notes))
        opener = round_row(catalogue.find(saved.game), _label(saved), note, saved.score)
        opener.set(
            href=f"#/{saved.game}?round={saved.branch}" if can_open else None,
            data_round=saved.id,
            data_game=saved.game,
            data_score=saved.score,
            data_state=saved.state.value,
        )
        row = el("li", opener)
        discard = partial(self._begin_discarding, saved, row)
        row.append(
            button(
                self._drawn, _("Discard"), discard, action="discard", icon="trash-2", look="round"
            )
        )
        return row

    def _begin_discarding(self, saved: SavedRound, row: Element) -> None:
        if saved.key not in self._discarding:
            self._discarding.add(saved.key)
            row.set(inert=True)
            self.scope.spawn(self._discard(saved))  # It outlives the button, which is drawn again.

    async def _discard(self, saved: SavedRound) -> None:
        rounds = Rounds(store.STORE, saved.game)
        if loaded := await rounds.load(saved):
            rounds.prune()  # or an earlier version would take its place
            name = " · ".join(filter(None, [_(catalogue.find(saved.game).title), _label(saved)]))
            item = replace(deleted.item_of("round", name, (), {}), documents=documents_of(*loaded))
            await self._deleted.delete(item)
        await asyncio.sleep(DOUBLE_CLICK_SECONDS)  # before the next row slides under the finger
        self._discarding.remove(saved.key)
        if not self._discarding:
            self._draw()
            self.root.focus()


def round_row(
    game: catalogue.CatalogueEntry, label: Child, note: str, score: int | None
) -> Element:
    """A link for a ``ul.round-list``, still without its address."""
    scene = f"games/{game.id}/tile.svg"
    return el(
        "a",
        el("img", src=assets.address(scene if assets.has(scene) else "static/logo.svg"), alt=""),
        el("span", el("strong", _(game.title)), el("span", label), el("small", note)),
        None if score is None else el("b", f"{score:,}"),
    )


def _label(saved: SavedRound) -> str:
    label = with_song_title(store.STORE, saved.label, saved.needs.removeprefix(SONGS))
    parts = [language.translate_for(saved.game, part) for part in label]
    if saved.day:
        parts = [_("Daily"), saved.day]
    if not (saved.is_counted or "Practice" in saved.label):
        parts.append(_("A try"))
    return " · ".join([challenge_name(saved.sender), *parts] if saved.challenge else parts)


SCREEN = RoundList
