"""What outlasts a round: the pond, the aim, and which level or Night is dealt."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from teabreak.browser.canvas import Painter
from teabreak.browser.dom import Child
from teabreak.core.dice import Dice
from teabreak.core.fields import LARGEST
from teabreak.core.record import Record
from teabreak.core.routes import number_in
from teabreak.core.translation import _
from teabreak.games.chain.level_history import LevelHistory, current_puzzle
from teabreak.games.chain.listing import LISTING
from teabreak.games.chain.rules.levels import Level, LevelMode
from teabreak.games.chain.rules.night.night import MOON_TITLES, NIGHT, TITLE, Night
from teabreak.games.chain.rules.pond_game import PondGame
from teabreak.games.chain.rules.puzzle import PUZZLES_A_LEVEL, Puzzle
from teabreak.games.chain.rules.round import Round
from teabreak.games.chain.view import words
from teabreak.games.chain.view.aim import Aim
from teabreak.games.chain.view.kinds import Kinds, current_level
from teabreak.games.chain.view.night import words as night_words
from teabreak.games.chain.view.pond import Pond
from teabreak.shell.play.game_ui import GameUI
from teabreak.shell.widgets.sheet import Sheet


class ChainUI(GameUI[PondGame[Any]]):
    listing = LISTING
    SOUNDS = ("shot", "note", "target", "miss", "match", "win", "lose")
    MUSIC = ("gymnopedie", "jasmine", "prelude")
    LINK_NAMES = ("mode", "level", "seed", "moon")

    async def load(self) -> None:
        screen = self.screen
        screen.root.toggle_class("night", True)
        self.painter = await Painter.load()
        self.pond = Pond(screen.scope, self.painter, screen.redraw)
        self.aim = Aim(screen, self.pond, self._shoot)
        screen.stage.append(self.pond.element)
        screen.tip.show(_("One shot: put it where the fireflies are heading."))

    def how_to_play(self) -> Sequence[str]:
        game = self.screen.view.game if self.screen.view else None
        return night_words.how_to_play(game) if isinstance(game, Night) else words.how_to_play()

    def kind_name(self, game: PondGame[Any]) -> str:
        if isinstance(game, Night) and not game.is_daily:
            return f"{_(TITLE)} · {_(MOON_TITLES[game.moon - 1])}"
        return super().kind_name(game)

    def choose_kind(self, sheet: Sheet) -> Sequence[Child]:
        return [Kinds(self, sheet).element]

    def reopens_unplayed(self) -> bool:
        """Or the level that followed the last win would stand between the tile and Night."""
        return not self.history.leads_to_night

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    async def deal_new(self) -> Round | Night:
        history = self.history
        if history.leads_to_night:
            return self.deal_night(history.moon)
        return self.deal(current_level(history))

    async def deal_daily(self, day: date) -> Night:
        return Night.daily(day)

    async def deal_linked(self, query: Mapping[str, str]) -> Round | Night:
        seed = number_in(query, "seed", -LARGEST, LARGEST)
        if query.get("mode") == NIGHT or "moon" in query:
            moon = number_in(query, "moon", 1, len(MOON_TITLES)) or 1
            return self.deal_night(moon) if seed is None else Night(seed, moon)
        is_expert = query.get("mode") == LevelMode.EXPERT.value
        mode = LevelMode.EXPERT if is_expert else LevelMode.JOURNEY
        number = number_in(query, "level", 1, len(mode.levels))
        level = mode.levels[number - 1] if number else current_level(self.history, mode)
        return self.deal(level, seed)

    def deal_night(self, moon: int) -> Night:
        return Night.deal(self.screen.dice(), moon)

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

    def go_to_moon(self, moon: int) -> None:
        """Back to the Night that was left there, if there is one."""

        def is_at_moon(record: Record) -> bool:
            return record.setup.get("mode") == NIGHT and record.setup.get("moon", 1) == moon

        self.screen.resume_like(is_at_moon, lambda: self.deal_night(moon))

    def _shoot(self, x: float, y: float) -> None:
        if self.screen.play((x, y)):
            self.screen.tip.retire()
