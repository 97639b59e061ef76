"""A gift, from an empty phone to the one that it is sent to."""

import io
import time
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from teabreak.commands.build import build
from teabreak.media.photos.deck_file import read_head
from teabreak.site.access import Access
from teabreak.site.assemble import blank_gift
from teabreak.site.files import MARKER, Site, is_hashed
from teabreak.site.server import serving
from tests.browser.keeping.steps import stored
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, open_route, wait_for_screen
from tests.drivers.scenes.gift import LISTEN, name_photos, record_voice, tap, word_gift
from tests.drivers.scenes.pairs import card, pairs_showing, study
from tests.photos import samples

TITLE = "</title><i>Mia</i> & “$title” 生日"
MESSAGE = "<script>Can you</script>\nfind us all?"
PITCHES = {"Granny": 1500, "<b>外婆</b>": 2100}

# The first request is refused. After that the microphone hears a steady tone.
MICROPHONE = """let requests = 0;
if (isSecureContext) navigator.mediaDevices.getUserMedia = async () => {
  if (!requests++) throw new DOMException("", "NotAllowedError");
  const context = new AudioContext(), output = context.createMediaStreamDestination();
  const tone = new OscillatorNode(context, { frequency: 1500 });
  tone.connect(output);
  tone.start();
  return output.stream;
};"""
LISTEN_FOR = """(pitch) => void (window.heard = new Promise((done) => {
  const isHeard = ({ peak, hertz }) => peak > 0.2 && Math.abs(hertz - pitch) < 15;
  setInterval(() => isHeard(loudest()) && done(true), 50);
  setTimeout(() => done(false), 20000);
}))"""


def phone(visit, route, **options):
    return visit(route, size=PHONE, touch=True, reduced_motion=True, **options)


def pick(field, name, content):
    field.set_input_files({"name": name, "mimeType": "", "buffer": content})


def downloaded(page, action):
    with page.expect_download() as download:
        tap(page, action)
    return Path(download.value.path()).read_bytes()


