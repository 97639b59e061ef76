"""WebKit serves a stored file from memory until it restarts, so only a restart shows the truth."""

import zipfile

import pytest

from buildkit.audio import codec
from buildkit.audio.wave import RATE
from teabreak.site.access import Access
from teabreak.site.files import Site
from teabreak.site.server import serving
from teabreak.site.sources import ASSETS
from tests.browser.keeping.steps import LONG_BOARD
from tests.drivers.scenes.leaves import plucked_notes
from tests.photos import samples

SONG_SECONDS = 3
BALL = '[data-col="0"][data-row="0"]'

CHECKSUMS = """(async () => {
  const found = {};
  for (const key of await teabreak.store.fileKeys()) {
    const bytes = await (await teabreak.store.file(key)).arrayBuffer();
    found[key] = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
  }
  return found;
})()"""

# What the second release left: it stored slices of the backup, which WebKit keeps from byte 0.
STORE_SLICES = """(async () => {
  const { openDB } = await teabreak.load("js/idb.js");
  const database = await openDB("teabreak");
  for (const key of await database.getAllKeys("files")) {
    const { size, type } = await database.get("files", key);
    await database.put("files", picked.slice(0, size, type), key);
  }
})()"""
NOTE_PICKED = "addEventListener('change', (event) => (window.picked = event.target.files[0]), true)"


def add_a_round_a_photo_a_voice_and_a_song(window, url, folder):
    (folder / "photo.jpg").write_bytes(samples.numbered(1))
    (folder / "voice.wav").write_bytes(plucked_notes((0.1, 0.4), seconds=1))
    song = codec.read(ASSETS / "songs" / "maple-leaf.mp3")[:, : SONG_SECONDS * RATE]
    codec.write_mp3(folder / "song.mp3", song, title="Rag", artist="Joplin", comment="")

    window.open(url + LONG_BOARD, "same")
    window.click(BALL)
    window.open(url + "#/pairs/photos", "photos")
    window.pick(folder / "photo.jpg")
    window.find("[data-photo] img")
    (folder / "other.jpg").write_bytes(samples.numbered(2))
    window.pick(folder / "other.jpg")
    window.wait(lambda: len(window.all("[data-photo] img")) == 2, "the second photo")
    window.press("crop")
    window.find(".crop-stage").send_keys("+++")
    window.pick(folder / "voice.wav", ".naming [type=file]")
    window.find("[data-action=hear]:not([hidden])")
    window.press("done")
    window.open(url + "#/leaves/songs", "songs")
    window.pick(folder / "song.mp3")
    window.find("[data-song]")


@pytest.fixture
def gift_host():
    """Its address, and the site that it serves."""
    site = Site()
    with serving(lambda: site, Access(root="/for/mia/")) as url:
        yield url, site


def send_a_gift(window, url, gift_host):
    """Give the gift's file, and the link to its website."""
    address, site = gift_host
    window.open(url + "#/pairs/gift", "gift")
    window.find("[data-name]").send_keys("Granny")
    file = window.download("send-file")
    with zipfile.ZipFile(window.download("download-site")) as archive:
        site.files |= {name: archive.read(name) for name in archive.namelist()}
    window.find("input[data-address]").send_keys(address)
    return file, window.find("input[data-link]").get_property("value")


def win_the_gift(window):
    window.press("start")
    window.find("[data-card][data-state=up]")
    pictures = [image.get_property("naturalWidth") for image in window.all("[data-card] img")]
    assert len(set(pictures) - {0}) == 2  # One of them is cropped.
    window.wait(lambda: len(window.all("[data-card][data-state=down]")) == 4, "the preview's end")
    for count, number in enumerate(sorted(range(4), key=pictures.__getitem__), 1):
        window.click(f'[data-card="{number}"]')
        if count % 2 == 0:
            window.find(".slides")
            window.wait(lambda: not window.all(".slides"), "the slides' end")
    window.find("[data-result=won]")


def take_in(window, backup):
    window.pick(backup)
    window.wait(lambda: "has been imported" in window.find(".backups").text, "the import")


def test_a_backup_and_a_gift_are_whole_after_a_restart_and_an_earlier_import_is_mended(
    webkit, site_url, gift_host, tmp_path
):
    elsewhere = site_url.replace("127.0.0.1", "localhost")  # which has storage of its own
    with webkit("old phone") as window:
        add_a_round_a_photo_a_voice_and_a_song(window, site_url, tmp_path)
        gift_file, link = send_a_gift(window, site_url, gift_host)
        window.open(site_url + "#/settings", "settings")
        backup = window.download("export")
        files = window.evaluate(CHECKSUMS)
        assert len(files) == 5  # A song has two.

    with webkit("new phone") as window:
        window.open(site_url + "#/settings", "settings")
        window.evaluate(NOTE_PICKED)
        take_in(window, backup)
        window.evaluate(STORE_SLICES)

    with webkit("new phone") as window:
        window.open(site_url + "#/settings", "settings")
        assert set(window.evaluate(CHECKSUMS).values()).isdisjoint(files.values())
        take_in(window, backup)
        window.open(elsewhere + "#/pairs/open", "open")
        window.pick(gift_file)
        window.find("html[data-screen=greeting]")
        window.open(link, "greeting")

    with webkit("new phone") as window:
        window.open(site_url + "#/pairs/photos", "photos")
        assert window.evaluate(CHECKSUMS) == files
        window.wait(lambda: window.find("[data-photo] img").get_property("naturalWidth"), "a photo")
        window.open(site_url + "#/same", "same")
        assert (window.stat("score"), window.stat("left")) == (40, 4)
        window.open(site_url + "#/leaves/songs", "songs")
        song = window.find("[data-song]").get_dom_attribute("data-song")
        window.open(f"{site_url}#/leaves?song={song}", "leaves")
        window.press("start")
        window.find("[data-result]")

        window.open(elsewhere, "menu")
        window.click("a[data-gift]")
        win_the_gift(window)
        window.open(link.partition("#")[0], "greeting")
        win_the_gift(window)
