"""The examples, the manual's games and a folder, as a built site serves them."""

import pytest
from playwright.sync_api import expect

from teabreak.site.assemble import assemble
from teabreak.site.kit.imports import BUILT_IN
from teabreak.site.kit.watching import OwnGames
from teabreak.site.server import serving
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, open_route, stat, wait_for_screen
from tests.drivers.scenes.kit import cells, lights_solution, lit_lamps, long_press, swipe
from tests.kit.games import EXAMPLES, printed_games, write_garden

COLOURS_ON_CANVAS = """() => {
  const canvas = document.querySelector("[data-field]");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""
OPEN_ROUND = """import gc
from teabreak.shell.play.screen import PlayScreen
screens = (each for each in gc.get_objects() if type(each) is PlayScreen)
(screen,) = (each for each in screens if not each.scope.is_closed)
state = screen.view.game.state
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    broken = (EXAMPLES / "lights.py").read_text("utf-8").replace("self.flip(*move)", "self.typo")
    sources = printed_games() | {"broken": broken.replace('"lights"', '"404"')}
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    examples = (EXAMPLES / f"{name}.py" for name in ("lights", "minesweeper", "snake"))
    paths = [*examples, *folder.glob("*.py"), write_garden(folder)]
    return OwnGames(paths, pytest.fail).now()


@pytest.fixture(scope="module")
def url(own):
    site = assemble(own=own)
    with serving(lambda: site) as address:
        yield address


def state(page, expression):
    code = f"{OPEN_ROUND}str(({expression}))"
    return page.evaluate("code => teabreak.python.runPython(code)", code)


def challenge_of(page, url):
    page.click("[data-action=challenge]")
    link = page.locator("[data-link]").input_value().removeprefix(url)
    page.keyboard.press("Escape")
    return link


def test_lights_is_played_undone_saved_replayed_and_sent(visit, url):
    page = visit(url=url)
    page.click(".tile[data-game=lights]")
    wait_for_screen(page, "lights")
    open_route(page, "#/lights?seed=1")
    dealt = lit_lamps(page)
    for key in ("ArrowDown", "ArrowRight", "Enter"):  # The first goes to the board.
        page.keyboard.press(key)
    assert lit_lamps(page) == dealt ^ {0, 1, 2, 4}
    page.click("[data-action=undo]")
    assert lit_lamps(page) == dealt
    page.click("[data-action=redo]")
    page.reload()
    wait_for_screen(page, "lights")
    assert (lit_lamps(page), stat(page, "score")) == (dealt ^ {0, 1, 2, 4}, 99)

    presses = lights_solution(page)
    for lamp in presses:
        cells(page).nth(lamp).click()
    score = 99 - len(presses)
    expect(page.locator("[data-result=won] .score")).to_contain_text(str(score))
    assert violations(page) == []
    link = challenge_of(page, url)
    page.click("[data-action=replay]")
    expect(page.locator(".scrubber")).to_have_value("1")
    open_route(page, link)
    expect(page.locator(".banner")).to_contain_text(f"Your friend scored {score}")
    assert lit_lamps(page) == dealt

    page.click("[data-action=leave]")
    page.click("[data-action=kind]")
    page.get_by_role("button", name="Large").click()
    expect(cells(page)).to_have_count(25)
    open_route(page, "#/")
    expect(page.locator(".tile[data-game=lights]")).to_contain_text(f"Best {score}")
    page.click("[data-daily=lights]")
    expect(cells(page)).to_have_count(9)


