"""The round that is being played: its moves, time, pause, help, saves and result."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic

from teabreak.core.edits import time_after
from teabreak.core.fields import Json
from teabreak.core.scores import Result, order_of
from teabreak.core.ticker import Ticker
from teabreak.engine.documents import HELPED, RESULTS
from teabreak.engine.game import G, IllegalMoveError, Status
from teabreak.engine.purpose import Purpose
from teabreak.engine.results import BestComparison, Results
from teabreak.engine.rounds import Contents, Rounds, SavedRound, deletion_of, documents_of
from teabreak.engine.store import Store


class LiveRound(Generic[G]):
    """Made by a ``Session``. Whatever is done to ``game`` is done through this, so it is saved."""

    def __init__(
        self, store: Store, game: G, saved: SavedRound, branch: str, purpose: Purpose
    ) -> None:
        self.game = game
        self.saved = saved  # the version that was last read or written
        self.purpose = purpose
        self.notes: dict[str, Json] = {}  # a screen's own; they go with the next save
        self.is_paused = False
        self.is_helped = saved.is_helped
        self._store = store
        self._rounds = Rounds(store, saved.game)
        self._branch = branch
        self._erasures = store.erasures
        self._ticker = Ticker(game.ticks_per_second)
        self._unsaved_seconds = 0.0
        self._has_unsaved_moves = False
        self._help_key = f"{HELPED}{saved.game}/{saved.deal_id}"
        last_result = Results(store, saved.game).last_order
        self._order = max([last_result, *map(order_of, self._rounds.all()[:1])])
        if not saved.outcome:
            self._notice_help()

    @property
    def fraction(self) -> float:
        """How much of the next tick has passed, for a view to interpolate by."""
        return self._ticker.fraction

    def play(self, move: Any) -> bool:
        """Make a move, and say whether the rules allowed it."""
        return not self.game.is_over and self._change(lambda: self.game.apply(move))

    def undo(self) -> bool:
        return self._change(self.game.undo)

    def redo(self) -> bool:
        return self._change(self.game.redo)

    def advance(self, seconds: float) -> None:
        """Let time pass, unless the round is paused."""
        if self.is_paused:
            return
        game, was_over = self.game, self.game.is_over
        if ticks := self._ticker.advance(seconds):
            game.advance(ticks)
        if ticks and not was_over:
            self._unsaved_seconds += ticks / game.ticks_per_second
            is_first_move = self._has_unsaved_moves and not self.saved.is_played
            if game.is_over or is_first_move or self._unsaved_seconds >= game.autosave_seconds:
                self.save()

    def pause(self) -> None:
        self.is_paused = True
        self.save()

    def resume(self) -> None:
        self.is_paused = False

    def close(self) -> None:
        """Leave the round where it is, unless its end is already decided."""
        self.game.settle()
        self.save()

    def mark_helped(self) -> None:
        """The player has been shown something of this deal, which counts for any round on it.

        A result that has already been reached stays as it is.
        """
        if not self.is_deal_helped:
            self._store.write({self._help_key: True})
        if not self.game.is_over:
            self.is_helped = True

    def note(self, name: str, value: Json) -> None:
        """Keep something that the screen has found out. It is no move, so no new version."""
        if self.notes.get(name) != value:
            self.notes[name] = value
            self._amend()

    def mark_stuck(self) -> None:
        """It cannot be shown, as when its song has left the site. Only the list offers it now."""
        self.saved = replace(self.saved, is_stuck=True)
        self._amend()

    @property
    def is_deal_helped(self) -> bool:
        return self._help_key in self._store

    @property
    def successor(self) -> SavedRound | None:
        """The version to follow, if another tab has played on and this one has not."""
        return None if self._has_unsaved_moves else self._rounds.successor(self.saved)

    def save(self) -> None:
        """A tab writes only what it played: time alone is not saved over another tab's word."""
        has_ended = self.game.is_over and not self.saved.outcome
        has_run_on = (has_ended or self._unsaved_seconds) and self.saved.key in self._store
        if self._has_unsaved_moves or has_run_on:
            self.write()

    def write(self) -> None:
        """Store a new version in place of the last, with the result if the round is over."""
        if self._erasures != self._store.erasures:
            return
        before = self.saved
        history = dict(before.history)
        history[self._branch] = history.get(self._branch, 0) + 1
        # Looking ahead takes a moment, so it waits for a pause, as when the page is hidden.
        # A daily cannot wait: if the page were killed, its day would not count.
        status = self.game.final_status if before.day or self.is_paused else self.game.status
        now = self._store.clock()
        self._order = time_after(now, self._order)
        saved = self.saved = replace(
            before,
            history=tuple(history.items()),
            when=now,
            order=self._order,
            is_helped=self.is_helped,
        ).with_status(status)
        self.is_helped = saved.is_helped
        self._unsaved_seconds, self._has_unsaved_moves = 0, False

        documents = documents_of(saved, self._contents())
        if saved.outcome and saved.is_played and saved.is_counted:
            result = self._result(status)
            if not Results(self._store, saved.game).has_matched(result):
                documents[RESULTS + saved.name] = result.to_json()
        is_new_to_its_list = saved.state is not before.state or before.key not in self._store
        self._store.write(deletion_of([before]) | documents)
        if is_new_to_its_list:
            self._rounds.prune()

    @property
    def standing(self) -> BestComparison | None:
        """How a finished round compares with others of its kind."""
        if not (self.saved.is_played and self.saved.is_counted):
            return None
        return Results(self._store, self.saved.game).standing(self._result(self.game.status))

    def _amend(self) -> None:
        if self.saved.key in self._store and not self._has_unsaved_moves:
            self._store.write(documents_of(self.saved, self._contents()))

    def _contents(self) -> Contents:
        challenge, whole = self.purpose.challenge, self.purpose.whole
        return Contents(self.game.record, self.notes, challenge.link if challenge else "", whole)

    def _result(self, status: Status) -> Result:
        saved = self.saved
        return Result(
            self.purpose.category(saved.deal_id) or status.category,
            status.score,
            status.details,
            saved.when,
            order=saved.order,
            round=saved.id,
            outcome=status.outcome,
            label=status.label,
            stars=status.stars,
            picture=status.picture,
            sender=saved.sender,
            is_ranked=status.is_ranked,
            is_lower_better=status.is_lower_better,
            is_helped=self.is_helped,
            day="" if saved.is_late else saved.day,
        )

    def _change(self, action: Callable[[], object]) -> bool:
        if self.is_paused:
            return False
        try:
            action()
        except IllegalMoveError:
            return False
        self._has_unsaved_moves = True
        self._notice_help()
        if self.game.saves_each_move or self.game.is_over:
            self.save()
        return True

    def _notice_help(self) -> None:
        self.is_helped = self.is_helped or self.is_deal_helped
