"""The screen at #/pairs/photos, driven as a parent would drive it."""

import base64
import io
import re
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from teabreak.media.photos import jpeg
from teabreak.media.photos.convert_native import convert
from teabreak.site.access import Access
from teabreak.site.assemble import assemble
from teabreak.site.photos.decks import SiteDecks
from teabreak.site.server import serving
from tests.drivers.accessibility import violations
from tests.drivers.chromium import INSECURE_HOST, PHONE, open_route, wait_for_screen
from tests.photos import samples

PHOTOS = "#/pairs/photos"
DECK_FILE = Path(samples.__file__).with_name("version-1.teadeck")

STORED_FILES = """async () => {
  const ids = [...document.querySelectorAll("[data-photo]")].map((item) => item.dataset.photo);
  const keys = await teabreak.store.fileKeys();
  const files = ids.map((id) => teabreak.store.file(keys.find((key) => key.endsWith(id))));
  return Promise.all(files.map(async (file) => (await (await file).bytes()).toBase64()));
}"""

LOSE_FILES = """async () => teabreak.store.commit(
  "[]", (await teabreak.store.fileKeys()).map((key) => [key, null]))"""

HAND_OVER = """([kind, name, content]) => {
  const data = new DataTransfer();
  data.items.add(new File([Uint8Array.fromBase64(content)], name));
  document.body.dispatchEvent(kind === "drop"
    ? new DragEvent(kind, { dataTransfer: data, bubbles: true, cancelable: true })
    : new ClipboardEvent(kind, { clipboardData: data, bubbles: true }));
}"""

WITHOUT_MAGICK = """() => teabreak.python.runPython(
  "from teabreak.browser import assets; del assets._addresses['magick/magick.js']")"""

DELETE_TWO_AND_LEAVE = """() => {
  for (let count = 0; count < 2; count++) document.querySelector("[data-action=delete]").click();
  history.replaceState(null, "", "#/");
  dispatchEvent(new Event("hashchange"));
}"""


def pick(page, files):
    payloads = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.locator("input[type=file]").set_input_files(payloads)


def add(page, files, total):
    pick(page, files)
    page.locator(".library .progress").wait_for(state="hidden")
    expect(photos(page)).to_have_count(total)


def numbered(*numbers):
    return {f"{number}.jpg": samples.numbered(number) for number in numbers}


def photos(page):
    return page.locator("[data-photo] img")


def ids(page, count):
    """Counted and read in one go, since the list may be drawn again in between."""
    expect(photos(page)).to_have_count(count)
    read = """count => {
      const all = [...document.querySelectorAll("[data-photo]")];
      return all.length === count && all.map((each) => each.dataset.photo);
    }"""
    return page.wait_for_function(read, arg=count, polling=50).json_value()


def stored_pictures(page):
    return [base64.b64decode(text) for text in page.evaluate(STORED_FILES)]


def press(page, action):
    page.locator(f"[data-action={action}]").first.click()


def name_it(page, action, name):
    press(page, action)
    page.get_by_label("Name of the deck").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".deck-heading h2")).to_have_text(name)


def reload(page):
    page.evaluate("teabreak.store.commit('[]', [])")  # waits its turn behind any earlier write
    page.reload()
    wait_for_screen(page, "photos")


def is_all(element, colour):
    covers = element.page.locator(".discard, .name-strip")
    covers.evaluate_all("all => all.forEach(x => x.hidden = true)")
    picture = element.screenshot()
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    inside = image.crop((12, 12, image.width - 12, image.height - 12))
    return all(
        abs(level - want) < 16
        for span, want in zip(inside.getextrema(), colour, strict=True)
        for level in span
    )


