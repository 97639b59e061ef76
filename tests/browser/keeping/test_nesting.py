"""Deep nesting would kill the page's Python outright, which no test on CPython can show."""

import struct
import zlib

from playwright.sync_api import expect

from teabreak.engine import backup
from teabreak.media.photos import deck_file
from tests.browser.keeping.steps import SMALL_BOARD, finish_board, pick
from tests.drivers.chromium import open_route
from tests.engine.test_links import link_to

DEEP = b"[" * 10_000
LIMIT = "nested more than 32 levels"


def test_a_deeply_nested_link_backup_or_deck_is_refused_and_play_goes_on(visit):
    page = visit(f"#/same?challenge={link_to(DEEP)}")
    expect(page.get_by_role("alert")).to_contain_text(LIMIT)

    open_route(page, "#/settings")
    header = struct.pack(">III", backup.VERSION, len(DEEP), zlib.crc32(DEEP))
    pick(page, {"deep.teabackup": backup.SIGNATURE + header + DEEP})
    expect(page.get_by_role("alert")).to_contain_text(LIMIT)

    open_route(page, "#/pairs/photos")
    pick(page, {"deep.teadeck": deck_file.SIGNATURE + DEEP + b"\n"})
    expect(page.get_by_role("alert")).to_contain_text(LIMIT)

    finish_board(page, SMALL_BOARD)
