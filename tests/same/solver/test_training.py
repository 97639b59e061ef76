"""The trainer's lessons are true, and the network learns from them."""

import json

import numpy as np

from teabreak.core.dice import Dice
from teabreak.games.same import Board
from teabreak.games.same.rules.dealing import random_board
from teabreak.games.same.solver.network import trained
from tools.solver_training.learner import Learner, untrained
from tools.solver_training.lessons import join, play


def test_a_lesson_holds_what_the_best_move_brings():
    lessons = play(Board.parse("11122"), trained(), width=5)
    assert sorted(lessons.targets.T.tolist()) == [[0, 1, 0], [1, 1, 0]]


def test_a_new_network_learns_its_lessons():
    lessons = join([play(random_board(6, 6, 3, Dice(seed)), trained(), 8) for seed in range(3)])
    learner = Learner(untrained(len(lessons.features), np.random.default_rng(0)), lessons.features)

    def error():
        shares = learner.network().activations(lessons.features)[-1]
        return np.abs(shares * lessons.ceilings - lessons.targets).mean()

    before = error()
    for _ in range(200):
        learner.study(lessons, rate=0.01)
    assert error() < before / 5


def test_weights_come_back_as_they_were_written():
    for written, layer in zip(json.loads(trained().to_json()), trained().layers, strict=True):
        assert np.array_equal(np.array(written, np.float32), layer)