def test_on_a_lan_address_every_picture_is_added_and_every_bad_file_explained(visit):
    good, bad = samples.good_files(), samples.bad_files()
    site = assemble()
    with serving(lambda: site, Access(root="/secret/").also_named([INSECURE_HOST])) as url:
        page = visit(PHOTOS, url=url.replace("127.0.0.1", INSECURE_HOST))
        assert page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
        add(page, {name: data for name, (data, _) in (bad | good).items()}, len(good))

        faults = {
            name: fault
            for (name, (_, colours)), picture in zip(
                good.items(), stored_pictures(page), strict=True
            )
            if (fault := samples.wrong_with(picture, colours, name))
        }
        assert faults == {}
        heading, *lines = page.get_by_role("alert").inner_text().splitlines()
        assert heading == f"{len(bad)} files were not added."
        for name, (_, cause) in bad.items():
            assert any(f"“{name}”" in line and cause in line for line in lines), name


def test_real_photos_look_the_same_as_from_the_command_line(visit, shared_data):
    originals = {path.name: path.read_bytes() for path in (shared_data / "photos").iterdir()}
    page = visit(PHOTOS)
    add(page, originals, len(originals))
    for (name, original), picture in zip(originals.items(), stored_pictures(page), strict=True):
        native = convert(original)
        assert jpeg.size(picture) == jpeg.size(native), name
        assert samples.difference(picture, native) < 1.5, name


def test_photos_come_by_drop_and_paste_are_kept_once_and_can_be_deleted_and_put_back(
    visit, tmp_path
):
    page = visit(PHOTOS)
    for number, kind in enumerate(["drop", "paste"], 1):
        page.evaluate(
            HAND_OVER, [kind, "image", base64.b64encode(samples.numbered(number)).decode()]
        )
        expect(photos(page)).to_have_count(number)
    add(page, {**numbered(1, 3, 4), "three again.png": samples.numbered(3)}, 4)
    expect(page.locator(".toast")).to_have_text("Added 2 photos. 2 were already here.")
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(100_000_001)
    page.locator("input[type=file]").set_input_files(tmp_path / "huge.jpg")
    expect(page.get_by_role("alert")).to_contain_text(
        "“huge.jpg” was not added. The file is larger"
    )
    press(page, "dismiss")

    first, second, *rest = everything = ids(page, 4)
    page.locator("[data-action=delete]").first.dblclick()
    assert ids(page, 3) == [second, *rest]
    page.locator("[data-action=delete]").first.press("Enter")
    assert ids(page, 2) == rest
    expect(page.locator("[data-action=crop]").first).to_be_focused()
    press(page, "undo")
    assert ids(page, 3) == [second, *rest]
    page.keyboard.press("Control+z")
    assert ids(page, 4) == everything
    page.locator(f"[data-photo='{first}'] [data-action=delete]").click()
    expect(page.locator(".toast")).to_contain_text("Deleted")
    reload(page)
    assert ids(page, 3) == [second, *rest]

    page.evaluate(DELETE_TWO_AND_LEAVE)
    wait_for_screen(page, "menu")
    page.evaluate("teabreak.store.commit('[]', [])")
    open_route(page, PHOTOS)
    assert ids(page, 1) == rest[1:]


def test_what_is_deleted_can_be_restored_for_thirty_days_and_then_frees_its_room(visit):
    def files():
        return len(page.evaluate("teabreak.store.fileKeys()"))

    def come_back_in(days):
        page.clock.set_fixed_time(time.time() + days * 24 * 3600)
        reload(page)

    page = visit(PHOTOS)
    add(page, numbered(1, 2, 3, 4), 4)
    name_it(page, "rename", "Holiday")
    first, second, *_rest = ids(page, 4)
    for count in (3, 2):
        page.locator("[data-action=delete]").first.press("Enter")
        ids(page, count)
    press(page, "delete-deck")
    ids(page, 0)

    come_back_in(40)  # a wrong date
    come_back_in(29.5)
    press(page, "recently-deleted")
    expect(page.locator("[data-deleted] small")).to_have_text(["1 day left"] * 3)
    assert violations(page) == []
    page.locator("[data-action=restore]").last.dblclick(delay=60)
    assert ids(page, 1) == [first]
    expect(page.locator(".deck-heading h2")).to_have_text("Holiday")
    press(page, "done")
    add(page, numbered(2), 2)  # so its file must outlive the deletion that still names it
    assert files() == 4

    for days in (30.5, 31.5, 32.5, 33.5):
        come_back_in(days)
    assert ids(page, 2) == [first, second]
    expect(page.locator("[data-action=recently-deleted]")).to_be_hidden()
    assert files() == 2

    press(page, "delete")
    for action in ("recently-deleted", "empty", "confirm"):
        press(page, action)
    expect(page.locator("[data-action=recently-deleted]")).to_be_hidden()
    assert files() == 1


