"""A kit game on the engine: what reaches its code, and what comes back from a record."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from teabreak import DataError, Record
from teabreak.engine import links
from teabreak.engine.game import OtherRulesError
from teabreak.engine.replay import Replay
from teabreak.kit import Cell, Circle, Dice, Game, Grid, IllegalMoveError, Rect, Scene
from teabreak.kit.geometry import shapes_at
from teabreak.kit.inputs import Point, Press, Release, Wait
from teabreak.kit.round import MOST_MOVES, rules_of
from tests.engine.devices import Device, Tab


class Spot(NamedTuple):
    x: int
    y: int


class Diary(Game):
    id = "diary"
    title = "Diary"
    keys = {"x": "spoil", "z": "end"}

    def deal(self, dice, preset):
        self.dice, self.seen = dice, []

    def play(self, move):
        self.seen.append((move, self.dice.below(1000)))
        self.score += 1
        if move == "spoil":
            raise IllegalMoveError
        if move == "end":
            self.outcome = "won"

    def show(self):
        once = None if self.seen else "once"
        return Grid([[Cell(move=move) for move in (0, "", Spot(1, 2), ("a", (3,)), once)]])


class Glider(Game):
    id = "glider"
    title = "Glider"
    keys = {"ArrowUp": "up"}
    ticks_per_second = 10
    follows_pointer = True

    def deal(self, dice, preset):
        self.trail = []

    def tick(self):
        self.trail.append((set(self.held), self.pointer))

    def show(self):
        return Scene(200, 100, [], move="tap")


def deal(game, *inputs):
    played = rules_of(game).deal(Dice(1), next(iter(game.presets), None))
    for given in inputs:
        played.advance(given) if isinstance(given, int) else played.apply(given)
    return played


def through_a_link(played):
    return type(played).replay(links.unpack(links.pack(played.record)))


def test_moves_come_back_from_a_link_with_their_own_types():
    played = deal(Diary, *map(Press, ["once", 0, "", (1, 2), ("a", (3,))]))
    seen = through_a_link(played).state.seen
    assert seen == played.state.seen
    assert [type(move) for move, _roll in seen] == [str, int, str, Spot, tuple]


@pytest.mark.parametrize(
    "inputs",
    [
        [7],
        [False],
        [0.0],
        [None],
        [[1, 2.0]],
        ["once", "once"],
        ["end", 0],
        [{"wait": 1}],
        [{"up": "end"}],
        [{"at": [1, 1]}],
        [{"tap": 0, "at": [1, 1]}],
        [{}],
        [0] * (MOST_MOVES + 1),
    ],
    ids=lambda inputs: str(inputs)[:30],
)
def test_a_record_cannot_reach_play_with_what_was_not_offered(inputs):
    class Watched(Diary):
        def play(self, move):
            assert move in ("once", "end")
            assert not self.seen
            super().play(move)

    played = deal(Watched)
    with pytest.raises(DataError):
        type(played).replay(Record("diary", played.record.setup, tuple(inputs)))


def test_a_refused_move_leaves_the_round_and_its_dice_as_they_were():
    played = deal(Diary, Press(0))
    with pytest.raises(IllegalMoveError):
        played.apply(Press("spoil"))
    played.apply(Press(0))
    untroubled = deal(Diary, Press(0), Press(0))
    assert (played.state.seen, played.record) == (untroubled.state.seen, untroubled.record)


def test_undo_and_redo_roll_the_same_dice_and_a_new_move_ends_redo():
    played = deal(Diary, Press(0), Press("end"))
    seen = played.state.seen
    played.undo()
    assert (played.score, played.is_over) == (1, False)
    played.redo()
    assert (played.state.seen, played.status.outcome) == (seen, "won")
    played.undo()
    played.apply(Press(0))
    assert not played.can_redo


def test_a_new_version_says_so_and_keeps_the_old_round():
    class Newer(Diary):
        version = 2

    def tab(game):
        return Tab(device, lambda seed: rules_of(game).deal(Dice(seed), None))

    device = Device()
    old = tab(Diary).open(rules_of(Diary)).play(Press(0))
    link = links.pack(deal(Diary, Press("end")).record)
    for query in ({}, {"challenge": link}):
        with pytest.raises(DataError, match=r"from version 1 of this game\. This is version 2"):
            tab(Newer).open(rules_of(Newer), **query)
    assert tab(Newer).open(rules_of(Newer)).round.game.score == 0
    assert tab(Diary).open(rules_of(Diary), round=old.round.saved.branch).round.game.score == 1


def test_an_exception_in_a_replay_is_shown_to_the_author_and_not_to_a_player():
    class Broken(Diary):
        def play(self, move):
            raise KeyError(move)

    record = deal(Diary, Press(0)).record
    with pytest.raises(KeyError):
        rules_of(Broken).replay(record)
    with pytest.raises(OtherRulesError):
        rules_of(Broken, hides_faults=True).replay(record)


def test_real_time_waits_for_the_player_and_records_keys_and_the_pointer():
    assert deal(Glider, 5).state.trail == []
    moves = Point(0, 0), Point(500, 250), 1, Release("up"), Press("tap", Point(1000, 0)), 1, 1
    played = deal(Glider, Press("up"), 1, *moves)
    trail = [({"up"}, None), ({"up"}, (100, 25)), (set(), (200, 0)), (set(), (200, 0))]
    assert played.state.trail == through_a_link(played).state.trail == trail
    assert played.inputs[2:4] + played.inputs[-1:] == [Point(500, 250), Wait(1), Wait(2)]
    for frames_a_second in (7, 144):
        replay = Replay(played.script)
        while not replay.is_finished:
            replay.advance(1 / frames_a_second)
        assert replay.game.state.trail == trail


def test_real_time_ends_after_an_hour_and_a_longer_record_is_refused():
    played = deal(Glider, Wait(0), 10**9)
    assert (played.ticks, through_a_link(played).status.outcome) == (36_000, "over")
    with pytest.raises(DataError):
        type(played).replay(replace(played.record, inputs=({"wait": 10**12},)))


def test_a_tap_finds_the_frontmost_shape_that_has_a_move():
    shapes = [Rect(5, 5, 8, 2, turn=1.57, move="bar"), Circle(5, 5, 1, move=0), Circle(5, 5, 9)]
    scene = Scene(10, 10, shapes, move="miss")
    found = ([shapes[n].move for n in shapes_at(scene, *at)] for at in ((5, 5), (5, 8), (8, 5)))
    assert list(found) == [[0, "bar"], ["bar"], []]
