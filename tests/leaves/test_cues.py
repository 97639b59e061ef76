from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak.games.leaves import Difficulty, Onset
from teabreak.games.leaves.rules.free_fall.cues import cues_for
from teabreak.games.leaves.rules.free_fall.tuning import DENSITIES

NORMAL = DENSITIES[Difficulty.NORMAL]


def leaves_a_second(onsets, difficulty, seconds):
    return sum(cue.leaves for cue in cues_for(onsets, DENSITIES[difficulty])) / seconds


@settings(max_examples=40)
@given(
    st.lists(st.builds(Onset, st.floats(0, 20), st.floats(0, 1)), max_size=120),
    st.sampled_from(list(DENSITIES.values())),
)
def test_every_cue_is_on_an_onset_and_none_crowds_another(onsets, density):
    cues = cues_for(onsets, density)
    assert bool(cues) == bool(onsets)
    for cue in cues:
        assert min(abs(cue.tick / 60 - onset.seconds) for onset in onsets) <= 1 / 60
    for cue, later in pairwise(cues):
        assert later.tick - cue.tick >= density.gap_seconds * 60 - 2


def test_of_two_close_onsets_the_stronger_is_kept():
    cues = cues_for([Onset(1.0, 0.3), Onset(1.1, 0.9), Onset(3.0, 0.8), Onset(3.1, 0.2)], NORMAL)
    assert [cue.tick for cue in cues] == [66, 180]


def test_a_stronger_onset_never_drops_fewer_leaves():
    rising = [Onset(n + 1, n / 60) for n in range(60)]
    counts = [cue.leaves for cue in cues_for(rising, NORMAL)]
    assert counts == sorted(counts)
    assert set(counts) == {1, 2, 3}


def test_slow_piano_and_fast_drums_are_about_as_busy(beat):
    for per_second in (1, 2, 4, 16):
        assert 1.6 < leaves_a_second(beat(per_second, 60), Difficulty.NORMAL, 60) < 2.5


@pytest.mark.parametrize("per_second", [1, 3, 12])
def test_harder_is_no_less_busy(beat, per_second):
    calm, normal, hard = (leaves_a_second(beat(per_second, 60), each, 60) for each in Difficulty)
    assert calm < normal <= hard


def test_a_quiet_passage_keeps_its_leaves_beside_a_loud_one():
    onsets = [Onset(n / 8, 0.9 if n < 240 else 0.05) for n in range(480)]
    cues = cues_for(onsets, NORMAL)
    quiet = [cue for cue in cues if cue.tick >= 30 * 60]
    assert len(quiet) > 0.4 * len(cues)
