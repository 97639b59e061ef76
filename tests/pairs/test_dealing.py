"""Decks, and which of their pictures a round gets."""

from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from buildkit.places import ASSETS
from teabreak.core.dice import Dice
from teabreak.games.pairs import Deal, Size
from teabreak.games.pairs.rules.dealing import draw
from teabreak.games.pairs.rules.decks import DECKS, PICTURES


def photos(count):
    return [f"photo {number}" for number in range(count)]


@given(st.integers(2, 90), st.integers(2, 18), st.integers(0, 99))
def test_no_photo_comes_round_again_before_all_have_been_dealt(count, pairs, seed):
    deck, dice, dealt = photos(count), Dice(seed), ()
    times = Counter(dict.fromkeys(deck, 0))
    for _ in range(2 * count // pairs + 2):
        hand = draw(deck, pairs, dealt, list(PICTURES), dice)
        assert len(set(hand.pictures)) == pairs
        times.update(picture for picture in hand.pictures if picture in deck)
        assert max(times.values()) - min(times.values()) <= 1
        dealt = hand.dealt
    assert min(times.values()) >= 2


def test_a_small_deck_is_all_dealt_and_topped_up():
    hand = draw(photos(2), 8, (), list(PICTURES), Dice(1))
    assert len(hand.pictures) == 8
    assert set(hand.pictures) - set(PICTURES) == set(photos(2))


def test_a_new_photo_is_dealt_next_and_a_deleted_one_never():
    hand = draw(photos(10), 2, [*photos(9), "deleted"], (), Dice(1))
    assert "photo 9" in hand.pictures
    assert "deleted" not in hand.pictures + hand.dealt


def test_a_twin_is_as_likely_to_lie_in_one_place_as_another():
    deals = [Deal.shuffled("abc", Size(3, 2), seed=seed).cards for seed in range(3000)]
    places = Counter(cards.index(cards[0], 1) for cards in deals)
    assert all(520 < places[place] < 680 for place in range(1, 6))


@pytest.mark.build
def test_every_built_in_deck_fills_the_largest_table_with_its_own_named_drawings():
    assert len(DECKS) >= 3
    assert all(len(deck.pictures) >= 20 for deck in DECKS)
    drawings = {(ASSETS / "pictures" / f"{picture}.svg").read_text() for picture in PICTURES}
    names = {picture.name for picture in PICTURES.values()}
    assert len(drawings) == len(names) == sum(len(deck.pictures) for deck in DECKS)
    assert all(len(ElementTree.fromstring(drawing)) > 1 for drawing in drawings)
