import ast
import datetime
import doctest
import gc
import itertools
import random
import sys
from time import time

import numpy as np
import pytest

from teabreak import kit
from teabreak.kit import Cell, CheckError, Game, Grid, check
from teabreak.kit.loading import load_game
from tests.kit.games import EXAMPLES, printed_games

COUNTER = itertools.count()


class Sound(Game):
    id = "sound"
    title = "Sound"

    def deal(self, dice, preset):
        self.dice, self.total = dice, 0

    def play(self, move):
        self.total += self.dice.below(6)

    def show(self):
        return Grid([[Cell(str(self.total), move=0)]])


def counting_show(self):
    self.total += 1
    return Sound.show(self)


@pytest.mark.parametrize("file", sorted(EXAMPLES.glob("*.py")), ids=lambda file: file.stem)
def test_each_example_is_short_imports_little_and_passes(file):
    source = file.read_text("utf-8")
    imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    assert len(source.splitlines()) <= 155
    assert {node.module for node in imports} - sys.stdlib_module_names == {"teabreak.kit"}
    check(load_game(file), rounds=1, moves=30)


@pytest.mark.parametrize("name", ["eight", "twos", "sugar"])
def test_each_game_in_the_manual_passes(tmp_path, name):
    (file := tmp_path / f"{name}.py").write_text(printed_games()[name], encoding="utf-8")
    check(load_game(file), rounds=1)


def test_a_clock_read_by_the_garbage_collector_is_not_the_games_fault():
    def littering(self, move):
        self.total += len([[] for _ in range(3000)])

    gc.callbacks.append(lambda phase, info: time())
    try:
        check(type("Untidy", (Sound,), {"play": littering}), rounds=1, moves=5)
    finally:
        gc.callbacks.pop()
    assert gc.isenabled()


def test_the_kits_own_example_runs():
    assert doctest.testmod(kit) == (0, 2)


@pytest.mark.parametrize(
    ("faulty", "words"),
    [
        ({"play": lambda self, move: random.random()}, "not deterministic: it used random"),
        ({"play": lambda self, move: time()}, "read the clock, with time"),
        ({"figures": lambda self: {"Day": datetime.date.today().day}}, "with date.today"),
        (
            {"deal": lambda self, *_: vars(self).update(dice=kit.Dice(next(COUNTER)), total=0)},
            "the same dice dealt a different self.dice",
        ),
        ({"show": counting_show}, "changes self.total in show"),
        ({"show": lambda self: Grid([[Cell(str(next(COUNTER)), move=0)]])}, "changes in show"),
        (
            {"play": lambda self, move: setattr(self, "total", next(COUNTER))},
            "does not replay: the same moves gave a different self.total",
        ),
        ({"show": lambda self: Grid([[Cell()]])}, "no move"),
        ({"show": lambda self: Grid([[Cell(move=[1, 2])]])}, r"a move is an int.*not \[1, 2\]"),
        ({"show": lambda self: None}, "must return a Grid or a Scene"),
        ({"play": lambda self, move: setattr(self, "outcome", "win")}, "not 'win'"),
        ({"play": lambda self, move: self.typo}, "raised AttributeError.*typo"),
        ({"tick": lambda self: None}, "ticks_per_second is 0"),
        ({"id": "Not Valid"}, "id is 'Not Valid'"),
    ],
)
def test_a_fault_is_told_in_plain_words(faulty, words):
    with pytest.raises(CheckError, match=words):
        check(type("Faulty", (Sound,), faulty))


def test_state_of_any_kind_is_compared_by_what_it_holds():
    class Node:
        __slots__ = ("owner", "value")

    class Unusual(Sound):
        def deal(self, dice, preset):
            super().deal(dice, preset)
            self.node = Node()
            self.node.owner, self.node.value = self, float("nan")
            self.cells = np.zeros((2, 2))
            self.rule = lambda: self.total

        def play(self, move):
            self.cells[0, 1] += self.dice.below(6)

    class Changing(Unusual):
        def show(self):
            self.cells[1, 1] += 1
            return super().show()

    check(Unusual, rounds=1)
    with pytest.raises(CheckError, match=r"changes self\.cells"):
        check(Changing)


@pytest.mark.parametrize("kind", [list, set])
def test_squares_that_know_their_neighbours_are_no_fault_until_show_changes_one(kind):
    class Square:
        pass

    class Linked(Sound):
        def deal(self, dice, preset):
            super().deal(dice, preset)
            self.squares = [Square() for _ in range(300)]
            for place, square in enumerate(self.squares):
                square.seen, square.near = -1, kind(self.squares[max(0, place - 1) : place + 2])

    class Changing(Linked):
        def show(self):
            self.squares[-1].seen = -2
            return super().show()

    check(Linked, rounds=1, moves=2)
    with pytest.raises(CheckError, match=r"changes self\.squares"):
        check(Changing)


TEA = """import math, random
from teabreak.kit import *

class Tea(Game):
    id, title = "tea", "Tea"
    keys = {"ArrowLeft": 0, " ": 0, "w": 0}
    presets = Levels([1, 2])

    def deal(self, dice, level):
        self.turn = 0

    def play(self, move):
        self.turn += 1
        self.score += 1
        self.last = sin(self.turn)

    def show(self):
        cup = Group([Sprite("☕", 0, 0, 1), Circle(0, 0, 1, colour="Teal")], drag="cup")
        return Scene(
            9, 9, [cup, Rect(math.cos(1), 1, 1, 1, drop="tray", outline=(1, 2, 3))],
            buttons=[[Button("Pour", move=1, colour="#abc")]],
            reply=(lambda: random.choice([1, ("cup", "tray")])) if self.turn % 2 else None,
        )
"""


def tea(folder, source):
    (file := folder / "tea.py").write_text(source, encoding="utf-8")
    return load_game(file)


def test_replies_drags_buttons_and_levels_pass(tmp_path):
    check(tea(tmp_path, TEA), rounds=1, moves=20)


@pytest.mark.parametrize(
    ("right", "wrong", "words", "line"),
    [
        ("= sin(", "= math.sin(", "uses math.sin", 15),
        ("= 0\n", "= random.randrange(9)\n", "it used random", 10),
        ('"☕"', '"cup.png"', "picture 'cup.png', which is not among its files", 18),
        ('"☕"', 'f"cup{self.turn}.png"', "picture 'cup0.png'", 17),
        ("Teal", "gren", "colour 'gren'", 18),
        ("#abc", "#abcde", "colour '#abcde'", 21),
        ("ArrowLeft", "Left", "key 'Left'", 6),
        ("score += 1", "score += 0.5", "score of 0.5", 14),
        ("self.last = sin(self.turn)", "if not self.turn: self.play_sound('a.wav')", "a.wav", 15),
        ("self.score += 1", "assert move != ('cup', 'tray')", "raised AssertionError", 14),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, right, wrong, words, line):
    with pytest.raises(CheckError, match=f'{words}.*File "tea.py", line {line}\\)'):
        check(tea(tmp_path, TEA.replace(right, wrong)))
