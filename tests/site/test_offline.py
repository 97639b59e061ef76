"""What a site asks browsers to keep for offline play, and what makes it installable."""

import io
import json
from urllib.parse import urljoin

import pytest
from PIL import Image

from teabreak.core.codec import from_json
from teabreak.core.offline import OFFLINE_LIST, SERVICE_WORKER, OfflineList, hashed_address
from teabreak.site import offline
from teabreak.site.assemble import assemble
from teabreak.site.files import INDEX, read

pytestmark = pytest.mark.build

PHOTO, TRACK = "assets/1/photo.jpg", "assets/2/track.mp3"


def offline_list(site):
    return from_json(OfflineList, json.loads(read(site.files[site.addresses[OFFLINE_LIST]])))


def with_libraries(track):
    return assemble(lambda site: site.files.update({PHOTO: b"photo", TRACK: track}))


def test_everything_is_copied_but_the_picture_decoders():
    site = with_libraries(b"track")
    left_out = site.files.keys() - dict(offline_list(site).needed).keys()
    decoders = ("heic/libheif.js", "magick/magick.js", "magick/magick.wasm")
    later = {site.addresses[name] for name in decoders}
    assert left_out == {INDEX, SERVICE_WORKER, site.addresses[OFFLINE_LIST], *later}
    assert set(offline_list(site).at_first_use) == later


def test_games_are_copied_first_and_music_last():
    site = with_libraries(b"track")
    order = list(dict(offline_list(site).needed))
    names = ("code/chain.zip", "runtime/pyodide.asm.wasm", "sounds/win.wav", "page_numpy/numpy.zip")
    wanted = [*(site.addresses[name] for name in (*names, "songs/canon.mp3")), TRACK]
    assert sorted(wanted, key=order.index) == wanted


def test_every_address_holds_the_hash_that_the_page_checks():
    site = assemble()
    for name, address in site.addresses.items():
        assert address == hashed_address(name, read(site.files[address]))


def test_a_large_music_library_waits_for_its_first_use_and_photos_do_not(monkeypatch):
    monkeypatch.setattr(offline, "MOST_MUSIC_BYTES", 4)
    listing = offline_list(with_libraries(b"track"))
    assert TRACK in listing.at_first_use
    assert dict(listing.needed)[PHOTO] == len(b"photo")


def test_a_song_taken_out_of_its_folder_holds_nothing_up(tmp_path):
    assert TRACK not in dict(offline_list(with_libraries(tmp_path / "gone.mp3")).needed)


def test_the_installed_app_starts_at_the_sites_own_path_and_has_its_icons():
    site, home = assemble(), "https://example.org/family/"
    address = site.addresses["app.webmanifest"]
    manifest = json.loads(read(site.files[address]))
    assert urljoin(home + address, manifest["start_url"]) == home
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        source = urljoin(home + address, icon["src"]).removeprefix(home)
        picture = Image.open(io.BytesIO(read(site.files[source]))).convert("RGBA")
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        is_corner_filled = picture.getpixel((0, 0))[3] == 255
        assert is_corner_filled == (icon["purpose"] == "maskable")
