"""The screen that lists every kept round, to resume, reopen or discard."""

from functools import partial

from teabreak.browser import assets, page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _
from teabreak.engine.media_keys import SONGS, with_song_title
from teabreak.engine.rounds import MOST_KEPT, Contents, Rounds, SavedRound, State
from teabreak.shell import catalogue, language, store
from teabreak.shell.catalogue import GAMES
from teabreak.shell.screen import PageScreen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, link


class RoundList(PageScreen):
    async def open(self) -> None:
        self._drawn = self.scope.child()
        store.on_change(self.scope, self._draw)
        self._draw()

    def _draw(self) -> None:
        self._drawn.close()
        self._drawn = self.scope.child()
        rounds = [saved for game in GAMES for saved in Rounds(store.STORE, game.id).all()]
        rounds.sort(key=lambda saved: saved.when, reverse=True)
        headings = {State.UNFINISHED: _("Unfinished"), State.FINISHED: _("Finished")}
        sections = [
            el("section", el("h2", heading), el("ul.round-list", *rows))
            for state, heading in headings.items()
            if (rows := [self._row(saved) for saved in rounds if saved.state is state])
        ]
        limits = _(
            "Each game keeps its last {unfinished} unfinished and {finished} finished rounds."
        )
        limits = limits.format(
            unfinished=MOST_KEPT[State.UNFINISHED], finished=MOST_KEPT[State.FINISHED]
        )
        nothing = el(
            "p.panel", _("Every round that you play will be here, to go on with or watch.")
        )
        self.lay_out(_("Your rounds"), *(sections or [nothing]), el("p.note", limits))
        self.header.append(link(_("Statistics"), "#/statistics", icon="chart-line"))

    def _row(self, saved: SavedRound) -> Element:
        can_open = Rounds(store.STORE, saved.game).can_open(saved)
        notes = [
            page.short_time(saved.when),
            _("with help") if saved.is_helped else "",
            "" if can_open else _("its song or photos were deleted"),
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
        discard = partial(self._discard, saved)
        remove = button(
            self._drawn, _("Discard"), discard, action="discard", icon="trash-2", look="round"
        )
        return el("li", opener, remove)

    def _discard(self, saved: SavedRound) -> None:
        async def discard() -> None:
            rounds = Rounds(store.STORE, saved.game)
            if loaded := await rounds.load(saved):
                rounds.discard(loaded[0])
                notices.toast(_("Round discarded."), undo=lambda: put_back(rounds, loaded))
            self._draw()
            self.root.focus()

        def put_back(rounds: Rounds, loaded: tuple[SavedRound, Contents]) -> None:
            rounds.put_back(*loaded)
            self._draw()

        self.scope.spawn(discard())  # It outlives the button, which is drawn again.


def round_row(game: catalogue.Game, label: str, note: str, score: int | None) -> Element:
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
    return " · ".join([_("Challenge"), *parts] if saved.challenge else parts)


SCREEN = RoundList
