import json
from dataclasses import replace
from itertools import pairwise
from statistics import correlation

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.leaves_skill import caught_blind, caught_by_hand, caught_by_keys, equal_gaps
from buildkit.score_notes import song_of
from teabreak.core.dice import Dice
from teabreak.core.fields import DataError, dump_json
from teabreak.core.record import Record
from teabreak.games.leaves import Difficulty, Onset, RhythmPlayer, RhythmRound
from teabreak.games.leaves.rules.packing import pack
from teabreak.games.leaves.rules.rhythm.chart import LEAF_SIZES, chart
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from tests.mutations import read_either

BEATS = [n / 2 for n in range(1, 120)]


def tune(per_beat=4, loudness=lambda seconds: 0.5, pitch=None):
    """A minute at 120 beats a minute, whose pitch wanders."""
    dice, onsets, wandering = Dice("tune"), [], 60
    for n in range(per_beat, 119 * per_beat):
        seconds = n / per_beat / 2
        wandering += dice.below(9) - 4
        strength = dice.between(0, 1)
        onsets.append(
            Onset(seconds, strength, pitch=pitch or wandering, loudness=loudness(seconds))
        )
    return onsets


def new(difficulty=Difficulty.NORMAL, onsets=None):
    return RhythmRound.new(onsets or tune(), 60, difficulty, beats=BEATS)


def play(played, off_centre=lambda note: 0):
    while not played.is_over:
        for note in played.deal.notes[len(played.landings) :][:1]:
            way = off_centre(note)
            played.steer(note.x + (way if note.x < 500 else -way))
        played.step()
    return played


def ticks(difficulty, onsets, beats=BEATS):
    return [note.tick for note in chart(onsets, beats, difficulty)]


def test_calm_keeps_to_beats_normal_adds_half_beats_and_hard_has_runs():
    calm, normal, hard = (ticks(difficulty, tune()) for difficulty in Difficulty)
    assert {tick % 30 for tick in calm} == {0}
    assert {tick % 30 for tick in normal} == {0, 15}
    assert len(calm) < len(normal) < len(hard)
    assert any(last - first == 30 for first, last in zip(hard, hard[4:], strict=False))


def test_a_note_off_the_pulse_gets_no_leaf_unless_the_music_has_no_pulse():
    stray = [Onset(10.07, 1), Onset(20, 0.1)]
    assert ticks(Difficulty.HARD, stray) == [1200]
    assert ticks(Difficulty.HARD, stray, beats=()) == [604, 1200]


def test_a_rest_is_empty_and_a_loud_passage_is_busier():
    onsets = tune(loudness=lambda seconds: 0.9 if seconds > 30 else 0.2)
    found = ticks(Difficulty.NORMAL, [each for each in onsets if not 25 < each.seconds < 35])
    assert not [tick for tick in found if 1500 < tick < 2100]
    assert sum(tick > 1800 for tick in found) > 1.1 * sum(tick < 1800 for tick in found)


def test_higher_notes_fall_further_right_and_stronger_ones_are_larger():
    onsets = tune(per_beat=1)
    by_tick = {round(60 * each.seconds): each for each in onsets}
    notes = chart(onsets, BEATS, Difficulty.NORMAL)
    steps = [(by_tick[b.tick].pitch - by_tick[a.tick].pitch, b.x - a.x) for a, b in pairwise(notes)]
    assert correlation(*zip(*steps, strict=True)) > 0.6
    sizes = [note.size for note in sorted(notes, key=lambda note: by_tick[note.tick].strength)]
    assert sizes == sorted(sizes)
    assert set(sizes) == set(LEAF_SIZES)


def test_a_song_has_one_chart_whatever_the_tree_and_a_variation_keeps_its_rhythm():
    usual = new().deal.notes
    assert RhythmRound.new(tune(), 60, beats=BEATS, seed=7).deal.notes == usual
    varied = chart(tune(), BEATS, Difficulty.NORMAL, "2026-01-01")
    assert [note.tick for note in varied] == [note.tick for note in usual] != []
    assert varied != usual


def test_a_leaf_can_be_caught_only_on_its_note():
    def caught(on_ticks):
        played = RhythmRound.new([Onset(1, 1)], 2)
        (note,) = played.deal.notes
        while not played.is_over:
            played.steer(
                note.x if played.tick + 1 in on_ticks else note.x + 500 - 1000 * (note.x > 500)
            )
            played.step()
        return played.caught

    assert caught({60}) == 1
    assert caught(set(range(120)) - {60}) == 0


def test_a_centred_catch_scores_double_and_a_combo_multiplies_until_a_miss():
    centred, grazed = play(new()), play(new(), lambda note: 60)
    assert (centred.grade, grazed.grade, centred.score) == ("S", "S", 2 * grazed.score)
    slip = centred.deal.notes[45]
    points = [each.points for each in play(new(), lambda note: 300 * (note == slip)).landings]
    assert points[:47] == [100] * 10 + [200] * 10 + [300] * 10 + [400] * 15 + [0, 100]


@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
@pytest.mark.parametrize("pitch", [None, 40], ids=["tune", "drum"])
def test_no_blind_player_catches_half(difficulty, pitch):
    dealt = new(difficulty, tune(pitch=pitch))
    assert caught_blind(dealt) < 0.5


