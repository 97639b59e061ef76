import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak.media.photos.crop import MOST_ZOOM, Crop


def window(crop, aspect):
    """The card's left, top, right and bottom, in lengths of the photo's shorter side."""
    side = 1 / crop.zoom
    left, top = crop.x * (max(aspect, 1) - side), crop.y * (max(1 / aspect, 1) - side)
    return left, top, left + side, top + side


def test_the_photo_follows_the_finger():
    crop = Crop(zoom=2)
    before, after = window(crop, 1.5), window(crop.dragged(0.2, -0.1, 1.5), 1.5)
    assert (after[0] - before[0], after[1] - before[1]) == pytest.approx((-0.1, 0.05))


def test_zooming_keeps_the_middle_of_the_card():
    crop = Crop(0.2, 0.7, 1.5)
    before, after = window(crop, 0.75), window(crop.zoomed(3, 0.75), 0.75)
    assert after[0] + after[2] == pytest.approx(before[0] + before[2])
    assert after[1] + after[3] == pytest.approx(before[1] + before[3])


@given(
    st.floats(1 / 3072, 3072),
    st.lists(st.tuples(st.floats(-5, 5), st.floats(-5, 5), st.floats(0, 9)), max_size=8),
)
def test_no_gesture_pulls_the_card_off_the_photo(aspect, gestures):
    crop = Crop()
    for right, down, zoom in gestures:
        crop = Crop.unpack(crop.dragged(right, down, aspect).zoomed(zoom, aspect).pack(), "crop")
    assert 0 <= crop.x <= 1
    assert 0 <= crop.y <= 1
    assert 1 <= crop.zoom <= MOST_ZOOM
