import pytest

from teabreak.games.leaves import AutoPlayer, Difficulty, Onset, Round


def wait(played, ticks):
    return [played.step() for _ in range(ticks)]


def rest(played, x=0, y=1000):
    played.steer(x, y, jump=True)
    while not played.is_over:
        played.step()
    return played


@pytest.fixture
def one_leaf():
    """A round whose only leaf has been falling for a second, far from the pointer."""
    played = Round.new([Onset(1, 1)], seconds=30, seed=4)
    played.steer(0, 1000, jump=True)
    wait(played, 120)
    return played


def next_place(played):
    return played.falling[0].place(played.tick + 1)


def test_a_leaf_lets_go_on_its_onset():
    played = Round.new([Onset(0.5, 1)], seconds=5, seed=1)
    assert [bool(events.let_go) for events in wait(played, 31)] == [False] * 29 + [True, False]


@pytest.mark.parametrize(("beyond", "is_caught"), [(-1, True), (1, False)])
def test_reach_is_four_hundredths_of_the_field_and_half_the_leaf(one_leaf, beyond, is_caught):
    x, y = next_place(one_leaf)
    reach = 40 + one_leaf.falling[0].size(one_leaf.tick + 1) / 2
    one_leaf.steer(x, y + reach + beyond, jump=True)
    assert bool(one_leaf.step().caught) == is_caught


@pytest.mark.parametrize(("jump", "is_caught"), [(False, True), (True, False)])
def test_a_sweep_catches_on_its_way_but_a_lifted_finger_does_not(one_leaf, jump, is_caught):
    y = next_place(one_leaf).y
    one_leaf.steer(0, y, jump=True)
    one_leaf.steer(1000, y, jump=jump)
    assert bool(one_leaf.step().caught) == is_caught


def test_there_and_back_within_a_tick_catches(one_leaf):
    x, y = next_place(one_leaf)
    one_leaf.steer(x, y + 150, jump=True)
    assert not one_leaf.step().caught
    one_leaf.steer(*next_place(one_leaf))
    one_leaf.steer(x, y + 150)
    assert one_leaf.step().caught


@pytest.mark.parametrize("later", [0, 100, 200])
def test_points_are_the_size_of_the_leaf_as_it_is_caught(one_leaf, later):
    wait(one_leaf, later)
    size = one_leaf.falling[0].size(one_leaf.tick + 1)
    one_leaf.steer(*next_place(one_leaf))
    one_leaf.step()
    assert one_leaf.score == round(size)


def test_a_caught_leaf_can_fall_again_once_it_has_flown_home_and_grown(one_leaf):
    one_leaf.steer(*next_place(one_leaf))
    (catch,) = one_leaf.step().caught
    wait(one_leaf, 299)
    assert catch.fall.leaf not in one_leaf.canopy.grown
    one_leaf.step()
    assert catch.fall.leaf in one_leaf.canopy.grown
    assert one_leaf.life == 1


def test_a_missed_leaf_is_gone_for_good_with_its_share_of_the_tree(one_leaf):
    (fall,) = one_leaf.falling
    rest(one_leaf)
    assert fall.leaf not in one_leaf.canopy.grown
    assert one_leaf.life == pytest.approx(1 - 1 / one_leaf.deal.at_stake, abs=0.002)


def test_a_miss_ends_the_combo_and_lowers_the_grade(beat):
    played = Round.new(beat(2, 30), seconds=30, seed=1)
    hand = AutoPlayer(played)
    while played.seconds < 24:
        hand.steer()
        played.step()
    combo = played.combo
    assert (combo, played.grade) == (played.caught, "S")
    rest(played)
    assert played.is_won
    assert (played.combo, played.grade) == (0, "C")
    assert played.best_combo >= combo > 40


def test_the_tree_withers_as_life_falls_below_a_quarter(beat):
    played = rest(Round.new(beat(4, 60), seconds=60, seed=1))
    assert played.is_lost
    assert 0.22 < played.life < 0.25
    ended = played.tick
    played.step()
    assert played.tick == ended


def test_calm_cannot_be_lost_and_leaves_fall_to_the_end(beat):
    played = rest(Round.new(beat(8, 60), 60, Difficulty.CALM, seed=1))
    assert played.is_won
    assert played.missed == sum(cue.leaves for cue in played.deal.cues)


def test_a_song_with_no_onsets_plays_out():
    played = rest(Round.new([], seconds=3, seed=1))
    assert (played.is_won, played.seconds, played.score, played.life) == (True, 3, 0, 1)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_leaves_of_a_two_second_song_can_be_caught_after_it_ends(beat, difficulty):
    played = Round.new(beat(10, 2), 2, difficulty, seed=1)
    AutoPlayer(played).play()
    assert played.is_won
    assert played.caught + played.missed == sum(cue.leaves for cue in played.deal.cues) > 0
    assert rest(Round(played.deal)).is_won


def test_onsets_outside_the_song_are_passed_over():
    played = Round.new([Onset(-1, 1), Onset(0, 1), Onset(9, 1)], seconds=5, seed=1)
    assert [cue.tick for cue in played.deal.cues] == [1]


@pytest.mark.parametrize("seconds", [0, -1, 3600, float("nan")])
def test_a_song_of_impossible_length_is_refused(seconds):
    with pytest.raises(ValueError, match="a song lasts up to"):
        Round.new([], seconds, seed=1)
