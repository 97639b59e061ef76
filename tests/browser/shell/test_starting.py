"""From the first byte to a menu that takes input, and every way that can go wrong."""

import re

import pytest
from playwright.sync_api import expect

from tests.drivers.chromium import wait_for_screen


def test_the_menu_shows_before_python_and_honours_an_early_click(visit, lights_url):
    device = visit.device(locale="zh-TW")
    held = []
    device.route("**/*.wasm", lambda route: held.append(route))
    page = visit(url=lights_url, device=device, wait=False)
    expect(page.locator("[data-game=same]")).to_contain_text("同色消除")
    page.locator("[data-game=lights]").click()
    page.wait_for_function("() => document.getElementById('loading').value > 0")
    assert page.evaluate("document.getElementById('loading').value") < 0.5
    assert page.locator("html").get_attribute("data-screen") is None

    held[0].continue_()
    wait_for_screen(page, "lights")
    expect(page.locator("#loading")).to_be_hidden()


@pytest.mark.parametrize("file", ["*.wasm", "library-start.zip", "shell.zip", "pyodide.js"])
def test_a_runtime_that_cannot_load_says_so(visit, file):
    visit.expect_errors("Failed to|404|DownloadError")
    device = visit.device()
    device.route(f"**/{file}", lambda route: route.fulfill(status=404))
    page = visit(device=device, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded", use_inner_text=True)


def test_a_retry_starts_the_games_once_the_network_is_back(visit):
    visit.expect_errors("Failed to|DownloadError")
    device = visit.device()
    device.route("**/*.wasm", lambda route: route.abort(), times=1)
    page = visit(device=device, wait=False)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_for_screen(page, "menu")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly;",
        "delete String.prototype.isWellFormed;",  # as Safari before 16.4
        "CSS.supports = (condition) => !condition.includes(':has(');",  # as Firefox before 121
    ],
)
def test_an_old_browser_is_told_what_it_needs(visit, lack):
    alert = visit(before=lack, wait=False).get_by_role("alert")
    expect(alert).to_contain_text(re.compile("too old.*Safari 16.4"), use_inner_text=True)


def test_a_page_opened_as_a_file_says_so(visit, built_site):
    visit.expect_errors("CORS|Failed to load")
    page = visit("", url=(built_site / "index.html").as_uri(), wait=False)
    expect(page.get_by_role("alert")).to_contain_text("opened as a file", use_inner_text=True)


def test_a_game_loads_only_when_opened_and_plays_without_a_missing_sound(visit, lights_url):
    visit.expect_errors("404")
    device = visit.device()
    device.route("**/tap.wav", lambda route: route.fulfill(status=404))
    fetched = []
    device.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page = visit(url=lights_url, device=device)
    assert not {"chain.zip", "win.wav"} & set(fetched)

    page.locator("[data-game=lights]").click()
    wait_for_screen(page, "lights")
    expect(page.get_by_role("alert")).to_contain_text("tap.wav")
    assert {"lights.zip", "win.wav"} <= set(fetched)
    assert "chain.zip" not in fetched
    page.get_by_role("button", name="Dismiss").click()
    page.locator("[data-cell]").first.click()
    expect(page.locator("[data-stat=score]")).to_have_attribute("data-value", "99")
