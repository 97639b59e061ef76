"""One round of a kit game: its board, message, buttons and sounds, and the computer's replies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from teabreak.browser.dom import el
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.kit.drawing import Grid, Scene
from teabreak.kit.inputs import Input, Press, Release, Wait
from teabreak.kit.round import KitRound
from teabreak.kit.view.board import Board, Controls
from teabreak.kit.view.grid_board import GridBoard
from teabreak.kit.view.keypad import Keypad
from teabreak.kit.view.keys import Keys
from teabreak.kit.view.scene_board import SceneBoard
from teabreak.kit.view.ui import KitUI
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import Moment, View
from teabreak.shell.sound import Playlist
from teabreak.shell.widgets.controls import button

MOVE_SECONDS = 0.45  # for a move to be seen, before the reply or the result
REFUSAL_SECONDS = 4
FRAME_TOLERANCE = 0.06  # of a tick


class KitView(View[KitRound]):
    ui: KitUI

    def __init__(self, ui: KitUI, scope: Scope, game: KitRound) -> None:
        super().__init__(ui, scope, game)
        screen = self.screen
        self._sounds_heard = game.sounds_asked
        self._inputs = len(game.inputs)
        self._ticks = game.ticks  # at the last press
        self._is_paused = self._is_thinking = False
        self._keys = Keys(scope, screen, game.GAME, self._play, lambda: self._board.cancel_tap())
        self._controls = Controls(
            game.GAME, ui.files, self._play, lambda event: self._keys.move_of(event) is not None
        )
        self._message = el("p", role="status", data_message=True)
        self._said: str | None = None
        self._refusal: Scope | None = None  # while its words have the message's place
        self._keypad = Keypad(scope, self._controls)
        self._music: tuple[str, Scope, Playlist] | None = None
        self._drawn = game.shown
        self._board_scope = scope.child()
        self._board = self._new_board(game.shown)
        self._room = el("div.room", self._message, self._board.element)
        had_focus = screen.stage.has_focus
        screen.stage.fill(el("div.kit", self._room, self._keypad.element))
        self._draw_around(game.shown)
        if had_focus:
            screen.focus_play()
        self._start = button(
            scope,
            _("Start"),
            lambda: self._play(Wait(0)),
            action="start",
            icon="play",
            look="primary",
        )
        if self.is_waiting:
            self._room.append(self._start)

    @property
    def is_waiting(self) -> bool:
        return not self.is_watched and self.game.is_waiting

    def elapsed(self, seconds: float) -> float:
        """A frame of nearly one tick counts as one, or some would get none and others two."""
        rate = self.game.ticks_per_second
        return 1 / rate if abs(seconds * rate - 1) < FRAME_TOLERANCE else seconds

    def inputs(self, seconds: float) -> Iterable[Input]:
        """A key is let go only after a tick, so that the shortest tap is held for one."""
        held = self.game.state.held
        if not held or self.game.ticks == self._ticks:
            return ()
        return map(Release, held - self._keys.held - self._keypad.held)

    def draw(self, moment: Moment) -> None:
        game, shown = self.game, self.game.shown
        self._is_paused = moment.is_paused
        if shown is not self._drawn:
            self._drawn = shown
            self._draw_board(shown)
            self._draw_around(shown)
            self._play_sounds()
        self._play_music(shown.music)
        if game.awaits_reply and not (self.is_watched or self._is_thinking or game.is_waiting):
            self._is_thinking = True
            self.scope.after(MOVE_SECONDS, self._reply)

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        if not is_fresh:
            show_result()
            return
        status = self.game.status
        is_good = status.outcome == "won" or status.stars
        self.ui.files.play_sound(
            "lose" if status.outcome == "lost" else "win" if is_good else "tap"
        )
        self.scope.after(MOVE_SECONDS, show_result)

    def offers(self) -> Sequence[Offer]:
        """A game that forbids undo has secrets, which a second try would know."""
        again = Offer("restart", _("Same deal"), "rotate-ccw", self.screen.restart)
        return [again] if self.game.GAME.has_undo and not self.ui.levels else []

    def describe(self, ending: Ending) -> Ending:
        """Without a title, a round that was neither won nor lost is named by its stars."""
        game, translate = self.game, self.ui.files.translate
        titles = {"won": _("You won!"), "lost": _("Game over"), "over": ending.title}
        ending = replace(
            ending,
            title=translate(str(game.summary.title or "")) or titles[ending.outcome],
            score_label="" if game.score_label == "Score" else translate(game.score_label),
            offers=self.offers(),
        )
        levels = self.ui.levels
        if not levels or self.screen.purpose.day:
            return ending
        if ending.outcome != "won":
            return replace(ending, again=self.screen.restart, again_label=_("Try again"))
        if game.preset == levels[-1]:
            return replace(ending, again=self.screen.show_kinds, again_label=_("Levels"))
        go_on = partial(self.ui.choose, levels[levels.index(game.preset) + 1])
        return replace(ending, again=go_on, again_label=_("Next level"))

    def _new_board(self, shown: Grid | Scene) -> Board:
        self._board_scope.close()
        scope = self._board_scope = self.scope.child()
        if isinstance(shown, Grid):
            return GridBoard(scope, shown, self._controls)
        return SceneBoard(scope, shown, self._controls, self.ui.art)

    def _draw_board(self, shown: Grid | Scene) -> None:
        if self._board.fits(shown):
            self._board.draw(shown)
            return
        old, self._board = self._board.element, self._new_board(shown)
        had_focus = old.has_focus
        old.replace_with(self._board.element)
        if had_focus:
            self.screen.focus_play()

    def _draw_around(self, shown: Grid | Scene) -> None:
        is_enabled = not (self.is_watched or self.game.awaits_reply or self.game.is_over)
        self._keypad.draw(shown.buttons, is_enabled=is_enabled)
        # Nobody is thinking once the round is over.
        message = "" if shown.reply and self.game.is_over else shown.message
        if self._refusal is None and message != self._said:
            self._say(message)
            if shown.message is not None:  # The room stays, so that the board keeps its size.
                self._room.toggle_class("has-message", True)

    def _say(self, words: str | None, look: str = "words") -> None:
        """A new element each time, so that a screen reader repeats a repeated refusal."""
        self._said = words
        text = self.ui.files.translate(str(words or ""))
        self._message.fill(el(f"span.{look}", text) if text else None)

    def _refuse(self, words: str) -> None:
        """The words stay for a while, or until the next move."""
        if self._refusal:
            self._refusal.close()
        self._refusal = self.scope.child()
        self._refusal.after(REFUSAL_SECONDS, self._end_refusal)
        self._say(words, "refusal")

    def _end_refusal(self) -> None:
        if self._refusal:
            self._refusal.close()
            self._refusal = None
            self._say(self.game.shown.message)

    def _play(self, given: Input) -> bool:
        game = self.game
        was_waiting, game.refusal = game.is_waiting, ""
        if isinstance(given, Press):
            self._ticks = game.ticks
        if not self.screen.play(given):
            if game.refusal:
                self._refuse(game.refusal)
            return False
        if isinstance(given, Press):
            self._end_refusal()
        self.screen.tip.retire()
        if was_waiting:
            had_focus = self._keypad.element.has_focus
            self._start.remove()
            if not had_focus:
                self.screen.focus_play()
        return True

    def _reply(self) -> None:
        self._is_thinking = False
        game = self.game
        if game.awaits_reply and not self._is_paused:
            reply = game.think()
            if not self.screen.play(reply) and not game.is_over:
                raise ValueError(f"reply returned {reply.move!r}, which play() refused")

    def _play_music(self, name: str | None) -> None:
        if self._music and self._music[0] != name:
            self._music[1].close()
            self._music = None
        if name and not self._music:
            scope = self.scope.child()
            self._music = name, scope, Playlist(scope, [self.ui.files.sound_name(name)])
        if self._music:
            self._music[2].set_paused(self._is_paused)

    def _play_sounds(self) -> None:
        game = self.game
        before, self._inputs = self._inputs, len(game.inputs)
        new, self._sounds_heard = game.sounds_asked - self._sounds_heard, game.sounds_asked
        names = dict.fromkeys(list(game.sounds)[-new:] if new else ())
        if self._inputs < before:
            self._end_refusal()
        if not (names or game.ticks_per_second) and before != self._inputs:
            names = {"select" if self._inputs > before else "undo": None}
        for name in names:
            self.ui.files.play_sound(name)
