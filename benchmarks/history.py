"""Does a long history slow the page? 10,000 results and 10,000 kept rounds, against none.

The rounds are copies of one real round of each game, Falling Leaves' being on the longest song.
"""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page

from benchmarks.leaves_skill import songs
from benchmarks.start import NOTE_READY
from benchmarks.stock import seconds_until_ready
from teabreak import Dice
from teabreak.core.scores import Result
from teabreak.engine.backup import Index
from teabreak.engine.documents import RESULTS, wrap
from teabreak.engine.game import Game
from teabreak.engine.rounds import Contents, SavedRound, documents_of
from teabreak.games import chain, leaves, pairs, same
from teabreak.games.pairs.rules.decks import PICTURES
from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.drivers.chromium import chromium, new_device, wait_for_screen

ROUNDS = 10_000
VISITS = 5

# Python hands over Today once it has read the history.
NOTE_HISTORY = """
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
  if (key === "teabreak.today") window.historyMs ??= performance.now();
  setItem.call(this, key, value);
};
"""
TIME_ROUTE = """route => new Promise((done) => {
  const began = performance.now();
  const root = document.documentElement;
  new MutationObserver(() => root.dataset.screen && done(performance.now() - began))
    .observe(root, { attributeFilter: ["data-screen"] });
  location.hash = route;
})"""
TIME_SAVE = """
import time
from teabreak.engine.session import Session
from teabreak.games.same import CLASSIC, Round
from teabreak.games.same.listing import LISTING
from teabreak.shell import store
from teabreak.shell import today
from teabreak.browser.page import fresh_seed
session = Session(LISTING, store.STORE, today.date_now, fresh_seed)
session.start(Round(CLASSIC.deal(session.dice())))
times = []
for _ in range(9):
    began = time.perf_counter()
    session.round.write()
    times.append(1000 * (time.perf_counter() - began))
sorted(times)[4]
"""


def real_rounds() -> Iterator[Game[Any]]:
    board = same.Round(same.Recipe(15, 10, 5).deal(Dice(1)))
    while not board.is_over:
        board.apply(board.board.groups()[0].cells[0])
    yield board

    level = chain.Round(chain.JOURNEY[-1].deal(Dice(1)))
    level.apply((400, 250))
    level.settle()
    yield level

    table = pairs.Round(pairs.Deal.shuffled(PICTURES, pairs.Size(6, 6), seed=1))
    table.apply("skip")
    for card in sorted(range(36), key=table.deal.cards.__getitem__):
        table.advance(table.ticks_per_second)
        table.apply(card)
    yield table

    song = max(songs([]), key=lambda song: song.listing.seconds)
    fall = leaves.Round.for_song(song, leaves.Difficulty.NORMAL, 1, is_stored=False)
    leaves.AutoPlayer(fall).play()
    yield fall


def long_history() -> dict[str, str]:
    """One result in ten is a challenge, each of which is a kind of its own."""
    texts: dict[str, str] = {}
    for game in real_rounds():
        status, contents, deal_id = game.status, Contents(game.record), game.deal_id
        game_id = contents.record.game
        for number in range(ROUNDS // 4):
            name, when = f"{number:012x}", 1_700_000_000_000 + number * 1_000_000
            saved = SavedRound(game=game_id, id=name, history=((name, 9),), deal_id=deal_id)
            saved = replace(saved.with_status(status), when=when, order=when)
            category = status.category if number % 10 else f"challenge/{name}"
            result = Result(category, number, status.details, when, round=name, order=when)
            result = replace(result, outcome=status.outcome, label=status.label)
            documents = documents_of(saved, contents) | {RESULTS + saved.name: result.to_json()}
            texts |= {key: wrap(data, when) for key, data in documents.items()}
    return texts


def take_in_and_export(page: Page) -> None:
    with TemporaryDirectory() as folder:
        backup = Path(folder, "long.teabackup")
        backup.write_bytes(Index(long_history(), []).to_head())
        began = time.perf_counter()
        page.set_input_files("input[type=file]", backup)
        page.get_by_text(f"{ROUNDS:,}").first.wait_for(timeout=600_000)
        size = backup.stat().st_size / 1e6
        print(f"A backup of {size:.0f} MB is imported in {time.perf_counter() - began:.0f} s")
    began = time.perf_counter()
    with page.expect_download(timeout=600_000):
        page.click("[data-action=export]")
    print(f"  and exported in {time.perf_counter() - began:.0f} s", flush=True)


def visit(page: Page, url: str) -> dict[str, float]:
    """Milliseconds, by what was timed."""
    times = {"Start at SameGame": 1000 * seconds_until_ready(page, url + "#/same")}
    times["Start at the menu"] = 1000 * seconds_until_ready(page, url)
    page.wait_for_function("() => window.historyMs", polling=100)
    times["  until it shows bests and Today"] = page.evaluate("historyMs")
    for route in ("#/same", "#/rounds", "#/statistics"):
        times[f"Opening {route}"] = page.evaluate(TIME_ROUTE, route)
    times["A save"] = page.evaluate("code => teabreak.python.runPython(code)", TIME_SAVE)
    return times


def main() -> None:
    with serving(assemble) as url, chromium() as browser:
        pages = []
        for _device in ("empty", "full"):
            device = new_device(browser)
            device.add_init_script(NOTE_READY + NOTE_HISTORY)
            pages.append(device.new_page())
            pages[-1].goto(url + "#/settings")
            wait_for_screen(pages[-1])
        take_in_and_export(pages[1])
        # In turns, so that a change in the machine's load touches both alike.
        turns = [[visit(page, url) for page in pages] for _ in range(VISITS)]
    print(f"Median of {VISITS}, in ms: with no history, and with {ROUNDS:,} rounds and results")
    for name in turns[0][0]:
        empty, full = (median(turn[device][name] for turn in turns) for device in (0, 1))
        print(f"{name:34}{empty:8.1f}{full:8.1f}{full / empty:6.2f} ×")


if __name__ == "__main__":
    main()