def test_a_card_shows_the_part_that_was_framed(visit):
    page = visit(PHOTOS, size=PHONE, touch=True)
    add(page, {"one.jpg": samples.turned(1), "two.jpg": samples.turned(6)}, 2)
    red, *_, yellow = samples.QUARTERS
    frame, cards = page.locator(".frame"), page.locator("[data-photo] .window")
    assert violations(page) == []
    page.locator("[data-action=crop]").first.tap()
    frame.hover()
    box = frame.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x + right, "y": y + down} for right, down in points]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    touch("Start", (-30, 0), (30, 0))
    touch("Move", (-90, 0), (90, 0))
    touch("End")
    expect(page.get_by_label("Zoom", exact=True)).to_have_value("3")
    touch("Start", (-120, -120))
    touch("Move", (120, 120))
    touch("End")
    assert is_all(frame, red)
    assert violations(page) == []

    press(page, "next")
    expect(page.get_by_label("Zoom", exact=True)).to_have_value("1")
    page.get_by_label("Zoom", exact=True).fill("4")
    page.locator(".crop-stage").focus()
    for key in ["ArrowLeft", "ArrowUp"] * 12:
        page.keyboard.press(key)
    press(page, "done")
    reload(page)
    expect(photos(page)).to_have_count(2)
    assert is_all(cards.nth(0), red)
    assert is_all(cards.nth(1), yellow)


def test_a_deck_is_named_exported_and_opened_on_another_device(visit, tmp_path):
    page = visit(PHOTOS)
    add(page, numbered(1), 1)
    expect(page.locator("[data-action=play]")).to_be_disabled()
    name_it(page, "new-deck", "Holiday")
    add(page, numbered(1, 2, 3), 3)
    name = "<img src=x> 外婆 {name}"
    name_it(page, "rename", name)
    holiday, pictures = ids(page, 3), stored_pictures(page)
    with page.expect_download() as download:
        press(page, "export")
    assert download.value.suggested_filename.endswith(".teadeck")
    download.value.save_as(exported := tmp_path / "deck")
    assert [photo.id for photo in SiteDecks(exported).decks[0].photos] == holiday

    page.locator("[data-action=delete-deck]").dblclick(delay=60)
    expect(page.locator("[data-action=deck]")).to_have_text(["My photos"])
    press(page, "undo")
    assert ids(page, 3) == holiday

    friend = visit(PHOTOS)
    assert violations(friend) == []
    deck = exported.read_bytes()
    add(friend, {"cut": deck[:-10], "altered": deck[:-10] + bytes(10)}, 0)
    expect(friend.get_by_role("alert")).to_contain_text(re.compile("cut short.*damaged", re.S))
    assert friend.evaluate("teabreak.store.fileKeys()") == []
    add(friend, {"first release": DECK_FILE.read_bytes(), "sent": deck, "sent again": deck}, 3)
    expect(friend.locator("[data-action=deck]")).to_have_text(["外婆家 & friends", name])
    assert (ids(friend, 3), stored_pictures(friend)) == (holiday, pictures)
    friend.evaluate(LOSE_FILES)
    reload(friend)
    add(friend, {"to mend it": deck}, 3)
    assert (ids(friend, 3), stored_pictures(friend)) == (holiday, pictures)
    press(friend, "play")
    friend.get_by_role("button", name="Against the clock").click()
    wait_for_screen(friend, "pairs")
    expect(friend.locator("[data-card] img[src^='blob:']")).to_have_count(6)


