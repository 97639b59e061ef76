"""One round of a kit game: its board, its sounds and, in real time, its start."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.kit.drawing import Grid, Scene
from teabreak.kit.inputs import Input, Press, Release, Wait
from teabreak.kit.round import KitRound
from teabreak.kit.view.grid_board import GridBoard
from teabreak.kit.view.keys import Keys, has_arrows
from teabreak.kit.view.scene_board import SceneBoard
from teabreak.kit.view.ui import KitUI
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import Moment, View
from teabreak.shell.widgets.controls import button

RESULT_DELAY_SECONDS = 0.45  # for the last move to be seen
FRAME_TOLERANCE = 0.06  # of a tick


class KitView(View[KitRound]):
    ui: KitUI

    def __init__(self, ui: KitUI, scope: Scope, game: KitRound) -> None:
        super().__init__(ui, scope, game)
        screen = self.screen
        self._sounds_heard = game.sounds_asked
        self._drawn = game.shown
        self._inputs = len(game.inputs)
        self._ticks = game.ticks  # at the last press
        self._board_scope = scope.child()
        self._board = self._lay_out(game.shown)
        self._keys = None
        if not self.is_watched:
            self._keys = Keys(
                scope, screen, game.GAME, self._play, on_swipe=lambda: self._board.cancel_tap()
            )
        self._start = button(
            scope,
            _("Start"),
            lambda: self._play(Wait(0)),
            action="start",
            icon="play",
            look="primary",
        )
        if not self.is_watched and game.is_waiting:
            screen.stage.append(self._start)

    @property
    def is_waiting(self) -> bool:
        return not self.is_watched and self.game.is_waiting

    def elapsed(self, seconds: float) -> float:
        """A frame of nearly one tick counts as one, or some would get none and others two."""
        rate = self.game.ticks_per_second
        return 1 / rate if abs(seconds * rate - 1) < FRAME_TOLERANCE else seconds

    def inputs(self, seconds: float) -> Iterable[Input]:
        """A key is let go only after a tick, so that the shortest tap is held for one."""
        if self._keys is None or self.game.ticks == self._ticks:
            return ()
        return map(Release, self.game.state.held.difference(self._keys.down.values()))

    def draw(self, moment: Moment) -> None:
        game = self.game
        shown = game.shown
        if shown is self._drawn:
            return
        self._drawn = shown
        if not self._board.fits(shown):
            self._board = self._lay_out(shown)
        self._board.draw(shown)  # type: ignore[arg-type]  # It fits, so it is of the board's kind.
        self._play_sounds()

    def end(self, show_result: Callable[[], None], *, is_fresh: bool) -> None:
        if is_fresh:
            self.ui.files.play_sound("lose" if self.game.state.outcome == "lost" else "win")
            self.scope.after(RESULT_DELAY_SECONDS, show_result)
        else:
            show_result()

    def offers(self) -> Sequence[Offer]:
        """A game that forbids undo has secrets, which a second try would know."""
        again = Offer("restart", _("Same deal"), "rotate-ccw", self.screen.restart)
        return [again] if self.game.GAME.has_undo else []

    def describe(self, ending: Ending) -> Ending:
        titles = {"won": _("You won!"), "lost": _("Game over"), "over": _("Well played")}
        return replace(ending, title=titles[ending.outcome], offers=self.offers())

    def _lay_out(self, shown: Grid | Scene) -> GridBoard | SceneBoard:
        self._board_scope.close()
        scope = self._board_scope = self.scope.child()
        game, stage = self.game.GAME, self.screen.stage
        board: GridBoard | SceneBoard
        if isinstance(shown, Grid):
            board = GridBoard(
                scope,
                shown,
                self.ui.files,
                self._play,
                takes_arrows=not has_arrows(game.keys),
                is_animated=not game.ticks_per_second,
            )
        else:
            board = SceneBoard(
                scope,
                shown,
                self.ui.files,
                self._play,
                self.ui.painter,
                follows_pointer=game.follows_pointer,
            )
        had_focus = stage.has_focus
        stage.fill(board.element)
        if had_focus:
            self.screen.focus_play()
        return board

    def _play(self, given: Input) -> bool:
        was_waiting = self.game.is_waiting
        if isinstance(given, Press):
            self._ticks = self.game.ticks
        if not self.screen.play(given):
            return False
        self.screen.tip.retire()
        if was_waiting:
            self._start.remove()
            self.screen.focus_play()
        return True

    def _play_sounds(self) -> None:
        game = self.game
        before, self._inputs = self._inputs, len(game.inputs)
        new, self._sounds_heard = game.sounds_asked - self._sounds_heard, game.sounds_asked
        names = dict.fromkeys(list(game.sounds)[-new:] if new else ())
        if not (names or game.ticks_per_second) and before != self._inputs:
            names = {"select" if self._inputs > before else "undo": None}
        for name in names:
            self.ui.files.play_sound(name)
