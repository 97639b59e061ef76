"""Free fall on the stage."""

from teabreak.browser.scope import Scope
from teabreak.games.leaves.rules.field import Point
from teabreak.games.leaves.rules.free_fall.round import Events, Round
from teabreak.games.leaves.view import words
from teabreak.games.leaves.view.leaves_view import LeavesView
from teabreak.games.leaves.view.loose_leaves import LooseLeaves
from teabreak.games.leaves.view.steering import FREE_CONTROLS
from teabreak.games.leaves.view.ui import LeavesUI
from teabreak.shell import sound

_HEART_SIZE = 62  # units
_CHEER_EVERY = 25  # catches in a row


class FreeFallView(LeavesView[Round]):
    def __init__(self, ui: LeavesUI, scope: Scope, game: Round) -> None:
        super().__init__(ui, scope, game)
        self._leaves = LooseLeaves(self.scene, game.deal, game.canopy)
        self._shown = len(game.events)
        self.begin(game.pointer, FREE_CONTROLS, words.free_fall_tip())

    def paint(self, seconds: float, heart: Point | None) -> list[float]:
        played, scene = self.game, self.scene
        for events in played.events[self._shown :]:
            self._show(events)
        self._shown = len(played.events)
        rows = self._leaves.rows(self.tick)
        scene.followed = None if played.is_over else heart or played.pointer
        if scene.followed:
            rows += self.heart_rows(scene.followed, _HEART_SIZE, 0.35 if played.is_rushing else 1)
        return rows

    def _show(self, events: Events) -> None:
        played = self.game
        self._leaves.show(events)
        if events.missed:
            sound.play("miss")
            self.scene.show_life(played.life)
        if events.caught:
            sound.play("catch")
            self.note_catch()
            if played.combo % _CHEER_EVERY < len(events.caught):
                self.cheer(events.caught[-1].place)
