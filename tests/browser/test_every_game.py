"""What must hold for all four games alike."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from playwright.sync_api import expect

from teabreak.shell.catalogue import GAMES
from tests.browser import replays
from tests.drivers.accessibility import violations
from tests.drivers.chromium import DESKTOP, open_route

IDS = [game.id for game in GAMES]
RESULT_FITS = """() => {
  const panel = document.querySelector("[data-result]");
  return panel.scrollHeight <= panel.clientHeight + 1;
}"""


def test_a_recorded_round_ends_alike_on_cpython_and_pyodide_at_any_frame_rate(visit):
    page = visit()
    source = Path(replays.__file__).read_text(encoding="utf-8")
    for game in IDS:
        record = (Path(__file__).parents[1] / game / "recorded.json").read_text(encoding="utf-8")
        open_route(page, f"#/{game}")
        open_route(page, "#/")
        script = f"{source}\nendings({record!r})"
        in_page = json.loads(page.evaluate("code => teabreak.python.runPython(code)", script))
        assert in_page == json.loads(replays.endings(record)), game

        replayed, *by_frames = in_page["outcomes"]
        is_over, score, _ = replayed
        assert is_over, game
        assert score > 0, game
        assert by_frames == [replayed] * 3, game


@pytest.mark.parametrize("game", IDS)
def test_axe_finds_nothing_from_opening_to_result_and_menu(visit, game):
    page = visit(f"#/{game}")
    import_module(f"tests.drivers.scenes.{game}").to_the_end(page)
    found = violations(page)
    assert page.get_attribute("[data-result]", "data-stars") in "0123"
    page.set_viewport_size({"width": 667, "height": 331})
    page.wait_for_function(RESULT_FITS)
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})

    page.click("[data-action=again]")
    expect(page.locator("[data-result]")).to_have_count(0)
    if page.locator("[data-action=pause]").count():
        page.click("[data-action=pause]")
        expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    found += violations(page)
    page.click("[data-action=more]")
    found += violations(page)
    assert page.locator("dialog :is(button, a, input)").count() <= 8
    page.click("[data-action=help]")
    found += violations(page)
    open_route(page, "#/rounds")
    found += violations(page)
    open_route(page, "#/")
    assert found + violations(page) == []


def test_screens_that_were_left_do_not_pile_up_in_memory(visit):
    page = visit()
    # Python's own collections come when they like, which would hide a pile by luck.
    page.evaluate("teabreak.python.runPython('import gc; gc.disable()')")
    for game in IDS:
        open_route(page, f"#/{game}")
        open_route(page, "#/")
    count = """
from teabreak.shell.screen import Screen
sum(Screen in type(thing).__mro__ for thing in gc.get_objects())
"""
    # The last may still have been held by its cancelled tasks.
    assert page.evaluate("code => teabreak.python.runPython(code)", count) <= 1