def test_on_a_phone_a_long_press_flags_and_a_swipe_slides(visit, url):
    page = visit("#/minesweeper?seed=1", url=url, size=PHONE, touch=True)
    long_press(page, cells(page).nth(0))
    cells(page).nth(1).click(button="right")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Shift+Enter")
    assert (stat(page, "mines-left"), stat(page, "score")) == (7, 0)
    cells(page).nth(44).tap()
    assert stat(page, "score") >= 89
    expect(cells(page).nth(44)).to_be_focused()
    assert violations(page) == []
    mine = int(state(page, "max(8 * y + x for x, y in state.mines)"))
    cells(page).nth(mine).tap()
    expect(page.locator("[data-result=lost]")).to_be_visible()

    open_route(page, "#/twos?seed=1")
    for right, down in ((-80, 0), (0, 80)) * 3:
        swipe(page, right, down)
    assert stat(page, "score") > 0
    assert cells(page).nth(12).inner_text()

    open_route(page, "#/eight?seed=1")
    page.locator("button[data-cell]").first.tap()
    assert stat(page, "score") == 199


def test_real_time_waits_pauses_resumes_and_replays(visit, url):
    page = visit("#/snake?seed=1", url=url, clock=True)
    page.clock.run_for(3000)
    assert state(page, "state.body[0]") == "(3+8j)"
    page.click("[data-action=start]")
    page.clock.run_for(250)
    page.keyboard.press("ArrowUp")
    page.clock.run_for(500)
    page.keyboard.press("p")
    page.clock.run_for(3000)
    assert state(page, "state.body[0]") == "(4+5j)"
    page.reload()
    wait_for_screen(page, "snake")
    page.clock.run_for(1000)
    assert state(page, "state.body[0]") == "(4+5j)"
    page.click("[data-action=start]")
    page.clock.run_for(2000)
    expect(page.locator("[data-result=lost]")).to_be_visible()
    page.click("[data-action=replay]")
    page.clock.run_for(100)
    assert state(page, "state.body[0]") == "(3+8j)"
    page.clock.run_for(2000)
    assert page.locator(".scrubber").input_value() == "100"
    assert state(page, "state.body[0], state.outcome") == "((4+0j), 'lost')"
    assert page.evaluate(COLOURS_ON_CANVAS) > 50

    open_route(page, "#/sugar")
    page.keyboard.down("ArrowLeft")
    page.clock.run_for(1000)
    page.keyboard.up("ArrowLeft")
    page.clock.run_for(100)
    assert state(page, "state.cup, len(state.held)") == "(0, 0)"
    page.locator("canvas").hover()
    page.clock.run_for(100)
    assert float(state(page, "state.cup")) == pytest.approx(150, abs=1)


def test_a_folder_has_its_files_and_a_broken_game_leaves_it_playable(visit, url):
    visit.expect_errors("typo")
    page = visit("#/404", url=url, locale="zh-TW")
    cells(page).first.click()
    expect(page.locator(".crash")).to_contain_text("AttributeError")
    assert ".py" not in page.locator(".crash").inner_text()
    page.click("[data-action=menu]")
    page.get_by_role("link", name="花園").last.click()
    wait_for_screen(page, "garden")
    assert cells(page).all_inner_texts() == ["", "<b>Hello</b>", "蕨"]
    expect(cells(page).nth(1)).to_have_css("color", "rgb(1, 2, 3)")
    expect(page.locator("[data-cell] img")).to_have_js_property("naturalWidth", 16)
    cells(page).first.click()
    page.reload()
    wait_for_screen(page, "garden")
    assert stat(page, "score") == 1
    expect(page.get_by_role("alert")).to_have_count(0)
    assert state(page, "__import__('sys').flags.hash_randomization") == "0"
    page.evaluate(
        "code => teabreak.python.runPython(code)", f"import {', '.join(BUILT_IN.split())}"
    )


def test_a_site_of_one_game_opens_on_it_and_plays_offline(visit, own):
    site = assemble(only=["lights"], own=own)
    with serving(lambda: site) as url:
        page = visit("", url=url, service_worker=True)
        page.wait_for_selector("html[data-offline=ready]", state="attached")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    wait_for_screen(page, "lights")
    cells(page).first.click()
    assert (page.title(), stat(page, "score")) == ("Lights", 99)
    page.click("[data-action=menu]")
    expect(page.locator(".tile")).to_have_count(1)