def test_named_and_voiced_photos_become_a_website_that_is_won_offline(visit, tmp_path):
    page = phone(visit, "#/pairs/photos", before=MICROPHONE)
    for count, photo in enumerate((samples.turned(6), samples.numbered(2)), 1):
        pick(page.locator("input[type=file]"), "holiday-2024.jpg", photo)
        expect(page.locator("[data-photo]")).to_have_count(count)
    name_photos(page, PITCHES)
    tap(page, "record")
    expect(page.get_by_role("alert")).to_contain_text("The microphone was refused")
    record_voice(page, 0, seconds=2)
    sound_file = page.locator(".naming input[type=file]").last
    pick(sound_file, "long.wav", samples.wav(samples.tone(2100, seconds=7)))
    expect(page.get_by_role("alert")).to_contain_text("may last up to 5 seconds")
    pick(sound_file, "holiday-2024.wav", samples.wav(samples.tone(2100, seconds=2)))
    expect(page.locator("[data-action=hear]:visible")).to_have_count(2)
    assert violations(page) == []
    word_gift(page, TITLE, MESSAGE, "Take your time")
    assert violations(page) == []
    with zipfile.ZipFile(io.BytesIO(downloaded(page, "download-site"))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    page.locator("input[data-address]").fill("example.org/for/mia/")
    link = page.locator("input[data-link]").input_value()
    address, key = link.split("#k=")
    assert address == "https://example.org/for/mia/"
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert violations(page) == []
    open_route(page, "#/settings")
    backup = downloaded(page, "export")

    # What is sent from a restored backup, and built by the command, is that very site.
    page = phone(visit, "#/settings")
    pick(page.locator("[data-action=import] input"), "backup", backup)
    expect(page.locator(".backups [role=status]")).to_contain_text("has been imported")
    open_route(page, "#/pairs/gift")
    (deck_file := tmp_path / "gift.teadeck").write_bytes(downloaded(page, "send-file"))
    out, options = tmp_path / "site", ["--only", "pairs", "--photos", str(deck_file)]
    build.main([str(out), *options], standalone_mode=False)
    built = (path for path in out.rglob("*.*") if path.name != MARKER)
    assert files == {path.relative_to(out).as_posix(): path.read_bytes() for path in built}
    common = set(filter(is_hashed, blank_gift().files))
    for secret in (*samples.SECRETS, b"holiday-2024"):
        assert not any(secret in content for content in [*files.values(), deck_file.read_bytes()])
    for secret in (key, *PITCHES, "find us all", "JFIF", "WAVEfmt"):
        assert not any(secret.encode() in files[name] for name in files.keys() - common)

    with serving(lambda: Site(files), Access(root="/for/mia/")) as url:
        mia = phone(visit, f"#k={key[:-4]}", url=url, before=LISTEN, service_worker=True)
        wait_for_screen(mia, "locked")
        assert mia.get_by_role("heading").inner_text() == TITLE
        expect(mia.get_by_role("alert")).to_contain_text("cut short")
        assert violations(mia) == []
        mia.get_by_label("Link").fill(f"{address}#k={'0' * 32}")
        tap(mia, "unlock")
        expect(mia.get_by_role("alert")).to_contain_text("not for this site")
        mia.get_by_label("Link").fill(f"I made you a game.\n{link}")
        wait_for_screen(mia, "greeting")
        mia.wait_for_selector("html[data-offline=ready]", state="attached")
    mia.goto(url)  # as an installed app does, and with the host gone
    wait_for_screen(mia, "greeting")
    assert mia.title() == mia.get_by_role("heading").inner_text() == TITLE
    assert mia.locator(".message").inner_text() == MESSAGE
    assert violations(mia) == []
    tap(mia, "start")
    pairs = pairs_showing(mia)
    mia.keyboard.press("Enter")
    expect(mia.locator("[data-stat=seconds]")).to_have_count(0)
    new = mia.locator("[data-action=new]").bounding_box()
    over_new = {"x": new["x"] + 20, "y": new["y"] + 20}
    for first, second in pairs:
        card(mia, first).tap()
        pitch = PITCHES[card(mia, first).locator(".caption").inner_text()]
        mia.evaluate(LISTEN_FOR, pitch)
        card(mia, second).tap()
        assert mia.evaluate("heard")
        assert PITCHES[mia.locator(".slides figcaption").inner_text()] == pitch
        mia.locator("[data-action=go-on]").tap(position=over_new)  # and New is not pressed
    expect(mia.locator(".slides")).to_have_count(0)  # The slide show ends by itself.
    expect(mia.locator("[data-result=won]")).to_be_visible()
    tap(mia, "kind")
    expect(mia.locator("dialog .deck")).to_have_count(1)  # There are no stock pictures,
    tap(mia, "close")
    tap(mia, "menu")
    wait_for_screen(mia, "greeting")  # and no menu.


def test_a_file_opens_with_one_button_and_sent_again_brings_the_givers_changes(visit):
    # A false clock that came later could not cancel the timers that the page had already set.
    giver = phone(visit, "#/pairs/photos", clock=True)
    giver.clock.resume()
    for count in (1, 2, 3):
        pick(giver.locator("input[type=file]"), "a.jpg", samples.numbered(count))
        expect(giver.locator("[data-photo]")).to_have_count(count)
    open_route(giver, "#/pairs/gift")
    giver.clock.set_system_time(time.time() + 24 * 3600)  # a day fast, and then put right
    first = downloaded(giver, "send-file")
    giver.clock.set_system_time(time.time())
    address = giver.locator("[data-invitation]").input_value().split()[-1]
    word_gift(giver, "For Granny", "", "Against the clock")
    tap(giver, "back")
    tap(giver, "delete")
    tap(giver, "crop")
    giver.get_by_label("Zoom", exact=True).fill("2")
    tap(giver, "done")
    name_photos(giver, ["Tom", "Mia"])
    second = downloaded(giver, "send-file")

    (whole, *_), (cropped, untouched) = (
        read_head(file, len(file)).deck.photos for file in (first, second)
    )
    assert (cropped.width, cropped.height) == (whole.height // 2,) * 2
    assert (untouched.width, untouched.height) == (whole.width, whole.height)
    assert b"My photos" not in first + second
    kept = stored(giver, "file "), stored(giver, "photos/")
    open_route(giver, "#/pairs/open")
    pick(giver.get_by_label("Open your gift"), "attachment", second)
    wait_for_screen(giver, "greeting")
    assert (stored(giver, "file "), stored(giver, "photos/")) == kept

    granny = phone(visit, "", url=address)
    assert violations(granny) == []
    pick(granny.get_by_label("Open your gift"), "attachment", first)
    tap(granny, "start")
    expect(granny.locator("[data-card]")).to_have_count(6)
    open_route(granny, "#/pairs/photos")
    expect(granny.locator("[data-action=deck]")).to_have_text(["Photos for you"])
    for file in second, first:  # The older file undoes nothing.
        open_route(granny, "#/pairs/open")
        pick(granny.get_by_label("Open your gift"), "attachment", file)
        expect(granny.get_by_role("heading", name="For Granny")).to_be_visible()
        tap(granny, "start")
        expect(granny.locator("[data-card] .caption")).to_have_count(4)
        expect(granny.locator("[data-card]")).to_have_count(4)
        expect(granny.locator("[data-stat=seconds]")).to_be_visible()
    widths = granny.locator("[data-card] img").evaluate_all("all => all.map(i => i.naturalWidth)")
    assert set(widths) == {cropped.width, untouched.width}
    tap(granny, "new")
    for pair in study(granny):
        for number in pair:
            card(granny, number).tap()
        tap(granny, "go-on")
    expect(granny.locator("[data-result=won]")).to_be_visible()
