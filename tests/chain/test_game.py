"""A level as the engine plays it: replays at any frame rate, and leaving in mid-chain."""

import pytest

from teabreak import Dice
from teabreak.engine.game import IllegalMoveError
from teabreak.engine.replay import Replay
from teabreak.games.chain import JOURNEY, Round, Shot

LAYOUT = JOURNEY[9].deal(Dice(3))
SHOT = Shot(400, 250, 100_000)


@pytest.mark.parametrize("frames_a_second", [4, 30, 144])
def test_a_replay_starts_just_before_the_shot_and_ends_with_the_last_blast(frames_a_second):
    played = Round.played(LAYOUT, SHOT)
    replay = Replay(played.script)
    assert replay.game.tick == SHOT.tick - 60
    assert replay.length == 60 + played.tick - SHOT.tick
    while not replay.is_finished:
        replay.advance(1 / frames_a_second)
    assert replay.game.is_over
    assert replay.game.blasts == played.blasts


def test_leaving_decides_a_round_only_once_its_shot_is_fired():
    game = Round(LAYOUT)
    game.settle()
    assert (game.status.is_played, game.status.outcome) == (False, None)
    game.apply((400, 250))
    with pytest.raises(IllegalMoveError):
        game.apply((10, 10))
    game.settle()
    assert game.status == Round.replay(game.record).status
    assert game.status.outcome
