"""Which level or Night is dealt, how a round ends, and what may be done next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from teabreak.browser import page
from teabreak.browser.canvas import Painter
from teabreak.browser.dom import Element
from teabreak.browser.scope import Scope
from teabreak.core.dice import Dice
from teabreak.core.fields import LARGEST
from teabreak.core.routes import number_in
from teabreak.core.translation import _
from teabreak.games.chain.field import Shot
from teabreak.games.chain.game import ChainGame, LevelGame, NightGame
from teabreak.games.chain.levels import Level, Mode
from teabreak.games.chain.listing import LISTING
from teabreak.games.chain.night.night import NIGHT, Night
from teabreak.games.chain.night.ponds import OFFERED
from teabreak.games.chain.progress import Progress, current_puzzle, level_after
from teabreak.games.chain.puzzle import Puzzle, answer_to
from teabreak.games.chain.round import Round
from teabreak.games.chain.view import words
from teabreak.games.chain.view.aim import Aim
from teabreak.games.chain.view.night import cards
from teabreak.games.chain.view.night import words as night_words
from teabreak.games.chain.view.night.round_view import NightView
from teabreak.games.chain.view.options import LevelMap, current_level
from teabreak.games.chain.view.pond import Pond
from teabreak.games.chain.view.round_view import LevelView
from teabreak.shell.play.old.round_screen import RoundScreen
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.widgets import notices


class ChainScreen(RoundScreen[ChainGame]):
    RULES = ChainGame
    LISTING = LISTING
    LINK_NAMES = ("mode", "level", "seed")
    sounds = ("shot", "note", "target", "miss", "match", "win", "lose")
    MUSIC = ("gymnopedie", "jasmine", "prelude")

    def how_to_play(self) -> Sequence[str]:
        return (
            night_words.how_to_play() if isinstance(self.view, NightView) else words.how_to_play()
        )

    def keys(self) -> Mapping[str, str]:
        return words.keys()

    def more_offers(self) -> Sequence[Offer]:
        game = self.live and self.live.game
        if isinstance(game, LevelGame):
            if game.level.mode is Mode.JOURNEY:
                return [Offer("retry", _("Retry"), "rotate-ccw", self.retry)]
            return [
                *self.expert_offers(game),
                Offer("night", _("Night"), "moon-star", self.to_night),
            ]
        return [Offer("new-night", _("New Night"), "moon-star", self.new_night)]

    async def set_up(self) -> None:
        self.root.toggle_class("night", True)
        self.painter = await Painter.load()
        self.pond = Pond(self.scope, self.painter, self.refresh)
        self.aim = Aim(self, self.pond, self.shoot)
        self.stage.append(self.pond.element)
        self.hud.button(self.scope, "levels", _("Levels"), "map", self.show_map, "l")
        # There is room for one more button, and each mode has its own.
        self._mode_buttons: dict[Mode | str, Element] = {
            Mode.JOURNEY: self.hud.button(
                self.scope, "night", _("Night"), "moon-star", self.to_night
            ),
            Mode.EXPERT: self.hud.button(self.scope, "retry", _("Retry"), "rotate-ccw", self.retry),
            NIGHT: self.hud.button(self.scope, "gifts", _("Gifts"), "gift", self.show_gifts, "g"),
        }
        self._show_button_of(Mode.JOURNEY)
        self.on_key("r", self.retry)
        for place in range(OFFERED):
            self.on_key(str(place + 1), partial(self._pick_card, place))
        self.show_tip(_("One shot: put it where the fireflies are heading."))

    async def deal_new(self) -> ChainGame:
        if self.progress.is_at_night:
            return ChainGame.deal(self.session.dice(), NIGHT)
        return self.deal(current_level(self.progress))

    async def deal_linked(self, query: Mapping[str, str]) -> ChainGame:
        seed = number_in(query, "seed", -LARGEST, LARGEST)
        if query.get("mode") == NIGHT:
            if seed is None:
                return ChainGame.deal(self.session.dice(), NIGHT)
            return NightGame(Night(seed))
        mode = Mode.EXPERT if query.get("mode") == Mode.EXPERT.value else Mode.JOURNEY
        number = number_in(query, "level", 1, len(mode.levels))
        level = mode.levels[number - 1] if number else current_level(self.progress, mode)
        return self.deal(level, seed)

    def deal(self, level: Level, seed: int | None = None) -> ChainGame:
        """Journey scatters its balls anew. Expert keeps to a layout until it is won."""
        if level.mode is Mode.EXPERT:
            seed = current_puzzle(level, self.session.rounds.all()) if seed is None else seed
            if seed is not None:
                return LevelGame(Round(Puzzle.of(level, seed).layout))
        return ChainGame.deal(self.session.dice() if seed is None else Dice(seed), level)

    def lay_out(self, scope: Scope, game: ChainGame) -> LevelView | NightView:
        if isinstance(game, NightGame):
            self._show_button_of(NIGHT)
            return NightView(self, scope, game)
        assert isinstance(game, LevelGame)
        self._show_button_of(game.level.mode)
        notices.announce(words.briefing(game.attempt.layout))
        return LevelView(self, scope, game)

    def describe(self, game: ChainGame, ending: Ending) -> Ending:
        if isinstance(game, NightGame):
            return self._describe_night(game.night, ending)
        assert isinstance(game, LevelGame)
        return self._describe_level(game, ending)

    def _describe_night(self, night: Night, ending: Ending) -> Ending:
        title, message = night_words.verdict(night)
        return replace(
            ending,
            title=title,
            message=message,
            figures=night_words.figures(night),
            extra=cards.held_row(night.gifts),
            again=self.restart if self.is_challenge else self.new_night,
            again_label=_("Try again") if self.is_challenge else _("Another Night"),
        )

    def _describe_level(self, game: LevelGame, ending: Ending) -> Ending:
        attempt, level, progress = game.attempt, game.level, self.progress
        ending = replace(
            ending,
            title=words.verdict(attempt),
            message=""
            if attempt.is_won
            else words.shortfall(attempt.layout.target - attempt.burst),
            stars=attempt.stars,
            figures=words.chain_figures(attempt),
            again=self.retry,
            again_label=_("Try again"),
        )
        if not attempt.is_won:
            if self.cue(game):
                message = _("Next time, shoot at the star just as the two rings meet.")
                ending = replace(ending, message=message)
            return replace(ending, offers=self.expert_offers(game))
        if self.is_challenge:
            return ending
        if following := level_after(level):
            return replace(
                ending,
                message=words.next_target(following),
                figures={**ending.figures, _("Total"): f"{progress.total(level.mode):,}"},
                again=partial(self.go_to, following),
                again_label=_("Next level"),
            )
        title, message = words.farewell(level.mode)
        return replace(
            ending,
            title=title,
            message=message,
            figures=words.totals(progress, level.mode),
            again=partial(self.go_to, current_level(progress, Mode.EXPERT)),
            again_label=_("Try Expert") if level.mode is Mode.JOURNEY else "",
        )

    @property
    def progress(self) -> Progress:
        return Progress(self.session.results)

    @property
    def is_challenge(self) -> bool:
        return bool(self.session.round and self.session.round.purpose.challenge)

    def cue(self, game: LevelGame) -> Shot | None:
        """The shot to mark: a replay's, or a puzzle's answer once it has been shown."""
        if self.replay and isinstance(self.watched, LevelGame):
            return self.watched.attempt.shot
        return answer_to(game.attempt.layout) if self.live and self.live.is_deal_helped else None

    def shoot(self, x: float, y: float) -> None:
        if self.play((x, y)):
            self.retire_tip()

    def show_map(self) -> None:
        live, progress = self.session.round, self.progress
        game = live.game if live and not (live.game.is_over or live.purpose.challenge) else None
        here = game.level if isinstance(game, LevelGame) else current_level(progress)
        LevelMap(self, progress, here, self.go_to, self.to_night)

    def show_gifts(self) -> None:
        source = self.replay or self.session.round
        if source and isinstance(source.game, NightGame):
            cards.show_guide(self, source.game.night.gifts)

    def to_night(self) -> None:
        """Go on with the player's own unfinished Night, or else begin one."""
        for saved in self.session.rounds.to_continue():
            if saved.label == NightGame.LABEL and not (saved.day or saved.challenge):
                page.go_to(f"#/chain?round={saved.branch}")
                return
        self.new_night()

    def new_night(self) -> None:
        self.start(ChainGame.deal(self.session.dice(), NIGHT))

    def go_to(self, level: Level) -> None:
        self.start(self.deal(level))

    def retry(self) -> None:
        """A puzzle or a friend's deal comes back as it was. One key must not end a Night."""
        if (live := self.session.round) and isinstance(live.game, LevelGame):
            level = live.game.level
            self.restart() if live.purpose.challenge or level.mode is Mode.EXPERT else self.go_to(
                level
            )

    def expert_offers(self, game: LevelGame) -> list[Offer]:
        if game.level.mode is not Mode.EXPERT or self.is_challenge:
            return []
        offers = [Offer("new-layout", _("New layout"), "shuffle", partial(self.next_puzzle, game))]
        if self.progress.is_stuck(game.level) and (answer := answer_to(game.attempt.layout)):
            show = partial(self.show_answer, game, answer)
            offers.insert(0, Offer("show-me", _("Show me"), "lightbulb", show))
        return offers

    def next_puzzle(self, game: LevelGame) -> None:
        current = current_puzzle(game.level, self.session.rounds.all()) or 0
        self.start(self.deal(game.level, current + 1))

    def show_answer(self, game: LevelGame, answer: Shot) -> None:
        self.watch(LevelGame(Round.played(game.attempt.layout, answer)), _("A shot that wins"))

    def _show_button_of(self, mode: Mode | str) -> None:
        for owner, button in self._mode_buttons.items():
            button.show(owner == mode)

    def _pick_card(self, place: int) -> None:
        if isinstance(self.view, NightView):
            self.view.pick_card(place)