@pytest.mark.parametrize(
    ("difficulty", "least", "most"),
    [(Difficulty.CALM, 0.95, 1), (Difficulty.NORMAL, 0.9, 1), (Difficulty.HARD, 0.7, 0.9)],
)
def test_a_hand_does_well_and_the_keys_can_reach_every_leaf(difficulty, least, most):
    assert least <= caught_by_hand(new(difficulty), seed=1) <= most
    assert caught_by_keys(new(difficulty)) == 1


def test_missing_everything_loses_with_a_d_but_calm_cannot_be_lost():
    lost, calm = (play(new(each), lambda note: 300) for each in (Difficulty.HARD, Difficulty.CALM))
    assert (lost.is_lost, lost.grade, calm.is_won) == (True, "D", True)
    assert 0.3 < lost.seconds / 60 < 0.55


def test_practice_is_the_passage_with_the_most_misses_and_cannot_be_lost():
    assert play(new()).worst_passage() is None
    played = play(new(), lambda note: 300 * (2000 < note.tick < 2400 or note.tick == 300))
    passage = played.worst_passage()
    assert [tick for tick in played.misses if tick not in passage] in ([], [300])
    practice = play(RhythmRound(played.deal.passage(passage)), lambda note: 300)
    assert practice.is_won
    assert practice.deal.notes == tuple(n for n in played.deal.notes if n.tick in passage)
    assert RhythmRound.replay(practice.record).misses == practice.misses


def test_a_held_note_is_a_trail_whose_petals_count_for_points_and_grade_but_not_the_tree():
    onsets = [replace(each, held=1.2 * (each.seconds == 10)) for each in tune(per_beat=1)]
    dealt = new(onsets=onsets)
    head, *petals, after = [note for note in dealt.deal.notes if 600 <= note.tick <= 690]
    assert [note.tick for note in petals] == list(range(608, 665, 8))
    assert all(note.is_petal for note in petals)
    assert (head.is_petal, after.is_petal) == (False, False)
    assert len({b.x - a.x for a, b in pairwise(petals)}) > 3  # It curves.
    assert caught_by_keys(dealt) == 1
    followed, ignored = play(dealt), play(new(onsets=onsets), lambda note: 300 * note.is_petal)
    assert (followed.grade, ignored.grade) == ("S", "B")
    assert followed.score > ignored.score
    assert (ignored.life, ignored.best_combo) == (1, followed.best_combo)
    assert RhythmRound.replay(ignored.record).landings == ignored.landings


@pytest.mark.parametrize("piece", BUILT_IN_SONGS, ids=lambda piece: piece.id)
def test_a_built_in_song_has_trails_is_no_metronome_and_the_keys_reach_all_of_it(piece):
    song = song_of(piece.id)
    rounds = [RhythmRound.for_song(song, each, 0, is_stored=False) for each in Difficulty]
    assert equal_gaps(rounds[1]) < 0.7
    for dealt in rounds:
        assert any(note.is_petal for note in dealt.deal.notes)
        assert caught_by_keys(dealt) == 1


def test_a_song_with_no_notes_is_won():
    assert play(RhythmRound.new([], 1)).is_won


@pytest.fixture(scope="module")
def finished():
    played = RhythmRound.new(tune(), 6, beats=BEATS)
    RhythmPlayer(played).play()
    return played.record


@settings(max_examples=25)
@given(st.lists(st.tuples(st.floats(-200, 1200), st.integers(1, 90)), max_size=12))
def test_any_play_replays_to_the_same_state(finished, moves):
    played = RhythmRound.replay(finished.from_the_start())
    for x, wait in moves:
        played.steer(x)
        for _ in range(wait):
            played.step()
    again = RhythmRound.replay(Record.from_json(json.loads(dump_json(played.record.to_json()))))
    assert (again.tick, again.landings, again.record) == (
        played.tick,
        played.landings,
        played.record,
    )


@pytest.mark.parametrize(
    "change",
    [
        {"notes": pack([(0, 5, 5)])},
        {"notes": pack([(300, 5, 5)] * 2)},
        {"first_tick": 360},
        {"at_stake": 0},
    ],
)
def test_a_damaged_deal_is_refused(finished, change):
    with pytest.raises(DataError):
        RhythmRound.replay(Record("leaves", {**finished.setup, **change}))


@pytest.mark.parametrize("inputs", [(5,), (361, ""), (6, ""), (6, "AA"), (6, pack([(600,)]))])
def test_impossible_moves_are_refused(finished, inputs):
    with pytest.raises(DataError, match="inputs"):
        RhythmRound.replay(Record("leaves", finished.setup, inputs))


@settings(max_examples=40)
@given(st.integers(0, 60), st.text("Ag_4z", max_size=4))
def test_altered_notes_replay_or_are_refused_and_nothing_else(finished, place, letters):
    text = finished.setup["notes"]
    setup = {**finished.setup, "notes": text[:place] + letters + text[place + len(letters) :]}
    altered = Record("leaves", setup, finished.inputs)
    assert read_either(RhythmRound.replay, altered, finished, DataError).is_over
