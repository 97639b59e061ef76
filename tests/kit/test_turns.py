"""Replies, drags, buttons, endings, levels and undo, as the engine sees them."""

from datetime import date

import pytest

from teabreak.engine.results import Results
from teabreak.kit import Button, Cell, Dice, Game, Grid, IllegalMoveError, Levels, check
from teabreak.kit.inputs import Press, Release, Reply
from teabreak.kit.round import listing_of, rules_of
from tests.engine.devices import Device, Tab
from tests.kit.test_rounds import deal, through_a_link


class Stones(Game):
    id = "stones"
    title = "Stones"
    score_label = "Turns"
    lower_is_better = True

    def deal(self, dice, preset):
        self.dice, self.left, self.is_mine = dice, 6, True

    def play(self, count):
        if count > self.left:
            raise IllegalMoveError(f"Only {self.left} left")
        self.left -= count
        self.score += self.is_mine
        if not self.left:
            self.end("won" if self.is_mine else "lost", stars=3 * self.is_mine, share="🪨")
        self.is_mine = not self.is_mine

    def think(self):
        return 1 + self.dice.below(min(3, self.left))

    def show(self):
        buttons = [[Button(str(count), move=count) for count in (1, 2, 3)]]
        return Grid([[Cell()]], buttons=buttons, reply=None if self.is_mine else self.think)


class Shelf(Game):
    id = "shelf"
    title = "Shelf"
    presets = Levels(["low", "high"])

    def deal(self, dice, level):
        self.level, self.seen = level, []

    def play(self, move):
        self.seen.append(move)
        if move == "select":
            self.skip_in_undo()

    def show(self):
        return Grid([[Cell(drag="a", drop="a"), Cell(drop="b"), Cell(move="select")]])


def turns(*counts):
    return [(Reply if turn % 2 else Press)(count) for turn, count in enumerate(counts)]


def test_the_player_cannot_move_for_the_computer_nor_it_for_them():
    for inputs in ([Press(1), Press(1)], [Reply(1)]):
        with pytest.raises(IllegalMoveError):
            deal(Stones, *inputs)


def test_a_better_opponent_changes_no_save_and_undo_takes_back_both_moves():
    class Better(Stones):
        def think(self):
            raise AssertionError("a record needs no thought")

    played = rules_of(Better).replay(deal(Stones, *turns(1, 1, 1, 2)).record)
    assert played.state.left == 1
    played.undo()
    assert (played.state.left, played.awaits_reply) == (4, False)
    played.redo()
    assert played.inputs == turns(1, 1, 1, 2)


def test_a_reply_may_roll_the_dice_and_must_be_an_offered_move():
    class Cheat(Stones):
        def think(self):
            return 4

    played = deal(Stones, Press(1))
    played.apply(played.think())
    assert through_a_link(played).state.dice.below(10**9) == played.state.dice.below(10**9)
    check(Stones)
    with pytest.raises(ValueError, match="reply returned 4"):
        deal(Cheat, Press(1)).think()


def test_only_the_games_own_refusals_have_words_for_the_player():
    played = deal(Stones, *turns(3, 1))
    for move, words in ((3, "Only 2 left"), (4, "")):
        with pytest.raises(IllegalMoveError):
            played.apply(Press(move))
        assert played.refusal == words


def test_the_fewest_moves_are_the_best_unless_the_round_was_lost():
    device, rules = Device(), rules_of(Stones)
    for counts in ((1, 1, 1, 1, 2), (3, 3), (2, 1, 3), (1, 1, 1, 1, 2)):
        tab = Tab(device, lambda seed: rules.deal(Dice(seed), None)).open(listing_of(rules))
        if tab.round.game.is_over:
            tab.session.start(rules.deal(Dice(1), None))
        for given in turns(*counts):
            tab.play(given)
    best = Results(tab.store, "stones").best("")
    assert (best.score, best.stars, best.picture) == (2, 3, "🪨")
    assert (tab.round.standing.best, tab.round.standing.is_new_best) == (2, False)
    assert not deal(Stones, *turns(3, 3)).is_shareable


def test_undo_passes_over_small_moves():
    played = deal(Shelf, Press("select"))
    assert not played.can_undo
    for move in (("a", "b"), "select", "select"):
        played.apply(Press(move))
    played = through_a_link(played)
    played.undo()
    assert played.state.seen == ["select"]
    played.redo()
    assert len(played.state.seen) == 4


def test_a_drag_is_offered_onto_any_drop_but_its_own():
    for move in (("a", "a"), ("b", "a"), "a"):
        with pytest.raises(IllegalMoveError):
            deal(Shelf, Press(move))


def test_a_level_is_named_by_its_number():
    played = rules_of(Shelf).deal(Dice(1), "2")
    assert (played.state.level, played.status.label) == ("high", ("Level", "2"))


def test_in_real_time_a_button_is_held():
    class Pad(Game):
        id, title, ticks_per_second = "pad", "Pad", 10

        def tick(self):
            self.score += "go" in self.held

        def show(self):
            return Grid([[Cell()]], buttons=[[Button("Go", move="go")]])

    assert through_a_link(deal(Pad, Press("go"), 3, Release("go"), 3)).score == 3


def test_a_game_keeps_its_own_end_stars_message_and_buttons():
    class Older(Game):
        id, title = "older", "Older"

        def deal(self, dice, preset):
            self.stars, self.message, self.buttons, self.skip_in_undo = [9], 7, {}, True

        def end(self):
            self.outcome = "over"

        def score_label(self):
            return "its own"

        def play(self, move):
            self.end()

        def show(self):
            return Grid([[Cell(move=1)]])

    played = deal(Older, Press(1))
    assert (played.status.outcome, played.status.stars, played.can_undo) == ("over", None, True)
    assert played.figures()["score"].label == "Score"


def test_stars_come_from_the_ending_or_the_goals_and_a_lost_count_earns_none():
    class Aimed(Stones):
        def deal(self, dice, preset):
            super().deal(dice, preset)
            self.set_goals(3, 2, 1)

        def end(self, outcome, **others):
            super().end(outcome)

    rounds = [deal(Aimed, *turns(*counts)) for counts in ((2, 1, 3), (3, 3), (1,))]
    assert [each.status.stars for each in rounds] == [2, 0, None]


def test_the_daily_goes_through_the_levels():
    days = (date(2027, 1, day) for day in (1, 2))
    assert set(map(rules_of(Shelf).daily_preset, days)) == {"1", "2"}
