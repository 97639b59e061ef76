import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms

from teabreak.media.photos import formats, jpeg, repair
from teabreak.media.photos.convert_native import convert
from teabreak.media.photos.limits import PhotoError
from teabreak.media.photos.orientation import take_orientation
from teabreak.media.photos.profiles import profile_for
from tests.mutations import mutations, read_either
from tests.photos import samples

pytestmark = pytest.mark.filterwarnings("ignore:Corrupt EXIF")


def test_every_kind_of_picture_comes_out_upright_bare_and_in_its_colours():
    faults = {
        name: fault
        for name, (data, colours) in samples.good_files().items()
        if (fault := samples.wrong_with(convert(data), colours, name))
    }
    assert faults == {}


def test_a_bad_file_gets_its_cause():
    for data, cause in samples.bad_files().values():
        with pytest.raises(PhotoError, match=cause):
            convert(data)


@pytest.mark.parametrize(
    ("original", "kept"),
    [
        ((4032, 3024), (1024, 768)),
        ((9000, 300), (3072, 102)),
        ((5000, 1), (3072, 1)),
        ((1, 1), (1, 1)),
    ],
)
def test_a_picture_is_shrunk_but_never_enlarged(original, kept):
    assert jpeg.size(convert(samples.saved(Image.new("L", original), "JPEG"))) == kept


def test_real_photos_in_all_eight_orientations_look_alike(shared_data):
    upright, *others = (
        convert((shared_data / f"photos/Landscape_{number}.jpg").read_bytes())
        for number in range(1, 9)
    )
    for other in others:
        assert jpeg.size(other) == jpeg.size(upright)
        assert samples.difference(upright, other) < 3


def test_an_iphone_photo_is_upright_and_leaves_its_location_behind(shared_data):
    original = (shared_data / "photos/iphone_13_pro_max.HEIC").read_bytes()
    picture = convert(original)
    assert jpeg.size(picture) == (768, 1024)
    assert b"iPhone" in original
    assert picture == jpeg.stripped(picture)


def test_our_display_p3_profile_gives_the_colours_of_an_iphones(shared_data):
    apples = Image.open(shared_data / "photos/iphone_13_pro_max.HEIC").info["icc_profile"]
    srgb = ImageCms.createProfile("sRGB")
    ours, theirs = (
        np.asarray(ImageCms.profileToProfile(samples.quartered(), io.BytesIO(each), srgb), int)
        for each in (profile_for(12), apples)
    )
    assert np.abs(ours - theirs).max() <= 1


def prepared_as_in_the_page(original, name="picture.tga"):
    """The file that the page would give to a decoder, and the Exif for a second pass."""
    data = repair.readings(original)[0]
    format = formats.format_of(data, name)
    formats.check(data, format)
    return take_orientation(data, format)


def test_no_whole_picture_is_refused_before_it_reaches_a_decoder():
    for name, (data, _) in samples.good_files().items():
        prepared, _exif = prepared_as_in_the_page(data, name)
        assert sorted(Image.open(io.BytesIO(prepared)).size) == sorted(samples.SIZE), name


def test_half_a_file_is_refused_before_any_browser_can_show_half_a_picture():
    for name in ("half.png", "half.gif", "half.webp", "half.bmp"):
        data, cause = samples.bad_files()[name]
        with pytest.raises(PhotoError, match=cause):
            prepared_as_in_the_page(data)
    icon = samples.saved(samples.quartered(), "ICO")
    assert prepared_as_in_the_page(icon) == (icon, b"")
    with pytest.raises(PhotoError, match="cut short"):
        prepared_as_in_the_page(icon[:-1])


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_blocks": 1}])
def test_a_jpeg_cut_anywhere_is_refused_unless_it_has_all_its_pixels(options):
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 255, (24, 40, 3), np.uint8))
    data = samples.saved(noise, "JPEG", **options)
    for length in range(3, len(data) - 2):
        with pytest.raises(PhotoError):
            convert(data[:length])
    assert convert(data[:-2]) == convert(data[:-1]) == convert(data)


def test_a_long_profile_survives_being_put_in_a_jpeg():
    profile = bytes(range(256)) * 600
    tagged = Image.open(io.BytesIO(jpeg.with_metadata(samples.numbered(1), profile=profile)))
    assert tagged.info["icc_profile"] == profile


def test_white_paper_in_an_hdr_picture_is_nearly_white_and_highlights_are_brighter():
    def shown(level):
        file = samples.saved(Image.new("RGB", (8, 8), (level,) * 3), "PNG")
        tagged = samples.with_chunk(file, samples.chunk(b"cICP", bytes([9, 16, 0, 1])))
        return Image.open(io.BytesIO(convert(tagged))).getpixel((4, 4))[1]

    assert 245 <= shown(148) < shown(160) <= shown(255) == 255  # 148 is 203 nits


@settings(max_examples=600)
@given(st.data())
def test_a_mangled_header_is_read_or_refused(draws):
    name = draws.draw(st.sampled_from(sorted(samples.good_files())))
    sound = samples.good_files()[name][0]
    mangled = draws.draw(mutations(sound, within=500))
    prepared, exif = read_either(prepared_as_in_the_page, mangled, sound, PhotoError)
    assert not exif or formats.format_of(prepared, name) in ("PNG", "WEBP", "TIFF")
    assert jpeg.size(jpeg.with_metadata(samples.numbered(1), exif)) == samples.SIZE
