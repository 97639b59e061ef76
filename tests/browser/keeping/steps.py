"""What these tests do again and again."""

import json

from playwright.sync_api import expect

from tests.drivers.chromium import open_route, wait_for_screen
from tests.drivers.scenes.same import ball

# One click ends the first board, for 40 points, and the second, for 75. The third takes three.
SMALL_BOARD = "#/same?id=3x1c3s2:1,1,2&scoring=classic"
BETTER_BOARD = "#/same?id=4x1c3s2:1,1,1,2&scoring=classic"
LONG_BOARD = "#/same?id=6x1c3s2:1,1,2,2,3,3&scoring=classic"

COUNT_PERSISTING = """window.asked = 0;
if (navigator.storage) navigator.storage.persist = async () => ++asked;"""

# Asked of the database itself, so that it waits for writes and owes nothing to the page's memory.
_STORED = """async () => {
  const { openDB } = await teabreak.load("js/idb.js");
  const database = await openDB(teabreak.manifest.store);
  const found = {};
  for (const key of await database.getAllKeys("documents")) {
    found[key] = await database.get("documents", key);
  }
  for (const key of await database.getAllKeys("files")) {
    const file = await database.get("files", key);
    found[`file ${key}`] = [file.type, (await file.bytes()).toHex()];
  }
  database.close();
  return found;
}"""


def stored(page, prefix=""):
    """Documents by key, and files by "file " and their key."""
    return {key: value for key, value in page.evaluate(_STORED).items() if key.startswith(prefix)}


def scores(page):
    return sorted(json.loads(text)["data"]["score"] for text in stored(page, "result/").values())


def plant(page, texts):
    """Write behind Python's back, as a fault or another version would."""
    page.evaluate("texts => teabreak.store.commit(texts, [])", json.dumps(list(texts.items())))


def reload(page):
    page.reload()
    wait_for_screen(page)


def pop(page):
    ball(page, 0, 0).click()


def finish_board(page, route):
    open_route(page, route)
    pop(page)
    page.wait_for_selector("[data-result]")


def pick(page, files):
    payloads = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.set_input_files("input[type=file]", payloads)


def export(page):
    with page.expect_download() as download:
        page.click("[data-action=export]")
    return download.value.path().read_bytes()


def take_in(page, backup):
    pick(page, {"mine.teabackup": backup})
    expect(page.locator(".backups [role=status]")).to_contain_text("mine.teabackup")
