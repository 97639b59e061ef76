import statistics

from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak.core.dice import Dice
from teabreak.games.leaves.rules.field import FIELD
from teabreak.games.leaves.rules.free_fall.fall import Fall
from teabreak.games.leaves.rules.tree import ROOT, Tree

seeds = st.integers(0, 2**32)


def inside_field(point, size):
    return all(size / 2 - 0.01 <= each <= FIELD - size / 2 + 0.01 for each in point)


@settings(max_examples=15)
@given(seeds)
def test_a_tree_is_one_piece_eight_levels_deep_and_fills_the_field(seed):
    tree = Tree.grow(seed)
    joints = {ROOT}
    for branch in tree.branches:
        assert branch.start in joints
        joints.add(branch.end)
    assert {branch.level for branch in tree.branches} == set(range(8))
    assert all(inside_field(leaf.home, leaf.size) for leaf in tree.leaves)
    across = [leaf.home.x for leaf in tree.leaves]
    assert max(across) - min(across) > 0.75 * FIELD


def test_each_level_is_about_seven_tenths_of_the_last():
    branches = Tree.grow(3).branches
    trunk, twig = (
        statistics.mean(b.start.distance_to(b.end) for b in branches if b.level == level)
        for level in (0, 7)
    )
    assert 0.65 < (twig / trunk) ** (1 / 7) < 0.8


def test_each_seed_grows_its_own_tree_and_a_longer_song_only_adds_leaves():
    assert Tree.grow(1).branches != Tree.grow(2).branches
    usual, lush = Tree.grow(1), Tree.grow(1, leaves=900)
    assert lush.branches == usual.branches
    assert lush.leaves[: len(usual.leaves)] == usual.leaves


@settings(max_examples=5)
@given(seeds)
def test_a_leaf_falls_from_where_it_hung_and_shrinks_away_inside_the_field(seed):
    dice = Dice(seed)
    for number, leaf in enumerate(Tree.grow(seed).leaves):
        fall = Fall.begin(number, leaf, 100, 300, dice, shunned=ROOT if number % 2 else None)
        ticks = range(100, 401, 20)
        places, sizes = [fall.place(t) for t in ticks], [fall.size(t) for t in ticks]
        assert (places[0], sizes[0], sizes[-1]) == (leaf.home, leaf.size, 0)
        assert sizes == sorted(sizes, reverse=True)
        assert [place.y for place in places] == sorted(place.y for place in places)
        assert all(map(inside_field, places, sizes))
