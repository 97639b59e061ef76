"""An installed copy, away from the checkout, carries everything and plays.

``.ci/run`` installs one from the repository, and names its environment in ``TEABREAK_INSTALLED``.
Otherwise a wheel of the checkout stands in.
"""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from buildkit.places import ROOT
from tests.browser.keeping.steps import LONG_BOARD, pop, reload, stored
from tests.drivers.chromium import open_route, stat
from tests.drivers.scenes import leaves, pairs


@pytest.fixture(scope="module")
def teabreak(tmp_path_factory):
    """``teabreak(*arguments)`` starts the installed command."""
    folder = tmp_path_factory.mktemp("installed")
    # With nothing on PATH there is no Node to fall back on.
    elsewhere = os.environ | {"PYTHONPATH": str(folder), "PATH": ""}
    if environment := os.environ.get("TEABREAK_INSTALLED"):
        command = [Path(environment, "bin", "teabreak")]
    else:
        pack = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
        subprocess.run(pack, cwd=ROOT, check=True)
        with ZipFile(next(folder.glob("*.whl"))) as wheel:
            wheel.extractall(folder)
        command = [sys.executable, "-m", "teabreak"]
    return lambda *arguments: subprocess.Popen(
        [*command, *map(str, arguments)],
        cwd=folder,
        env=elsewhere,
        stdout=subprocess.PIPE,
        text=True,
    )


@pytest.fixture
def installed_url(teabreak):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    with teabreak("--no-open", "--port", port) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.kill()


def test_a_new_game_starts_from_an_example(teabreak):
    with teabreak("new", "mine", "--like", "sudoku") as command:
        assert command.stdout.read().startswith("Wrote mine.py.")


def figures(page):
    shown = "all => all.map(({ dataset }) => [dataset.stat, dataset.value])"
    return dict(page.locator("[data-stat]").evaluate_all(shown))


def leave_and_come_back(page, game):
    before = figures(page)
    open_route(page, "#/")
    stored(page)
    reload(page)
    open_route(page, f"#/{game}")
    page.clock.run_for(20)
    assert figures(page) == before
    if page.locator("[data-action=start]:visible").count():
        page.click("[data-action=start]")


def play_until(page, is_done, play=lambda step: None):
    for step in range(300):
        play(step)
        page.clock.fast_forward(100)
        if is_done():
            return
    pytest.fail(f"play got no further than {figures(page)}")


def test_all_four_games_are_played_left_and_resumed(visit, installed_url):
    page = visit(LONG_BOARD, url=installed_url, clock=True, audio=False)
    pop(page)
    leave_and_come_back(page, "same")
    pop(page)
    assert stat(page, "left") == 2

    open_route(page, "#/chain?mode=night&seed=1")  # where a shot at the middle wins the first pond
    page.click("[data-field]")
    play_until(page, lambda: page.query_selector("[data-choice]"))
    leave_and_come_back(page, "chain")
    page.clock.run_for(1000)
    page.click("[data-choice]")
    page.clock.run_for(100)
    assert stat(page, "level") == 2

    def match(pair):
        for number in pair:
            pairs.card(page, number).click()
        page.clock.run_for(1500)

    open_route(page, "#/pairs")
    first, second, *_rest = pairs.study(page)
    match(first)
    leave_and_come_back(page, "pairs")
    match(second)
    expect(page.locator("[data-card][data-state=matched]")).to_have_count(4)

    def sweep(step):
        page.mouse.move(*leaves.place_in_field(page, 0.2 + 0.1 * abs(step % 12 - 6), 0.5))

    open_route(page, "#/leaves?song=maple-leaf&mode=rhythm&difficulty=calm")
    page.click("[data-action=start]")
    play_until(page, lambda: stat(page, "combo"), sweep)
    page.click("[data-action=pause]")
    score = stat(page, "score")
    leave_and_come_back(page, "leaves")
    play_until(page, lambda: stat(page, "score") > score, sweep)


def test_it_builds_the_site_with_every_licence(teabreak, tmp_path):
    with teabreak("build", tmp_path / "site") as building:
        building.communicate()
    assert building.returncode == 0

    files = {path.name: path for path in (tmp_path / "site").rglob("*")}
    needed = "index.html pyodide.asm.wasm numpy.zip fredoka.woff2 canon.mp3 fox.svg zh-Hant.json"
    assert set(needed.split()) <= set(files)
    with ZipFile(files["same.zip"]) as code:
        assert "teabreak/games/same/rules/board.pyc" in code.namelist()
    page = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    address = re.search(r'"licences.txt":"(.*?)"', page)[1]  # A gift's template has another.
    notices = (tmp_path / "site" / address).read_text(encoding="utf-8")
    for owner in ("Pyodide", "NumPy", "Fredoka", "Lucide", "Microsoft", "Alexander Holm", "heif"):
        assert owner in notices