def test_a_deck_or_a_backup_given_to_the_wrong_screen_goes_to_the_right_one(visit):
    page = visit("#/settings")
    for wrong in ("#/settings", "#/leaves/songs"):
        open_route(page, wrong)
        pick(page, {"attachment.bin": DECK_FILE.read_bytes()})
        expect(page.locator(".deck-heading h2")).to_have_text("外婆家 & friends")
    backup = Path(samples.__file__).parents[1] / "fixtures" / "version-1.teabackup"
    pick(page, {"mine": backup.read_bytes()})
    expect(page.locator(".backups [role=status]")).to_contain_text("“mine” has been imported.")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_site_made_with_photos_opens_pairs_on_them(visit, tmp_path):
    for name, data in {"one.jpg": samples.turned(6), "two.heic": samples.turned(5, "HEIF")}.items():
        (tmp_path / name).write_bytes(data)
    site = assemble(SiteDecks(tmp_path).add_to)
    with serving(lambda: site, Access(root="/family/games/")) as url:
        page = visit("#/pairs", url=url, clock=True)
        cards = page.locator("[data-card] img[src$='.jpg']")
        expect(cards).to_have_count(4)
        for address in cards.evaluate_all("all => all.map(image => image.src)"):
            assert samples.wrong_with(page.request.get(address).body(), samples.QUARTERS) is None


def test_a_missing_decoder_a_cancel_and_full_storage_are_explained_and_lose_nothing(visit):
    visit.expect_errors("ERR_FAILED|libheif")
    page = visit(PHOTOS)
    heic = {"iPhone.heic": samples.good_files()["turned.heic"][0]}
    page.context.route("**/libheif.js", lambda request: request.abort())
    add(page, heic | numbered(1), 1)
    expect(page.get_by_role("alert")).to_contain_text(
        "“iPhone.heic” was not added. The part of Teabreak that reads it could not be loaded"
    )
    press(page, "dismiss")

    page.context.unroute("**/libheif.js")
    page.context.route("**/libheif.js", lambda request: None)  # never answered
    pick(page, numbered(2) | heic | numbered(3))
    expect(page.locator(".library .progress")).to_contain_text("Adding 2 of 3")
    press(page, "cancel")
    expect(page.locator(".toast")).to_have_text("Added 1 photo. Stopped with 2 left.")
    page.context.unroute("**/libheif.js")
    add(page, heic, 3)

    page.evaluate("""() => { IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
    } }""")
    add(page, numbered(4, 5), 3)
    expect(page.get_by_role("alert")).to_have_text(
        "“4.jpg” was not added. This browser’s storage is full. Stopped with 1 left."
    )
    press(page, "delete")
    expect(page.locator("dialog")).to_contain_text("Delete it for good?")
    press(page, "confirm")
    reload(page)
    ids(page, 2)
    assert len(page.evaluate("teabreak.store.fileKeys()")) == 2


def test_decoders_are_fetched_only_on_need_and_a_site_without_one_says_so(visit):
    good = samples.good_files()
    page, fetched = visit(PHOTOS), []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    names = (
        "orientation-6.jpg",
        "no-end.jpg",
        "pq.avif",
        "live-jpeg.livp",
        "xmp.jpg",
        "turned.webp",
    )
    bad = {name: data for name, (data, _) in samples.bad_files().items()}
    refused = {name: bad[name] for name in ("<b>letter.jpg", "film.heic", "half.jpeg", "vast.jpg")}
    add(page, {name: good[name][0] for name in names} | refused, len(names))
    assert not [name for name in fetched if re.match("magick|libheif|mediabunny|chardet", name)]
    press(page, "dismiss")

    page.evaluate(WITHOUT_MAGICK)
    add(page, {"scan.tif": good["scan.tif"][0], "raw.NEF": good["turned.tif"][0]}, len(names))
    expect(page.get_by_role("alert")).to_contain_text("Save it as a JPEG first. (“scan.tif”)")
    expect(page.get_by_role("alert")).to_contain_text("raw file")
