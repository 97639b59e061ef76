"""What outlasts a round: the pond, the aim, and which level or Night is dealt."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from teabreak.browser.canvas import Painter
from teabreak.core.dice import Dice
from teabreak.core.fields import LARGEST
from teabreak.core.routes import number_in
from teabreak.core.translation import _
from teabreak.games.chain.level_history import LevelHistory, current_puzzle
from teabreak.games.chain.listing import LISTING
from teabreak.games.chain.rules.levels import Level, LevelMode
from teabreak.games.chain.rules.night.night import NIGHT, Night
from teabreak.games.chain.rules.pond_game import PondGame
from teabreak.games.chain.rules.puzzle import PUZZLES_A_LEVEL, Puzzle
from teabreak.games.chain.rules.round import Round
from teabreak.games.chain.view import words
from teabreak.games.chain.view.aim import Aim
from teabreak.games.chain.view.level_map import LevelMap, current_level
from teabreak.games.chain.view.night import words as night_words
from teabreak.games.chain.view.pond import Pond
from teabreak.shell.play.game_ui import GameUI


class ChainUI(GameUI[PondGame[Any]]):
    listing = LISTING
    SOUNDS = ("shot", "note", "target", "miss", "match", "win", "lose")
    MUSIC = ("gymnopedie", "jasmine", "prelude")
    LINK_NAMES = ("mode", "level", "seed")

    async def load(self) -> None:
        screen = self.screen
        screen.root.toggle_class("night", True)
        self.painter = await Painter.load()
        self.pond = Pond(screen.scope, self.painter, screen.redraw)
        self.aim = Aim(screen, self.pond, self._shoot)
        screen.stage.append(self.pond.element)
        screen.tip.show(_("One shot: put it where the fireflies are heading."))

    def how_to_play(self) -> Sequence[str]:
        view = self.screen.view
        is_night = view and view.game.mode == NIGHT
        return night_words.how_to_play() if is_night else words.how_to_play()

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    async def deal_new(self) -> Round | Night:
        history = self.history
        return self.deal_night() if history.is_at_night else self.deal(current_level(history))

    async def deal_daily(self, day: date) -> Night:
        return Night.daily(day)

    async def deal_linked(self, query: Mapping[str, str]) -> Round | Night:
        seed = number_in(query, "seed", -LARGEST, LARGEST)
        if query.get("mode") == NIGHT:
            return self.deal_night() if seed is None else Night(seed)
        is_expert = query.get("mode") == LevelMode.EXPERT.value
        mode = LevelMode.EXPERT if is_expert else LevelMode.JOURNEY
        number = number_in(query, "level", 1, len(mode.levels))
        level = mode.levels[number - 1] if number else current_level(self.history, mode)
        return self.deal(level, seed)

    def deal_night(self) -> Night:
        return Night.deal(self.screen.dice())

    def deal(self, level: Level, seed: int | None = None) -> Round:
        """Journey scatters its balls anew. Expert keeps to a layout until it is won."""
        if level.mode is LevelMode.JOURNEY:
            return Round(level.deal(self.screen.dice() if seed is None else Dice(seed)))
        if seed is None:
            seed = current_puzzle(level, self.screen.rounds.all())
        if seed is None:
            seed = self.screen.dice().below(PUZZLES_A_LEVEL)
        return Round(Puzzle.of(level, seed).layout)

    @property
    def history(self) -> LevelHistory:
        return LevelHistory(self.screen.results)

    def go_to(self, level: Level) -> None:
        self.screen.start(self.deal(level))

    def go_to_night(self) -> None:
        self.screen.resume_mode(NIGHT, self.deal_night)

    def show_map(self, here: Level | None) -> None:
        """Without a level that is being played, it marks the player's place."""
        history = self.history
        LevelMap(self.screen, history, here or current_level(history), self.go_to, self.go_to_night)

    def _shoot(self, x: float, y: float) -> None:
        if self.screen.play((x, y)):
            self.screen.tip.retire()
