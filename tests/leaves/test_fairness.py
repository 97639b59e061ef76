from itertools import pairwise

import pytest

from buildkit.score_notes import song_of
from teabreak.games.leaves import AutoPlayer, Onset, Round
from teabreak.media.songs.built_in import BUILT_IN_SONGS

RESTING_PLACES = [(500, 500), (250, 450), (800, 550), (500, 250)]


@pytest.fixture(scope="module", params=["very sparse", "very dense", "long silences"])
def song(request, beat):
    return {
        "very sparse": (beat(0.3, 90), 90),
        "very dense": (beat(25, 45), 45),
        "long silences": (beat(6, 12) + beat(6, 42, start=30) + beat(6, 72, start=60), 80),
    }[request.param]


def lasted_at_rest(song, place):
    played = Round.new(*song, seed=sum(place))
    played.steer(*place, jump=True)
    while not played.is_over:
        played.step()
    assert played.is_lost
    return played.tick / played.deal.song_ticks


def test_a_hand_with_human_limits_catches_nearly_all_on_normal(song):
    played = Round.new(*song, seed=2)
    AutoPlayer(played).play()
    assert played.is_won
    assert played.share_caught >= 0.95


@pytest.mark.parametrize("place", RESTING_PLACES)
def test_an_idle_player_loses_about_halfway_wherever_the_pointer_rests(song, place):
    # The sparse song has 27 notes, so a few lucky catches move its end a long way.
    assert 0.4 <= lasted_at_rest(song, place) <= (0.75 if len(song[0]) < 30 else 0.65)


def test_an_idle_player_loses_a_fifteen_minute_song_about_halfway_too(beat):
    assert 0.4 <= lasted_at_rest((beat(5, 900), 900), (500, 450)) <= 0.65


@pytest.mark.parametrize(("start", "end"), [(0, 25), (35, 60)])
def test_an_idle_player_loses_when_the_notes_crowd_into_one_half(beat, start, end):
    assert start < 60 * lasted_at_rest((beat(5, end, start), 60), (500, 500)) < end


@pytest.mark.parametrize("piece", BUILT_IN_SONGS, ids=lambda piece: piece.id)
def test_every_built_in_song_makes_a_fair_round(piece):
    heard = song_of(piece.id)
    song = heard.onsets, heard.listing.seconds
    played = Round.new(*song, seed=1)
    AutoPlayer(played).play()
    assert played.share_caught >= 0.95
    assert 0.4 <= lasted_at_rest(song, (500, 500)) <= 0.65


def test_the_hand_crosses_at_most_one_field_a_second(beat):
    played = Round.new(beat(8, 20), 20, seed=1)
    hand = AutoPlayer(played)
    path = [played.pointer]
    while not played.is_over:
        hand.steer()
        played.step()
        path.append(played.pointer)
    assert 12 < max(start.distance_to(end) for start, end in pairwise(path)) <= 1000 / 60


def test_the_hand_takes_a_quarter_of_a_second_to_react():
    played = Round.new([Onset(1, 1)], 5, seed=1)
    played.steer(0, 1000, jump=True)
    played.step()
    hand = AutoPlayer(played)
    while played.pointer == (0, 1000):
        hand.steer()
        played.step()
    assert 1.25 <= played.seconds < 1.3


def test_the_next_leaf_is_near_the_last_and_the_whole_crown_takes_its_turn(beat):
    played = Round.new(beat(3, 40), 40, seed=5)
    hand = AutoPlayer(played)
    falls = []
    while not played.is_over:
        hand.steer()
        falls += played.step().let_go[:1]
    for last, following in pairwise(falls):
        seconds = (following.first_tick - last.first_tick) / 60
        assert last.start.distance_to(following.start) <= 1000 * seconds + 70
    assert {int(fall.start.x // 200) for fall in falls} == {0, 1, 2, 3, 4}
