"""The settings page: language, sound, backups and erasing."""

import zlib

import pytest
from playwright.sync_api import expect

from teabreak.engine.backup import SIGNATURE, Attachment, Index
from teabreak.engine.documents import wrap
from teabreak.site.access import LOOPBACK, Access
from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.browser.keeping.steps import (
    BETTER_BOARD,
    LONG_BOARD,
    SMALL_BOARD,
    export,
    finish_board,
    pick,
    pop,
    reload,
    scores,
    stored,
    take_in,
)
from tests.drivers.accessibility import violations
from tests.drivers.chromium import INSECURE_HOST, PHONE, open_route, stat
from tests.photos import samples

SETTINGS = "#/settings"
PYTHON_MEMORY = "teabreak.python._module.HEAPU8.length"


def backup_of(documents, files):
    listed = [Attachment(key, "", len(data), zlib.crc32(data)) for key, data in files.items()]
    return Index(documents, listed).to_head() + b"".join(files.values())


def test_language_and_sound_change_at_once_and_last_until_everything_is_erased(visit):
    page = visit(SETTINGS, locale="zh-CN", size=PHONE)
    title = page.locator(".settings h1")
    expect(title).to_have_text("设置")
    page.get_by_label("English").check()
    expect(title).to_have_text("Settings")
    page.keyboard.press("ArrowRight")
    expect(title).to_have_text("設定")
    expect(page.get_by_label("繁體中文")).to_be_focused()
    page.get_by_role("switch").uncheck()
    take_in(page, backup_of({}, {"songs/one": b"la"}))
    licences = page.request.get(page.locator(".about a").get_attribute("href"))
    assert "Alexander Holm" in licences.text()

    reload(page)
    expect(title).to_have_text("設定")
    expect(page.get_by_role("switch")).not_to_be_checked()
    page.click("[data-action=erase]")
    assert violations(page) == []
    page.click("dialog [data-action=cancel]")
    assert len(stored(page)) == 3
    page.click("[data-action=erase]")
    page.click("[data-action=confirm]")
    expect(title).to_have_text("设置")
    expect(page.get_by_role("switch")).to_be_checked()
    assert stored(page) == {}


@pytest.fixture
def lan_url():
    site = assemble()
    with serving(lambda: site, Access().also_named([INSECURE_HOST])) as url:
        yield url.replace(LOOPBACK, INSECURE_HOST)


def test_on_a_lan_address_a_backup_joins_what_another_device_has(visit, lan_url):
    old = visit("#/pairs/photos", url=lan_url)
    assert old.evaluate("crypto.subtle") is None
    pick(old, {f"{number}.jpg": samples.numbered(number) for number in (1, 2)})
    expect(old.locator("[data-photo] img")).to_have_count(2)
    finish_board(old, SMALL_BOARD)
    open_route(old, LONG_BOARD)
    pop(old)
    open_route(old, SETTINGS)
    expect(old.locator(".offline")).to_contain_text("needs an https address")
    backup = export(old)

    new = visit(url=lan_url)
    finish_board(new, BETTER_BOARD)
    open_route(new, LONG_BOARD)
    pop(new)
    pop(new)
    open_route(new, SETTINGS)
    take_in(new, backup)
    expect(new.locator(".backups")).to_contain_text("Rounds added: 2")
    expect(new.locator(".figures dd")).to_have_text(["2", "2", "2", "0", "0"])
    expect(new.locator(".backups")).to_contain_text("Photos added: 2")
    assert scores(new) == [40, 75]
    for prefix in ("photo", "file "):
        assert stored(new, prefix) == stored(old, prefix) != {}
    open_route(new, "#/same")
    assert stat(new, "left") == 2

    take_in(old, backup)
    expect(old.locator(".backups")).to_contain_text("has nothing to add")

    open_route(old, "#/pairs/photos")
    old.click("[data-action=delete-deck]")
    expect(old.locator("[data-photo]")).to_have_count(0)
    open_route(old, SETTINGS)
    emptied = export(old)
    assert b"photos/" not in emptied
    assert b"JFIF" not in emptied


def test_a_backup_that_cannot_be_taken_whole_is_refused_and_changes_nothing(visit, site_url):
    page = visit(SETTINGS)
    documents = {"setting/muted": wrap(True)}
    good = backup_of(documents, {"songs/one": b"la", "songs/two": samples.numbered(1) * 300})
    refused = {
        "is cut short": good[:-1],
        "has been altered": good[:-1] + b"?",
        "not a Teabreak backup": samples.numbered(1),
        "newer Teabreak": backup_of({**documents, "round/same": '{"format":99}'}, {"a": b"la"}),
        "at most 250 MB": SIGNATURE + b"\0\0\0\1" + b"\xff" * 8,
    }
    alert = page.get_by_role("alert")
    for reason, content in refused.items():
        pick(page, {"<b>mine</b>": content})
        expect(alert).to_contain_text(reason)
        expect(alert).to_contain_text("“<b>mine</b>” was not imported")

    quota = {"origin": site_url.rstrip("/"), "quotaSize": len(good) // 2}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    pick(page, {"mine": good})
    expect(alert).to_contain_text("storage is full")
    assert stored(page) == {}
    expect(page.get_by_role("switch")).to_be_checked()


def test_a_large_backup_never_sits_in_pythons_memory(visit, tmp_path):
    song = bytes(range(256)) * 400_000
    files = {"songs/long": song, "songs/short": b"la"}
    path, newer = tmp_path / "large.teabackup", tmp_path / "newer.teabackup"
    path.write_bytes(backup_of(dict.fromkeys(files, wrap({})), files))
    newer.write_bytes(backup_of({"round/same": '{"format":99}'}, files))
    page = visit(SETTINGS)
    before = page.evaluate(PYTHON_MEMORY)
    page.set_input_files("input[type=file]", newer)
    expect(page.get_by_role("alert")).to_contain_text("newer Teabreak", timeout=60_000)
    assert stored(page) == {}  # though the long song was stored ahead of the rest
    page.set_input_files("input[type=file]", path)
    expect(page.locator(".backups")).to_contain_text("has been imported", timeout=60_000)
    assert zlib.crc32(export(page)) == zlib.crc32(path.read_bytes())
    assert page.evaluate(PYTHON_MEMORY) - before < len(song) / 4
