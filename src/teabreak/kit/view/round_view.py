"""One round of a kit game: its board, its sounds and, in real time, its start."""

from collections.abc import Callable

from teabreak.browser.scene import ScenePainter
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.kit.drawing import Grid, Scene
from teabreak.kit.inputs import Input, Release, Wait
from teabreak.kit.round import KitRound
from teabreak.kit.view.files import GameFiles
from teabreak.kit.view.grid_board import GridBoard
from teabreak.kit.view.keys import Keys, has_arrows
from teabreak.kit.view.scene_board import SceneBoard
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.old.view import RoundView
from teabreak.shell.widgets.controls import button

RESULT_DELAY_SECONDS = 0.45  # for the last move to be seen
FRAME_TOLERANCE = 0.06  # of a tick


class KitView(RoundView):
    def __init__(
        self,
        scope: Scope,
        screen: RoundScreen[KitRound],
        game: KitRound,
        files: GameFiles,
        painter: ScenePainter,
    ) -> None:
        self._scope = scope
        self._screen = screen
        self._game = game
        self._files = files
        self._painter = painter
        self._drawn = game.shown
        self._inputs = len(game.inputs)
        self._ticks = game.ticks
        self._board_scope = scope.child()
        self._board = self._lay_out(game.shown)
        self._keys = None
        if screen.live:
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
        if screen.live and game.is_waiting:
            screen.stage.append(self._start)

    @property
    def is_waiting(self) -> bool:
        return self._screen.live is not None and self._game.is_waiting

    def elapsed(self, seconds: float) -> float:
        """A frame of nearly one tick counts as one, or some would get none and others two."""
        rate = self._game.ticks_per_second
        return 1 / rate if abs(seconds * rate - 1) < FRAME_TOLERANCE else seconds

    def draw(self, seconds: float) -> None:
        game = self._game
        if game.ticks != self._ticks:
            self._ticks = game.ticks
            self._release_keys()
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
            self._files.play_sound("lose" if self._game.state.outcome == "lost" else "win")
            self._scope.after(RESULT_DELAY_SECONDS, show_result)
        else:
            show_result()

    def _lay_out(self, shown: Grid | Scene) -> GridBoard | SceneBoard:
        self._board_scope.close()
        scope = self._board_scope = self._scope.child()
        game, stage = self._game.GAME, self._screen.stage
        board: GridBoard | SceneBoard
        if isinstance(shown, Grid):
            board = GridBoard(
                scope,
                shown,
                self._files,
                self._play,
                takes_arrows=not has_arrows(game.keys),
                is_animated=not game.ticks_per_second,
            )
        else:
            board = SceneBoard(
                scope,
                shown,
                self._files,
                self._play,
                self._painter,
                follows_pointer=game.follows_pointer,
            )
        had_focus = stage.has_focus
        stage.fill(board.element)
        if had_focus:
            self._screen.focus_play()
        return board

    def _play(self, given: Input) -> bool:
        was_waiting = self._game.is_waiting
        if not self._screen.play(given):
            return False
        self._screen.retire_tip()
        if was_waiting:
            self._start.remove()
            self._screen.focus_play()
        return True

    def _release_keys(self) -> None:
        """After a tick, so that the shortest tap is held for one, and a pause loses no key."""
        if self._keys:
            for move in self._game.state.held.difference(self._keys.down.values()):
                self._screen.play(Release(move))

    def _play_sounds(self) -> None:
        game = self._game
        before, self._inputs = self._inputs, len(game.inputs)
        names = dict.fromkeys(game.sounds)
        game.sounds.clear()
        if not (names or game.ticks_per_second) and before != self._inputs:
            names = {"select" if self._inputs > before else "undo": None}
        for name in names:
            self._files.play_sound(name)
